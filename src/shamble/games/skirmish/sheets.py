"""What a tap on a figure tells."""

from shamble.games.skirmish.attacks import falls_on, grabs_on, or_less
from shamble.games.skirmish.cast import NAMES
from shamble.games.skirmish.rules import Rules
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World
from shamble.kit import Referee
from shamble.kit.engine import one_of
from shamble.kit.showing import Sheet, capital, counted
from shamble.kit.tabletop import inches


def soldier_sheet(rules: Rules, soldier: Figure, note: str = "") -> Sheet:
    weapon, title = rules.weapons[soldier.weapon], rules.title_of(soldier.weapon)
    far_off = weapon.sniper and rules.sniper_close_penalty
    facts = [
        ("Weapon", title),
        ("Shots", str(weapon.shots)),
        ("After moving", counted(weapon.snap_shots, "shot") if weapon.snap_shots else "Can't fire"),
        ("Best range", f'{weapon.range}" or more' if far_off else f'Up to {weapon.range}"'),
        ("Hits on", or_less(rules.hit_on)),
        ("Move", f'{rules.move}", or sprint {rules.move + rules.sprint}"'),
    ]
    if weapon.sniper:
        facts.append(("Sniper", "May roll one die again"))
    if soldier.task:
        facts.append(("Busy", str(soldier.task)))
    if soldier.kills:
        facts.append(("Zombies down", str(soldier.kills)))
    return Sheet(soldier.name, f"{title}, {counted(weapon.shots, 'shot')}", facts, note)


def bystander_sheet(rules: Rules, person: Figure) -> Sheet:
    facts = [("Move", f'{rules.move}", or sprint {rules.move + rules.sprint}"')]
    return Sheet(person.name, "Unarmed, and needs rescuing", facts)


def zombie_sheet(world: World, zombie: Figure) -> Sheet:
    rules, kind = world.rules, world.kind(zombie)
    facts = [
        ("Move", inches(world.pace(zombie))),
        ("Grabs on", or_less(grabs_on(rules, kind))),
        ("Falls to a hit on", or_less(falls_on(rules, kind))),
    ]
    return Sheet(zombie.name or capital(zombie.kind), "Slow, and tough", facts)


def roll_up(rules: Rules, referee: Referee) -> Sheet:
    """A soldier is a name and a gun."""
    name = one_of(NAMES, referee, "name")
    weapon = one_of(list(rules.weapons), referee, "weapon")
    soldier = Figure(id=0, side="party", seat=0, name=name, at=(0, 0), weapon=weapon)
    return soldier_sheet(rules, soldier, "Soldier")
