"""The bots. The careful one also plays every armed figure that has no player."""

from shamble.games.czft.tactics.careful import careful
from shamble.games.czft.tactics.reckless import reckless

__all__ = ["careful", "reckless"]
