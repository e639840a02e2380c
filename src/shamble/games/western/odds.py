"""Exact odds of a shot or a blast, from the code that resolves it."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from typing import Annotated, ClassVar

from msgspec.structs import replace

from shamble.core.effort import AT_A_TABLE, budget
from shamble.core.errors import InputError
from shamble.core.names import counted
from shamble.core.odds import AttackOdds, Odds, odds_after
from shamble.core.options import option
from shamble.core.referee import Referee
from shamble.engine.attacks import Attempt, Engagement
from shamble.engine.inventions.odds import AttackQuery, expected
from shamble.engine.inventions.rulebook import rulebook
from shamble.games.western.bodies import Body, Victim, blows_through, hit, legless, stamina
from shamble.games.western.combat import shot_dice
from shamble.games.western.dynamite import blast_dice, share_dice
from shamble.games.western.phrases import hit_table, working_of
from shamble.games.western.rules import D6, DYNAMITE, ZOMBIE, HitRules, Rules
from shamble.games.western.scenario import weapon_named
from shamble.games.western.state import Figure

_USUAL_RANGE = 3


# The answers are kept, so they must not depend on what is left of the first asker's budget.
@lru_cache(1024)
@budget(AT_A_TABLE)
def _results(rules: HitRules, sides: int, dice: int, start: Victim) -> Odds[Victim]:
    def one_more(victim: Victim, referee: Referee) -> Victim:
        return victim if victim.body.dead else hit(rules, victim, referee.roll(sides, "shot", 0))

    return odds_after(dice, one_more, start)


@lru_cache(1024)
def chances(rules: HitRules, sides: int, dice: int, start: Victim) -> dict[str, Fraction]:
    """What so many dice do. Only one that isn't killed is stopped, slowed, maimed or wounded."""
    sturdy = ["wound"] if start.spare_lives or not start.headshots else []
    named = dict.fromkeys(("kill", *sturdy, "stop", "slow", "maim"), Fraction(0))
    for victim, chance in _results(rules, sides, dice, start).items():
        if (body := victim.body).dead:
            named["kill"] += chance
            continue
        if body.legs:
            named["stop" if legless(rules, body) else "slow"] += chance
        if body.arms:
            named["maim"] += chance
        if sturdy and _vitals(victim) != _vitals(start):
            named["wound"] += chance
    return named


@lru_cache(4096)
def share_taken(rules: HitRules, sides: int, dice: int, start: Victim) -> float:
    """How much of the life left in it the dice take, on average. One die kills most zombies."""

    def life(victim: Victim) -> int:
        full = stamina(rules) if victim.living else 1 if victim.headshots else rules.fatal_wounds
        left = full * victim.spare_lives + max(1, full - victim.body.damage)
        return 0 if victim.body.dead else left

    results = _results(rules, sides, dice, _vitals(start)).items()
    return float(1 - sum(chance * life(each) for each, chance in results) / life(start))


def kill_odds(rules: HitRules, sides: int, dice: int, start: Victim) -> Fraction:
    """The `kill` of `chances`, for a crowd: targets with different wounds share the work."""
    return Fraction(_fatal_ways(rules, sides)(_vitals(start), dice), sides**dice)


@lru_cache(64)
def _fatal_ways(rules: HitRules, sides: int) -> Callable[[Victim, int], int]:
    """How many of the ways that so many dice can fall are the death of a victim."""

    @cache
    def after_a_die(victim: Victim) -> Counter[Victim]:
        return Counter(_vitals(hit(rules, victim, face)) for face in range(1, sides + 1))

    @cache
    def ways(victim: Victim, dice: int) -> int:
        if victim.body.dead or not dice:
            return victim.body.dead * int(sides**dice)
        return sum(faces * ways(after, dice - 1) for after, faces in after_a_die(victim).items())

    return ways


def _vitals(victim: Victim) -> Victim:
    """Hits to the legs and arms never kill, so victims who differ only in those are one."""
    return replace(victim, body=Body(damage=victim.body.damage, dead=victim.body.dead))


