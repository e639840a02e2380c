"""Choosing targets."""

from shamble.games.z3e.attacks import Attack
from shamble.games.z3e.bot.arms import endangers_friends, in_reach
from shamble.games.z3e.bot.situation import ELBOW_ROOM, Situation
from shamble.games.z3e.combat import engage
from shamble.games.z3e.previews import prospects
from shamble.games.z3e.rolls import D6, INJURED, KILLED, STAGGERED
from shamble.games.z3e.rules import BARE_HANDS, ZOMBIE, Weapon
from shamble.games.z3e.state import Figure
from shamble.kit import Action
from shamble.kit.attacks import with_rules
from shamble.kit.grid import UNREACHABLE

# Targets are ranked by their steps away, plus or minus these.
SHOOTS_BACK = -12
FEARSOME = -4
ALREADY_DOWN = 2
HARMLESS = 3
HELPLESS = 20
# Any hit costs a zombie its turn, so attacks are spread over all that rank this near the first.
AS_URGENT = 1
# A shot past short range must hit on this or better, with this many reloads to spare.
FAIR_SHOT = 3
PLENTY_OF_SPARES = 2
# Under inventions, a foe that is beyond harm is passed over for another of the nearest so many.
TARGETS_TRIED = 4
# What these are worth beside a kill.
AN_INJURY = 0.5
A_LOST_TURN = 0.1


def attack(now: Situation, foes: list[Figure]) -> Action | None:
    """Attack the most urgent of these if it's worth it, getting ready first if need be."""
    if not foes or (now.me.statuses and not now.world.can_attack(now.me)):
        return None
    name, weapon = now.held.name, now.weapon
    if weapon.used_up or (weapon.rounds and not now.held.loaded):
        name, weapon = BARE_HANDS, now.world.rules.wielded(BARE_HANDS, now.me.kind)
    weighs_odds = not now.world.book.plain and any(
        engage(now.world, now.me, name, foe).is_altered for foe in foes[:TARGETS_TRIED]
    )
    if not (targets := _most_urgent(now, weapon, foes, weighs_odds)):
        return None
    if len(targets) > 1 and weighs_odds:
        targets = _by_odds(now, name, targets)
    first = now.world.figures[targets[0]]
    if now.world.helpless(first) and now.world.adjacent(now.me, first):
        return now.act("finish", "", first)
    if not _worthwhile(now, name, first):
        if not weighs_odds:
            return None
        return attack(now, [each for each in foes[:TARGETS_TRIED] if each.id not in targets])
    if now.me.winded:
        return now.act("wait")
    return now.fire_at(targets, weapon.attacks, "" if name == now.held.name else name)


def _most_urgent(now: Situation, weapon: Weapon, foes: list[Figure], widely: bool) -> list[int]:
    """By id, the best target that the weapon can reach, and then any that are about as good."""
    steps, cutoff = now.steps, 2 * UNREACHABLE
    ranked: list[tuple[int, int]] = []
    all_dead = len(now.world.living) == len(now.allies) + 1
    margin = AS_URGENT if weapon.attacks > 1 or widely else 0
    head_start = FEARSOME if all_dead else SHOOTS_BACK
    harmless_at, helpless_at = now.harmless_at, now.world.rules.helpless_at
    for foe in foes:
        # They come nearest first, so most are plainly less urgent than one already found.
        away = steps[foe.cell]
        if away + head_start > cutoff or (away > 1 and weapon.reach == 1):
            break
        if away > cutoff and foe.kind == ZOMBIE:
            continue
        rank = away + ALREADY_DOWN if foe.down else away
        if foe.side != "zombie":
            rank += SHOOTS_BACK
        elif foe.injuries >= harmless_at[foe.kind]:
            rank += HELPLESS if foe.injuries >= helpless_at else HARMLESS
        elif foe.kind != ZOMBIE:
            rank += FEARSOME
        if rank > cutoff or not in_reach(now, weapon, foe):
            continue
        if not (weapon.blast and endangers_friends(now, weapon, foe)):
            ranked.append((rank, foe.id))
            if rank + margin < cutoff:
                cutoff = rank + margin
    ranked.sort()
    return [number for rank, number in ranked if rank <= cutoff]


def _by_odds(now: Situation, name: str, targets: list[int]) -> list[int]:
    """Inventions can make one sort of target far likelier than another, or put it beyond harm."""
    sorts: dict[object, list[int]] = {}
    for foe in map(now.world.figures.__getitem__, targets):
        sorts.setdefault((foe.kind, foe.lives_lost, *foe.statuses), []).append(foe.id)
    if len(sorts) == 1:
        return targets
    rated = [(_worth(now, name, now.world.figures[each[0]]), each) for each in sorts.values()]
    rated.sort(key=lambda pair: -pair[0])
    return [target for worth, alike in rated if worth for target in alike] or targets


def _worth(now: Situation, name: str, foe: Figure) -> float:
    """By its exact odds, the good that one attack does. A kill is worth 1."""
    world = now.world
    if world.helpless(foe) and world.adjacent(now.me, foe):
        return AN_INJURY
    odds = prospects(world, engage(world, now.me, name, foe), 1)
    kills = float(odds.get("wound", odds["kill"])) / (world.book.spare_lives(foe) + 1)
    delays = float(odds["stagger"]) + float(odds.get("burn", 0))
    return kills + float(odds["injure"]) * AN_INJURY + delays * A_LOST_TURN


def _worthwhile(now: Situation, name: str, foe: Figure) -> bool:
    world, me = now.world, now.me
    if world.helpless(foe) and world.scenario.goal.kind != "defeat":
        return False
    distance = world.board.grid.distance(me.cell, foe.cell)
    plain = world.book.plain
    blow = world.attacks.usual(me, name, foe, distance) if plain else _at_best(now, name, foe)
    if not blow.to_hit.read(1):
        return False
    worst = blow.damage.read(D6) if blow.weapon.effect == "wound" else STAGGERED
    if foe.side != "zombie":
        # The living are never helpless, so past the cap only a kill does any good.
        return worst >= (KILLED if foe.injuries >= world.rules.injury_cap else INJURED)
    if worst < INJURED:
        # It can only stagger, which buys a round against one that is about to bite.
        return blow.staggers and not now.harmless(foe) and not foe.down and now.steps[foe.cell] <= 1
    if distance <= ELBOW_ROOM or distance <= world.rules.short_range:
        return True
    # A long shot isn't worth waking the still, nor the last of the ammunition.
    stirring = foe.lure is not None or world.scenario.goal.kind == "defeat"
    return stirring and blow.to_hit.target >= FAIR_SHOT and me.gear.spares >= PLENTY_OF_SPARES


def _at_best(now: Situation, name: str, foe: Figure) -> Attack:
    """The attack under inventions, if the rules' own dice fall well."""
    engagement = engage(now.world, now.me, name, foe)
    helpful = [r for r in engagement.house.undecided if min(r.then.to_hit, r.then.damage) >= 0]
    return now.world.attacks.of(with_rules(engagement, helpful))


def finish(now: Situation) -> Action | None:
    for foe in now.beside(now.foes) if now.world.can_attack(now.me) else ():
        if now.world.helpless(foe):
            return now.act("finish", "", foe)
    return None
