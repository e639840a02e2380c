"""Refusing an event that names something missing, or could never fire.

These checks need no board. `engine.set_pieces.checking` has those of places, people and goals.
"""

from collections.abc import Iterator, Mapping
from math import inf
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from shamble.core.errors import InputError, Keys
from shamble.core.inventions import checking as rules
from shamble.core.inventions.blanks import FOE
from shamble.core.inventions.clauses import Part, given
from shamble.core.names import look_up, plain, shown
from shamble.core.set_pieces.clauses import clauses_for, clauses_in, opening_of
from shamble.core.set_pieces.model import AnySetPiece

if TYPE_CHECKING:
    from shamble.core.scenario import IdleKey, Scenario

NOUNS = {"thing": "thing or door", "after": "event", "open": "door", "lock": "door"}
"""The keys that name something in the scenario."""


_NEEDED = {"enter": "area", "use": "thing", "event": "after"}


def names_for(scenario: "Scenario[Any]", key: str) -> list[str]:
    """What one of the `NOUNS` can hold."""
    if key == "after":
        return [each.name for each in scenario.events]
    return list(scenario.usables() if key == "thing" else scenario.named_doors())


def settled(scenario: "Scenario[Any]") -> tuple[AnySetPiece, ...]:
    """Its events, with every name spelt as the scenario and its rules spell it."""
    taken, pieces = set[str](), []
    for number, piece in enumerate(scenario.events):
        if plain(piece.name) in taken:
            raise InputError("another event has this name", ("events", number, "name"))
        taken.add(plain(piece.name))
        pieces.append(_settled(scenario, piece, ("events", number)))
    by_name = {each.name: each for each in pieces}
    followed = {each.conditions.after for each in pieces}
    for number, piece in enumerate(pieces):
        for where, problem in _impossibilities(scenario, piece, by_name, piece.name in followed):
            raise InputError(problem, ("events", number, *where))
    return tuple(pieces)


def _settled(scenario: "Scenario[Any]", piece: AnySetPiece, keys: Keys) -> AnySetPiece:
    piece = replace(piece, conditions=rules.with_its_die(piece.conditions))
    conditions = replace(piece.conditions, **_part(scenario, piece, "if", keys))
    then = replace(piece.then, **_part(scenario, piece, "then", keys))
    if (needed := _NEEDED.get(piece.on)) and not getattr(conditions, needed):
        problem = f"say which {NOUNS.get(needed, needed)} sets the event off"
        raise InputError(problem, (*keys, "if", needed))
    return replace(piece, conditions=conditions, then=then)


def _part(scenario: "Scenario[Any]", piece: AnySetPiece, part: Part, keys: Keys) -> dict[str, Any]:
    values, keys = given(piece, part), (*keys, part)
    present = [*clauses_in(piece, part), *([opening_of(piece.on)] if part == "if" else [])]
    used = {key for clause in present for key in clause.keys}
    possible = clauses_for(piece.on, part, scenario.rules.vocabulary.lacks)
    values = rules.settled_values(scenario.rules, values, used, possible, piece.on, keys)
    for key in NOUNS.keys() & values.keys():
        if not (names := names_for(scenario, key)):
            problem = f"there is no {NOUNS[key]} called {shown(values[key])}, as none has a name"
            raise InputError(problem, (*keys, key))
        values[key] = look_up(str(values[key]), names, NOUNS[key], (*keys, key))
    return values


def forerunners(piece: AnySetPiece, by_name: Mapping[str, AnySetPiece]) -> list[AnySetPiece]:
    """The events that must fire before one, from the latest. In a loop, it is among them."""
    found: dict[str, AnySetPiece] = {}
    while (earlier := by_name.get(piece.conditions.after)) and earlier.name not in found:
        found[earlier.name] = piece = earlier
    return list(found.values())


def first_round(piece: AnySetPiece, by_name: Mapping[str, AnySetPiece]) -> int:
    """The earliest in which an event can fire by itself."""
    round = 1
    for each in reversed([piece, *forerunners(piece, by_name)]):
        asks = each.conditions
        round = max(round + asks.delay, asks.round or 0, asks.from_round or 0)
    return round


def _impossibilities(
    scenario: "Scenario[Any]",
    piece: AnySetPiece,
    by_name: Mapping[str, AnySetPiece],
    is_followed: bool,
) -> Iterator[tuple[Keys, str]]:
    asks, then = piece.conditions, piece.then
    if not (clauses_in(piece, "then") or piece.notes or is_followed):
        yield ("then",), "the event does nothing. Give it an effect."
    yield from rules.unmeetable(scenario.rules, asks)
    if piece in forerunners(piece, by_name):
        yield ("if", "after"), "the event could never fire, since it waits for itself"
    if (first := first_round(piece, by_name)) > (asks.round or asks.to_round or inf):
        problem = f"{shown(asks.after)} can't happen before round {first}"
        yield ("if", "after"), f"the event could never fire, since {problem}"
    if then.needs_an_area and not (then.area or piece.on in ("enter", "use")):
        yield ("then", "area"), "say where the event happens"
    if then.open and then.open == then.lock:
        yield ("then", "lock"), "the event also opens that door"


def idle_keys(scenario: "Scenario[Any]") -> Iterator["IdleKey"]:
    """What can't fire as the scenario stands, though it might with other rules or another goal."""
    if not scenario.events:
        return
    goal, by_name = scenario.goal, {each.name: each for each in scenario.events}
    last = min(goal.rounds or inf, goal.deadline or inf, scenario.round_limit)
    # An event that changes the goal in time lifts the first goal's limit.
    changers = (each for each in scenario.events if each.then.goal)
    if any(first_round(each, by_name) <= last for each in changers):
        last = scenario.round_limit
    comers = _comers(scenario)
    for number, piece in enumerate(scenario.events):
        if (first := first_round(piece, by_name)) > last:
            why = f"in a game that ends with round {last}, since it can't fire before round {first}"
            yield ("events", number), why
        if (by := piece.conditions.by) not in comers and not scenario.contacts:
            yield ("events", number), f"in a scenario with no {by}"
        if piece.then.ground and scenario.map.picture:
            yield ("events", number, "then", "ground"), "under a picture"


def _comers(scenario: "Scenario[Any]") -> set[str]:
    """The sides and kinds that could enter an area, leaving aside the deck's and the GM's."""
    house = scenario.rules
    effects = (each.then for each in (*scenario.events, *house.when.values()))
    kinds = {then.kind or house.usual_foe() for then in effects if then.foes}
    kinds.update(band.kind for _, band in scenario.bands_and_waves())
    sides = {each.side for each in scenario.everyone_else()}.union(
        map(house.side_of, kinds & house.foe_rows().keys())
    )
    # A game may bring its usual foe by rules of its own, and its people may be of any other kind.
    own = house.foe_rows().keys() - house.foes_to_bring()
    return {"", "party", FOE, "zombie", house.usual_foe(), *own, *kinds, *sides}
