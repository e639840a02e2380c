"""Inventions in words, for the log, the lab, a figure's sheet and the printed rules."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from shamble.core.inventions.blanks import reading
from shamble.core.inventions.clauses import OPENINGS, Clause, Part, clauses_in
from shamble.core.inventions.model import Invention, Rule, Status, Written
from shamble.core.names import counted, listed

if TYPE_CHECKING:
    from shamble.core.inventions.house import HouseRules


def sentence(rules: "HouseRules", invention: Invention) -> str:
    match invention:
        case Written():
            return invention.text
        case Status():
            effects = list(_effects_of(rules, invention))
            return f"It {listed(effects)}." if effects else "It is a marker, and does nothing."
    opening = OPENINGS[invention.on, invention.conditions.manner]
    conditions = (_filled(rules, invention, "if", each) for each in clauses_in(invention, "if"))
    return f"When {listed([opening, *conditions])}, then {consequence(rules, invention)}."


def consequence(rules: "HouseRules", rule: Rule) -> str:
    """What follows "then"."""
    return listed(_filled(rules, rule, "then", each) for each in clauses_in(rule, "then"))


def value_of(rule: Rule, part: Part, key: str) -> object:
    return getattr(rule.conditions if part == "if" else rule.then, key)


def _filled(rules: "HouseRules", rule: Rule, part: Part, clause: Clause) -> str:
    words = {key: reading(rules, rule, key, value_of(rule, part, key)) for key in clause.keys}
    return clause.text.format(**words)


def _effects_of(rules: "HouseRules", status: Status) -> Iterator[str]:
    """What is true of a figure that has it, each to follow "It"."""
    vocabulary = rules.vocabulary
    if status.loses_turn:
        yield "loses its turn"
    if status.move == 0 or status.pace == 0:
        yield "can't move"
    else:
        if status.pace != 100:
            shares = {50: "half", 200: "twice"}
            yield f"moves {shares.get(status.pace, f'{status.pace}%')} as far"
        if status.move:
            yield f"moves {vocabulary.span(status.move)} at most"
    if status.cannot_attack:
        yield "can't attack"
    if status.to_hit:
        yield f"has {status.to_hit:+} to hit"
    if status.damage:
        yield f"attacks with {vocabulary.damage_of(status.damage)}"
    if status.to_be_hit:
        yield f"gives its attackers {status.to_be_hit:+} to hit"
    if status.armour:
        yield f"gives its attackers {vocabulary.damage_of(-status.armour)}"
    if status.harm:
        yield f"takes {counted(status.harm, 'hit')} as each round ends"
    if status.counts:
        yield "keeps a count of how often it has been given this"
