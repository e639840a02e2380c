"""What a player reads before committing to an action."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from shamble.games.czft import characters, combat, movement, rolls, shooting
from shamble.games.czft.attacks import Attack
from shamble.games.czft.chances import falls, kill_chance
from shamble.games.czft.dice import D100
from shamble.games.czft.rules import HitPoints, Rules
from shamble.games.czft.shooting import in_the_spread
from shamble.games.czft.state import CON, INT, Arm, Figure, Profile
from shamble.games.czft.tables import Weapon
from shamble.games.czft.terrain import points, taped
from shamble.games.czft.wording import (
    changes,
    effect,
    hit_label,
    kilos,
    skill_list,
    summed,
)
from shamble.games.czft.world import World
from shamble.kit import Preview, percent
from shamble.kit.attacks import Attempt, Engagement, notes, previewed, variants
from shamble.kit.showing import Point, capital, counted, listed
from shamble.kit.tabletop import Way, disc, length_of

_GAITS = {"": "Stay", "crawled": "Crawl", "walked": "Walk", "ran": "Run"}
_COVER = ("No cover", "Light cover", "Medium cover", "Heavy cover")
_MOST_LISTED = 6
_SHARES_IF_REPEATED = 8


def move(world: World, figure: Figure, way: Way, stride: int = 0) -> Preview:
    """One that takes several rounds goes a `stride` in each."""
    rules, length, end = world.rules, length_of(way), way[-1]
    gait, stance = movement.pace(world, figure, min(length, stride or length))
    lines = []
    if gait in ("walked", "ran"):
        own, theirs = rules.shooter_moved[gait == "ran"], rules.target_moved[gait == "ran"]
        lines.append(f"{own:+} to shoot, and {theirs:+} to be shot")
    if stance != figure.stance:
        lines.append(f"Gets up, to be {stance}")
    if world.doors_on(way, world.shut):
        lines.append("Opens the door on the way")
    known = (each for each in world.side("hostile") if world.knows(figure, each))
    if watchers := [each for each in known if world.line_of_sight(each.at, end)]:
        least = min(world.terrain.cover(each.at, end) for each in watchers)
        lines.append(f"{_COVER[least]}, in sight of {counted(len(watchers), 'enemy')}")
    return Preview(f"{_GAITS[gait]} {taped(length)}", lines, path=way, tape=taped(length))


def attack(world: World, engagement: Engagement[Figure], attack: Attack) -> Preview:
    # Repeated attacks on armour can be too much to count, so it gives up early and samples.
    shares = _SHARES_IF_REPEATED if engagement.times > 1 else 1
    return previewed(lambda: _attack(world, engagement, attack), questions=shares)


def _attack(world: World, engagement: Engagement[Figure], attack: Attack) -> Preview:
    figure, target, house = engagement.attacker, engagement.target, engagement.house
    chances, best = kill_chance(world.rules, engagement, attack), "kill"
    if house.spare_lives and not chances:
        last_life = replace(engagement, house=replace(house, spare_lives=0))
        chances, best = kill_chance(world.rules, last_life, attack), "wound"
    measured = f"Range {max(0, engagement.range):.1f} m. Chance to {best}: {percent(chances)}"
    lines = [
        summed(attack.terms),
        effect(attack.harm, house),
        *([measured] if world.has_map else []),
        *notes(engagement),
    ]
    if world.only_head_kills(target):
        lines.append("Only a head wound will stop it")
    others = in_the_spread(world, figure, target, attack)
    if others:
        lines.append(f"The spread also hits {listed(each.name for each in others)}")
    title = f"{hit_label(engagement, attack)} to hit. {capital(best)} {percent(chances)}"
    return Preview(title, lines, _endangered(world, figure, [target, *others]), need=_need(attack))


def blast(world: World, throw: Attempt[Figure], arm: Arm, spot: Point, attack: Attack) -> Preview:
    return previewed(lambda: _blast(world, throw, arm, spot, attack), questions=3)


def _blast(world: World, throw: Attempt[Figure], arm: Arm, spot: Point, attack: Attack) -> Preview:
    rules, figure = world.rules, throw.attacker
    caught = [each for each in shooting.caught(world, arm, spot) if world.knows(figure, each[0])]
    lines = [summed(attack.terms), f"A miss scatters {rules.scatter} m", *notes(throw)]
    for victim, harm in caught[:_MOST_LISTED]:
        house, kill = world.catching(throw, victim).house, Fraction(0)
        for weight, made in variants(throw):
            landed = {(harm, False): Fraction(1)}
            kill += weight * falls(rules, world.catching(made, victim), landed, times=1)
        lines.append(f"{victim.name}: {effect(harm, house)}. Kill {percent(kill)} if it lands here")
    return Preview(
        f"{hit_label(throw, attack)} to land here, with {len(caught)} in the blast",
        lines,
        _endangered(world, figure, [victim for victim, _ in caught]),
        blast=disc(spot, points(max(rules.blast_rings))),
        need=_need(attack),
    )


def _need(attack: Attack) -> str:
    return f"{min(D100, attack.need)} or less" if attack.need > 0 else "can't hit"


def _endangered(world: World, figure: Figure, victims: list[Figure]) -> str:
    enemies = {each.id for each in world.enemies(figure.side)}
    names = [each.name for each in victims if each.id not in enemies]
    return f"This can hurt {listed(names)}." if names else ""


def grapple(world: World, melee: Engagement[Figure], attack: Attack) -> Preview:
    _, defence = rolls.skill_term(melee.target, "melee")
    holds = Fraction(0)
    for weight, made in variants(melee):
        wins = _grapples_won(attack.as_made(melee, made).need, defence)
        tries = made.times * (2 if made.house.reroll else 1)
        holds += weight * (1 - (1 - Fraction(wins, D100**2)) ** tries)
    damage = f"{attack.harm.under(melee.house).damage}{changes(melee.house.damage)}"
    lines = [
        f"{summed(attack.terms)}, against Melee {defence}",
        f"A win does {damage}, and stops them moving",
        *notes(melee),
    ]
    return Preview(f"{percent(holds)} to hold {melee.target.name}", lines)


@lru_cache(256)
def _grapples_won(need: int, defence: int) -> int:
    faces = range(1, D100 + 1)
    return sum(combat.wins_grapple(need - a, defence - b) for a in faces for b in faces)


def character(
    rules: Rules, weapons: Mapping[str, Weapon], profile: Profile, setting: HitPoints
) -> Preview:
    scores = profile.attributes
    spent, budget = sum(profile.skills.values()), characters.skill_points(rules, scores[INT])
    arms = characters.arms_for(rules, weapons, profile)
    load, most = characters.load(rules, weapons, profile, arms), characters.capacity(rules, scores)
    body = characters.body_for(rules, setting, scores[CON])
    head, torso, limb = body["head"].full, body["torso"].full, body["left arm"].full
    lines = [
        f"Points: {spent} of {budget}",
        f"Load: {kilos(load)} of {most}",
        f"Skills: {skill_list(profile.skills)}",
        f"Hit points: head {head}, torso {torso}, each limb {limb}",
        f"Carries: {', '.join([*profile.weapons, *profile.armour, *profile.gear]) or 'nothing'}",
    ]
    warning = f"{kilos(load - most)} too heavy to run." if load > most else ""
    return Preview(f"{budget - spent} points and {kilos(max(0, most - load))} left", lines, warning)
