"""The scenarios that ship: each can be played, and is neither a walkover nor hopeless."""

from collections import Counter
from statistics import mean

import pytest

from shamble.core.actions import Action
from shamble.core.catalogue import adjust, find_scenario
from shamble.core.referee import SeededReferee
from shamble.games.z3e.rules import BARE_HANDS, default_rules
from shamble.games.z3e.ruleset import RULESET
from shamble.games.z3e.scenario import Outsider, Recruit
from shamble.lab import sim
from shamble.lab.trials import play_out
from tests.set_pieces.field import field

ADVENTURES = ("crosstown", "farmhouse", "cure", "avalanche")
ALL = (*ADVENTURES, "reference")


def scenario(name, players=None, **rules):
    return adjust(find_scenario(f"z3e/{name}"), rules, players)


def ending(played, seed):
    """The state in which the careful bot leaves a game."""
    referee = SeededReferee(seed)
    world = RULESET.setup(played, referee)
    play_out(RULESET, world, "careful", seed, referee)
    return world.state


@pytest.mark.parametrize("name", [*ADVENTURES, "outbreak"])
def test_a_scenario_is_deadly_and_can_be_won_and_is_lost_to_the_dead_more_than_the_clock(name):
    played = scenario(name)
    endings = [ending(played, f"1 {number}") for number in range(40)]
    results = Counter(each.over.result for each in endings)
    assert 0.25 <= results["won"] / len(endings) <= 0.8
    assert not results["unfinished"]
    deaths = mean(len(each.gone("killed", "party")) for each in endings)
    assert deaths >= (3 if name == "avalanche" else 1.5)
    late = sum(each.over.reason == "Time has run out." for each in endings)
    assert late < results["lost"] - late


@pytest.mark.parametrize(("name", "many"), [("crosstown", 110), ("farmhouse", 70), ("cure", 50)])
def test_the_number_of_foes_alone_sets_the_difficulty(name, many):
    assert sim(scenario(name, foes=4), games=10, seed=1).wins >= 9
    assert sim(scenario(name, foes=many), games=20, seed=1).wins < 5


@pytest.mark.parametrize("name", ADVENTURES)
def test_the_zombies_are_the_books_and_the_special_ones_are_rare(name):
    played = scenario(name)
    assert played.rules == default_rules()
    groups = [(each.kind, each.count) for each in (*played.bands, *played.waves)]
    groups += [(each.then.kind, each.then.foes) for each in played.events]
    special = sum(count for kind, count in groups if kind in ("fast zombie", "tank"))
    assert 10 * special <= sum(count for _, count in groups)


@pytest.mark.parametrize("name", ADVENTURES)
def test_the_goal_says_how_the_game_is_lost(name):
    played = scenario(name)
    goals = [played.goal, *(each.then.goal for each in played.events if each.then.goal)]
    assert str(goals[-1].deadline or goals[-1].overrun.zombies) in goals[-1].text
    assert all(len(goal.text) <= 45 for goal in goals)


def test_the_reference_fight_is_by_the_book_and_gets_finished():
    reference = scenario("reference")
    assert reference.rules == default_rules()
    assert (reference.players, reference.foes_for(4), reference.map.size) == (4, 40, (30, 30))
    assert sim(reference, games=20, seed=1).unfinished == 0


@pytest.mark.parametrize("name", ADVENTURES)
@pytest.mark.parametrize("players", range(1, 7))
def test_the_first_character_starts_with_a_good_shot(name, players):
    for seed in range(10):
        world = RULESET.setup(scenario(name, players), SeededReferee(seed))
        first = world.party()[0]
        assert world.in_hand(first).loaded
        targets = [
            each
            for each in world.known_to("party").values()
            if each.side == "zombie"
            and world.sees(first, each)
            and world.board.grid.distance(first.cell, each.cell) <= world.rules.short_range
        ]
        assert targets
        shot = Action(first.id, "attack", figures=(targets[0].id,))
        assert not RULESET.plan(world, shot).objections


@pytest.mark.parametrize("name", ALL)
def test_every_hex_stash_and_door_can_be_reached(name):
    played = scenario(name)
    board = played.board()
    reached = set(board.outward(board.cells_in(played.start)[0]))
    assert reached == {cell for cell, room in enumerate(board.room) if room}
    assert {board.cell_at(stash.at) for stash in played.stashes} <= reached
    doors = {door for cell in reached for door in board.doors_at(cell)}
    assert doors == set(range(len(played.map.doors)))


def test_every_weapon_is_within_reach_of_a_party_of_four():
    kits = [
        kit for name in ADVENTURES for kit in (*scenario(name).party[:4], *scenario(name).stashes)
    ]
    weapons = {weapon for kit in kits for weapon in kit.weapons}
    assert weapons == set(default_rules().weapons) - {BARE_HANDS, "teeth"}


def test_the_place_to_be_held_is_the_farmhouse_itself():
    farmhouse = scenario("farmhouse")
    assert farmhouse.goal.overrun.area == farmhouse.map.buildings[0].area


def test_the_farmhouse_night_crosses_midnight_and_outlasts_any_infection():
    farmhouse = scenario("farmhouse")
    hours = sum(lull.hours for lull in farmhouse.lulls)
    assert farmhouse.hour + hours > 24
    assert hours >= 6 * farmhouse.rules.infection_dice


@pytest.mark.parametrize(
    ("hour", "time", "clock"),
    [(22, "day", "12:00"), (9, "night", "22:00"), (6, "evening", "06:00")],
)
def test_the_clock_never_contradicts_the_map(hour, time, clock):
    written = field("z3e", hour=hour, map={"size": [24, 12], "time": time})
    assert RULESET.view(RULESET.setup(written, SeededReferee(1))).clock == f"Day 1, {clock}"


def test_an_outsider_has_every_key_of_a_recruit():
    assert set(Outsider.__struct_fields__) - {"side", "at"} == set(Recruit.__struct_fields__)
