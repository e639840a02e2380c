"""Having the right thing in hand, and having it loaded."""

from shamble.games.z3e.attacks import longest_reach
from shamble.games.z3e.bot.situation import BREATHING_SPACE, ELBOW_ROOM, Situation
from shamble.games.z3e.combat import engage
from shamble.games.z3e.previews import prospects
from shamble.games.z3e.rolls import D6
from shamble.games.z3e.rules import ZOMBIE, Weapon
from shamble.games.z3e.state import Carried, Figure
from shamble.kit import Action
from shamble.kit.attacks import Attempt, total

# A gun gets its shots in while they are still coming.
MELEE_DISCOUNT = 0.6
# Changing weapons costs a round, so the other must be clearly better.
WORTH_A_CHANGE = 1.25
# How many foes a throw must be worth: to get the thing out, and once it is in hand.
WORTH_GETTING_OUT = 4
WORTH_THROWING = 2
# Reloading early throws away what is left in the gun.
NEARLY_EMPTY = 1 / 3
SPARES_TO_WASTE = 2


def rearm(now: Situation) -> Action | None:
    """Take up a better weapon, fill an empty gun, and top up a low one in a quiet moment."""
    held, weapon, spares = now.held, now.weapon, now.me.gear.spares
    if (best := best_weapon(now)) != held.name:
        return now.act("draw", best)
    if not spares or held.loaded >= weapon.rounds:
        return None
    low = held.loaded <= weapon.rounds * NEARLY_EMPTY and spares >= SPARES_TO_WASTE
    if not held.loaded or (low and now.danger > now.world.rules.medium_range):
        return now.act("reload")
    return None


def best_weapon(now: Situation) -> str:
    """It doesn't depend on where the foes stand, or the bot would swap back and forth."""
    best, put_away = now.held.name, now.me.gear.weapons[1:]
    if not put_away:
        return best
    to_beat = _worth(now, now.held) * WORTH_A_CHANGE
    for carried in put_away:
        if (worth := _worth(now, carried)) > to_beat:
            best, to_beat = carried.name, worth
    return best


def _worth(now: Situation, carried: Carried) -> float:
    """Roughly the harm that a weapon does in a round, kept up over a long fight."""
    me, rules = now.me, now.world.rules
    weapon = rules.weapons[carried.name]
    if weapon.used_up or (weapon.rounds and not (carried.loaded or me.gear.spares)):
        return 0
    skilled = me.skilled(weapon.kind)
    to_hit = rules.kinds[me.kind].to_hit + weapon.to_hit + skilled * rules.specialised_to_hit
    damage = weapon.damage + skilled * rules.specialised_damage
    attacks = weapon.attacks
    if now.world.book.rules:
        near = min(weapon.reach or ELBOW_ROOM, ELBOW_ROOM)
        usual = Attempt(attacker=me, weapon=carried.name, manner=weapon.manner, range=near)
        usual = now.world.book.adjusted(usual, now.world.moment())
        to_hit, damage = to_hit + total(usual.modifiers), damage + total(usual.house.damage)
        attacks += usual.times - 1
    harm = max(1, 2 + damage) if weapon.effect == "wound" else 0.5
    worth = attacks * min(max(1, to_hit), D6) * harm
    if weapon.rounds:
        worth *= weapon.rounds / (weapon.rounds + weapon.reload_rounds)
    return worth * MELEE_DISCOUNT if weapon.reach == 1 else worth


def throw(now: Situation) -> Action | None:
    """Grenades are for crowds, and molotovs for the big and the quick."""
    if now.danger > BREATHING_SPACE or now.me.winded or not now.world.can_attack(now.me):
        return None
    weapons = now.world.rules.weapons
    if now.weapon.used_up:
        if now.weapon.rounds and not now.held.loaded:
            return None
        last_resort = best_weapon(now) == now.held.name
        target = _throw_at(now, now.held.name, 1 if last_resort else WORTH_THROWING)
        return now.act("attack", "", target) if target else None
    if now.danger > 1:
        for carried in now.me.gear.weapons[1:]:
            if weapons[carried.name].used_up and _throw_at(now, carried.name, WORTH_GETTING_OUT):
                return now.act("draw", carried.name)
    return None


def _throw_at(now: Situation, name: str, least: int) -> Figure | None:
    weapon, best = now.world.rules.weapons[name], None
    for foe in now.within(weapon.reach or BREATHING_SPACE, now.threats):
        if in_reach(now, weapon, foe) and (worth := _throw_worth(now, weapon, foe)) >= least:
            best, least = foe, worth + 1
    can_hit = best and prospects(now.world, engage(now.world, now.me, name, best), 1)["hit"]
    return best if can_hit else None


def _throw_worth(now: Situation, weapon: Weapon, foe: Figure) -> int:
    if weapon.effect == "burn":
        fearsome = foe.side == "zombie" and foe.kind != ZOMBIE
        return 0 if foe.burning else WORTH_GETTING_OUT if fearsome else 1
    if endangers_friends(now, weapon, foe):
        return 0
    return len(now.taken.keys() & now.world.blast_cells(foe.cell, weapon.blast))


def endangers_friends(now: Situation, weapon: Weapon, foe: Figure) -> bool:
    distance = now.world.board.grid.distance
    return any(distance(each.cell, foe.cell) <= weapon.blast for each in (now.me, *now.allies))


def in_reach(now: Situation, weapon: Weapon, foe: Figure) -> bool:
    world, me = now.world, now.me
    if weapon.reach == 1:
        return world.adjacent(me, foe)
    if not now.view >> foe.cell & 1:
        return False
    if not (weapon.reach or world.rules.longest_range):
        return True
    return world.board.grid.distance(me.cell, foe.cell) <= (longest_reach(world.rules, weapon) or 0)
