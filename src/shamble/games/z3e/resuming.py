"""Taking up a saved game, perhaps under house rules that have changed since."""

from shamble.core.errors import InputError
from shamble.core.names import shown
from shamble.games.z3e.scenario import Z3eScenario
from shamble.games.z3e.state import State
from shamble.games.z3e.world import World


def resume(scenario: Z3eScenario, state: State) -> World:
    """Raises `InputError` if the rules have lost something that is in play."""
    rules = scenario.rules
    everyone = [*state.figures.values(), *(each.figure for each in state.departed)]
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
            carried.loaded = min(carried.loaded, rules.weapons[carried.name].rounds)
    return World(scenario, state)
