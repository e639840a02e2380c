"""The menu that this game's offers are made from."""

from typing import TypeAlias

from shamble.engine import menu
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World

Menu: TypeAlias = menu.Menu[World, Figure]
