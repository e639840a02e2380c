"""Inventions in the lab: their numbers as settings to vary, and how often each rule fired."""

from collections.abc import Iterable, Iterator, Mapping
from math import floor, log10
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.conform import struct_info, whole
from shamble.core.inventions.clauses import clauses_in
from shamble.core.inventions.differences import inventions_in
from shamble.core.inventions.model import Conditions, Effects, Rule, Status
from shamble.core.names import capital, listed
from shamble.core.options import Option, under

_GROUP = "Invented"
_LABELS = {
    "within": "The range, at most",
    "beyond": "The range, more than",
    "at_least": "The count, at least",
    "die": "Its die's sides",
    "shows": "The least face that sets it off",
    "attacks": "More attacks",
    "rounds": "Rounds that the status lasts",
    "near": "How near the harm reaches",
    "move": "The furthest move",
    "pace": "Move, in per cent",
}


class Fired(Struct):
    """How often a rule took effect."""

    times: int
    games: int
    """Those in which it did at least once."""
    per_game: float


def invented_settings(rules: Struct, unset: bool = False) -> Iterator[Option]:
    """A switch for each rule, and the numbers that each invention has or, with `unset`, may."""
    for key, invention in inventions_in(rules):
        parts: tuple[Conditions | Effects | Status, ...] = (
            (invention,) if isinstance(invention, Status) else ()
        )
        if isinstance(invention, Rule):
            yield Option(key, True, "ruling", f"{invention.name}, on or off", _GROUP)
            parts = invention.conditions, invention.then
        for part in parts:
            for field in struct_info(type(part)).fields:
                name, value = field.name, getattr(part, field.name)
                if (kind := whole(field.type)) and (unset or name in part.given()):
                    label = _LABELS.get(name, capital(name.replace("_", " ")))
                    value = kind.ge if value is None else value
                    yield Option(f"{key}.{name}", value, "ruling", label, _GROUP, kind.ge, kind.le)


def is_invented(option: Option) -> bool:
    return option.group == _GROUP


def without_idle_rules(rules: Struct, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The changes, but dropping any rule that they switch off or leave with nothing to do.

    So a sweep can pass through 0, and can cross a rule's switch with one of its numbers.
    """
    changes = dict(changes)
    for key, rule in inventions_in(rules):
        if not (isinstance(rule, Rule) and (edits := under(key, changes))):
            continue
        effects = {name: edits[name] for name in edits if name in Effects.__struct_fields__}
        edited = replace(rule, then=replace(rule.then, **effects))
        if changes.get(key) is False or not any(clauses_in(edited, "then")):
            changes = {each: changes[each] for each in changes if not each.startswith(f"{key}.")}
            changes[key] = False
    return changes


def firing_notes(versions: Iterable[Mapping[str, Fired]]) -> list[str]:
    """How often each rule fired, from the least to the most among the versions that have it."""
    rates = _rates_in(versions := list(versions))
    told = [f"{name} fired {_times(each)}" for name, each in rates.items() if any(each)]
    return ([f"In an average game, {listed(told)}."] if told else []) + never_fired(versions)


def never_fired(versions: Iterable[Mapping[str, Fired]]) -> list[str]:
    """A sentence on the rules that fired in none of the versions, if there are any."""
    if not (never := [name for name, each in _rates_in(versions).items() if not any(each)]):
        return []
    them = "it" if len(never) == 1 else "them"
    return [f"{listed(never)} never fired, so these games say nothing about {them}."]


def _rates_in(versions: Iterable[Mapping[str, Fired]]) -> dict[str, list[float]]:
    rates: dict[str, list[float]] = {}
    for fired in versions:
        for name, each in fired.items():
            # In a list, a name with a comma would read as two.
            rates.setdefault(f'"{name}"' if "," in name else name, []).append(each.per_game)
    return rates


def firing_cell(fired: Fired | None, games: int) -> str:
    """It is empty for a version that lacks the rule."""
    if not fired or not fired.times:
        return "Never" if fired else ""
    return f"{_rate(fired.per_game)} a game (in {fired.games:,} of {games:,})"


def _times(rates: list[float]) -> str:
    least, most = _rate(min(rates)), _rate(max(rates))
    return f"{most} times" if least == most else f"from {least} to {most} times"


def _rate(per_game: float) -> str:
    """A rule that fired at all is never shown as 0."""
    digits = 1 if per_game >= 1 or not per_game else 1 - floor(log10(per_game))
    return f"{per_game:,.{digits}f}"
