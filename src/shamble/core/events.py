"""Events that every game has, and that everyone learns of."""

from shamble.core.referee import Event
from shamble.core.views import Report


class RoundBegan(Event):
    round: int


class Renamed(Event):
    old: str
    new: str


def common_report(event: Event) -> Report | None:
    match event:
        case RoundBegan(number):
            return Report(f"Round {number}", "heading")
        case Renamed(old, new):
            return Report(f"{old} now goes by {new}.")
    return None
