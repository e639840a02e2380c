"""People outside the party: friends, hostiles, and bystanders to rescue."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, Protocol, TypeAlias, TypeVar

from msgspec import Meta, Struct

from shamble.board.layout import Name, Spot
from shamble.core.limits import MOST_OTHERS
from shamble.core.views import Counter, Fate

OtherSide: TypeAlias = Literal["friend", "bystander", "hostile"]
Side: TypeAlias = Literal["party", "friend", "bystander", "hostile", "zombie"]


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
    """With no `weapons`, anyone but a bystander has the game's usual gun."""

    name: Name = ""
    side: OtherSide
    weapons: Annotated[tuple[Name, ...], Meta(max_length=40)] = ()
    photo: Annotated[str, Meta(max_length=80)] = ""


class Other(Person, frozen=True, kw_only=True):
    """A person whom a scenario places."""

    at: Spot


Others: TypeAlias = Annotated[tuple[Other, ...], Meta(max_length=MOST_OTHERS)]


class Stranger(Protocol):
    id: int
    following: bool

    @property
    def side(self) -> Side: ...


S = TypeVar("S", bound=Stranger)


def turn_order(others: Iterable[Stranger]) -> list[int]:
    """Friends and bystanders, and then hostiles."""
    return [each.id for each in sorted(others, key=lambda each: each.side == "hostile")]


def name_for(person: Person, used: Iterable[str]) -> str:
    """Their own name or their side's, numbered if it is taken, as in "Gang member 2"."""
    taken, name = set(used), person.name or person.side.capitalize()
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each not in taken)


def intent_of(figure: Stranger) -> str:
    """What a tap on one of them tells."""
    if figure.side == "friend":
        return "A friend, who fights beside the party."
    if figure.side == "hostile":
        return "Hostile, and shoots at the party and the dead alike."
    return "Following the party." if figure.following else "Go next to them, and they will follow."


def companions(others: Iterable[S]) -> list[S]:
    """Those who have thrown in their lot with the party."""
    return [each for each in others if each.following and each.side != "hostile"]


def roll_of(rescued: Sequence[Counter], with_party: Sequence[Counter], won: bool) -> list[Fate]:
    """The others' lines of the epilogue. A bystander who follows to a win is rescued too."""
    roll = [Fate(each, "Rescued", True) for each in rescued]
    for each in with_party:
        saved = won and each.side == "bystander"
        roll.append(Fate(each, "Rescued" if saved else "Survived", True))
    return roll
