"""Refusing an invention that names something missing, or could never do anything."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from shamble.core.errors import InputError, Keys
from shamble.core.inventions.blanks import names_for
from shamble.core.inventions.clauses import OPENINGS, Clause, Part, clauses_for, clauses_in, given
from shamble.core.inventions.model import ATTACK_TRIGGERS, Conditions, Rule
from shamble.core.limits import MOST_CHANCY
from shamble.core.names import look_up, shown

if TYPE_CHECKING:
    from shamble.core.inventions.house import HouseRules

H = TypeVar("H", bound="HouseRules")
C = TypeVar("C", bound=Conditions)

_USUAL_DIE = 6
_NOUNS = {"by": "side or kind", "target": "side or kind", "weapon": "weapon", "kind": "kind of foe"}
# The keys of a status that need the same of a game as another key does.
_NEEDS = {"to_be_hit": "to_hit", "armour": "damage"}


def settled(rules: H, keys: Keys) -> H:
    lacks = rules.vocabulary.lacks
    for name, status in rules.statuses.items():
        for key in status.given():
            _refuse_if_lacking(lacks, _NEEDS.get(key, key), (*keys, "statuses", name, key))
    rules = _with_settled_rows(rules, keys)
    when = {name: _rule(rules, rule, (*keys, "when", name)) for name, rule in rules.when.items()}
    chancy = [name for name, rule in when.items() if rule.conditions.die and rule.shapes_the_dice]
    for name in chancy[MOST_CHANCY:]:
        problem = f"only {MOST_CHANCY} rules can roll a die to change an attack's own dice"
        raise InputError(problem, (*keys, "when", name, "if", "die"))
    return replace(rules, when=when)


def _refuse_if_lacking(lacks: Mapping[str, str], what: object, keys: Keys) -> None:
    if isinstance(what, str) and what in lacks:
        raise InputError(f"{shown(what)} has no meaning in this game, where {lacks[what]}", keys)


def _with_settled_rows(rules: H, keys: Keys) -> H:
    lacks, foes = rules.vocabulary.lacks, rules.aliases.get("kinds", "kinds")
    for name, kind in rules.foe_rows().items():
        traits = {"headshots": not kind.headshots, "armour": kind.armour, "wounds": kind.wounds > 1}
        for key, is_set in traits.items():
            if is_set and key not in kind.enforces:
                _refuse_if_lacking(lacks, _NEEDS.get(key, key), (*keys, foes, name, key))
    respelt, table = {}, rules.aliases.get("weapons", "weapons")
    for name, weapon in rules.weapon_rows().items():
        here = (*keys, table, name)
        for key in ("to_hit", "damage", "silent"):
            if getattr(weapon, key) and key not in weapon.enforces:
                _refuse_if_lacking(lacks, key, (*here, key))
        if weapon.status:
            status = _named(rules, "status", weapon.status, (*here, "status"))
            respelt[name] = replace(weapon, status=status)
    return replace(rules, **{table: {**rules.weapon_rows(), **respelt}}) if respelt else rules


def _named(rules: "HouseRules", key: str, value: Any, keys: Keys) -> Any:
    if (names := names_for(rules, key)) is None:
        return value
    if not names:
        raise InputError(f"there is no {_NOUNS.get(key, 'status')} called {shown(value)} yet", keys)
    return look_up(value, names, _NOUNS.get(key, "status"), keys)


def _rule(rules: "HouseRules", rule: Rule, keys: Keys) -> Rule:
    lacks, conditions = rules.vocabulary.lacks, rule.conditions
    _refuse_if_lacking(lacks, rule.on, (*keys, "on"))
    _refuse_if_lacking(lacks, conditions.manner, (*keys, "if", "manner"))
    if rule.then.noise is False:
        _refuse_if_lacking(lacks, "silent", (*keys, "then", "noise"))
    if (rule.on, conditions.manner) not in OPENINGS:
        raise InputError("only an attack has one", (*keys, "if", "manner"))
    rule = replace(rule, conditions=with_its_die(conditions))
    rule = replace(
        rule,
        conditions=replace(rule.conditions, **_part(rules, rule, "if", keys)),
        then=replace(rule.then, **_part(rules, rule, "then", keys)),
    )
    for where, problem in _impossibilities(rules, rule):
        raise InputError(problem, (*keys, *where))
    return rule


def with_its_die(conditions: C) -> C:
    """With both `die` and `shows`, if it has either."""
    if not (conditions.die or conditions.shows):
        return conditions
    die = conditions.die or _USUAL_DIE
    return replace(conditions, die=die, shows=conditions.shows or die)


def _part(rules: "HouseRules", rule: Rule, part: Part, keys: Keys) -> dict[str, Any]:
    used = {"manner", *(key for clause in clauses_in(rule, part) for key in clause.keys)}
    if rule.on in ATTACK_TRIGGERS:
        used.add("who")
    possible = clauses_for(rule.on, part, rules.vocabulary.lacks)
    return settled_values(rules, given(rule, part), used, possible, rule.on, (*keys, part))


def settled_values(
    rules: "HouseRules",
    values: Mapping[str, object],
    used: Container[str],
    possible: Sequence[Clause],
    on: str,
    keys: Keys,
) -> dict[str, Any]:
    """With names spelt as their tables spell them. It refuses a key that no clause has `used`."""
    for key in values:
        _refuse_if_lacking(rules.vocabulary.lacks, key, (*keys, key))
        if key in used:
            continue
        if owner := next((each.key for each in possible if key in each.keys), None):
            raise InputError(f"means nothing without {shown(owner)}", (*keys, key))
        choices = ", ".join(each.key for each in possible)
        problem = f"has no meaning when 'on' is {shown(on)}."
        raise InputError(f"{problem} Choose from: {choices}." if choices else problem, (*keys, key))
    return {key: _named(rules, key, value, (*keys, key)) for key, value in values.items()}


def unmeetable(rules: "HouseRules", conditions: Conditions) -> Iterator[tuple[Keys, str]]:
    """Why some conditions could never all hold."""
    if conditions.within is not None and conditions.within <= (conditions.beyond or -1):
        yield ("if", "within"), "no range is both within that and beyond the other"
    first, last = conditions.from_round or 1, conditions.to_round or float("inf")
    if not first <= (conditions.round or first) <= last:
        yield ("if",), "no round meets all of these"
    if (conditions.shows or 0) > (conditions.die or 0):
        yield ("if", "shows"), f"a d{conditions.die} never shows that"
    asked = filter(None, (conditions.by_status, conditions.target_status))
    if conditions.at_least and not any(rules.all_statuses()[name].counts for name in asked):
        yield ("if", "at_least"), "needs a condition on a status that counts"


def _impossibilities(rules: "HouseRules", rule: Rule) -> Iterator[tuple[Keys, str]]:
    then = rule.then
    if not any(clauses_in(rule, "then")):
        yield ("then",), "the rule does nothing. Give it an effect."
    yield from unmeetable(rules, rule.conditions)
    if then.noise is False and rule.on != "attack":
        yield ("then", "noise"), "only an attack can be silent, so make 'on' \"attack\""
    if then.near and not then.harm:
        yield ("then", "near"), "means nothing without 'harm'"
    if then.harm and not then.near and rule.on in ATTACK_TRIGGERS and then.who == "target":
        advice = "For the target, use 'damage' or 'attacks'"
        yield ("then", "harm"), f"needs 'near', or who = \"attacker\". {advice}."
    if rule.on == "kill" and then.who == "target" and (then.status or then.clear or then.push):
        yield ("then",), 'the target is dead by then. Did you mean who = "attacker"?'
