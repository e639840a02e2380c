"""What a GM can see and do in a firefight."""

from shamble.core.gm.master import GameMaster
from shamble.games.czft.gm.levers import CzftLevers
from shamble.games.czft.gm.veterans import CzftVeterans

MASTER = GameMaster(CzftLevers, CzftVeterans)
