"""Themes, weapons and parties as people write them."""

import re

import pytest

from shamble.core import catalogue
from shamble.core.documents import document
from shamble.core.errors import InputError
from shamble.core.options import amend, options_of
from shamble.core.referee import SeededReferee
from shamble.games.czft import RULESET
from shamble.games.czft.dice import Dice, dice
from shamble.games.czft.setting import cast, skills_of, usual_rules
from shamble.games.czft.state import CON
from shamble.lab.trials import play_game
from tests.czft.boards import scenario_of

OWN_THEME = """
theme = "Clockwork"

[themes.clockwork]
like = "western"
adds = ["Tinkering"]

[races.automaton]
like = "human"
theme = "clockwork"
strength = "30"

[weapons."Steam Rifle"]
like = "assault rifle type 1"
theme = "clockwork"
calibre = "7.62s"

[roles.tinker]
like = "rifleman"
theme = "clockwork"
race = "Automaton"
skills = ["Rifle 60", "tinkering 50"]
weapons = ["steam-rifle"]
"""


@pytest.mark.parametrize(
    ("text", "parsed"),
    [("1D10+1D6", Dice((10, 6))), (" 2d8 + 10 ", Dice((8, 8), 10)), ("d6-1", Dice((6,), -1))],
)
def test_dice_are_read_as_people_write_them(text, parsed):
    assert dice(text) == parsed


@pytest.mark.parametrize("text", ["1D", "1D8+", "D0", "1 1D8", "99D6", "1D8-1D4", "two", "2**9"])
def test_malformed_dice_are_refused_by_name(text):
    with pytest.raises(InputError, match=re.escape(f"calibres.9mmp.damage: '{text}'")):
        amend(usual_rules(), {"calibres.9mmp.damage": [text]})


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"weapons.smg.calibre": "5.65N"}, "no calibre called '5.65N'. Did you mean '5.56N'"),
        ({"weapons.smg.ranges": "9,8,7"}, "shortest to the longest"),
        ({"theme": "fantsy"}, "Did you mean 'fantasy'"),
        ({"roles.medic.skills": "rifle"}, "a skill and a number"),
        ({"roles.medic.weapons": "laser"}, "no weapon called 'laser'"),
    ],
)
def test_a_stray_name_is_refused(changes, words):
    with pytest.raises(InputError, match=words):
        amend(usual_rules(), changes)


def test_an_overspent_party_is_refused():
    member = {"attributes": [9, 9, 9, 9], "skills": dict.fromkeys(skills_of(usual_rules())[:5], 65)}
    with pytest.raises(InputError, match=r"party\[1\].skills: The skills are overspent by 5"):
        scenario_of(party=[member])


def test_a_users_theme_recasts_a_scenario(tmp_path):
    (file := tmp_path / "clockwork.toml").write_text(OWN_THEME, "utf-16")
    with document(file) as tables:
        scenario = catalogue.adjust(catalogue.shipped("czft/reference"), tables)
    first = RULESET.setup(scenario, SeededReferee(0)).party()[0]
    assert (first.scores[0], first.arms[0].name, first.arms[0].calibre) == (
        30,
        "steam rifle",
        "762s",
    )
    assert first.profile.skills["tinkering"] >= 50
    assert play_game(scenario, "careful", "a")[0] in ("won", "lost")


@pytest.mark.parametrize("theme", ["pulp", "western", "science fiction", "fantasy"])
def test_each_theme_plays_to_an_end_with_its_own_cast(theme):
    scenario = catalogue.adjust(catalogue.shipped("czft/reference"), {"theme": theme})
    figures = RULESET.setup(scenario, SeededReferee(0)).state.figures.values()
    assert {scenario.rules.roles[each.profile.role].theme for each in figures} == {theme}
    assert {play_game(scenario, "careful", seed)[0] for seed in "abc"} <= {"won", "lost"}


def test_what_the_source_does_not_give_is_marked_as_ours():
    sources = {each.key: each.source for each in options_of(usual_rules())}
    ours = ("races.elf.strength", "weapons.sword.damage", "armour.light vest.value")
    ours += ("weapons.smg.reload", "weapons.trench gun.reload", "themes.pulp.adds")
    theirs = ("races.human.strength", "weapons.knife.damage", "armour.helmet.value")
    theirs += ("weapons.shotgun.reload", "themes.pulp.modifiers")
    assert ({sources[key] for key in ours}, {sources[key] for key in theirs}) == (
        {"ruling"},
        {"author"},
    )


def test_care_beats_recklessness():
    scenario = catalogue.shipped("czft/firefight")
    careful, reckless = (
        sum(play_game(scenario, bot, str(seed))[0] == "won" for seed in range(20))
        for bot in ("careful", "reckless")
    )
    assert careful >= reckless + 5


@pytest.mark.parametrize("theme", ["pulp", "western", "science fiction", "fantasy"])
def test_each_theme_has_its_own_friends_and_sentries(theme):
    rules = amend(usual_rules(), {"theme": theme})
    for role in (rules.roles[cast(rules, name)] for name in ("ally", "sentry", "veteran")):
        assert {rules.weapons[name].theme for name in role.weapons} <= {theme, ""}


def test_hit_points_can_change_in_mid_game_and_that_kills_nobody():
    high = catalogue.adjust(catalogue.shipped("czft/reference"), {"hit_points": "high"})
    state = RULESET.setup(high, SeededReferee(0)).state
    figure = max(state.figures.values(), key=lambda each: each.scores[CON])
    figure.body["torso"].left = 2
    figure.body["left arm"].left -= 3
    RULESET.resume(catalogue.adjust(high, {"hit_points": "low"}), state)
    torso, arm, score = figure.body["torso"], figure.body["left arm"], figure.scores[CON]
    assert (torso.left, torso.full, arm.left) == (1, score + 20, score + 10 - 3)
