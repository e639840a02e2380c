from itertools import combinations
from math import dist
from random import Random

import msgspec
import pytest
from msgspec.structs import replace
from shapely import LineString

from shamble import campaigns
from shamble.campaigns import Entered, Fared, Newcomer, Rules
from shamble.campaigns.outings import cards_for
from shamble.campaigns.region import region
from shamble.core.errors import IllegalMoveError, InputError
from shamble.encounters.collection import Entry
from tests.campaigns.parties import choose, fed, offered, offering, play, prose

FIVE_ROADS = {"roads": 5} | {f"areas.{area}.days": 4 for area in ("rural", "suburban", "urban")}
SHELF = (
    Entry("Nurse", side="friendly"),
    Entry("Patrol", 4, side="friendly"),
    Entry("Gang", 5, side="hostile"),
)


@pytest.fixture
def campaign():
    return campaigns.start("western", 1, rules=FIVE_ROADS, collection=SHELF)


@pytest.mark.parametrize("roads", range(2, 8))
def test_a_region_can_be_drawn_and_every_way_through_it_is_as_long(roads):
    for seed in range(5):
        places, links = region(Rules(roads=roads), Random(seed))
        at = [(each.x, each.y) for each in places]
        assert min(dist(a, b) for a, b in combinations(at, 2)) >= 110
        assert len({each.name for each in places}) == len(places)
        lines = [LineString([at[a], at[b]]) for a, b in links]
        assert not any(a.crosses(b) for a, b in combinations(lines, 2))
        reached = [{0}]
        for _ in range(roads):
            reached.append({b for a, b in links if a in reached[-1]})
        assert reached[-1] == {len(places) - 1}
        assert set().union(*reached) == set(range(len(places)))
        assert {a for a, _ in links} == set(range(len(places) - 1))


def test_the_days_pass_and_the_food_goes_before_the_game(campaign):
    chosen = choose(campaign, "push")
    assert (campaign.day, campaign.supplies) == (1, 8 * 4)
    assert (chosen.day, chosen.supplies, chosen.here.id) == (5, 4 * 4, 0)
    assert offered(chosen) == []
    assert campaigns.enter(chosen, Entered("won")).here.id == chosen.outing.place


def test_a_place_is_scavenged_once_and_civilians_pay(campaign):
    after = play(campaign, "scavenge", rescued=3)
    assert after.supplies == (8 - 2 + 8 + 3) * 4
    assert not offered(after, "scavenge")


def test_a_retreat_drops_a_quarter_and_the_road_is_tried_again_in_a_day(campaign):
    after = play(campaign, "push", "retreated")
    assert (after.supplies, after.here.id) == (12, 0)
    assert sorted(each.days for each in offered(after, "push")) == [1, 4]


def test_every_third_hungry_day_kills_the_worst_hurt_as_the_choice_warned(campaign):
    hurt = replace(play(campaign, "scavenge", fates={2: {"wounds": 2}}), supplies=4)
    assert offered(hurt, "push")[0].warning == "The supplies last 1 day, and 1 will starve."
    after = choose(hurt, "push")
    assert [(each.id, each.day, each.fate) for each in after.dead] == [(2, 7, "Starved")]


def test_five_roads_win_and_nothing_follows(campaign):
    for _ in range(5):
        campaign = play(fed(campaign), "push")
    assert (campaign.over.result, campaign.day, campaign.here.safe) == ("won", 21, True)
    with pytest.raises(IllegalMoveError, match="over"):
        campaigns.choose(campaign, 0)


def test_a_late_party_is_warned_and_must_dash(campaign):
    on_time = fed(replace(campaign, day=11, answered=(0,)))
    assert not offered(on_time, "dash")
    assert "2 days behind" in offered(on_time, "scavenge")[0].warning
    late = play(on_time, "scavenge")
    assert {(each.kind, each.days, each.time) for each in offered(late)} == {("dash", 2, "night")}
    assert {each.days for each in offered(play(late, "dash"), "push")} == {4}


