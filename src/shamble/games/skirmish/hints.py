"""Choosing among a scenario's hints, by the state of play."""

from collections.abc import Iterator
from math import dist
from operator import itemgetter

from shamble.games.skirmish.bot.careful import danger_at, decide
from shamble.games.skirmish.bot.errands import make_for
from shamble.games.skirmish.mission import open_sites, site_at
from shamble.games.skirmish.scenario import Moment
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, bar_to_moving, may_act
from shamble.games.skirmish.world import World
from shamble.kit import Action
from shamble.kit.engine import objective
from shamble.kit.showing import Hint, Point
from shamble.kit.tabletop import BASE, INCH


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
    state, advice = world.state, decide(world, soldier)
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
        elif advice.verb == "fire":
            yield "good shot", world.figures[advice.figures[0]].at
        if dist(soldier.at, zombie.at) <= world.rules.zombie_move * INCH + BASE:
            yield "zombie near", zombie.at
    if state.drawn_in == state.round:
        yield "noise", None if state.drawn and world.hides(state.drawn) else state.drawn
    if bar_to_moving(world, soldier):
        return
    stop = _next_stop(world, soldier, advice)
    if site_at(world, soldier.at) is not None and not soldier.busy:
        yield "can search", soldier.at
    if state.prize:
        yield "dropped", stop
    elif state.carrier is not None:
        yield ("carrying", stop) if state.carrier == soldier.id else ("found", None)
    elif open_sites(world):
        yield "seeking", stop


def _next_stop(world: World, soldier: Figure, advice: Action) -> Point | None:
    """Where one move towards the goal can end: on free ground, and clear of zombies if it can."""
    if advice.path:
        return advice.path[-1]
    goal = min(objective(world, soldier), key=lambda at: dist(soldier.at, at), default=None)
    move = make_for(world, soldier, goal, danger_at) if goal else None
    return move.path[-1] if move and move.path else None
