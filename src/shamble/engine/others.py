"""People outside the party: friends, hostiles, and bystanders to rescue."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from shamble.board.layout import Name, Spot
from shamble.core.limits import MOST_OTHERS

OtherSide: TypeAlias = Literal["friend", "bystander", "hostile"]
Side: TypeAlias = Literal["party", "friend", "bystander", "hostile", "zombie"]
Names: TypeAlias = Annotated[tuple[Name, ...], Meta(max_length=40)]
Photo: TypeAlias = Annotated[str, Meta(max_length=80)]
"""The name of one of the user's pictures, to show on a counter."""


ENEMIES: Mapping[Side, frozenset[Side]] = {
    "party": frozenset({"hostile", "zombie"}),
    "friend": frozenset({"hostile", "zombie"}),
    "bystander": frozenset({"hostile", "zombie"}),
    "hostile": frozenset({"party", "friend", "zombie"}),
    "zombie": frozenset({"party", "friend", "bystander", "hostile"}),
}
"""Whom each side attacks or, for bystanders, runs from."""

LOOKS: Mapping[Side, str] = {"hostile": "raider", "bystander": "bystander"}
"""The sides that look the same in every game."""


class Person(Struct, frozen=True, kw_only=True):
    """What a scenario can say of anyone, in any game. Each game's party entry extends it."""

    skills: Names = ()
    photo: Photo = ""


class Stranger(Person, frozen=True, kw_only=True):
    """With no `weapons`, anyone but a bystander has the game's usual gun."""

    name: Name = ""
    side: OtherSide
    weapons: Names = ()

    @property
    def title(self) -> str:
        return self.name or self.side.capitalize()


class Other(Stranger, frozen=True, kw_only=True):
    """A stranger whom a scenario places."""

    at: Spot


Others: TypeAlias = Annotated[tuple[Other, ...], Meta(max_length=MOST_OTHERS)]
