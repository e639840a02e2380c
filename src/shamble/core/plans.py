"""An action worked out, before any die is rolled."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from shamble.board.geometry import Point
from shamble.core.referee import Referee


class Preview(Struct):
    """What a player reads before committing."""

    title: str
    lines: Sequence[str] = ()
    warning: str = ""
    path: Sequence[Point] = ()
    blast: Sequence[Point] = ()


class Plan(Struct):
    """One object serves to check an action, to explain it and to carry it out."""

    resolve: Callable[[Referee], None]
    objections: list[str]
    """The rules that forbid it. With any, `resolve` must not be called."""
    preview: Callable[[], Preview] | None = None
    free: bool = False
    """It doesn't use the figure's activation."""
