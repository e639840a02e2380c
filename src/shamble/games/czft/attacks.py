"""One attack, from its modifiers to its wounds. It knows nothing of the table."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.games.czft.dice import D10, ONE, Dice, Roller, dice
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import Part
from shamble.games.czft.tables import Calibre, Location, Weapon
from shamble.kit import Modifier
from shamble.kit.attacks import Adjustments, Attempt, total

Result: TypeAlias = Literal["miss", "hit", "critical"]

TEN = 10
_RANGES = ("short range", "medium range", "long range")


class Harm(Struct, frozen=True, gc=False):
    """What an attack does if it hits."""

    damage: Dice
    rounds: int = 1
    landing: Dice = ONE
    """How many of the rounds land."""
    spread: int = 1
    """Each that does hits up to so many locations."""
    called: Location | None = None
    armour: Literal["full", "half", "none"] = "full"
    headshots: bool = True

    def under(self, house: Adjustments) -> "Harm":
        """As inventions leave it."""
        if house.headshots and not house.damage:
            return self
        damage = self.damage + Dice((), total(house.damage))
        return replace(self, damage=damage, headshots=house.headshots)

    def lands_on(self, location: Location) -> Location:
        return location if self.headshots or location != "head" else "torso"


class Attack(Struct, frozen=True, gc=False):
    terms: list[Modifier]
    need: int
    critical_on: int
    harm: Harm
    width: int = 0
    """Of the area in which everyone is hit, in metres."""

    def given(self, terms: list[Modifier]) -> "Attack":
        """The same attack, with a skill and circumstances."""
        need = total(terms) + self.need
        return Attack(terms + self.terms, need, self.critical_on, self.harm, self.width)

    def as_made(self, planned: Attempt[Any], made: Attempt[Any]) -> "Attack":
        """With the modifiers of the rules whose own dice were rolled as the attack began."""
        if not (gained := made.modifiers[len(planned.modifiers) :]):
            return self
        return replace(self, terms=[*self.terms, *gained], need=self.need + total(gained))


class Wound(Struct, gc=False):
    location: Location
    rolled: int
    through: int
    critical: bool
    disabling: bool
    """It took the last of the location's hit points."""


def band_of(ranges: tuple[float, float, float], metres: float) -> int | None:
    """Short, medium or long range, as 0, 1 or 2. None beyond them."""
    short, medium, long = ranges
    return 0 if metres <= short else 1 if metres <= medium else 2 if metres <= long else None


def range_term(rules: Rules, band: int) -> Modifier:
    return _RANGES[band], rules.at_range[band]


def thirds(throw: int) -> tuple[float, float, float]:
    """A throwing range, as short, medium and long."""
    return throw / 3, throw * 2 / 3, throw


def murk(rules: Rules) -> list[Modifier]:
    if rules.visibility == "clear":
        return []
    grade = ("poor", "medium", "heavy").index(rules.visibility)
    return [("visibility", rules.in_murk[grade])]


def rounds_in(rules: Rules, weapon: Weapon, mode: str, tens: int = 0) -> int:
    """What one pull of the trigger fires, if the magazine has it."""
    if mode == "auto":
        return TEN * min(tens or weapon.rate, weapon.rate)
    return rules.burst if mode == "burst" else 1


def shot(
    rules: Rules,
    weapon: Weapon,
    calibre: Calibre,
    band: int,
    mode: str,
    rounds: int,
    called: Location | None,
) -> Attack:
    """What follows from the shot itself, whoever fires it."""
    terms = [range_term(rules, band)]
    if called:
        terms.append((f"at the {called}", rules.called_shot))
    if mode == "auto":
        terms.append(("full auto", rules.full_auto[rounds > rules.short_auto]))
    damage, spread, width = damage_at(weapon, calibre, band), 1, 0
    if calibre.kind == "shot" and band and rules.buckshot_spread:
        damage = dice(rules.spread_damage[band - 1])
        spread, width = rules.spread_locations, rules.spread_width[band - 1]
    if rules.range_damage != "off" and band < 2 and calibre.kind in ("bullet", "shot"):
        by_range = dice(rules.range_dice[band])
        damage = damage + by_range if rules.range_damage == "add" else by_range
    armour: Literal["full", "half"] = "half" if calibre.half_armour else "full"
    harm = Harm(damage, rounds, _landing(mode, rounds, rules.burst), spread, called, armour)
    return Attack(terms, total(terms), rules.critical, harm, width)


