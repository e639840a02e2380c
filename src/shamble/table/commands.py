"""What a player can ask of a table."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from shamble.core.actions import Action
from shamble.core.scenario import MOST_PLAYERS


class _Command(Struct, tag=str.lower, tag_field="kind", forbid_unknown_fields=True):
    revision: int
    """The revision that the player was looking at. A command for any other is refused."""


class Act(_Command):
    action: Action


class Answer(_Command):
    value: str


class Undo(_Command):
    pass


class Hand(_Command):
    """Hand a seat to the bot, or take it back."""

    seat: Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]
    bot: bool


class Proceed(_Command):
    """With every seat handed over, let the bot take one action."""


class Start(_Command):
    """Start the countdown to a race."""


class Seat(_Command):
    """Seat a race's next die, counted from 0. Its number, not the revision, keeps it in step."""

    die: int
    face: int


Command: TypeAlias = Act | Answer | Undo | Hand | Proceed | Start | Seat
