from functools import partial

from icepool import d
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.kit import Action
from tests.conformance.duel import Duel


def duel(ball, squares, hits_on):
    scenario = replace(catalogue.shipped("tenpin/league-night"), players=1, foes=0)
    world = catalogue.game("tenpin").setup(scenario, SeededReferee(0))
    # With no foes it is won at once.
    world.state.over = None
    [bowler] = world.party()
    zombie = world.add("zombie", bowler.cell + squares)
    action = Action(bowler.id, "bowl", ball, (zombie.id,))
    return Duel({"weapon": ball, "range": squares}, d(6) >= hits_on, world, action, zombie.id)


DUELS = {
    "light": partial(duel, "light", squares=5, hits_on=2),
    "heavy": partial(duel, "heavy", squares=7, hits_on=5),
}
