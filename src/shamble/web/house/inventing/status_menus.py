"""A status as a few menus, in which each pick carries the status that it leads to."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.inventions.house import HouseRules, Vocabulary
from shamble.core.inventions.model import Status
from shamble.core.names import counted

_Picks = dict[str, dict[str, Any]]

_SIGNED = (4, 3, 2, 1, -1, -2, -3, -4)


class StatusPick(Struct):
    label: str
    status: Status


class StatusMenu(Struct):
    label: str
    picks: list[StatusPick]
    chosen: int


def status_menus(rules: HouseRules, status: Status) -> list[StatusMenu]:
    return [_menu(status, *each) for each in _menus(rules.vocabulary)]


def _menu(status: Status, label: str, usual: str, picks: _Picks) -> StatusMenu:
    keys = {key for values in picks.values() for key in values}
    cleared = replace(status, **{key: getattr(Status(), key) for key in keys})
    statuses = {usual: cleared} | {text: replace(cleared, **each) for text, each in picks.items()}
    if status not in statuses.values():
        statuses["as its file has it"] = status
    chosen = list(statuses.values()).index(status)
    return StatusMenu(label, [StatusPick(*each) for each in statuses.items()], chosen)


def _menus(vocabulary: Vocabulary) -> Iterator[tuple[str, str, _Picks]]:
    paces: _Picks = {"not at all": {"move": 0}, "half as far": {"pace": 50}}
    lengths = (steps * vocabulary.stride for steps in (1, 2, 3))
    limits = {f"{vocabulary.span(units)} at most": {"move": units} for units in lengths}
    yield "It moves", "as usual", paces | limits | {"twice as far": {"pace": 200}}
    bars = {"can't attack": {"cannot_attack": True}, "does nothing": {"loses_turn": True}}
    yield "In its turn it", "acts as usual", bars
    if "to_hit" not in vocabulary.lacks:
        aims = {f"with {n * vocabulary.step:+}": n * vocabulary.step for n in _SIGNED}
        yield "It hits", "as usual", {text: {"to_hit": n} for text, n in aims.items()}
        yield "Others hit it", "as usual", {text: {"to_be_hit": n} for text, n in aims.items()}
    if "damage" not in vocabulary.lacks:
        blows = {f"with {vocabulary.damage_of(n)}": n for n in _SIGNED}
        yield "It harms", "as usual", {text: {"damage": n} for text, n in blows.items()}
        yield "Others harm it", "as usual", {text: {"armour": -n} for text, n in blows.items()}
    yield "Each round it takes", "no harm", {counted(n, "hit"): {"harm": n} for n in (1, 2, 3)}
    yield "Given again, it", "starts afresh", {"adds to a count": {"counts": True}}
