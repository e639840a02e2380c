"""The goal: where it lies, and whether the game is over."""

from shamble.core.verdicts import round_verdict, verdict
from shamble.core.waves import wave_to_come
from shamble.encounters.grid_scene import errand_cells
from shamble.games.western.state import Figure
from shamble.games.western.survivors import everyone
from shamble.games.western.world import World


def judge(world: World) -> None:
    """End the game if the party has won or lost."""
    state, scenario = world.state, world.scenario
    if state.over:
        return
    state.over = verdict(
        scenario.goal,
        world.party(),
        lambda: world.any_foes() or wave_to_come(scenario, state.round),
        world.arrived,
        lambda survivor: any(world.speeds(survivor)),
    )
    if contacts := state.contacts:
        state.over = contacts.verdict(scenario.goal, state.over, state.figures)


def judge_round(world: World) -> None:
    state = world.state
    judge(world)
    world.note_distances(objective(world), state.momentum, state.round)
    intruders, defended = len(world.intruders()), world.defended()
    patience = world.rules.standoff_rounds
    over = round_verdict(world.scenario, state.round, intruders, defended, state.momentum, patience)
    if over and not (state.open_ended and over.result == "unfinished"):
        state.over = state.over or over


def quarry(world: World) -> list[Figure]:
    """The foes whose place the party knows: those in sight, and those that it left legless."""
    known = world.known_to("party")
    return [each for each in world.foes() if each.marked or each.cell in known]


def objective(world: World) -> tuple[int, ...]:
    """The squares that the party should head for, as far as it knows. Empty if it is to hold."""
    errands = errand_cells(world, world.state.contacts, world.scenario.goal)
    if world.scenario.goal.kind == "defeat":
        return tuple(sorted([each.cell for each in quarry(world)])) or errands
    return errands or world.goal_cells


def party_kills(world: World) -> int:
    return sum(kills_of(world, figure) for figure in everyone(world))


def kills_of(world: World, figure: Figure) -> int:
    """Those made out of sight count once the game is over."""
    return figure.kills + (figure.unseen_kills if world.state.over else 0)
