"""Names what a run changed, so that no result passes for that of the scenario as it is written."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from shamble.core import catalogue
from shamble.core.inventions.differences import changed_inventions
from shamble.core.inventions.house import FoeRow, WeaponRow
from shamble.core.names import capital, plain
from shamble.core.options import Option, options_of, written
from shamble.core.scenario import Scenario
from shamble.lab.inventions import invented_settings
from shamble.lab.settings import HAND_OUT, setting, settings_of

# Every row has these traits, so a new row's are named only if it uses them.
_UNUSED = asdict(WeaponRow()) | asdict(FoeRow())
_LONGEST_HEADING = 36


class Change(Struct):
    key: str
    label: str
    was: Any
    """None for a number of a row that is new, such as an invented weapon's."""
    now: Any

    def __str__(self) -> str:
        return f"{self.label}: {self._difference()}"

    def with_key(self) -> str:
        """For a spreadsheet, from which a run may be repeated with `--rule`."""
        return f"{self.label} ({self.key}): {self._difference()}"

    def _difference(self) -> str:
        was = "new" if self.was is None else f"was {in_words(self.was)}"
        return f"{in_words(self.now)}, {was}"


class InventionChange(Change):
    """`was` and `now` are its sentences, or None where it is absent."""

    def _difference(self) -> str:
        was, now = ((each or "").removesuffix(".") for each in (self.was, self.now))
        remark = f"was: {was}" if was else "new"
        if self.key.startswith("written."):
            remark += "; the bots don't follow a written rule"
        return f"{now or 'dropped'} ({remark})"


def changes_between(before: Scenario[Any], after: Scenario[Any]) -> list[Change]:
    options = _differing(_values(settings_of(before)), settings_of(after))
    return options + _rearmed(before, after) + _invented(before.rules, after.rules)


def changes_in(scenario: Scenario[Any], but: Collection[str] = ()) -> list[Change]:
    """The changes since the scenario was read.

    Foes that only follow the party's size don't count.
    """
    original = scenario.original
    if original is scenario:
        return []
    old = _values(settings_of(original)) | {"foes": original.foes_for(scenario.players)}
    options = [each for each in _differing(old, settings_of(scenario)) if each.key not in but]
    return options + _rearmed(original, scenario) + _invented(original.rules, scenario.rules)


def changes_in_words(scenario: Scenario[Any], varied: Collection[str] = ()) -> list[str]:
    """What was changed, then what is varied, and then the scenario's own house rules."""
    changes, original = changes_in(scenario, varied), scenario.original
    lines = list(map(str, changes))
    own = _values([*settings_of(original), *invented_settings(original.rules)])
    for key in varied:
        was = f"was {in_words(own[key])}" if key in own else "new"
        lines.append(f"{_label(setting(scenario, key))}: varied, {was}")
    # A rule that is switched on and off is still given in its sentence.
    named = {each.key for each in changes} | {key for key in varied if not key.startswith("when.")}
    usual = catalogue.game(scenario.game).info.rules()
    house = _differing(_values(options_of(usual)), options_of(original.rules))
    house += _invented(usual, original.rules)
    return lines + [f"{each} (the scenario's own rule)" for each in house if each.key not in named]


def joined(changes: Iterable[Change | str]) -> str:
    return "; ".join(map(str, changes))


def with_keys(changes: Iterable[Change]) -> str:
    return joined(each.with_key() for each in changes)


def short_label(scenario: Scenario[Any], key: str) -> str:
    """For a heading or an axis. A label that is a whole sentence gives way to its key in words."""
    option = setting(scenario, key)
    if len(option.label) > _LONGEST_HEADING:
        option = replace(option, label=capital(plain(option.key.rpartition(".")[2])))
    return _label(option)


def _values(options: Iterable[Option]) -> dict[str, Any]:
    return {each.key: each.default for each in options}


def _differing(old: dict[str, Any], options: Iterable[Option]) -> list[Change]:
    return [
        Change(each.key, _label(each), old.get(each.key), each.default)
        for each in options
        if old.get(each.key, _UNUSED.get(each.key.rpartition(".")[2])) != each.default
    ]


def _rearmed(before: Scenario[Any], after: Scenario[Any]) -> list[Change]:
    """Weapons that only follow the party's size or the house rules don't count."""
    if getattr(before, "party", ()) == getattr(after, "party", ()):
        return []
    alike = replace(before, players=after.players)
    was, now = (", ".join(dict.fromkeys(each.party_weapons())) for each in (alike, after))
    return [Change(HAND_OUT, "The party's weapons", was, now)] if was or now else []


def _invented(before: Struct, after: Struct) -> list[Change]:
    return [
        InventionChange(each.key, capital(each.name), each.was or None, each.sentence or None)
        for each in changed_inventions(after, before)
    ]


def _label(option: Option) -> str:
    """The label of a number in a table starts with its row's name."""
    label, (_, *row_and_field) = option.label.removesuffix("."), option.key.split(".")
    return f"{capital(plain(row_and_field[0]))}: {label}" if len(row_and_field) > 1 else label


def in_words(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return written(value) or "none"
