"""Choosing among a scenario's hints, by the state of play."""

from collections.abc import Iterator
from itertools import islice
from math import dist
from operator import itemgetter

from shamble.games.skirmish.attacks import worth
from shamble.games.skirmish.bot.careful import danger_at
from shamble.games.skirmish.bot.errands import errand_of, make_for, post_of
from shamble.games.skirmish.combat import targets
from shamble.games.skirmish.mission import open_sites, site_at
from shamble.games.skirmish.scenario import Moment
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, bar_to_moving, may_act
from shamble.games.skirmish.world import World
from shamble.kit.engine import objective
from shamble.kit.showing import Hint, Point
from shamble.kit.tabletop import BASE, INCH

_ROUNDS_TO_STAND = 2
"""Gunfire keeps bringing zombies, so after these a safe step to the goal comes before a shot."""
_TARGETS_WEIGHED = 4
_GOOD_ODDS = 0.15


def hints(world: World) -> list[Hint]:
    """A hint for each soldier who may act. A turn that has begun comes first, and then the
    scenario's order decides."""
    state, tips = world.state, world.scenario.hints
    if state.over or not tips:
        return []
    ranked = []
    for soldier in (state.figures[number] for number in may_act(world)):
        now = dict(_moments(world, soldier))
        for rank, tip in enumerate(tips):
            if tip.when in now and state.round <= (tip.until or state.round):
                at = world.board.point(*tip.at) if tip.at else now[tip.when]
                hint = Hint(tip.text.replace("{name}", soldier.name), at, soldier.id)
                ranked.append(((not (soldier.shots or soldier.moved), rank), hint))
                break
    return [hint for _, hint in sorted(ranked, key=itemgetter(0))]


def _moments(world: World, soldier: Figure) -> Iterator[tuple[Moment, Point | None]]:
    """What is true of a soldier now, each with the place that a hint would point at."""
    state, may_move = world.state, not bar_to_moving(world, soldier)
    can_search = may_move and site_at(world, soldier.at) is not None and not soldier.busy
    stop = _next_stop(world, soldier) if may_move else None
    next_place = soldier.at if can_search else stop
    is_time_to_go = state.round > _ROUNDS_TO_STAND or state.carrier == soldier.id
    should_go = is_time_to_go and next_place is not None and not danger_at(world, next_place)
    yield "always", None
    zombie = next(world.in_sight(soldier, world.zombies()), None)
    if zombie and state.phase is Phase.MELEE:
        yield "melee", zombie.at
    if zombie and not bar_to_firing(world, soldier):
        if state.gunfire.place is None and not soldier.moved:
            yield "first shot", zombie.at
        if soldier.shots:
            yield "more shots", zombie.at
        elif soldier.moved:
            yield "moved", zombie.at
        elif not should_go and (target := _good_shot(world, soldier)):
            yield "good shot", target.at
        if not should_go and dist(soldier.at, zombie.at) <= world.rules.zombie_move * INCH + BASE:
            yield "zombie near", zombie.at
    if state.drawn_in == state.round:
        yield "noise", None if state.drawn and world.hides(state.drawn) else state.drawn
    if not may_move:
        return
    if can_search:
        yield "can search", soldier.at
    if state.prize:
        yield "dropped", stop
    elif state.carrier is not None:
        yield "carrying" if state.carrier == soldier.id else "found", stop
    elif open_sites(world):
        yield "seeking", stop


def _good_shot(world: World, soldier: Figure) -> Figure | None:
    shots = islice(targets(world, soldier), _TARGETS_WEIGHED)
    return next((target for target, attack in shots if worth(attack) >= _GOOD_ODDS), None)


def _next_stop(world: World, soldier: Figure) -> Point | None:
    """Where one move towards the goal can end: on free ground, and clear of zombies if it can."""
    goal = errand_of(world, soldier) or post_of(world, soldier)
    if goal is None and world.state.carrier is None:
        goal = min(objective(world, soldier), key=lambda at: dist(soldier.at, at), default=None)
    move = make_for(world, soldier, goal, danger_at) if goal else None
    return move.path[-1] if move and move.path else None
