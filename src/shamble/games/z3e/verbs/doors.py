"""Barring a door, and this game's dice for breaking one."""

from collections.abc import Iterator

from shamble.games.z3e.combat import make_noise, party_hears
from shamble.games.z3e.state import Figure
from shamble.games.z3e.verbs.common import Menu
from shamble.games.z3e.world import World
from shamble.kit import Action, Offer, Plan, Referee
from shamble.kit.engine import Check, Did, Door, Doors, Test, objections
from shamble.kit.grid import side


class Z3eDoors(Doors[World, Figure]):
    def swing(self, figure: Figure, action: Action) -> Plan:
        """Opening a door from the side that it was barred on lifts the bar too."""
        plan = super().swing(figure, action)
        if action.verb == "open" and _barred_against(self.world, figure, int(action.choice)):
            plan.objections.append("The door is barred from the other side.")
        return plan

    def gives_way(self, foe: Figure, door: int, referee: Referee) -> bool:
        return self.forcing(foe, door).roll(referee) and self._weaken(door)

    def is_stuck(self, figure: Figure, door: int) -> bool:
        return super().is_stuck(figure, door) or _barred_against(self.world, figure, door)

    def forcing(self, figure: Figure, door: int, modifier: int = 0) -> Check:
        """A level is its lock's. The badly injured can't force a door at all."""
        world = self.world
        level = world.scenario.map.doors[door].level if world.locked >> door & 1 else "normal"
        return world.checks.check(figure, Test("str", level, modifier, level == "normal"))

    def shove(self, figure: Figure, door: int, check: Check, referee: Referee) -> bool:
        make_noise(self.world, figure.cell, loud=False)
        return check.roll(referee) and self._weaken(door)

    def crash(self, figure: Figure, referee: Referee) -> None:
        """Every shove is heard nearby, and the last is no louder."""

    def _weaken(self, index: int) -> bool:
        """It takes one STR check to break a door, and several to break a barred one."""
        world, door = self.world, self.world.state.doors[index]
        door.battered += 1
        world.note_progress()
        if door.state == "barred" and door.battered < world.rules.barred_door:
            return False
        door.battered = 0
        return True

    def is_heard(self, foe: Figure) -> bool:
        return self.world.seen(foe) or party_hears(self.world, foe.cell, loud=False)


def bar(world: World, figure: Figure, action: Action) -> Plan:
    index, door = _door(world, figure, action)

    def resolve(referee: Referee) -> None:
        world.set_door(index, "barred")
        door.barred_side = _side(world, figure, index)
        referee.tell(Did(figure, "{who} bars the door."))

    reasons = objections((door.state != "shut", f"The door is {door.state}."))
    return Plan(resolve, reasons, waivable=True)


def _door(world: World, figure: Figure, action: Action) -> tuple[int, Door]:
    index = world.doors.chosen(figure, action)
    return index, world.state.doors[index]


def _side(world: World, figure: Figure, index: int) -> int:
    door = world.board.doors[index]
    return side(door.a, door.b, world.board.grid.centres[figure.cell])


def _barred_against(world: World, figure: Figure, index: int) -> bool:
    door = world.state.doors[index]
    return door.state == "barred" and door.barred_side != _side(world, figure, index)


def offers(menu: Menu, index: int) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    state, door = world.state.doors[index].state, str(index)
    if world.doors.is_stuck(figure, index):
        return
    if state == "open":
        yield world.doors.offer(menu, index)
    elif state == "barred":
        yield world.doors.offer(menu, index, "Lifts the bar")
    elif state == "shut":
        yield world.doors.offer(menu, index)
        yield menu.offer("bar", "Bar door", "bar", "Slows them down", door)
