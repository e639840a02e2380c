"""The clauses that a rule is made of.

The form's menus, the check of a file and a rule's sentence all come from these, so they agree.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from shamble.core.inventions.model import ATTACK_TRIGGERS, Manner, Rule, Trigger

Part: TypeAlias = Literal["if", "then"]

OPENINGS: Mapping[tuple[Trigger, Manner | None], str] = {
    ("attack", None): "an attack is made",
    ("attack", "shot"): "a shot is fired",
    ("attack", "strike"): "a blow is struck",
    ("attack", "throw"): "something is thrown",
    ("hit", None): "an attack hits",
    ("hit", "shot"): "a shot hits",
    ("hit", "strike"): "a blow hits",
    ("hit", "throw"): "a throw hits",
    ("miss", None): "an attack misses",
    ("miss", "shot"): "a shot misses",
    ("miss", "strike"): "a blow misses",
    ("miss", "throw"): "a throw misses",
    ("kill", None): "an attack kills",
    ("kill", "shot"): "a shot kills",
    ("kill", "strike"): "a blow kills",
    ("kill", "throw"): "a throw kills",
    ("move", None): "a figure moves",
    ("reload", None): "a figure reloads",
    ("search", None): "a figure searches",
    ("round", None): "a round ends",
}
"""What can follow "When"."""


class Clause(Struct, frozen=True):
    key: str
    """A rule has this clause if it sets this key."""
    on: tuple[str, ...]
    menu: str
    """What a menu calls it."""
    text: str
    """With a key in braces for each blank."""

    @property
    def keys(self) -> list[str]:
        return list(dict.fromkeys([self.key, *re.findall(r"{(\w+)}", self.text)]))


_ANY: tuple[Trigger, ...] = get_args(Trigger)
_ATTACK = ATTACK_TRIGGERS
_OTHER: tuple[Trigger, ...] = ("move", "reload", "search", "round")
_DEEDS: tuple[Trigger, ...] = ("hit", "miss", "kill", "move", "reload", "search")

_CONDITIONS = (
    Clause("by", _ATTACK, "Who attacks", "the attacker is {by}"),
    Clause("by", _OTHER, "Who it is", "the figure is {by}"),
    Clause("target", _ATTACK, "Who is attacked", "the target is {target}"),
    Clause("weapon", (*_ATTACK, "reload"), "The weapon", "the weapon is {weapon}"),
    Clause("within", _ATTACK, "Close range", "the range is {within} or less"),
    Clause("beyond", _ATTACK, "Long range", "the range is over {beyond}"),
    Clause("cover", _ATTACK, "Cover", "the target is {cover}"),
    Clause("moved", _ATTACK, "Whether the attacker has moved", "the attacker {moved}"),
    Clause("by_status", _ATTACK, "The attacker's status", "the attacker is {by_status}"),
    Clause("by_status", _OTHER, "A status", "the figure is {by_status}"),
    Clause("target_status", _ATTACK, "The target's status", "the target is {target_status}"),
    Clause("at_least", _ANY, "That status's count", "its count is {at_least} or more"),
    Clause("round", _ANY, "One round", "it is round {round}"),
    Clause("from_round", _ANY, "From a round on", "it is round {from_round} or later"),
    Clause("to_round", _ANY, "Up to a round", "it is round {to_round} or earlier"),
    Clause("time", _ANY, "The time of day", "it is {time}"),
    Clause("die", _ANY, "A die roll", "{die} shows {shows}"),
)
_EFFECTS = (
    Clause("to_hit", ("attack",), "Easier or harder to hit", "it has {to_hit} to hit"),
    Clause("damage", ("attack", "hit"), "More or less damage", "it has {damage}"),
    Clause("attacks", ("attack",), "More attacks", "the attacker makes {attacks} in that turn"),
    Clause("reroll", ("attack",), "A re-roll", "a miss is rolled again, once"),
    Clause("reroll", ("miss",), "A re-roll", "it is rolled again, once"),
    Clause("status", _ATTACK, "Give a status", "{who} is {status} {rounds}"),
    Clause("status", _OTHER, "Give a status", "the figure is {status} {rounds}"),
    Clause("clear", _ATTACK, "Clear a status", "{who} is no longer {clear}"),
    Clause("clear", _OTHER, "Clear a status", "the figure is no longer {clear}"),
    Clause("push", _ATTACK, "A push", "{who} is pushed back {push}"),
    Clause("near", _ATTACK, "Harm to all near", "all others within {near} of {who} take {harm}"),
    Clause("near", _OTHER, "Harm to all near", "all others within {near} of it take {harm}"),
    Clause("harm", _ATTACK, "Harm to the attacker", "the attacker takes {harm}"),
    Clause("harm", _OTHER, "Harm", "the figure takes {harm}"),
    Clause("noise", ("attack",), "Noise, or none", "it is {noise}"),
    Clause("noise", _DEEDS, "Noise", "it is as loud as gunfire"),
    Clause("foes", _ANY, "More foes", "{foes} {kind} {arrive}"),
    Clause("ammunition", _ATTACK, "Ammunition", "the attacker {ammunition}"),
    Clause("ammunition", _OTHER, "Ammunition", "the figure {ammunition}"),
    Clause("say", _ANY, "A line for the log", "the log says {say}"),
)


def clauses_for(on: Trigger, part: Part, lacks: Mapping[str, str]) -> list[Clause]:
    """Those that make sense after a trigger, in a game that `lacks` some."""
    clauses = _CONDITIONS if part == "if" else _EFFECTS
    return [each for each in clauses if on in each.on and each.key not in lacks]


def given(rule: Rule, part: Part) -> dict[str, object]:
    return (rule.conditions if part == "if" else rule.then).given()


def clauses_in(rule: Rule, part: Part) -> Iterator[Clause]:
    return those_set(clauses_for(rule.on, part, {}), given(rule, part))


def those_set(clauses: Iterable[Clause], keys: Iterable[str]) -> Iterator[Clause]:
    """A key that one clause has as a blank doesn't bring in another."""
    left = set(keys)
    for clause in clauses:
        if clause.key in left:
            left.difference_update(clause.keys)
            yield clause
