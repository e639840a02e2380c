"""Putting figures on the board: at the start, and as waves."""

from functools import partial

from shamble.core.grid.muster import place_bands, starting_cells
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.core.siting import check_spot
from shamble.games.z3e.characters import create, fresh_name, gear_from
from shamble.games.z3e.deaths import names_used
from shamble.games.z3e.rules import BARE_HANDS, SURVIVOR
from shamble.games.z3e.scenario import Character, Z3eScenario, board_of
from shamble.games.z3e.state import Cache, Door, Figure, Side, State
from shamble.games.z3e.world import World


def lay_out(scenario: Z3eScenario, referee: Referee) -> World:
    board = board_of(scenario)
    doors = [Door(door.state) for door in scenario.map.doors]
    state = State(scenario.hour, scenario.replacements, doors)
    for number, stash in enumerate(scenario.stashes, 1):
        cell, gear = check_spot(board, stash.at, ()), gear_from(stash, scenario.rules)
        state.caches.append(Cache(number, cell, stash.name, gear, stash))
    world = World(scenario, state)

    for seat, cell in enumerate(starting_cells(world, scenario)):
        # A party larger than the scenario lists repeats its gear, under new names.
        character = scenario.party[seat % len(scenario.party)]
        if seat >= len(scenario.party):
            character = Character(weapons=character.weapons, spares=character.spares)
        enlist(world, "party", cell, character, referee, seat)
    for role, other in enumerate(scenario.others):
        near = board.outward(check_spot(board, other.at, ()))
        if (place := next((cell for cell in near if cell not in world.at), None)) is not None:
            cast(world, role, place, referee)
    place_bands(world, scenario, partial(recruit, world, referee), referee)
    return world


def recruit(world: World, referee: Referee, band: Band, cell: int) -> Figure:
    """One of a band. Unless it lies still, it knows where the nearest of the party was."""
    kind = world.rules.kinds[band.kind]
    figure = world.add("hostile" if kind.living else "zombie", band.kind, cell)
    if kind.living:
        referee = world.watching(figure, referee)
        weapons = () if kind.weapon == BARE_HANDS else (kind.weapon,)
        name = f"{band.kind.capitalize()} {fresh_name(names_used(world), referee)}"
        character = Character(name=name, weapons=weapons, spares=kind.spares)
        create(figure, character, world.rules, referee)
    if not band.still:
        figure.lure = world.nearest_of_party(cell)
    return figure


def cast(world: World, role: int, cell: int, referee: Referee) -> Figure:
    """One of the scenario's `others`."""
    other = world.scenario.others[role]
    figure = enlist(world, other.side, cell, other, referee)
    figure.role = role
    return figure


def enlist(
    world: World,
    side: Side,
    cell: int,
    character: Character,
    referee: Referee,
    seat: int | None = None,
) -> Figure:
    figure = world.add(side, SURVIVOR, cell, seat)
    referee = world.watching(figure, referee)
    create(figure, character, world.rules, referee)
    if not figure.name:
        figure.name = fresh_name(names_used(world), referee)
    return figure
