"""A budget for working out odds. Past it, a chance is sampled from the played rule, and says so.

Work is counted, never timed, so a question gets the same answer on every machine. The unit is
about what it costs a rule to roll one die.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any, Self, TypeAlias, TypeVar

from shamble.core.referee import Referee, SeededReferee

T = TypeVar("T", bound=Hashable)

_Odds: TypeAlias = dict[T, Fraction]

AT_A_TABLE = 400_000
"""For one preview, or for all of a figure's offers."""
IN_THE_LAB = 5_000_000
"""For the answer to one query."""
RUN = 4
"""The work of running a rule once, apart from its dice."""

# A question gets this much even when its budget is spent, so that small ones stay exact.
_LEAST_ALLOWANCE = 2000
_FEWEST_SAMPLES = 30
_SEED = 1


def _sampled_too(operation: Callable[[Any, Any], Any]) -> Any:
    def operate(one: "Sampled", other: object) -> object:
        result = operation(one, other)
        runs = min(one.runs, other.runs) if isinstance(other, Sampled) else one.runs
        return Sampled.of(result, runs) if isinstance(result, Fraction) else result

    return operate


class Sampled(Fraction):
    """A chance that was estimated. Whatever is calculated from it is one too."""

    runs = _FEWEST_SAMPLES
    """How many plays of the rule it rests on."""

    @classmethod
    def of(cls, chance: Fraction, runs: int) -> Self:
        sampled = cls(chance)
        sampled.runs = runs
        return sampled

    __add__, __radd__ = _sampled_too(Fraction.__add__), _sampled_too(Fraction.__radd__)
    __sub__, __rsub__ = _sampled_too(Fraction.__sub__), _sampled_too(Fraction.__rsub__)
    __mul__, __rmul__ = _sampled_too(Fraction.__mul__), _sampled_too(Fraction.__rmul__)
    __truediv__ = _sampled_too(Fraction.__truediv__)
    __rtruediv__ = _sampled_too(Fraction.__rtruediv__)
    __pow__ = _sampled_too(Fraction.__pow__)


class _SampledOdds(dict[T, Fraction]):
    def get(self, result: T, default: Any = None, /) -> Any:
        """A result that never came up may still be possible, so its 0 is an estimate too."""
        return super().get(result, 0 * next(iter(self.values())) if default == 0 else default)


class _TooMuchWorkError(Exception):
    pass


class Meter:
    """Counts the work of an exact calculation, and abandons it at a limit."""

    def __init__(self, limit: int) -> None:
        self.spent, self._limit = 0, limit

    def spend(self, work: int) -> None:
        """Call it before the work is done."""
        if self.spent + work > self._limit:
            raise _TooMuchWorkError
        self.spent += work


class _CountingReferee(SeededReferee):
    spent = 0

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        self.spent += 1
        return int(self._random() * sides) + 1


class Budget:
    """Work that several questions share. Each may take one of `parts` of what is left."""

    def __init__(self, work: int, parts: int) -> None:
        self._left, self._parts = work, parts
        self._answers: dict[Hashable, _Odds[Any]] = {}
        self.samples = 0
        """The fewest that any of its answers rests on, or 0 if all are exact."""

    def answer(
        self, count: Callable[[Meter], _Odds[T]], rule: Callable[[Referee], T], key: Hashable
    ) -> _Odds[T]:
        if key in self._answers:
            return self._answers[key]
        half = max(self._left // self._parts, _LEAST_ALLOWANCE) // 2
        meter = Meter(half)
        try:
            odds = count(meter)
        except _TooMuchWorkError:
            odds = self._sample(rule, half)
        self._left -= meter.spent
        if key is not None:
            self._answers[key] = odds
        return odds

    def _sample(self, rule: Callable[[Referee], T], work: int) -> _Odds[T]:
        referee, results, runs = _CountingReferee(_SEED), Counter[T](), 0
        while referee.spent < work or runs < _FEWEST_SAMPLES:
            results[rule(referee)] += 1
            referee.spent += RUN
            runs += 1
        self._left -= referee.spent
        self.samples = min(self.samples or runs, runs)
        return _SampledOdds(
            {result: Sampled.of(Fraction(n, runs), runs) for result, n in results.items()}
        )


# Not an argument, since it must reach `odds_of` through the code of a game from outside.
_budget: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def budget(work: int, parts: int = 1) -> Iterator[Budget]:
    """All odds within the block share this work. Outside any, each question has `AT_A_TABLE`."""
    token = _budget.set(shared := Budget(work, parts))
    try:
        yield shared
    finally:
        _budget.reset(token)


def counted_or_sampled(
    count: Callable[[Meter], _Odds[T]], rule: Callable[[Referee], T], key: Hashable = None
) -> _Odds[T]:
    """The odds of a rule's results: by `count` if that is within budget, or else by playing it.

    Within one budget, questions with the same `key` are answered once.
    """
    return (_budget.get() or Budget(AT_A_TABLE, 1)).answer(count, rule, key)
