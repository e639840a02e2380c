"""Every number and switch of the game, as house rules. Modifiers are percentage points."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from msgspec import Meta, Struct, field

from shamble.games.czft import validation
from shamble.games.czft.tables import (
    BARE_HANDS,
    Armour,
    Calibre,
    Gear,
    Location,
    Metres,
    Race,
    Role,
    Theme,
    Weapon,
    Words,
    spelt,
)
from shamble.kit import option
from shamble.kit.attacks import Fleet, HouseRules, Risks, Time, Vocabulary, fleet, risks
from shamble.kit.engine import ENEMIES
from shamble.kit.reading import Keys, Source, Word

HitPoints: TypeAlias = Literal["low", "high"]
Visibility: TypeAlias = Literal["clear", "poor", "medium", "heavy"]
TIME_BY_VISIBILITY: Mapping[Visibility, Time] = {"medium": "evening", "heavy": "night"}
_Step: TypeAlias = Annotated[int, Meta(ge=-100, le=100)]
_Two: TypeAlias = tuple[_Step, _Step]
_Three: TypeAlias = tuple[_Step, _Step, _Step]
_Size: TypeAlias = Annotated[int, Meta(ge=1, le=10)]
_Extra: TypeAlias = Annotated[int, Meta(ge=0, le=100)]


class _Maker(Struct):
    """Makes the options of one group."""

    group: str

    def __call__(self, label: str, *bounds: int, source: Source = "author") -> Meta:
        least, most = bounds or (None, None)
        return option(label, source, least, most, self.group)


_game, _person, _move, _melee, _shoot, _wound, _blast = map(
    _Maker, ("The game", "Characters", "Moving", "Melee", "Shooting", "Wounds", "Shot and blast")
)


class Rules(HouseRules, frozen=True, kw_only=True):
    vocabulary: ClassVar[Vocabulary] = Vocabulary(
        unit=("metre", "metres"),
        step=5,
        stride=2,
        gun="smg",
        damage=("damage on each wound", "damage on each wound"),
        lacks={"search": "nothing is searched"},
    )
    aliases: ClassVar[Mapping[str, str]] = {"kinds": "roles"}

    theme: Annotated[Word, _game("Theme, such as pulp or fantasy")] = "modern"
    hit_points: Annotated[HitPoints, _game("Hit points")] = "low"
    visibility: Annotated[Visibility, _game("Visibility (rain is poor, and dark heavy)")] = "clear"
    standoff_rounds: Annotated[
        int, _game("Rounds with no change that end a game", 5, 200, source="ruling")
    ] = 20

    skills: Annotated[Words, _person("The skills of every theme")] = ()
    points_per_int: Annotated[int, _person("Skill points for each point of INT", 0, 100)] = 20
    base_points: Annotated[int, _person("Skill points besides", 0, 1000)] = 140
    skill_cap: Annotated[
        int, _person("A new character's highest skill", 10, 200, source="ruling")
    ] = 70
    attribute_roll: Annotated[Word, _person("Dice for an attribute roll")] = "2D10"
    carry: Annotated[int, _person("Kilograms carried, besides STR and CON", 0, 100)] = 20
    throw_per_str: Annotated[int, _person("Metres thrown for each point of STR", 0, 10)] = 2
    throw: Annotated[int, _person("Metres thrown besides", 0, 50)] = 4

    initiative: Annotated[Word, _move("Dice added to DEX for initiative")] = "1D6"
    crawl: Annotated[int, _move("A crawl, in metres", 1, 6)] = 2
    walk: Annotated[int, _move("A walk", 1, 12)] = 4
    run: Annotated[int, _move("A run", 1, 24)] = 8
    free_movement: Annotated[
        bool, _move("Out of combat, the party moves freely", source="ruling")
    ] = True
    catching_up: Annotated[
        int, _move("Rounds that one who stood still can then make up", 0, 50, source="ruling")
    ] = 20
    lull: Annotated[
        int, _move("Rounds that a fight outlasts the last foe in sight", 0, 10, source="ruling")
    ] = 2
    alarm: Annotated[int, _move("Metres that an alarm carries", 0, 100, source="ruling")] = 8
    door_breaks: Annotated[
        int, _move("A zombie breaks a door one time in", 1, 10, source="ruling")
    ] = 3

    reach: Annotated[int, _melee("Reach between bases, in metres", 1, 4, source="ruling")] = 1
    melee_moving: Annotated[int, _melee("The target is moving", -50, 0)] = -5
    melee_called: Annotated[int, _melee("At a chosen location", -50, 0)] = -10
    surprised_head: Annotated[int, _melee("At the head of a surprised target", -50, 0)] = -5
    grapple_called: Annotated[int, _melee("A grapple, at a chosen location", -50, 0)] = -5
    unarmed: Annotated[Word, _melee("Damage of bare hands")] = "1D6"
    strength_dice: Annotated[
        Words, Meta(min_length=1), _melee("With high hit points, damage for each step of STR")
    ] = ("1D2", "1D3", "1D4", "1D6", "1D8", "1D10", "1D12")

    at_range: Annotated[_Three, _shoot("Short, medium and long range")] = (0, -5, -10)
    in_cover: Annotated[_Three, _shoot("Light, medium and heavy cover")] = (-5, -10, -15)
    in_murk: Annotated[_Three, _shoot("Poor, medium, heavy visibility")] = (-5, -10, -15)
    shooter_moved: Annotated[_Two, _shoot("The shooter walked, or ran")] = (-5, -10)
    target_moved: Annotated[_Two, _shoot("The target walked, or ran")] = (-5, -10)
    target_low: Annotated[_Two, _shoot("The target is crouched, or prone")] = (-5, -10)
    aim: Annotated[int, _shoot("Each round spent aiming", 0, 50)] = 5
    aim_rounds: Annotated[int, _shoot("Rounds of aiming that count", 1, 10)] = 3
    called_shot: Annotated[int, _shoot("At a chosen location", -50, 0)] = -10
    scope: Annotated[int, _shoot("A scope", 0, 50)] = 5
    burst: Annotated[int, _shoot("Rounds in a burst", 2, 6)] = 3
    later_burst: Annotated[int, _shoot("Each burst after the first", -50, 0)] = -5
    quick_shot: Annotated[int, _shoot("A quick shot: each after the first", -50, 0)] = -25
    quick_shots: Annotated[
        Literal["single", "all"],
        _shoot("Later shots that are quick shots", source="ruling"),
    ] = "single"
    full_auto: Annotated[_Two, _shoot("Short and long full auto")] = (-5, -10)
    short_auto: Annotated[int, _shoot("The most rounds in short full auto", 1, 100)] = 20
    range_damage: Annotated[Literal["off", "add", "replace"], _shoot("Damage by range")] = "off"
    range_dice: Annotated[tuple[Word, Word], _shoot("That damage: short, medium")] = (
        "1D8+2",
        "1D6+2",
    )

    locations: Annotated[
        tuple[Location, ...],
        Meta(min_length=10, max_length=10),
        _wound("The location for each face of a D10", source="ruling"),
    ] = ("left arm", "right arm", *("torso",) * 5, "left leg", "right leg", "head")
    low_points: Annotated[
        tuple[_Extra, _Extra, _Extra], _wound("Low head, torso, limb: CON plus")
    ] = (0, 20, 10)
    high_points: Annotated[
        tuple[_Size, _Size, _Size], _wound("High head, torso, limb: CON times")
    ] = (1, 3, 2)
    critical: Annotated[int, _wound("A hit is critical on up to", 0, 100)] = 5
    surprise_critical: Annotated[int, _wound("The same, in surprise melee", 0, 100)] = 10
    critical_damage: Annotated[Word, _wound("A critical's extra damage")] = "1D8"
    armour_wear: Annotated[int, _wound("What pierced armour loses", 0, 10)] = 1
    plain_hit: Annotated[Word, _wound("An invented hit with no weapon", source="ruling")] = "2D6"
    first_aid: Annotated[Word, _wound("First Aid restores", source="ruling")] = "1D6"
    medical: Annotated[Word, _wound("Medical restores", source="ruling")] = "2D6"

    buckshot_spread: Annotated[bool, _blast("Shot spreads beyond short range")] = False
    spread_damage: Annotated[tuple[Word, Word], _blast("Its damage: medium, long")] = (
        "3D6",
        "2D6",
    )
    spread_width: Annotated[tuple[_Size, _Size], _blast("How many metres wide it is")] = (2, 3)
    spread_locations: Annotated[int, _blast("It hits locations up to", 1, 3)] = 2
    blast_rings: Annotated[
        tuple[Metres, Metres, Metres], _blast("The rings of a blast, in metres")
    ] = (2, 4, 6)
    blast_locations: Annotated[int, _blast("A blast hits locations up to", 1, 6)] = 3
    scatter: Annotated[Word, _blast("Metres of scatter")] = "1D3"

    themes: Annotated[dict[str, Theme], option("Themes", "author")]
    races: Annotated[dict[str, Race], option("Races", "author")]
    calibres: Annotated[dict[str, Calibre], option("Calibres", "author")]
    weapons: Annotated[dict[str, Weapon], option("Weapons", "author")]
    armour: Annotated[dict[str, Armour], option("Armour", "author")]
    gear: Annotated[dict[str, Gear], option("Gear", "author")]
    roles: Annotated[dict[str, Role], option("Roles and opponents", "ruling")]
    vehicles: Fleet = field(default_factory=lambda: fleet(speed=18, damage=35, crash_damage=12))
    check_level: Annotated[
        int, option("Percent for each level of difficulty", "ruling", 0, 50, "Checks")
    ] = 20
    listed_skill: Annotated[
        int, option("A skill that is listed with no number", "ruling", 1, 200, "Checks")
    ] = 60
    untrained: Annotated[
        int, option("The least skill, at a lock or a thing", "ruling", 0, 100, "Checks")
    ] = 25
    stunts: Risks = field(default_factory=lambda: risks((2, 4, 6), damage=12, stride=2))

    def settled(self, keys: Keys) -> Self:
        return HouseRules.settled(validation.settled(self, keys), keys)

    def foe_rows(self) -> dict[str, Role]:
        """A role on any side can have a foe's traits."""
        return self.roles

    def foes_to_bring(self) -> list[str]:
        return [name for name, role in self.roles.items() if role.side in ENEMIES["party"]]

    def side_of(self, kind: str) -> str:
        return self.roles[kind].side

    def weapon_titles(self) -> dict[str, str]:
        return {name: spelt(name) for name in (*self.weapons, BARE_HANDS)}
