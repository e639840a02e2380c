"""The GM's sheet: a scenario's notes, a plan of its map, what is on it, and its events."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from shamble.board.layout import Area, Spot
from shamble.cards.typeset import PAPERS, Paper, Printout, typeset
from shamble.core import catalogue
from shamble.core.names import capital
from shamble.core.scenario import Scenario
from shamble.core.set_pieces.changes import area_of
from shamble.core.set_pieces.model import AnySetPiece
from shamble.core.set_pieces.sentences import sentence, story_in_full
from shamble.engine.fixtures import fixtures_of


class _Event(Struct):
    name: str
    sentence: str
    story: str
    notes: str
    trigger: Area | None
    areas: list[Area]
    """Where its effects fall."""


class _Place(Struct, frozen=True):
    name: str
    at: Spot


def notes_pdf(scenario: Scenario[Any], paper: Paper = "a4") -> Printout:
    events = [_event(scenario, each) for each in scenario.events]
    data = {
        "paper": PAPERS[paper],
        "title": scenario.title,
        "game": catalogue.game(scenario.game).info.title,
        "blurb": scenario.blurb,
        "goal": scenario.goal,
        "notes": scenario.notes,
        "map": scenario.map,
        "start": scenario.start,
        "places": list(dict.fromkeys(_places(scenario))),
        "fixtures": list(fixtures_of(scenario)),
        "events": events,
    }
    with typeset("notes", data, {}) as document:
        general = {key: part for key, part in data.items() if key != "events"}
        named = [(scenario.title, general), *((each.name, each) for each in events)]
        return Printout(document.pdf(), document.font_warnings(named))


def _event(scenario: Scenario[Any], piece: AnySetPiece) -> _Event:
    then, trigger = piece.then, piece.conditions.area
    struck = area_of(scenario, piece) if then.needs_an_area else None
    areas = struck, then.block, then.unblock, then.goal.area if then.goal else None
    return _Event(
        capital(piece.name),
        sentence(scenario, piece),
        story_in_full(piece),
        piece.notes,
        trigger,
        [each for each in dict.fromkeys(areas) if each and each != trigger],
    )


def _places(scenario: Scenario[Any]) -> Iterator[_Place]:
    """All that the sentences may name."""
    yield from (_Place(each.name, each.at) for each in fixtures_of(scenario))
    yield from (_Place(name, at) for name, at in scenario.usables().items())
    yield from (_Place(each.name, each.at) for each in scenario.everyone_else() if each.name)
