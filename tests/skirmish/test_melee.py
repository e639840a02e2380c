import pytest

from tests.skirmish.boards import play, wall


def test_who_starts_the_round_in_contact_can_only_fight():
    game = play(A=(5, 5), B=(20, 20), z=(6, 5))
    assert game.waiting() == "B"
    game.zombies_move()
    assert list(game.offers("A")) == ["Fight", "Stunt", "Name"]
    for action in (("fire", "z"), ("move", (2, 5))):
        assert game.refusal("A", *action) == "A zombie has hold of A, who can only fight."
    assert game.refusal("A", "wait") == "A has to fight."


def test_melee_waits_until_everyone_has_moved():
    game = play(A=(5, 5), B=(20, 20), z=(9, 5))
    game.act("A", "charge", "z")
    assert game.refusal("A", "strike", "z")
    game.zombies_move()
    assert not game.refusal("A", "strike", "z")


def test_a_hit_pushes_every_zombie_two_inches_straight_back_and_they_do_not_strike():
    game = play(A=(5, 5), z=(6, 5), y=(5, 6), dice=[6, 5])
    game.go_on()
    game.act("A", "strike", "z")
    game.go_on()
    assert (game["z"].at, game["y"].at) == ((800, 500), (500, 800))
    assert (game.state.round, game["A"].held) == (2, False)


def test_a_push_stops_at_an_obstacle_or_another_base():
    game = play(
        A=(5, 5), z=(6, 5), y=(5, 6), B=(5, 8), dice=[6, 5], map={"walls": [wall((7, 0), (7, 9))]}
    )
    game.zombies_move()
    game.act("A", "strike", "z")
    assert game["z"].at[0] == pytest.approx(650, abs=3)
    assert game["y"].at == (500, 699)


@pytest.mark.parametrize(("dice", "falls"), [([6, 4], True), ([6, 5], False), ([1, 5], False)])
def test_a_strike_kills_on_four_and_has_no_headshot(dice, falls):
    game = play(A=(5, 5), z=(6, 5), dice=dice)
    game.go_on()
    game.act("A", "strike", "z")
    assert ("z" not in game) == falls
    assert not game.waiting()


@pytest.mark.parametrize(
    ("dice", "lives"), [([7, 7], True), ([6, 5, 1, 5], True), ([7, 6, 4], False), ([6, 4], False)]
)
def test_after_a_miss_each_zombie_grabs_on_six_kills_on_four_and_pushes_nobody(dice, lives):
    game = play(A=(5, 5), B=(30, 30), z=(6, 5), y=(5, 6), dice=[7, *dice])
    game.zombies_move()
    game.act("A", "strike", "z")
    game.go_on()
    assert ("A" in game, game.dice, game["A"].at) == (lives, [], (500, 500))


def test_there_is_no_contact_across_a_fence():
    game = play(A=(9.5, 5), z=(10.5, 5), map={"walls": [wall((10, 0), (10, 40), kind="fence")]})
    assert not game["A"].held
