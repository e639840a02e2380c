"""A rule's own die, and which rules an attack sets off. Play and the odds both come here."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from shamble.core.inventions.model import Rule, Trigger
from shamble.core.names import capital
from shamble.core.referee import Referee
from shamble.core.views import Die, Report
from shamble.engine.attacks import Attempt, Outcome
from shamble.engine.events import tell_all
from shamble.engine.inventions.rulebook import A, with_rules
from shamble.engine.state import Figure

_TRIGGERS: dict[Outcome, tuple[Trigger, ...]] = {
    Outcome.MISS: ("miss",),
    Outcome.HIT: ("hit",),
    Outcome.WOUND: ("hit",),
    Outcome.KILL: ("hit", "kill"),
}


def holds_on_its_die(rule: Rule, roller: Figure | None, referee: Referee) -> bool:
    if not (sides := rule.conditions.die):
        return True
    face = referee.roll(sides, f"rule: {rule.name}", roller.id if roller else 0)
    shows = rule.conditions.shows or sides
    holds, need = face >= shows, f"{shows} or more" if shows < sides else str(sides)
    result = "applies" if holds else "no effect"
    die = Die(sides, face, rule.name, f"Applies on {need}", result, False, holds, need)
    report = Report() if holds or rule.shapes_the_dice else _failure(rule, roller)
    tell_all(referee, replace(report, die=die))
    return holds


def _failure(rule: Rule, roller: Figure | None) -> Report:
    """A die with no words would be taken for part of whatever is told next."""
    if roller and not roller.living:
        return Report(crowd=(f"doesn't set off {rule.name}", f"don't set off {rule.name}"))
    whose = f" for {roller.name}" if roller and roller.name else ""
    return Report(f"{capital(rule.name)}: no effect{whose}.")


def chance_of(rule: Rule) -> Fraction:
    """That it `holds_on_its_die`."""
    sides = rule.conditions.die or 1
    return Fraction(sides + 1 - (rule.conditions.shows or 1), sides)


def decided(attempt: A, referee: Referee) -> A:
    """Once the dice have been rolled that say which rules change the attack's own."""
    if not (rules := attempt.house.undecided):
        return attempt
    passed = [rule for rule in rules if holds_on_its_die(rule, attempt.attacker, referee)]
    return with_rules(replace(attempt, house=replace(attempt.house, undecided=())), passed)


def set_off(attempt: Attempt[Any], outcome: Outcome | None) -> Iterator[Rule]:
    """The rules that follow an outcome or, with none, the making of the attack."""
    triggers = ("attack",) if outcome is None else _TRIGGERS[outcome]
    return (rule for rule in attempt.house.rules if rule.on in triggers)


def fires(rule: Rule, roller: Figure | None, referee: Referee) -> bool:
    """Whether a rule that is set off takes effect. One that shapes the dice has rolled already."""
    return rule.shapes_the_dice or holds_on_its_die(rule, roller, referee)
