"""One shot or strike, from its numbers to its outcome. Play and the odds both run this."""

from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.games.skirmish.rules import D10, Kind, Rules
from shamble.games.skirmish.state import Figure
from shamble.kit import Choice, Modifier, Outcome, Referee, odds_of, percent
from shamble.kit.attacks import (
    AT_A_TABLE,
    UNADJUSTED,
    Engagement,
    Odds,
    at_least,
    budget,
    total,
    variants,
    working,
)
from shamble.kit.engine import Event
from shamble.kit.showing import Die, Question

Purpose: TypeAlias = Literal["to hit", "damage"]

REROLL, KEEP = "reroll", "keep"


class Result(IntEnum):
    MISS = 0
    HIT = 1
    KILL = 2
    HEADSHOT = 3

    @property
    def outcome(self) -> Outcome:
        return (Outcome.MISS, Outcome.HIT, Outcome.KILL, Outcome.KILL)[self]


class Attack(Struct, frozen=True, gc=False):
    base: int
    kill_on: int
    modifiers: tuple[Modifier, ...] = ()
    headshot_on: int = 0
    reroll: bool = False
    ours: bool = True
    # The rest come from inventions.
    damage: tuple[Modifier, ...] = ()
    """They are counted in `kill_on` already."""
    headshots: bool = True
    second_try: bool = False
    times: int = 1
    spare_lives: int = 0
    silent: bool = False
    variants: tuple[tuple[Fraction, "Attack"], ...] = ()
    """What it may turn out to be, and how likely each is, if rules have dice still to roll."""

    @property
    def need(self) -> int:
        """The highest face that hits. A 1 is a headshot, however low the number has fallen."""
        return max(self.base + total(self.modifiers), self.headshot_on)

    @property
    def sums(self) -> str:
        """How the number to hit comes about, if anything modifies it."""
        return working([("base", self.base), *self.modifiers]) if self.modifiers else ""

    def working(self, purpose: Purpose) -> str:
        if purpose == "damage":
            changes = f": {working(self.damage, based=False)}" if self.damage else ""
            return f"A hit kills on {or_less(self.kill_on)}{changes}"
        return f"Hit on {or_less(self.need)}" + (f": {self.sums}" if self.sums else "")

    def reads(self, purpose: Purpose, face: int) -> Result:
        if purpose == "damage":
            return Result.KILL if face <= self.kill_on else Result.HIT
        if face <= self.headshot_on and self.headshots:
            return Result.HEADSHOT
        return Result.HIT if face <= self.need else Result.MISS

    def die(self, purpose: Purpose, face: int) -> Die:
        outcome = self.reads(purpose, face)
        if purpose == "damage":
            good, need = outcome is Result.KILL, self.kill_on
            result = "down" if good else "no harm"
        else:
            good, need, result = outcome > Result.MISS, self.need, outcome.name.lower()
        working = self.working(purpose)
        return Die(D10, face, purpose, working, result, self.ours, good, or_less(need))


class Rolled(Event):
    attack: Attack
    purpose: Purpose
    face: int


def or_less(number: int) -> str:
    return "1" if number == 1 else f"{number} or less"


def attack_in(rules: Rules, engagement: Engagement[Figure]) -> Attack:
    attack, house = _by_the_book(rules, engagement), engagement.house
    if house is UNADJUSTED:
        return attack
    ways = variants(engagement) if house.undecided else ()
    return replace(
        attack,
        kill_on=max(0, min(D10, attack.kill_on + total(house.damage))),
        damage=house.damage,
        headshots=house.headshots,
        second_try=bool(house.reroll),
        times=engagement.times,
        spare_lives=house.spare_lives,
        silent=house.silent,
        variants=tuple((chance, attack_in(rules, each)) for chance, each in ways),
    )


def _by_the_book(rules: Rules, engagement: Engagement[Figure]) -> Attack:
    """A zombie's grab, or anyone else's strike or shot."""
    attacker, target, modifiers = engagement.attacker, engagement.target, engagement.modifiers
    if attacker.side == "zombie":
        need = grabs_on(rules, rules.kinds[attacker.kind])
        return Attack(need, rules.zombie_kills_on, modifiers, ours=False)
    kill_on = rules.kill_on if target.living else falls_on(rules, rules.kinds[target.kind])
    ours = attacker.side != "hostile"
    if engagement.manner == "strike":
        return Attack(rules.human_hits_on, kill_on, modifiers, ours=ours)
    modifiers += _hindrances(rules, engagement)
    headshot_on = _headshot_on(rules, rules.hit_on + total(modifiers))
    sniper = rules.weapons[engagement.weapon].sniper
    return Attack(rules.hit_on, kill_on, modifiers, headshot_on, sniper, ours)


def grabs_on(rules: Rules, kind: Kind) -> int:
    return rules.zombie_hits_on + kind.grab


def falls_on(rules: Rules, kind: Kind) -> int:
    """Toughness doesn't stop a headshot."""
    return max(0, min(D10, rules.kill_on - kind.toughness))


