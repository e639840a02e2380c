"""Who is at a table, and which of the party's seats each of them plays."""

from functools import cached_property
from itertools import count
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.conform import typed
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_NAME, MOST_PEOPLE
from shamble.core.names import plain

Role: TypeAlias = Literal["gm", "player", "spectator", "zombies"]

HOST = 0


class Person(Struct, frozen=True):
    id: int
    name: str
    role: Role = "player"
    claimed: frozenset[int] = frozenset()
    real_dice: bool = False
    is_tv: bool = False
    """A TV is listed so that the host can remove it, but it only ever watches, as `SCREEN`."""


SCREEN = Person(-1, "", "spectator")
"""Stands for a TV that everyone can see, so it is sent only what a spectator may know."""


class Participants(Struct, frozen=True, dict=True):
    people: tuple[Person, ...] = (Person(HOST, "Host"),)
    """The host comes first."""
    last_id: int = HOST
    invitation: str = ""
    gm_is_new: bool = False
    """Whether `seating.lifting_limits` has yet to be applied for this GM."""

    @cached_property
    def gm(self) -> Person | None:
        return self._in_role("gm")

    @cached_property
    def zombies(self) -> Person | None:
        return self._in_role("zombies")

    @cached_property
    def chair(self) -> Person:
        """The person who may undo anything and settle any question: the GM, or else the host."""
        return self.gm or self.people[0]

    def find(self, person: int) -> Person | None:
        return self._by_id.get(person)

    def person(self, person: int) -> Person:
        if not (found := self.find(person)):
            raise IllegalMoveError("That person isn't at this table.")
        return found

    def claimant(self, seat: int) -> Person | None:
        return self._by_seat.get(seat)

    def holder(self, seat: int) -> Person | None:
        """A seat that nobody has claimed falls to the host if they play, or else to the GM."""
        return self._by_seat.get(seat, self._stand_in)

    def named(self, name: str) -> Person | None:
        return next((each for each in self.people if plain(each.name) == plain(name)), None)

    def with_newcomer(self, name: str, seats: frozenset[int]) -> "Participants":
        self.check_free(seats, None)
        return self._with(Person(self.last_id + 1, name, "player" if seats else "spectator", seats))

    def with_tv(self) -> "Participants":
        names = (f"TV {number}" if number > 1 else "TV" for number in count(1))
        name = next(each for each in names if not self.named(each))
        return self._with(Person(self.last_id + 1, name, "spectator", is_tv=True))

    def check_free(self, seats: frozenset[int], taker: Person | None) -> None:
        for seat in seats:
            if (claimant := self.claimant(seat)) and claimant != taker:
                raise IllegalMoveError(f"{claimant.name} has already taken that figure.")

    def seating(self, changed: Person) -> "Participants":
        """Returns a copy with one person changed.

        Others lose any seat or role that this person takes.
        """
        changed = replace(changed, name=typed(changed.name, "A name", LONGEST_NAME))
        if changed.is_tv and changed.role != "spectator":
            raise IllegalMoveError("A TV only watches.")
        if changed.role not in ("player", "gm"):
            changed = replace(changed, claimed=frozenset())

        def after(each: Person) -> Person:
            if each.id == changed.id:
                return changed
            if plain(each.name) == plain(changed.name):
                raise IllegalMoveError(f"Somebody here is already called {each.name}.")
            if each.role == changed.role and each.role in ("gm", "zombies"):
                kept = each.claimed - changed.claimed
                role: Role = "player" if kept or each.id == HOST else "spectator"
                return replace(each, role=role, claimed=kept)
            return replace(each, claimed=each.claimed - changed.claimed)

        return replace(self, people=tuple(map(after, self.people)))

    def without(self, person: int) -> "Participants":
        if self.person(person).id == HOST:
            raise IllegalMoveError("The host can't leave their own table.")
        return replace(self, people=tuple(each for each in self.people if each.id != person))

    @cached_property
    def _by_id(self) -> dict[int, Person]:
        return {each.id: each for each in self.people}

    @cached_property
    def _by_seat(self) -> dict[int, Person]:
        return {seat: each for each in self.people for seat in each.claimed}

    @cached_property
    def _stand_in(self) -> Person | None:
        host = self.people[0]
        return host if host.role == "player" else self.gm

    def _with(self, newcomer: Person) -> "Participants":
        if len(self.people) >= MOST_PEOPLE:
            raise IllegalMoveError(f"A table takes {MOST_PEOPLE} people. Ask the host for room.")
        return replace(self, people=(*self.people, newcomer), last_id=newcomer.id).seating(newcomer)

    def _in_role(self, role: Role) -> Person | None:
        return next((each for each in self.people if each.role == role), None)
