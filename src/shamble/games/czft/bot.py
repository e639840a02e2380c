"""The bots. The careful one also plays every armed figure that has no player."""

from collections.abc import Iterable
from functools import lru_cache, partial
from math import dist, floor

from msgspec import Struct

from shamble.games.czft.armoury import Gun
from shamble.games.czft.attacks import TEN, damage_at
from shamble.games.czft.chances import hit_chance
from shamble.games.czft.characters import can_wield, lame
from shamble.games.czft.movement import at_heel, away, furthest, stride
from shamble.games.czft.senses import unwary
from shamble.games.czft.shooting import Bead, draw_bead, sighted_shot, sighting
from shamble.games.czft.state import Arm, Figure, Part
from shamble.games.czft.tables import BARE_HANDS, Location
from shamble.games.czft.terrain import HEAVY, metres_to, points
from shamble.games.czft.verbs.fight import open_fire
from shamble.games.czft.world import World
from shamble.kit import Action, Modifier, Referee
from shamble.kit.attacks import total
from shamble.kit.engine import ENEMIES, errands, objective
from shamble.kit.showing import Point
from shamble.kit.tabletop import base_met

_HEAD_SHARE, _TORSO_SHARE, _AUTO_SHARE = 0.1, 0.5, 0.55
# What a round of ammunition is worth, as a share of a kill.
_A_ROUND = 0.002
# Chances to hit: below the first it aims, and below the second it stops firing.
_POOR, _HOPELESS = 15, 10
_WORTH_TREATING = 0.7
# Metres that friends should be outside a blast, in case it scatters.
_MARGIN = 2


# How to fire a gun, by rule of thumb: exact odds would be too slow


class _Drill(Struct, frozen=True, cache_hash=True):
    """All that matters about a gun when choosing how to fire it."""

    modes: tuple[str, ...]
    rate: int
    tens: int
    """Of rounds, in short full auto."""
    most: int
    """The most rounds that one action uses. Any more in the magazine make no difference."""
    damage: tuple[float, ...]
    """The mean, at each range."""
    burst: int
    later_burst: int
    quick_shot: int
    full_auto: int
    called_shot: int


class Shot(Struct, gc=False):
    """One that has been chosen. A figure with no player fires it without sighting it again."""

    bead: Bead
    mode: str
    called: Location | None
    tens: int
    terms: list[Modifier]
    chance: int
    """To hit, in per cent."""

    def action(self) -> Action:
        met, arm = self.bead.engagement, self.bead.arm
        at, whom = self.called or "", (met.target.id,)
        return Action(met.attacker.id, self.mode, at, whom, number=self.tens, text=arm.name)

    def fire(self, world: World, referee: Referee) -> None:
        attack = sighted_shot(world, self.bead, self.mode, self.called, self.tens, self.terms)
        open_fire(world, self.bead, self.mode, attack, referee)


def best_shot(world: World, bead: Bead) -> Shot:
    """For a target in range, the likeliest to kill for its rounds."""
    arm, gun, band, target = bead.arm, bead.gun, bead.band, bead.engagement.target
    assert band is not None
    drill, begun = _drill(gun), world.state.now.mode
    terms = sighting(world, bead, begun)
    need = total(terms) + world.rules.at_range[band]
    damage, half_armour = drill.damage[band], gun.calibre.half_armour
    house = bead.engagement.house
    if house.undecided or house.reroll:
        need = round(100 * float(hit_chance(bead.engagement, need)))
    if house.damage:
        damage += total(house.damage)
    by_torso = not (target.undead and house.headshots)
    torso = _tenths(damage, target.body["torso"], half_armour) if by_torso else 0
    head = _tenths(damage, target.body["head"], half_armour) if house.headshots else torso
    loaded = min(arm.loaded, drill.most)
    mode, called, cost = _choose(drill, begun, loaded, need, head, torso)
    tens = drill.tens if mode == "auto" else 0
    return Shot(bead, mode, "head" if called else None, tens, terms, need + cost)


