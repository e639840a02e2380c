"""The bots. The careful one also plays every armed figure that has no player."""

from shamble.games.czft.bot.charge import reckless
from shamble.games.czft.bot.shots import Shot
from shamble.games.czft.bot.tactics import careful, respond

__all__ = ["Shot", "careful", "reckless", "respond"]
