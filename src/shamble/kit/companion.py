"""The parts of the engine for playing a game at a real table. `Guide` is the place to start."""

from shamble.engine.companion.groups import grouped
from shamble.engine.companion.guide import KILL, MISS, Gait, Guide
from shamble.engine.companion.measuring import BEHIND
from shamble.engine.companion.scenarios import EDGE, put_aside
from shamble.engine.companion.space import RealTable, Whence
from shamble.engine.companion.turns import candidates
