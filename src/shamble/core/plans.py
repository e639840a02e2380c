"""An action worked out, before any die is rolled."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from shamble.board.geometry import Point
from shamble.core.actions import Action
from shamble.core.referee import Referee


class Preview(Struct):
    """What a player reads before committing."""

    title: str
    lines: Sequence[str] = ()
    warning: str = ""
    path: Sequence[Point] = ()
    blast: Sequence[Point] = ()
    """The centres of the cells that it would catch or, on an open table, its outline."""
    tape: str = ""
    """The length of `path`, to show on a tape measure."""
    beyond: Sequence[Point] = ()
    """The rest of a way that is too long, from the end of `path`."""
    instead: Action | None = None
    """For an action with objections, the nearest one with none. The preview is then of that."""


class Plan(Struct):
    """One object serves to check an action, to explain it and to carry it out."""

    resolve: Callable[[Referee], None]
    objections: list[str]
    """The rules that forbid it. With any, `resolve` must not be called, unless a GM waives them."""
    preview: Callable[[], Preview] | None = None
    free: bool = False
    """It doesn't use the figure's activation."""
    early: bool = False
    """A friend's move could spoil it, so the bot takes it without waiting for people."""
    waivable: bool = False
    """`resolve` makes sense in spite of the objections."""
