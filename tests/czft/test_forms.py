"""The character editor and the weapon builder show what they will apply."""

from shamble.games.czft import RULESET
from tests.czft.boards import play, soldier


def form(game, verb, **values):
    plan = RULESET.plan(game.world, game.action("A", verb, values=values))
    return {each.key: each.default for each in plan.form}


def rifleman():
    return play(A=soldier((5, 5), "assault rifle 1", "knife", armour=["light vest"], rifle=60))


def test_a_new_role_shows_its_own_skills_and_kit():
    shown = form(rifleman(), "edit", role="breacher")
    assert [shown[f"weapon:{slot}"] for slot in "123"] == ["auto shotgun", "hand grenade", "knife"]
    assert (shown["armour:plate carrier"], shown["armour:light vest"]) == (True, False)
    assert shown["skill:demolitions"] >= 40


def test_what_the_old_role_had_can_be_chosen_over_the_new_ones():
    game = rifleman()
    kit = {"weapon:1": "assault rifle 1", "armour:plate carrier": False, "armour:light vest": True}
    game.act("A", "edit", values={"role": "breacher", "skill:demolitions": 0, **kit})
    profile = game["A"].profile
    assert profile.weapons == ("assault rifle 1", "hand grenade", "knife")
    assert (profile.armour, game["A"].body["torso"].armour) == (("helmet", "light vest"), 6)
    assert "demolitions" not in profile.skills


def test_the_editor_opens_again_on_what_it_showed():
    game, values = rifleman(), {"role": "medic", "INT": 9, "weapon:2": "pistol", "gear:rope": True}
    shown = form(game, "edit", **values)
    game.act("A", "edit", values=values)
    assert form(game, "edit") == shown
    assert sum(game["A"].profile.skills.values()) == 9 * 20 + 140


def test_a_role_of_another_race_shows_it_and_the_old_race_can_be_kept():
    game = play(A=soldier((5, 5), "bow"), rules={"theme": "fantasy"})
    assert form(game, "edit", role="ranger")["race"] == "elf"
    game.act("A", "edit", values={"role": "ranger", "race": "human"})
    assert game["A"].profile.race == "human"


def test_a_weapon_in_two_slots_is_refused():
    objection = rifleman().objection("A", "edit", values={"weapon:3": "knife"})
    assert objection == "The knife is chosen twice."


def test_the_builder_shows_the_class_and_takes_the_first_classs_numbers_over_it():
    game = rifleman()
    shown = form(game, "build", **{"class": "silenced smg"})
    assert [shown[key] for key in ("rate", "grams", "under", "silenced")] == [3, 3500, "none", True]
    values = {"class": "silenced smg", "name": "mine", "rate": 4, "silenced": False}
    game.act("A", "build", values=values)
    built = game.world.weapons["mine"]
    assert (built.rate, built.kg, built.calibre, built.traits) == (4, 3.5, "45acp", ())