@lru_cache(256)
def _drill(gun: Gun) -> _Drill:
    rules, weapon = gun.rules, gun.weapon
    tens = min(weapon.rate, rules.short_auto // TEN or 1)
    most = max(TEN * tens, rules.burst * weapon.rate)
    damage = tuple(damage_at(weapon, gun.calibre, band).mean for band in range(3))
    costs = rules.later_burst, rules.quick_shot, rules.full_auto[0], rules.called_shot
    return _Drill(weapon.modes, weapon.rate, tens, most, damage, rules.burst, *costs)


@lru_cache(65_536)
def _choose(
    drill: _Drill, begun: str, loaded: int, need: int, head: int, torso: int
) -> tuple[str, str, int]:
    """A mode, where to aim, and the modifier for both. One who has `begun` keeps to that mode."""
    modes, rate = ((begun,), 1) if begun else (drill.modes, drill.rate)
    anywhere = (_HEAD_SHARE * head + _TORSO_SHARE * torso) / TEN
    choices = []
    for mode in modes:
        if mode == "auto":
            rounds, pulls, first, later = min(loaded, TEN * drill.tens), 1, drill.full_auto, 0
            lands = rounds * _AUTO_SHARE
        else:
            rounds = min(loaded, drill.burst if mode == "burst" else 1)
            pulls, lands = min(rate, loaded // rounds), (rounds + 1) / 2
            first, later = 0, drill.later_burst if mode == "burst" else drill.quick_shot
        for called, cost, opening in (("", 0, anywhere), ("head", drill.called_shot, head / TEN)):
            hits = max(0, need + first + cost) + (pulls - 1) * max(0, need + later + cost)
            # Squared, since one who is only wounded shoots back.
            worth = hits / 100 * min(1, opening + (lands - 1) * anywhere) ** 2
            choices.append((worth - _A_ROUND * rounds * pulls, (mode, called, first + cost)))
    return max(choices)[1]


def _tenths(damage: float, part: Part, half_armour: bool) -> int:
    """Roughly how many tenths of what is left of a location one round takes."""
    through = damage - (part.armour // 2 if half_armour else part.armour)
    if through >= part.left:
        return TEN
    return floor(TEN * through / part.left + 1) if through > 0 else 1


# The careful bot uses cover, keeps low, picks its shots, and reloads before it must


def careful(world: World, figure_id: int) -> Action:
    figure = world.figures[figure_id]
    choice = respond(world, figure, world.nearest_enemy(figure))
    return choice.action() if isinstance(choice, Shot) else choice


def respond(world: World, figure: Figure, seen: Figure | None) -> Action | Shot:
    """The next action of a figure of any side, given the nearest enemy in its sight."""
    if seen and not (seen.alert or seen.undead):
        seen = next((each for each in world.enemies_in_sight(figure) if each.alert), seen)
    action: Action | Shot | None
    if figure.statuses and world.book.bar_to_attacking(figure):
        action = None if world.state.now.shots else _keep_clear(world, figure, seen)
    elif world.state.now.shots:
        action = _follow_up(world, figure, seen) if seen else None
    elif seen:
        action = _fight(world, figure, seen)
    else:
        action = _carry_on(world, figure)
    return action or Action(figure.id, "wait")


def _keep_clear(world: World, figure: Figure, threat: Figure | None) -> Action | None:
    """One who can't attack moves as it would have, and uses the time as it would a lull."""
    if threat and may_move(world, figure):
        gun = first_gun(world, figure)
        return _manoeuvre(world, figure, threat, gun) or _tend(world, figure)
    return _carry_on(world, figure)


def _follow_up(world: World, figure: Figure, target: Figure) -> Shot | None:
    now = world.state.now
    for arm in figure.arms if now.mode != "lob" else ():
        if arm.name == now.arm and can_wield(figure, world.weapons[arm.name]):
            if not (bead := ready(world, figure, arm, target)):
                return None
            shot = best_shot(world, bead)
            return shot if shot.chance >= _HOPELESS else None
    return None


def _fight(world: World, figure: Figure, target: Figure) -> Action | Shot | None:
    now, first = world.state.now, first_gun(world, figure)
    if may_move(world, figure) and (move := _manoeuvre(world, figure, target, first)):
        return move
    if first and not now.shifted and figure.stance != "prone" and _under_fire(figure, target):
        return Action(figure.id, "stance", "prone")
    bead = None
    if first and not (bead := ready(world, figure, first, target)):
        bead = first_ready(world, figure, guns(world, figure), target)
    quiet = bead and (not bead.gun.loud or bead.engagement.house.silent)
    if target.alert and not quiet and (grenade := grenade_at(world, figure, target, bead is None)):
        return grenade
    if bead:
        shot = best_shot(world, bead)
        aimed = figure.aimed if figure.aim_at == target.id else 0
        at_leisure = not (target.alert or aimed or now.moved)
        if (
            shot.chance < _POOR and aimed < world.rules.aim_rounds and not target.undead
        ) or at_leisure:
            return Action(figure.id, "aim", figures=(target.id,))
        return shot
    if first and (reload := _reload(world, figure, first)):
        return reload
    return blow(world, figure, target) if world.can_strike(figure, target) else None


def _manoeuvre(world: World, figure: Figure, target: Figure, gun: Arm | None) -> Action | None:
    errand = figure.side == "party" and world.exit is not None
    escaping = errand and not world.state.prize
    goal = destination(world, figure) if errand else None
    if goal and (escaping or target.undead):
        return head_for(world, figure, goal, run=escaping)
    if not gun:
        close = world.can_strike(figure, target)
        return None if close else head_for(world, figure, target.at, run=True)
    if _gun_of(target) or not target.alert:
        if not reaches(world, figure, gun, target):
            return head_for(world, figure, goal or target.at, run=True)
        return take_cover(world, figure, target)
    if world.distance(figure, target) <= world.rules.walk + world.rules.reach:
        return back_off(world, figure, target)
    return None


def _gun_of(figure: Figure) -> Arm | None:
    for arm in figure.arms:
        if arm.loaded or arm.spare:
            return arm
    return None


def _under_fire(figure: Figure, target: Figure) -> bool:
    """One who has just run means to run on, and so stays up."""
    return target.alert and figure.gait != "ran" and not lame(figure) and bool(_gun_of(target))


def _carry_on(world: World, figure: Figure) -> Action | None:
    """With no enemy in sight: move on, and use the lull."""
    goal = may_move(world, figure) and destination(world, figure)
    if goal:
        sneaking = figure.side == "party" and world.state.prize and unwary(world, figure)
        if move := head_for(world, figure, goal, run=not sneaking):
            return move
    return _tend(world, figure)


def _tend(world: World, figure: Figure) -> Action | None:
    for arm in figure.arms:
        if reload := _reload(world, figure, arm):
            return reload
    return _first_aid(world, figure)


def _reload(world: World, figure: Figure, arm: Arm) -> Action | None:
    low = arm.spare and 2 * arm.loaded < world.weapons[arm.name].magazine
    return Action(figure.id, "reload", text=arm.name) if low else None


def _first_aid(world: World, figure: Figure) -> Action | None:
    skills = figure.profile.skills
    skill = "medical" if "medical" in skills else "first aid"
    for patient in world.side(figure.side) if skill in skills else ():
        for location, part in patient.body.items():
            hurt = part.wounds and part.left < part.full * _WORTH_TREATING
            if hurt and world.within_reach(figure, patient):
                return Action(figure.id, "treat", location, (patient.id,), text=skill)
    return None


# The reckless bot runs at its goal upright, and empties its gun at whoever is nearest


def reckless(world: World, figure_id: int) -> Action:
    figure, now = world.figures[figure_id], world.state.now
    target = next(iter(world.enemies_in_sight(figure, 1)), None)
    if not now.shots and may_move(world, figure):
        goal = destination(world, figure) or (target and target.at)
        if goal and (move := head_for(world, figure, goal, run=True)):
            return move
    arms = [arm for arm in guns(world, figure) if now.arm in ("", arm.name)]
    if target and (bead := first_ready(world, figure, arms, target)):
        mode = now.mode or bead.gun.weapon.modes[-1]
        return Action(figure_id, mode, figures=(target.id,), text=bead.arm.name)
    if not now.shots:
        if arms and not arms[0].loaded:
            return Action(figure_id, "reload", text=arms[0].name)
        if target and world.within_reach(figure, target):
            return blow(world, figure, target)
    return Action(figure_id, "wait")


# Choosing a move


def may_move(world: World, figure: Figure) -> bool:
    if world.state.now.moved or figure.held_by is not None:
        return False
    return not figure.statuses or furthest(world, figure) > 0


def destination(world: World, figure: Figure) -> Point | None:
    """The party knows its goal. The others know only what they have seen and heard."""
    if figure.side == "party":
        done = world.arrived(figure) and not (world.state.prize or errands(world))
        places = () if done else objective(world, figure)
        return min(places, key=partial(dist, figure.at), default=None)
    if figure.side == "friend" and world.party():
        return None if at_heel(world, figure, world.party()[0]) else world.party()[0].at
    return figure.lure if figure.lure and dist(figure.at, figure.lure) > world.reach else None


def head_for(world: World, figure: Figure, goal: Point, run: bool) -> Action | None:
    way, climb = stride(world, figure, goal, furthest(world, figure, run))
    if climb:
        return Action(figure.id, "climb", spot=way[-1])
    return Action(figure.id, "move", path=way[1:]) if len(way) > 1 else None


def back_off(world: World, figure: Figure, threat: Figure) -> Action | None:
    way = away(world, figure, threat.at, furthest(world, figure, run=False))
    return Action(figure.id, "move", path=way[1:]) if len(way) > 1 else None


def take_cover(world: World, figure: Figure, threat: Figure) -> Action | None:
    """A walk to where it can still see the threat, from behind more than light cover."""
    for post in world.terrain.shelters(figure.at, threat.at, world.walk_length):
        if world.line_of_sight(post, threat.at):
            length = furthest(world, figure, run=False)
            bases = world.bases_near(figure, 2 * length)
            if dist(figure.at, post) < length and not base_met(figure.at, post, bases):
                return Action(figure.id, "move", path=(post,))
    return None


# Choosing a weapon


def guns(world: World, figure: Figure) -> list[Arm]:
    """Those that it can hold, and has anything for."""
    return [arm for arm in figure.arms if _usable(world, figure, arm)]


def first_gun(world: World, figure: Figure) -> Arm | None:
    for arm in figure.arms:
        if _usable(world, figure, arm):
            return arm
    return None


def _usable(world: World, figure: Figure, arm: Arm) -> bool:
    if not (arm.loaded or arm.spare) or arm.calibre in world.armoury.explosives:
        return False
    return can_wield(figure, world.weapons[arm.name])


def reaches(world: World, figure: Figure, arm: Arm, target: Figure) -> bool:
    return (
        world.distance(figure, target) <= world.armoury.gun(arm.name, arm.calibre).ranges(figure)[2]
    )


def ready(world: World, figure: Figure, arm: Arm, target: Figure) -> Bead | None:
    """None unless the gun is loaded, and the target is in its range."""
    bead = draw_bead(world, figure, arm, target) if arm.loaded else None
    return bead if bead and bead.band is not None else None


def first_ready(world: World, figure: Figure, arms: list[Arm], target: Figure) -> Bead | None:
    return next(filter(None, (ready(world, figure, arm, target) for arm in arms)), None)


def grenade_at(world: World, figure: Figure, target: Figure, unarmed: bool) -> Action | None:
    """For a group, or someone dug in, with no friend near. `unarmed`: no gun will reach them."""
    for arm in figure.arms:
        if not (arm.loaded and arm.calibre in world.armoury.explosives):
            continue
        rings, spot = world.rules.blast_rings, target.at
        if (metres := metres_to(figure.at, spot)) <= rings[2] + _MARGIN:
            return None
        longest = world.armoury.gun(arm.name, arm.calibre).ranges(figure)[2]
        if metres > longest or not can_wield(figure, world.weapons[arm.name]):
            continue
        enemies = world.enemies(figure.side)
        crowd = len(_known(world, figure, enemies, spot, rings[1])) >= (4 if target.undead else 2)
        dug_in = not target.undead and world.terrain.cover(figure.at, spot) == HEAVY
        if crowd or dug_in or unarmed:
            near = _known(world, figure, world.figures.values(), spot, rings[2] + _MARGIN)
            if {each.side for each in near} <= ENEMIES[figure.side]:
                return Action(figure.id, "lob", text=arm.name, spot=spot)
    return None


def _known(
    world: World, figure: Figure, others: Iterable[Figure], spot: Point, metres: float
) -> list[Figure]:
    """Those that it knows to be within so many metres of a spot."""
    radius = points(metres)
    return [each for each in others if dist(each.at, spot) < radius and world.knows(figure, each)]


def blow(world: World, figure: Figure, target: Figure) -> Action:
    """One with no blade grapples, if their Melee is better than their Unarmed."""
    blades = (arm.name for arm in figure.arms if not arm.calibre)
    name = next((name for name in blades if can_wield(figure, world.weapons[name])), BARE_HANDS)
    skills, where = figure.profile.skills, "head" if world.only_head_kills(target) else ""
    wrestles = name == BARE_HANDS and skills.get("melee", 0) > skills.get("unarmed", 0)
    if wrestles and world.within_reach(figure, target):
        return Action(figure.id, "grapple", where, (target.id,))
    return Action(figure.id, "strike", where, (target.id,), text=name)
