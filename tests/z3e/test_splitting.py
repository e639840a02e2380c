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
    # It injures on a 4 or a 5.
    shared = game.preview("A", "attack", *"zyx")
    assert not shared.split
    assert shared.lines == [
        "1 attack on each of 3. Hit on 3 or less: base 3. Kill 8%, injure 17%",
        "Kills on average: 0.25, or 0.23 with all on one",
    ]


def test_no_attack_is_taken_off_an_adjacent_zombie_for_one_that_is_further_away():
    game = play("A z . y", A=ARMED)
    assert not game.preview("A", "attack", *"zzz").split
    assert game.preview("A", "attack", *"yyy").split


def test_no_attack_is_split_off_at_a_friend():
    game = play("B A . z", A=ARMED)
    assert not game.preview("A", "attack", *"zzz").split
