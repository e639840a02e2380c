"""What a figure is offered. The verbs' own plans decide what is allowed."""

from collections.abc import Iterator

from shamble.core.actions import Offer
from shamble.games.z3e import verbs
from shamble.games.z3e.offers.actions import turn_offers
from shamble.games.z3e.offers.menu import Menu
from shamble.games.z3e.offers.sheet import sheet_offers
from shamble.games.z3e.world import World


def offers(world: World, figure_id: int) -> Iterator[Offer]:
    if world.state.over:
        return
    menu = Menu(world, world.figures[figure_id], world.game.plan)
    if figure_id in verbs.may_act(world):
        yield from turn_offers(menu)
        if not menu.figure.winded:
            yield menu.offer("wait", "Wait", "wait", "End the turn")
    yield from sheet_offers(menu)
