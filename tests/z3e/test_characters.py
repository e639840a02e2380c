import pytest

from shamble.core.errors import InputError
from shamble.games.z3e.characters import score
from shamble.games.z3e.rules import default_rules
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import ScriptedReferee, play

ATTRIBUTES = ["str", "con", "dex", "wis", "int", "chr"]
PICKS = ["to hit", "str", "automatic rifles"]


def sheet(game, seat=0):
    return next(dict(each.sheet.facts) for each in game.view().figures if each.counter.seat == seat)


def test_a_character_starts_with_threes_and_three_points():
    world = RULESET.setup(play("A").world.scenario, ScriptedReferee())
    facts = dict(RULESET.view(world).figures[0].sheet.facts)
    assert facts["Attributes"].split(", ") == [f"{each.upper()} 3" for each in ATTRIBUTES]
    assert (facts["To-hit"], facts["Points"], facts["Skills"]) == ("3", "3", "None yet")


def test_picks_in_the_scenario_cost_points():
    scenario = play("A", A={"picks": ["Medicine", "To-Hit"]}).world.scenario
    [figure] = RULESET.setup(scenario, ScriptedReferee()).party()
    assert (figure.picks, figure.points) == (["medicine", "to hit"], 1)


def test_a_character_has_a_name_and_a_line_of_background():
    game = play("A")
    game.act("A", "rename", text="  Bob ")
    game.act("A", "describe", text="A retired cop\nwith a huge stomach")
    drawn = game.view().figures[0].sheet
    assert (drawn.name, drawn.note) == ("Bob", "A retired cop with a huge stomach")
    assert "1 to 40" in game.refusal("A", "rename", text=" ")


def test_two_of_the_party_cannot_share_a_name():
    game = play("A B . z")
    game.act("A", "rename", text="Bob")
    game.act("A", "rename", text="BOB")
    assert game.refusal("B", "rename", text="bob") == "There is already a character called BOB."


def test_equipment_runs_from_nothing_to_an_arsenal():
    assert sheet(play("A", A={"weapons": []}))["Carrying"] == "Nothing"
    arsenal = {"weapons": ["rifle", "axe"], "spares": 2, "items": ["map"]}
    assert sheet(play("A", A=arsenal))["Carrying"] == "rifle, axe, map, 2 spare reloads"


@pytest.mark.parametrize("attribute", ATTRIBUTES)
def test_a_point_buys_one_more_of_an_attribute(attribute):
    game = play("A", A={"points": 3})
    game.act("A", "buy", choice=attribute)
    scores = {each: score(game.world.rules, game["A"], each) for each in ATTRIBUTES}
    assert scores == dict.fromkeys(ATTRIBUTES, 3) | {attribute: 4}
    assert game["A"].points == 2


def test_a_point_buys_anything_that_the_player_types():
    game = play("A", A={"points": 1})
    game.act("A", "buy", text="Tank handling")
    assert sheet(game)["Skills"] == "tank handling"
    assert "no points" in game.refusal("A", "buy", choice="medicine")


def test_no_pick_is_bought_twice_however_it_is_spelt():
    game = play("A", A={"picks": ["to hit"], "points": 2})
    assert "already has" in game.refusal("A", "buy", text="To-Hit")
    with pytest.raises(InputError, match="twice"):
        play("A", A={"picks": ["str", "STR"]})


def test_a_point_spent_mid_fight_takes_no_action_and_leaves_earlier_rolls_standing():
    game = play("A B . . . z", A={"points": 1}, dice=[4])
    game.act("A", "attack", "z")
    game.act("A", "buy", choice="to hit")
    assert game.waiting_for() == ["B"]
    assert not game["z"].down
    game.zombies_act()
    game.roll(4, 6)
    game.act("A", "attack", "z")
    assert game.dead("z")


def test_the_dead_are_replaced_at_once_by_someone_with_their_gear():
    game = play("B . A z", A={"weapons": ["axe"], "items": ["map"]}, replacements=2, dice=[1, 6])
    game.zombies_act()
    newcomer = game.world.party()[0]
    assert game.dead("A")
    assert (newcomer.seat, newcomer.points, newcomer.injuries) == (0, 3, 0)
    assert sheet(game)["Carrying"] == "axe, map"
    assert game.world.adjacent(newcomer, game["B"])
    assert game.state.replacements == 1


def test_a_party_that_is_wiped_out_goes_on_with_a_new_band():
    game = play(". . A z", replacements=1, dice=[1, 6])
    game.zombies_act()
    assert game.dead("A")
    assert not game.over
    assert len(game.waiting_for()) == 1


def test_with_no_replacement_the_gear_lies_where_its_owner_fell():
    game = play("B A z", A="axe", dice=[1, 6])
    game.zombies_act()
    game.act("B", "search", choice=game.offers("B")["Pick up"].action.choice)
    assert [each.name for each in game["B"].gear.weapons] == ["pistol", "axe"]


