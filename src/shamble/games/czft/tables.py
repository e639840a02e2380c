"""The rows of the tables that a theme is made of."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta, Struct

from shamble.kit import option
from shamble.kit.attacks import FoeRow, WeaponRow
from shamble.kit.engine import Names, Side
from shamble.kit.reading import Period, Word

Words: TypeAlias = Annotated[tuple[Word, ...], Meta(max_length=60)]
Metres: TypeAlias = Annotated[int, Meta(ge=0, le=2000)]
Score: TypeAlias = Annotated[int, Meta(ge=1, le=40)]

Mode: TypeAlias = Literal["single", "burst", "auto"]
Location: TypeAlias = Literal["head", "torso", "left arm", "right arm", "left leg", "right leg"]
_InTheme: TypeAlias = Annotated[Word, option("Its theme, or none for all", "ruling")]

BARE_HANDS = "bare hands"


class Theme(Struct, frozen=True, kw_only=True):
    modifiers: Annotated[
        tuple[Score, ...],
        Meta(min_length=2, max_length=20),
        option("The modifier rises at", "author"),
    ] = (14, 16, 17, 18, 19, 21)
    adds: Annotated[Words, option("Adds skills", "author")] = ()
    drops: Annotated[Words, option("Lacks skills", "ruling")] = ()
    borrows: Annotated[Words, option("Borrows from", "ruling")] = ()
    names: Annotated[Names, option("Names for characters", "ruling")] = ()
    period: Annotated[Period, option("How maps are painted", "ruling")] = "modern"
    civilian: Annotated[Word, option("What civilians look like", "ruling")] = "bystander"
    rulings: Words = ()


class _Row(Struct, frozen=True, kw_only=True):
    theme: _InTheme = "modern"
    rulings: Words = ()


class Race(_Row, frozen=True, kw_only=True):
    strength: Annotated[Word, option("STR", "author")] = "1D10+8"
    constitution: Annotated[Word, option("CON", "author")] = "1D10+8"
    dexterity: Annotated[Word, option("DEX", "author")] = "1D10+8"
    intelligence: Annotated[Word, option("INT", "author")] = "1D10+8"
    speed: Annotated[int, option("Speed, in per cent", "ruling", 25, 300)] = 100
    names: Annotated[Names, option("Names, if not the theme's", "ruling")] = ()
    look: Annotated[Word, option("Looks like, if not its role", "ruling")] = ""
    undead: Annotated[bool, option("Undead", "ruling")] = False

    @property
    def rolls(self) -> tuple[str, str, str, str]:
        return self.strength, self.constitution, self.dexterity, self.intelligence


class Calibre(_Row, frozen=True, kw_only=True):
    title: Word = ""
    """As the rules write it. A row's name can't have a dot in it."""
    damage: Annotated[
        tuple[Word, ...],
        Meta(min_length=1, max_length=3),
        option("Damage, by range or ring", "author"),
    ]
    sniper: Annotated[Word, option("In a sniper rifle", "author")] = ""
    half_armour: Annotated[bool, option("Halves armour", "author")] = False
    kind: Annotated[Literal["bullet", "shot", "blast", "other"], option("Kind", "author")] = (
        "bullet"
    )


class Weapon(WeaponRow, frozen=True, kw_only=True):
    aliases: ClassVar[Mapping[str, str]] = {"ammunition": "magazine"}
    enforces: ClassVar[frozenset[str]] = frozenset({"damage"})

    theme: _InTheme = "modern"
    icon: Word = "rifle"
    skill: Annotated[Word, option("Skill", "author")] = "rifle"
    calibre: Annotated[Word, option("Calibre", "author")] = ""
    damage: Annotated[Word, option("Own damage", "author")] = ""  # type: ignore[assignment]
    other_load: Annotated[Word, option("Also loads", "author")] = ""
    ranges: Annotated[tuple[Metres, Metres, Metres], option("Ranges, m", "author")] = (
        0,
        0,
        0,
    )
    rate: Annotated[int, option("Rate of fire", "author", 1, 6)] = 1
    modes: Annotated[
        tuple[Mode, ...], Meta(min_length=1, max_length=3), option("Fire modes", "author")
    ] = ("single",)
    magazine: Annotated[int, option("Holds", "author", 1, 200)] = 1
    magazine_kg: Annotated[float, option("Ammo, kg", "author", 0, 20)] = 0
    kg: Annotated[float, option("Empty, kg", "author", 0, 50)] = 0
    reload: Annotated[int, option("Rounds to reload", "author", 0, 6)] = 1
    under: Annotated[Word, option("Fitted with", "author")] = ""
    traits: Annotated[
        tuple[Literal["silenced", "scope", "sniper", "one-handed", "thrown", "fitted"], ...],
        Meta(max_length=6),
        option("Traits", "ruling"),
    ] = ()
    # `traits` and `magazine` say the same, so the form leaves these two out.
    silent: bool = False
    ammunition: Annotated[int, Meta(ge=0, le=0)] = 0

    @property
    def loud(self) -> bool:
        return not self.silent and "silenced" not in self.traits


class Armour(_Row, frozen=True, kw_only=True):
    value: Annotated[int, option("Armour value", "author", 0, 40)]
    covers: Annotated[tuple[Location, ...], Meta(max_length=6), option("Covers", "author")]
    kg: Annotated[float, option("Weight, kg", "ruling", 0, 50)]


class Gear(_Row, frozen=True, kw_only=True):
    kg: Annotated[float, option("Weight, kg", "author", 0, 50)]
    use: Annotated[Literal["none", "scope", "night vision"], option("Use", "author")] = "none"


class Role(FoeRow, frozen=True, kw_only=True):
    """A ready character or, on any side but the party's, a kind of figure for a scenario."""

    enforces: ClassVar[frozenset[str]] = frozenset({"armour"})

    theme: _InTheme = "modern"
    look: Annotated[Word, option("Looks like, such as militia or tank", "ruling")] = "soldier"
    side: Annotated[Side, option("Side", "ruling")] = "party"
    race: Annotated[Word, option("Race", "ruling")] = "human"
    skills: Annotated[Words, option("Skills, such as rifle 50", "ruling")] = ()
    weapons: Annotated[Words, option("Weapons", "ruling")] = ()
    armour: Annotated[Words, option("Armour", "ruling")] = ()  # type: ignore[assignment]
    gear: Annotated[Words, option("Gear", "ruling")] = ()
    magazines: Annotated[int, option("Spare magazines for each gun", "ruling", 0, 30)] = 4
    grenades: Annotated[int, option("Grenades of each kind", "ruling", 0, 30)] = 2


Row: TypeAlias = Race | Calibre | Weapon | Armour | Gear | Role


@lru_cache(1024)
def spelt(name: str) -> str:
    """A row's name, which is in lower case unless a player built it, as a sentence has it."""
    return " ".join("SMG" if word == "smg" else word for word in name.split(" "))
