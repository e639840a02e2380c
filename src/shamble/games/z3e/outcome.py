"""The goal: where it lies, and whether the game is over."""

from shamble.core.ruleset import Over
from shamble.core.verdicts import round_verdict, verdict
from shamble.core.waves import wave_to_come
from shamble.encounters.grid_scene import errand_cells
from shamble.games.z3e.state import Cache, Figure
from shamble.games.z3e.world import ALLIES, World


def judge(world: World) -> None:
    """End the game if the party has won or lost."""
    state = world.state
    if not state.over:
        state.over = _verdict(world)
        if contacts := state.contacts:
            goal = world.scenario.goal
            state.over = contacts.verdict(goal, state.over, state.figures)


def judge_round(world: World) -> None:
    """End the game if the round that has just ended does so."""
    state, scenario = world.state, world.scenario
    judge(world)
    if state.over:
        return
    note_distances(world)
    patience = world.rules.standoff_rounds
    over = round_verdict(
        scenario,
        state.round,
        intruders(world),
        world.defended(),
        state.momentum,
        patience,
    )
    if over and not (state.open_ended and over.result == "unfinished"):
        state.over = over


def note_distances(world: World) -> None:
    world.note_distances(objective(world), world.state.momentum, world.state.round)


def _verdict(world: World) -> Over | None:
    goal = world.scenario.goal
    if over := verdict(
        goal,
        world.party(),
        lambda: any_foes(world),
        world.arrived,
        lambda figure: world.allowance(figure) > 0,
    ):
        return over
    if goal.kind == "bring":
        holder = bearer(world)
        if holder and holder.cell in world.goal_cells:
            return Over("won", f"The party has brought {_called(world)} out.")
        if not (holder or prize_remains(world)):
            return Over("lost", f"There is no bringing {_called(world)} out now.")
    return None


def _called(world: World) -> str:
    """The prize, in a sentence. It may be a person."""
    prize = world.scenario.goal.prize or ""
    return prize if any(each.name == prize for each in world.scenario.others) else f"the {prize}"


def intruders(world: World) -> int:
    """The zombies, helpless ones apart, inside the place that must not be overrun."""
    return len([each for each in world.intruders() if not world.helpless(each)])


def any_foes(world: World) -> bool:
    """Whether any foe is in play, or is sure to come."""
    return world.any_foes() or wave_to_come(world.scenario, world.state.round)


def party_kills(world: World) -> int:
    everyone = [*world.living, *(each.figure for each in world.state.departed)]
    return sum(kills_of(world, figure) for figure in everyone if figure.side == "party")


def kills_of(world: World, figure: Figure) -> int:
    """Those made out of sight count once the game is over."""
    return figure.kills + (figure.unseen_kills if world.state.over else 0)


def bearer(world: World) -> Figure | None:
    """Whoever on the party's side carries the prize, or is it."""
    prize = world.scenario.goal.prize
    for figure in world.living:
        has_it = prize in figure.gear.items or (figure.name == prize and figure.side != "party")
        if has_it and figure.side in ALLIES["party"]:
            return figure
    return None


def prize_remains(world: World) -> bool:
    prize = world.scenario.goal.prize
    holders: list[Figure | Cache] = [*world.state.caches, *world.living]
    return any(prize in holder.gear.items for holder in holders)


def is_goal(world: World, cache: Cache) -> bool:
    """Whether the party can tell that a cache holds what they are after."""
    return cache.stash.marked if cache.stash else world.scenario.goal.prize in cache.gear.items


def objective(world: World) -> tuple[int, ...]:
    """The cells that the party should head for, as far as it knows. Empty if it is to hold."""
    goal = world.scenario.goal
    errands = errand_cells(world, world.state.contacts, goal)
    if goal.kind == "defeat":
        known, allies = world.known_to("party").values(), ALLIES["party"]
        return tuple([each.cell for each in known if each.side not in allies]) or errands
    if goal.kind == "bring":
        holder = bearer(world)
        if holder is None:
            caches = [cache for cache in world.state.caches if cache.known]
            likely = [cache for cache in caches if is_goal(world, cache)] or caches
            return tuple(cache.cell for cache in likely)
        if holder.side == "bystander" and not holder.following:
            return (holder.cell,)
    return errands or world.goal_cells
