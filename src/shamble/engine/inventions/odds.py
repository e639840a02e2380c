"""What the odds of an attack need, to follow inventions in any game."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import product
from math import prod
from typing import Annotated, Any, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.layout import Time
from shamble.core.inventions.house import HouseRules
from shamble.core.limits import MOST_ROUNDS
from shamble.core.names import capital, counted, look_up
from shamble.core.options import option
from shamble.engine.attacks import Attempt, Engagement
from shamble.engine.inventions.dice import chance_of
from shamble.engine.inventions.rulebook import A, Moment, rulebook, with_rules
from shamble.engine.others import Side
from shamble.engine.state import F, Held

K = TypeVar("K")

_SIDES: dict[str, Side] = {side: side for side in get_args(Side)}


class AttackQuery(Struct, kw_only=True):
    """The flags of `shamble odds` that every game has. Its attacker is of the party."""

    target: Annotated[str, option("The kind of target, or its side.", "ruling")] = ""
    status: Annotated[str, option("The attacker's statuses, with commas.", "ruling")] = ""
    target_status: Annotated[str, option("The target's statuses.", "ruling")] = ""
    round: Annotated[int, option("The round.", "ruling", 1, MOST_ROUNDS)] = 1
    time: Annotated[str, option("day, evening or night.", "ruling")] = "day"

    @staticmethod
    def targets(rules: HouseRules) -> list[str]:
        return [*rules.foe_rows(), *(side for side in _SIDES if side != "zombie")]

    def victim(self, rules: HouseRules) -> tuple[Side, str]:
        """The target's side and its kind, which is empty for a person."""
        kinds, names = rules.foe_rows(), self.targets(rules)
        name = look_up(self.target or rules.usual_foe(), names, "kind", ("target",))
        return (_SIDES[rules.side_of(name)], name) if name in kinds else (_SIDES[name], "")

    @property
    def moment(self) -> Moment:
        time: Any = look_up(self.time, get_args(Time), "time", ("time",))
        return Moment(self.round, time)

    def posed(self, rules: HouseRules, bare: Engagement[F]) -> Engagement[F]:
        """An engagement between two stand-ins, which are given the statuses asked for."""
        known = rules.all_statuses()
        for key, figure in (("status", bare.attacker), ("target_status", bare.target)):
            names = filter(str.strip, getattr(self, key).split(","))
            figure.statuses = {look_up(name, known, "status", (key,)): Held(0) for name in names}
        return rulebook(rules).adjusted(bare, self.moment)


def expected(attempt: A, chances: Callable[[A], Mapping[K, Fraction]]) -> dict[K, Fraction]:
    """The `chances` of an attack, over every way that its rules' own dice can fall."""
    if not attempt.house.undecided:
        return dict(chances(attempt))
    mean: dict[K, Fraction] = defaultdict(Fraction)
    for weight, variant in variants(attempt):
        for result, chance in chances(variant).items():
            mean[result] += weight * chance
    return dict(mean)


def variants(attempt: A) -> Iterator[tuple[Fraction, A]]:
    """Each attack that it may turn out to be, with its chance."""
    rules = attempt.house.undecided
    settled = replace(attempt, house=replace(attempt.house, undecided=()))
    for passes in product((False, True), repeat=len(rules)):
        pairs = list(zip(rules, passes, strict=True))
        chances = (chance_of(rule) if held else 1 - chance_of(rule) for rule, held in pairs)
        weight = prod(chances, start=Fraction(1))
        if weight:
            yield weight, with_rules(settled, [rule for rule, held in pairs if held])


def notes(attempt: Attempt[Any]) -> list[str]:
    """The lines of a working for what inventions do besides changing a number."""
    house = attempt.house
    lines = [f"{name}: {counted(count, 'more attack')}" for name, count in house.more]
    if house.reroll:
        lines.append(f"{house.reroll}: a miss is rolled again")
    for rule in house.undecided:
        die = f"a d{rule.conditions.die} shows {rule.conditions.shows} or more"
        lines.append(f"{rule.name} applies if {die}")
    if isinstance(attempt, Engagement):
        who = capital(attempt.target.kind)
        if house.spare_lives:
            lines.append(f"{who}: it takes {house.spare_lives + 1} kills to put it down")
        if not house.headshots:
            lines.append(f"{who}: a headshot is an ordinary hit")
    later = (rule.name for rule in house.rules if not rule.shapes_the_dice)
    if names := ", ".join(dict.fromkeys(later)):
        lines.append(f"May set off: {names}")
    return lines
