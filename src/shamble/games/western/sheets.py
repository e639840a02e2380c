"""Character sheets, and what can be told of a zombie by looking."""

from shamble.core.names import capital, counted, listed
from shamble.core.referee import Referee
from shamble.core.views import Gauge, Sheet
from shamble.games.western.bodies import by_points, stamina
from shamble.games.western.cast import outfit, roll_survivor
from shamble.games.western.phrases import condition
from shamble.games.western.rules import Rules
from shamble.games.western.state import Figure
from shamble.games.western.world import World


def character_sheet(rules: Rules, figure: Figure, move: int, run: int) -> Sheet:
    facts = [("Moves", f"{move} and acts, or {run}")]
    gauges: list[Gauge] = []
    for label, carried in zip(("In hand", "Holstered"), figure.guns, strict=False):
        gun = rules.weapons[carried.name]
        numbers = f"range {gun.range}, {carried.loaded} of {gun.holds} d{gun.sides}s loaded"
        facts.append((label, f"{carried.name.capitalize()}: {numbers}"))
        if not gauges:
            gauges.append(Gauge(carried.name.capitalize(), carried.loaded, gun.holds, gun.sides))
    if figure.guns[2:]:
        facts.append(("Also", listed(each.name for each in figure.guns[2:]).capitalize()))
    if figure.dynamite:
        facts.append(("Dynamite", counted(figure.dynamite, "stick")))
    if figure.task:
        facts.append(("Busy", str(figure.task)))
    if figure.body.arms:
        facts.append(("Arm hit", f"A shot rolls {counted(rules.arm_penalty, 'die', 'dice')} fewer"))
    full, damage = stamina(rules), figure.body.damage
    if by_points(rules, living=True):
        facts.append(("Hit points", f"{full - damage} of {full}"))
    else:
        facts.append(("Wounds", f"{damage}, and {full} kill"))
    gauges.append(Gauge("Life", max(0, full - damage), full))
    note = figure.background if figure.side == "party" else ""
    return Sheet(figure.name, condition(rules, figure), facts, note, gauges)


def zombie_sheet(world: World, zombie: Figure) -> Sheet:
    rules = world.rules
    claws, lunge = (world.attack_dice(zombie, dice) for dice in (rules.claw_dice, rules.lunge_dice))
    facts = [
        ("Moves", str(world.pace(zombie))),
        ("Claws and teeth", f"Range {rules.claw_range}, {claws}d6"),
    ]
    if world.can_lunge(zombie):
        facts.append(("Lunge", f"Range {rules.lunge_range}, {lunge}d6, and knocks down"))
    return Sheet(zombie.name or capital(zombie.kind), condition(rules, zombie), facts)


def roll_up(rules: Rules, referee: Referee) -> Sheet:
    """Survivors differ only in name and trade."""
    figure = outfit(Figure(id=0, side="party", cell=0), roll_survivor((), referee), rules)
    return character_sheet(rules, figure, rules.move, max(rules.move, rules.run))
