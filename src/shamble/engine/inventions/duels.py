"""The odds of a turn that is several attack actions, between which inventions take effect."""

from collections import defaultdict
from collections.abc import Callable
from copy import copy
from fractions import Fraction
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.inventions.model import Rule
from shamble.core.odds import Odds, odds_through
from shamble.engine.attacks import UNADJUSTED, Adjustments, Engagement, Modifier, Outcome
from shamble.engine.inventions.dice import chance_of, set_off
from shamble.engine.inventions.odds import variants
from shamble.engine.inventions.rulebook import Moment, Rulebook
from shamble.engine.state import F, Figure, Held


class Result(Protocol):
    """A game's own name for what one attack did. A greater one is better for the attacker."""

    @property
    def outcome(self) -> Outcome: ...

    def __hash__(self) -> int: ...

    def __lt__(self, other: Any, /) -> bool: ...


R = TypeVar("R", bound=Result)

# What a stage costs, in dice.
_WORK, _WORK_A_RULE = 30, 4


class _Stage(Struct, Generic[R], frozen=True, kw_only=True):
    """A moment in the turn, with all that inventions can have changed."""

    best: R
    actions: int
    """Those that have yet to begin."""
    statuses: tuple[tuple[tuple[str, Held], ...], ...]
    """The attacker's, and the target's."""
    range: float
    used: int = 0
    lives_lost: int = 0
    # These describe the action in hand.
    attacks: int = 0
    modifiers: tuple[Modifier, ...] = ()
    house: Adjustments = UNADJUSTED
    set_off: tuple[Rule, ...] = ()


class Duel(Struct, Generic[F, R], kw_only=True):
    """Between two stand-ins in the open. No status runs out before the turn ends."""

    book: Rulebook
    bare: Engagement[F]
    moment: Moment
    results: Callable[[Engagement[F]], Odds[R]]
    """The game's odds of one attack."""
    miss: R
    hit: R
    """What a kill counts as, on a target with a life to spare."""
    lethality: Fraction
    """The chance that a plain hit kills an attacker whom a rule harms."""

    def odds(self, actions: int) -> Odds[R]:
        """Of each best result."""
        statuses = _statuses(self.bare.attacker, self.bare.target)
        start = _Stage(best=self.miss, actions=actions, statuses=statuses, range=self.bare.range)
        step = partial(self._next, actions=actions)
        work = _WORK + _WORK_A_RULE * len(self.book.rules)
        return odds_through(start, step, lambda stage: stage.best, work)

    def _next(self, stage: _Stage[R], actions: int) -> Odds[_Stage[R]]:
        if stage.best.outcome is Outcome.KILL:
            return {}
        if stage.attacks:
            return self._attack(stage)
        if stage.set_off and stage.actions:
            return self._take_effect(replace(stage, set_off=stage.set_off[1:]), stage.set_off[0])
        return self._begin(stage, first=stage.actions == actions) if stage.actions else {}

    def _begin(self, stage: _Stage[R], first: bool) -> Odds[_Stage[R]]:
        bare = replace(self._engagement(stage), modifiers=(), house=UNADJUSTED, first=first)
        if self.book.bar_to_attacking(bare.attacker, bare.weapon):
            return {}
        stage = replace(stage, actions=stage.actions - 1, used=stage.used + 1)
        odds: Odds[_Stage[R]] = defaultdict(Fraction)
        for chance, made in variants(self.book.adjusted(bare, self.moment)):
            begun = replace(stage, attacks=made.times, modifiers=made.modifiers, house=made.house)
            odds[replace(begun, set_off=tuple(set_off(made, None)))] += chance
        return odds

    def _attack(self, stage: _Stage[R]) -> Odds[_Stage[R]]:
        made = self._engagement(stage)
        odds: Odds[_Stage[R]] = defaultdict(Fraction)
        for result, chance in self.results(made).items():
            endures = result.outcome is Outcome.KILL and self.book.spare_lives(made.target) > 0
            result = self.hit if endures else result
            after = replace(
                stage,
                best=max(stage.best, result),
                attacks=stage.attacks - 1,
                lives_lost=stage.lives_lost + endures,
                set_off=(*stage.set_off, *set_off(made, result.outcome)),
            )
            odds[after] += chance
        return odds

    def _take_effect(self, stage: _Stage[R], rule: Rule) -> Odds[_Stage[R]]:
        made, then = self._engagement(stage), rule.then
        subject = made.attacker if then.who == "attacker" else made.target
        subject.statuses.pop(then.clear, None)
        if then.status:
            subject.hold(then.status, self.book.statuses[then.status].counts, until=0)
        full = self.book.ammunition.get(made.weapon, 0)
        after = replace(
            stage,
            statuses=_statuses(made.attacker, made.target),
            range=stage.range + then.push,
            used=max(0, min(full, stage.used - then.ammunition)) if full else stage.used,
        )
        fires = Fraction(1) if rule.shapes_the_dice else chance_of(rule)
        lives = Fraction(1) if then.near else (1 - self.lethality) ** then.harm
        odds: Odds[_Stage[R]] = defaultdict(Fraction)
        odds[stage] += 1 - fires
        odds[after] += fires * lives
        odds[replace(after, actions=0)] += fires * (1 - lives)
        return {each: chance for each, chance in odds.items() if chance}

    def _engagement(self, stage: _Stage[R]) -> Engagement[F]:
        attacker, target = copy(self.bare.attacker), copy(self.bare.target)
        attacker.statuses, target.statuses = map(dict, stage.statuses)
        attacker.used, target.lives_lost = {self.bare.weapon: stage.used}, stage.lives_lost
        now = replace(self.bare, attacker=attacker, target=target, range=stage.range)
        return replace(now, modifiers=stage.modifiers, house=stage.house)


def _statuses(*figures: Figure) -> tuple[tuple[tuple[str, Held], ...], ...]:
    return tuple(tuple(sorted(each.statuses.items())) for each in figures)
