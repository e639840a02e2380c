"""The prize, which may be an item in a stash or a pocket, or a person."""

from shamble.games.z3e.state import Cache, Figure
from shamble.games.z3e.world import ALLIES, World
from shamble.kit.engine import Over, Prize


class Z3ePrize(Prize[World, Figure, int]):
    def bearer(self) -> Figure | None:
        return bearer(self.world)

    def places(self) -> tuple[int, ...] | None:
        world = self.world
        if (holder := self.bearer()) is None:
            caches = [cache for cache in world.state.caches if cache.known]
            likely = [cache for cache in caches if is_goal(world, cache)] or caches
            return tuple(cache.cell for cache in likely)
        return (holder.cell,) if holder.side == "bystander" and not holder.following else None

    def verdict(self) -> Over | None:
        if self.bearer() or prize_remains(self.world):
            return super().verdict()
        return Over("lost", f"There is no bringing {self._in_a_sentence()} out now.")

    def triumph(self, bearer: Figure) -> str:
        return f"The party has brought {self._in_a_sentence()} out."

    def headway(self) -> str:
        if not (holder := self.bearer()):
            return f"No {self.name} yet"
        if holder.name == self.name:
            return f"{holder.name} is {'following' if holder.following else 'waiting'}"
        return super().headway()

    def _in_a_sentence(self) -> str:
        is_person = any(each.name == self.name for each in self.world.scenario.others)
        return self.name if is_person else f"the {self.name}"


def bearer(world: World) -> Figure | None:
    """Whoever on the party's side carries the prize, or is it."""
    prize = world.scenario.goal.prize
    for figure in world.living:
        has_it = prize in figure.gear.items or (figure.name == prize and figure.side != "party")
        if has_it and figure.side in ALLIES["party"]:
            return figure
    return None


def prize_remains(world: World) -> bool:
    prize = world.scenario.goal.prize
    holders: list[Figure | Cache] = [*world.state.caches, *world.living]
    things = enumerate(world.scenario.things)
    unfound = (item for n, thing in things if n not in world.state.used for item in thing.items)
    return any(map(world.items.is_prize, unfound)) or any(
        prize in holder.gear.items for holder in holders
    )


def is_goal(world: World, cache: Cache) -> bool:
    """Whether the party can tell that a cache holds what they are after."""
    return cache.stash.marked if cache.stash else world.scenario.goal.prize in cache.gear.items
