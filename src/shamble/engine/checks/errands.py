"""What the bots do about locks and things.

They know what each thing holds, as a player who had read the scenario would.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any, Generic

from msgspec import Struct

from shamble.core.actions import Action
from shamble.core.names import plain
from shamble.engine.checks import locks, things
from shamble.engine.checks.model import Thing
from shamble.engine.checks.routes import routes_on
from shamble.engine.state import F, P
from shamble.engine.world import World

# These are in strides. Loot is worth so long a walk, with no known foe so near.
_DETOUR, _SAFE = 5, 6
_WORTH_A_TRY = Fraction(1, 3)
# With no more rounds than this left, there is no time for loot.
_LATE = 6


class _Store(Struct, Generic[P], frozen=True):
    """Somewhere that the party could go for a plot item, or to move the story on."""

    place: P
    items: Sequence[str]
    lacks: Sequence[str] = ()
    is_vital: bool = False


def has_errands(world: World[F, Any]) -> bool:
    return bool(world.scenario.things or (world.locked and locks.impassable(world)))


def needed(world: World[F, P], goals: Sequence[P]) -> P | None:
    """Where the party must go before it makes for these places, if anywhere."""
    if not world.party():
        return None
    start, barred = world.place_of(world.party()[0]), locks.impassable(world)
    routes, stores = routes_on(world.board), list(_stores(world))
    vital = [each for each in stores if each.is_vital]
    if (place := _nearest(world, start, vital)) is not None:
        return place
    wanted = [item for each in vital for item in each.lacks]
    aims: list[Sequence[P]] = [(each.place,) for each in vital] or [goals]
    cut_off = [aim for aim in aims if barred and aim and routes.length(start, aim, barred) is None]
    for aim in cut_off:
        wanted += _keys_to(world, routes.meets(start, aim, barred))
    if not (wanted or cut_off):
        return None
    place = _nearest(world, start, _holding(stores, wanted))
    # The key may itself be behind another lock.
    return _nearest(world, start, _holding(stores, _keys(world))) if place is None else place


def fetch(world: World[F, P], figure: F, item: str) -> P | None:
    """Where a figure could go for a plot item. None if it can't get at one now."""
    return _nearest(world, world.place_of(figure), _holding(list(_stores(world)), [item]))


def loot_nearby(world: World[F, P], figure: F) -> P | None:
    """A thing with loot that is close and safe, and nearer to this figure than to its comrades."""
    deadline, stride = world.scenario.goal.deadline, world.book.house.vocabulary.stride
    if deadline and deadline - world.state.round <= _LATE:
        return None
    for _, thing, place in things.unused(world):
        if thing.loot and world.distance_to(figure, place) <= _DETOUR * stride:
            walk = routes_on(world.board).length(world.place_of(figure), (place,), world.locked)
            is_mine = min(world.party(), key=lambda each: world.gap(each, (place,))) is figure
            is_close = walk is not None and walk <= _DETOUR * stride
            if is_mine and is_close and _is_worth_a_stop(world, figure, thing):
                return place
    return None


def use_at_hand(
    world: World[F, P], figure: F, needed_place: Callable[[World[F, P]], P | None]
) -> Action | None:
    """The use of a thing that the figure has come to, or the gaining of the skill for it."""
    for number, thing, place in things.at_hand(world, figure):
        is_needed = place == needed_place(world) and _is_clear(world, figure, 1)
        is_useful = thing.loot or _holding([_Store(place, thing.items)], _keys(world))
        if is_needed or (is_useful and _is_worth_a_stop(world, figure, thing)):
            action = Action(figure.id, "use thing", str(number))
            if not world.game.plan_for(world, figure, action).objections:
                test = things.asked_by(world, thing)
                return (test and world.checks.lesson(figure, test.name, is_needed)) or action
    return None


def _is_worth_a_stop(world: World[F, Any], figure: F, thing: Thing) -> bool:
    test, safe = things.asked_by(world, thing), _SAFE * world.book.house.vocabulary.stride
    return (
        not things.missing(world, thing)
        and (test is None or world.checks.check(figure, test).chance >= _WORTH_A_TRY)
        and _is_clear(world, figure, safe)
    )


def _is_clear(world: World[F, Any], figure: F, distance: int) -> bool:
    """Whether no foe that could get at the figure is known to be this near."""
    near = (foe for foe in world.known_foes() if world.distance(figure, foe) <= distance)
    return not any(world.sees(figure, foe) for foe in near)


def _stores(world: World[F, P]) -> Iterator[_Store[P]]:
    vital = world.scenario.vital_things()
    for number, thing, place in things.unused(world):
        is_vital = number in vital or any(map(world.items.is_prize, thing.items))
        yield _Store(place, thing.items, things.missing(world, thing), is_vital)
    yield from (_Store(place, items) for place, items in world.items.lying_about())


def _holding(stores: Sequence[_Store[P]], items: Sequence[str]) -> list[_Store[P]]:
    wanted = set(map(plain, items))
    return [each for each in stores if not wanted.isdisjoint(map(plain, each.items))]


def _nearest(world: World[F, P], start: P, stores: Sequence[_Store[P]]) -> P | None:
    """Of those that the party can get to, and can try."""
    routes, barred = routes_on(world.board), locks.impassable(world)
    places = [each.place for each in stores if not each.lacks]
    lengths = ((routes.length(start, (place,), barred), place) for place in places)
    return min(((far, place) for far, place in lengths if far is not None), default=(0, None))[1]


def _keys_to(world: World[F, Any], doors: int) -> list[str]:
    return [door.key for n, door in enumerate(world.scenario.map.doors) if doors >> n & 1]


def _keys(world: World[F, Any]) -> list[str]:
    """The plot items that would open or start something, and that the party has yet to find."""
    keys = _keys_to(world, world.locked) + [each.key for each in world.scenario.vehicles]
    keys += [item for _, thing, _ in things.unused(world) for item in (thing.key, thing.needs)]
    return [key for key in keys if key and not world.items.holds(key)]
