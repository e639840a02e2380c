"""What the living can do, by subject, and how each deed is offered.

A verb turns an action into a plan, and changes nothing. Its plan decides what is allowed.
"""

from collections.abc import Iterator

from shamble.games.z3e.verbs import care, doors, fighting, gear, moving, skills
from shamble.games.z3e.verbs.common import Menu
from shamble.games.z3e.world import World
from shamble.kit import Offer
from shamble.kit.engine import Verb

VERBS: dict[str, Verb] = {
    "attack": fighting.attack,
    "finish": fighting.finish,
    "move": moving.move,
    "wait": moving.wait,
    "bar": doors.bar,
    "reload": gear.reload,
    "draw": gear.draw,
    "give": gear.give,
    "search": gear.search,
    "heal": care.heal,
    "examine": care.examine,
    "dose": care.dose,
    "help up": care.help_up,
    "put out": care.put_out,
    "buy": skills.buy,
    "claim": skills.claim,
    "asking": skills.asking,
    "describe": skills.describe,
}


def offers(world: World, figure_id: int) -> Iterator[Offer]:
    if world.state.over:
        return
    menu = Menu(world, world.figures[figure_id], world.game.plan)
    if figure_id in world.game.may_act(world):
        yield from turn_offers(menu)
        if not menu.figure.winded:
            yield menu.offer("wait", "Wait", "wait", "End the turn")
    yield from skills.offers(menu)


def turn_offers(menu: Menu) -> Iterator[Offer]:
    neighbours = menu.world.neighbours(menu.figure)
    yield from fighting.offers(menu, neighbours)
    yield moving.offer(menu)
    for index in menu.world.doors_at(menu.figure):
        yield from doors.offers(menu, index)
    yield from menu.world.game.usual_offers(menu)
    yield from gear.offers(menu, neighbours)
    yield from care.offers(menu, neighbours)
    if menu.figure.winded:
        yield menu.offer("wait", "Get ready", "ready", "To attack next round")
