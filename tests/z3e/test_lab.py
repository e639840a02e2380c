"""What the game gives the lab: its measures, its bots, and secrets drawn afresh."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting
from shamble.core.ruleset import play as carry_out
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import play
from tests.z3e.rulings import rule

INFO = RULESET.info


def played(world, bot, referee, rounds=1000):
    while not isinstance(turn := RULESET.turn(world), Over) and world.state.round < rounds:
        if isinstance(turn, Waiting):
            carry_out(RULESET, world, INFO.bots[bot](world, turn.figures[0]), referee)
        else:
            RULESET.advance(world, referee)
    return world


def test_shots_infections_and_graves_are_counted():
    game = play("y A . x B z", dice=[1, 6, 6, 1, 4, 1, 3, 3, 1, 6])
    game.act("A", "attack", "x")
    game.act("B", "attack", "z")
    game.zombies_act()
    measures = INFO.measure(game.world)
    assert (measures.ammunition, measures.graves) == (2, (game.world.board.grid.centres[4],))
    assert measures.own == {
        "Foes put down": (1, 1),
        "Rounds of fire for each kill": (2, 1),
        "Infections": (1, 1),
        "Survivors who are infected": (1, 1),
    }


def test_the_careful_bot_beats_the_reckless_one():
    wins = dict.fromkeys(INFO.bots, 0)
    for bot in wins:
        for seed in range(20):
            referee = SeededReferee(seed)
            world = RULESET.setup(catalogue.shipped("z3e/cure"), referee)
            wins[bot] += played(world, bot, referee).state.over.result == "won"
    assert wins["careful"] >= wins["reckless"] + 5


def test_twin_games_have_their_secrets_redrawn_alike():
    sick = play("A B . y .|. z . .", A={"bites": [21], "dies_at": 25, "knows_infected": [1]})
    well = play("A B . y .|. z . .", A={"bites": [21]})
    rule(well, "remove", "z")
    rule(sick, "band", number=2, at=(8, 0))
    for game in (sick, well):
        INFO.resample_hidden(game.world, SeededReferee(1))
    assert sick.snapshot() == well.snapshot()
    assert len(sick.state.figures) == 4


@pytest.mark.parametrize("fate", ["move", "remove"])
def test_a_forecast_does_not_know_what_became_of_a_hidden_keeper_of_the_prize(fate):
    goal = {"kind": "bring", "prize": "serum"}
    twins = [play("A * .|. H . . .", H={"items": ["serum"]}, goal=goal) for _ in "12"]
    rule(twins[0], fate, "H", at=(7, 0))
    for game in twins:
        INFO.resample_hidden(game.world, SeededReferee(1))
    assert twins[0].snapshot() == twins[1].snapshot()
    assert [each.gear.items for each in twins[0].world.living] == [[], ["serum"]]


@pytest.mark.parametrize(("hours", "chance"), [(0, Fraction(1, 6)), (7, Fraction(1, 13)), (12, 0)])
def test_a_bite_is_less_likely_to_have_infected_the_longer_it_has_not_killed(hours, chance):
    # After 7 hours, 15 of 36 infections are still to kill: 15 against the 180 that never were.
    game, referee, infected = play("A . .", A={"bites": [21 - hours]}), SeededReferee(1), 0
    for _ in range(3000):
        INFO.resample_hidden(game.world, referee)
        infected += game["A"].dies_at is not None
    assert infected / 3000 == pytest.approx(float(chance), abs=0.02)


@pytest.mark.parametrize("name", ["crosstown", "farmhouse", "cure"])
def test_a_resampled_game_looks_the_same_and_plays_to_its_end(name):
    referee = SeededReferee(name)
    scenario = catalogue.shipped(f"z3e/{name}")
    if name == "cure":
        # The count of those in the hospital's grounds takes in hidden ones, which are redrawn.
        scenario = replace(scenario, goal=replace(scenario.goal, overrun=None))
    world = RULESET.setup(scenario, referee)
    for rounds in (1, 4, 8):
        before = RULESET.view(played(world, "careful", referee, rounds))
        INFO.resample_hidden(world, referee)
        after = RULESET.view(world)
        assert [each.counter for each in after.figures] == [each.counter for each in before.figures]
        assert (after.markers, after.progress) == (before.markers, before.progress)
    assert played(world, "careful", referee).state.over
