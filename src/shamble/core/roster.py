"""The part of a `Ruleset` that is the same for any game whose state lists its figures by id."""

from collections.abc import Mapping
from typing import Protocol


class _Seated(Protocol):
    @property
    def seat(self) -> int | None: ...


class _State(Protocol):
    @property
    def figures(self) -> Mapping[int, _Seated]: ...


class _World(Protocol):
    @property
    def state(self) -> _State: ...


class Roster:
    def figures(self, world: _World) -> list[int]:
        return list(world.state.figures)

    def seats(self, world: _World) -> dict[int, int]:
        figures = world.state.figures.items()
        return {number: figure.seat for number, figure in figures if figure.seat is not None}
