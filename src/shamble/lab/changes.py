"""Names what a run changed, so that no result passes for that of the scenario as it is written."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec import Struct

from shamble.core import catalogue
from shamble.core.names import capital, plain
from shamble.core.options import Option, options_of, written
from shamble.core.scenario import Scenario
from shamble.lab.settings import setting, settings_of


class Change(Struct):
    key: str
    label: str
    was: Any
    """None for a number of a row that is new, such as an invented weapon's."""
    now: Any

    def __str__(self) -> str:
        was = "new" if self.was is None else f"was {_worded(self.was)}"
        return f"{self.label} ({self.key}): {_worded(self.now)}, {was}"


def changes_between(before: Scenario[Any], after: Scenario[Any]) -> list[Change]:
    return _differing(_values(settings_of(before)), settings_of(after))


def changes_in(scenario: Scenario[Any], but: Collection[str] = ()) -> list[Change]:
    """The changes since the scenario was read.

    Foes that only follow the party's size don't count.
    """
    original = scenario.original
    if original is scenario:
        return []
    old = _values(settings_of(original)) | {"foes": original.foes_for(scenario.players)}
    return [each for each in _differing(old, settings_of(scenario)) if each.key not in but]


def changes_in_words(scenario: Scenario[Any], varied: Collection[str] = ()) -> list[str]:
    """What was changed, then what is varied, and then the scenario's own house rules."""
    changes, original = changes_in(scenario, varied), scenario.original
    lines = list(map(str, changes))
    own = _values(settings_of(original))
    for key in varied:
        was = f"was {_worded(own[key])}" if key in own else "new"
        lines.append(f"{_label(setting(scenario, key))} ({key}): varied, {was}")
    named = {*varied, *(each.key for each in changes)}
    usual = _values(options_of(catalogue.game(scenario.game).info.rules()))
    house = _differing(usual, options_of(original.rules))
    return lines + [f"{each} (the scenario's own rule)" for each in house if each.key not in named]


def joined(changes: Iterable[Change | str]) -> str:
    return "; ".join(map(str, changes))


def _values(options: Iterable[Option]) -> dict[str, Any]:
    return {each.key: each.default for each in options}


def _differing(old: dict[str, Any], options: Iterable[Option]) -> list[Change]:
    return [
        Change(each.key, _label(each), old.get(each.key), each.default)
        for each in options
        if old.get(each.key) != each.default
    ]


def _label(option: Option) -> str:
    """The label of a number in a table starts with its row's name."""
    label, (_, *row_and_field) = option.label.removesuffix("."), option.key.split(".")
    return f"{capital(plain(row_and_field[0]))}: {label}" if len(row_and_field) > 1 else label


def _worded(value: object) -> str:
    return written(value) or "none"
