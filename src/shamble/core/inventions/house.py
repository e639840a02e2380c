"""The bases of every game's house rules, and of the rows for its weapons and its foes."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from msgspec import Struct

from shamble.core.errors import Keys
from shamble.core.inventions import checking, shelf
from shamble.core.inventions.model import Rule, Status, Written
from shamble.core.names import counted
from shamble.core.options import Word, option
from shamble.core.words import ZOMBIES, Words

R = TypeVar("R")


class Vocabulary(Struct, frozen=True, kw_only=True):
    """What inventions mean in one game."""

    words: Words = ZOMBIES
    unit: tuple[str, str] = ("square", "squares")
    step: int = 1
    """What one pip of a d6 is worth to hit, in the game's own steps."""
    stride: int = 1
    """The units in a short step, such as one square."""
    gun: str = ""
    """The weapon that new ones are like, if it isn't the first."""
    damage: tuple[str, str] = ("damage", "damage")
    """What a step of damage is called."""
    lacks: Mapping[str, str] = {}
    """The triggers, manners and keys that the game has no meaning for, each with the reason."""

    def span(self, units: float) -> str:
        return counted(round(units), *self.unit)

    def damage_of(self, steps: int) -> str:
        return f"{steps:+} {self.damage[abs(steps) != 1]}"


class Row(Struct, frozen=True, kw_only=True):
    """The base for the rows of a table of house rules."""

    rulings: tuple[Word, ...] = ()
    """Which of its options are our rulings, though their annotations say otherwise."""

    aliases: ClassVar[Mapping[str, str]] = {}
    """For a trait that the game already has under another key, that key."""
    enforces: ClassVar[frozenset[str]] = frozenset()
    """The traits that the game has under the same key, and enforces itself."""

    @classmethod
    def implied_by(cls, changes: Mapping[str, Any]) -> Mapping[str, Any]:
        """For a trait that the game has on another scale, the change that its own key needs."""
        return {}


class WeaponRow(Row, frozen=True, kw_only=True):
    """What any weapon can be given."""

    to_hit: Annotated[int, option("Added to hit", "ruling", -100, 100)] = 0
    damage: Annotated[int, option("Added to its damage", "ruling", -20, 20)] = 0
    blast: Annotated[int, option("A hit also strikes all this near", "ruling", 0, 24)] = 0
    silent: Annotated[bool, option("Silent", "ruling")] = False
    ammunition: Annotated[int, option("Attacks a game (0 is no limit)", "ruling", 0, 99)] = 0
    status: Annotated[Word, option("A hit gives this status", "ruling")] = ""
    status_rounds: Annotated[int, option("For so many rounds (0 is for good)", "ruling", 0, 99)] = 1


class FoeRow(Row, frozen=True, kw_only=True):
    """The same for any kind of foe."""

    wounds: Annotated[int, option("Kills that it takes to put it down", "ruling", 1, 20)] = 1
    headshots: Annotated[bool, option("Headshots work on it", "ruling")] = True
    speed: Annotated[int, option("Its move (0 is the usual)", "ruling", 0, 48)] = 0
    armour: Annotated[int, option("Armour, taken off damage", "ruling", 0, 20)] = 0
    range: Annotated[int, option("Attacks from this far (0 is hand to hand)", "ruling", 0, 100)] = 0
    size: Annotated[
        Literal["small", "normal", "large", "huge"], option("Drawn this big", "ruling")
    ] = "normal"


class HouseRules(Struct, frozen=True, kw_only=True):
    """Each of the three tables of inventions is by the plain spelling of their names."""

    when: dict[str, Rule] = {}
    statuses: dict[str, Status] = {}
    written: dict[str, Written] = {}

    vocabulary: ClassVar[Vocabulary] = Vocabulary()
    aliases: ClassVar[Mapping[str, str]] = {}
    """For a table that the game has under another key, that key."""

    def weapon_rows(self) -> Mapping[str, WeaponRow]:
        return _rows(getattr(self, self.aliases.get("weapons", "weapons"), {}), WeaponRow)

    def foe_rows(self) -> Mapping[str, FoeRow]:
        return _rows(getattr(self, "kinds", {}), FoeRow)

    def foes_to_bring(self) -> list[str]:
        """The kinds that a rule can bring into play."""
        return list(self.foe_rows())

    def usual_foe(self) -> str:
        kinds, foe = self.foe_rows(), self.vocabulary.words.foe
        return foe if foe in kinds else next(iter(kinds), foe)

    def side_of(self, kind: str) -> str:
        return "zombie"

    def weapon_titles(self) -> Mapping[str, str]:
        """Every weapon that an attack can be made with, and what a sentence calls it."""
        return {name: name for name in self.weapon_rows()}

    def the_weapon(self, name: str) -> str:
        """Such as "the axe", or "bare hands"."""
        title = self.weapon_titles()[name]
        return title if title == "bare hands" else f"the {title}"

    def built_in(self) -> tuple[list[Rule], list[Status]]:
        """The game's own options that are switched on, and that work as inventions do."""
        return [], []

    def all_statuses(self) -> dict[str, Status]:
        return {each.name: each for each in self.built_in()[1]} | self.statuses

    def from_shelf(self, names: object, keys: Keys) -> dict[str, Any]:
        return shelf.taken_from_shelf(self, names, keys)

    def settled(self, keys: Keys) -> Self:
        """With every name spelt as its table spells it. Raises `InputError` for a stray one."""
        return checking.settled(self, keys)


def _rows(table: object, kind: type[R]) -> dict[str, R]:
    rows = table.items() if isinstance(table, dict) else ()
    return {name: row for name, row in rows if isinstance(row, kind)}
