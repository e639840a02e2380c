"""The end of a round: the clock moves on, and what is in sight is noted."""

from shamble.core.referee import Referee
from shamble.games.z3e.deaths import turn
from shamble.games.z3e.events import HoursPassed
from shamble.games.z3e.world import DAY, World


def upkeep(world: World, referee: Referee) -> None:
    state = world.state
    for lull in world.scenario.lulls:
        if lull.round == state.round:
            pass_hours(world, lull.hours, lull.text, referee)
    if not all(cache.known for cache in state.caches):
        sight = world.sight("party")
        for cache in state.caches:
            cache.known |= bool(sight >> cache.cell & 1)
    state.pressed.clear()


def pass_hours(world: World, hours: int, text: str, referee: Referee) -> None:
    state = world.state
    new_day = (state.hour + hours) // DAY > state.hour // DAY
    state.hour += hours
    referee.tell(HoursPassed(hours, text, new_day))
    for figure in list(world.living):
        if new_day:
            figure.checks_today = figure.failed_today = 0
        if figure.dies_at is not None and figure.dies_at <= state.hour:
            turn(world, figure, referee)
