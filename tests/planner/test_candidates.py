"""What a gunfight adds to the actions that the planner tries."""

from random import Random

from shamble.engine.planning.candidates import candidates
from tests.czft.boards import foe, play, point, soldier


def added(game):
    """With room for no other candidate than the usual one."""
    _, *more = candidates(game.world, game["A"], game.action("A", "wait"), 1, Random(1))
    return {action.verb: action for action in more}


def test_a_grenade_is_tried_at_the_middle_of_a_crowd_that_is_in_range():
    places = [(15, 15), (28, 12), (28, 15), (28, 18), *((45, y) for y in (13, 14, 15, 16))]
    foes = {f"foe {number}": foe(at) for number, at in enumerate(places)}
    game = play(A=soldier((5, 15), "hand grenade", throw=50), **foes)
    assert added(game)["lob"].spot == point((28, 15))


def test_a_place_is_tried_from_which_only_one_of_two_gunmen_is_in_sight():
    """From the end of the wall both are in sight, and from either side of it one is."""
    wall = {"walls": [{"line": [[12, 15], [60, 15]]}]}
    game = play(A=soldier((10, 15)), b=foe((40, 5)), c=foe((40, 25)), map=wall)

    def seen_from(place):
        return sum(game.world.line_of_sight(place, game[name].at) for name in "bc")

    assert (seen_from(game["A"].at), seen_from(added(game)["move"].path[-1])) == (2, 1)
