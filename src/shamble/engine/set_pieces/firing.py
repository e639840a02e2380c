"""When a scenario's events fire. Each waits until the step's own dice have been rolled."""

from collections.abc import Iterable, Iterator
from typing import Any

from shamble.core.referee import Referee
from shamble.core.set_pieces.model import AnySetPiece
from shamble.core.views import Report
from shamble.engine.events import tell_if_seen
from shamble.engine.inventions.dice import holds_on_its_die
from shamble.engine.inventions.rulebook import is_time_for
from shamble.engine.set_pieces.dice import OwnDice
from shamble.engine.set_pieces.effects import carry_out
from shamble.engine.world import World


def begin_game(world: World[Any, Any], referee: Referee) -> None:
    world.triggered += _unfired(world, "start")
    follow_up(world, referee)


def follow_up(world: World[Any, Any], referee: Referee) -> None:
    """Fire what the last action or ruling has set off."""
    if world.scenario.events:
        world.triggered += _stood_in(world)
        if _fire_all(world, referee, round_is_over=False):
            world.levers.settle(referee)


def end_round(world: World[Any, Any], referee: Referee) -> None:
    if not world.scenario.events:
        return
    record, round = world.state.events, world.state.round
    for piece in _unfired(world, "round", "event"):
        after, delay = record.fired.get(piece.conditions.after), piece.conditions.delay
        if piece.on == "round" or (after and delay and round == after.round + delay):
            world.triggered.append(piece)
    world.triggered += _stood_in(world)
    world.triggered += (each for each in world.scenario.events if each.name in record.due)
    _fire_all(world, referee, round_is_over=True)


def fire(
    world: World[Any, Any], piece: AnySetPiece, referee: Referee, round_is_over: bool = False
) -> None:
    """Whatever its conditions. It sets off those that follow it at once."""
    record = world.state.events
    record.held = [each for each in record.held if each != piece.name]
    record.due = [each for each in record.due if each != piece.name]
    carry_out(world, piece, referee, round_is_over)
    followers = (each for each in _unfired(world, "event") if not each.conditions.delay)
    world.triggered += (each for each in followers if each.conditions.after == piece.name)


def _fire_all(world: World[Any, Any], referee: Referee, round_is_over: bool) -> bool:
    """Says whether any fired."""
    record = world.state.events
    before = len(record.fired)
    while world.triggered:
        piece = world.triggered.pop(0)
        if piece.name in record.fired or world.state.over:
            continue
        was_due = piece.name in record.due
        if not (was_due or _holds(world, piece, referee)):
            continue
        if piece.name not in record.held:
            fire(world, piece, referee, round_is_over)
        elif not was_due:
            record.due.append(piece.name)
            report = Report(f"{piece.name} is due, and you are holding it.", "news")
            tell_if_seen(referee, report, seen=False)
    return len(record.fired) > before


def _holds(world: World[Any, Any], piece: AnySetPiece, referee: Referee) -> bool:
    """Its conditions. Its die is rolled in secret, and no more than once in a round."""
    asks, record, round = piece.conditions, world.state.events, world.state.round
    if not is_time_for(asks, world.moment()) or (asks.after and asks.after not in record.fired):
        return False
    if not asks.die:
        return True
    if record.tried.get(piece.name) == round:
        return False
    record.tried[piece.name] = round
    return holds_on_its_die(piece, None, OwnDice(referee, world.scenario.events.index(piece)))


def _unfired(world: World[Any, Any], *occasions: str) -> list[AnySetPiece]:
    fired = world.state.events.fired
    return [e for e in world.scenario.events if e.on in occasions and e.name not in fired]


def _stood_in(world: World[Any, Any]) -> Iterator[AnySetPiece]:
    """A figure can come to be in an area without a move: by a push, or a GM's tool."""
    for piece in _unfired(world, "enter"):
        asks = piece.conditions
        figures: Iterable[Any] = world.figures.values() if asks.by else world.party()
        if asks.area and world.within(asks.area, [f for f in figures if world.triggers(piece, f)]):
            yield piece
