"""An action worked out, before any die is rolled."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.options import Option
from shamble.core.referee import Referee

MOST_AIMS = 100
"""The labels that one preview may ask for."""

Label: TypeAlias = tuple[tuple[int, ...], str]
"""An action's figures, and what to show beside the last of them."""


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
    caught: Sequence[Point] = ()
    """The counters of those whom it would hit on its way."""
    instead: Action | None = None
    """For an action with objections, the nearest one with none. The preview is then of that."""
    split: Sequence[int] = ()
    """The action's figures, with its attacks shared out better than they are."""
    need: str | UnsetType = UNSET
    """What an attack must roll, as in "4 or less", for players at a real table."""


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
    label: Callable[[], str] | None = None
    """What to show on the map beside the last of its figures, such as the odds."""
    form: Sequence[Option] = ()
    """For an action with a form, the fields with the values that it would leave."""
    agree: Callable[[Referee], bool] | None = None
    """It is called before the action begins. If it says no, nothing is done or spent."""


def do_nothing(referee: Referee) -> None:
    """The `resolve` of a plan that changes nothing."""


def refused(*reasons: str, free: bool = False) -> Plan:
    """A plan that not even a GM can allow."""
    return Plan(do_nothing, list(reasons), free=free)


def labels(
    plan: Callable[[Action], Plan], action: Action, aims: Iterable[tuple[int, ...]]
) -> Iterator[Label]:
    """The labels of one action, with each of these lists of figures in place of its own."""
    for figures in aims:
        with suppress(IllegalMoveError):
            tried = plan(replace(action, figures=figures))
            if tried.label and not tried.objections:
                yield figures, tried.label()
