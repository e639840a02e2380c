"""Open d6s: how each kind reads, and the skill points that can be spent on them."""

from enum import IntEnum
from functools import lru_cache
from typing import Protocol, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from shamble.games.z3e.state import Figure
from shamble.kit import Choice, Modifier, Outcome, Referee
from shamble.kit.attacks import ruled, total, working
from shamble.kit.engine import Event
from shamble.kit.showing import Die, Question, counted

D6 = 6
_FACES = range(1, D6 + 1)

Modifiers: TypeAlias = tuple[Modifier, ...]


class Wound(IntEnum):
    MISSED = 0
    UNHARMED = 1
    ALIGHT = 2
    STAGGERED = 3
    INJURED = 4
    KILLED = 5

    @property
    def outcome(self) -> Outcome:
        return _OUTCOMES[self]


# Every attack reads several of these, and looking one up on its class is slow.
MISSED, UNHARMED, ALIGHT, STAGGERED, INJURED, KILLED = Wound
_OUTCOMES = dict.fromkeys(Wound, Outcome.HIT) | {
    MISSED: Outcome.MISS,
    INJURED: Outcome.WOUND,
    KILLED: Outcome.KILL,
}


R = TypeVar("R", bound=int)
R_co = TypeVar("R_co", bound=int, covariant=True)


class Roll(Protocol[R_co]):
    """How a die reads. A higher result is better for whoever rolls it."""

    @property
    def purpose(self) -> str: ...

    def read(self, face: int, points: int = 0) -> R_co: ...

    def fatal(self, result: int) -> bool: ...

    def working(self) -> str: ...

    def name(self, result: int) -> str: ...

    def __hash__(self) -> int: ...

    def gain(self, result: int) -> str:
        """What points would make of the die, such as "a hit"."""


class Check(Struct, frozen=True, gc=False, cache_hash=True):
    """A d6 at or under a target: to hit, a skill or an attribute."""

    purpose: str
    modifiers: Modifiers
    target: int
    one_succeeds: bool = False
    six_fails: bool = False
    deadly: bool = False
    """No damage roll can fail to kill after it."""

    def read(self, face: int, points: int = 0) -> int:
        if face == 1 and self.one_succeeds:
            return True
        if face == D6 and self.six_fails:
            return False
        return self.target > 0 and face - points <= self.target

    def given(self, more: Modifiers) -> "Check":
        return replace(self, modifiers=self.modifiers + more, target=self.target + total(more))

    def eased(self, ruling: int) -> "Check":
        """With a GM's modifier."""
        return self.given(ruled(ruling))

    def fatal(self, result: int) -> bool:
        return self.deadly and bool(result)

    def faces(self) -> str:
        """Those that succeed, in words. It is empty if none does."""
        highest = sum(self.read(face) for face in _FACES)
        return {0: "", 1: "a 1", D6: "any roll"}.get(highest, f"{highest} or less")

    def working(self) -> str:
        verb = "Hit" if self.purpose == "to hit" else "Succeed"
        need = f"{verb} on {faces}" if (faces := self.faces()) else f"Can't {verb.lower()}"
        return f"{need}: {working(self.modifiers)}"

    def name(self, result: int) -> str:
        return (("miss", "hit") if self.purpose == "to hit" else ("fails", "succeeds"))[result]

    def gain(self, result: int) -> str:
        return "a hit" if self.purpose == "to hit" else "a success"


class Damage(Struct, frozen=True, gc=False, cache_hash=True):
    modifiers: Modifiers
    bonus: int
    injure_from: int
    kill_from: int
    six_kills: bool
    purpose: str = "damage"
    deadly: bool = True
    """Its victim has no life to spare."""

    def read(self, face: int, points: int = 0) -> Wound:
        score = face + points + self.bonus
        if score >= self.kill_from or (face == D6 and self.six_kills):
            return KILLED
        return INJURED if score >= self.injure_from else STAGGERED

    def given(self, more: Modifiers) -> "Damage":
        return replace(self, modifiers=self.modifiers + more, bonus=self.bonus + total(more))

    def fatal(self, result: int) -> bool:
        return self.deadly and result == KILLED

    def working(self) -> str:
        killing = sum(self.read(face) is KILLED for face in _FACES)
        special = {0: "Can't kill", 1: "Kill on a 6", D6: "Kill on any roll"}
        need = special.get(killing, f"Kill on {D6 + 1 - killing} or more")
        terms = working(self.modifiers, based=False)
        return f"{need}: {terms}" if terms else need

    def name(self, result: int) -> str:
        return Wound(result).name.lower()

    def gain(self, result: int) -> str:
        return "a kill" if result == KILLED else "an injury"