def _hindrances(rules: Rules, shot: Engagement[Figure]) -> tuple[Modifier, ...]:
    weapon, modifiers = rules.weapons[shot.weapon], []
    if weapon.sniper and rules.sniper_close_penalty:
        if shot.range < weapon.range:
            modifiers.append(("too close", rules.too_close))
    elif shot.range > weapon.range:
        modifiers.append(("long range", rules.long_range))
    if shot.cover:
        modifiers.append(("obscured", rules.obscured))
    if shot.moved:
        modifiers.append(("snap shot", rules.snap_shot))
    return tuple(modifiers)


def _headshot_on(rules: Rules, need: int) -> int:
    best = {"one": 1, "two": min(2, need), "margin": need - rules.headshot_margin}
    return max(1, best[rules.headshot])


def resolve(attack: Attack, figure: int, referee: Referee) -> Result:
    face, outcome = _roll(attack, "to hit", figure, referee)
    if outcome is Result.MISS and attack.second_try:
        face, outcome = _roll(attack, "to hit", figure, referee)
    spare = attack.reroll
    if spare and _worth_asking(attack, outcome) and _again(attack, "to hit", face, figure, referee):
        spare = False
        _, outcome = _roll(attack, "to hit", figure, referee)
    if outcome is not Result.HIT:
        return outcome
    face, outcome = _roll(attack, "damage", figure, referee)
    if spare and outcome is Result.HIT and _again(attack, "damage", face, figure, referee):
        _, outcome = _roll(attack, "damage", figure, referee)
    return outcome


@lru_cache(4096)
def kill_chance(attack: Attack) -> float:
    """With the best use of any re-roll, which is every question's default."""
    if attack.variants:
        return sum(float(chance) * kill_chance(each) for chance, each in attack.variants)

    odds = result_odds(attack)
    once = sum((odds[result] for result in odds if result >= Result.KILL), Fraction(0))
    return float(at_least(attack.spare_lives + 1, attack.times, once))


def result_odds(attack: Attack) -> Odds[Result]:
    """Of making it once. Attacks that differ only in their working share an answer."""
    numbers = Attack(attack.need, attack.kill_on, (), attack.headshot_on, attack.reroll)
    return _counted(replace(numbers, headshots=attack.headshots, second_try=attack.second_try))


@lru_cache(4096)
def _counted(attack: Attack) -> Odds[Result]:
    """The answer is kept, so it has a budget of its own."""
    with budget(AT_A_TABLE):
        return odds_of(lambda dice: resolve(attack, 0, dice))


def worth(attack: Attack) -> float:
    """The chance of a kill or, on a foe with lives to spare, of the share of one that it takes."""
    if lives := attack.spare_lives:
        return kill_chance(_on_its_last_life(attack)) / (lives + 1)
    return kill_chance(attack)


def headline(attack: Attack) -> tuple[str, str]:
    """The best that the attack can do, "kill" or "wound", and the chance of that."""
    if attack.spare_lives and not kill_chance(attack):
        return "wound", percent(kill_chance(_on_its_last_life(attack)))
    return "kill", percent(kill_chance(attack))


def label(attack: Attack) -> str:
    result, chance = headline(attack)
    return chance if result == "kill" else f"{result} {chance}"


def _on_its_last_life(attack: Attack) -> Attack:
    ways = tuple((chance, _on_its_last_life(each)) for chance, each in attack.variants)
    return replace(attack, spare_lives=0, variants=ways)


def _once_more(attack: Attack) -> float:
    """The chance that one more roll to hit ends in a kill."""
    bare = replace(attack, reroll=False, second_try=False, times=1, spare_lives=0, variants=())
    return kill_chance(bare)


def roll_damage(attack: Attack, figure: int, referee: Referee) -> Result:
    return _roll(attack, "damage", figure, referee)[1]


def _roll(attack: Attack, purpose: Purpose, figure: int, referee: Referee) -> tuple[int, Result]:
    face = referee.roll(D10, purpose, figure)
    referee.tell(Rolled(attack, purpose, face))
    return face, attack.reads(purpose, face)


def _worth_asking(attack: Attack, outcome: Result) -> bool:
    """A miss is always worth rolling again; a hit only if house rules make headshots likelier."""
    if outcome is not Result.HIT:
        return outcome is Result.MISS
    two_damage_dice = (D10**2 - (D10 - attack.kill_on) ** 2) / D10**2
    return _once_more(attack) > two_damage_dice


def _again(attack: Attack, purpose: Purpose, face: int, figure: int, referee: Referee) -> bool:
    chance = attack.kill_on / D10
    if purpose == "to hit":
        chance = _once_more(attack)
    choices = (
        Choice(REROLL, "Roll again", f"Kill {percent(chance)}"),
        Choice(KEEP, "Keep it"),
    )
    text = "A sniper may roll one die again. Roll this one?"
    die = attack.die(purpose, face)
    return referee.ask(Question(f"re-roll {purpose}", figure, text, choices, REROLL, die)) == REROLL
