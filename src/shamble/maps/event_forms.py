"""The clauses and blanks of an event's sentence, for an editor that knows no rules."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from shamble.board.layout import Ground, LineKind
from shamble.core.briefing import stock_text
from shamble.core.goals import Goal
from shamble.core.inventions.blanks import menu_for
from shamble.core.inventions.clauses import Clause, Part
from shamble.core.limits import LONGEST_NAME, LONGEST_NOTES, LONGEST_STORY, MOST_ROUNDS
from shamble.core.scenario import Scenario
from shamble.core.set_pieces.checking import NOUNS
from shamble.core.set_pieces.clauses import CLAUSES, OPENINGS, opening_of
from shamble.core.set_pieces.model import AnySetPiece, Consequences, Occasion, SetPiece
from shamble.core.set_pieces.sentences import reading
from shamble.maps.drafts import plain_data

BlankControl: TypeAlias = Literal["menu", "number", "text", "area", "name", "people", "goal"]

_OCCASIONS: Mapping[Occasion, str] = {
    "enter": "someone enters an area",
    "use": "a thing or a door is used",
    "event": "another event has happened",
}
"""What the menu calls each opening that has blanks."""

_VALUES: Mapping[str, Iterable[Any]] = {
    "ground": ("snow", *get_args(Ground)),
    "barrier": ("rockfall", *get_args(LineKind)),
    "foes": (6, *range(1, 21), 25, 30, 40, 50, 60, 80, 100),
    "delay": (*range(1, 11), 12, 15, 20),
    "still": (False, True),
    "fixed": (False, True),
}
"""The menus that differ from a house rule's, with the likeliest value first."""


class MenuEntry(Struct):
    value: Any
    label: str
    singular: str
    """The label in an event that brings just one foe."""


class EventBlank(Struct):
    control: BlankControl
    first: Any = None
    """What it holds when its clause is added."""
    usual: Any = None
    """What it means when its key is left out."""
    entries: list[MenuEntry] = []
    most: int = 0
    """The greatest number, or the longest text."""
    suffix: str = ""


class EventClause(Struct):
    key: str
    on: tuple[str, ...]
    menu: str
    words: list[str]
    """Every second one is the key of a blank."""


class EventForm(Struct):
    openings: list[EventClause]
    clauses: dict[str, list[EventClause]]
    """Those of `if`, and those of `then`."""
    blanks: dict[str, EventBlank]
    longest_name: int = LONGEST_NAME
    longest_notes: int = LONGEST_NOTES


def event_form(scenario: Scenario[Any]) -> EventForm:
    """Of the scenario, only its game and its house rules matter."""
    openings = [replace(opening_of(on), menu=_OCCASIONS.get(on, OPENINGS[on])) for on in OPENINGS]
    every = (*openings, *CLAUSES["if"], *CLAUSES["then"])
    keys = dict.fromkeys(key for clause in every for key in clause.keys if key != "on")
    blanks = {key: _blank(scenario, key) for key in keys}

    def offered(part: Part) -> Iterable[Clause]:
        for clause in CLAUSES[part]:
            menus = (blanks[key] for key in clause.keys if blanks[key].control == "menu")
            if clause.key not in scenario.rules.vocabulary.lacks and all(m.entries for m in menus):
                yield clause

    clauses: dict[str, list[EventClause]] = {part: _worded(offered(part)) for part in CLAUSES}
    return EventForm(_worded(openings), clauses, blanks)


def _worded(clauses: Iterable[Clause]) -> list[EventClause]:
    return [EventClause(c.key, c.on, c.menu, re.split(r"{(\w+)}", c.text)) for c in clauses]


def _blank(scenario: Scenario[Any], key: str) -> EventBlank:
    match key:
        case "area" | "block" | "unblock":
            return EventBlank("area")
        case "others":
            return EventBlank("people")
        case "goal":
            goal = Goal("defeat", "")
            return EventBlank("goal", plain_data(replace(goal, text=stock_text(goal))))
        case "say":
            return EventBlank("text", "", most=LONGEST_STORY)
        case "round" | "from_round" | "to_round":
            return EventBlank("number", 5, most=MOST_ROUNDS)
        case "shows":
            return EventBlank("number", 4, most=100, suffix=" or more")
    return EventBlank("name", "") if key in NOUNS else _menu(scenario, key)


def _menu(scenario: Scenario[Any], key: str) -> EventBlank:
    several, one = (_bringing(foes) for foes in (2, 1))
    values = list(dict.fromkeys(_VALUES.get(key) or menu_for(scenario.rules, several, key)))
    omitted = asdict(several.conditions) | asdict(Consequences())
    usual = {"by": "party", "kind": scenario.rules.usual_foe()}.get(key, omitted[key])
    first = usual if key in ("by", "kind") else next(iter(values), None)
    if type(first) is int:
        values.sort(key=lambda value: (not value, value))

    def label(piece: AnySetPiece, value: Any) -> str:
        return reading(scenario, piece, key, value) or "for a party of the usual size"

    entries = [MenuEntry(value, label(several, value), label(one, value)) for value in values]
    return EventBlank("menu", first, usual, entries)


def _bringing(foes: int) -> AnySetPiece:
    return SetPiece(name="Sample", on="gm", then=Consequences(foes=foes))
