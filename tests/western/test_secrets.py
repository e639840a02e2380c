import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting
from shamble.core.ruleset import play as carry_out
from shamble.engine.others import Stranger
from shamble.games.western import RULESET
from shamble.games.western.bot import careful
from shamble.games.western.state import Body
from tests.western.boards import play

ARMED = {"weapons": "pistol, dynamite", "loaded": 3}


@pytest.mark.parametrize("picture", ["A .\n. z", ". A\nz .", "z .\n. A", ". z\nA ."])
def test_nothing_passes_where_two_walls_meet(picture):
    slant = [[0, 2], [1, 1], [2, 0]] if picture[0] != "." else [[0, 0], [1, 1], [2, 2]]
    game = play(picture, walls=[{"line": slant[:2]}, {"line": slant[1:]}])
    assert [each.counter.name for each in game.view().figures] == ["A"]
    assert "no such figure" in game.refusal("A", "shoot", "z", number=1)
    game.refusal("A", "move", to=game.place("z"))
    game.zombies_act()
    assert not game["A"].prone


def test_nor_at_a_square_corner():
    game = play("A .\n. z", walls=[{"line": [[1, 0], [1, 1], [0, 1]]}])
    assert "no such figure" in game.refusal("A", "shoot", "z", number=1)
    game.zombies_act()
    assert not game["A"].prone


def test_previews_beside_a_shut_room_are_the_same_with_zombies_in_it():
    def everything(picture):
        game = play(picture, A=ARMED)
        previews = [
            game.preview("A", "shoot", "y", number=3),
            game.preview("A", "reload", number=3),
            game.preview("A", "throw", to=(3, 0)),
            game.preview("A", "move", to=(2, 0)),
        ]
        refusals = [game.refusal("A", verb, to=(4, 0)) for verb in ("move", "throw")]
        return msgspec.json.encode([game.view(), game.offers("A"), previews, refusals])

    assert everything("y . . A+z z z") == everything("y . . A+. . .")


def test_a_deal_is_the_same_with_a_zombie_round_the_corner():
    def thrown(corner):
        game = play(f"A . y x .\n# # # . {corner}", A=ARMED, dice=[6] * 13)
        game.act("A", "throw", to=(3, 0))
        return game, msgspec.json.encode(
            [game.referee.questions, game.referee.reports, game.view()]
        )

    game, told = thrown("z")
    assert told == thrown(".")[1]
    assert game.dead("z")


class Recorder(SeededReferee):
    """One stream of dice, as at the table, and everything that the party is told or asked."""

    def __init__(self, world, seed=0):
        super().__init__(seed)
        self.world, self.told = world, []

    def roll(self, sides, purpose, figure):
        self.told.append(face := super().roll(sides, purpose, figure))
        return face

    def tell(self, event):
        if report := RULESET.report(self.world, event):
            self.told.append(report)


def known(world):
    offers = [list(RULESET.offers(world, each.id)) for each in world.party()]
    return [RULESET.view(world), offers]


def test_twin_a_newcomers_id_does_not_count_the_hidden():
    twins = (play(f"A . y .|{last}") for last in "z.")
    assert [each.world.cast.add_foes("zombie", [1], each.referee)[0].id for each in twins] == [3, 3]


def test_twin_blasts_take_the_same_dice_from_the_stream():
    def thrown(corner):
        game = play(f"A . y x .\n# # # . {corner}", A=ARMED)
        game.referee = Recorder(game.world)
        game.act("A", "throw", to=(3, 0))
        return game.referee.told, known(game.world)

    assert thrown("z") == thrown(".")


def test_a_kill_out_of_sight_is_counted_once_the_game_is_over():
    game = play("A . y x .\n# # # . z", A=ARMED, dice=[6] * 10)
    game.act("A", "throw", to=(3, 0))
    assert (game.dead("z"), game["A"].kills) == (True, 2)
    game.state.over = Over("won", "")
    assert dict(RULESET.epilogue(game.world).tallies)["Foes put down"] == "3"


def test_twin_bullets_that_blow_through_into_the_dark_take_the_same_dice():
    def shot(corner, seed):
        # The wall hides the far corner from A, but not from y.
        wall = {"line": [[2.2, 1.1], [2.2, 1.45]]}
        game = play(f". . . {corner}\n. . y .\nA . . .", walls=[wall])
        assert len(game.view().figures) == 2
        game.referee = Recorder(game.world, seed)
        game.act("A", "shoot", "y", number=6)
        return game, (game.referee.told, known(game.world))

    for seed in range(8):
        assert shot("z", seed)[1] == shot(".", seed)[1]
    assert any(shot("z", seed)[0]["z"].body != Body() for seed in range(8))


def test_twin_towns_play_alike_with_people_and_zombies_walled_up_in_one():
    def played(hidden):
        game = play("A . . . . y . .|. . . . . . . . . .")
        if hidden:
            game.world.cast.admit(Stranger(side="bystander"), 8, game.referee)
            game.world.cast.add_foes("zombie", [17], game.referee)
        referee, world = Recorder(game.world), game.world
        while world.state.round < 3:
            if isinstance(turn := RULESET.turn(world), Waiting):
                referee.told.append(known(world))
                carry_out(RULESET, world, careful(world, turn.figures[0]), referee)
            else:
                RULESET.advance(world, referee)
        return referee.told

    assert played(hidden=True) == played(hidden=False)


def test_twin_forecasts_start_from_the_same_guess():
    def guess(meddle):
        scenario = catalogue.find_scenario("western/dawn")
        world = RULESET.setup(scenario, SeededReferee(3))
        before = known(world)
        hidden = [each for each in world.zombies() if not world.seen(each)]
        if meddle:
            world.remove(hidden[0])
            world.cast.admit(Stranger(side="hostile"), hidden[0].cell, SeededReferee(0))
        RULESET.info.resample_hidden(world, SeededReferee("guess"))
        assert known(world) == before
        assert len(world.zombies()) == scenario.foes_for(4)
        return msgspec.json.encode(world.state)

    assert guess(meddle=True) == guess(meddle=False)
