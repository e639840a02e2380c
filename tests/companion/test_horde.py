"""A horde is a count, and the books that are kept of it."""

import pytest
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_AT_A_REAL_TABLE, MOST_IN_A_BAND
from shamble.core.saves import saved
from shamble.core.views import Arrival
from shamble.encounters.collection import Entry
from shamble.engine.companion.scenarios import scenario_for
from tests.companion.playing import GAMES, Playing


def horde_offers(game):
    return [each.label for each in game.offers() if each.action.verb == "horde"]


@pytest.mark.parametrize("name", GAMES)
def test_the_turn_waits_for_the_foes_to_be_moved(name):
    game = Playing(name, 5)
    game.until("horde")
    assert game.view.companion.title == f"Move the {game.world.game.words.foes}"
    assert " moves " in game.view.companion.text


def test_five_zombies_on_ace_are_one_entry_and_press_from_the_fourth():
    game = Playing("z3e", 7)
    game.until("horde")
    assert "Pressing horde: +1 to hit for the last 2" in game.preview("horde", 5).lines
    # A zombie hits on a 1, so a 2 is enough only for those that press.
    game.dice.faces = {"to hit": [2] * 5, "damage": [1] * 2}
    game.dice.rolled.clear()
    game.take("horde", 5)
    rolled = [purpose for purpose, _, _ in game.dice.rolled if purpose in ("to hit", "damage")]
    assert rolled == ["to hit"] * 3 + ["to hit", "damage"] * 2
    assert game.groups == ["5 zombies on Ace", "2 zombies"]
    with pytest.raises(IllegalMoveError, match="Only 2 of those"):
        game.take("horde", 3)


def test_a_zombie_has_a_number_only_while_there_is_something_to_track():
    game = Playing("z3e", 5)
    game.take("attack", result="stagger")
    assert game.groups == ["Zombie 1", "4 zombies"]
    marker = game.view.companion.groups[0].marker
    assert marker == "A die or a token showing 1: loses its next turn"
    assert game.view.companion.groups[0].wounds == "loses its next turn"
    game.take("go on")
    assert game.groups == ["5 zombies"]
    assert "take its marker away" in game.log


def test_a_numbered_zombie_attacks_apart_from_the_count_and_only_as_it_can():
    game = Playing("western", 4)
    game.tool("edit", game.world.zombies()[0].id, values={"legs": 2})
    game.until("horde")
    assert horde_offers(game) == ["Zombies on Ace", "Zombie 1 on Ace", "Zombies lunging at Ace"]


def test_a_zombie_that_ran_spends_one_turn_getting_ready():
    game = Playing("z3e", 1)
    game.tool("edit", game.world.zombies()[0].id, values={"winded": True})
    game.take("wait")
    assert horde_offers(game) == []
    game.take("go on")
    game.take("wait")
    assert horde_offers(game) == ["A zombie on Ace"]


def test_a_horde_has_one_place_in_the_order_of_initiative():
    game = Playing("czft", 5, ("Ace", "Bo"))
    while game.world.state.round == 1:
        up = game.ruleset.turn(game.world).figures[0]
        game.play(Action(up, "go on" if horde_offers(game) else "wait"))
    [horde] = game.view.companion.groups
    assert sorted(game.view.companion.order) == [1, 2, horde.figure]


def test_noise_says_how_many_how_far_and_which_way():
    game = Playing("skirmish", 1)
    game.dice.faces = {"noise": [2], "direction": [3]}
    game.take("fire", result="miss")
    game.take("fire", result="miss")
    assert [each.arrival for each in game.reports if each.arrival] == [
        Arrival(2, "zombies", "12 inches", 90)
    ]
    assert game.groups == ["3 zombies"]


def test_the_searches_are_counted_until_the_prize_is_found_and_brought_out():
    game = Playing("skirmish")
    game.dice.faces = {"search": [5, 10]}
    game.take("search")
    assert game.view.progress.startswith("5 places to search")
    game.until("search")
    game.take("search")
    assert game.world.prize.bearer() is game.ace
    game.take("reach safety")
    assert game.world.state.over.result == "won"


def test_the_deck_never_calls_for_more_than_is_in_the_box():
    scenario = scenario_for("z3e", ["Ace"])
    deck = replace(scenario.deck, collection=(Entry("Zombies", 7, "zombies"),))
    game = Playing(catalogue.adjust(replace(scenario, deck=deck), {}), 5)
    assert game.view.companion.box == ["2 zombies"]
    for _ in range(8):
        game.tool("draw")
    assert (game.groups, game.view.companion.box) == (["7 zombies"], ["0 zombies"])
    game.tool("remove", game.world.zombies()[0].id, number=3, choice="kill")
    assert game.view.companion.box == ["3 zombies"]
    for _ in range(8):
        game.tool("draw")
    assert game.groups == ["7 zombies"]


@pytest.mark.parametrize("name", GAMES)
def test_foes_marked_as_killed_count_for_the_party_and_those_taken_off_do_not(name):
    game = Playing(name)
    game.tool("band", number=5)
    for choice in ("kill", "", "kill"):
        game.tool("remove", game.world.foes()[0].id, choice=choice)
    game.tool("remove", game.ace.id, choice="kill")
    assert game.world.party_kills() == 2


def test_a_table_has_room_for_only_so_many():
    game = Playing("skirmish")
    for _ in range(MOST_AT_A_REAL_TABLE // MOST_IN_A_BAND):
        game.tool("band", number=MOST_IN_A_BAND)
    assert len(game.world.zombies()) == MOST_AT_A_REAL_TABLE // MOST_IN_A_BAND * MOST_IN_A_BAND
    with pytest.raises(IllegalMoveError, match="has room for 150"):
        game.tool("band", number=MOST_IN_A_BAND)


def test_a_kit_foes_attack_shows_its_odds_and_changes_nothing():
    game = Playing("tenpin", 2)
    game.until("horde")
    before = saved(game.world)
    # It bites on a 4 or more, and it takes two bites to kill.
    assert game.preview("horde", 1).lines[0] == "Hit 50%, harm 50%, kill 0%"
    assert saved(game.world) == before
    game.ace.wounds = 1
    assert game.preview("horde", 1).lines[0] == "Hit 50%, harm 50%, kill 50%"


def test_a_friend_joins_only_when_the_players_say_so():
    game = Playing("western", 2)
    game.tool("add", choice="friend")
    [friend] = game.world.side("friend")
    while game.world.state.round < 3:
        game.take("go on" if "go on" in {each.action.verb for each in game.offers()} else "wait")
    assert not friend.following
    game.tool("join", friend.id)
    assert friend.following
