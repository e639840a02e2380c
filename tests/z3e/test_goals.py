import pytest

from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting
from shamble.core.ruleset import play as carry_out
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import play

DEFEAT = {"kind": "defeat"}
CURE = {"kind": "bring", "prize": "cure"}


def ending(game):
    return game.over and (game.over.result, game.state.round)


def left_to_the_bot(game):
    bot, referee = next(iter(RULESET.info.bots.values())), SeededReferee(1)
    for _ in range(50_000):
        turn = RULESET.turn(game.world)
        if isinstance(turn, Over):
            return turn
        if isinstance(turn, Waiting):
            carry_out(RULESET, game.world, bot(game.world, turn.figures[0]), referee)
        else:
            RULESET.advance(game.world, referee)
    raise AssertionError("the game never ended")


def test_lasting_is_won_at_the_end_of_the_last_round_and_is_never_a_stand_off():
    game = play("A", goal={"kind": "last", "rounds": 30})
    game.zombies_act(rounds=29)
    assert game.view().progress.startswith("1 round to go")
    game.zombies_act()
    assert ending(game) == ("won", 30)
    assert game.view().progress.startswith("0 rounds to go")


def test_the_opposition_is_defeated_when_the_last_foe_falls():
    game = play("z A B H", goal=DEFEAT, dice=[1, 6, 1, 6])
    game.act("A", "attack", "z")
    assert not game.over
    game.act("B", "attack", "H")
    assert ending(game) == ("won", 1)


def test_it_is_not_defeated_while_a_wave_is_sure_to_come():
    wave = {"area": [2, 0, 1, 1], "count": 1, "round": 3}
    game = play("A z .", goal=DEFEAT, waves=[wave], dice=[1, 6])
    game.act("A", "attack", "z")
    game.zombies_act(rounds=3)
    assert (game.over, len(game.state.figures)) == (None, 2)


def test_a_place_is_reached_when_everyone_is_there():
    game = play("B A . * *")
    game.act("A", "move", to=(4, 0))
    assert not game.over
    game.act("B", "move", to=(3, 0))
    assert ending(game) == ("won", 1)


def test_one_who_cannot_move_is_not_waited_for():
    game = play("B A . *", B={"burning": True})
    game.act("A", "move", to=(3, 0))
    assert ending(game) == ("won", 1)


def test_at_least_one_must_be_there_but_need_not_be_able_to_move():
    game = play("A . *", A={"burning": True})
    game.zombies_act()
    assert not game.over
    game.world.move(game["A"], 2)
    game.zombies_act()
    assert ending(game) == ("won", 2)


def test_a_prize_must_be_found_and_brought_out():
    game = play("? A * .", goal=CURE, stashes=[{"items": ["cure"]}])
    for column in (2, 1):
        game.act("A", "move", to=(column, 0))
        game.zombies_act()
    game.act("A", "search", choice=1)
    game.zombies_act()
    assert "brought out" in game.refusal("A", "dose", "A", choice="cure")
    game.act("A", "move", to=(2, 0))
    assert game.over == Over("won", "The party has brought the cure out.")


def test_a_person_can_be_the_prize():
    game = play("A Y . *", goal={"kind": "bring", "prize": "Y"})
    game.zombies_act()
    assert game.over == Over("won", "The party has brought Y out.")


def test_the_game_is_lost_with_the_person_who_was_to_be_brought_out():
    game = play("* A Y", goal={"kind": "bring", "prize": "Y"}, dice=[1, 6])
    game.act("A", "attack", "Y")
    assert ending(game) == ("lost", 1)


def test_the_party_loses_when_nobody_is_left_and_then_nobody_acts():
    game = play("P|A z", dice=[1, 6])
    game.zombies_act()
    assert ending(game) == ("lost", 1)
    assert game.offers("P") == {}


def test_twenty_idle_rounds_are_a_stand_off():
    game = play("A . . *")
    game.zombies_act(rounds=99)
    assert ending(game) == ("unfinished", 20)


@pytest.mark.parametrize("round", [1, 5])
@pytest.mark.parametrize(
    ("verb", "targets", "details", "progress"),
    [
        ("move", "", {"to": (4, 0)}, True),
        ("move", "", {"to": (2, 0)}, False),
        ("search", "", {"choice": 1}, True),
        ("attack", "z", {}, True),
    ],
    ids=["nearer", "further", "found", "hurt"],
)
def test_progress_puts_off_a_stand_off(round, verb, targets, details, progress):
    game = play("z . ? A . . *", z={"burning": True}, stashes=[{}], dice=[1, 4])
    game.zombies_act(rounds=round - 1)
    game.act("A", verb, *targets, **details)
    game.zombies_act(rounds=99)
    assert ending(game) == ("unfinished", 20 + round if progress else 20)


@pytest.mark.parametrize(("settings", "rounds"), [({}, 200), ({"round_limit": 7}, 7)])
def test_every_game_stops_at_its_round_limit(settings, rounds):
    game = play("A . *", rules={"standoff_rounds": 1000}, **settings)
    game.zombies_act(rounds=999)
    assert ending(game) == ("unfinished", rounds)


def test_a_game_ends_with_one_survivor_sealed_in_and_fifty_zombies_outside():
    picture = "\n".join(" " * (row % 2) + "z " * 10 for row in range(5))
    cell = {"buildings": [{"area": [0, 6, 3, 3]}], "size": [10, 10]}
    game = play(picture + "\n .\n.\n A", map=cell, goal=DEFEAT)
    for zombie in game.state.figures.values():
        zombie.lure = game["A"].cell
    assert len(game.state.figures) == 51
    assert left_to_the_bot(game).reason.startswith("A stand-off")


@pytest.mark.parametrize("state", [{"burning": True}, {"injuries": 3}])
def test_a_game_ends_with_an_immobile_zombie_out_of_reach(state):
    hedge = {"walls": [{"line": [(3, -1), (3, 3)], "kind": "hedge"}]}
    game = play("A . . . . z", A="axe", z=state, map=hedge, goal=DEFEAT)
    assert left_to_the_bot(game).reason.startswith("A stand-off")
