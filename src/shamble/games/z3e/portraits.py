"""Each figure as the party sees it: its counter, its sheet and what it is after."""

from shamble.core.views import FigureView
from shamble.engine.display import intent_of
from shamble.engine.others import LOOKS
from shamble.games.z3e.horde import Senses
from shamble.games.z3e.sheets import character_sheet, stranger_sheet
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World

_LURES = {"seen": "it last saw someone", "heard": "it heard a noise", "drawn": "the party was"}


def appearance(world: World, figure: Figure) -> tuple[str, str, list[str]]:
    """Its counter's look, weapon and marks."""
    side, icon, marks = figure.side, "", []
    if figure.injuries or figure.burning or figure.down:
        marks = _hurts(world, figure)
    if side != "zombie":
        in_hand = world.in_hand(figure)
        weapon = world.rules.weapons[in_hand.name]
        icon = "" if side == "bystander" else weapon.icon
        marks += ["winded"] if figure.winded else []
        marks += ["empty"] if weapon.rounds and not in_hand.loaded else []
    return LOOKS.get(side) or world.rules.kinds[figure.kind].look, icon, marks


def _hurts(world: World, figure: Figure) -> list[str]:
    marks = ["injured"] * min(figure.injuries, 3)
    if figure.burning:
        marks.append("burning")
    if world.helpless(figure):
        marks.append("helpless")
    elif figure.down:
        marks.append("staggered")
    return marks


def portrait(world: World, figure: Figure, senses: Senses, sight: int) -> FigureView:
    intent, lure = "" if figure.side == "party" else intent_of(figure), None
    if figure.side == "zombie":
        intent, lure = _zombie_intent(world, figure, senses, sight)
    if figure.side in ("party", "friend"):
        sheet = character_sheet(world.rules, figure)
        sheet.note = sheet.note or intent
    else:
        sheet = stranger_sheet(world.rules, figure, intent)
    heading_for = None if lure is None else world.board.grid.centres[lure]
    return FigureView(world.display.counter(figure), sheet, heading_for)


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
        return f"After {world.figures[prey].name}: the nearest that it sees or hears.", lure
    sense = zombie.sense if lure == zombie.lure else "heard"
    return f"Heading for where {_LURES[sense]}.", lure
