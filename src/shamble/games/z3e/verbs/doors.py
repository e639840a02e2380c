"""Locks and bars, and forcing a door."""

from collections.abc import Iterator

from shamble.games.z3e.characters import LOCKPICKING, attribute_check
from shamble.games.z3e.combat import earshot, make_noise
from shamble.games.z3e.rolls import roll_open
from shamble.games.z3e.state import Figure
from shamble.games.z3e.verbs.common import Menu
from shamble.games.z3e.world import World
from shamble.kit import Action, Offer, Plan, Referee
from shamble.kit.engine import Did, Door, Doors, objections
from shamble.kit.grid import side


class Z3eDoors(Doors[World, Figure]):
    def swing(self, figure: Figure, action: Action) -> Plan:
        """Opening a door from the side that it was barred on lifts the bar too."""
        plan = super().swing(figure, action)
        if action.verb == "open" and _barred_against(self.world, figure, int(action.choice)):
            plan.objections.append("The door is barred from the other side.")
        return plan

    def gives_way(self, foe: Figure, door: int, referee: Referee) -> bool:
        return _gives_way(self.world, foe, door, referee)

    def is_heard(self, foe: Figure) -> bool:
        world = self.world
        steps, carries = world.board.field(foe.cell), earshot(world.rules, False)
        return world.seen(foe) or any(steps[each.cell] <= carries for each in world.party())


def bar(world: World, figure: Figure, action: Action) -> Plan:
    index, door = _door(world, figure, action)

    def resolve(referee: Referee) -> None:
        world.set_door(index, "barred")
        door.barred_side = _side(world, figure, index)
        referee.tell(Did(figure, "{who} bars the door."))

    reasons = objections((door.state != "shut", f"The door is {door.state}."))
    return Plan(resolve, reasons, waivable=True)


def pick_lock(world: World, figure: Figure, action: Action) -> Plan:
    index, door = _door(world, figure, action)

    def resolve(referee: Referee) -> None:
        world.set_door(index, "open")
        door.battered = 0
        referee.tell(Did(figure, "{who} picks the lock, and opens the door."))

    reasons = objections(
        (door.state != "locked", "The door isn't locked."),
        (not figure.skilled(LOCKPICKING), "It takes lockpicking, which a skill point buys."),
    )
    return Plan(resolve, reasons, waivable=True)


def force_door(world: World, figure: Figure, action: Action) -> Plan:
    index, door = _door(world, figure, action)

    def resolve(referee: Referee) -> None:
        make_noise(world, figure.cell, loud=False)
        if broke := _gives_way(world, figure, index, referee, action.modifier):
            world.set_door(index, "broken")
        deed = "{who} breaks the door open." if broke else "{who} shoves at the door, and it holds."
        referee.tell(Did(figure, deed, loud=broke))

    reasons = objections((not stuck(world, figure, index), "The door doesn't need forcing."))
    return Plan(resolve, reasons, waivable=door.is_shut)


def stuck(world: World, figure: Figure, index: int) -> bool:
    """Whether a door is fastened against this figure."""
    return world.state.doors[index].state == "locked" or _barred_against(world, figure, index)


def _gives_way(
    world: World, figure: Figure, index: int, referee: Referee, modifier: int = 0
) -> bool:
    """It takes one STR check to break a door, and several to break a barred one."""
    door = world.state.doors[index]
    strength = attribute_check(world.rules, figure, "str").eased(modifier)
    if not roll_open(world.watching(figure, referee), strength, figure):
        return False
    door.battered += 1
    world.note_progress()
    if door.state == "barred" and door.battered < world.rules.barred_door:
        return False
    door.battered = 0
    return True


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
    if stuck(world, figure, index):
        if state == "locked":
            yield menu.offer("pick lock", "Pick lock", "key", "Lockpicking", door)
        strength = attribute_check(world.rules, figure, "str").target
        yield menu.offer("force", "Force door", "force", f"STR: {strength} or less", door)
    elif state == "open":
        yield world.doors.offer(menu, index)
    elif state == "barred":
        yield world.doors.offer(menu, index, "Lifts the bar")
    elif state == "shut":
        yield world.doors.offer(menu, index)
        yield menu.offer("bar", "Bar door", "bar", "Slows them down", door)
