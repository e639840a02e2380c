"""What is the same for any game whose state lists its figures by id."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Protocol

_FIRST_UNSEEN = 10**7


class _Seated(Protocol):
    @property
    def seat(self) -> int | None: ...


class _State(Protocol):
    @property
    def figures(self) -> Mapping[int, _Seated]: ...


class _World(Protocol):
    @property
    def state(self) -> _State: ...


class _Counting(_State, Protocol):
    last_id: int
    round: int


def new_id(state: _Counting, place: object, seen: bool) -> int:
    """An id for a figure that enters play at a place, which tells nothing of any hidden figure.

    Only those that the party sees arrive are counted. Any other's id is a digest of when and
    where it came, so ids don't give the order of entry: the order of `figures` does.
    """
    if seen:
        state.last_id += 1
        return state.last_id
    digest = blake2b(f"{state.round} {place}".encode(), digest_size=4).digest()
    number = _FIRST_UNSEEN + int.from_bytes(digest) % (8 * _FIRST_UNSEEN)
    while number in state.figures:
        number += 1
    return number


class Roster:
    def figures(self, world: _World) -> list[int]:
        return list(world.state.figures)

    def seats(self, world: _World) -> dict[int, int]:
        figures = world.state.figures.items()
        return {number: figure.seat for number, figure in figures if figure.seat is not None}