def test_the_purchase_that_would_make_a_clone_is_refused():
    game = play(". . A z", A={"picks": PICKS}, replacements=1, dice=[1, 6])
    game.zombies_act()
    [game.figures["N"]] = game.world.party()
    game.act("N", "buy", choice="automatic rifles")
    game.act("N", "buy", choice="to hit")
    assert "same picks" in game.refusal("N", "buy", choice="str")
    assert "str" not in [each.value for each in game.offers("N")["Buy a skill"].slots[0].choices]
    game.act("N", "buy", choice="dex")
    assert game["N"].points == 0


def test_a_task_needs_no_roll_unless_it_is_difficult():
    game = play("A ?", stashes=[{"items": ["map"]}])
    game.act("A", "search", choice=1)
    assert game["A"].gear.items == ["map"]


def test_a_specialised_task_needs_the_skill_and_then_no_roll():
    game = play("A ?", A={"points": 1}, stashes=[{"items": ["fuel"], "skill": "Mechanics"}])
    assert "mechanics" in game.refusal("A", "search", choice=1)
    game.act("A", "buy", choice="mechanics")
    game.act("A", "search", choice=1)
    assert game["A"].gear.items == ["fuel"]


@pytest.mark.parametrize(
    ("task", "character", "highest"),
    [
        ({"difficult": True}, {}, 3),
        ({"difficult": True, "skill": "mechanics"}, {"picks": ["mechanics"]}, 3),
        ({"difficult": True}, {"injuries": 2}, 1),
        ({"attribute": "dex"}, {}, 3),
        ({"attribute": "dex"}, {"picks": ["dex"]}, 4),
        ({"attribute": "dex"}, {"picks": ["str"]}, 3),
        ({"attribute": "dex"}, {"picks": ["dex"], "injuries": 5}, 1),
    ],
)
def test_checks_succeed_at_or_under_their_number(task, character, highest):
    game = play(
        "A ?", A=character, stashes=[task | {"items": ["map"]}], dice=[highest + 1, highest]
    )
    game.act("A", "search", choice=1)
    assert game["A"].gear.items == []
    game.zombies_act()
    game.act("A", "search", choice=1)
    assert game["A"].gear.items == ["map"]


def test_rolled_attributes_are_one_less_the_same_or_one_more():
    game = play("A", rules={"rolled_attributes": True}, dice=[1, 2, 3, 4, 5, 6])
    assert [score(game.world.rules, game["A"], each) for each in ATTRIBUTES] == [2, 2, 3, 3, 4, 4]


@pytest.mark.parametrize(
    ("dice", "background", "granted", "owed"),
    [
        ([1], "Office", [], []),
        ([2], "Medical", ["medicine"], []),
        ([3], "Fighter", [], ["weapon"]),
        ([4], "Service", [], ["trade"]),
        ([5], "Unusual", [], ["unusual"]),
        ([6, 2, 3], "Medical and fighter", ["medicine"], ["weapon"]),
        ([6, 6, 4, 6, 1], "Service and office", [], ["trade"]),
    ],
)
def test_a_rolled_background_grants_a_skill(dice, background, granted, owed):
    game = play("A", rules={"backgrounds": True}, dice=dice)
    assert game["A"].background == f"{background} background"
    assert (game["A"].granted, game["A"].owed, game.referee.dice) == (granted, owed, [])


@pytest.mark.parametrize(
    ("face", "wrong", "right"),
    [(3, "medicine", "handguns"), (4, "rifles", "mechanics"), (5, "to hit", "occult studies")],
)
def test_the_player_names_a_backgrounds_skill_for_no_point(face, wrong, right):
    game = play("A", A={"points": 3}, rules={"backgrounds": True}, dice=[face])
    assert "doesn't grant" in game.refusal("A", "claim", text=wrong)
    game.act("A", "claim", text=right)
    assert game["A"].skilled(right)
    assert game["A"].points == 3
    assert "nothing more" in game.refusal("A", "claim", text="blades")


def test_a_background_with_nothing_left_to_grant_does_not_hold_up_the_other():
    trader = {"picks": ["mechanics", "lockpicking"]}
    game = play("A", A=trader, rules={"backgrounds": True}, dice=[6, 4, 3])
    assert "Background skill" in game.offers("A")
    game.act("A", "claim", choice="blades")
    assert game["A"].granted == ["blades"]


def test_a_character_can_be_rolled_up_at_random():
    rolled = dict(RULESET.character(default_rules(), ScriptedReferee([1, 2])).facts)
    assert rolled["Carrying"] == "pistol, 2 spare reloads"
    assert (rolled["Skills"], rolled["Points"]) == ("handguns, medicine", "1")
