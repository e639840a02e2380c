"""Events that every game has."""

from shamble.core.referee import Event
from shamble.core.views import Report


class RoundBegan(Event):
    round: int


class Renamed(Event):
    old: str
    new: str


class Ruled(Event):
    """Something already in words, such as a ruling. The party's are None if it may not know."""

    gm: Report
    party: Report | None
