"""Opening, shutting, barring, picking and forcing doors."""

from shamble.board.geometry import side
from shamble.core.actions import Action
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.verbs import objections
from shamble.engine.grid.moves import door_of
from shamble.engine.state import Door
from shamble.games.z3e.characters import LOCKPICKING
from shamble.games.z3e.combat import make_noise
from shamble.games.z3e.events import Deed, Did
from shamble.games.z3e.movement import force
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World


def open_door(world: World, figure: Figure, action: Action) -> Plan:
    """Opening a door from the side that it was barred on lifts the bar too."""
    index, door = _door(world, figure, action)
    reasons = objections(
        (door.state in ("open", "broken"), "The door is already open."),
        (door.state == "locked", "The door is locked."),
        (_barred_against(world, figure, index), "The door is barred from the other side."),
    )
    return _setting(world, figure, index, Door("open", battered=door.battered), "open", reasons)


def shut(world: World, figure: Figure, action: Action) -> Plan:
    index, door = _door(world, figure, action)
    reasons = objections((door.state != "open", f"The door is {door.state}."))
    return _setting(world, figure, index, Door("shut", battered=door.battered), "shut", reasons)


def bar(world: World, figure: Figure, action: Action) -> Plan:
    index, door = _door(world, figure, action)
    reasons = objections((door.state != "shut", f"The door is {door.state}."))
    barred = Door("barred", _side(world, figure, index), door.battered)
    return _setting(world, figure, index, barred, "bar", reasons)


def pick_lock(world: World, figure: Figure, action: Action) -> Plan:
    index, door = _door(world, figure, action)
    reasons = objections(
        (door.state != "locked", "The door isn't locked."),
        (not figure.skilled(LOCKPICKING), "It takes lockpicking, which a skill point buys."),
    )
    return _setting(world, figure, index, Door("open"), "pick lock", reasons)


def force_door(world: World, figure: Figure, action: Action) -> Plan:
    index, _ = _door(world, figure, action)

    def resolve(referee: Referee) -> None:
        make_noise(world, figure.cell, loud=False)
        broke = force(world, figure, index, referee, action.modifier)
        referee.tell(Did(figure, "force" if broke else "fail to force"))

    reasons = objections((not stuck(world, figure, index), "The door doesn't need forcing."))
    return Plan(resolve, reasons, waivable=bool(world.shut >> index & 1))


def stuck(world: World, figure: Figure, index: int) -> bool:
    """Whether a door is fastened against this figure."""
    return world.state.doors[index].state == "locked" or _barred_against(world, figure, index)


def _door(world: World, figure: Figure, action: Action) -> tuple[int, Door]:
    index = door_of(world, figure, action)
    return index, world.state.doors[index]


def _side(world: World, figure: Figure, index: int) -> int:
    door = world.board.doors[index]
    return side(door.a, door.b, world.board.grid.centres[figure.cell])


def _barred_against(world: World, figure: Figure, index: int) -> bool:
    door = world.state.doors[index]
    return door.state == "barred" and door.barred_side != _side(world, figure, index)


def _setting(
    world: World, figure: Figure, index: int, door: Door, deed: Deed, reasons: list[str]
) -> Plan:
    def resolve(referee: Referee) -> None:
        world.replace_door(index, door)
        referee.tell(Did(figure, deed))

    return Plan(resolve, reasons, waivable=True)
