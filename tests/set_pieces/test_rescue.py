"""The goal of rescuing civilians, wherever they come from."""

import pytest

from shamble.core.errors import InputError
from shamble.core.ruleset import Over
from tests.set_pieces.field import GATED, HOME, Match, civilian, event, field

THREE = [civilian(20.5, 2.5), civilian(20.5, 9.5), civilian(12.5, 5.5)]


def rescue(**keys):
    return {"kind": "rescue", "area": HOME, "text": "Save them"} | keys


def kill_one(match):
    match.rule("remove", "kill", match.world.side("bystander")[0].id)


def test_the_bots_fetch_everyone_and_wait_for_those_to_come(game):
    late = event("Cellar", "round", {"others": [civilian(8.5, 10.5)]}, round=14)
    match = Match(game, late, goal=rescue(), others=THREE)
    assert match.view.progress.startswith("0 rescued · 3 to fetch")
    assert match.play_out() == "won"
    assert match.world.state.over.reason == "The party has brought 4 civilians to safety."


def test_the_bots_stop_when_they_have_enough(game):
    match = Match(game, goal=rescue(people=1), others=THREE)
    assert match.play_out() == "won"
    assert match.view.progress.startswith("1 of 1 rescued · 2 to fetch")


def test_a_party_that_fills_the_way_out_doesnt_keep_them_from_it(game):
    corner = [0, 0, 1.5, 1.5]
    match = Match(game, goal=rescue(area=corner), others=THREE[2:], players=4)
    assert match.play_out() == "won"


def test_a_follower_opens_a_door_that_was_shut_on_them():
    match = Match("z3e", goal=rescue(), others=THREE[:1], map=GATED)
    match.world.side("bystander")[0].following = True
    match.wait_until(12)
    assert match.world.state.over.result == "won"


def test_it_is_lost_when_too_few_are_left():
    match = Match("z3e", goal=rescue(people=2), others=THREE)
    kill_one(match)
    assert not match.world.state.over
    kill_one(match)
    assert match.world.state.over == Over("lost", "Too few are left to rescue.")


def test_it_is_lost_with_too_many_dead():
    match = Match("z3e", goal=rescue(losses=1), others=THREE)
    kill_one(match)
    assert match.view.progress == "0 rescued · 2 to fetch · 1 lost, of 1 at most"
    kill_one(match)
    assert match.world.state.over == Over("lost", "The party has lost 2 civilians.")


def test_one_whom_the_gm_adds_counts():
    match = Match("western", goal=rescue(people=1), others=THREE[:1])
    match.rule("add", "bystander", spot=match.view.figures[0].counter.at)
    match.wait_until(3)
    assert match.world.state.over.result == "won"


def test_the_decks_civilians_count():
    deck = {"day": 1, "area": "urban", "time": "day"}
    contacts = [[x + 0.5, 5.5] for x in range(8, 22, 2)]
    match = Match("skirmish", goal=rescue(), contacts=contacts, deck=deck)
    drawn = len(match.world.state.contacts.ids("bystander"))
    assert drawn
    assert f"0 rescued · {drawn} to fetch" in match.view.progress


def test_one_who_is_out_of_sight_calls_for_help():
    shed = {"size": [24, 12], "buildings": [{"area": [18, 0, 5, 5]}], "doors": [{"at": [18, 2.5]}]}
    match = Match("z3e", goal=rescue(), others=THREE[:1], map=shed)
    [marker] = match.view.markers
    assert (marker.kind, marker.label) == ("calling", "A civilian is calling for help")


@pytest.mark.parametrize(
    ("goal", "others", "problem"),
    [
        (rescue(), [], "goal.kind: there is nobody to rescue"),
        (rescue(people=4), THREE, "goal.people: the scenario has only 3 bystanders"),
        (rescue(kind="reach", people=1), THREE, "goal.people: needs a goal of kind 'rescue'"),
    ],
)
def test_a_rescue_that_cant_be_done_is_refused(goal, others, problem):
    with pytest.raises(InputError, match=problem):
        field("z3e", goal=goal, others=others)
