"""Comings and goings that every game tells in the same way."""

from collections.abc import Sequence
from typing import Generic, Literal

from shamble.board.geometry import Point
from shamble.core.events import Ruled
from shamble.core.referee import Event, Referee
from shamble.core.views import Report, Tone
from shamble.engine.state import F, P


class Appeared(Event, Generic[F]):
    figure: F
    origin: Point | None = None
    """Where it walks in from."""


class Moved(Event, Generic[F, P]):
    """Told once the figure has arrived."""

    figure: F
    way: Sequence[P]
    """It begins where the figure stood."""
    gait: str = "move"


class Did(Event, Generic[F]):
    """Something simple, which the party is told of only if it sees the figure."""

    figure: F
    words: str
    """A sentence, which may name `{who}` did it, the `{other}` and the `{thing}`."""
    other: F | None = None
    thing: str = ""
    tone: Tone = "plain"
    cue: Literal["arrive", "fall"] | None = None
    crowd: tuple[str, str] | None = None
    """What is told instead of a zombie, as part of the horde's summary."""
    loud: bool = False
    """It is told wherever it happens."""


class WaveCame(Event):
    text: str
    at: Point


def tell_all(referee: Referee, report: Report) -> None:
    referee.tell(Ruled(report, report))


def tell_if_seen(referee: Referee, report: Report, seen: bool) -> None:
    """The GM is told in any case."""
    referee.tell(Ruled(report, report if seen else None))
