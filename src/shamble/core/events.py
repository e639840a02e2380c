"""Events that every game has."""

from shamble.core.referee import Event
from shamble.core.views import Report


class RoundBegan(Event):
    round: int


class Renamed(Event):
    old: str
    new: str


class Ruled(Event):
    """Something of the GM's doing, already in words. The party's are None if it may not know."""

    gm: Report
    party: Report | None


def common_report(event: Event) -> Report | None:
    match event:
        case RoundBegan(number):
            return Report(f"Round {number}", "heading")
        case Renamed(old, new):
            return Report(f"{old} now goes by {new}.")
        case Ruled():
            return event.party
    return None
