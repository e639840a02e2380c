import pytest

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, Over, play
from shamble.engine import retreat
from tests.kit.snowballs import foes, snowballs

AROUND = ((3, 4), (3, 5), (20, 4))
FAR_OFF = {"kind": "reach", "area": [22, 0, 2, 2]}
RETREATED = Over("lost", "The party has retreated.")


@pytest.fixture
def start():
    with snowballs("squares") as start:
        yield start


def call(world):
    return Action(world.party()[0].id, "call retreat")


@pytest.mark.parametrize(("face", "left"), [(2, 0), (3, 1)])
def test_getting_away_takes_more_than_the_number_of_foes_near(start, face, left):
    match = start(retreat={}, **foes(*AROUND))
    preview = match.game.plan(match.world, call(match.world)).preview()
    assert preview.lines[1] == "Ann: 2 foes near, so needs 3 or more on a d6"
    match.roll = lambda *_: face
    retreat.get_away(match.world, match)
    assert len(match.world.party()) == left
    assert [each.cause for each in match.world.state.departed] == [retreat.CUT_OFF] * (1 - left)


def test_a_foe_behind_a_wall_cuts_nobody_off(start):
    wall = {"walls": [{"line": [[3, 0], [3, 10]]}]}
    match = start(features=wall, retreat={}, **foes(*AROUND))
    match.roll = None
    retreat.get_away(match.world, match)
    assert match.world.state.over == RETREATED


def test_a_rider_gets_away_without_a_roll(start):
    match = start(retreat={}, vehicles=[{"at": [2.5, 3.5]}], **foes(*AROUND))
    match.world.state.vehicles[0].riders.append(match.player.id)
    match.roll = None
    retreat.get_away(match.world, match)
    assert match.world.state.over == RETREATED


def test_it_costs_no_action_and_a_win_in_its_round_stands(start):
    match = start({"kind": "last", "rounds": 1}, retreat={})
    match.act(call(match.world))
    assert "Retreating" in match.view.progress
    with pytest.raises(IllegalMoveError, match="called already"):
        match.act(call(match.world))
    match.wait()
    assert match.world.state.over.result == "won"


def test_a_party_that_runs_out_of_time_must_get_away_too(start):
    match = start(FAR_OFF | {"deadline": 1}, retreat={})
    match.wait()
    assert (match.world.state.over.reason, match.world.state.retreat) == (
        "Time has run out.",
        "made",
    )


def test_a_scenario_must_allow_it(start):
    match = start()
    assert "Retreat" not in [each.label for each in match.game.offers(match.world, match.player.id)]
    with pytest.raises(IllegalMoveError, match="isn't allowed"):
        match.act(call(match.world))


@pytest.mark.parametrize(
    ("dead", "foes_seen", "flees"), [(1, 3, True), (0, 3, False), (1, 1, False)]
)
def test_the_bot_retreats_when_it_is_both_broken_and_outnumbered(start, dead, foes_seen, flees):
    match = start(FAR_OFF, players=2, retreat={}, **foes(*AROUND[-foes_seen:]))
    for figure in match.world.party()[1 : 1 + dead]:
        match.world.depart(figure, "killed")
    action = match.game.info.bots["careful"](match.world, match.player.id)
    assert (action.verb == "call retreat") == flees


def test_the_preview_gives_the_scenarios_warning(start):
    match = start(retreat={"warning": "The sledge stays here."})
    plan = retreat.plan(match.world, match.player, call(match.world))
    assert plan.preview().warning == "The sledge stays here."


@pytest.mark.parametrize("game", catalogue.games())
def test_in_each_game_it_is_offered_and_ends_the_game_with_the_round(game):
    tables = {"game": game, "title": "Field", "players": 2, "start": [1, 1, 4, 4], "retreat": {}}
    tables |= {"goal": FAR_OFF | {"text": "Go"}, "party": [{}], "map": {"size": [24, 10]}}
    ruleset, referee = catalogue.game(game), SeededReferee(1)
    world = ruleset.setup(catalogue.scenario_from(tables), referee)
    while not isinstance(turn := ruleset.turn(world), Over):
        if isinstance(turn, Automatic):
            ruleset.advance(world, referee)
            continue
        offers = {each.label: each.action for each in ruleset.offers(world, turn.figures[0])}
        play(ruleset, world, offers.get("Retreat", Action(turn.figures[0], "wait")), referee)
    assert (turn, world.state.round, len(world.party())) == (RETREATED, 1, 2)
    assert ruleset.epilogue(world).heading == "You got away"
