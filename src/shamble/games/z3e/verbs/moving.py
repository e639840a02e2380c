"""Moving, and standing still."""

from functools import partial

from shamble.games.z3e.state import Figure
from shamble.games.z3e.verbs.common import Menu
from shamble.games.z3e.world import World
from shamble.kit import Action, Offer, Plan, Referee
from shamble.kit.engine import Did
from shamble.kit.grid import ground_in_reach, move_preview, route, unobstructed


def move(world: World, figure: Figure, action: Action) -> Plan:
    path = route(world, figure, action, _immobile(world, figure))
    combat_move, _ = world.speeds(figure)

    def resolve(referee: Referee) -> None:
        if free := unobstructed(world, path):
            world.go(figure, free, combat_move, referee)

    price = f"{figure.name} must then spend a round getting ready before attacking."
    return Plan(resolve, [], partial(move_preview, world, figure, path, combat_move, price))


def _immobile(world: World, figure: Figure) -> str:
    if figure.burning:
        return f"{figure.name} can't move until the fire is put out."
    return (figure.statuses and world.book.bar_to_moving(figure)) or f"{figure.name} can't move."


def wait(world: World, figure: Figure, action: Action) -> Plan:
    """A round spent on nothing else also gets a figure ready after a run."""

    def resolve(referee: Referee) -> None:
        if figure.winded:
            referee.tell(Did(figure, "{who} gets ready.", crowd=("gets ready", "get ready")))
        elif figure.side != "hostile":
            referee.tell(Did(figure, "{who} waits."))
        figure.winded = False

    return Plan(resolve, [])


def offer(menu: Menu) -> Offer:
    move, run = menu.world.speeds(menu.figure)
    slot = ground_in_reach(menu.world, menu.figure, move)
    objection = ""
    if not (slot.near or slot.far):
        objection = "Every way is blocked." if run else _immobile(menu.world, menu.figure)
    return Offer(menu.action("move"), "Move", "move", f"{move}, or run {run}", (slot,), objection)
