"""Exact odds of a shot or a blast, from the code that resolves it."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.effort import AT_A_TABLE, budget
from shamble.core.errors import InputError
from shamble.core.names import counted
from shamble.core.odds import AttackOdds, odds_after
from shamble.core.options import option
from shamble.core.referee import Referee
from shamble.games.western.bodies import Body, blows_through, hit, legless
from shamble.games.western.phrases import hit_table
from shamble.games.western.rules import D6, DYNAMITE, HitRules, Rules
from shamble.games.western.scenario import weapon_named

_UNHURT = Body()


# The answers are kept, so they must not depend on what is left of the first asker's budget.
@lru_cache(1024)
@budget(AT_A_TABLE)
def chances(
    rules: HitRules, sides: int, dice: int, start: Body = _UNHURT, living: bool = False
) -> dict[str, Fraction]:
    """What so many dice do to a body. Only one that isn't killed is stopped, slowed or maimed."""

    def one_more(body: Body, referee: Referee) -> Body:
        return body if body.dead else hit(rules, body, living, referee.roll(sides, "shot", 0))

    named = dict.fromkeys(("kill", "stop", "slow", "maim"), Fraction(0))
    for body, chance in odds_after(dice, one_more, start).items():
        if body.dead:
            named["kill"] += chance
            continue
        if body.legs:
            named["stop" if legless(rules, body) else "slow"] += chance
        if body.arms:
            named["maim"] += chance
    return named


def kill_odds(rules: HitRules, sides: int, dice: int, start: Body, living: bool) -> Fraction:
    """The `kill` of `chances`, for a crowd: targets with different wounds share the work."""
    return Fraction(_fatal_ways(rules, sides, living)(_vitals(start), dice), sides**dice)


@lru_cache(64)
def _fatal_ways(rules: HitRules, sides: int, living: bool) -> Callable[[Body, int], int]:
    """How many of the ways that so many dice can fall are the death of a body."""

    @cache
    def after_a_die(body: Body) -> Counter[Body]:
        return Counter(_vitals(hit(rules, body, living, face)) for face in range(1, sides + 1))

    @cache
    def ways(body: Body, dice: int) -> int:
        if body.dead or not dice:
            return body.dead * int(sides**dice)
        return sum(faces * ways(after, dice - 1) for after, faces in after_a_die(body).items())

    return ways


def _vitals(body: Body) -> Body:
    """Hits to the legs and arms never kill, so bodies that differ only in those are one."""
    return replace(body, legs=0, arms=False)


@lru_cache(256)
@budget(AT_A_TABLE)
def kill_behind(rules: HitRules, sides: int, dice: int) -> Fraction:
    """The chance that blow-throughs destroy a zombie directly behind the target."""

    def one_more(body: Body, referee: Referee) -> Body:
        if blows_through(rules, referee.roll(sides, "shot", 0)):
            return hit(rules, body, False, referee.roll(sides, "blow-through", 0))
        return body

    odds = odds_after(dice, one_more, _UNHURT)
    return sum((chance for body, chance in odds.items() if body.dead), Fraction(0))


class Query(Struct, kw_only=True):
    weapon: Annotated[str, option("The weapon.", "author")]
    dice: Annotated[int | None, option("How many dice (all that it holds).", "author")] = None


def odds(rules: Rules, query: Query) -> AttackOdds:
    name = weapon_named(query.weapon, rules, ("weapon",))
    gun = None if name == DYNAMITE else rules.weapons[name]
    sides, most = (gun.sides, gun.holds) if gun else (D6, rules.dynamite_dice)
    dice = most if query.dice is None else query.dice
    if not 1 <= dice <= most:
        raise InputError(f"must be from 1 to {most} for the {name}, not {dice}", ("dice",))
    named, working = chances(rules.hits(), sides, dice), [hit_table(rules, sides)]
    if gun and rules.blow_through:
        named = named | {"kill_behind": kill_behind(rules.hits(), sides, dice)}
        working.append("A torso hit is rolled again on a zombie behind, if there is one")
    title = f"{name.capitalize()}: {counted(dice, 'die', 'dice')} on one zombie"
    return AttackOdds(title, working, named)
