"""What the party finds: loot, and plot items such as keys.

The party holds its plot items in common, so a death loses none.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Generic

from shamble.core.names import plain
from shamble.core.referee import Referee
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

    def in_pockets(self, figure: F) -> Iterable[str]:
        return ()

    def is_on(self, figure: F, item: str) -> bool:
        return plain(item) in map(plain, self.in_pockets(figure))

    def gain(self, item: str) -> None:
        if not self.holds(item):
            self.world.state.items.append(item)
            self.world.note_find()

    def find(self, figure: F, item: str) -> None:
        """The goal's prize must be carried out, so it goes to whoever finds it."""
        if self.is_prize(item):
            self.world.prize.hand_to(figure)
        else:
            self.gain(item)

    def claim_prize(self) -> None:
        """A new goal may want an item that was found earlier. Its finder, if alive, carries it."""
        world, state = self.world, self.world.state
        if not ((item := next(filter(self.is_prize, state.items), None)) and world.party()):
            return
        things = enumerate(world.scenario.things)
        finders = [state.used.get(n) for n, each in things if any(map(self.is_prize, each.items))]
        state.items.remove(item)
        self.find(min(world.party(), key=lambda figure: figure.id not in finders), item)

    def is_prize(self, item: str) -> bool:
        return plain(item) == plain(self.world.scenario.goal.prize or "")

    def stow(self, figure: F, loot: str, referee: Referee) -> None:
        """Give a figure one of its scenario's `loot_names`."""
        self.world.levers.give(figure, loot)

    def lying_about(self) -> Iterable[tuple[P, Sequence[str]]]:
        """For the bots: where the game keeps items of its own, and which are there."""
        return ()