def check(purpose: str, *modifiers: Modifier) -> Check:
    """A check whose target is the first modifier plus the rest."""
    return Check(purpose, modifiers, total(modifiers))


class Rolled(Event):
    roll: Roll[int]
    face: int
    roller: Figure
    victim: Figure | None


class PointsSpent(Event):
    figure: Figure
    points: int
    outcome: str
    """What the die now reads as; empty for a re-roll."""


def shown_die(roll: Roll[int], face: int, roller: Figure, points: int = 0) -> Die:
    return _die(roll, face, roller.side == "party", points)


@lru_cache(1024)
def _die(roll: Roll[int], face: int, ours: bool, points: int) -> Die:
    result = roll.read(face, points)
    good = result >= INJURED if isinstance(roll, Damage) else bool(result)
    return Die(D6, face, roll.purpose, roll.working(), roll.name(result), ours, good)


def roll_open(referee: Referee, roll: Roll[R], roller: Figure, victim: Figure | None = None) -> R:
    """Roll a die, let the roller and then the victim spend points on it, and give its result."""
    while True:
        face = referee.roll(D6, roll.purpose, roller.id)
        referee.tell(Rolled(roll, face, roller, victim))
        added = 0
        if roller.points and roller.asking == "always":
            if (spent := _improve(referee, roll, face, roller)) is None:
                continue
            added = spent
        if not (victim and victim.points and _undo(referee, roll, face, added, roller, victim)):
            return roll.read(face, added)


_REROLL = Choice("reroll", "Re-roll it", "Costs 1 point")
_KEEP = Choice("keep", "Let it stand")


def _improve(referee: Referee, roll: Roll[int], face: int, roller: Figure) -> int | None:
    """The points that a roller adds to their own die, or None if they re-roll it."""
    added = 0
    while roller.points:
        result = roll.read(face, added)
        choices = [_REROLL] if max(map(roll.read, _FACES)) > result else []
        enough = (n for n in range(1, roller.points + 1) if roll.read(face, added + n) > result)
        cost = next(enough, 0)
        better = roll.gain(roll.read(face, added + cost))
        if cost:
            choices.append(Choice("add", f"Make it {better}", f"Costs {counted(cost, 'point')}"))
        if not choices:
            break
        text = f"{roller.name} has {counted(roller.points, 'point')}. Spend on this roll?"
        die = shown_die(roll, face, roller, added)
        answer = referee.ask(Question("own roll", roller.id, text, (*choices, _KEEP), "keep", die))
        if answer == "keep":
            break
        if answer == "reroll":
            _spend(referee, roller, 1, "")
            return None
        _spend(referee, roller, cost, better)
        added += cost
    return added


def _undo(
    referee: Referee, roll: Roll[int], face: int, added: int, roller: Figure, victim: Figure
) -> bool:
    """Whether the victim of a die spends a point to have it rolled again."""
    result = roll.read(face, added)
    fatal = roll.fatal(result)
    wants_asking = victim.asking == "always" or (fatal and victim.asking == "life")
    if not wants_asking or min(map(roll.read, _FACES)) >= result:
        return False
    threat = f"This will kill {victim.name}." if fatal else f"This roll is against {victim.name}."
    text = f"{threat} Spend a point? {victim.name} has {victim.points}."
    die = shown_die(roll, face, roller, added)
    default = "reroll" if fatal else "keep"
    answer = referee.ask(Question("roll against", victim.id, text, (_REROLL, _KEEP), default, die))
    if answer == "reroll":
        _spend(referee, victim, 1, "")
    return answer == "reroll"


def _spend(referee: Referee, figure: Figure, points: int, outcome: str) -> None:
    figure.points -= points
    referee.tell(PointsSpent(figure, points, outcome))
