"""What a player reads before committing to an action."""

from collections.abc import Mapping
from fractions import Fraction

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import length_of
from shamble.board.tabletop.reach import disc
from shamble.board.tabletop.routes import Way
from shamble.core.names import counted, listed
from shamble.core.odds import percent, previewed
from shamble.core.plans import Preview
from shamble.engine.attacks import Modifier, total
from shamble.games.czft import blasts, characters, checks, combat, movement
from shamble.games.czft.attacks import Attack
from shamble.games.czft.chances import deadliness, kill_chance, total_odds
from shamble.games.czft.dice import D100, Dice, dice
from shamble.games.czft.rules import HitPoints, Rules
from shamble.games.czft.shooting import in_the_spread
from shamble.games.czft.state import ATTRIBUTES, CON, INT, Arm, Figure, Profile
from shamble.games.czft.tables import Weapon
from shamble.games.czft.terrain import metres_between, points, taped
from shamble.games.czft.wording import chance, effect, kilos, skill_list, summed, titled
from shamble.games.czft.world import World

_GAITS = {"": "Stay", "crawled": "Crawl", "walked": "Walk", "ran": "Run"}
_COVER = ("No cover", "Light cover", "Medium cover", "Heavy cover")
_MOST_LISTED = 6


def move(world: World, figure: Figure, way: Way) -> Preview:
    rules, length, end = world.rules, length_of(way), way[-1]
    gait, stance = movement.pace(world, figure, length)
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
        lines.append(f"{_COVER[least]}, in sight of {counted(len(watchers), 'enemy', 'enemies')}")
    return Preview(f"{_GAITS[gait]} {taped(length)}", lines, path=way, tape=taped(length))


def attack(world: World, figure: Figure, target: Figure, attack: Attack) -> Preview:
    return previewed(lambda: _attack(world, figure, target, attack), questions=1)


def _attack(world: World, figure: Figure, target: Figure, attack: Attack) -> Preview:
    kill = percent(kill_chance(world.rules, attack, target.body, target.undead))
    lines = [
        summed(attack.terms),
        effect(attack.harm),
        f"Range {max(0, metres_between(figure.at, target.at)):.1f} m. Chance to kill: {kill}",
    ]
    if target.undead:
        lines.append("Only a head wound will stop it")
    others = in_the_spread(world, figure, target, attack)
    if others:
        lines.append(f"The spread also hits {listed(each.name for each in others)}")
    warning = _endangered(world, figure, [target, *others])
    return Preview(f"{chance(attack.need)} to hit. Kill {kill}", lines, warning)


def blast(world: World, figure: Figure, arm: Arm, spot: Point, attack: Attack) -> Preview:
    return previewed(lambda: _blast(world, figure, arm, spot, attack), questions=3)


def _blast(world: World, figure: Figure, arm: Arm, spot: Point, attack: Attack) -> Preview:
    rules = world.rules
    caught = [each for each in blasts.caught(world, arm, spot) if world.knows(figure, each[0])]
    lines = [summed(attack.terms), f"A miss scatters {rules.scatter} m"]
    for victim, harm in caught[:_MOST_LISTED]:
        kill = percent(deadliness(rules, harm, False, victim.body, victim.undead))
        lines.append(f"{victim.name}: {effect(harm)}. Kill {kill} if it lands here")
    return Preview(
        f"{chance(attack.need)} to land here, with {len(caught)} in the blast",
        lines,
        _endangered(world, figure, [victim for victim, _ in caught]),
        blast=disc(spot, points(max(rules.blast_rings))),
    )


def _endangered(world: World, figure: Figure, victims: list[Figure]) -> str:
    enemies = {each.id for each in world.enemies(figure.side)}
    names = [each.name for each in victims if each.id not in enemies]
    return f"This can hurt {listed(names)}." if names else ""


def grapple(world: World, figure: Figure, target: Figure, terms: list[Modifier]) -> Preview:
    need, (_, defence), faces = total(terms), checks.skill_term(target, "melee"), range(1, D100 + 1)
    wins = sum(combat.wins_grapple(need - a, defence - b) for a in faces for b in faces)
    lines = [
        f"{summed(terms)}, against Melee {defence}",
        f"A win does {combat.melee_damage(world, figure, None)}, and stops them moving",
    ]
    return Preview(f"{percent(Fraction(wins, D100**2))} to hold {target.name}", lines)


def test(rules: Rules, figure: Figure, what: str, difficulty: int, favour: int) -> Preview:
    if what not in ATTRIBUTES:
        terms = checks.check_terms(figure, what, difficulty, favour)
        return Preview(f"{titled(what)}: {chance(total(terms))}", [summed(terms)])
    score, rolled = figure.scores[ATTRIBUTES.index(what)], dice(rules.attribute_roll)
    shift = checks.attribute_shift(rules, score, difficulty, favour)
    passes = sum(odds for n, odds in total_odds(rolled).items() if n + shift <= score)
    return Preview(
        f"{what}: {percent(passes)}", [f"{rolled + Dice((), shift)}, to be {score} or less"]
    )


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
