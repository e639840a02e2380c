"""Looking after the wounded, and the errands that there is time for between fights."""

from collections.abc import Container

from shamble.games.z3e.bot.footwork import toward
from shamble.games.z3e.bot.points import buy
from shamble.games.z3e.bot.situation import BREATHING_SPACE, ELBOW_ROOM, Situation
from shamble.games.z3e.characters import MEDICINE
from shamble.games.z3e.scenario import CURE, DRUG, SPARE, SUPPLIES
from shamble.games.z3e.state import Cache, Figure
from shamble.games.z3e.verbs import care, gear
from shamble.kit import Action

# The furthest to go out of the way, in steps: with time to kill, and with somewhere to be.
STROLL = 7
DETOUR = 4
RUNNING_SHORT = 2
# With this many injuries a comrade is almost out of the fight.
BADLY_HURT = 2


def save_a_life(now: Situation) -> Action | None:
    me = now.me
    if me.burning:
        return now.act("put out", "", me)
    if not (me.knows_infected and (doses := _doses(now))):
        return None
    for patient in (me, *now.beside(now.allies)):
        if patient.id in me.knows_infected:
            return now.act("dose", doses[0], patient)
    return None


def _doses(now: Situation) -> list[str]:
    """The cure before the drug. The last of the prize must be brought out."""
    items, prize = now.me.gear.items, now.world.scenario.goal.prize
    return [dose for dose in (CURE, DRUG) if items.count(dose) > (dose == prize)]


def check_for_bites(now: Situation) -> Action | None:
    """Look once after each fight and before hours pass, if there is a dose to take."""
    me, world = now.me, now.world
    if not me.injuries or me.chore == "examine" or me.id in me.knows_infected or not _doses(now):
        return None
    after_a_fight = me.chore.startswith(("attack", "search")) and now.danger > BREATHING_SPACE
    lull_next = any(lull.round == world.state.round + 1 for lull in world.scenario.lulls)
    return now.act("examine") if after_a_fight or lull_next else None


def heal(now: Situation) -> Action | None:
    """One injury spoils every roll, so treat a neighbour unless something is about to bite."""
    for patient in now.allies:
        if patient.injuries and now.world.adjacent(now.me, patient) and _treatable(now, patient):
            if now.biting():
                return None
            if now.me.skilled(MEDICINE):
                return now.act("heal", "", patient)
            if not any(each.skilled(MEDICINE) for each in now.allies if each is not patient):
                return buy(now, MEDICINE, vital=patient.injuries >= BADLY_HURT)
    return None


def _treatable(now: Situation, patient: Figure) -> bool:
    checks = care.healing_checks(now.world.rules, now.me, patient)
    return any(each is None or each.target > 0 for each in checks)


def help_up(now: Situation) -> Action | None:
    if now.world.rules.help_up:
        for other in now.allies:
            if other.down == "staggered" and now.world.adjacent(now.me, other):
                return now.act("help up", "", other)
    return None


def errand(now: Situation, steps: int, bounds: Container[int] | None = None) -> Action | None:
    """Whatever is worth doing within so many steps, and within `bounds` if there are any."""
    if now.danger <= ELBOW_ROOM:
        return None
    return _scavenge(now, steps, bounds) or _share(now) or visit(now, steps, bounds)


def _scavenge(now: Situation, detour: int, bounds: Container[int] | None) -> Action | None:
    if now.me.side != "party":
        return None
    world, steps = now.world, now.steps
    if bounds is None and now.danger <= BREATHING_SPACE:
        detour = 1
    # What the fallen drop is worth stopping for only when short of ammunition.
    short = now.me.gear.spares < bool(now.weapon.rounds) * RUNNING_SHORT
    near = [
        each
        for each in world.state.caches
        if steps[each.cell] <= detour and each.known and (each.stash or short)
    ]
    for cache in sorted(near, key=lambda each: steps[each.cell]):
        if (bounds is not None and cache.cell not in bounds) or not can_search(now, now.me, cache):
            continue
        rivals = [each for each in now.comrades() if can_search(now, each, cache)]
        if now.nearest_to(cache.cell, rivals):
            return search(now, cache) or toward(now, world.board.field(cache.cell), bounds=bounds)
    return None


def can_search(now: Situation, figure: Figure, cache: Cache) -> bool:
    skill = cache.stash.skill if cache.stash else ""
    able = not skill or figure.skilled(skill) or (figure is now.me and buy(now, skill))
    return bool(able) and all(each.chance for each in gear.checks(now.world, figure, cache))


def search(now: Situation, cache: Cache, vital: bool = False) -> Action | None:
    """Search a cache that is at hand, first learning the skill that it takes."""
    world, me = now.world, now.me
    if cache.cell != me.cell and not world.board.adjacent(me.cell, cache.cell, world.shut):
        return None
    if cache.stash and cache.stash.skill and not me.skilled(cache.stash.skill):
        return buy(now, cache.stash.skill, vital)
    hopeless = any(not each.chance for each in gear.checks(world, me, cache))
    return None if hopeless else now.act("search", str(cache.id))


def _share(now: Situation) -> Action | None:
    """Ammunition goes to whoever has none, and medicine to the medic."""
    me, weapons = now.me, now.world.rules.weapons
    for other in now.beside(now.allies):
        if other.side != me.side:
            continue
        spare = me.gear.spares > bool(now.weapon.rounds) and not other.gear.spares
        if spare and weapons[now.world.in_hand(other).name].rounds:
            return now.act("give", SPARE, other)
        if me.gear.items and other.skilled(MEDICINE) and not me.skilled(MEDICINE):
            for item in (SUPPLIES, *_doses(now)):
                if item in me.gear.items and item != now.world.scenario.goal.prize:
                    return now.act("give", item, other)
    return None


def visit(now: Situation, detour: int, bounds: Container[int] | None) -> Action | None:
    """Go to a patient, or to a bystander who needs leading out."""
    me = now.me
    for other in now.allies:
        if not 1 < now.steps[other.cell] <= detour:
            continue
        needs_a_medic = other.injuries and me.skilled(MEDICINE) and _treatable(now, other)
        needs_a_dose = other.id in me.knows_infected and _doses(now)
        lost = other.side == "bystander" and not other.following and me.side == "party"
        if needs_a_medic or needs_a_dose or (lost and now.nearest_to(other.cell, now.comrades())):
            return toward(now, now.world.board.field(other.cell), 1, bounds=bounds)
    return None
