"""Taking up a game whose house rules may have changed since its last step."""

from msgspec.structs import replace

from shamble.games.western.bodies import by_points, legless, stamina
from shamble.games.western.rules import DYNAMITE, PISTOL, ZOMBIE, Rules
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World


def amend(world: World) -> None:
    """A change of rules kills nobody. Under the same rules, nothing changes."""
    rules, state = world.rules, world.state
    in_points = by_points(rules, living=True)
    for figure in state.everyone():
        for gun in figure.guns:
            _refit(rules, gun)
    for loot in state.loot:
        if loot.weapon.name != DYNAMITE:
            _refit(rules, loot.weapon)
    for figure in world.living:
        carry_over_damage(rules, figure, state.in_points != in_points)
    for zombie in world.zombies():
        zombie.kind = zombie.kind if zombie.kind in rules.kinds else ZOMBIE
        zombie.marked = zombie.marked and legless(rules, zombie.body)
    state.in_points = in_points


def _refit(rules: Rules, gun: Carried) -> None:
    if gun.name not in rules.weapons:
        gun.name = PISTOL
    gun.loaded = min(gun.loaded, rules.weapons[gun.name].holds)


def carry_over_damage(rules: Rules, figure: Figure, rescale: bool) -> None:
    """Between wounds and hit points, the share of life that is left stays about the same."""
    damage, full = figure.body.damage, stamina(rules)
    if rescale:
        before = rules.fatal_wounds if by_points(rules, living=True) else rules.hit_points
        damage = damage * full // before
    if (damage := min(damage, full - 1)) != figure.body.damage:
        figure.body = replace(figure.body, damage=damage)
