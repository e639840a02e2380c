"""The planner's best few moves for a player, each with its reasons in plain words."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import dist
from typing import Any

from msgspec import Struct

from shamble.board.compass import compass_point
from shamble.core.actions import Action, Choice, ChoiceSlot, FiguresSlot, NumberSlot, Offer
from shamble.core.names import counted
from shamble.engine.naming import name_of
from shamble.engine.planning.playouts import Playout
from shamble.engine.planning.search import USUAL_EFFORT, Effort, Line, ranked
from shamble.engine.state import Figure
from shamble.engine.world import World

_MOVES = 3
_MERITS: dict[str, Callable[[Playout], float]] = {
    "is the safest": lambda playout: -(4 * playout.deaths + playout.injuries),
    "does the most harm": lambda playout: playout.kills,
    "gains the most ground": lambda playout: playout.ground,
}
# A move has a merit only if it leads the others by this much in an average playout.
_CLEAR_LEAD = 0.2


class Suggestion(Struct, frozen=True):
    action: Action
    offer: int
    """Which of its figure's offers it fills in."""
    title: str
    reasons: list[str]


class Advice(Struct, frozen=True):
    moves: list[Suggestion]
    """The best comes first."""
    note: str


def advise(world: World[Any, Any], figure: int, effort: Effort = USUAL_EFFORT) -> Advice:
    # A spare is asked for, since two moves that read alike are shown as one.
    titled: dict[str, tuple[Line, int]] = {}
    offers = cache(lambda actor: list(world.game.offers(world, actor)))
    for line in ranked(world, figure, effort, wanted=_MOVES + 1):
        action, own = line.action, offers(line.action.figure)
        fitting = [each for each in own if each.action.verb == action.verb]
        if fitting and len(titled) < _MOVES:
            offer = max(fitting, key=partial(_fit, action))
            first = (
                "" if action.figure == figure else f"{world.figures[action.figure].name} first. "
            )
            titled.setdefault(first + _title(world, offer, action), (line, own.index(offer)))
    lines = [line for line, _ in titled.values()]
    moves = [
        Suggestion(line.action, index, title, _reasons(world, line, lines))
        for title, (line, index) in titled.items()
    ]
    note = (
        f"In each trial, the bot played out this round and {counted(effort.rounds, 'round')} more."
        " It knows only what the party knows, and guesses at the rest."
    )
    return Advice(moves, note)


def _reasons(world: World[Any, Any], line: Line, lines: Sequence[Line]) -> list[str]:
    return [*_preview(world, line.action), *_merits(line, lines), *_record(world, line.playouts)]


def _fit(action: Action, offer: Offer) -> tuple[object, ...]:
    """Several offers can share a verb, as a called shot does with a plain one."""
    blank, choices = offer.action, [each.value for each in _choices(offer)]
    slots = (slot for slot in offer.slots if isinstance(slot, FiguresSlot))
    aims = {each.figure for slot in slots for each in slot.candidates}
    return (
        not offer.objection,
        action.choice in (choices or [blank.choice]),
        action.text == blank.text,
        action.number == blank.number or any(isinstance(s, NumberSlot) for s in offer.slots),
        aims.union(blank.figures).issuperset(action.figures),
    )


def _choices(offer: Offer) -> list[Choice]:
    return [each for slot in offer.slots if isinstance(slot, ChoiceSlot) for each in slot.choices]


def _title(world: World[Any, Any], offer: Offer, action: Action) -> str:
    figure = world.figures[action.figure]
    bearing = partial(compass_point, world.point_of(figure))
    picked = (f" ({each.label})" for each in _choices(offer) if each.value == action.choice)
    label = offer.label + next(picked, "")
    if action.figures and (target := world.figures.get(action.figures[0])):
        way = "" if target.name else f" to the {bearing(world.point_of(target))}"
        return label if name_of(target) in label else f"{label}: {name_of(target)}{way}"
    end = action.path[-1] if action.path else action.spot
    if to := end if action.place is None else world.point(action.place):
        return f"{label} {bearing(to)}{_purpose(world, figure, action, to)}"
    return label


def _purpose(world: World[Any, Any], figure: Figure, action: Action, to: tuple[int, int]) -> str:
    """Whether a move takes it well away from the nearest foe, or well towards it."""
    foes, start = list(map(world.point_of, world.known_foes())), world.point_of(figure)
    if action.verb != "move" or not foes:
        return ""
    before, after = (min(dist(at, foe) for foe in foes) for at in (start, to))
    if abs(after - before) <= dist(start, to) / 2:
        return ""
    return f", {'away from' if after > before else 'towards'} the {_foes(world)}"


def _foes(world: World[Any, Any]) -> str:
    are_usual = all(each.side == "zombie" for each in world.known_foes())
    return world.game.words.foes if are_usual else "enemy"


def _preview(world: World[Any, Any], action: Action) -> Iterator[str]:
    """What the player would read before committing it."""
    plan = world.game.plan(world, action)
    if preview := plan.preview and plan.preview():
        yield from (f"{each.rstrip('.')}." for each in (preview.title, preview.warning) if each)
    if plan.free:
        yield "It takes no turn, so ask again afterwards."


def _merits(line: Line, lines: Sequence[Line]) -> Iterator[str]:
    others = [each.playouts for each in lines if each is not line]
    merits = [
        merit
        for merit, of in _MERITS.items()
        if others and all(_mean(line.playouts, of) >= _mean(o, of) + _CLEAR_LEAD for o in others)
    ]
    if merits:
        yield f"Of these, it {' and '.join(merits)}."


def _record(world: World[Any, Any], playouts: Sequence[Playout]) -> Iterator[str]:
    if not playouts:
        return
    trials = len(playouts)
    deaths = sum(each.deaths > 0 for each in playouts)
    hurts = sum(each.injuries > 0 for each in playouts)
    if deaths:
        yield f"Someone died in {deaths} of {trials} trials."
    elif hurts:
        yield f"Nobody died in {trials} trials, but someone was hurt in {hurts}."
    else:
        yield f"Nobody was hurt in {trials} trials."
    for result in ("won", "lost"):
        if times := sum(each.result == result for each in playouts):
            yield f"The party {result} in {times}."
    if kills := round(_mean(playouts, lambda each: each.kills), 1):
        yield f"On average, {kills:g} of the {_foes(world)} in sight fell."


def _mean(playouts: Sequence[Playout], of: Callable[[Playout], float]) -> float:
    return sum(map(of, playouts)) / len(playouts)
