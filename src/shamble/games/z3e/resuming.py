"""Taking up a saved game, perhaps under house rules that have changed since."""

from shamble.core.errors import InputError
from shamble.core.names import shown
from shamble.games.z3e.world import World


def refit(world: World) -> None:
    """Raises `InputError` if the rules have lost something that is in play."""
    rules, state = world.rules, world.state
    named_at_the_end = (each.figure for each in state.departed if each.figure.side != "hostile")
    everyone = [*state.figures.values(), *named_at_the_end]
    for figure in everyone:
        kind = rules.kinds.get(figure.kind)
        if kind is None or kind.living == (figure.side == "zombie"):
            problem = f"{shown(figure.kind)} is in play, so it must stay, living or dead as it is"
            raise InputError(problem, ("rules", "kinds"))
    for gear in [each.gear for each in everyone] + [each.gear for each in state.caches]:
        for carried in gear.weapons:
            if carried.name not in rules.weapons:
                problem = f"{shown(carried.name)} is in play, so it must stay"
                raise InputError(problem, ("rules", "weapons"))
            rounds = rules.weapons[carried.name].rounds
            carried.loaded = rounds if carried.limitless else min(carried.loaded, rounds)
            carried.limitless = not rounds
