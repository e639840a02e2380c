"""The GM's script: the scenario's notes and events, and the tools that fire or hold each."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import UNSET, UnsetType

from shamble.core.actions import Action, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.memos import by_identity
from shamble.core.names import quoted, shown
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY
from shamble.core.scenario import Scenario
from shamble.core.set_pieces.changes import area_of
from shamble.core.set_pieces.model import AnySetPiece
from shamble.core.set_pieces.sentences import sentence, story_in_full
from shamble.core.views import Marker, Script, ScriptedEvent
from shamble.engine.gm.telling import tell
from shamble.engine.set_pieces import firing
from shamble.engine.set_pieces.ground import middle_of
from shamble.engine.world import World


def script(world: World[Any, Any]) -> Script | UnsetType:
    scenario = world.scenario.written
    if not (scenario.events or scenario.notes):
        return UNSET
    pairs = zip(scenario.events, _sentences(scenario), strict=True)
    return Script(scenario.notes, [_entry(world, piece, words) for piece, words in pairs])


@by_identity
def _sentences(scenario: Scenario[Any]) -> list[str]:
    return [sentence(scenario, each) for each in scenario.events]


def _entry(world: World[Any, Any], piece: AnySetPiece, words: str) -> ScriptedEvent:
    record, name = world.state.events, piece.name
    entry = partial(ScriptedEvent, name, words, story_in_full(piece), piece.notes)
    if fired := record.fired.get(name):
        return entry("fired", f"Fired in round {fired.round}", [])
    offers, is_due = [] if world.state.over else list(_offers(world, piece)), name in record.due
    if name in record.held:
        return entry("held", "Held, and due" if is_due else "Held", offers)
    return entry("waiting", "Fires as the round ends" if is_due else "Waiting", offers)


def _offers(world: World[Any, Any], piece: AnySetPiece) -> Iterator[Offer]:
    yield Offer(Action(NOBODY, "fire", piece.name), "Fire now", "event", free=True)
    if piece.name in world.state.events.held:
        yield Offer(Action(NOBODY, "release", piece.name), "Release", "play", free=True)
    elif piece.on != "gm":
        yield Offer(Action(NOBODY, "hold", piece.name), "Hold", "wait", free=True)


def markers(world: World[Any, Any]) -> Iterator[Marker]:
    """One for each event that has yet to fire, and has a place."""
    scenario = world.scenario
    for piece in scenario.events:
        area = (
            piece.conditions.area
            or area_of(scenario, piece)
            or piece.then.block
            or piece.then.unblock
        )
        if area and piece.name not in world.state.events.fired:
            yield Marker("event", middle_of(world, area), f"An event: {piece.name}")


def fire(world: World[Any, Any], action: Action) -> Plan:
    piece = _chosen(world, action)
    return Plan(lambda referee: firing.fire(world, piece, referee), [])


def hold(world: World[Any, Any], action: Action) -> Plan:
    """It also releases one. If that came due meanwhile, it fires as the round ends."""
    name, held = _chosen(world, action).name, world.state.events.held
    if (is_held := name in held) == (action.verb == "hold"):
        raise IllegalMoveError(f"That event {'is held already' if is_held else 'is not held'}.")

    def resolve(referee: Referee) -> None:
        (held.remove if is_held else held.append)(name)
        tell(referee, f"The GM {action.verb}s the event {quoted(name)}.", False)

    return Plan(resolve, [])


def _chosen(world: World[Any, Any], action: Action) -> AnySetPiece:
    if action.choice in world.state.events.fired:
        raise IllegalMoveError("That event has fired already.")
    for piece in world.scenario.events:
        if piece.name == action.choice:
            return piece
    raise IllegalMoveError(f"There is no event called {shown(action.choice)}.")
