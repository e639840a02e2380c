"""Taking up a game whose house rules may have changed since its last step."""

from msgspec.structs import replace

from shamble.games.western.bodies import by_points, legless, stamina
from shamble.games.western.rules import DYNAMITE, PISTOL, ZOMBIE, Rules
from shamble.games.western.scenario import WesternScenario
from shamble.games.western.state import Carried, Figure, State
from shamble.games.western.world import World


def resume(scenario: WesternScenario, state: State) -> World:
    """A change of rules kills nobody. Under the same rules, nothing changes."""
    rules, in_points = scenario.rules, by_points(scenario.rules, living=True)
    dated = *state.fallen, *state.lost, *state.lost_unseen, *state.dismissed
    gone = [*state.rescued, *(figure for figure, _ in dated)]
    for figure in (*state.figures.values(), *gone):
        for gun in figure.guns:
            refit(rules, gun)
    for loot in state.loot:
        if loot.weapon.name != DYNAMITE:
            refit(rules, loot.weapon)
    for figure in state.figures.values():
        if figure.living:
            carry_over_damage(rules, figure, state.in_points not in (None, in_points))
        else:
            figure.kind = figure.kind if figure.kind in rules.kinds else ZOMBIE
            figure.marked = figure.marked and legless(rules, figure.body)
    state.in_points = in_points
    return World(scenario, state)


def refit(rules: Rules, gun: Carried) -> None:
    if gun.name not in rules.weapons:
        gun.name = PISTOL
    gun.loaded = min(gun.loaded, rules.weapons[gun.name].holds)


def carry_over_damage(rules: Rules, figure: Figure, rescale: bool) -> None:
    """Between wounds and hit points, the share of life that is left stays about the same."""
    damage, full = figure.body.damage, stamina(rules)
    if rescale:
        before = rules.fatal_wounds if by_points(rules, living=True) else rules.hit_points
        damage = damage * full // before
    figure.body = replace(figure.body, damage=min(damage, full - 1))
