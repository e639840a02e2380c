"""Scenario and house rules files, as people write and save them."""

import pytest

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_FILE
from shamble.core.options import amend, changed_options
from tests.yard import YARD, yard


def read(tmp_path, content):
    file = tmp_path / "yard.toml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return catalogue.read_scenario(file)


@pytest.mark.parametrize(
    "content",
    [
        YARD.encode("utf-8-sig"),
        YARD.encode("utf-16"),
        YARD.encode("cp1252"),
        YARD.replace("\n", "\r\n"),
        YARD.replace("\n", "\r"),
        YARD.replace(" = ", "\N{NO-BREAK SPACE}= "),
        YARD.replace('"automatic rifle"', '" Automatic_Rifle "'),
        YARD.replace("injure_from = 3", 'Injure-From = "3"'),
        YARD.replace("[goal]", "[Goal]").replace('"defeat"', '"Defeat"').replace("z3e", "Z3E"),
        YARD.replace("count = 8", "count = 8.0"),
        YARD.replace('["rifle", "axe"]', '"rifle, axe"'),
        YARD.replace("format = 1", 'format = "1"'),
        f"```toml\n{YARD}```\n",
    ],
    ids=range(13),
)
def test_a_file_as_people_save_it_reads_the_same_as_a_clean_one(tmp_path, content):
    scenario = read(tmp_path, content)
    assert scenario == yard()
    assert (scenario.party[1].name, scenario.rules.injure_from) == ("Zoë", 3)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "complaint"),
    [
        ("players = 2", "playres = 2", 4, "Did you mean 'players'?"),
        ('"Back Yard"', '" "', 3, "title: can't be empty"),
        ("players = 2", "players = 9", 4, "must be from 1 to 6, not 9"),
        ('"z3e"', '"z4e"', 2, "Did you mean 'z3e'?"),
        ("format = 1", "format = 2", 1, "reads format 1, not 2"),
        ('"defeat"', '"defaet"', 8, "Did you mean 'defeat'?"),
        ('"defeat"', '"reach"', 7, "needs the key 'area'"),
        ('"axe"', '"ax"', 18, "party[2].weapons: there is no weapon called 'ax'"),
        ("count = 8", 'count = "lots"', 23, "expected a whole number, not 'lots'"),
        ("count = 8", 'count = 8\nkind = "tnak"', 24, "Did you mean 'tank'?"),
        ("[6, 2, 3, 5]", "[60, 2, 3, 5]", 22, "nowhere on the map"),
        ("[6, 2, 3, 5]", "[6, 2]", 22, "needs 4 items, and has 2"),
        ("injure_from", "injur_from", 26, "Did you mean 'injure_from'?"),
        ("injure_from = 3", "weapons.pistl.damage = 1", 26, "Did you mean 'pistol'?"),
        ("[10, 2.5]", "[5, 2.5]", 34, "map.doors[1]: there is no wall here"),
        ('"Back Yard"', "Back Yard", 3, "Text needs quotes"),
        ('"Back Yard"', "\u201cBack Yard\u201d", 3, "straight quotes"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, right, wrong, line, complaint):
    with pytest.raises(InputError, match=rf"yard\.toml.*line {line}\b") as caught:
        read(tmp_path, YARD.replace(right, wrong))
    assert complaint in str(caught.value)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"#" * (LARGEST_FILE + 1), "over the limit of 2 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ("a = " + "[" * 5000, "too deeply nested"),
        ("", "the key 'game' is missing"),
    ],
    ids=["huge", "picture", "deep", "empty"],
)
def test_a_file_that_is_no_scenario_is_refused(tmp_path, content, complaint):
    with pytest.raises(InputError, match=complaint):
        read(tmp_path, content)


def test_a_new_weapon_starts_from_the_one_it_is_like_and_is_marked_as_a_ruling():
    usual = catalogue.game("z3e").info.rules()
    rules = amend(usual, {"weapons": {"Crossbow": {"like": "rifle", "loud": "no"}}})
    assert (rules.weapons["crossbow"].to_hit, rules.weapons["crossbow"].loud) == (1, False)
    assert {each.source for each in changed_options(rules, usual)} == {"ruling"}
    assert "crossbow" not in usual.weapons


def test_foes_are_shared_out_in_proportion_and_waves_follow():
    bands = [{"area": [6, 2, 3, 5], "count": count} for count in (5, 3, 2)]
    wave = {"area": [6, 2, 3, 5], "count": 4, "round": 2}
    scenario = catalogue.adjust(yard(bands=bands, waves=[wave]), {"foes": "25"})
    assert scenario.band_sizes() == [13, 7, 5]
    assert scenario.wave_size(scenario.waves[0]) == 10
