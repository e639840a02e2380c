"""How figures look, what their sheets say, and what is counted at the end."""

from collections.abc import Iterator

from shamble.games.western.cast import outfit, roll_survivor
from shamble.games.western.horde import prey_of
from shamble.games.western.rules import DYNAMITE, Rules
from shamble.games.western.state import Figure, by_points, legless, stamina
from shamble.games.western.words import condition
from shamble.games.western.world import World
from shamble.kit import Referee
from shamble.kit.engine import Display
from shamble.kit.grid import span
from shamble.kit.showing import Gauge, Marker, Point, Sheet, capital, counted, listed

RACES_LOST = "Races lost"

_MOST_INJURIES = 3


class WesternDisplay(Display[World, Figure]):
    party_look = "cowboy"
    counts_rescues = True

    def weapon_icon(self, figure: Figure) -> str:
        return self.world.gun(figure.guns[0]).icon if figure.guns else ""

    def marks(self, figure: Figure) -> list[str]:
        world, body = self.world, figure.body
        stopped = not world.can_move(figure) if figure.living else legless(world.rules, body)
        states = {
            "crawling" if stopped else "limping": body.legs,
            "maimed": body.arms,
            "prone": figure.prone,
            "empty": figure.guns and not figure.guns[0].loaded,
        }
        quarters = body.damage * (_MOST_INJURIES + 1) // stamina(world.rules)
        injuries = min(_MOST_INJURIES, max(1, quarters)) if body.damage and figure.living else 0
        return ["injured"] * injuries + [mark for mark in states if states[mark]]

    def sheet(self, figure: Figure, for_gm: bool) -> Sheet:
        if not figure.living:
            return _zombie_sheet(self.world, figure)
        return _character_sheet(self.world.rules, figure, *self.world.speeds(figure))

    def intent(self, figure: Figure, for_gm: bool) -> tuple[str, Point | None]:
        """A zombie is said to be after the nearest of those who are shown."""
        world = self.world
        if figure.living:
            return super().intent(figure, for_gm)
        if legless(world.rules, figure.body):
            return "It can't move or lunge, but claws anyone who comes next to it.", None
        shown = world.living if for_gm or world.state.over else [*filter(world.seen, world.living)]
        if not (found := prey_of(world, figure, shown)):
            return "It can't get at anyone.", None
        steps, prey = found
        words = f"After {prey.name}: the nearest survivor, {span(world, steps)} away on foot."
        return words, world.point(prey.cell)

    def markers(self, for_gm: bool) -> Iterator[Marker]:
        world = self.world
        for loot in world.state.loot:
            weapon, at = loot.weapon, world.point(loot.cell)
            if weapon.name == DYNAMITE:
                yield Marker("loot", at, "A stick of dynamite", DYNAMITE)
            else:
                gun = world.gun(weapon)
                label = f"{weapon.name.capitalize()}: range {gun.range}, {weapon.loaded} loaded"
                yield Marker("loot", at, label, gun.icon)
        if world.scenario.goal.kind == "defeat" and not (for_gm or world.state.over):
            for zombie in world.known_foes():
                if not world.seen(zombie):
                    yield Marker("goal", world.point(zombie.cell), "A legless zombie was left here")

    def tallies(self) -> dict[str, object]:
        won, lost = self.world.state.races_won, self.world.state.races_lost
        return {
            "Foes put down": self.world.party_kills(),
            "Reload races won": f"{won} of {won + lost}",
        }

    def measures(self) -> dict[str, tuple[int, int]]:
        state, kills = self.world.state, self.world.party_kills()
        races = state.races_won + state.races_lost
        return {
            "Zombies put down": (kills, 1),
            "Bullets for each kill": (state.ammunition, kills),
            "Races run": (races, 1),
            RACES_LOST: (state.races_lost, races),
        }


def _character_sheet(rules: Rules, figure: Figure, move: int, run: int) -> Sheet:
    facts = [("Moves", f"{move} and acts, or {run}" if run else "Not on foot")]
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


def _zombie_sheet(world: World, zombie: Figure) -> Sheet:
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
    return _character_sheet(rules, figure, rules.move, max(rules.move, rules.run))
