import json

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from shamble import campaigns
from shamble.campaigns import Newcomer
from shamble.campaigns.outings import part_of_plan
from shamble.cli.app import app
from shamble.core import catalogue
from shamble.core.saves import saved
from shamble.encounters.collection import Entry
from shamble.engine.companion.scenarios import scenario_for
from shamble.engine.encounters import bring_person
from shamble.lab import campaigns as lab
from tests.campaigns.parties import choose, fed, offered, offering, play
from tests.kit.registering import examples_registered

SHORT = {"roads": 2, "last_day": 12}


@pytest.fixture(scope="module", autouse=True)
def kit_games():
    with examples_registered():
        yield


@pytest.mark.parametrize("game", [*catalogue.games(), "tenpin", "tanks"])
@pytest.mark.parametrize(
    ("kind", "goal"),
    [("push", "reach"), ("scavenge", "bring"), ("rescue", "rescue"), ("hold", "last")],
)
def test_the_bots_play_each_kind_of_outing_in_each_game(game, kind, goal):
    chosen = choose(offering(game, kind), kind)
    world, outing = lab.played_by_bots(chosen), chosen.outing
    scenario, deck = world.scenario, world.scenario.deck
    assert (scenario.goal.kind, list(scenario.idle_keys())) == (goal, [])
    assert (deck.day, deck.area, deck.time) == (
        outing.day,
        chosen.places[outing.place].area,
        outing.time,
    )
    assert scenario.foes + sum(each.count for each in scenario.waves) == outing.foes
    after = campaigns.conclude(chosen, world)
    assert world.state.over.result != "unfinished"
    assert sorted(each.id for each in (*after.party, *after.dead)) == [e.id for e in chosen.party]


def test_a_kit_bot_that_only_fights_is_moved_on_when_no_foe_is_left():
    campaign = campaigns.start(
        "tenpin", 1, rules={"foes": 0}, collection=(Entry("Z", 0, "zombies"),)
    )
    assert lab.played_by_bots(choose(campaign, "push")).state.over.result == "won"


def test_an_outing_is_the_same_each_time_and_the_next_is_on_a_fresh_map():
    first = choose(campaigns.start("western", 1), "push")
    assert saved(campaigns.stage(first)) == saved(campaigns.stage(first))
    second = choose(campaigns.conclude(first, campaigns.stage(first)), "push")
    assert second.outing.place == first.outing.place
    assert campaigns.stage(second).scenario.map != campaigns.stage(first).scenario.map


def test_survivors_keep_their_seats_and_the_dead_stay_away():
    party = [Newcomer("Ann"), Newcomer("Bo"), Newcomer("Cy")]
    fates = {2: {"dead": True}, 3: {"wounds": 3}}
    campaign = play(campaigns.start("western", 1, party), "push", fates=fates)
    world = campaigns.stage(choose(campaign, "scavenge"))
    assert [(each.seat, each.name, each.body.damage) for each in world.party()] == [
        (0, "Ann", 0),
        (2, "Cy", 2),
    ]
    assert "Bo" in world.scenario.taken_names


def test_people_met_in_a_game_are_traced_to_their_cards():
    shelf = (Entry("Crew", 2), Entry("Crew 2"), Entry("Gang", 3, side="hostile"))
    chosen = choose(
        campaigns.start("skirmish", 1, rules={"joining": 100}, collection=shelf), "push"
    )
    world, referee = campaigns.stage(chosen), chosen.referee("test")
    near = world.place_of(world.party()[0])
    friend = bring_person(world, shelf[1], 0, "friend", near, referee)
    friend.following = True
    world.depart(bring_person(world, shelf[2], 1, "hostile", near, referee), "killed")
    after = campaigns.conclude(chosen, world)
    assert [each.card for each in after.candidates] == ["Crew 2"]
    assert [each.name for each in after.cards()] == ["Crew", "Crew 2"]
    shy = replace(chosen, rules=replace(chosen.rules, joining=0))
    assert not campaigns.conclude(shy, world).candidates


