"""Shots and grenades on the table: sighting one, and what it hits."""

from math import atan2, tau

from msgspec import Struct

from shamble.games.czft import attacks, combat
from shamble.games.czft.armoury import Gun
from shamble.games.czft.attacks import Attack, Harm
from shamble.games.czft.characters import has_gear
from shamble.games.czft.dice import D12, dice
from shamble.games.czft.events import Exploded
from shamble.games.czft.rolls import skill_term
from shamble.games.czft.senses import hindrances, make_noise
from shamble.games.czft.state import Arm, Figure
from shamble.games.czft.tables import Location, Weapon
from shamble.games.czft.terrain import points
from shamble.games.czft.world import World
from shamble.kit import Modifier, Outcome, Referee
from shamble.kit.attacks import Attempt, Engagement
from shamble.kit.showing import Point
from shamble.kit.tabletop import bearing, heading

_PACE = {"walked": 0, "ran": 1}
_SHOOTER = ("shooter walked", "shooter ran")
_TARGET = ("target walked", "target ran")


class LineOfFire(Struct, gc=False):
    """One figure's gun, pointed at another figure."""

    engagement: Engagement[Figure]
    arm: Arm
    gun: Gun
    band: int | None
    """None beyond long range."""


def line_up(
    world: World, figure: Figure, arm: Arm, target: Figure, ruling: int = 0, mode: str = ""
) -> LineOfFire:
    """Full auto takes the whole activation, so no invention adds an attack to it."""
    gun = world.armoury.gun(arm.name, arm.calibre)
    cover = world.cover(figure, target)
    engagement = world.engage(figure, target, arm.name, "shot", ruling, cover, mode != "auto")
    return LineOfFire(engagement, arm, gun, attacks.band_of(gun.ranges(figure), engagement.range))


def shooter_terms(world: World, figure: Figure, weapon: Weapon, mode: str) -> list[Modifier]:
    """The skill, and the modifiers that don't depend on the target."""
    rules, terms = world.rules, [skill_term(figure, weapon.skill)]
    if figure.gait in _PACE:
        pace = _PACE[figure.gait]
        terms.append((_SHOOTER[pace], rules.shooter_moved[pace]))
    if "scope" in weapon.traits and has_gear(rules, figure, "scope"):
        terms.append(("scope", rules.scope))
    if world.state.now.shots and world.is_up(figure):
        if mode == "burst" and rules.quick_shots == "single":
            terms.append(("later burst", rules.later_burst))
        else:
            terms.append(("quick shot", rules.quick_shot))
    return terms


def sighting(world: World, line: LineOfFire, mode: str) -> list[Modifier]:
    rules, engagement = world.rules, line.engagement
    figure, target = engagement.attacker, engagement.target
    terms = shooter_terms(world, figure, line.gun.weapon, mode)
    if figure.aim_at == target.id:
        terms.append(("aimed", rules.aim * figure.aimed))
    if target.gait in _PACE:
        pace = _PACE[target.gait]
        terms.append((_TARGET[pace], rules.target_moved[pace]))
    if target.stance == "crouched":
        terms.append(("target crouched", rules.target_low[0]))
    elif target.stance == "prone":
        terms.append(("target prone", rules.target_low[1]))
    if engagement.cover or rules.visibility != "clear":
        terms += hindrances(rules, figure, engagement.cover)
    terms += engagement.modifiers
    return terms


def shot(
    world: World, line: LineOfFire, mode: str, called: Location | None = None, tens: int = 0
) -> Attack:
    return sighted_shot(world, line, mode, called, tens, sighting(world, line, mode))


def sighted_shot(
    world: World,
    line: LineOfFire,
    mode: str,
    called: Location | None,
    tens: int,
    terms: list[Modifier],
) -> Attack:
    """Past long range, which only a GM can allow, it counts as long."""
    rounds = attacks.rounds_in(world.rules, line.gun.weapon, mode, tens)
    if 0 < line.arm.loaded < rounds:
        rounds = line.arm.loaded
    return line.gun.shot(2 if line.band is None else line.band, mode, rounds, called).given(terms)


