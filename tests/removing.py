from shamble.core.actions import Action
from shamble.core.referee import SeededReferee


def remove(world, figure):
    """Take a figure out of a game between steps, as its GM would."""
    world.game.info.master.plan(world, Action(figure, "remove")).resolve(SeededReferee(0))
