import msgspec
import pytest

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
