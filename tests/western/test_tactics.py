import pytest

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting
from shamble.core.ruleset import play as carry_out
from shamble.games.western import RULESET
from shamble.games.western.bot import careful
from shamble.lab.trials import play_game
from tests.western.boards import corridor, play

TOWNS = ["western/perdition", "western/dawn", "western/train"]


def choice(game):
    return careful(game.world, game["A"].id)


def played_out(game):
    referee = SeededReferee(1)
    while not isinstance(turn := RULESET.turn(game.world), Over):
        if isinstance(turn, Waiting):
            carry_out(RULESET, game.world, careful(game.world, turn.figures[0]), referee)
        else:
            RULESET.advance(game.world, referee)
    return turn.result


def test_it_shoots_and_then_backs_out_of_lunging_range():
    game = play(". . A . . z", dice=[4] * 6)
    assert choice(game).verb == "shoot"
    game.act("A", "shoot", "z", number=6)
    assert choice(game).place == 0


def test_it_draws_a_loaded_gun_sooner_than_race():
    game = play(corridor(2), A={"weapons": "pistol, shotgun", "loaded": 0})
    assert choice(game).verb == "swap"


def test_it_throws_dynamite_at_a_crowd_but_not_over_a_friend():
    armed = {"weapons": "pistol, dynamite", "legs": 3}
    assert choice(play("A . . z z\n. . . z z", A=armed)).verb == "throw"
    assert choice(play("A . z z\n. . z B", A=armed)).verb == "shoot"


def test_of_two_like_zombies_it_shoots_the_nearer():
    game = play("z . A . . y")
    assert choice(game).figures == (game["z"].id,)


def test_it_opens_doors_and_climbs_to_reach_the_train():
    assert played_out(play("A . .+. . .:. . *")) == "won"


def test_it_goes_back_for_a_legless_zombie():
    game = play("A . .+. . . . . . z", goal={"kind": "defeat"}, z={"legs": 2, "marked": True})
    assert played_out(game) == "won"


def test_it_plays_the_same_whatever_is_hidden():
    assert choice(play("y . . A+z z z")) == choice(play("y . . A+. . ."))


@pytest.mark.parametrize("name", [*TOWNS, "western/reference"])
@pytest.mark.parametrize("players", range(1, 7))
def test_the_first_survivor_starts_with_a_zombie_in_range(name, players):
    scenario = catalogue.adjust(catalogue.find_scenario(name), {}, players)
    for seed in range(10):
        world = RULESET.setup(scenario, SeededReferee(seed))
        assert not next(iter(RULESET.offers(world, world.party()[0].id))).objection


@pytest.mark.parametrize("name", TOWNS)
def test_the_bot_wins_some_games_and_loses_some(name):
    scenario = catalogue.find_scenario(name)
    results = [play_game(scenario, "careful", str(seed))[0] for seed in range(20)]
    assert 4 <= results.count("won") <= 17
    assert results.count("unfinished") <= 1


@pytest.mark.parametrize(
    "rules",
    [
        {"diagonals": "alternating", "survivor_damage": "points", "reload_race": "table"},
        {"diagonals": "none", "friendly_fire": True, "reload_race": "untimed"},
    ],
)
@pytest.mark.parametrize("name", TOWNS)
def test_the_bot_finishes_under_each_choice_of_rule(name, rules):
    scenario = catalogue.adjust(catalogue.find_scenario(name), rules)
    assert play_game(scenario, "careful", "choices")[1]


def test_the_careful_bot_beats_the_reckless_one():
    scenario = catalogue.find_scenario("western/reference")
    careful_wins, reckless_wins = (
        sum(play_game(scenario, bot, str(seed))[0] == "won" for seed in range(10))
        for bot in ("careful", "reckless")
    )
    assert careful_wins >= reckless_wins + 3


def test_the_lab_counts_bullets_kills_races_and_graves():
    game = play(". A z . . . y", A={"loaded": 2, "damage": 3}, dice=[6, 3, 1, 1, 4, 4])
    game.act("A", "shoot", "z", number=2)
    game.zombies_act()
    game.referee.answers = ["0"]
    game.act("A", "reload", number=6)
    game.run_on()
    measures = RULESET.info.measure(game.world)
    assert (measures.rounds, measures.ammunition, measures.graves) == (2, 2, ((150, 50),))
    assert (measures.own["Races lost"], measures.own["Bullets for each kill"]) == ((1, 1), (2, 1))


def test_those_who_reach_the_platform_make_room_for_the_rest():
    scenario = catalogue.adjust(catalogue.find_scenario("western/train"), {"foes": 0}, players=6)
    assert play_game(scenario, "careful", "empty")[0] == "won"
