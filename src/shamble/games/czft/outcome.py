"""Whether the game is over, and what it came to."""

from functools import partial
from math import dist

from shamble.board.geometry import Point
from shamble.board.layout import Area
from shamble.core.ruleset import Measures, Over
from shamble.core.verdicts import round_verdict, verdict
from shamble.core.waves import wave_to_come
from shamble.encounters.table_scene import errand_points
from shamble.games.czft.state import Figure
from shamble.games.czft.terrain import METRE
from shamble.games.czft.world import World

HITS, CRITICALS = "Attacks that hit", "Hits that were critical"


def judge(world: World) -> None:
    state, goal = world.state, world.scenario.goal
    # The usual case, which follows every action.
    fighting = world.party and world.enemies["party"] and world.exit is None
    if state.over or (fighting and not state.contacts):
        return
    carrier = state.figures.get(state.carrier or 0)
    if carrier and arrived(world, carrier):
        state.over = Over("won", f"{carrier.name} has brought out the {goal.prize}.")
    elif world.party or not (state.replacements or state.open_ended):
        state.over = verdict(
            goal,
            world.party,
            lambda: bool(world.enemies["party"]) or wave_to_come(world.scenario, state.round),
            lambda figure: arrived(world, figure),
            lambda figure: figure.held_by is None,
        )
    if state.contacts:
        state.over = state.contacts.verdict(goal, state.over, state.figures)


def judge_round(world: World) -> None:
    state, overrun = world.state, world.scenario.goal.overrun
    judge(world)
    for figure in world.party:
        if goal := objective(world, figure):
            state.momentum.note_distance(figure.id, int(dist(figure.at, goal) / METRE), state.round)
    if not state.over:
        defended = bool(overrun and _count_in(world, overrun.surroundings, world.party))
        patience = world.rules.standoff_rounds
        over = round_verdict(
            world.scenario, state.round, intruders(world), defended, state.momentum, patience
        )
        state.over = None if over and over.result == "unfinished" and state.open_ended else over


def objective(world: World, figure: Figure) -> Point | None:
    """Where one of the party should be making for. Nowhere, if it is to hold out."""
    goal, at = world.scenario.goal, figure.at
    places = errands(world)
    if places and (goal.kind == "reach" or not world.enemies["party"]):
        return min(places, key=partial(dist, at))
    if goal.kind == "defeat":
        foes = [foe.at for foe in world.enemies["party"]]
        return min(foes, key=partial(dist, at)) if foes else None
    return world.state.prize or (world.terrain.spots(goal.area)[0] if goal.area else None)


def errands(world: World) -> list[Point]:
    return errand_points(world.state.contacts, world.scenario.goal, world.state.figures)


def arrived(world: World, figure: Figure) -> bool:
    return world.exit is not None and figure.at in world.exit


def intruders(world: World) -> int:
    overrun = world.scenario.goal.overrun
    return _count_in(world, overrun.area, world.enemies["party"]) if overrun else 0


def kills(world: World) -> int:
    gone = [each.figure for each in world.state.fallen]
    gone += [figure for figure, _ in world.state.dismissed]
    return sum(each.kills for each in (*world.party, *gone) if each.side == "party")


def measure(world: World) -> Measures:
    state = world.state
    own = {
        HITS: (state.hits, state.attacks),
        CRITICALS: (state.criticals, state.hits),
        "Kills": (kills(world), 1),
    }
    graves = tuple(each.figure.at for each in state.fallen)
    return Measures(state.round, state.rounds_fired, graves, own)


def _count_in(world: World, area: Area, figures: list[Figure]) -> int:
    zone = world.board.zone(area)
    return len([figure for figure in figures if figure.at in zone])
