import pytest

from tests.skirmish.boards import QUIET, play, wall

HEDGE = {"walls": [wall((8, 0), (8, 10), kind="hedge")]}


def need(game):
    return game.preview("A", "fire", "z").title.split(" to hit")[0]


@pytest.mark.parametrize(
    ("dice", "falls"), [([6, 4], True), ([6, 5], False), ([7], False), ([10], False), ([1], True)]
)
def test_a_shot_hits_on_six_kills_on_four_and_a_one_is_a_headshot(dice, falls):
    game = play(A=(5, 5), z=(10, 5), y=(30, 5), dice=dice)
    game.act("A", "fire", "z")
    assert ("z" not in game, game.dice) == (falls, [])


def test_the_die_says_what_it_needed():
    game = play(A=(5, 5), z=(10, 5), dice=[6, 5])
    game.act("A", "fire", "z")
    assert [each.die.need for each in game.reports if each.die] == ["6 or less", "4 or less"]


@pytest.mark.parametrize(
    ("x", "needs"), [(18, "6 or less"), (18.01, "4 or less"), (39, "4 or less")]
)
def test_range_is_measured_between_the_edges_of_bases_and_has_no_limit(x, needs):
    assert need(play(A=(5, 5), z=(x, 5))) == needs


@pytest.mark.parametrize(
    "between",
    [
        {"map": HEDGE},
        {"map": {"props": [{"kind": "car", "at": [8, 5]}]}},
        {"map": {"walls": [wall((8, 0), (8, 10))], "windows": [{"at": [8, 5]}]}},
        {"B": (8, 5.4)},
        {"y": (8, 4.6)},
        {"map": HEDGE, "y": (9.5, 5)},
    ],
)
def test_low_cover_and_figures_on_the_line_obscure_once(between):
    assert need(play(A=(5, 5), z=(12, 5), **between)) == "4 or less"


def test_a_figure_beside_the_line_does_not_obscure():
    assert need(play(A=(5, 5), z=(12, 5), y=(8, 5.5))) == "6 or less"


def test_a_wall_blocks_the_shot():
    game = play(A=(5, 5), z=(12, 5), map={"walls": [wall((8, 0), (8, 10))]})
    assert game.refusal("A", "fire", "z") == "A can't see that zombie."


@pytest.mark.parametrize(("face", "falls"), [(1, True), (2, False)])
@pytest.mark.parametrize("headshot", ["one", "margin", "two"])
def test_penalties_add_up_and_only_a_one_hits_when_the_number_is_zero(face, falls, headshot):
    game = play(A=(4, 5), z=(30, 5), map=HEDGE, dice=[face, QUIET], rules={"headshot": headshot})
    game.act("A", "move", (5, 5))
    assert "long range -2, obscured -2, snap shot -2" in game.preview("A", "fire", "z").lines[0]
    game.act("A", "fire", "z")
    assert ("z" not in game) == falls


@pytest.mark.parametrize(("headshot", "highest"), [("one", 1), ("two", 2), ("margin", 4)])
def test_each_headshot_rule_has_its_faces(headshot, highest):
    for face in range(1, 7):
        game = play(A=(5, 5), z=(10, 5), y=(30, 5), dice=[face, 10], rules={"headshot": headshot})
        game.act("A", "fire", "z")
        assert ("z" not in game) == (face <= highest)


@pytest.mark.parametrize(
    ("gun", "still", "moved"), [("famas", 2, 1), ("saw", 3, 0), ("sniper", 1, 0)]
)
def test_each_weapon_has_its_shots(gun, still, moved):
    for moves, shots in ((False, still), (True, moved)):
        game = play(A=(5, 5), z=(15, 5), guns={"A": gun}, dice=[QUIET] * 4, answers=["keep"])
        if moves:
            game.act("A", "move", (5, 6))
        while game.waiting():
            game.act("A", "fire", "z")
        assert game.rolls.count("to hit") == shots


def test_shots_are_split_one_at_a_time():
    game = play(A=(5, 5), z=(10, 5), y=(5, 10), dice=[1, 1, QUIET])
    assert game.refusal("A", "fire", "z", "y") == "Pick one zombie at a time."
    game.act("A", "fire", "z")
    game.act("A", "fire", "y")
    assert game["A"].kills == 2


@pytest.mark.parametrize(
    ("dice", "asked", "falls"),
    [
        ([7, 6, 4], ["re-roll to hit"], True),
        ([7, 6, 5], ["re-roll to hit"], False),
        ([7, 7], ["re-roll to hit"], False),
        ([6, 5, 4], ["re-roll damage"], True),
        ([6, 5, 5], ["re-roll damage"], False),
        ([6, 4], [], True),
        ([1], [], True),
    ],
)
def test_a_sniper_rolls_one_die_again_once(dice, asked, falls):
    game = play(A=(5, 5), z=(10, 5), guns={"A": "sniper"}, dice=[*dice, QUIET])
    game.act("A", "fire", "z")
    assert [question.purpose for question in game.questions] == asked
    assert ("z" not in game, game.dice) == (falls, [])


@pytest.mark.parametrize(
    ("x", "needs"), [(17.99, "4 or less"), (18, "6 or less"), (39, "6 or less")]
)
def test_the_close_penalty_turns_a_snipers_range_round(x, needs):
    rules = {"sniper_close_penalty": True}
    assert need(play(A=(5, 5), z=(x, 5), guns={"A": "sniper"}, rules=rules)) == needs
    assert need(play(A=(5, 5), z=(10, 5), rules=rules)) == "6 or less"


@pytest.mark.parametrize(("suppression", "stops"), [(False, [2900, 2300]), (True, [3200, 2600])])
def test_suppression_halves_only_the_next_move(suppression, stops):
    game = play(A=(5, 5), z=(35, 5), dice=[4, 5, QUIET], rules={"suppression": suppression})
    game.act("A", "fire", "z")
    for x in stops:
        game.zombies_move()
        assert game["z"].at == (x, 500)


def test_soldiers_are_no_targets():
    assert play(A=(5, 5), B=(9, 5)).refusal("A", "fire", "B") == "B isn't an enemy."


def test_a_preview_gives_the_number_to_hit_once():
    preview = play(A=(5, 5), z=(10, 5)).preview("A", "fire", "z")
    assert preview.title == "6 or less to hit. Kill 30%"
    assert not any("6 or less" in line for line in preview.lines)


@pytest.mark.parametrize(("noise", "zombies"), [([QUIET], 0), ([2, 3], 2)])
def test_the_shot_that_fells_the_last_zombie_is_still_heard(noise, zombies):
    goal = {"kind": "defeat", "text": "Win"}
    game = play(A=(5, 5), z=(10, 5), keys={"goal": goal}, dice=[1, *noise])
    game.act("A", "fire", "z")
    assert (game.dice, len(game.world.zombies())) == ([], zombies)
    assert (game.state.over and game.state.over.result) == (None if zombies else "won")
