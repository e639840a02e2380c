"""The tools that put figures, loot and contacts on the map, move them, and take them off."""

from collections.abc import Sequence
from itertools import islice
from math import dist
from typing import Any

from shamble.board.geometry import Point
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.gm.levers import F, Levers
from shamble.core.gm.reading import amount, chosen, figure_of
from shamble.core.gm.telling import appearing, arrival, name, names, subject, tell, tell_apart
from shamble.core.limits import MOST_CONTACTS, MOST_FOES, MOST_IN_A_BAND
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY
from shamble.core.views import Cue

KILL = "kill"


def add(levers: Levers[Any, F], action: Action) -> Plan:
    return _arriving(levers, action, chosen(action, levers.kinds(), "kind of figure").value, 1)


def band(levers: Levers[Any, F], action: Action) -> Plan:
    kind = chosen(action, levers.band_kinds(), "kind of band").value
    return _arriving(levers, action, kind, amount(action, "A band", MOST_IN_A_BAND))


def _arriving(levers: Levers[Any, F], action: Action, kind: str, count: int) -> Plan:
    spot, nearest = _spot(levers, action)
    if len(levers.figures()) + count > 2 * MOST_FOES:
        raise IllegalMoveError(f"A map holds {2 * MOST_FOES} figures at most.")

    def resolve(referee: Referee) -> None:
        figures = [levers.add(kind, at, referee) for at in islice(levers.room(spot), count)]
        for each in figures:
            tell(referee, "", levers.seen(each), cue=arrival(levers.counter(each)))
        what = name(levers, figures[0]) if len(figures) == 1 else f"a band of {len(figures)}"
        tell_apart(
            referee, f"The GM adds {what}{_unseen(levers, figures)}.", appearing(levers, figures)
        )

    return Plan(resolve, [], lambda: Preview(f"Add {count}: {kind}", blast=[nearest]))


def _unseen(levers: Levers[Any, F], figures: Sequence[F]) -> str:
    hidden = sum(not levers.seen(each) for each in figures)
    if hidden == len(figures):
        return ", out of sight"
    return f", {hidden} out of sight" if hidden else ""


def move(levers: Levers[Any, F], action: Action) -> Plan:
    figure, (spot, nearest) = figure_of(levers, action.figure), _spot(levers, action)
    start, who = levers.counter(figure).at, name(levers, figure)
    at = start if spot == start else nearest

    def resolve(referee: Referee) -> None:
        was_seen, text = levers.seen(figure), f"The GM moves {who}."
        levers.put(figure, at)
        # The party can't tell a move out of hiding from an arrival, or one into it from a removal.
        if not was_seen:
            tell(referee, "", levers.seen(figure), cue=arrival(levers.counter(figure)))
            tell_apart(referee, text, appearing(levers, [figure]))
        else:
            tell_apart(referee, text, text if levers.seen(figure) else _gone(levers, figure))

    return Plan(resolve, [], lambda: Preview(f"Move {who}", path=[start, at]))


def remove(levers: Levers[Any, F], action: Action) -> Plan:
    """One figure, or with `NOBODY` all of `figures`. The choice `KILL` makes it a death."""
    numbers = action.figures if action.figure == NOBODY else (action.figure,)
    figures = [figure_of(levers, number) for number in dict.fromkeys(numbers)]
    if not figures:
        raise IllegalMoveError("Choose at least one figure.")
    if action.choice not in ("", KILL):
        raise IllegalMoveError("A figure is either killed or simply removed.")

    def resolve(referee: Referee) -> None:
        # What the party sees is settled first, as its own eyes may be among those that go.
        sightings = [(each, levers.seen(each)) for each in figures]
        if action.choice == KILL:
            in_sight = [each for each, seen in sightings if seen]
            tell_apart(referee, _killed(levers, figures), _killed(levers, in_sight))
        for figure, seen in sightings:
            if figure.id not in levers.figures():
                continue
            if action.choice == KILL:
                counter = levers.counter(figure)
                tell(referee, "", seen, cue=Cue("fall", [counter.at], counter))
                levers.kill(figure, referee)
            else:
                text = f"The GM removes {name(levers, figure)}."
                tell_apart(referee, text, _gone(levers, figure) if seen else "")
                levers.remove(figure)

    return Plan(resolve, [])


def _killed(levers: Levers[Any, F], figures: Sequence[F]) -> str:
    verb = "is" if len(figures) == 1 else "are"
    return f"The GM rules that {names(levers, figures)} {verb} killed." if figures else ""


def leave(levers: Levers[Any, F], action: Action) -> Plan:
    if not (loot := levers.loot()):
        raise IllegalMoveError("Nothing lies about in this game. Give it to a figure instead.")
    thing, (spot, _) = chosen(action, loot, "loot"), _spot(levers, action)

    def resolve(referee: Referee) -> None:
        levers.leave(thing.value, spot)
        tell(referee, f"The GM leaves loot on the map: {thing.label}.")

    return Plan(resolve, [], lambda: Preview(f"Leave loot: {thing.label}", blast=[spot]))


def mark(levers: Levers[Any, F], action: Action) -> Plan:
    if not (markers := levers.markers()):
        raise IllegalMoveError("This scenario has no contacts.")
    if len(markers.places()) >= MOST_CONTACTS:
        raise IllegalMoveError(f"A map holds {MOST_CONTACTS} contacts at most.")
    _, at = _spot(levers, action)

    def resolve(referee: Referee) -> None:
        markers.mark(at)
        tell(referee, "The GM places a contact.", cue=Cue("noise", [at]))

    return Plan(resolve, [], lambda: Preview("Place a contact", blast=[at]))


def unmark(levers: Levers[Any, F], action: Action) -> Plan:
    """The contact nearest to the spot. No card is drawn for it."""
    if not ((markers := levers.markers()) and markers.places()):
        raise IllegalMoveError("There is no contact on the map.")
    spot, _ = _spot(levers, action)
    at = min(markers.places(), key=lambda place: dist(spot, place))

    def resolve(referee: Referee) -> None:
        markers.unmark(at)
        tell(referee, "The GM removes a contact.")

    return Plan(resolve, [], lambda: Preview("Remove this contact", blast=[at]))


def _gone(levers: Levers[Any, F], figure: F) -> str:
    return f"{subject(levers, figure)} is gone."


def _spot(levers: Levers[Any, F], action: Action) -> tuple[Point, Point]:
    """The spot that was chosen, and the nearest free place to it."""
    if action.spot is None:
        raise IllegalMoveError("Choose a spot on the map.")
    if max(map(abs, action.spot)) > 10**7 or not (nearest := next(levers.room(action.spot), None)):
        raise IllegalMoveError("There is no room to stand there.")
    return action.spot, nearest
