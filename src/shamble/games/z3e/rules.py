"""Every number and switch of the game, as house rules."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, ClassVar, Literal, TypeAlias, get_args

import msgspec
from msgspec import Meta, field
from msgspec.structs import replace

from shamble.kit import option
from shamble.kit.attacks import (
    SKILL_LEVELS,
    Fleet,
    FoeRow,
    HouseRules,
    Manner,
    Risks,
    SkillLevels,
    Vocabulary,
    WeaponRow,
    fleet,
    risks,
)
from shamble.kit.reading import Word

WeaponKind: TypeAlias = Literal[
    "handguns",
    "rifles",
    "automatic rifles",
    "heavy",
    "thrown",
    "blades",
    "blunt",
    "chainsaws",
    "none",
]
WEAPON_KINDS: tuple[str, ...] = tuple(kind for kind in get_args(WeaponKind) if kind != "none")
ATTRIBUTES = ("str", "con", "dex", "wis", "int", "chr")

SURVIVOR = "survivor"
ZOMBIE = "zombie"
BARE_HANDS = "bare hands"

DATA = files("shamble.games.z3e") / "data"

Ladder: TypeAlias = tuple[Annotated[int, Meta(ge=0, le=7)], ...]
CERTAIN = 7
"""In a healing ladder, an injury that heals without a roll."""


class Weapon(WeaponRow, frozen=True, kw_only=True, cache_hash=True):
    aliases: ClassVar[Mapping[str, str]] = {"ammunition": "rounds"}
    enforces: ClassVar[frozenset[str]] = frozenset({"to_hit", "damage", "blast"})

    icon: Word = "pistol"
    kind: Annotated[WeaponKind, option("Specialisation", "ruling")] = "none"
    to_hit: Annotated[int, option("To-hit", "author", -6, 6)] = 0
    damage: Annotated[int, option("Damage", "author", -6, 6)] = 0
    attacks: Annotated[int, option("Attacks", "author", 1, 20)] = 1
    reach: Annotated[int, option("Reach (1 is melee, 0 no limit)", "author", 0, 400)] = 0
    effect: Annotated[Literal["wound", "stagger", "burn"], option("A hit will", "author")] = "wound"
    range_penalty: Annotated[bool, option("Range penalties apply", "author")] = True
    beyond_short: Annotated[int, option("To-hit beyond short range", "author", -6, 6)] = 0
    blast: Annotated[int, option("Blast, in hexes", "author", 0, 5)] = 0
    rounds: Annotated[int, option("Rounds of fire (0 needs no ammunition)", "author", 0, 99)] = 0
    reload_rounds: Annotated[int, option("Rounds to reload", "author", 1, 10)] = 1
    used_up: Annotated[bool, option("Used up", "ruling")] = False
    loud: Annotated[bool, option("Loud", "ruling")] = False
    infects: Annotated[bool, option("Infects", "author")] = False
    # `rounds` says the same, so the form leaves this out.
    ammunition: int = 0

    @property
    def manner(self) -> Manner:
        return "strike" if self.reach == 1 else "throw" if self.used_up else "shot"


class Kind(FoeRow, frozen=True, kw_only=True, cache_hash=True):
    """A kind of figure. The defaults are a zombie's."""

    aliases: ClassVar[Mapping[str, str]] = {"speed": "move"}
    enforces: ClassVar[frozenset[str]] = frozenset({"armour"})

    look: Annotated[
        Literal["survivor", "raider", "zombie", "fast", "tank"], option("Looks like", "ruling")
    ] = "zombie"
    living: bool = False
    to_hit: Annotated[int, option("To-hit", "author", 0, 9)] = 1
    attributes: Annotated[int, option("Attributes", "author", 0, 6)] = 2
    move: Annotated[int, option("Combat move", "author", 0, 20)] = 1
    run: Annotated[int, option("Full speed", "author", 0, 20)] = 3
    damage: Annotated[int, option("Damage", "author", -6, 6)] = 0
    ignores_stagger: Annotated[bool, option("Ignores staggering", "author")] = False
    armour: Annotated[int, option("Armour, if it is in play", "ruling", 0, 6)] = 0
    points: Annotated[int, option("Skill points", "author", 0, 20)] = 0
    weapon: Annotated[Word, option("Weapon", "author")] = "teeth"
    spares: Annotated[int, option("Spare reloads", "ruling", 0, 99)] = 0
    # The form leaves these out, since `move` is its speed and the game has no headshots.
    speed: int = 0
    headshots: bool = True


_VOCABULARY = Vocabulary(
    unit=("hex", "hexes"),
    lacks={
        "headshots": "only the damage die kills",
        "cover": "a target is either in sight or out of it",
        "moved": "nobody both moves and attacks in a round",
    },
)

_CAST, _FIGHT, _RANGE, _HORDE, _CARE = "Characters", "Fighting", "Range", "The horde", "Sickness"


