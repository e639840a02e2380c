"""Attributes, the editor and the weapon builder."""

import msgspec
import pytest

from shamble.core.actions import Action
from shamble.core.options import amend
from shamble.games.czft import RULESET
from shamble.games.czft.characters import modifier
from shamble.games.czft.setting import usual_rules
from shamble.games.czft.state import State
from tests.czft.boards import MISS, TORSO, away, foe, play, soldier


def test_the_modifier_table():
    expected = {13: 0, 14: 1, 15: 1, 16: 2, 17: 3, 18: 4, 19: 5, 20: 5, 21: 6, 24: 7, 26: 8, 27: 9}
    assert {score: modifier(usual_rules(), score) for score in expected} == expected


def test_a_theme_can_have_its_own_table():
    pulp = amend(usual_rules(), {"theme": "Pulp"})
    assert [modifier(pulp, score) for score in (18, 19, 20)] == [4, 5, 6]


@pytest.mark.parametrize(("setting", "points"), [("low", [14, 34, 24]), ("high", [14, 42, 28])])
def test_hit_points_by_location(setting, points):
    game = play(A=soldier(CON=14), b=foe(CON=14))
    game.act("A", "edit", values={"hit_points": setting})
    for name in "Ab":
        assert [game.left(name, at) for at in ("head", "torso", "right leg")] == points


def test_attributes_are_rolled_for_the_race():
    game = play(A=soldier(race="elf"))
    game.act("A", "reroll", dice=[1, 8, 10, 5])
    assert game["A"].scores == (9, 15, 21, 13)
    assert sum(game["A"].profile.skills.values()) == 13 * 20 + 140


def test_the_editor_shows_the_points_and_the_weight_left():
    form = {"INT": 10, "skill:rifle": "60", "armour:helmet": True, "weapon:1": "SMG"}
    preview = play(A=soldier()).preview("A", "edit", values=form)
    # 3 kg of gun, three magazines at 0.5, and a helmet of 1.5, out of 13 + 13 + 20.
    assert preview.title == "280 points and 40 kg left"


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"skill:rifle": 71}, "Rifle 71 is over"),
        ({"INT": 1, "skill:rifle": 70, "skill:swim": 70, "skill:melee": 25}, "overspent by 5"),
        ({"skill:magic": 1}, "no field called 'skill:magic'"),
        ({"STR": "strong"}, "STR: expected a whole number"),
        ({"weapon:1": "shotgnu"}, "Did you mean 'shotgun'?"),
    ],
)
def test_the_editor_names_what_is_wrong(form, words):
    assert words in play(A=soldier()).objection("A", "edit", values=form)


def test_a_ready_role_brings_skills_and_kit_and_can_be_adjusted():
    game = play(A=soldier())
    game.act("A", "edit", values={"role": "medic", "skill:medical": 60, "skill:swim": 5, "STR": 18})
    profile = game["A"].profile
    assert (profile.weapons[0], profile.skills["swim"], game["A"].scores[0]) == ("smg", 5, 18)
    assert profile.skills["medical"] == 60


def test_wounds_outlast_an_edit_and_the_editor_shuts_at_the_first_action():
    game = play(A=soldier())
    game["A"].body["head"].left = 3
    assert "would be fatal" in game.objection("A", "edit", values={"CON": 10})
    game.act("A", "edit", values={"CON": 15})
    assert game.left("A", "head") == 5
    game.act("A", "stance", choice="prone")
    assert "too late" in game.objection("A", "edit")
    assert "edit" not in [offer.action.verb for offer in game.offers("A")]


def test_a_built_weapon_fires_its_own_calibre_and_is_saved():
    game = play(A=soldier(rifle=50), b=foe(away(10)))
    form = {"name": "Type 3", "class": "smg", "calibre": ".338 Lapua", "rate": 1}
    game.act("A", "build", values=form | {"under": "under barrel launcher"})
    assert [arm.name for arm in game["A"].arms] == ["Type 3", "under barrel launcher"]
    state = msgspec.json.decode(msgspec.json.encode(game.state), type=State)
    assert RULESET.resume(game.world.scenario, state).weapons["Type 3"].calibre == "338 lapua"
    game.act("A", "single", "b", dice=[30, TORSO, 1, 1])
    assert (game.left("b", "torso"), game.world.is_up(game["A"])) == (33 - 12, False)


def test_a_built_weapon_and_spent_rounds_stay_out_of_the_next_game():
    game = play(A=soldier(), B=soldier((5, 10)), c=foe(away(10)))
    game.act("B", "build", values={"name": "Type 3", "class": "smg"})
    game.act("A", "single", "c", dice=[MISS])
    later = RULESET.resume(
        game.world.scenario, State(hit_points="low", ruled_hit_points=game.world.rules.hit_points)
    )
    newcomer = later.add("A", "party", game["A"].at, game["A"].profile)
    assert "Type 3" not in later.weapons
    assert (game["A"].arms[0].loaded, newcomer.arms[0].loaded) == (29, 30)


def test_a_built_weapon_keeps_its_spelling_and_is_corrected_for_all_until_one_has_acted():
    game = play(A=soldier(), B=soldier((5, 10)), c=foe(away(10)))
    game.act("A", "build", values={"name": "AK-47M", "class": "smg", "magazine": 3})
    game.act("B", "edit", values={"weapon:1": "AK-47M"})
    game.act("A", "build", choice="AK-47M", values={"name": "AK-74M", "magazine": 45})
    assert list(game.state.arsenal) == ["AK-74M"]
    assert [(game[each].arms[0].name, game[each].arms[0].loaded) for each in "AB"] == [
        ("AK-74M", 45)
    ] * 2
    assert "already a weapon" in game.objection("B", "build", values={"name": "ak 74m"})
    game.act("A", "single", "c", dice=[MISS])
    assert "nobody has used" in game.objection("B", "build", choice="AK-74M")


def test_the_builder_refuses_a_taken_name_and_an_unknown_calibre():
    game = play(A=soldier())
    assert "already a weapon" in game.objection("A", "build", values={"name": "SMG"})
    assert "'8mm'" in game.objection("A", "build", values={"calibre": "8mm"})


def test_the_gm_sets_the_amount_and_length_of_a_condition():
    game = play(A=soldier())
    values = {"condition:poison (DEX)": 5, "rounds:poison (DEX)": 4}
    edit = Action(game["A"].id, "edit", values=values)
    RULESET.info.master.plan(game.world, edit).resolve(game)
    assert (game["A"].scores, game["A"].conditions[0].until) == ((13, 13, 8, 13), 4)


def test_the_gm_plays_a_foe_by_hand():
    game, master = play(b=foe((15, 5), "smg", rifle=50), A=soldier()), RULESET.info.master
    [burst] = [offer.action for offer in master.foe_offers(game.world) if offer.label == "Burst"]
    game.dice += [30, 1, TORSO, 1]
    master.plan(game.world, msgspec.structs.replace(burst, figures=(game["A"].id,))).resolve(game)
    assert game.left("A", "torso") == 26
    assert game.world.is_up(game["b"])


@pytest.mark.parametrize(
    ("check", "dice", "roll"),
    [("CON", [9, 9], "2D10-3 against CON 17, and gets 15"), ("rifle", [50], "50 against Rifle 50")],
)
def test_a_check_that_the_gm_calls_for_gives_its_result_once(check, dice, roll):
    game = play(A=soldier(CON=17, rifle=50), dice=dice)
    RULESET.info.master.plan(game.world, Action(game["A"].id, "check", check)).resolve(game)
    assert game.log.endswith(f". A rolls {roll}. A succeeds.")
