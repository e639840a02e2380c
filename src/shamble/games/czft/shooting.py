"""Shots between figures on the table: sighting one, and firing it."""

from math import dist

from msgspec import Struct

from shamble.board.tabletop.measures import RADIUS
from shamble.core.referee import Referee
from shamble.engine.attacks import Engagement, Modifier
from shamble.games.czft import attacks, combat
from shamble.games.czft.armoury import Gun
from shamble.games.czft.attacks import Attack
from shamble.games.czft.characters import has_gear
from shamble.games.czft.checks import skill_term
from shamble.games.czft.senses import hindrances, make_noise
from shamble.games.czft.state import Arm, Figure
from shamble.games.czft.tables import Location, Weapon
from shamble.games.czft.terrain import points
from shamble.games.czft.world import World

_PACE = {"walked": 0, "ran": 1}
_SHOOTER = ("shooter walked", "shooter ran")
_TARGET = ("target walked", "target ran")


class Bead(Struct, gc=False):
    """One figure's gun, pointed at another figure."""

    engagement: Engagement[Figure]
    arm: Arm
    gun: Gun
    band: int | None
    """None beyond long range."""


def draw_bead(world: World, figure: Figure, arm: Arm, target: Figure, ruling: int = 0) -> Bead:
    gun = world.armoury.gun(arm.name, arm.calibre)
    cover = world.terrain.cover(figure.at, target.at)
    engagement = world.engage(figure, target, arm.name, "shot", ruling, cover)
    return Bead(engagement, arm, gun, attacks.band_of(gun.ranges(figure), engagement.range))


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


def sighting(world: World, bead: Bead, mode: str) -> list[Modifier]:
    rules, engagement = world.rules, bead.engagement
    figure, target = engagement.attacker, engagement.target
    terms = shooter_terms(world, figure, bead.gun.weapon, mode)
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
    world: World, bead: Bead, mode: str, called: Location | None = None, tens: int = 0
) -> Attack:
    return sighted_shot(world, bead, mode, called, tens, sighting(world, bead, mode))


def sighted_shot(
    world: World, bead: Bead, mode: str, called: Location | None, tens: int, terms: list[Modifier]
) -> Attack:
    """Past long range, which only a GM can allow, it counts as long."""
    rounds = attacks.rounds_in(world.rules, bead.gun.weapon, mode, tens)
    if 0 < bead.arm.loaded < rounds:
        rounds = bead.arm.loaded
    return bead.gun.shot(2 if bead.band is None else bead.band, mode, rounds, called).given(terms)


def shoot(world: World, bead: Bead, mode: str, attack: Attack, referee: Referee) -> None:
    made, figure = bead.engagement, bead.engagement.attacker
    if not world.book.plain:
        made = world.begin(made, referee)
        attack = attack.as_made(bead.engagement, made)
    spend(world, figure, bead.arm, attack.harm.rounds)
    make_noise(world, figure, figure.at, bead.gun.loud and not made.house.silent)
    beside = in_the_spread(world, figure, made.target, attack) if attack.width else ()
    combat.roll_attack(world, made, mode, attack, referee, beside)


def in_the_spread(world: World, figure: Figure, target: Figure, attack: Attack) -> list[Figure]:
    if not attack.width:
        return []
    radius = points(attack.width / 2) + RADIUS
    return [
        other
        for other in world.figures.values()
        if other.id not in (figure.id, target.id)
        and dist(other.at, target.at) <= radius
        and world.line_of_sight(figure.at, other.at)
    ]


def spend(world: World, figure: Figure, arm: Arm, rounds: int) -> None:
    arm.take(rounds, world.weapons[arm.name])
    if figure.side == "party":
        world.state.ammunition += rounds
