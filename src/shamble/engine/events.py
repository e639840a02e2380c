"""Comings and goings that every game tells in the same way."""

from typing import Generic

from shamble.board.geometry import Point
from shamble.core.events import Ruled
from shamble.core.referee import Event, Referee
from shamble.core.views import Report
from shamble.engine.state import F


class Appeared(Event, Generic[F]):
    figure: F


class WaveCame(Event):
    text: str
    at: Point


def tell_all(referee: Referee, report: Report) -> None:
    referee.tell(Ruled(report, report))


def tell_if_seen(referee: Referee, report: Report, seen: bool) -> None:
    """The GM is told in any case."""
    referee.tell(Ruled(report, report if seen else None))
