"""How games are won, lost and called off."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from shamble.board.layout import Area, Name
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_PHRASE, MOST_OTHERS, MOST_ROUNDS

Result: TypeAlias = Literal["won", "lost", "unfinished"]
Rounds: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]


# How far outside a place its defenders may stand.
_DOORSTEP = 3
_NEEDS = {
    "last": ["rounds"],
    "defeat": [],
    "reach": ["area"],
    "bring": ["area", "prize"],
    "rescue": ["area"],
}


class Overrun(Struct, frozen=True):
    """So many zombies inside an area, or any at all once the party has left its surroundings."""

    area: Area
    zombies: Annotated[int, Meta(ge=1, le=1000)]

    @property
    def surroundings(self) -> Area:
        x, y, width, height = self.area
        return x - _DOORSTEP, y - _DOORSTEP, width + 2 * _DOORSTEP, height + 2 * _DOORSTEP


class Goal(Struct, frozen=True):
    """Last some `rounds`, defeat all foes, reach an `area`, or bring a `prize` or `people` to it.

    The party also loses if the `deadline` round ends, or one ends with the place `overrun`.
    A `sweep` isn't won until every contact is seen and every civilian found is fetched, and a
    game is lost when more than `losses` of those civilians are dead. A rescue counts them all.
    """

    kind: Literal["last", "defeat", "reach", "bring", "rescue"]
    text: Annotated[str, Meta(max_length=LONGEST_PHRASE)]
    rounds: Rounds | None = None
    area: Area | None = None
    prize: Name | None = None
    deadline: Rounds | None = None
    overrun: Overrun | None = None
    sweep: bool = False
    losses: Annotated[int, Meta(ge=0, le=100)] | None = None
    people: Annotated[int, Meta(ge=1, le=MOST_OTHERS)] | None = None
    """How many a rescue must bring to its area. With None, it is all who live."""

    @property
    def leads_out(self) -> bool:
        """Whether the party makes for the area, once it has run its errands."""
        return self.kind in ("reach", "rescue")

    def check(self) -> None:
        for key in ("rounds", "area", "prize"):
            given, needed = getattr(self, key) is not None, key in _NEEDS[self.kind]
            if needed and not given:
                raise InputError(f"a goal of kind {self.kind!r} needs the key {key!r}", ("goal",))
            if given and not needed:
                raise InputError(f"has no meaning in a goal of kind {self.kind!r}", ("goal", key))
        if self.people and self.kind != "rescue":
            raise InputError("needs a goal of kind 'rescue'", ("goal", "people"))
        if self.sweep and self.kind not in ("reach", "defeat"):
            raise InputError("needs a goal of kind 'reach' or 'defeat'", ("goal", "sweep"))
