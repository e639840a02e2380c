"""Every number and switch of the game, as house rules."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, field
from msgspec.structs import force_setattr

from shamble.kit import option
from shamble.kit.attacks import (
    SKILL_LEVELS,
    Fleet,
    FoeRow,
    HouseRules,
    Risks,
    SkillLevels,
    Vocabulary,
    WeaponRow,
    fleet,
    risks,
)

PISTOL = "pistol"
DYNAMITE = "dynamite"
ZOMBIE = "zombie"
D6 = 6
MOST_DICE = 60
MOST_BLAST_DICE = 15

_VOCABULARY = Vocabulary(
    damage=("die", "dice"),
    lacks={
        **dict.fromkeys(("miss", "to_hit", "reroll"), "nothing ever misses"),
        "cover": "a target is either in sight or out of it",
        "search": "weapons lie in plain sight",
    },
)

_HITS, _LIVING, _TURN = "Where dice land", "Harm to the living", "A turn"
_DEAD, _BLAST, _RACE = "Zombies", "Dynamite", "Reloading"


class Gun(WeaponRow, frozen=True, kw_only=True):
    aliases: ClassVar[Mapping[str, str]] = {"ammunition": "holds"}

    icon: Literal["revolver", "sawed-off", "shotgun", "lever-rifle"] = "revolver"
    range: Annotated[int, option("Range", "author", 1, 30)] = 4
    holds: Annotated[int, option("Bullets that it holds", "author", 1, 20)] = 6
    sides: Annotated[int, option("Sides of its dice", "author", 4, 12)] = D6
    # Nothing misses, and `holds` is its ammunition, so the form leaves these two out.
    to_hit: int = 0
    ammunition: int = 0


class Kind(FoeRow, frozen=True, kw_only=True):
    """A kind of zombie, by how it differs from the usual one."""

    look: Annotated[Literal["ghoul", "fast", "tank"], option("Looks like", "ruling")] = "ghoul"
    move: Annotated[int, option("Squares added to its move", "ruling", -8, 8)] = 0
    dice: Annotated[int, option("Dice added to its attacks", "ruling", -10, 10)] = 0
    toughness: Annotated[int, option("Kills that it shrugs off", "ruling", 0, 19)] = 0
    # `move` and `toughness` say the same, so the form leaves these two out.
    speed: Annotated[int, Meta(ge=0, le=48)] = 0
    wounds: Annotated[int, Meta(ge=1, le=20)] = 1

    def __post_init__(self) -> None:
        force_setattr(self, "wounds", self.toughness + 1)

    @classmethod
    def implied_by(cls, changes: Mapping[str, Any]) -> Mapping[str, Any]:
        return {"toughness": changes["wounds"] - 1} if "wounds" in changes else {}


class HitRules(HouseRules, frozen=True, kw_only=True, eq=False):
    """The house rules that say what a die does. Equal ones are one object, to cache odds by."""

    legs_to: Annotated[int, option("The legs are hit on up to", "author", 0, 12, _HITS)] = 2
    arms_to: Annotated[int, option("The arms are hit on up to", "author", 0, 12, _HITS)] = 3
    head_from: Annotated[int, option("The head is hit from", "author", 1, 12, _HITS)] = 6
    legs_to_stop: Annotated[int, option("Leg hits that stop a zombie", "author", 1, 6, _HITS)] = 2
    blow_through: Annotated[bool, option("A torso hit blows through", "author", group=_HITS)] = True

    survivor_damage: Annotated[
        Literal["locations", "points"], option("Dice against the living", "ruling", group=_LIVING)
    ] = "locations"
    torso_wounds: Annotated[int, option("Wounds from a torso hit", "ruling", 0, 10, _LIVING)] = 1
    head_wounds: Annotated[int, option("Wounds from a head hit", "ruling", 0, 10, _LIVING)] = 2
    fatal_wounds: Annotated[int, option("Wounds that kill", "ruling", 1, 20, _LIVING)] = 4
    hit_points: Annotated[int, option("Hit points, with `points`", "ruling", 1, 100, _LIVING)] = 20


class Rules(HitRules, frozen=True, kw_only=True, eq=True):
    vocabulary: ClassVar[Vocabulary] = _VOCABULARY

    leg_penalty: Annotated[int, option("Move lost to each leg hit", "ruling", 0, 8, _LIVING)] = 1
    arm_penalty: Annotated[
        int, option("Dice lost from a shot to an arm hit", "ruling", 0, 6, _LIVING)
    ] = 1

    move: Annotated[int, option("Move, with an action", "author", 0, 8, _TURN)] = 2
    run: Annotated[int, option("Move, with no action", "author", 0, 8, _TURN)] = 3
    diagonals: Annotated[
        Literal["equal", "alternating", "none"], option("Diagonal steps", "ruling", group=_TURN)
    ] = "equal"
    guns_carried: Annotated[int, option("Guns that a survivor carries", "ruling", 1, 6, _TURN)] = 2
    blow_through_range: Annotated[
        int, option("Squares that a blow-through carries", "author", 1, 6, _TURN)
    ] = 2
    friendly_fire: Annotated[
        bool, option("A blow-through hits the nearest, whoever it is", "ruling", group=_TURN)
    ] = False
    standoff_rounds: Annotated[
        int, option("Idle rounds that make a stand-off", "ruling", 1, 1000, _TURN)
    ] = 20

    zombie_move: Annotated[int, option("A zombie's move", "author", 0, 8, _DEAD)] = 2
    limping_move: Annotated[int, option("Its move after a leg hit", "author", 0, 8, _DEAD)] = 1
    claw_range: Annotated[int, option("Range of claws and teeth", "author", 1, 3, _DEAD)] = 1
    claw_dice: Annotated[int, option("D6s of claws and teeth", "author", 0, 10, _DEAD)] = 2
    lunge_range: Annotated[int, option("Range of a lunge", "author", 1, 4, _DEAD)] = 2
    lunge_dice: Annotated[int, option("D6s of a lunge", "author", 0, 10, _DEAD)] = 1
    maimed_penalty: Annotated[int, option("Dice lost to arm hits", "author", 0, 10, _DEAD)] = 1
    door_holds: Annotated[
        int, option("Turns of battering that a door is sure to hold", "ruling", 0, 10, _DEAD)
    ] = 1
    door_breaks_on: Annotated[int, option("It then breaks from", "ruling", 1, 6, _DEAD)] = 5

    dynamite_range: Annotated[int, option("Range of a throw", "author", 1, 12, _BLAST)] = 4
    dynamite_dice: Annotated[
        int, option("D6s of a blast", "author", 1, MOST_BLAST_DICE, _BLAST)
    ] = 10
    dynamite_blast: Annotated[int, option("Squares that it spreads", "author", 0, 2, _BLAST)] = 1

    reload_race: Annotated[
        Literal["live", "untimed", "table"], option("How the race is run", "ruling", group=_RACE)
    ] = "live"
    seconds_per_die: Annotated[
        float, option("Seconds to seat a die, when untimed", "ruling", 0, 30, _RACE)
    ] = 1.0
    seconds_per_moan: Annotated[
        float, option("Seconds between the GM's dice", "ruling", 0, 30, _RACE)
    ] = 2.0
    moan_jitter: Annotated[
        int, option("Per cent that this varies by, when live", "ruling", 0, 90, _RACE)
    ] = 25
    gm_sides: Annotated[int, option("Sides of the GM's dice", "ruling", 2, D6, _RACE)] = D6
    free_shot_from: Annotated[
        int, option("Bullets loaded that earn the free shot", "ruling", 1, 20, _RACE)
    ] = 3

    weapons: Annotated[dict[str, Gun], option("Guns", "author")]
    kinds: Annotated[dict[str, Kind], option("Kinds of zombie", "ruling")] = field(
        default_factory=lambda: {ZOMBIE: Kind()}
    )
    vehicles: Fleet = field(default_factory=lambda: fleet(speed=8, hits=5, damage=0, crash=3))
    skill_levels: SkillLevels = SKILL_LEVELS
    stunts: Risks = field(default_factory=lambda: risks((2, 4, 6)))

    def hits(self) -> HitRules:
        own = HitRules.__struct_fields__[len(HouseRules.__struct_fields__) :]
        return _shared_hit_rules(**{name: getattr(self, name) for name in own})

    def weapon_titles(self) -> dict[str, str]:
        return {name: name for name in (*self.weapons, DYNAMITE, "claws", "lunge")}


_shared_hit_rules = lru_cache(64)(HitRules)


@cache
def default_rules() -> Rules:
    guns = {
        PISTOL: Gun(),
        "sawed-off": Gun(icon="sawed-off", range=3, holds=2, sides=10),
        "shotgun": Gun(icon="shotgun", range=5, holds=5, sides=8),
        "rifle": Gun(icon="lever-rifle", range=6, holds=12),
    }
    return Rules(weapons=guns)
