"""Odds, found by running a rule once for every way that its dice can fall, within a budget."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import ceil, comb, lcm, prod, sqrt
from typing import TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.effort import (
    AT_A_TABLE,
    IN_THE_LAB,
    RUN,
    Meter,
    Sampled,
    budget,
    counted_or_sampled,
)
from shamble.core.names import counted
from shamble.core.plans import Preview
from shamble.core.questions import Question
from shamble.core.referee import Event, Referee

T = TypeVar("T", bound=Hashable)
S = TypeVar("S", bound=Hashable)


Odds: TypeAlias = dict[T, Fraction]


class AttackOdds(Struct):
    """The answer to `shamble odds`."""

    title: str
    working: Sequence[str]
    chances: dict[str, Fraction]
    samples: int = 0
    """How many plays of the rule the chances were estimated from, if they were."""

    @property
    def exact(self) -> bool:
        return not (self.samples or any(isinstance(p, Sampled) for p in self.chances.values()))


class _EveryRoll:
    """A referee whose dice count through every sequence of faces that a rule can call for."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self.faces: list[int] = []
        self.sides: list[int] = []
        self._rolled = 0

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        # Die by die, since a rule that rolls again on a 1 would never end its first sequence.
        self._meter.spend(1)
        if self._rolled == len(self.faces):
            self.faces.append(1)
            self.sides.append(sides)
        self._rolled += 1
        return self.faces[self._rolled - 1]

    def ask(self, question: Question) -> str:
        return question.default

    def tell(self, event: Event) -> None:
        pass

    def advance(self) -> bool:
        """Move on to the next sequence, if there is one."""
        while self.faces and self.faces[-1] == self.sides[-1]:
            del self.faces[-1], self.sides[-1]
        if self.faces:
            self.faces[-1] += 1
        self._rolled = 0
        return bool(self.faces)


def odds_of(rule: Callable[[Referee], T]) -> Odds[T]:
    """The chance of each result of a rule with no side effects.

    It costs a run for each sequence of faces. If those are too many, the chances are `Sampled`.
    """
    return counted_or_sampled(lambda meter: _as_odds(_ways(rule, meter)), rule)


def odds_after(times: int, rule: Callable[[T, Referee], T], start: T) -> Odds[T]:
    """The odds after feeding a rule its own result. Equal results merge, so the cost is linear."""

    def count(meter: Meter) -> Odds[T]:
        ways = {start: 1}
        steps: dict[T, tuple[dict[T, int], int]] = {}
        for _ in range(times):
            for before in ways:
                if before not in steps:
                    step = _ways(partial(rule, before), meter)
                    steps[before] = step, sum(step.values())
            whole = lcm(*{steps[before][1] for before in ways})
            merged: dict[T, int] = defaultdict(int)
            for before, so_far in ways.items():
                step, total = steps[before]
                meter.spend(len(step))
                weight = so_far * (whole // total)
                for after, then in step.items():
                    merged[after] += weight * then
            ways = merged
        return _as_odds(ways)

    def play(referee: Referee) -> T:
        result = start
        for _ in range(times):
            result = rule(result, referee)
        return result

    return counted_or_sampled(count, play)


def odds_through(
    start: S, step: Callable[[S], Odds[S]], result: Callable[[S], T], work: int
) -> Odds[T]:
    """The odds of where a process ends. `step` gives those of its next stage, or none at an end.

    `work` is what one step costs, in dice.
    """

    def count(meter: Meter) -> Odds[T]:
        ends: Odds[T] = defaultdict(Fraction)
        stages = {start: Fraction(1)}
        while stages:
            meter.spend(work * len(stages))
            onward: Odds[S] = defaultdict(Fraction)
            for stage, so_far in stages.items():
                if not (odds := step(stage)):
                    ends[result(stage)] += so_far
                for after, chance in odds.items():
                    onward[after] += so_far * chance
            stages = onward
        return dict(ends)

    def play(referee: Referee) -> T:
        stage = start
        while odds := step(stage):
            whole = lcm(*(chance.denominator for chance in odds.values()))
            # The extra dice count each stage's work against the budget.
            face, *_ = [referee.roll(whole, "stage", 0) for _ in range(work)]
            tops = zip(odds, accumulate(odds.values()), strict=True)
            stage = next(after for after, top in tops if face <= top * whole)
        return result(stage)

    return counted_or_sampled(count, play)


def _ways(rule: Callable[[Referee], T], meter: Meter) -> dict[T, int]:
    """Each result's share of a number of equally likely ways. Whole numbers add up quickly."""
    dice, seen = _EveryRoll(meter), Counter[tuple[T, int]]()
    while True:
        meter.spend(RUN)
        seen[rule(dice), prod(dice.sides)] += 1
        if not dice.advance():
            break
    whole = lcm(*{one_in for _, one_in in seen})
    ways: dict[T, int] = defaultdict(int)
    for (result, one_in), times in seen.items():
        ways[result] += times * (whole // one_in)
    return ways


def _as_odds(ways: dict[T, int]) -> Odds[T]:
    whole = sum(ways.values())
    return {result: Fraction(count, whole) for result, count in ways.items()}


def at_least(successes: int, tries: int, chance: Fraction) -> Fraction:
    """The chance of so many successes or more, in tries that each have the same chance."""
    enough = range(max(0, successes), tries + 1)
    each = (comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in enough)
    return sum(each, Fraction(0))


def answered(work_out: Callable[[], AttackOdds]) -> AttackOdds:
    """A game's answer to a query, within the lab's budget. If it was sampled, it says so."""
    # In two parts, since a game may need the odds of more than one rule.
    with budget(IN_THE_LAB, parts=2) as spent:
        answer = work_out()
    if not spent.samples:
        return answer
    return replace(answer, working=[*answer.working, caveat(spent.samples)], samples=spent.samples)


def previewed(work_out: Callable[[], Preview], questions: int = 2) -> Preview:
    """A preview with so many odds, within a table's budget. If any was sampled, it says so."""
    with budget(AT_A_TABLE, questions) as spent:
        preview = work_out()
    if not spent.samples:
        return preview
    return replace(preview, lines=[*preview.lines, caveat(spent.samples)])


def caveat(samples: int) -> str:
    # Two standard errors of an even chance, which is the least certain.
    points = ceil(100 / sqrt(samples))
    return (
        f"Estimated from {samples:,} trials, to within about {counted(points, 'point')}:"
        " the exact odds would take too long"
    )


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0% or 100% unless it is. An estimate says that it is one."""
    # Comparing a fraction with a float is slow, and every target on offer comes through here.
    share = float(chance)
    if type(chance) is Sampled:
        return f"about {share:.0%}"
    if share <= 0.005 and chance:
        return "<1%"
    return ">99%" if share >= 0.995 and chance != 1 else f"{share:.0%}"
