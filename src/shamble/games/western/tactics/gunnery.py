"""What a gun can do for its holder, wherever they stand."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from shamble.core.memos import by_identity
from shamble.games.western.previews import bullets_to_fire, kill_chance
from shamble.games.western.race import earns_free_shot, loaded_chance, untimed_seated, urgh_odds
from shamble.games.western.rules import Rules
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World

# In dice of harm to the party. A quick hand does better to wait, and race for a free shot.
_LOADED_GUN, _FOR_A_QUICK_HAND = 1.5, 0.7
# A shot that doesn't kill mostly cripples.
CRIPPLING = 1.25


class Load(NamedTuple):
    """A reload of so many bullets."""

    bullets: int
    chance: float
    gain: float
    free_shot: float
    """The effect of the free shot that it would earn."""

    def value(self, prize: float, urgh: float) -> float:
        """Given what the best target is worth, and what losing the race would cost."""
        prospect = self.chance * self.free_shot * prize
        gain = self.gain / 4 + prospect if prospect else self.gain
        return gain - (1 - self.chance) * urgh


class Gunnery(NamedTuple):
    range: int
    bullets: int
    """How many to fire."""
    effect: float
    best_load: Callable[[float, float], tuple[float, int]] | None
    """From a prize and the cost of URGH to a value and its bullets. None if it can't reload."""


def gunnery(world: World, figure: Figure, gun: Carried) -> Gunnery:
    known, key = _worked_out(world.rules), (gun.name, gun.loaded, figure.body.arms, figure.acted)
    if (uses := known.get(key)) is None:
        bullets = bullets_to_fire(world, figure, gun)
        effect = _effect(world, figure, gun, bullets)
        loads = () if figure.acted else tuple(_loads(world, figure, gun))
        best_load = lru_cache(256)(partial(_best_load, loads)) if loads else None
        uses = known[key] = Gunnery(world.gun(gun).range, bullets, effect, best_load)
    return uses


@by_identity
def _worked_out(rules: Rules) -> dict[tuple[str, int, bool, bool], Gunnery]:
    return {}


def _best_load(loads: tuple[Load, ...], prize: float, urgh: float) -> tuple[float, int]:
    best = max(loads, key=lambda load: load.value(prize, urgh))
    return best.value(prize, urgh), best.bullets


def _effect(world: World, figure: Figure, gun: Carried, bullets: int) -> float:
    chance = float(kill_chance(world, figure, gun, bullets)) if bullets else 0
    return min(1, CRIPPLING * chance)


def _loads(world: World, figure: Figure, gun: Carried) -> Iterator[Load]:
    rules, room = world.rules, world.gun(gun).holds - gun.loaded
    effects = [_effect(world, figure, gun, gun.loaded + more) for more in range(room + 1)]
    race = [
        (untimed_seated(rules, room, n), float(p)) for n, p in urgh_odds(rules.gm_sides).items()
    ]
    quick = 2 * loaded_chance(rules, rules.free_shot_from) > 1
    worth = _FOR_A_QUICK_HAND if quick else _LOADED_GUN
    for bullets in range(1, room + 1):
        chance = sum(p for seated, p in race if seated >= bullets)
        gain = sum(p * effects[min(seated, bullets)] for seated, p in race) - effects[0]
        free_shot = effects[bullets] if earns_free_shot(world, gun, bullets) else 0
        yield Load(bullets, chance, worth * gain, free_shot)
