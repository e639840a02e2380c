"""This game's dice for a named check, and its pockets."""

from collections.abc import Iterator

from shamble.games.z3e.state import Figure
from shamble.kit.engine import Items


class Z3eItems(Items[Figure, int]):
    def held(self) -> Iterator[str]:
        yield from super().held()
        for figure in self.world.party():
            yield from figure.gear.items
