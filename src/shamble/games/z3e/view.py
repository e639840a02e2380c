"""What the party can see. Nothing here reads a secret until the game is over."""

from shamble.core.names import counted, listed
from shamble.core.views import Counter, Epilogue, Fate, FigureView, Marker, View
from shamble.games.z3e.horde import Senses
from shamble.games.z3e.outcome import bearer, is_goal
from shamble.games.z3e.sheets import character_sheet, stranger_sheet
from shamble.games.z3e.state import Cache, Figure
from shamble.games.z3e.upkeep import DAY
from shamble.games.z3e.world import World

_INTENTS = {
    "friend": "A friend, who fights beside the party.",
    "hostile": "Hostile, and shoots at the party and the dead alike.",
}


def view(world: World) -> View:
    state, centres = world.state, world.board.grid.centres
    sight = (1 << len(centres)) - 1 if state.over else world.sight("party")
    senses = Senses(world)
    figures = [
        _figure_view(world, figure, senses, sight)
        for figure in state.figures.values()
        if sight >> figure.cell & 1
    ]
    markers = [
        _marker(world, cache) for cache in state.caches if cache.known or sight >> cache.cell & 1
    ]
    holder = bearer(world)
    if holder and holder.side == "bystander" and not sight >> holder.cell & 1:
        markers.append(Marker("goal", centres[holder.cell], f"{holder.name} is here"))
    return View(
        round=f"Round {state.round}",
        clock=clock(state.hour),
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
    in_hand = world.in_hand(figure)
    weapon = world.rules.weapons[in_hand.name]
    marks = ["injured"] * min(figure.injuries, 3)
    marks += ["burning"] * figure.burning
    if world.helpless(figure):
        marks.append("helpless")
    else:
        marks += ["staggered"] * bool(figure.down)
        marks += ["winded"] * (figure.winded and figure.side != "zombie")
        marks += ["empty"] * bool(weapon.rounds and not in_hand.loaded)
    look = {"hostile": "raider", "bystander": "bystander"}.get(figure.side, world.kind(figure).look)
    return Counter(
        id=figure.id,
        name=figure.name or figure.kind.capitalize(),
        look=look,
        side=figure.side,
        at=world.board.grid.centres[figure.cell],
        seat=figure.seat,
        weapon="" if figure.side in ("zombie", "bystander") else weapon.icon,
        marks=marks,
    )


def _figure_view(world: World, figure: Figure, senses: Senses, sight: int) -> FigureView:
    drawn = counter(world, figure)
    if figure.side in ("party", "friend"):
        sheet = character_sheet(world.rules, figure)
        sheet.note = sheet.note or _INTENTS.get(figure.side, "")
        return FigureView(drawn, sheet)
    lure = None
    if figure.side == "zombie":
        intent, lure = _zombie_intent(world, figure, senses, sight)
    elif figure.side == "bystander":
        intent = "Following the party." if figure.following else "Will follow whoever comes close."
    else:
        intent = _INTENTS[figure.side]
    heading_for = None if lure is None else world.board.grid.centres[lure]
    return FigureView(drawn, stranger_sheet(world.rules, figure, intent), heading_for)


def _zombie_intent(
    world: World, zombie: Figure, senses: Senses, sight: int
) -> tuple[str, int | None]:
    """Whom a zombie is after and why, and where they are if the party can see that."""
    if world.helpless(zombie):
        return "Helpless. Anyone next to it can finish it off.", None
    _, lure, prey = senses.lead(zombie.cell) or (0, zombie.lure, None)
    if lure is None:
        return "It has seen and heard nobody.", None
    if not sight >> lure & 1:
        return "It is after something that the party can't see.", None
    if prey is not None:
        return f"After {world.state.figures[prey].name}: the nearest that it sees or hears.", lure
    sense = zombie.sense if lure == zombie.lure else "heard"
    reasons = {"seen": "it last saw someone", "heard": "it heard a noise", "drawn": "the party was"}
    return f"Heading for where {reasons[sense]}.", lure


def _marker(world: World, cache: Cache) -> Marker:
    stash, label = cache.stash, cache.name[:1].upper() + cache.name[1:]
    kind = "gear" if stash is None else "cache"
    if stash:
        needs = [stash.skill, stash.attribute and f"a {stash.attribute.upper()} check"]
        needs += [
            "some luck" * stash.difficult,
            counted(stash.rounds, "round") * (stash.rounds > 1),
        ]
        if any(needs):
            kind, label = "task", f"{label}: takes {listed(filter(None, needs))}"
    at = world.board.grid.centres[cache.cell]
    return Marker("goal" if is_goal(world, cache) else kind, at, label)


def _progress(world: World) -> str:
    goal, state = world.scenario.goal, world.state
    if goal.kind == "last":
        played = state.round if state.over else state.round - 1
        progress = f"{counted((goal.rounds or 0) - played, 'round')} to go"
    elif goal.kind == "reach":
        party = world.party()
        progress = f"{sum(each.cell in world.goal_cells for each in party)} of {len(party)} there"
    elif goal.kind == "bring":
        holder = bearer(world)
        progress = f"{holder.name} has the {goal.prize}" if holder else f"No {goal.prize} yet"
        if holder and holder.name == goal.prize:
            progress = f"{holder.name} is {'following' if holder.following else 'waiting'}"
    else:
        progress = f"{_kills(world)} put down"
    return f"{progress} \N{MIDDLE DOT} {counted(state.replacements, 'replacement')} left"


def _kills(world: World) -> int:
    everyone = [*world.living, *(each.figure for each in world.state.departed)]
    return sum(figure.kills for figure in everyone if figure.side == "party")


def epilogue(world: World) -> Epilogue:
    state = world.state

    def line(figure: Figure, fate: str, alive: bool) -> Fate:
        secret = ""
        if figure.dies_at is not None:
            secret = "Infected all along"
            if alive and figure.dies_at > state.hour:
                secret += f", with {counted(figure.dies_at - state.hour, 'hour')} to live"
        kills = f". {counted(figure.kills, 'kill')}" * (figure.side != "bystander")
        return Fate(counter(world, figure), fate + kills, alive, secret)

    roll = [line(each, "Survived", True) for each in world.party()]
    roll += [
        line(each, "Rescued" if each.following else "Survived", True)
        for each in world.living
        if each.side == "friend" or each.following
    ]
    roll += [line(each.figure, each.fate, each.alive) for each in state.departed]
    return Epilogue(roll, [("Rounds", str(state.round)), ("Foes put down", str(_kills(world)))])
