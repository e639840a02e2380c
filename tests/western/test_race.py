from itertools import pairwise

import pytest

from shamble.core.referee import SeededReferee
from shamble.core.ruleset import play as carry_out
from shamble.games.western import RULESET
from tests.western.boards import corridor, play

EMPTY = {"loaded": 0}
UNTIMED = {"reload_race": "untimed"}


def test_a_live_race_is_one_question_that_ends_on_the_gms_first_match():
    game = play(corridor(9), A=EMPTY, dice=[3, 1, 5, 1])
    game.act("A", "reload", number=6)
    [question] = game.referee.questions
    race = question.race
    assert (race.sides, len(race.faces), race.order) == (6, 6, (1, 2, 3, 4, 5, 6))
    assert [(m.at, m.face) for m in race.moans] == [(0, 3), (2000, 1), (4000, 5), (6000, 1)]
    assert question.default == "5"


def test_the_gms_dice_are_not_told_before_the_answer():
    game = play(corridor(9), A=EMPTY, dice=[3, 3])
    game.referee.ask = lambda question: "0" if not game.dice_shown else pytest.fail("told early")
    game.act("A", "reload", number=2)
    assert [(die.face, die.result) for die in game.dice_shown] == [(3, "moan"), (3, "URGH")]


def test_the_gm_moans_every_two_seconds_give_or_take_a_quarter():
    gaps = set()

    class Listener(SeededReferee):
        def ask(self, question):
            times = [moan.at for moan in question.race.moans]
            gaps.update(b - a for a, b in pairwise(times))
            return question.default

    for seed in range(150):
        game = play(corridor(2), A=EMPTY)
        carry_out(RULESET, game.world, game.action("A", "reload", number=1), Listener(seed))
    assert (min(gaps), max(gaps)) == (1500, 2500)


def test_the_order_starts_again_after_the_top_face():
    game = play(corridor(9), A={"weapons": "rifle", "loaded": 3}, dice=[1, 1])
    game.act("A", "reload", number=9)
    assert game.referee.questions[0].race.order == (1, 2, 3, 4, 5, 6, 1, 2, 3)


def test_loaded_earns_one_free_shot_before_the_zombies_go():
    game = play(corridor(3), A=EMPTY, dice=[1, 1, 3, 3], answers=["3"])
    game.act("A", "reload", number=3)
    assert game.log[-1] == "LOADED! A gets 3 bullets in, and has a free shot."
    assert not any(die.result == "URGH" for die in game.dice_shown)
    assert not game.offers("A")["Free shot"].objection
    game.act("A", "shoot", "z", number=2)
    assert "used this turn's action" in game.refusal("A", "shoot", "z", number=1)


@pytest.mark.parametrize(
    ("weapon", "loaded", "bullets", "free"),
    [("pistol", 0, 2, False), ("pistol", 4, 2, False), ("sawed-off", 0, 2, True)],
)
def test_under_three_bullets_earn_it_only_by_filling_an_empty_gun(weapon, loaded, bullets, free):
    game = play(corridor(3), A={"weapons": weapon, "loaded": loaded}, dice=[1, 2, 2])
    game.act("A", "reload", number=bullets)
    assert game["A"].guns[0].loaded == loaded + bullets
    assert ("Free shot" in game.offers("A")) == free


def test_the_free_shot_is_with_the_gun_that_was_loaded_and_does_not_keep():
    game = play(corridor(12), A={"weapons": "pistol, rifle", "loaded": 0}, dice=[1, 2, 2])
    game.act("A", "reload", number=3)
    assert "with this gun" in game.refusal("A", "swap")
    game.zombies_act()
    assert "Free shot" not in game.offers("A")


def test_urgh_keeps_what_is_seated_and_gives_all_the_nearest_an_extra_turn():
    game = play("z . . . . . . A . . . . . . y x", A=EMPTY, dice=[4, 4], answers=["2"])
    game.act("A", "reload", number=6)
    assert game.log[-1] == "URGH! A gets 2 of 6 bullets in, and the nearest zombies take a turn."
    assert (game["A"].guns[0].loaded, game.waiting_for()) == (2, [])
    game.run_on()
    assert [game.place(each)[0] for each in "zyx"] == [2, 12, 15]
    assert (game.waiting_for(), game.state.round) == (["A"], 1)
    game.zombies_act()
    assert [game.place(each)[0] for each in "zyx"] == [4, 10, 13]


def test_the_extra_turn_can_kill_the_reloader_and_play_goes_on():
    game = play("B . A z", A=EMPTY, dice=[4, 4, 6, 6], answers=["0"])
    game.act("A", "reload", number=6)
    game.run_on()
    assert game.dead("A")
    assert game.waiting_for() == ["B"]


@pytest.mark.parametrize(
    ("gm", "bullets", "seated"),
    [([1, 1], 1, 1), ([1, 1], 2, 1), ([1, 2, 1], 3, 3), ([1, 2, 1], 4, 3), ([1, 2, 3, 3], 6, 5)],
)
def test_an_untimed_race_asks_nothing_and_a_tie_is_urgh(gm, bullets, seated):
    game = play(corridor(9), A=EMPTY, dice=gm, rules=UNTIMED)
    game.act("A", "reload", number=bullets)
    assert (game["A"].guns[0].loaded, game.referee.questions) == (seated, [])
    assert game.log[-1].startswith("LOADED!" if seated == bullets else "URGH!")


def test_the_paces_are_house_rules():
    rules = UNTIMED | {"seconds_per_die": 0.5, "seconds_per_moan": 2.25}
    game = play(corridor(9), A=EMPTY, dice=[1, 1], rules=rules)
    game.act("A", "reload", number=6)
    assert game["A"].guns[0].loaded == 4


def test_a_race_with_real_dice_has_its_result_entered():
    game = play(
        corridor(9), A=EMPTY, dice=[1, 2, 3, 3], answers=["1"], rules={"reload_race": "table"}
    )
    game.act("A", "reload", number=3)
    [question] = game.referee.questions
    assert [each.value for each in question.choices] == ["3", "0", "1", "2"]
    assert (question.race, game.dice_shown, game["A"].guns[0].loaded) == (None, [], 1)


def test_only_as_many_bullets_as_there_is_room_for():
    assert play(corridor(9)).refusal("A", "reload", number=1) == "The pistol is full."
    game = play(corridor(9), A={"loaded": 4})
    for bullets in (0, 3):
        assert "Load from 1 to 2" in game.refusal("A", "reload", number=bullets)
