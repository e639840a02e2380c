"""The order of play: the survivors in any order, other people, the zombies, and any waves."""

from functools import partial

from shamble.core.actions import Action
from shamble.core.events import RoundBegan
from shamble.core.gm.tasks import work_on
from shamble.core.grid.muster import bring_waves, place_bands, starting_cells
from shamble.core.others import turn_order
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.ruleset import AUTOMATIC, Turn, Waiting
from shamble.core.scenario import Band
from shamble.core.siting import check_spot
from shamble.games.western import horde, others, verbs
from shamble.games.western.bodies import by_points
from shamble.games.western.contacts import WesternScene
from shamble.games.western.outcome import judge, judge_round, objective
from shamble.games.western.scenario import Character, WesternScenario
from shamble.games.western.state import Door, Figure, State
from shamble.games.western.survivors import enlist, take_away
from shamble.games.western.world import World


def setup(scenario: WesternScenario, referee: Referee) -> World:
    doors = [Door("open" if door.state == "open" else "shut") for door in scenario.map.doors]
    world = World(
        scenario,
        State(scenario.replacements, doors, in_points=by_points(scenario.rules, living=True)),
    )
    for find in scenario.loot:
        world.lay_down(find.weapon, check_spot(world.board, find.at, ()))
    characters = iter(scenario.party)
    for seat, cell in enumerate(starting_cells(world, scenario)):
        enlist(world, seat, cell, next(characters, Character()), referee)
    for other in scenario.others:
        others.admit(
            world, other, world.grid.centres[check_spot(world.board, other.at, ())], referee
        )
    place_bands(world, scenario, partial(_raise_zombie, world), referee)
    WesternScene(world).lay_out(referee)
    world.note_distances(objective(world), world.state.momentum, 0)
    _begin_round(world, referee)
    judge(world)
    return world


def turn(world: World) -> Turn:
    if world.state.over:
        return world.state.over
    figures = verbs.may_act(world)
    return Waiting(figures) if figures else AUTOMATIC


def apply(world: World, action: Action, plan: Plan, referee: Referee) -> None:
    agenda = world.state.agenda
    if not plan.free and agenda and agenda[0] != action.figure:
        # Whoever is in the middle of a turn stays first in line.
        agenda.sort(key=lambda figure: figure != action.figure)
    plan.resolve(referee)
    if world.state.contacts:
        WesternScene(world).look(referee)
    take_stock(world)


def advance(world: World, referee: Referee) -> bool:
    state = world.state
    if state.horde:
        acted = horde.activate(world, state.figures[state.horde.pop(0)], referee)
        if state.contacts:
            WesternScene(world).look(referee)
        if not state.horde:
            take_stock(world)
        return acted
    if state.others:
        acted = others.activate(world, state.figures[state.others.pop(0)], referee)
        take_stock(world)
        return acted
    if state.horde_has_gone:
        _end_round(world, referee)
    elif state.others is None and (strangers := world.others()):
        others.recruit(world, referee)
        state.others = [each for each in turn_order(strangers) if each not in state.excused]
    else:
        state.horde_has_gone = True
        horde.rouse(world)
    return False


def remove(world: World, figure_id: int) -> None:
    take_away(world, world.state.figures[figure_id])
    take_stock(world)


def put_to_work(world: World, referee: Referee) -> None:
    """A long action takes the place of a turn."""
    for person in world.living:
        if person.task and world.yet_to_act(person):
            world.excuse(person)
            person.task = work_on(person.task, person.name, world.seen(person), referee)


def take_stock(world: World) -> None:
    """End the game if it is decided, and any begun turn that has nothing useful left in it."""
    state = world.state
    judge(world)
    if not state.horde:
        state.agenda = [each for each in state.agenda if verbs.has_more(world, state.figures[each])]


def _end_round(world: World, referee: Referee) -> None:
    state = world.state
    gunfire = None
    if state.gunfire:
        state.gunfire = False
        state.gunfire_rounds += 1
        gunfire = state.gunfire_rounds
        WesternScene(world).drift(referee)
    bring_waves(world, world.scenario, state.round, gunfire, partial(_raise_zombie, world), referee)
    judge_round(world)
    if not state.over:
        _begin_round(world, referee)
        judge(world)


def _begin_round(world: World, referee: Referee) -> None:
    state = world.state
    state.round += 1
    state.horde_has_gone, state.others, state.excused = False, None, []
    for person in world.living:
        person.moved = person.acted = person.free_shot = False
    state.agenda = [survivor.id for survivor in world.party()]
    referee.tell(RoundBegan(state.round))
    if state.contacts:
        WesternScene(world).look(referee)
        WesternScene(world).make_way(objective(world), referee)
    put_to_work(world, referee)


def _raise_zombie(world: World, band: Band, cell: int) -> Figure:
    return world.raise_zombie(cell, band.kind, band.still)
