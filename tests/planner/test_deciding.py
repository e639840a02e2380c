"""The planner's choices, at a fraction of its usual effort."""

from collections import Counter
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from shamble import lab
from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, play
from shamble.core.saves import loaded, saved
from shamble.engine.planning.advice import advise
from shamble.engine.planning.dice import THROWS, PairedReferee, Spread
from shamble.engine.planning.search import Effort, decide
from tests.kit.registering import examples_registered
from tests.kit.snowballs import Match, foes
from tests.yard import yard

SLIGHT = Effort(playouts=16, candidates=4, rounds=1)


def first_sighting(scenario):
    """The world and the figure, once there is a foe in sight and a turn to spend."""
    game, dice = catalogue.game(scenario.game), SeededReferee(1)
    world = game.setup(scenario, dice)
    while True:
        while isinstance(turn := game.turn(world), Automatic):
            game.advance(world, dice)
        action = game.best_bot(world, turn.figures[0])
        if world.known_foes() and not game.plan(world, action).free:
            return world, turn.figures[0]
        play(game, world, action, dice)


def copy_of(world):
    return loaded(world.game, world.scenario.written, saved(world))


def test_a_figures_dice_are_the_same_whatever_else_is_rolled():
    spread = Spread(Random(1))
    quiet, busy = PairedReferee(spread, 0), PairedReferee(spread, 0)
    alone, among_others = [quiet.roll(100, "to hit", 1) for _ in range(9)], []
    for _ in range(9):
        busy.roll(100, "to hit", 2), busy.roll(100, "damage", 1)
        among_others.append(busy.roll(100, "to hit", 1))
    assert alone == among_others
    assert len(set(alone)) > 5


def test_a_spread_of_playouts_sees_each_part_of_a_die_once_and_each_playout_a_fair_die():
    spread = Spread(Random(1))
    referees = [PairedReferee(spread, throw) for throw in range(THROWS)]
    rolls = [[each.roll(2 * THROWS, "bite", 1) for each in referees] for _ in range(800)]
    assert all(sorted((face - 1) // 2 for face in faces) == [0, 1, 2, 3] for faces in rolls)
    # Each face is expected 100 times, with a standard deviation of 9.4.
    assert all(65 < n < 135 for n in Counter(faces[0] for faces in rolls).values())


@pytest.mark.parametrize(
    "name", [*(f"{game}/reference" for game in catalogue.games()), "tanks/crossroads"]
)
def test_advice_is_allowed_changes_nothing_and_is_the_same_with_a_foe_out_of_sight(name):
    with examples_registered():
        scenario = lab.scenario(name, {"players": 1, "foes": 4})
        world, figure = first_sighting(replace(scenario, fog=True))
        twin, before = copy_of(world), bytes(saved(world))
        lair = twin.hiding_place(twin.place_of(twin.figures[figure]))
        assert twin.cast.add_foes(scenario.bands[0].kind, [lair], SeededReferee(0))
        advice = advise(world, figure, SLIGHT)
        assert advise(twin, figure, SLIGHT) == advice
    assert bytes(saved(world)) == before
    assert len({move.title for move in advice.moves}) == len(advice.moves) >= 2
    offers = list(world.game.offers(world, figure))
    for move in advice.moves:
        assert not world.game.plan(world, move.action).objections
        assert offers[move.offer].action.verb == move.action.verb
        assert move.title.startswith(offers[move.offer].label)


def test_advice_knows_of_no_infection_and_no_event_to_come():
    ambush = {"name": "Ambush", "on": "round", "then": {"foes": 9, "area": [0, 2, 4, 5]}}
    plain, figure = first_sighting(yard())
    secretive, _ = first_sighting(yard(events=[ambush]))
    for each in secretive.party():
        each.dies_at = secretive.state.hour
    assert advise(secretive, figure, SLIGHT) == advise(plain, figure, SLIGHT)


def test_it_steps_away_from_a_death_that_the_games_own_bot_stands_still_for():
    """Two zombies are at the bowler's elbows, any bite kills, and there is one round to last."""
    with examples_registered():
        goal, rules = {"kind": "last", "rounds": 1}, {"bites_on": 1, "stamina": 1}
        match = Match("tenpin", goal, rules=rules, **foes((1, 3), (1, 5)))
    world, bowler = match.world, match.player.id
    assert world.game.best_bot(world, bowler).verb == "bowl"
    escape = decide(world, bowler, SLIGHT)
    [best, *_, worst] = advise(world, bowler, SLIGHT).moves
    assert escape.verb == "move"
    assert best.title.endswith("east, away from the zombies")
    assert best.reasons[-2:] == ["Nobody was hurt in 4 trials.", "The party won in 4."]
    assert "Someone died in 4 of 4 trials." in worst.reasons


def played(bot, rules):
    """A bowler has two rounds to fell six zombies. `play` raises at an action that is illegal."""
    ring = foes((1, 3), (1, 5), (2, 3), (2, 5), (3, 3), (3, 5))
    with examples_registered():
        match = Match("tenpin", {"kind": "defeat", "deadline": 2}, rules=rules, **ring)
        return match.play(bot).result, match.log


def test_it_plays_legally_repeats_from_a_seed_and_wins_by_a_rule_that_careful_ignores():
    stomp = {"name": "Stomp", "on": "move", "if": {"by": "party"}, "then": {"harm": 5, "near": 24}}
    planner, invented = partial(decide, effort=SLIGHT), {"when.stomp": stomp}
    result, log = played(planner, invented)
    assert result == "won"
    assert played(planner, invented) == (result, log)
    assert played(None, invented)[0] == played(planner, {})[0] == "lost"


def test_it_plays_nothing_out_with_no_foe_in_sight_and_never_more_than_its_effort():
    playouts = []
    world, figure = first_sighting(yard())
    decide(world, figure, SLIGHT, check=lambda: playouts.append(1))
    assert 0 < len(playouts) <= SLIGHT.playouts
    for foe in world.known_foes():
        world.remove(foe)
    assert decide(world, figure, check=pytest.fail) == world.game.best_bot(world, figure)
