"""The goal: where it lies, and whether the game is over."""

from shamble.core.names import counted
from shamble.core.ruleset import Over
from shamble.games.z3e.state import Cache, Figure
from shamble.games.z3e.world import ALLIES, World


def judge(world: World) -> None:
    """End the game if the party has won or lost."""
    world.state.over = world.state.over or _verdict(world)


def judge_round(world: World) -> None:
    """End the game if the round that has just ended does so."""
    state, scenario = world.state, world.scenario
    judge(world)
    if state.over:
        return
    if (overrun := scenario.goal.overrun) and intruders(world) >= overrun.zombies:
        state.over = Over("lost", "The place is overrun.")
        return
    if state.round == scenario.goal.deadline:
        state.over = Over("lost", "Time has run out.")
        return
    if scenario.goal.kind == "last":
        if state.round >= (scenario.goal.rounds or 0):
            state.over = Over("won", f"The party held out for {counted(state.round, 'round')}.")
        return
    note_distances(world)
    if state.round - state.momentum.last_round >= world.rules.standoff_rounds:
        rounds = counted(world.rules.standoff_rounds, "round")
        state.over = Over("unfinished", f"A stand-off: nothing has changed for {rounds}.")
    elif state.round >= scenario.round_limit:
        state.over = Over("unfinished", f"The limit of {counted(state.round, 'round')} is reached.")


def note_distances(world: World) -> None:
    """Record how near each of the party has come to the goal."""
    if cells := objective(world):
        steps = world.board.field(*cells)
        for figure in world.party():
            world.state.momentum.note_distance(figure.id, steps[figure.cell], world.state.round)


def _verdict(world: World) -> Over | None:
    goal, party = world.scenario.goal, world.party()
    if not party:
        return Over("lost", "Nobody is left.")
    if goal.kind == "defeat" and not any_foes(world):
        return Over("won", "The last of them is down.")
    if goal.kind == "reach":
        away = [figure for figure in party if figure.cell not in world.goal_cells]
        if len(away) < len(party) and not any(world.speeds(figure)[1] for figure in away):
            return Over("won", "Everyone who could has reached safety.")
    if goal.kind == "bring":
        holder = bearer(world)
        if holder and holder.cell in world.goal_cells:
            what = holder.name if holder.name == goal.prize else f"the {goal.prize}"
            return Over("won", f"The party has brought {what} out.")
        if not _prize_remains(world):
            return Over("lost", f"{goal.prize} is lost for good.")
    return None


def intruders(world: World) -> int:
    """The zombies, helpless ones apart, inside the place that must not be overrun."""
    overrun = world.scenario.goal.overrun
    cells = world.board.cells_in(overrun.area) if overrun else ()
    inside = (world.at[cell] for cell in cells if cell in world.at)
    return sum(each.side == "zombie" and not world.helpless(each) for each in inside)


def any_foes(world: World) -> bool:
    """Whether any foe is in play, or is sure to come."""
    state = world.state
    if len(state.figures) > len(world.living) or any(f.side == "hostile" for f in world.living):
        return True
    waves = world.scenario.waves
    return any(
        (wave.round or 0) >= state.round and world.scenario.wave_size(wave) for wave in waves
    )


def party_kills(world: World) -> int:
    everyone = [*world.living, *(each.figure for each in world.state.departed)]
    return sum(figure.kills for figure in everyone if figure.side == "party")


def bearer(world: World) -> Figure | None:
    """Whoever on the party's side carries the prize, or is it."""
    prize = world.scenario.goal.prize
    for figure in world.living:
        if figure.side in ALLIES["party"] and (
            prize in figure.gear.items or (figure.name == prize and figure.side != "party")
        ):
            return figure
    return None


def _prize_remains(world: World) -> bool:
    prize = world.scenario.goal.prize
    holders: list[Figure | Cache] = [*world.living, *world.state.caches]
    return bearer(world) is not None or any(prize in holder.gear.items for holder in holders)


def is_goal(world: World, cache: Cache) -> bool:
    """Whether the party can tell that a cache holds what they are after."""
    return cache.stash.marked if cache.stash else world.scenario.goal.prize in cache.gear.items


def objective(world: World) -> tuple[int, ...]:
    """The cells that the party should head for, as far as it knows. Empty if it is to hold."""
    goal = world.scenario.goal
    if goal.kind == "defeat":
        known = world.known_to("party").items()
        return tuple(sorted(cell for cell, each in known if each.side not in ALLIES["party"]))
    if goal.kind == "bring":
        holder = bearer(world)
        if holder is None:
            caches = [cache for cache in world.state.caches if cache.known]
            likely = [cache for cache in caches if is_goal(world, cache)] or caches
            return tuple(cache.cell for cache in likely)
        if holder.side == "bystander" and not holder.following:
            return (holder.cell,)
    return world.goal_cells
