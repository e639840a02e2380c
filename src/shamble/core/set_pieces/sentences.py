"""Events in words, for the GM, the editor and `shamble check`."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from shamble.board.layout import Area
from shamble.core.conform import one_line
from shamble.core.goals import Goal
from shamble.core.inventions import blanks
from shamble.core.inventions.clauses import Clause, Part
from shamble.core.inventions.sentences import value_of
from shamble.core.limits import LONGEST_PHRASE
from shamble.core.names import counted, listed, quoted, with_article
from shamble.core.set_pieces.clauses import clauses_in, opening_of
from shamble.core.set_pieces.model import AnySetPiece

if TYPE_CHECKING:
    from shamble.core.scenario import Scenario

_EXCERPT = 40


def sentence(scenario: "Scenario[Any]", piece: AnySetPiece) -> str:
    opening = opening_of(piece.on)
    if piece.conditions.thing in scenario.named_doors():
        opening = replace(opening, text="{thing} is opened")
    clauses = opening, *clauses_in(piece, "if")
    causes = [_filled(scenario, piece, "if", each) for each in clauses]
    effects = [_filled(scenario, piece, "then", each) for each in clauses_in(piece, "then")]
    return f"When {listed(causes)}, then {listed(effects or ['nothing changes'])}."


def story_in_full(piece: AnySetPiece) -> str:
    """Empty if the sentence has all of it."""
    return "" if _excerpt(piece.then.say) == piece.then.say else piece.then.say


def _excerpt(story: str) -> str:
    line = one_line(story)
    if len(line) <= LONGEST_PHRASE:
        return line
    start = line[:_EXCERPT]
    return (start.rpartition(" ")[0] or start).rstrip(",.;:") + "\N{HORIZONTAL ELLIPSIS}"


def _filled(scenario: "Scenario[Any]", piece: AnySetPiece, part: Part, clause: Clause) -> str:
    keys = (key for key in clause.keys if key != "on")
    words = {key: reading(scenario, piece, key, value_of(piece, part, key)) for key in keys}
    if part == "then" and clause.key != _first_to_name_the_area(piece) and "area" in words:
        words["area"] = "that area"
    return clause.text.format(**words).strip()


def _first_to_name_the_area(piece: AnySetPiece) -> str:
    return next((each.key for each in clauses_in(piece, "then") if "area" in each.keys), "")


def reading(scenario: "Scenario[Any]", piece: AnySetPiece, key: str, value: Any) -> str:
    """The words for one value of a blank."""
    several = piece.then.foes != 1
    match key:
        case "area" | "block" | "unblock":
            nearby = f"the area round {piece.conditions.thing}" if piece.on == "use" else ""
            return _area(scenario, value) if value else nearby or "that area"
        case "say":
            return quoted(_excerpt(value))
        case "after":
            return quoted(value)
        case "delay":
            return f"{counted(value, 'more round')} {'has' if value == 1 else 'have'}"
        case "barrier":
            return with_article(value)
        case "others":
            return f"{listed(map(_person, value))} {'comes' if len(value) == 1 else 'come'}"
        case "still":
            verbs = ("lie in wait", "lies in wait") if value else ("appear", "appears")
            return verbs[not several]
        case "fixed":
            return "whatever the size of the party" if value else ""
        case "goal":
            return _goal(scenario, value)
        case "by":
            value = value or "party"
        case "kind":
            value = value or scenario.rules.usual_foe()
    return blanks.reading(scenario.rules, piece, key, value)


def _area(scenario: "Scenario[Any]", area: Area) -> str:
    if name := next((each.name for each in scenario.map.buildings if each.area == area), ""):
        return name if name.casefold().startswith("the ") else f"the {name}"
    x, y, width, height = area
    return f"the {width:g} by {height:g} area at [{x:g}, {y:g}]"


def _person(other: Any) -> str:
    side = with_article(other.side)
    carried = (*other.weapons, *getattr(other, "skills", ()))
    what = f"{side}, with {listed(carried)}" if carried else side
    return f"{other.name} ({what})" if other.name else what


def _goal(scenario: "Scenario[Any]", goal: Goal) -> str:
    terms = [
        f"in {_area(scenario, goal.area)}" if goal.area else "",
        f"for {counted(goal.rounds, 'round')}" if goal.rounds else "",
        f"within {counted(goal.deadline, 'round')}" if goal.deadline else "",
    ]
    small_print = ", ".join(filter(None, terms))
    return quoted(goal.text) + (f" ({small_print})" if small_print else "")
