"""One shot or strike, from its numbers to its outcome. Play and the odds both run this."""

from enum import IntEnum
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.tabletop.measures import INCH
from shamble.core.actions import Choice
from shamble.core.odds import odds_of, percent
from shamble.core.questions import Question
from shamble.core.referee import Event, Referee
from shamble.core.views import Die
from shamble.games.skirmish.rules import D10, Kind, Rules, Weapon

Purpose: TypeAlias = Literal["to hit", "damage"]

REROLL, KEEP = "reroll", "keep"


class Outcome(IntEnum):
    MISS = 0
    HIT = 1
    KILL = 2
    HEADSHOT = 3


class Attack(Struct, frozen=True, gc=False):
    base: int
    kill_on: int
    modifiers: tuple[tuple[str, int], ...] = ()
    headshot_on: int = 0
    reroll: bool = False
    ours: bool = True

    @property
    def need(self) -> int:
        """The highest face that hits. A 1 is a headshot, however low the number has fallen."""
        number = self.base + sum(change for _, change in self.modifiers)
        return max(number, self.headshot_on)

    @property
    def sums(self) -> str:
        """How the number to hit comes about, if anything modifies it."""
        terms = [f"{name} {change:+}" for name, change in self.modifiers]
        return ", ".join([f"base {self.base}", *terms]) if terms else ""

    def working(self, purpose: Purpose) -> str:
        if purpose == "damage":
            return f"A hit kills on {or_less(self.kill_on)}"
        return f"Hit on {or_less(self.need)}" + (f": {self.sums}" if self.sums else "")

    def reads(self, purpose: Purpose, face: int) -> Outcome:
        if purpose == "damage":
            return Outcome.KILL if face <= self.kill_on else Outcome.HIT
        if face <= self.headshot_on:
            return Outcome.HEADSHOT
        return Outcome.HIT if face <= self.need else Outcome.MISS

    def die(self, purpose: Purpose, face: int) -> Die:
        outcome = self.reads(purpose, face)
        if purpose == "damage":
            good, need = outcome is Outcome.KILL, self.kill_on
            result = "down" if good else "no harm"
        else:
            good, need, result = outcome > Outcome.MISS, self.need, outcome.name.lower()
        working = self.working(purpose)
        return Die(D10, face, purpose, working, result, self.ours, good, or_less(need))


class Rolled(Event):
    attack: Attack
    purpose: Purpose
    face: int


def or_less(number: int) -> str:
    return "1" if number == 1 else f"{number} or less"


def shot(
    rules: Rules, weapon: Weapon, gap: float, obscured: bool, snap: bool, ruling: int = 0
) -> Attack:
    """A shot at a base that is `gap` points away, from edge to edge."""
    modifiers = [*_ruled(ruling)]
    if weapon.sniper and rules.sniper_close_penalty:
        if gap < weapon.range * INCH:
            modifiers.append(("too close", rules.too_close))
    elif gap > weapon.range * INCH:
        modifiers.append(("long range", rules.long_range))
    if obscured:
        modifiers.append(("obscured", rules.obscured))
    if snap:
        modifiers.append(("snap shot", rules.snap_shot))
    number = rules.hit_on + sum(change for _, change in modifiers)
    best = {"one": 1, "two": min(2, number), "margin": number - rules.headshot_margin}
    headshot_on = max(1, best[rules.headshot])
    return Attack(rules.hit_on, rules.kill_on, tuple(modifiers), headshot_on, weapon.sniper)


def strike(rules: Rules, ruling: int = 0) -> Attack:
    return Attack(rules.human_hits_on, rules.kill_on, _ruled(ruling))


def grab(rules: Rules, kind: Kind, ruling: int = 0) -> Attack:
    return Attack(
        rules.zombie_hits_on + kind.grab, rules.zombie_kills_on, _ruled(ruling), ours=False
    )


def against(attack: Attack, kind: Kind) -> Attack:
    """The same attack on a kind of zombie. Toughness doesn't stop a headshot."""
    if not kind.toughness:
        return attack
    return replace(attack, kill_on=max(0, min(D10, attack.kill_on - kind.toughness)))


def _ruled(ruling: int) -> tuple[tuple[str, int], ...]:
    return (("the GM's ruling", ruling),) if ruling else ()


def resolve(attack: Attack, figure: int, referee: Referee) -> Outcome:
    face, outcome = _roll(attack, "to hit", figure, referee)
    spare = attack.reroll
    if spare and _worth_asking(attack, outcome) and _again(attack, "to hit", face, figure, referee):
        spare = False
        _, outcome = _roll(attack, "to hit", figure, referee)
    if outcome is not Outcome.HIT:
        return outcome
    face, outcome = _roll(attack, "damage", figure, referee)
    if spare and outcome is Outcome.HIT and _again(attack, "damage", face, figure, referee):
        _, outcome = _roll(attack, "damage", figure, referee)
    return outcome


@lru_cache(1024)
def kill_chance(attack: Attack) -> float:
    """With the best use of any re-roll, which is every question's default."""
    return float(odds_of(lambda dice: resolve(attack, 0, dice) >= Outcome.KILL).get(True, 0))


def _roll(attack: Attack, purpose: Purpose, figure: int, referee: Referee) -> tuple[int, Outcome]:
    face = referee.roll(D10, purpose, figure)
    referee.tell(Rolled(attack, purpose, face))
    return face, attack.reads(purpose, face)


def _worth_asking(attack: Attack, outcome: Outcome) -> bool:
    """A miss is always worth rolling again; a hit only if house rules make headshots likelier."""
    if outcome is not Outcome.HIT:
        return outcome is Outcome.MISS
    two_damage_dice = (D10**2 - (D10 - attack.kill_on) ** 2) / D10**2
    return kill_chance(replace(attack, reroll=False)) > two_damage_dice


def _again(attack: Attack, purpose: Purpose, face: int, figure: int, referee: Referee) -> bool:
    chance = attack.kill_on / D10
    if purpose == "to hit":
        chance = kill_chance(replace(attack, reroll=False))
    choices = (
        Choice(REROLL, "Roll again", f"Kill {percent(chance)}"),
        Choice(KEEP, "Keep it"),
    )
    text = "A sniper may roll one die again. Roll this one?"
    die = attack.die(purpose, face)
    return referee.ask(Question(f"re-roll {purpose}", figure, text, choices, REROLL, die)) == REROLL
