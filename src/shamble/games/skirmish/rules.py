"""Every number and switch of the game, as house rules. Lengths are in inches."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta, field

from shamble.kit import option
from shamble.kit.attacks import (
    SKILL_LEVELS,
    Conditions,
    Effects,
    Fleet,
    FoeRow,
    HouseRules,
    Risks,
    Rule,
    SkillLevels,
    Status,
    Vocabulary,
    WeaponRow,
    fleet,
    risks,
)
from shamble.kit.reading import Word

D10 = 10
ZOMBIE = "zombie"
FAMAS = "famas"
HANDS = "hands"

Headshot: TypeAlias = Literal["one", "margin", "two"]


class Weapon(WeaponRow, frozen=True, kw_only=True):
    title: Word = ""
    icon: Literal["famas", "saw", "sniper-rifle"] = "famas"
    shots: Annotated[int, option("Shots", "author", 1, 10)] = 1
    snap_shots: Annotated[int, option("Shots after moving", "author", 0, 10)] = 0
    range: Annotated[int, option("Effective range, in inches", "author", 1, 100)] = 12
    sniper: Annotated[bool, option("A sniper's: may re-roll one die", "author")] = False


class Kind(FoeRow, frozen=True, kw_only=True):
    """A kind of zombie, by how it differs from the usual one."""

    look: Annotated[Literal["goon", "fast", "tank"], option("Looks like", "ruling")] = "goon"
    move: Annotated[int, option("Inches added to its move", "ruling", -23, 24)] = 0
    grab: Annotated[int, option("Added to the number that it grabs on", "ruling", -9, 9)] = 0
    toughness: Annotated[int, option("Taken off the number that kills it", "ruling", -9, 9)] = 0
    # `move` and `toughness` say the same, so the form leaves these two out.
    speed: Annotated[int, Meta(ge=0, le=48)] = 0
    armour: Annotated[int, Meta(ge=0, le=20)] = 0


def _weapons() -> dict[str, Weapon]:
    return {
        "famas": Weapon(title="FAMAS rifle", icon="famas", shots=2, snap_shots=1),
        "saw": Weapon(title="SAW machine gun", icon="saw", shots=3),
        "sniper": Weapon(title="Sniper rifle", icon="sniper-rifle", sniper=True),
    }


_VOCABULARY = Vocabulary(
    unit=("inch", "inches"),
    stride=2,
    damage=("to kill", "to kill"),
    lacks={"reload": "no gun needs loading", "throw": "nothing is thrown"},
)
_SUPPRESSED = Status(name="suppressed", badge="pin", pace=50)
_SUPPRESSION = Rule(
    name="Suppression",
    on="hit",
    conditions=Conditions(manner="shot"),
    then=Effects(status=_SUPPRESSED.name, rounds=1),
)

_SHOOT, _MELEE, _MOVE, _MISSION = "Shooting", "Melee", "Moving", "The mission"


class Rules(HouseRules, frozen=True, kw_only=True):
    vocabulary: ClassVar[Vocabulary] = _VOCABULARY

    headshot: Annotated[
        Headshot,
        option(
            "A headshot is a 1 (one), a 1 or 2 (two), or a clear hit (margin)",
            "author",
            group=_SHOOT,
        ),
    ] = "one"
    headshot_margin: Annotated[
        int, option("A clear hit beats the number by", "author", 1, 9, _SHOOT)
    ] = 2
    hit_on: Annotated[int, option("A shot hits on this or less", "author", 1, 10, _SHOOT)] = 6
    kill_on: Annotated[int, option("A hit kills on this or less", "author", 1, 10, _SHOOT)] = 4
    long_range: Annotated[int, option("Beyond effective range", "author", -9, 0, _SHOOT)] = -2
    obscured: Annotated[int, option("At an obscured target", "author", -9, 0, _SHOOT)] = -2
    snap_shot: Annotated[int, option("For a snap shot", "author", -9, 0, _SHOOT)] = -2
    sniper_close_penalty: Annotated[
        bool, option("Snipers are effective far off, and not close in", "author", group=_SHOOT)
    ] = False
    too_close: Annotated[int, option("For a sniper who is too close", "ruling", -9, 0, _SHOOT)] = -2
    suppression: Annotated[
        bool, option("A shot that hits but doesn't kill halves a move", "ruling", group=_SHOOT)
    ] = False

    human_hits_on: Annotated[
        int, option("A soldier's strike hits on this or less", "author", 1, 10, _MELEE)
    ] = 6
    zombie_hits_on: Annotated[
        int, option("A zombie grabs on this or less", "author", 1, 10, _MELEE)
    ] = 6
    zombie_kills_on: Annotated[
        int, option("A zombie's grab kills on this or less", "author", 1, 10, _MELEE)
    ] = 4
    push_back: Annotated[int, option("Inches of push-back", "ruling", 0, 12, _MELEE)] = 2

    move: Annotated[int, option("A soldier's move, in inches", "author", 1, 24, _MOVE)] = 6
    sprint: Annotated[int, option("Inches that a sprint adds", "author", 0, 24, _MOVE)] = 6
    zombie_move: Annotated[int, option("A zombie's move, in inches", "author", 1, 24, _MOVE)] = 6
    door_breaks: Annotated[
        int, option("A zombie breaks a door one time in", "ruling", 2, 20, _MOVE)
    ] = 3
    fire_first: Annotated[
        bool, option("Full-rate fire ends when any soldier moves", "author", group=_MOVE)
    ] = True
    alternate_figures: Annotated[
        bool, option("The sides move one figure each in turn", "ruling", group=_MOVE)
    ] = False

    spawn_on: Annotated[
        int, option("Noise and searches bring zombies on this or less", "author", 0, 5, _MISSION)
    ] = 2
    spawn_distance: Annotated[
        int, option("Inches away that new zombies appear", "author", 1, 48, _MISSION)
    ] = 12
    noise_per_shot: Annotated[
        bool, option("Roll for noise after every shot", "ruling", group=_MISSION)
    ] = False
    find_on: Annotated[
        int, option("A search finds the thing on this or more", "author", 1, 10, _MISSION)
    ] = 10
    search_again: Annotated[
        bool, option("Buildings can be searched again, and none is sure", "ruling", group=_MISSION)
    ] = False
    horde_from_turn: Annotated[
        int, option("Horde mode starts in this round (0 is never)", "ruling", 0, 200, _MISSION)
    ] = 0
    horde_spawn_on: Annotated[
        int, option("In horde mode, zombies come on this or less", "author", 0, 5, _MISSION)
    ] = 3
    horde_find_on: Annotated[
        int, option("In horde mode, a search finds on this or more", "author", 1, 10, _MISSION)
    ] = 9
    standoff_rounds: Annotated[
        int, option("Rounds with no change before a stand-off", "ruling", 1, 1000, _MISSION)
    ] = 20

    weapons: Annotated[dict[str, Weapon], option("Weapons", "author")] = field(
        default_factory=_weapons
    )
    kinds: Annotated[dict[str, Kind], option("Kinds of zombie", "ruling")] = field(
        default_factory=lambda: {ZOMBIE: Kind()}
    )
    vehicles: Fleet = field(default_factory=lambda: fleet(speed=20, damage=2))
    skill_levels: SkillLevels = SKILL_LEVELS
    stunts: Risks = field(default_factory=lambda: risks((1, 2, 3), stride=2))

    def built_in(self) -> tuple[list[Rule], list[Status]]:
        return [_SUPPRESSION] if self.suppression else [], [_SUPPRESSED]

    def weapon_titles(self) -> dict[str, str]:
        return {name: self._in_a_sentence(name) for name in self.weapons} | {HANDS: "bare hands"}

    def _in_a_sentence(self, weapon: str) -> str:
        """A title loses its capital, unless it has others, as "SAW machine gun" does."""
        title = self.title_of(weapon)
        return title.lower() if title == title.capitalize() else title

    def title_of(self, weapon: str) -> str:
        """A weapon that a house rule adds goes by its own name, not its model's."""
        known = self.weapons[weapon]
        return known.title if known.title and "all" not in known.rulings else weapon.capitalize()
