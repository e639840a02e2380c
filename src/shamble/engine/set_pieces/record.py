"""What is saved of a game's events, and the scenario that those which have fired leave."""

from itertools import takewhile
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.layout import Area
from shamble.core.scenario import Wave
from shamble.core.set_pieces.changes import area_of, counted_from, map_after
from shamble.core.set_pieces.checking import forerunners
from shamble.core.set_pieces.model import AnySetPiece

if TYPE_CHECKING:
    from shamble.engine.scenario import GameScenario

S = TypeVar("S", bound="GameScenario[Any]")


class Fired(Struct, frozen=True, gc=False):
    round: int
    played: int
    """The whole rounds before it: one fewer, unless it fired as its round ended."""


class EventRecord(Struct, omit_defaults=True):
    """All of it is secret, and all of it goes by the events' names."""

    fired: dict[str, Fired] = {}
    """In the order of their firing."""
    held: list[str] = []
    """Those that the GM keeps from firing by themselves."""
    due: list[str] = []
    """Those that would have fired while they were held."""
    tried: dict[str, int] = {}
    """The last round in which each rolled its die."""


def as_it_stands(scenario: S, record: EventRecord) -> S:
    """A scenario with the map, the goal and the people that its events have given it so far."""
    written = scenario.written
    if not record.fired:
        return written
    by_name = {each.name: each for each in written.events}
    pieces = [by_name[name] for name in record.fired if name in by_name]
    goal, others = written.goal, written.others
    for piece in pieces:
        others += piece.then.others
        if piece.then.goal:
            goal = counted_from(piece.then.goal, record.fired[piece.name].played)
    present = replace(written, map=map_after(written, pieces), goal=goal, others=others)
    if any(each.then.ground or each.then.block for each in pieces):
        area = goal.area and _with_room(present, goal.area)
        start = _with_room(present, written.start)
        present = replace(present, start=start, goal=replace(goal, area=area))
    present.__dict__["written"] = written
    return present


def as_the_party_knows(scenario: S, record: EventRecord) -> S:
    """The present scenario with no events. The foes that a story told of are left as past waves."""
    kind = scenario.rules.usual_foe()
    told = (each for each in scenario.events if each.then.say and each.name in record.fired)
    waves = tuple(
        Wave(area=area, count=then.foes, kind=then.kind or kind, fixed=then.fixed, round=played)
        for piece in told
        if (then := piece.then).foes
        and (played := record.fired[piece.name].played)
        and (area := area_of(scenario, piece))
    )
    return replace(
        scenario, events=(), others=scenario.written.others, waves=scenario.waves + waves
    )


def _with_room(scenario: S, area: Area) -> Area:
    """An area that has lost all its standing room grows until it has some."""
    siting, (x, y, width, height) = scenario.siting(), area
    margins = range(max(scenario.map.size))
    grown = ((x - each, y - each, width + 2 * each, height + 2 * each) for each in margins)
    return next(filter(siting.places_in, grown), area)


def rounds_before_the_goal(scenario: S, record: EventRecord) -> int:
    """Those that had been played when the present goal was set."""
    setters = {each.name for each in scenario.events if each.then.goal}
    return max((each.played for name, each in record.fired.items() if name in setters), default=0)


def to_come(scenario: S, record: EventRecord, round: int, surely: bool) -> list[AnySetPiece]:
    """The events that could still fire by themselves or, `surely`, that need only time to."""
    by_name = {each.name: each for each in scenario.events}

    def may_fire(piece: AnySetPiece) -> bool:
        asks, after = piece.conditions, record.fired.get(piece.conditions.after)
        last = asks.round or asks.to_round or round
        if piece.on == "start" or (piece.on == "event" and after):
            last = after.round + asks.delay if after else 1
        is_sure = piece.on not in ("enter", "use") and not asks.die
        is_free = piece.on != "gm" and piece.name not in record.held
        return is_free and round <= last and (is_sure or not surely)

    def may_come(piece: AnySetPiece) -> bool:
        chain = piece, *forerunners(piece, by_name)
        return all(map(may_fire, takewhile(lambda each: each.name not in record.fired, chain)))

    return [each for each in scenario.events if each.name not in record.fired and may_come(each)]
