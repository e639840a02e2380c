from tests.z3e.boards import play

ARMED = {"weapons": ["automatic rifle"]}


def test_three_attacks_on_one_zombie_are_offered_a_split_among_three():
    game = play(
        """
         . y
        A . z . . . . . . . . . . . . . w
         . x
        """,
        A=ARMED,
    )
    preview = game.preview("A", "attack", *"zzz")
    assert preview.split[0] == game["z"].id
    assert sorted(preview.split) == sorted(game[letter].id for letter in "xyz")
    # An attack hits on 3 or less and then kills on a 6: 1 - (11/12)^3, against 3/12.
    assert preview.lines[-1] == "Kills on average: 0.23, or 0.25 with the best split"
    assert not game.preview("A", "attack", *"zyx").split


def test_no_attack_is_split_off_at_a_friend():
    game = play("B A . z", A=ARMED)
    assert not game.preview("A", "attack", *"zzz").split
