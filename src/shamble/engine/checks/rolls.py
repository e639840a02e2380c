"""A check, named in plain words and rolled with a game's own dice."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, Generic

from msgspec import Struct

from shamble.board.layout import Level
from shamble.core.actions import Action, Choice
from shamble.core.names import capital, plain
from shamble.core.odds import percent
from shamble.core.referee import Referee
from shamble.core.views import Die, Report
from shamble.engine.cast import W
from shamble.engine.checks.model import NO_CHECK
from shamble.engine.checks.rules import SKILL_LEVELS
from shamble.engine.events import tell_if_seen
from shamble.engine.state import F
from shamble.engine.unseen import UNSEEN

LEVELS: Mapping[Level, int] = {"easy": 1, "normal": 0, "hard": -1, "desperate": -2}
"""How many levels easier than normal each is."""

_ATTRIBUTES = frozenset({"str", "con", "dex", "wis", "int", "chr"})


class Test(Struct, frozen=True):
    """What a check asks for, in any game."""

    name: str = ""
    """An attribute or a skill. With none, it is a matter of luck."""
    level: Level = "normal"
    modifier: int = 0
    """The GM's, in the game's own steps."""
    can_be_hopeless: bool = False
    """A check that the game may hang on never is, or it could be left unwinnable."""

    @property
    def ease(self) -> int:
        return LEVELS[self.level]

    @property
    def title(self) -> str:
        """As in "Computers", "STR" or "Computers (hard)"."""
        if not self.name:
            return capital(self.level)
        return titled(self.name) + (f" ({self.level})" if self.ease else "")


class Check(Struct, frozen=True):
    """A test as it stands for one figure."""

    chance: Fraction
    working: str
    roll: Callable[[Referee], bool]
    """It tells of the dice, and not of the result."""

    @property
    def odds(self) -> str:
        return percent(self.chance)


class Checks(Generic[W, F]):
    """One die, on which having the named skill helps. A game with attributes overrides `check`."""

    die: ClassVar[int] = 6
    normal: ClassVar[int] = 3
    """The faces that pass a normal check."""
    level_faces: ClassVar[int] = 1
    """The faces between one level and the next."""
    rolls_low: ClassVar[bool] = False
    normal_name: ClassVar[str] = "normal"
    """What the GM's list calls that level."""
    has_own_skills: ClassVar[bool] = False
    """Whether the game's own sheets show a figure's `skills`."""
    hit: ClassVar[tuple[str, str]] = ("hit", "hits")
    """What a stunt's preview calls the roll that `Game.harm` makes."""

    def __init__(self, world: W) -> None:
        self.world = world

    @property
    def skill_levels(self) -> int:
        levels: int = getattr(self.world.rules, "skill_levels", SKILL_LEVELS)
        return levels

    def check(self, figure: F, test: Test) -> Check:
        is_skilled = figure.has_skill(test.name)
        levels = test.ease + self.skill_levels * is_skilled
        faces = self.normal + self.level_faces * levels + test.modifier
        faces = min(self.die, max(0 if test.can_be_hopeless else 1, faces))
        need = f"{faces} or less" if self.rolls_low else f"{self.die + 1 - faces} or more"

        def roll(referee: Referee) -> bool:
            seen = self.world.seen(figure)
            face = referee.roll(self.die, "check" if seen else UNSEEN, figure.id)
            good = (face if self.rolls_low else self.die + 1 - face) <= faces
            result = "success" if good else "failure"
            die = Die(self.die, face, "Check", f"Succeeds on {need}", result, True, good, need)
            tell_if_seen(referee, Report(die=die), seen)
            return good

        working = f"{need} on a d{self.die}" + ", with the skill" * is_skilled
        return Check(Fraction(faces, self.die), working, roll)

    def names(self) -> Sequence[str]:
        """The attributes and skills that a group can be tested on, in their plain spelling."""
        world, scenario = self.world, self.world.scenario
        named = [each.check for each in scenario.things] + [
            each.check for each in scenario.map.doors
        ]
        known = (skill for each in world.party() for skill in each.skills)
        return sorted({*map(plain, named), *known} - {"", NO_CHECK})

    def calls(self, figure: F) -> Sequence[tuple[Choice, Test]]:
        """The checks that a GM can call for from one figure."""
        calls = []
        for level in sorted(LEVELS, key=lambda each: each != "normal"):
            test = Test(level=level, can_be_hopeless=True)
            name = self.normal_name if level == "normal" else level
            calls.append((Choice(name, capital(name), self.check(figure, test).working), test))
        return calls

    def lacking(self, skill: str) -> str:
        """The objection to a deed that takes a skill."""
        return f"It takes {skill}."

    def lesson(self, figure: F, skill: str, vital: bool) -> Action | None:
        """For a bot, in a game where a skill can be gained on the spot: the action that does so."""
        return None


def titled(name: str) -> str:
    return name.upper() if plain(name) in _ATTRIBUTES else capital(name)
