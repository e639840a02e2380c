"""What a GM can see and do in this game."""

from shamble.core.gm.master import GameMaster
from shamble.games.z3e.gm.levers import Z3eLevers
from shamble.games.z3e.gm.veterans import Z3eVeterans

MASTER = GameMaster(Z3eLevers, Z3eVeterans)
