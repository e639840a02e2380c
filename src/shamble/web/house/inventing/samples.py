"""What an invention does to the odds of a sample attack, chosen so that it comes into play."""

from collections.abc import Iterator, Mapping
from itertools import islice, product
from typing import Any

from msgspec import Struct
from msgspec.structs import fields, replace

from shamble.core.conform import conform
from shamble.core.effort import AT_A_TABLE, budget
from shamble.core.errors import InputError
from shamble.core.inventions.house import HouseRules
from shamble.core.inventions.model import ATTACK_TRIGGERS, Rule, Status
from shamble.core.names import capital, plain
from shamble.core.odds import AttackOdds, percent
from shamble.core.ruleset import Ruleset

_Query = dict[str, Any]
_Case = tuple[HouseRules, _Query]

_MOST_SHOWN = 3
_MOST_TRIED = 40
_SLIGHT = 5
_USUAL_STRIDES = 3
# The conditions that a game's query may have no field for, and the names that it may have.
_FIELDS = {
    "within": ("range",),
    "beyond": ("range",),
    "cover": ("cover", "obscured"),
    "moved": ("moved",),
    "at_least": (),
}


class Shift(Struct):
    result: str
    before: str
    after: str


class Sample(Struct):
    title: str
    before: str
    after: str
    """These two head the columns of chances."""
    shifts: list[Shift]


class Sampler:
    """Each method gives None if no attack that it tries has other odds."""

    def __init__(self, ruleset: Ruleset[Any], rules: HouseRules) -> None:
        self._ruleset, self._rules = ruleset, rules
        self._fields = {each.name: each.default for each in fields(ruleset.info.odds_query)}

    def for_rule(self, key: str) -> Sample | None:
        rules = self._rules
        rule = rules.when[key]
        if rule.on not in ATTACK_TRIGGERS or not is_for_the_party(rule):
            return None
        unasked = {key: None for key, names in _FIELDS.items() if not self._fields.keys() & names}
        supposed = replace(rule, conditions=replace(rule.conditions, **unasked))
        others = {name: each for name, each in rules.when.items() if name != key}
        before, after = replace(rules, when=others), replace(rules, when=others | {key: supposed})
        # An effect that comes after the dice seldom changes them, so a long search would be wasted.
        tries = _MOST_TRIED if rule.shapes_the_dice else _MOST_SHOWN
        sample = self._search((before, {}), (after, {}), self._attacks_for(rule), tries)
        if sample and supposed != rule:
            sample.title += ", supposing that the conditions hold"
        return sample

    def for_status(self, key: str, status: Status) -> Sample | None:
        rules, on_target = self._rules, status.to_be_hit or status.armour
        if not (on_target or status.to_hit or status.damage):
            return None
        field, who = ("target_status", "the target") if on_target else ("status", "the attacker")
        sample = self._search((rules, {}), (rules, {field: key}), self._attacks())
        return sample and replace(sample, title=f"{sample.title}, with {who} {status.name}")

    def for_row(self, field: str, like: str, name: str) -> Sample | None:
        """`field` is the one of a query that names such a row."""
        old, new = ((self._rules, {field: each}) for each in (like, name))
        attacks = self._attacks(name if field == "weapon" else "")
        sample = self._search(old, new, attacks, tries=_MOST_SHOWN)
        return sample and replace(sample, before=capital(like), after=capital(name))

    def _attacks_for(self, rule: Rule) -> Iterator[_Query]:
        asks = rule.conditions
        given = {
            "target": "" if asks.target in ("foe", "zombie") else asks.target,
            "status": asks.by_status,
            "target_status": asks.target_status,
            "round": asks.round or asks.from_round,
            "time": asks.time,
            "moved": asks.moved,
            "obscured": asks.cover,
            # A game may have degrees of cover, of which the least will do.
            "cover": asks.cover and (1 if type(self._fields.get("cover")) is int else True),
        }
        query = {key: each for key, each in given.items() if each}
        usual = _USUAL_STRIDES * self._rules.vocabulary.stride
        units = usual if asks.within is None else min(usual, asks.within)
        units = units if asks.beyond is None else asks.beyond + 1
        ranges = (units,) if asks.beyond else (1, 0) if asks.manner == "strike" else (units, 1)
        return (query | each for each in self._attacks(asks.weapon, ranges))

    def _attacks(self, weapon: str = "", ranges: tuple[int, ...] = ()) -> Iterator[_Query]:
        vocabulary = self._rules.vocabulary
        weapons = sorted(self._rules.weapon_titles(), key=lambda name: name != vocabulary.gun)
        ranges = ranges or (_USUAL_STRIDES * vocabulary.stride, 1)
        ranges = ranges if "range" in self._fields else ranges[:1]
        pairs = product(dict.fromkeys(ranges), [weapon] if weapon or not weapons else weapons)
        return ({"weapon": name, "range": units} for units, name in pairs)

    def _search(
        self, before: _Case, after: _Case, attacks: Iterator[_Query], tries: int = _MOST_TRIED
    ) -> Sample | None:
        pairs = ((self._odds(*before, each), self._odds(*after, each)) for each in attacks)
        for old, new in islice(((old, new) for old, new in pairs if old and new), tries):
            if shifts := _shifts(old, new):
                return Sample(new.title, "Without", "With", shifts[:_MOST_SHOWN])
        return None

    def _odds(
        self, rules: HouseRules, own: Mapping[str, Any], attack: Mapping[str, Any]
    ) -> AttackOdds | None:
        """None for an attack that can't be made, such as one beyond a weapon's reach."""
        query = {key: each for key, each in {**attack, **own}.items() if key in self._fields}
        try:
            with budget(AT_A_TABLE, parts=2):
                return self._ruleset.odds(rules, conform(query, self._ruleset.info.odds_query))
        except InputError:
            return None


def _shifts(old: AttackOdds, new: AttackOdds) -> list[Shift]:
    """The first always heads them. Others that are slight beside the greatest would distract."""
    pairs = {result: (old.chances.get(result, 0), now) for result, now in new.chances.items()}
    least = max(abs(now - was) for was, now in pairs.values()) / _SLIGHT
    shifts = [
        Shift(capital(plain(result)), percent(was), percent(now))
        for rank, (result, (was, now)) in enumerate(pairs.items())
        if not rank or (percent(was) != percent(now) and abs(now - was) >= least)
    ]
    return shifts if any(each.before != each.after for each in shifts) else []


def is_for_the_party(rule: Rule) -> bool:
    """A game gives odds only for the party's attacks on others."""
    return rule.conditions.by in ("", "party") and rule.conditions.target != "party"
