"""An event's clauses and their choices, for a form that knows no rules of its own."""

from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct

from shamble.board.layout import Ground, LineKind
from shamble.core.inventions import blanks
from shamble.core.inventions.clauses import Clause, Part
from shamble.core.scenario import Scenario
from shamble.core.set_pieces.checking import NOUNS, names_for
from shamble.core.set_pieces.clauses import OPENINGS, clauses_for, opening_of
from shamble.core.set_pieces.model import AnySetPiece, Occasion, SetPiece
from shamble.core.set_pieces.sentences import reading

Widget: TypeAlias = Literal["choice", "number", "text", "area", "people", "goal"]

_WIDGETS: dict[str, Widget] = {
    **dict.fromkeys(("area", "block", "unblock"), "area"),
    **dict.fromkeys(("round", "from_round", "to_round", "delay", "foes", "shows"), "number"),
    "say": "text",
    "others": "people",
    "goal": "goal",
}
_FIXED = {
    "ground": get_args(Ground),
    "barrier": get_args(LineKind),
    "still": (False, True),
    "fixed": (False, True),
}
_OPENING_MENUS: dict[Occasion, str] = {
    "enter": "someone enters an area",
    "use": "a thing is used, or a door opens",
    "event": "another event has happened",
}
_SCALED = "for a party of four"


class EventChoice(Struct):
    value: str | int | bool
    label: str


class EventBlank(Struct):
    key: str
    widget: Widget
    choices: list[EventChoice]
    """For a choice, with the likeliest first. If there are none, the clause can't be used yet."""


class EventClause(Struct):
    key: str
    menu: str
    text: str
    """With a key in braces for each blank."""
    blanks: list[EventBlank]


class EventMenus(Struct):
    """All that an event can say on one occasion."""

    on: Occasion
    opening: EventClause
    """Its blanks are keys of `if`."""
    conditions: list[EventClause]
    effects: list[EventClause]


def menus(scenario: Scenario[Any]) -> list[EventMenus]:
    """The scenario needn't be sound yet."""
    return [_menus(scenario, SetPiece(name="An event", on=on)) for on in OPENINGS]


def _menus(scenario: Scenario[Any], piece: AnySetPiece) -> EventMenus:
    def clauses(part: Part) -> list[EventClause]:
        usable = clauses_for(piece.on, part, scenario.rules.vocabulary.lacks)
        return [_clause(scenario, piece, each) for each in usable]

    opening = _clause(scenario, piece, opening_of(piece.on))
    opening.menu = _OPENING_MENUS.get(piece.on, opening.text)
    return EventMenus(piece.on, opening, clauses("if"), clauses("then"))


def _clause(scenario: Scenario[Any], piece: AnySetPiece, clause: Clause) -> EventClause:
    spaces = [_blank(scenario, piece, key) for key in clause.keys if key != "on"]
    return EventClause(clause.key, clause.menu, clause.text, spaces)


def _blank(scenario: Scenario[Any], piece: AnySetPiece, key: str) -> EventBlank:
    if key in _WIDGETS:
        return EventBlank(key, _WIDGETS[key], [])
    if key in NOUNS:
        values: Any = names_for(scenario, key)
    else:
        values = _FIXED.get(key) or blanks.menu_for(scenario.rules, piece, key)
    choices = [EventChoice(v, reading(scenario, piece, key, v) or _SCALED) for v in values]
    return EventBlank(key, "choice", choices)
