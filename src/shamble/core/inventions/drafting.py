"""A rule as a sentence with blanks, for a form that knows no rules of its own."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.inventions.blanks import menu_for, names_for, reading
from shamble.core.inventions.clauses import OPENINGS, Clause, Part, clauses_for, clauses_in
from shamble.core.inventions.house import HouseRules
from shamble.core.inventions.model import ATTACK_TRIGGERS, Conditions, Effects, Rule
from shamble.core.inventions.sentences import value_of
from shamble.core.limits import LONGEST_PHRASE


class Pick(Struct):
    """One entry of a menu."""

    label: str
    rule: Rule
    """The rule as it would be with that entry chosen."""


class Menu(Struct, tag="menu", tag_field="kind"):
    key: str
    picks: list[Pick]
    chosen: int


class TextBlank(Struct, tag="text", tag_field="kind"):
    key: str
    """Of the rule's `then`."""
    value: str
    longest: int


class Phrase(Struct):
    words: list[str | Menu | TextBlank]
    without: Rule
    """The rule as it would be without this phrase."""


class Draft(Struct):
    opening: Menu
    conditions: list[Phrase]
    effects: list[Phrase]
    more_conditions: list[Pick]
    more_effects: list[Pick]


def drafted(rules: HouseRules, rule: Rule) -> Draft:
    """The rule needn't be sound yet. Every pick leads to one whose clauses suit its trigger."""
    lacks = rules.vocabulary.lacks
    openings = [each for each in OPENINGS if not lacks.keys() & set(each)]
    picks = [Pick(OPENINGS[each], _reopened(rules, rule, *each)) for each in openings]
    chosen = next((n for n, o in enumerate(openings) if o == (rule.on, rule.conditions.manner)), 0)
    return Draft(
        Menu("on", picks, chosen),
        [_phrase(rules, rule, "if", clause) for clause in clauses_in(rule, "if")],
        [_phrase(rules, rule, "then", clause) for clause in clauses_in(rule, "then")],
        list(_additions(rules, rule, "if")),
        list(_additions(rules, rule, "then")),
    )


def _with(rule: Rule, part: Part, **values: Any) -> Rule:
    if part == "then":
        return replace(rule, then=replace(rule.then, **values))
    conditions = replace(rule.conditions, **values)
    if conditions.die and (conditions.shows or 0) > conditions.die:
        conditions = replace(conditions, shows=conditions.die)
    return replace(rule, conditions=conditions)


def _only(rule: Rule, part: Part, clauses: list[Clause]) -> Rule:
    """With none of that part's clauses but these."""
    kept = {key: value_of(rule, part, key) for clause in clauses for key in clause.keys}
    if part == "if":
        return replace(rule, conditions=replace(Conditions(manner=rule.conditions.manner), **kept))
    then = replace(Effects(), **kept)
    hurts_itself = then.harm and not then.near and rule.on in ATTACK_TRIGGERS
    return replace(rule, then=replace(then, who="attacker") if hurts_itself else then)


def _reopened(rules: HouseRules, rule: Rule, on: Any, manner: Any) -> Rule:
    """With another trigger, and without the clauses that make no sense after it."""
    rule = _with(replace(rule, on=on), "if", manner=manner)
    if rule.then.noise is False and on != "attack":
        rule = _with(rule, "then", noise=None)
    rule = _only(rule, "if", list(clauses_in(rule, "if")))
    return _about_the_living(_only(rule, "then", list(clauses_in(rule, "then"))))


def _about_the_living(rule: Rule) -> Rule:
    then = rule.then
    needs_a_life = then.status or then.clear or then.push
    return _with(rule, "then", who="attacker") if rule.on == "kill" and needs_a_life else rule


def _phrase(rules: HouseRules, rule: Rule, part: Part, clause: Clause) -> Phrase:
    pieces = re.split(r"{(\w+)}", clause.text)
    words = [_blank(rules, rule, part, each) if n % 2 else each for n, each in enumerate(pieces)]
    others = [each for each in clauses_in(rule, part) if each != clause]
    return Phrase([each for each in words if each != ""], _only(rule, part, others))


def _blank(rules: HouseRules, rule: Rule, part: Part, key: str) -> Menu | TextBlank:
    if key == "say":
        return TextBlank(key, rule.then.say, LONGEST_PHRASE)
    now = value_of(rule, part, key)
    values = list(dict.fromkeys([*menu_for(rules, rule, key), now]))
    if type(now) is int:
        values.sort(key=lambda value: (key == "rounds" and not value, value))
    picks = [Pick(reading(rules, rule, key, v), _with(rule, part, **{key: v})) for v in values]
    return Menu(key, picks, values.index(now))


def _additions(rules: HouseRules, rule: Rule, part: Part) -> Iterator[Pick]:
    """Each clause that the rule could gain, with its blanks filled in the likeliest way."""
    present = list(clauses_in(rule, part))
    taken = {key for clause in present for key in clause.keys} - {"who"}
    for clause in clauses_for(rule.on, part, rules.vocabulary.lacks):
        if not (taken.isdisjoint(clause.keys) and _has_names(rules, rule, clause)):
            continue
        longer = rule
        for key in clause.keys:
            if key != "who":
                longer = _with(longer, part, **{key: _likeliest(rules, longer, key)})
        yield Pick(clause.menu, _about_the_living(_only(longer, part, [*present, clause])))


def _has_names(rules: HouseRules, rule: Rule, clause: Clause) -> bool:
    """Whether there is anything to put in its blanks."""
    if clause.key == "at_least":
        statuses, asked = rules.all_statuses(), rule.conditions
        named = (statuses.get(name) for name in (asked.by_status, asked.target_status))
        return any(status and status.counts for status in named)
    return all(names_for(rules, key) != {} for key in clause.keys)


def _likeliest(rules: HouseRules, rule: Rule, key: str) -> object:
    can_be_silent = rule.on == "attack" and "silent" not in rules.vocabulary.lacks
    if key == "reroll" or (key == "noise" and not can_be_silent):
        return True
    if key == "kind":
        return rules.usual_foe()
    return "Watch out!" if key == "say" else menu_for(rules, rule, key)[0]