def test_what_a_gm_changes_in_an_outing_lasts():
    chosen = choose(campaigns.start("western", 1), "push")
    world = campaigns.stage(chosen)
    world.party()[0].name = "Harriet"
    world.cast.kill(world.party()[1], chosen.referee("test"))
    ruled = world.game.resume(catalogue.adjust(world.scenario, {"fatal_wounds": 6}), world.state)
    after = campaigns.conclude(chosen, ruled)
    assert [(each.id, each.seat) for each in after.party] == [(1, 0), (5, 1), (3, 2), (4, 3)]
    assert (after.party[0].name, [each.id for each in after.dead]) == ("Harriet", [2])
    assert campaigns.stage(choose(after, "push")).rules.fatal_wounds == 6


def test_a_briefing_has_what_a_real_table_needs():
    campaign = fed(replace(campaigns.start("z3e", 1, rules={"last_day": 60}), day=14))
    [outing] = offered(campaign, "scavenge")
    briefing = campaigns.briefing(choose(campaign, "scavenge"))
    assert (briefing.day, briefing.area, briefing.time) == (16, "suburban", outing.time)
    assert briefing.goal == "Bring the supplies back from the stores, by round 30"
    assert (len(briefing.contacts), briefing.asks) == (3, ("wounds", "bites", "reloads"))
    assert "Looters" in briefing.hostile


@pytest.mark.parametrize(
    ("area", "part"),
    [((0, 0, 2, 2), "the top left"), ((11, 11, 2, 2), "the middle"), ((8, 22, 8, 2), "the bottom")],
)
def test_a_wave_is_placed_by_the_ninth_of_the_plan_that_its_middle_is_in(area, part):
    square = scenario_for("z3e", ["Ace"])
    assert square.map.size == (24, 24)
    assert part_of_plan(square, area) == part


def command(*arguments):
    rules = [f"--rule={key}={value}" for key, value in SHORT.items()]
    done = CliRunner().invoke(
        app, ["campaign", *arguments, *rules, "--json"], catch_exceptions=False
    )
    return json.loads(done.stdout)


def test_the_lab_counts_the_campaigns_that_it_plays():
    answer = command("sim", "skirmish", "--runs=3", "--seed=5", "--workers=1", "--rule=foes=80")
    setup = lab.Setup("skirmish", rules=SHORT | {"foes": 80})
    ends = [lab.play_campaign(setup.start(lab.seed_of(5, number)))[0] for number in range(3)]
    lost_on = [each.day for each in ends if each.over.result == "lost"]
    assert (answer["runs"], answer["wins"], answer["unfinished"]) == (3, 3 - len(lost_on), 0)
    assert lost_on
    assert answer["alive"] == pytest.approx(
        [1 - sum(end <= day for end in lost_on) / 3 for day in range(1, 13)]
    )


def test_a_story_runs_from_setting_out_to_an_ending():
    journal = command("story", "skirmish", "--seed=5")["journal"]
    assert (journal[0]["kind"], journal[-1]["kind"]) == ("start", "end")


def test_a_rule_goes_to_the_campaign_the_deck_or_the_game():
    setup = lab.Setup("western").changed({"Growth": 9, "deck.size": 20, "fatal_wounds": 5})
    assert (setup.rules, setup.deck_rules) == ({"Growth": 9}, {"size": 20})
    assert setup.house_rules == {"fatal_wounds": 5}
    with pytest.raises(ValueError, match="Did you mean 'growth'"):
        setup.changed({"grouth": 1})


@pytest.mark.parametrize("kind", ["push", "hold"])
def test_an_outing_takes_no_story_from_the_scenario_that_it_is_modelled_on(kind):
    model = catalogue.find_scenario("z3e/outbreak")
    assert all((model.replacements, model.events, model.stashes, model.goal.overrun))
    outing = campaigns.stage(choose(offering("z3e", kind), kind)).scenario
    assert not any((outing.replacements, outing.events, outing.stashes, outing.goal.losses))
    assert outing.goal.overrun != model.goal.overrun
