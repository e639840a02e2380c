import socket
from pathlib import Path

import pytest

from tests.yard import YARD


def test_scenarios_lists_ids_games_and_titles(shamble):
    listed = shamble("scenarios --json")
    assert {"id": "z3e/reference", "game": "z3e", "title": "Reference fight"} in listed
    assert all(each["id"] in shamble("scenarios") for each in listed)


def test_rules_says_whose_each_is(shamble):
    rules = {each["key"]: (each["default"], each["source"]) for each in shamble("rules z3e --json")}
    assert rules["injure_from"] == (4, "author")
    assert rules["infect_on"] == (1, "ruling")
    assert rules["weapons.axe.damage"] == (1, "author")
    assert rules["weapons.axe.reach"] == (1, "ruling")
    assert "weapons.machine gun" in shamble("rules Z3E")


def test_rules_lists_the_shelf_and_what_is_switched_on_from_it(shamble):
    shelf = {each["name"]: each["changes"] for each in shamble("rules z3e --shelf --json")}
    assert "wounds=3" in shamble("rules z3e --shelf")
    listed = shamble("rules z3e --rule shelf=jams --json")
    assert {e["key"]: e["default"] for e in listed if e["group"] == "Invented"} == shelf["Jams"]
    assert "Jammed (a status): It can't attack." in shamble("rules z3e --rule shelf=jams")


def test_a_file_switches_on_ready_rules_for_check_and_the_odds(shamble):
    Path("ours.toml").write_text('game = "skirmish"\nshelf = ["jams", "juggernaut"]', "utf-8")
    assert "Jammed (a status): It can't attack." in shamble("check ours.toml")
    assert shamble("check ours.toml --json")["changes"]["when.jams"]["if"]["die"] == 10
    odds = "odds skirmish --weapon famas --rules ours.toml --target"
    # Two shots can't be three kills.
    assert shamble(f"{odds} juggernaut --json")["kill"] == "0"
    assert "--target: there is no kind called 'jugernaut'. Did" in shamble(f"{odds} jugernaut", 2)
    Path("ours.toml").write_text('game = "skirmish"\nshelf = ["jam"]', "utf-8")
    assert "line 2: shelf: there is no ready rule called 'jam'" in shamble("check ours.toml", 2)


@pytest.mark.parametrize(
    ("flags", "kill"),
    [
        ("--weapon pistol --range 3", "1/12"),
        ("--weapon RIFLE --range 8", "1/12"),
        ("--weapon automatic-rifle --range 4 --to-hit 4 --specialised", "3635/5832"),
        ("--weapon pistol --range 19", "0"),
        ("--weapon pistol --injuries 1", "0"),
        ("--weapon pistol --injuries 1 --rule six-always-kills=on", "1/18"),
        ("--weapon pistol --rule weapons.pistol.damage=1", "1/6"),
        ("--weapon teeth", "1/36"),
    ],
)
def test_odds_are_exact_fractions(shamble, flags, kill):
    odds = shamble(f"odds z3e {flags} --json")
    assert (odds["kill"], odds["exact"]) == (kill, True)


def test_odds_show_their_working(shamble):
    assert "Hit on 4 or less: base 3, rifle +1" in shamble("odds z3e --weapon rifle")


def test_a_rule_flag_overrides_a_rules_file(shamble, tmp_path):
    (tmp_path / "house.toml").write_text("foes = 9\n[rules]\nkill_from = 4\n")
    assert shamble("odds z3e --weapon pistol --rules house.toml --json")["kill"] == "1/4"
    both = "odds z3e --weapon pistol --rule kill_from=5 --rules house.toml --json"
    assert shamble(both)["kill"] == "1/6"
    assert shamble("check house.toml --json")["changes"] == {"foes": 9, "kill_from": 4}
    assert shamble("sim yard.toml --games 1 --rules house.toml --json")["foes"] == 9


def test_sim_plays_a_file_and_repeats_itself_for_a_seed(shamble):
    first = shamble("sim yard.toml --games 30 --players 3 --rule foes=12 --json")
    again = shamble(
        f"sim yard.toml --games 30 --players 3 --rule foes=12 --seed {first['seed']} --json"
    )
    assert first["wins"] + first["losses"] + first["unfinished"] == first["games"] == 30
    assert first["win_rate"]["low"] <= first["wins"] / 30 <= first["win_rate"]["high"]
    assert first | {"seconds": 0} == again | {"seconds": 0}
    assert "the random bot" in shamble("sim yard.toml --games 1 --bot Random")


def test_character_follows_its_seed_and_the_variants(shamble):
    plain = shamble("character z3e --seed 4 --json")
    assert plain == shamble("character z3e --seed 4 --json")
    assert plain["name"] in shamble("character z3e --seed 4")
    assert not plain["background"]
    assert shamble("character z3e --seed 4 --rule backgrounds=true --json")["background"]


def test_check_says_what_a_scenario_holds_and_prints_markup_as_text(shamble, tmp_path):
    (tmp_path / "odd.toml").write_text(YARD.replace("Back Yard", "[red]:skull:[/blue]"), "utf-8")
    assert "[red]:skull:[/blue], a z3e scenario for 2 against 4" in shamble("check odd.toml")


def test_an_exported_game_is_checked_and_is_not_taken_for_a_scenario(shamble):
    whole = (Path(__file__).parents[1] / "samples" / "1" / "game.shamble").read_bytes()
    Path("whole.shamble").write_bytes(whole)
    Path("half.shamble").write_bytes(whole[: len(whole) // 2])
    found = shamble("check whole.shamble --json")
    assert (found["kind"], found["game"], found["title"]) == ("game", "z3e", "Back Yard")
    assert "half.shamble: is a cut-off" in shamble("check half.shamble", status=2)
    assert "is an exported game" in shamble("sim whole.shamble", status=2)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (
            "odds z3e --weapon pistl",
            "--weapon: there is no weapon called 'pistl'. Did you mean 'pistol'?",
        ),
        ("odds z3e --weapon club --range 3", "--range: the club reaches only 1 hex"),
        ("odds z3e --weapon pistol --range 0", "--range: must be from 1 to 400"),
        ("odds z3e --wepon pistol", "--weapon"),
        ("odds z3e", "--weapon"),
        ("rules z3", "Did you mean 'z3e'?"),
        ("simm", "Did you mean 'sim'?"),
        ("sim z3e/refrence", "Did you mean 'z3e/reference'?"),
        ("sim yard.toml --rule sanity", "write it as sanity=VALUE"),
        ("sim yard.toml --rule sanity=maybe", "expected true or false, not 'maybe'"),
        ("sim yard.toml --rule fose=3", "Did you mean 'foes'?"),
        ("sim yard.toml --rule foes=-1", "must be from 0 to 1000"),
        ("sim yard.toml --bot carefull", "Did you mean 'careful'?"),
        ("sim yard.toml --games 0", "--games"),
        ("check nowhere.toml", "nowhere.toml: can't be read"),
        ("check .", "can't be read"),
        ("serve --no-browser --port 0 --data yard.toml", "Can't keep games in yard.toml"),
    ],
)
def test_a_mistake_exits_2_with_one_clear_message(shamble, line, complaint):
    assert complaint in shamble(line, status=2)


def test_a_port_that_was_asked_for_and_is_taken_is_an_error(shamble):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"can't listen on port {port}" in shamble(f"serve --port {port}", status=2)
