"""What the party can see, or the GM. Only `_unmasked` tells a secret."""

from collections.abc import Iterator

from msgspec import msgpack
from msgspec.structs import replace

from shamble.core.names import capital, counted, listed
from shamble.core.others import LOOKS, intent_of
from shamble.core.verdicts import headway, progress, reserves
from shamble.core.views import Counter, FigureView, Marker, View
from shamble.encounters.grid_scene import contact_markers
from shamble.games.z3e.horde import Senses
from shamble.games.z3e.outcome import bearer, intruders, is_goal, party_kills
from shamble.games.z3e.scenario import Stash
from shamble.games.z3e.sheets import character_sheet, inventory, stranger_sheet
from shamble.games.z3e.state import Cache, Figure
from shamble.games.z3e.upkeep import DAY
from shamble.games.z3e.world import World

_LURES = {"seen": "it last saw someone", "heard": "it heard a noise", "drawn": "the party was"}
_encode = msgpack.Encoder().encode


def view(world: World, all_seeing: bool = False) -> View:
    state, centres = world.state, world.board.grid.centres
    sight = world.board_mask() if all_seeing or state.over else world.sight("party")
    senses = Senses(world)
    figures = [
        _portrait(world, figure, senses, sight)
        for figure in state.figures.values()
        if sight >> figure.cell & 1
    ]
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


def counter(world: World, figure: Figure) -> Counter:
    side, icon, marks = figure.side, "", []
    if figure.injuries or figure.burning or figure.down:
        marks = _hurts(world, figure)
    if side != "zombie":
        in_hand = world.in_hand(figure)
        weapon = world.rules.weapons[in_hand.name]
        icon = "" if side == "bystander" else weapon.icon
        marks += ["winded"] if figure.winded else []
        marks += ["empty"] if weapon.rounds and not in_hand.loaded else []
    return Counter(
        id=figure.id,
        name=figure.name or figure.kind.capitalize(),
        look=LOOKS.get(side) or world.rules.kinds[figure.kind].look,
        side=side,
        at=world.board.grid.centres[figure.cell],
        seat=figure.seat,
        weapon=icon,
        marks=marks,
        photo=figure.photo,
    )


def _hurts(world: World, figure: Figure) -> list[str]:
    marks = ["injured"] * min(figure.injuries, 3)
    if figure.burning:
        marks.append("burning")
    if world.helpless(figure):
        marks.append("helpless")
    elif figure.down:
        marks.append("staggered")
    return marks


def _portrait(world: World, figure: Figure, senses: Senses, sight: int) -> FigureView:
    """Most figures are as they were in the last view, and are shown by the same objects."""
    if figure.side == "zombie":
        intent, lure = _zombie_intent(world, figure, senses, sight)
    else:
        intent, lure = "" if figure.side == "party" else intent_of(figure), None
    facts = _encode(figure), intent, lure
    if (last := world.album.get(figure.id)) and last[0] == facts:
        return last[1]
    if figure.side in ("party", "friend"):
        sheet = character_sheet(world.rules, figure)
        sheet.note = sheet.note or intent
    else:
        sheet = stranger_sheet(world.rules, figure, intent)
    heading_for = None if lure is None else world.board.grid.centres[lure]
    portrait = FigureView(counter(world, figure), sheet, heading_for)
    world.album[figure.id] = facts, portrait
    return portrait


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


def _zombie_intent(
    world: World, zombie: Figure, senses: Senses, sight: int
) -> tuple[str, int | None]:
    """Whom a zombie is after and why, and where they are if the party can see that."""
    if zombie.injuries and world.helpless(zombie):
        return "Helpless. Anyone next to it can finish it off.", None
    _, lure, prey = senses.lead(zombie.cell) or (0, zombie.lure, None)
    if lure is None:
        return "It has seen and heard nobody.", None
    if not sight >> lure & 1:
        return "It is after something that the party can't see.", None
    if prey is not None:
        return f"After {world.state.figures[prey].name}: the nearest that it sees or hears.", lure
    sense = zombie.sense if lure == zombie.lure else "heard"
    return f"Heading for where {_LURES[sense]}.", lure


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
