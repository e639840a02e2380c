"""Blows and grapples, and what any attack on the table comes to."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.games.czft import attacks
from shamble.games.czft.attacks import Attack, Harm, result_of
from shamble.games.czft.characters import is_dead, lame, strength_bonus
from shamble.games.czft.dice import D100, Dice, NotedRolls, dice
from shamble.games.czft.events import Grappled, Retried, Rolled, Wounded
from shamble.games.czft.rolls import skill_check, skill_term
from shamble.games.czft.senses import hindrances, make_noise, surprised
from shamble.games.czft.state import DEX, STR, Arm, Figure
from shamble.games.czft.tables import BARE_HANDS, Location, Weapon
from shamble.games.czft.world import World
from shamble.kit import Outcome, Referee
from shamble.kit.attacks import UNADJUSTED, Attempt, Engagement, deflected, total
from shamble.kit.showing import Point
from shamble.kit.tabletop import heading


def melee_damage(world: World, figure: Figure, weapon: Weapon | None) -> Dice:
    bonus = strength_bonus(world.rules, world.state.hit_points, figure.scores[STR])
    return dice(weapon.damage if weapon else world.rules.unarmed) + bonus


def close_in(
    world: World, figure: Figure, arm: Arm | None, target: Figure, ruling: int = 0
) -> Engagement[Figure]:
    """With bare hands, if there is no arm."""
    afar = not world.book.plain and world.can_strike(figure, target) != world.within_reach(
        figure, target
    )
    weapon = arm.name if arm else BARE_HANDS
    return world.engage(figure, target, weapon, "shot" if afar else "strike", ruling)


def blow_in(world: World, melee: Engagement[Figure], called: Location | None = None) -> Attack:
    figure, target = melee.attacker, melee.target
    weapon = None if melee.weapon == BARE_HANDS else world.weapons[melee.weapon]
    terms = [skill_term(figure, weapon.skill if weapon else "unarmed"), *melee.modifiers]
    if afar := melee.manner == "shot":
        terms += hindrances(world.rules, figure, melee.cover)
    if not (surprise := not afar and surprised(world, target, figure)):
        terms.append(("their DEX", -target.scores[DEX]))
    if target.gait:
        terms.append(("target moving", world.rules.melee_moving))
    return attacks.blow(world.rules, melee_damage(world, figure, weapon), terms, surprise, called)


def strike(world: World, melee: Engagement[Figure], attack: Attack, referee: Referee) -> None:
    made = world.begin(melee, referee)
    make_noise(world, melee.attacker, melee.attacker.at, loud=False)
    roll_attack(world, made, "blow", attack.as_made(melee, made), referee)


def grip(world: World, melee: Engagement[Figure], called: Location | None) -> Attack:
    terms = [skill_term(melee.attacker, "melee"), *melee.modifiers]
    if called:
        terms.append((f"at the {called}", world.rules.grapple_called))
    harm = Harm(melee_damage(world, melee.attacker, None), called=called)
    return Attack(terms, total(terms), 0, harm)


def wins_grapple(margin: int, defence: int) -> bool:
    return margin >= 0 and margin > defence


def grapple(world: World, planned: Engagement[Figure], attack: Attack, referee: Referee) -> None:
    melee, figure, target = world.begin(planned, referee), planned.attacker, planned.target
    terms = attack.as_made(planned, melee).terms

    def contest() -> bool:
        margin = skill_check(figure, terms, "grapple", referee)
        defence = skill_check(target, [skill_term(target, "melee")], "grapple", referee)
        referee.tell(Grappled(melee, held := wins_grapple(margin, defence)))
        return held

    _confront(figure, target)
    make_noise(world, figure, figure.at, loud=False)
    if deflected(world, melee, referee):
        return
    for _ in range(melee.times):
        if not (held := contest()) and melee.house.reroll:
            referee.tell(Retried(melee))
            held = contest()
        if not held:
            world.conclude(melee, Outcome.MISS, referee)
            continue
        target.held_by = figure.id
        if figure.held_by == target.id:
            figure.held_by = None
        hurt(world, melee, attack.harm, False, referee)
        if target.id not in world.figures:
            return


def roll_attack(
    world: World,
    engagement: Engagement[Figure],
    mode: str,
    attack: Attack,
    referee: Referee,
    beside: Sequence[Figure] = (),
) -> None:
    """As many times as it is made, or until the target falls. A hit also hurts those `beside`."""
    target = engagement.target
    _confront(engagement.attacker, target)
    if deflected(world, engagement, referee):
        return
    for _ in range(engagement.times):
        result = roll_to_hit(world, engagement, target.at, mode, attack, referee)
        if result == "miss":
            world.conclude(engagement, Outcome.MISS, referee)
            continue
        hurt(world, engagement, attack.harm, result == "critical", referee)
        for other in beside:
            if other.id in world.figures:
                anywhere = replace(attack.harm, called=None)
                hurt(world, world.catching(engagement, other), anywhere, False, referee)
        if target.id not in world.figures:
            return


def roll_to_hit(
    world: World, attempt: Attempt[Figure], at: Point, mode: str, attack: Attack, referee: Referee
) -> attacks.Result:
    figure, state = attempt.attacker, world.state

    def roll() -> attacks.Result:
        face = referee.roll(D100, "to hit", figure.id)
        referee.tell(Rolled(attempt, at, mode, attack, face))
        if face > attack.need and attempt.house.reroll:
            referee.tell(Retried(attempt))
            face = referee.roll(D100, "to hit", figure.id)
            referee.tell(Rolled(attempt, at, mode, attack, face))
        return result_of(attack, face)

    result = world.told_hit() or roll()
    if figure.side == "party":
        state.attacks += 1
        state.hits += result != "miss"
        state.criticals += result == "critical"
    return result


def hurt(
    world: World, hit: Engagement[Figure], harm: Harm, critical: bool, referee: Referee
) -> None:
    roller = world.watching(hit.target, referee) if world.has_fog else referee
    wounded, outcome = _wound(world, hit, harm, critical, roller)
    referee.tell(wounded)
    world.conclude(hit, outcome, referee)


def harm(world: World, hit: Engagement[Figure], referee: Referee) -> Outcome:
    """A hit that an invention makes is one round or blow of its weapon, on any location."""
    rules, figure, weapon = world.rules, hit.attacker, world.weapons.get(hit.weapon)
    if weapon and weapon.calibre:
        loaded = (arm.calibre for arm in figure.arms if arm.name == hit.weapon)
        gun = world.armoury.gun(hit.weapon, next(loaded, weapon.calibre))
        band = attacks.band_of(gun.ranges(figure), hit.range)
        one_round = gun.shot(2 if band is None else band, "single", 1, None).harm
        done = gun.blast[0] if gun.calibre.kind == "blast" else one_round
    else:
        done = Harm(melee_damage(world, figure, weapon) if hit.weapon else dice(rules.plain_hit))
    wounded, outcome = _wound(world, hit, done, False, referee)
    if outcome is not Outcome.KILL:
        referee.tell(wounded)
    return outcome


def _wound(
    world: World, hit: Engagement[Figure], harm: Harm, critical: bool, referee: Referee
) -> tuple[Wounded, Outcome]:
    target, harm = hit.target, harm if hit.house is UNADJUSTED else harm.under(hit.house)
    noted = NotedRolls(referee)
    wounds = attacks.inflict(world.rules, harm, critical, target.body, noted, hit.attacker.id)
    wounded = Wounded(hit, harm, wounds, noted.rolls)
    target.alert = True
    if lame(target):
        target.stance = "prone"
    if is_dead(target.body, target.undead and harm.headshots):
        if not world.endures(target):
            return replace(wounded, dead=True), Outcome.KILL
        attacks.restore(target.body)
    for wound in wounds:
        if wound.through:
            return wounded, Outcome.WOUND
    return wounded, Outcome.HIT


def _confront(figure: Figure, target: Figure) -> None:
    figure.facing = heading(figure.at, target.at)
    target.alert, target.lure = True, figure.at