def test_no_choice_leaves_the_party_without_a_chance(campaign):
    # Five dashes of two days each.
    at_the_limit = fed(replace(campaign, day=21, answered=(0,)))
    assert {each.kind for each in offered(at_the_limit)} == {"dash"}
    assert "in time" in play(at_the_limit, "dash", "lost").over.reason


def test_the_foes_follow_the_day_and_the_size_of_the_party():
    rules = {"foes": 1000, "per_modifier": 0, "outings.scavenge.foes": 100, "growth": 5}
    rules["usual_foes"] = "1,1,3,5,7,9"
    campaign = campaigns.start("western", 1, rules=rules)

    def foes(**changes):
        return offered(replace(campaign, **changes), "scavenge")[0].foes

    assert (foes(), foes(day=11)) == (10 * 5 * 110 // 100, 10 * 5 * 160 // 100)
    assert foes(party=campaign.party[:2]) == 10 * 3 * 110 // 100


@pytest.mark.parametrize(("day", "gang"), [(1, 0), (9, 1), (20, 2)])
def test_hostile_cards_bring_more_as_the_days_pass(day, gang):
    campaign = campaigns.start("western", 1, rules={"last_day": 60}, collection=SHELF)
    cards = cards_for(choose(replace(campaign, day=day), "scavenge"))
    assert [each.count for each in cards] == [1, 2, gang]


def test_a_recruit_takes_an_empty_seat_and_their_card_leaves_the_deck(campaign):
    after = play(campaign, "push", fates={2: {"dead": True}}, befriended=["nurse"], killed=["Gang"])
    assert [each.name for each in after.cards()] == ["Nurse", "Patrol"]
    [candidate] = after.candidates
    assert not choose(after, "scavenge").candidates
    joined = campaigns.recruit(after, candidate.id)
    assert [(each.id, each.seat) for each in joined.party] == [(1, 0), (5, 1), (3, 2), (4, 3)]
    assert [each.name for each in joined.cards()] == ["Patrol"]
    assert candidate.name not in [each.name for each in campaign.party]
    with pytest.raises(IllegalMoveError):
        campaigns.recruit(joined, candidate.id)


def test_a_rescue_that_is_won_brings_its_person():
    campaign = offering("skirmish", "rescue", collection=SHELF)
    [rescue] = offered(campaign, "rescue")
    assert [each.card for each in play(campaign, "rescue").candidates] == [rescue.card]
    assert not play(campaign, "rescue", "retreated").candidates


def test_the_rescue_on_offer_stays_the_same_when_another_card_leaves_the_deck():
    cards = tuple(Entry(f"Friend {letter}", side="friendly") for letter in "ABCDEFGH")
    campaign = offering("skirmish", "rescue", collection=cards)
    [rescue] = offered(campaign, "rescue")
    others = [each for each in campaign.collection if each.name != rescue.card]
    for gone in (others[:3], others[3:], others[1::2]):
        left = tuple(each for each in campaign.collection if each not in gone)
        assert offered(replace(campaign, collection=left), "rescue")[0].card == rescue.card


def test_a_party_has_from_one_to_six():
    full = play(campaigns.start("skirmish", 1, [Newcomer()] * 6), "push", befriended=["Fire crew"])
    with pytest.raises(IllegalMoveError, match="at most 6"):
        campaigns.recruit(full, full.candidates[0].id)
    with pytest.raises(IllegalMoveError, match="last"):
        campaigns.dismiss(campaigns.start("skirmish", 1, [Newcomer()]), 1)


def test_a_vehicle_saves_a_day_on_each_of_three_roads():
    started = (campaigns.start("skirmish", seed, rules=FIVE_ROADS) for seed in range(50))
    campaign = next(each for each in started if any(c.vehicle for c in offered(each)))
    campaign, days = play(campaign, "hold"), []
    [car] = campaigns.briefing(choose(campaign, "push")).scenario.vehicles
    assert (car.kind, car.name) == ("car", "our car")
    assert play(campaign, "push", vehicle_lost=True).vehicle is None
    for _ in range(5):
        days.append(offered(campaign, "push")[0].days)
        campaign = play(fed(campaign), "push")
    assert days == [3, 3, 3, 4, 4]


def test_the_journal_names_the_dead_and_keeps_a_users_words_as_they_are():
    campaign = campaigns.start("skirmish", 1, [Newcomer("{who} <b>"), Newcomer("Bo")])
    after = play(campaign, "push", fates={1: {"dead": True, "cause": "fell off {a} roof."}})
    assert [(each.name, each.fate) for each in after.dead] == [("{who} <b>", "Fell off {a} roof")]
    assert after.journal[-1].died == ("{who} <b>",)
    assert "fell off {a} roof" in prose(after)
    assert after.journal[:1] == campaign.journal


def test_the_journal_tells_once_of_those_who_died_together(campaign):
    drowned = {"dead": True, "cause": "Drowned"}
    after = play(campaign, "push", fates={1: drowned, 2: drowned})
    assert f"{after.dead[0].name} and {after.dead[1].name}" in prose(after)
    assert prose(after).count("drowned") == 1


def test_a_result_is_taken_once(campaign):
    with pytest.raises(IllegalMoveError, match="No outing"):
        campaigns.enter(play(campaign, "push"), Entered("won"))


@pytest.mark.parametrize(
    ("entered", "problem"),
    [
        (Entered("won", {9: Fared()}), "isn't one of the party"),
        (Entered("won", dict.fromkeys(range(1, 5), Fared(dead=True))), "nobody is left"),
        (Entered("won", befriended=("Nurze",)), "Did you mean 'Nurse'"),
        (Entered("won", befriended=("Gang",)), "no friendly card"),
    ],
)
def test_a_result_that_cannot_be_is_refused(campaign, entered, problem):
    with pytest.raises(InputError, match=problem):
        campaigns.enter(choose(campaign, "push"), entered)


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ({"party": []}, "from 1 to 6"),
        ({"party": [Newcomer("Al"), Newcomer("AL")]}, "Two of the party are called Al"),
        ({"rules": {"last_day": 5}}, "too soon"),
        ({"rules": {"areas.rural.maps": "farms"}}, "Did you mean 'farm'"),
        ({"rules": {"areas.swamp.like": "rural"}}, "area of the deck"),
        ({"rules": {"late_kinds": "dragon"}}, "dragon"),
        ({"rules": {"usual_foes": "1,2"}}, "needs 6 numbers"),
        ({"rules": {"vehicle": "boat"}}, "boat"),
        ({"house_rules": {"nonsense": 1}}, "nonsense"),
        ({"deck_rules": {"size": 3}}, "can't hold"),
    ],
)
def test_a_start_that_cannot_be_played_is_refused(arguments, problem):
    with pytest.raises(InputError, match=problem):
        campaigns.start("western", 1, **arguments)


def test_a_saved_campaign_goes_on_as_it_would_have(campaign):
    campaign = play(campaign, "scavenge", fates={1: {"wounds": 1}, 2: {"dead": True}})
    read = campaigns.checked(campaigns.decoded(msgspec.json.encode(campaign)))
    assert choose(read, "push") == choose(campaign, "push")


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"format": 2}, "newer"),
        ({"day": "soon"}, "damaged"),
        ({"route": [99]}, "isn't in the region"),
        ({"roads": [[3, 1]]}, "later one"),
        ({"roads": [[0, 1]]}, "dead end"),
        ({"party": []}, "at least one"),
        ({"game": "z3e"}, "isn't a character of this game"),
    ],
)
def test_a_damaged_campaign_is_refused(campaign, change, problem):
    saved = msgspec.json.decode(msgspec.json.encode(campaign)) | change
    with pytest.raises(InputError, match=problem):
        campaigns.checked(campaigns.decoded(msgspec.json.encode(saved)))
