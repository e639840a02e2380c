"""Plot items, such as keys. The party holds them in common, so a death loses none."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic

from shamble.core.names import plain
from shamble.engine.state import F, P

if TYPE_CHECKING:
    from shamble.engine.world import World


class Items(Generic[F, P]):
    """A game whose figures have pockets extends this, so that what is in them counts too."""

    def __init__(self, world: "World[F, P]") -> None:
        self.world = world

    def held(self) -> Iterable[str]:
        return self.world.state.items

    def holds(self, item: str) -> bool:
        return plain(item) in map(plain, self.held())

    def gain(self, item: str) -> None:
        if not self.holds(item):
            self.world.state.items.append(item)
            self.world.note_find()