class Rules(HouseRules, frozen=True, kw_only=True):
    vocabulary: ClassVar[Vocabulary] = _VOCABULARY

    free_order: Annotated[bool, option("Players act in any order", "ruling", group=_CAST)] = False
    rolled_attributes: Annotated[
        bool, option("Roll each attribute: -1, 0 or +1", "author", group=_CAST)
    ] = False
    backgrounds: Annotated[
        bool, option("Roll a background, with a free skill", "author", group=_CAST)
    ] = False
    sanity: Annotated[
        bool, option("Seeing a companion die calls for a WIS check", "ruling", group=_CAST)
    ] = False
    difficult_task: Annotated[
        int, option("A difficult task succeeds at or under", "author", 0, 6, _CAST)
    ] = 3
    specialised_to_hit: Annotated[
        int, option("To-hit for a weapon specialisation", "author", 0, 6, _CAST)
    ] = 1
    specialised_damage: Annotated[
        int, option("Damage for a weapon specialisation", "author", 0, 6, _CAST)
    ] = 1

    injure_from: Annotated[int, option("Damage injures from", "author", 1, 12, _FIGHT)] = 4
    kill_from: Annotated[int, option("Damage kills from", "author", 1, 12, _FIGHT)] = 6
    injury_cap: Annotated[int, option("Most that injuries subtract", "author", 0, 6, _FIGHT)] = 3
    natural_rolls: Annotated[
        bool, option("A 1 always hits and a 6 always misses", "ruling", group=_FIGHT)
    ] = False
    six_always_kills: Annotated[
        bool, option("A 6 on the damage die always kills", "ruling", group=_FIGHT)
    ] = False
    armour: Annotated[bool, option("Armour subtracts from damage", "author", group=_FIGHT)] = False
    help_up: Annotated[
        bool, option("Helping a staggered friend up saves their turn", "ruling", group=_FIGHT)
    ] = True
    standoff_rounds: Annotated[
        int, option("Idle rounds that make a stand-off", "ruling", 1, 1000, _FIGHT)
    ] = 20

    short_range: Annotated[int, option("Short range ends at", "author", 1, 400, _RANGE)] = 6
    medium_range: Annotated[int, option("Medium range ends at", "author", 1, 400, _RANGE)] = 12
    long_range: Annotated[int, option("Long range ends at", "author", 1, 400, _RANGE)] = 18
    range_penalty: Annotated[
        int, option("Penalty for each band past short", "author", 0, 6, _RANGE)
    ] = 1
    longest_range: Annotated[
        int, option("Longest shot (0 for no limit)", "author", 0, 400, _RANGE)
    ] = 0

    pressing_from: Annotated[
        int, option("The horde presses from attacker number", "author", 1, 7, _HORDE)
    ] = 4
    pressing_bonus: Annotated[
        int, option("To-hit for the pressing horde", "author", 0, 6, _HORDE)
    ] = 1
    shuffle_within: Annotated[
        int, option("Zombies stop running within", "ruling", 1, 20, _HORDE)
    ] = 4
    helpless_at: Annotated[
        int, option("Injuries that leave a zombie helpless", "ruling", 1, 99, _HORDE)
    ] = 3
    injuries_slow_zombies: Annotated[
        bool, option("Injuries slow zombies", "ruling", group=_HORDE)
    ] = False
    zombies_always_hit_on_1: Annotated[
        bool, option("Even an injured zombie hits on a 1", "ruling", group=_HORDE)
    ] = False
    barred_door: Annotated[
        int, option("STR successes to break a barred door", "ruling", 1, 20, _HORDE)
    ] = 3
    gunfire_heard: Annotated[
        int, option("Hexes that gunfire carries (0 for the whole map)", "ruling", 0, 400, _HORDE)
    ] = 0

    infect_on: Annotated[int, option("The secret die infects on", "ruling", 1, 6, _CARE)] = 1
    infection_dice: Annotated[int, option("D6s of hours to live", "author", 1, 12, _CARE)] = 2
    drug_hours: Annotated[int, option("Hours that a drug adds", "ruling", 1, 240, _CARE)] = 6
    heal_with_supplies: Annotated[
        Ladder, option("Each injury heals on, with supplies (7: no roll)", "author", group=_CARE)
    ] = (CERTAIN, 3, 2, 1)
    heal_without_supplies: Annotated[
        Ladder, option("Each injury heals on, without supplies", "author", group=_CARE)
    ] = (3, 2, 1)

    weapons: Annotated[dict[str, Weapon], option("Weapons", "author")]
    kinds: Annotated[dict[str, Kind], option("Kinds of figure", "author")]
    vehicles: Fleet = field(default_factory=lambda: fleet(speed=12, damage=3, crash=3))
    skill_levels: SkillLevels = SKILL_LEVELS
    stunts: Risks = field(default_factory=lambda: risks((2, 4, 6)))

    def penalty(self, injuries: int) -> int:
        """What so many injuries take off every roll and every move."""
        return min(injuries, self.injury_cap)

    def arms(self) -> list[str]:
        """The weapons that someone can be given."""
        weapons = self.weapons.items()
        return [name for name, each in weapons if name != BARE_HANDS and not each.infects]

    def side_of(self, kind: str) -> str:
        return "hostile" if self.kinds[kind].living else "zombie"

    def foes_to_bring(self) -> list[str]:
        return [name for name in self.kinds if name != SURVIVOR]

    def wielded(self, name: str, kind: str) -> Weapon:
        """A kind that has a `range` reaches that far with any hand-to-hand weapon."""
        weapon, reach = self.weapons[name], self.kinds[kind].range
        return replace(weapon, reach=reach) if reach and weapon.reach == 1 else weapon


@cache
def default_rules() -> Rules:
    return msgspec.convert(tomllib.loads((DATA / "tables.toml").read_text("utf-8")), Rules)
