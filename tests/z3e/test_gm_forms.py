"""The GM's Edit stores what it says, or refuses."""

from shamble.core.actions import Action
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import play
from tests.z3e.rulings import rule


def objections(game, **values):
    return RULESET.info.master.plan(
        game.world, Action(game["A"].id, "edit", values=values)
    ).objections


def carried(game):
    return [(each.name, each.loaded) for each in game["A"].gear.weapons]


def test_more_rounds_than_the_gun_holds_are_refused():
    game = play("A . z")
    assert objections(game, loaded=20) == ["Rounds loaded: must be from 0 to 6, not 20"]
    refusal = objections(game, weapon="rocket launcher", loaded=6)
    assert refusal == ["Rounds loaded: must be from 0 to 1, not 6"]


def test_a_new_gun_is_told_with_its_load():
    game = play("A . z")
    rule(game, "edit", "A", values={"weapon": "rocket launcher"})
    assert game.log == ["The GM changes A. In hand: rocket launcher. Rounds loaded: 1."]


def test_bare_hands_are_refused_while_another_weapon_would_come_to_hand():
    game = play("A . z")
    rule(game, "give", "A", choice="molotov")
    [refusal] = objections(game, weapon="bare hands")
    assert refusal.startswith("The molotov would come to hand.")
    rule(game, "edit", "A", values={"weapon": "bare hands", "put_away": ""})
    assert carried(game) == []


def test_a_weapon_that_stays_put_away_keeps_its_load_and_a_misspelt_one_is_refused():
    game = play("A . z")
    rule(game, "give", "A", choice="rifle")
    game["A"].gear.weapons[1].loaded = 2
    rule(game, "edit", "A", values={"put_away": "Axe, rifle, rifle"})
    assert carried(game) == [("pistol", 6), ("axe", 0), ("rifle", 2), ("rifle", 6)]
    assert "rifle" in objections(game, put_away="rifel")[0]


def test_hours_to_live_need_an_infection_and_a_long_name_is_not_cut_short():
    game = play("A . z")
    assert objections(game, hours=3)
    assert not objections(game, hours=3, infected=True)
    assert objections(game, items="x" * 200)[0].startswith("An item takes 1 to")