def damage_at(weapon: Weapon, calibre: Calibre, band: int) -> Dice:
    """For a blast, `band` is the ring."""
    own = weapon.damage or (calibre.sniper if "sniper" in weapon.traits else "")
    return dice(own or calibre.damage[band if band < len(calibre.damage) else -1])


def _landing(mode: str, rounds: int, burst: int) -> Dice:
    if mode == "auto":
        return Dice((D10,) * -(-rounds // TEN))
    return Dice((burst,)) if mode == "burst" else ONE


def blow(
    rules: Rules, damage: Dice, terms: list[Modifier], surprise: bool, called: Location | None
) -> Attack:
    if called:
        easy = surprise and called == "head"
        terms.append((f"at the {called}", rules.surprised_head if easy else rules.melee_called))
    harm = Harm(damage, called=called, armour="none" if surprise else "full")
    return Attack(
        terms, total(terms), rules.surprise_critical if surprise else rules.critical, harm
    )


def blast(rules: Rules, weapon: Weapon, calibre: Calibre, ring: int) -> Harm:
    """What a blast does to someone in one of its rings."""
    armour: Literal["full", "half"] = "half" if calibre.half_armour else "full"
    return Harm(damage_at(weapon, calibre, ring), spread=rules.blast_locations, armour=armour)


def lob(rules: Rules, weapon: Weapon, calibre: Calibre, band: int, terms: list[Modifier]) -> Attack:
    """A grenade, thrown or launched. It is never critical."""
    terms.append(range_term(rules, band))
    harm = Harm(damage_at(weapon, calibre, 0), spread=rules.blast_locations)
    return Attack(terms, total(terms), 0, harm)


def result_of(attack: Attack, face: int) -> Result:
    if face > attack.need:
        return "miss"
    return "critical" if face <= attack.critical_on else "hit"


def landed(harm: Harm, rolled: int) -> int:
    """No more land than were fired."""
    return min(rolled, harm.rounds)


def pierce(harm: Harm, critical: bool, damage: int, armour: int, wear: int) -> tuple[int, int]:
    """The damage that gets through armour, and the armour's value afterwards."""
    if harm.armour == "none" or not armour:
        return damage, armour
    holds = armour // 2 if harm.armour == "half" else armour
    if critical:
        holds //= 2
    if damage <= holds:
        return 0, armour
    return damage - holds, max(0, armour - wear)


def inflict(
    rules: Rules,
    harm: Harm,
    critical: bool,
    body: Mapping[Location, Part],
    referee: Roller,
    figure: int,
) -> list[Wound]:
    """Roll a hit out on a body. The first to land takes the chosen location and the critical."""
    count = 1
    if harm.landing is not ONE:
        count = landed(harm, harm.landing.roll(referee, "rounds landing", figure))
    if harm.spread > 1:
        count = Dice((harm.spread,) * count).roll(referee, "locations hit", figure)
    locations = [harm.called] if harm.called else []
    for _ in range(count - len(locations)):
        locations.append(rules.locations[referee.roll(D10, "location", figure) - 1])
    wounds = []
    for location in locations if harm.headshots else map(harm.lands_on, locations):
        part, rolled = body[location], harm.damage.roll(referee, "damage", figure)
        if critical:
            rolled += dice(rules.critical_damage).roll(referee, "critical damage", figure)
        through = rolled
        if part.armour:
            through, part.armour = pierce(harm, critical, rolled, part.armour, rules.armour_wear)
        wounds.append(Wound(location, rolled, through, critical, 0 < part.left <= through))
        if through:
            part.left = part.left - through if through < part.left else 0
            part.wounds += 1
        critical = False
    return wounds


def restore(body: Mapping[Location, Part]) -> None:
    """For one who endures a kill. Its limbs and its armour stay as they are."""
    for part in (body["head"], body["torso"]):
        part.left, part.wounds = part.full, 0
