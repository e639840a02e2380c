"""The goal: where it lies, and whether the game is over."""

from collections.abc import Iterable
from math import dist

from shamble.board.geometry import Point
from shamble.board.layout import Area
from shamble.board.tabletop.measures import INCH
from shamble.core.ruleset import Over
from shamble.core.verdicts import round_verdict, verdict
from shamble.core.waves import wave_to_come
from shamble.encounters.table_scene import errand_points
from shamble.games.skirmish.mission import open_sites
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.turns import noise_to_come
from shamble.games.skirmish.world import World


def judge(world: World) -> None:
    """End the game if the party has won or lost."""
    state, goal = world.state, world.scenario.goal
    if state.over or (_reinforced(world) and not world.soldiers):
        return
    if state.carrier is not None and arrived(world, carrier := state.figures[state.carrier]):
        state.over = Over("won", f"{carrier.name} is out, with the {goal.prize}!")
        return
    state.over = verdict(
        goal,
        world.soldiers,
        any_foes=lambda: (
            bool(world.foes()) or noise_to_come(world) or wave_to_come(world.scenario, state.round)
        ),
        arrived=lambda soldier: arrived(world, soldier),
        can_move=lambda _: True,
    )
    if contacts := state.contacts:
        state.over = contacts.verdict(goal, state.over, state.figures)


def _reinforced(world: World) -> bool:
    state = world.state
    return bool(state.fallen and (state.replacements or state.open_ended))


def judge_round(world: World) -> None:
    """End the game if the round that has just ended does so."""
    state, patience = world.state, world.rules.standoff_rounds
    judge(world)
    note_distances(world)
    over = round_verdict(
        world.scenario, state.round, intruders(world), _defended(world), state.momentum, patience
    )
    if over and not (state.open_ended and over.result == "unfinished"):
        state.over = state.over or over


def note_distances(world: World) -> None:
    """Record how near each soldier has come to the goal, in whole inches."""
    for soldier in world.soldiers:
        if places := objectives(world, soldier):
            nearest = min(dist(soldier.at, place) for place in places)
            world.state.momentum.note_distance(soldier.id, int(nearest / INCH), world.state.round)


def objectives(world: World, soldier: Figure) -> list[Point]:
    """The places that a soldier could usefully make for. None, if the party is to hold out."""
    state = world.state
    if world.scenario.goal.kind == "defeat":
        return [foe.at for foe in world.foes()] + errands(world)
    if places := errands(world):
        return places
    if state.dropped:
        return [state.dropped]
    if sites := open_sites(world):
        return [world.sites[site].spots[0] for site in sites]
    return [world.exit.nearest(soldier.at, INCH // 2)] if world.exit else []


def errands(world: World) -> list[Point]:
    return errand_points(world.state.contacts, world.scenario.goal, world.state.figures)


def arrived(world: World, soldier: Figure) -> bool:
    return world.exit is not None and soldier.at in world.exit


def intruders(world: World) -> int:
    overrun = world.scenario.goal.overrun
    return _within(world, overrun.area, world.zombies) if overrun else 0


def _defended(world: World) -> bool:
    overrun = world.scenario.goal.overrun
    return bool(overrun and _within(world, overrun.surroundings, world.soldiers))


def _within(world: World, area: Area, figures: Iterable[Figure]) -> int:
    zone = world.board.zone(area)
    return sum(figure.at in zone for figure in figures)


def kills(world: World) -> int:
    gone = [each.figure for each in world.state.fallen]
    gone += [figure for figure, _ in world.state.dismissed]
    return sum(each.kills for each in (*world.soldiers, *gone) if each.side == "party")
