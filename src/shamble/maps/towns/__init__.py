"""Maps made from a seed, in six styles."""

from random import Random

from shamble.core.errors import InputError
from shamble.core.limits import WIDEST_TOWN
from shamble.core.names import look_up
from shamble.maps.drafts import Draft
from shamble.maps.scaling import stretched
from shamble.maps.scenario_profile import ScenarioProfile
from shamble.maps.staging import staged
from shamble.maps.towns.sketch import Sketch
from shamble.maps.towns.styles import STYLES

SMALLEST_SIDE = 18
USUAL_SIZE = (32, 22)

_NAMESAKES = ("Alder", "Bitter", "Cinder", "Harrow", "Juniper", "Mercy", "Raven", "Tallow", "Wolf")


def drawn(style: str, seed: int, size: tuple[int, int]) -> Draft:
    """Returns a layout in squares.

    The same style, seed and size give the same map in every game.
    """
    style = look_up(style, STYLES, "style", ("style",))
    if not SMALLEST_SIDE <= min(size) <= max(size) <= WIDEST_TOWN:
        raise InputError(f"each side must be from {SMALLEST_SIDE} to {WIDEST_TOWN}", ("size",))
    sketch = Sketch(size, Random(f"{style} {seed}"))
    STYLES[style].draw(sketch)
    return sketch.finished()


def generated(
    profile: ScenarioProfile,
    style: str,
    seed: int,
    size: tuple[int, int] = USUAL_SIZE,
    goal: str = "",
) -> Draft:
    """A scenario on a fresh map. With no style or goal given, the seed chooses."""
    random = Random(seed)
    chosen, namesake = random.choice(list(STYLES)), random.choice(_NAMESAKES)
    style = look_up(style or chosen, STYLES, "style", ("style",))
    goal = goal and look_up(goal, profile.kinds.goals, "goal", ("goal",))
    layout = stretched(drawn(style, seed, size), (profile.square, profile.square))
    draft = staged(layout, profile, f"{namesake} {STYLES[style].noun}", seed, goal)
    return draft | {"blurb": f"{STYLES[style].blurb} (Seed {seed}.)"}