def shoot(world: World, line: LineOfFire, mode: str, attack: Attack, referee: Referee) -> None:
    made, figure = world.begin(line.engagement, referee), line.engagement.attacker
    if world.book.is_general:
        attack = attack.as_made(line.engagement, made)
    spend(world, figure, line.arm, attack.harm.rounds)
    make_noise(world, figure, figure.at, line.gun.loud and not made.house.silent)
    beside = in_the_spread(world, figure, made.target, attack) if attack.width else ()
    combat.roll_attack(world, made, mode, attack, referee, beside)


def in_the_spread(world: World, figure: Figure, target: Figure, attack: Attack) -> list[Figure]:
    return world.in_the_spread(figure, target, attack.width) if attack.width else []


def spend(world: World, figure: Figure, arm: Arm, rounds: int) -> None:
    arm.take(rounds, world.weapons[arm.name])
    if figure.side == "party":
        world.state.ammunition += rounds


# Grenades


def explosive(world: World, arm: Arm) -> bool:
    return arm.calibre in world.armoury.explosives


def band_to(world: World, figure: Figure, arm: Arm, spot: Point) -> int | None:
    ranges = world.armoury.gun(arm.name, arm.calibre).ranges(figure)
    return attacks.band_of(ranges, world.distance_to(figure, spot))


def lob_at(world: World, throw: Attempt[Figure], arm: Arm, spot: Point) -> Attack:
    """Aim counts if the spot is within the first ring of whoever was aimed at."""
    rules, figure, weapon = world.rules, throw.attacker, world.weapons[arm.name]
    terms = shooter_terms(world, figure, weapon, "single")
    terms += hindrances(rules, figure, cover=0)
    mark = world.figures.get(figure.aim_at or 0)
    if mark and world.knows(figure, mark) and world.distance_to(mark, spot) <= rules.blast_rings[0]:
        terms.append(("aimed", rules.aim * figure.aimed))
    terms += throw.modifiers
    band = band_to(world, figure, arm, spot)
    calibre = rules.calibres[arm.calibre]
    return attacks.lob(rules, weapon, calibre, 2 if band is None else band, terms)


def caught(world: World, arm: Arm, at: Point) -> list[tuple[Figure, Harm]]:
    gun = world.armoury.gun(arm.name, arm.calibre)
    return [(figure, gun.blast[ring]) for figure, ring in world.in_the_rings(at)]


def lob(
    world: World, throw: Attempt[Figure], arm: Arm, spot: Point, attack: Attack, referee: Referee
) -> None:
    made, figure = world.begin(throw, referee), throw.attacker
    attack = attack.as_made(throw, made)
    spend(world, figure, arm, 1)
    figure.facing = heading(figure.at, spot)
    for _ in range(made.times):
        blast = Exploded(figure, spot)
        if combat.roll_to_hit(world, made, spot, "lob", attack, referee) == "miss":
            blast = _scatter(world, figure, spot, referee)
            world.conclude(made, Outcome.MISS, referee)
        referee.tell(blast)
        make_noise(world, figure, blast.at, loud=not made.house.silent)
        for victim, harm in caught(world, arm, blast.at):
            combat.hurt(world, world.catching(made, victim), harm, False, referee)
        if figure.id not in world.figures:
            return


def _scatter(world: World, figure: Figure, spot: Point, referee: Referee) -> Exploded:
    """Twelve o'clock is straight on."""
    hour = referee.roll(D12, "scatter", figure.id)
    metres = dice(world.rules.scatter).roll(referee, "scatter distance", figure.id)
    onward = atan2(spot[1] - figure.at[1], spot[0] - figure.at[0])
    at = world.landing(spot, bearing(spot, onward + tau * hour / D12, points(metres)))
    return Exploded(figure, at, hour, metres)
