from itertools import product
from random import Random

from shamble.games.western.dynamite import best_deal
from shamble.games.western.rules import default_rules
from shamble.games.western.state import Body, Figure, Victim, hit
from tests.western.boards import corridor, play

ARMED = "pistol, dynamite"
CROWD = """
    . . . z . .
    A . . . y x
    . . . . w .
"""


def test_ten_dice_are_dealt_evenly_over_the_square_and_all_next_to_it():
    game = play(CROWD, A=ARMED, dice=[6, 6, 6, 1, 2, 3, 4, 4, 5, 5])
    assert len(game.preview("A", "throw", to=(3, 1)).blast) == 9
    game.act("A", "throw", to=(3, 1))
    [question] = game.referee.questions
    assert set(question.deal.figures) == {game[each].id for each in "zyw"}
    assert [die.result for die in question.deal.dice[2:7]] == [
        *("head", "legs", "legs", "arms", "torso")
    ]
    assert not question.accepts(",".join([str(game["z"].id)] * 10))
    assert [game.dead(each) for each in "zywx"] == [True, True, True, False]


def test_the_thrower_may_deal_otherwise():
    game = play("A . . z y", A=ARMED, dice=[6, 6, 1, 4, 4, 4, 4, 4, 4, 4])
    z, y = game["z"].id, game["y"].id
    game.referee.answers = [",".join(map(str, [z, z, y, z, z, z, y, y, y, y]))]
    game.act("A", "throw", to=(3, 0))
    assert game.dead("z")
    assert game.shown("y").counter.marks == ["limping"]


def test_one_figure_takes_all_ten_unasked_and_none_blows_through():
    game = play("A . . z y", A=ARMED, dice=[4] * 10)
    game.act("A", "throw", to=(2, 0))
    assert not game.referee.questions
    assert [die.landing.figure for die in game.dice_shown] == [game["z"].id] * 10


def test_a_stick_is_used_once_and_flies_four_squares():
    game = play(corridor(9), A=ARMED)
    assert "the dynamite reaches 4" in game.refusal("A", "throw", to=(5, 0))
    game.act("A", "throw", to=(4, 0))
    game.zombies_act()
    assert game.refusal("A", "throw", to=(4, 0)) == "A has no dynamite."


def test_survivors_are_caught_too_and_the_best_deal_spares_them():
    game = play("A . B z", A=ARMED, dice=[6, 6, 4, 4, 5, 3, 3, 3, 3, 1])
    assert game.preview("A", "throw", to=(3, 0)).warning == "This will hit B!"
    game.act("A", "throw", to=(3, 0))
    assert game.dead("z")
    assert game["B"].body == Body(legs=1, arms=True)


def test_a_wall_shelters_from_the_blast():
    game = play("A . .|z B", A=ARMED)
    game.act("A", "throw", to=(2, 0))
    assert not game.dice_shown


def test_the_best_deal_is_as_good_as_any_even_deal():
    rules, random = default_rules(), Random(1)
    zombies = [
        Figure(id=n, side="zombie", kind="zombie", cell=n, body=Body(legs=n % 2)) for n in range(3)
    ]

    def outcome(takers, faces):
        bodies = {each: each.body for each in zombies}
        for taker, face in zip(takers, faces, strict=True):
            bodies[taker] = hit(rules, Victim(bodies[taker]), face).body
        left = [body for body in bodies.values() if not body.dead]
        return -len(left), sum(3 * body.legs + 2 * body.arms for body in left)

    even = [deal for deal in product(zombies, repeat=7) if min(map(deal.count, zombies)) == 2]
    for _ in range(12):
        faces = [random.randint(1, 6) for _ in range(7)]
        best = best_deal(rules, zombies, faces)
        assert tuple(best) in even
        assert outcome(best, faces) == max(outcome(deal, faces) for deal in even)
