"""What the party can see, or the GM. Only `_unmasked` tells a secret."""

from collections.abc import Iterator

from msgspec.structs import replace

from shamble.core.names import capital, counted, listed
from shamble.core.verdicts import headway, progress, reserves
from shamble.core.views import FigureView, Marker, View
from shamble.encounters.grid_scene import contact_markers
from shamble.games.z3e.outcome import bearer, intruders, is_goal, party_kills
from shamble.games.z3e.portraits import portraits
from shamble.games.z3e.scenario import Stash
from shamble.games.z3e.sheets import character_sheet, inventory
from shamble.games.z3e.state import Cache, Figure
from shamble.games.z3e.upkeep import DAY
from shamble.games.z3e.world import World


def view(world: World, all_seeing: bool = False) -> View:
    state, centres = world.state, world.board.grid.centres
    sight = world.board_mask() if all_seeing or state.over else world.sight("party")
    figures = portraits(world, sight)
    if all_seeing:
        figures = [_unmasked(world, state.figures[each.counter.id], each) for each in figures]
    markers = [
        _marker(world, cache, all_seeing)
        for cache in state.caches
        if cache.known or sight >> cache.cell & 1
    ]
    holder = bearer(world)
    if holder and holder.side == "bystander" and not sight >> holder.cell & 1:
        markers.append(Marker("goal", centres[holder.cell], f"{holder.name} is here"))
    if state.contacts:
        markers += contact_markers(world, state.contacts, sight)
    return View(
        round=f"Round {state.round}",
        clock=state.contacts.clock() if state.contacts else clock(state.hour),
        goal=world.scenario.goal.text,
        progress=_progress(world),
        figures=figures,
        markers=markers,
        doors=[door.state for door in state.doors],
        goal_cells=world.goal_cells,
        sight=f"{sight:x}",
    )


def clock(hour: int) -> str:
    return f"Day {hour // DAY + 1}, {hour % DAY:02}:00"


def _unmasked(world: World, figure: Figure, shown: FigureView) -> FigureView:
    """With what only the GM knows."""
    if figure.side == "zombie":
        return shown
    hours = None if figure.dies_at is None else figure.dies_at - world.state.hour
    infection = "Infection (secret)", prognosis(hours).capitalize()
    facts = [infection, *character_sheet(world.rules, figure).facts]
    return replace(shown, sheet=replace(shown.sheet, facts=facts))


def prognosis(hours: int | None) -> str:
    return "not infected" if hours is None else f"infected, with {counted(hours, 'hour')} to live"


def _marker(world: World, cache: Cache, opened: bool) -> Marker:
    kind = "cache" if cache.stash else "gear"
    label = capital(cache.name)
    if cache.stash and (needs := list(_needs(cache.stash))):
        kind, label = "task", f"{label}: takes {listed(needs)}"
    if opened:
        label += f". Holds {listed(inventory(cache.gear) or ['nothing'])}"
    at = world.board.grid.centres[cache.cell]
    return Marker("goal" if is_goal(world, cache) else kind, at, label)


def _needs(stash: Stash) -> Iterator[str]:
    if stash.skill:
        yield stash.skill
    if stash.attribute:
        yield f"a {stash.attribute.upper()} check"
    if stash.difficult:
        yield "some luck"
    if stash.rounds > 1:
        yield counted(stash.rounds, "round")


def _progress(world: World) -> str:
    goal, state = world.scenario.goal, world.state
    if goal.kind != "bring":
        so_far = headway(goal, state, list(map(world.arrived, world.party())), party_kills(world))
    elif not (holder := bearer(world)):
        so_far = f"No {goal.prize} yet"
    elif holder.name == goal.prize:
        so_far = f"{holder.name} is {'following' if holder.following else 'waiting'}"
    else:
        so_far = f"{holder.name} has the {goal.prize}"
    notes = state.contacts.progress(goal, state.figures) if state.contacts else []
    notes += reserves(world.scenario, state)
    return progress(goal, state, so_far, intruders(world), *notes)