@lru_cache(256)
@budget(AT_A_TABLE)
def kill_behind(rules: HitRules, sides: int, dice: int, front: Victim, back: Victim) -> Fraction:
    """The chance that blow-throughs destroy a zombie directly behind the target."""

    def one_more(victim: Victim, referee: Referee) -> Victim:
        if not victim.body.dead and blows_through(rules, front, referee.roll(sides, "shot", 0)):
            return _vitals(hit(rules, victim, referee.roll(sides, "blow-through", 0)))
        return victim

    odds = odds_after(dice, one_more, back)
    return sum((chance for victim, chance in odds.items() if victim.body.dead), Fraction(0))


def shot_odds(
    rules: Rules, shot: Engagement[Figure], bullets: int, behind: Victim | None = None
) -> dict[str, Fraction]:
    """Its `chances` and, if a zombie is `behind` the target, that of killing it too."""
    hits, sides, target = (
        rules.hits(),
        rules.weapons[shot.weapon].sides,
        shot.target.as_victim(rules),
    )

    def of(shot: Engagement[Figure]) -> dict[str, Fraction]:
        named = chances(hits, sides, dice := shot_dice(rules, shot, bullets), target)
        if behind and rules.blow_through:
            return named | {"kill_behind": kill_behind(hits, sides, dice, target, behind)}
        return named

    return expected(shot, of)


class Query(AttackQuery, kw_only=True):
    charted_by: ClassVar[str] = "dice"

    weapon: Annotated[str, option("The weapon.", "author")]
    dice: Annotated[int | None, option("How many dice (all that it holds).", "author")] = None
    range: Annotated[int | None, option("Squares to the target (3).", "ruling")] = None
    moved: Annotated[bool, option("The attacker has moved.", "ruling")] = False


def odds(rules: Rules, query: Query) -> AttackOdds:
    name, (side, kind) = weapon_named(query.weapon, rules, ("weapon",)), query.victim(rules)
    gun = rules.weapons.get(name)
    most, reach = (gun.holds, gun.range) if gun else (rules.dynamite_dice, rules.dynamite_range)
    dice = _up_to(most, query.dice, most, name, "dice")
    bare = Engagement(
        attacker=Figure(id=0, side="party", cell=0),
        target=Figure(id=1, side=side, kind=kind, cell=0),
        weapon=name,
        manner="shot" if gun else "throw",
        range=_up_to(reach, query.range, min(reach, _USUAL_RANGE), name, "range"),
        moved=query.moved,
    )
    attack = query.posed(rules, bare)
    working = [hit_table(rules, gun.sides if gun else D6, attack.house.headshots)]
    if bar := rulebook(rules).bar_to_attacking(bare.attacker):
        raise InputError(bar.replace("It", "the attacker", 1), ("status",))
    if gun:
        behind = Figure(id=2, side="zombie", kind=ZOMBIE, cell=0).as_victim(rules)
        named = shot_odds(rules, attack, dice, behind)
    else:
        named = _blast_odds(replace(rules, dynamite_dice=dice), query, bare)
    if "kill_behind" in named:
        working.append("A torso hit is rolled again on a zombie behind, if there is one")
    title = f"{name.capitalize()}: {counted(dice, 'die', 'dice')} on one {kind or side}"
    return AttackOdds(title, working + working_of(attack), named)


def _up_to(most: int, given: int | None, usual: int, weapon: str, flag: str) -> int:
    if given is not None and not 1 <= given <= most:
        raise InputError(f"must be from 1 to {most} for the {weapon}, not {given}", (flag,))
    return given or usual


def _blast_odds(rules: Rules, query: Query, bare: Engagement[Figure]) -> dict[str, Fraction]:
    """On a target that is alone in the blast."""
    book, victim = rulebook(rules), bare.target.as_victim(rules)

    def of(throw: Attempt[Figure]) -> dict[str, Fraction]:
        caught = book.adjusted(bare, query.moment, throw.house.rules)
        dice = share_dice(throw, caught, blast_dice(rules, throw))
        return chances(rules.hits(), D6, dice * throw.times, victim)

    throw = Attempt(
        attacker=bare.attacker, weapon=DYNAMITE, manner="throw", range=bare.range, moved=bare.moved
    )
    return expected(book.adjusted(throw, query.moment), of)
