"""What players are asked of an attack, and reading their answers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf, isfinite
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import replace

from shamble.core.actions import Action, Choice, PickSlot, Slot
from shamble.core.errors import IllegalMoveError
from shamble.core.names import capital, shown
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.companion.space import FAR, RealTable, Stated
from shamble.engine.state import Figure

Table: TypeAlias = RealTable[Any, Any]
V = TypeVar("V")

RANGE, COVER, MOVED, BEHIND, RESULT = "range", "cover", "moved", "behind", "result"
SPREAD = "targets"


def picks_for(
    world: Table, figure: Figure, action: Action, bands: Sequence[float]
) -> Iterator[PickSlot]:
    guide = world.guide
    if bands:
        yield _pick(RANGE, "How far", _ranges(world, bands))
        if guide.covers:
            yield _pick(COVER, "Cover", [Choice(str(n), c) for n, c in enumerate(guide.covers)])
    if figure.living and (gaits := [each for each in guide.gaits(figure) if each.then_attacks]):
        moves = [Choice(each.name, f"{capital(each.name)} first", each.price) for each in gaits]
        yield _pick(MOVED, "Movement", [Choice("", "Stand still"), *moves])
    yield from guide.switches(figure, action)
    if results := guide.results(figure, action):
        yield _pick(RESULT, "Result", [Choice("", "Roll the dice"), *results])


def spread(attacks: int) -> Iterator[PickSlot]:
    """For an action that is several attacks, how many of a group they are shared among."""
    if attacks > 1:
        several = (Choice(str(count), f"Among {count}") for count in range(2, attacks + 1))
        yield _pick(SPREAD, f"Its {attacks} attacks", [Choice("1", "All on one"), *several])


def is_range(slot: Slot) -> bool:
    return isinstance(slot, PickSlot) and slot.key == RANGE


def _pick(key: str, label: str, choices: list[Choice]) -> PickSlot:
    return PickSlot(key, label, choices, choices[0].value)


def _ranges(world: Table, bands: Sequence[float]) -> list[Choice]:
    """Each is a distance within its band. An invented rule that depends on range splits one."""
    asks = [rule.conditions for rule in world.book.rules]
    invented = (edge for each in asks for edge in (each.within, each.beyond) if edge)
    edges = sorted({*bands, *(edge for edge in invented if edge < bands[-1])})
    choices, span, last = [], world.guide.span, 0.0
    for edge in edges:
        if edge == inf:
            choices.append(Choice(f"{last + 1:g}", f"Over {span(last)}" if last else "Any range"))
        elif edge == 0:
            choices.append(Choice("0", "In contact"))
        else:
            is_exact = world.beside and edge == last + 1
            choices.append(Choice(str(edge), span(edge) if is_exact else f"Up to {span(edge)}"))
        last = edge
    return choices


def read(
    world: Table, figure: Figure, action: Action, bands: Sequence[float]
) -> tuple[Stated, dict[str, str]]:
    """What an action states, and each of its picks. Any distance will do for a band's own."""
    picks = {}
    for slot in picks_for(world, figure, action, bands):
        picks[slot.key] = value = str(action.values.get(slot.key, slot.default))
        if slot.key != RANGE and all(value != each.value for each in slot.choices):
            raise IllegalMoveError(f"{slot.label}: there is no choice called {shown(value)}.")
    distance = _distance(world, picks[RANGE], bands[-1]) if bands else world.beside
    cover, behind = int(picks.get(COVER, 0)), bool(picks.get(BEHIND))
    return Stated(figure.id, distance, cover, behind, picks.get(RESULT, "")), picks


def _distance(world: Table, typed: str, furthest: float) -> float:
    try:
        distance = float(typed)
    except ValueError:
        distance = inf
    if not (isfinite(distance) and world.beside <= distance < FAR):
        raise IllegalMoveError(f"{shown(typed)} isn't a distance.")
    if world.beside and not distance.is_integer():
        raise IllegalMoveError("This game measures in whole numbers.")
    if distance > furthest:
        raise IllegalMoveError(f"It reaches only {world.guide.span(furthest)}.")
    return int(distance) if distance.is_integer() else distance


def without_picks(action: Action, picks: Mapping[str, str]) -> Action:
    ours = {RANGE, COVER, MOVED, RESULT, *picks}
    return replace(action, values={k: v for k, v in action.values.items() if k not in ours})


def holding(world: Table, stated: Stated, make: Callable[[], Plan]) -> Plan:
    """A plan that is made, previewed and resolved with the same things stated."""

    def held(call: Callable[..., V]) -> Callable[..., V]:
        def under(*arguments: Referee) -> V:
            with world.stating(stated):
                return call(*arguments)

        return under

    plan = held(make)()
    return replace(
        plan,
        resolve=held(plan.resolve),
        preview=plan.preview and held(plan.preview),
        label=plan.label and held(plan.label),
        agree=plan.agree and held(plan.agree),
    )
