"""Grenades: where they land, and whom they catch."""

from math import atan2, dist, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE, bearing, heading, towards
from shamble.core.referee import Referee
from shamble.engine.attacks import Attempt, Outcome
from shamble.games.czft import attacks, combat, shooting
from shamble.games.czft.attacks import Attack, Harm
from shamble.games.czft.dice import D12, dice
from shamble.games.czft.events import Exploded
from shamble.games.czft.senses import hindrances, make_noise
from shamble.games.czft.state import Arm, Figure
from shamble.games.czft.terrain import metres_to, points
from shamble.games.czft.world import World

_BOUNCE = points(0.25)


def explosive(world: World, arm: Arm) -> bool:
    return arm.calibre in world.armoury.explosives


def band_to(world: World, figure: Figure, arm: Arm, spot: Point) -> int | None:
    ranges = world.armoury.gun(arm.name, arm.calibre).ranges(figure)
    return attacks.band_of(ranges, metres_to(figure.at, spot))


def lob_at(world: World, throw: Attempt[Figure], arm: Arm, spot: Point) -> Attack:
    """Aim counts if the spot is within the first ring of whoever was aimed at."""
    rules, figure, weapon = world.rules, throw.attacker, world.weapons[arm.name]
    terms = shooting.shooter_terms(world, figure, weapon, "single")
    terms += hindrances(rules, figure, cover=0)
    mark = world.figures.get(figure.aim_at or 0)
    if mark and world.knows(figure, mark) and metres_to(mark.at, spot) <= rules.blast_rings[0]:
        terms.append(("aimed", rules.aim * figure.aimed))
    terms += throw.modifiers
    band = band_to(world, figure, arm, spot)
    calibre = rules.calibres[arm.calibre]
    return attacks.lob(rules, weapon, calibre, 2 if band is None else band, terms)


def caught(world: World, arm: Arm, at: Point) -> list[tuple[Figure, Harm]]:
    rings, gun = world.rules.blast_rings, world.armoury.gun(arm.name, arm.calibre)
    reach = points(rings[2]) + BASE
    return [
        (figure, gun.blast[ring])
        for figure in world.figures.values()
        if dist(figure.at, at) < reach
        and (ring := attacks.band_of(rings, metres_to(figure.at, at))) is not None
        and world.line_of_sight(at, figure.at)
    ]


def lob(
    world: World, throw: Attempt[Figure], arm: Arm, spot: Point, attack: Attack, referee: Referee
) -> None:
    made, figure = world.begin(throw, referee), throw.attacker
    attack = attack.as_made(throw, made)
    shooting.spend(world, figure, arm, 1)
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
    """Twelve o'clock is straight on. It drops short of a wall, or of the table's edge."""
    hour = referee.roll(D12, "scatter", figure.id)
    metres = dice(world.rules.scatter).roll(referee, "scatter distance", figure.id)
    onward = atan2(spot[1] - figure.at[1], spot[0] - figure.at[0])
    at = world.board.surface.nearest(bearing(spot, onward + tau * hour / D12, points(metres)))
    while at != spot and not world.line_of_sight(spot, at):
        at = towards(spot, at, max(0, dist(spot, at) - _BOUNCE))
    return Exploded(figure, at, hour, metres)
