"""Invented rules in the lab. `round = 1` fires once a game, and `round = 900` never."""

import csv
import io

import pytest

from shamble import lab
from shamble.core.errors import InputError
from shamble.lab import exports
from shamble.lab.explorer import explore, questions
from shamble.lab.forecasts import forecast
from shamble.table.store import Store
from shamble.table.table import Table

BELL = {"name": "=Bell <b>", "on": "round", "if": {"round": 1}, "then": {"say": "Dong."}}
LATE = {"name": "Late", "on": "round", "if": {"round": 900}, "then": {"foes": 1}}
AIM = {"name": "Aim", "on": "attack", "if": {"by": "party"}, "then": {"to_hit": 2}}
RULES = {"when": [BELL, LATE, AIM], "statuses.pinned": {"move": 0}}
FEW = {"games": 4, "seed": 1}


def tutorial(changes=None):
    return lab.scenario("skirmish/tutorial", changes)


def test_a_sim_says_how_often_each_rule_fired_in_every_form():
    sim = lab.sim(tutorial(RULES), **FEW)
    bell, late = sim.fired["=Bell <b>"], sim.fired["Late"]
    assert (bell.times, bell.games, bell.per_game, late.times, late.games) == (4, 4, 1, 0, 0)
    report = sim.report()
    assert "=Bell <b> fired 1.0 times" in report.notes[-2]
    assert report.notes[-1] == "Late never fired, so these games say nothing about it."
    assert report.data["fired"] == sim.fired
    assert ("Fired: Late", "Never") in report.table.rows
    [row] = csv.DictReader(io.StringIO(exports.FORMATS["csv"](report).decode("utf-8-sig")))
    assert (row["fired: =Bell <b>"], row["fired: Late"]) == ("1.0", "0.0")
    assert row["changed"].startswith("'=Bell")
    page = exports.FORMATS["html"](report).decode()
    assert "<b>" not in page
    assert "Fired: =Bell &lt;b&gt;" in page


def test_workers_play_by_the_inventions():
    with lab.Bench(workers=2) as bench:
        shared = lab.sim(tutorial(RULES), bench=bench, **FEW)
    alone = lab.sim(tutorial(RULES), **FEW)
    assert (shared.fired, shared.actions) == (alone.fired, alone.actions)


def test_a_comparison_names_each_invention_in_its_sentence():
    before = tutorial({"when": [BELL, AIM]})
    found = lab.compare(before, {"when.aim.to_hit": 1, "when.=bell <b>": False}, **FEW)
    assert found.changes == {"when.=bell <b>": False, "when.aim": AIM | {"then": {"to_hit": 1}}}
    aim = "When an attack is made and the attacker is one of the party, then it has {} to hit"
    report = found.report()
    assert f"Aim: {aim.format('+1')} (was: {aim.format('+2')})." in report.notes
    assert "=Bell <b>: dropped" in report.notes[1]
    assert ["Fired: =Bell <b>", "1.0 a game (in 4 of 4)", "", ""] in report.table.rows


def test_a_sweep_takes_a_rules_number_through_nothing_and_the_rule_on_and_off():
    found = lab.sweep(tutorial(RULES), {"When.Aim.to-hit": "0..1", "when.aim": ""}, **FEW)
    assert found.axes == {"when.aim.to_hit": [0, 1], "when.aim": [False, True]}
    aims = {at: sim.scenario.rules.when.get("aim") for at, sim in found.points.items()}
    assert {at: rule.then.to_hit for at, rule in aims.items() if rule} == {(1, True): 1}
    table = found.report().table
    assert table.headings[-1] == "Fired: Aim"
    assert [bool(row[-1]) for row in table.rows] == [False, False, False, True]


@pytest.mark.parametrize("key", ["statuses.pinned.move", "when.aim.within"])
def test_balance_takes_a_number_whether_or_not_the_invention_has_it_yet(key):
    found = lab.balance(tutorial(RULES), key, 0.5, "1,2", games=2, seed=1)
    rules = found.tried[2].scenario.rules
    assert 2 in (rules.statuses["pinned"].move, rules.when["aim"].conditions.within)
    assert "Late never fired" in found.report().notes[-1]


def test_a_misspelt_rule_is_refused_with_the_nearest():
    with pytest.raises(InputError, match=r"Did you mean 'when\.aim\.to_hit'"):
        lab.sweep(tutorial(RULES), {"when.aym.to_hit": "1..2"}, **FEW)


def test_a_forecast_tries_an_invention(tmp_path):
    store = Store(tmp_path)
    state = bytes(Table.start(store, tutorial()).snapshot.state)
    store.close()
    found = forecast(tutorial(), state, {"when": [BELL]}, sees_secrets=False, **FEW)
    assert (list(found.changes), found.after.fired["=Bell <b>"].times) == (["when.=bell <b>"], 4)


def test_the_explorer_has_menus_for_what_the_rules_name():
    rules = RULES | {"shelf": "juggernaut"}
    menus = {each.key: each.choices for each in questions("skirmish", rules)}
    assert next(iter(menus)) == "weapon"
    assert "juggernaut" in menus["target"]
    assert menus["status"] == menus["target_status"] == ("", "suppressed", "pinned")
    assert menus["time"] == ("day", "evening", "night")
    found = explore("skirmish", rules, {"weapon": "famas", "target": "juggernaut"})
    # Two shots can't be three kills.
    assert found.chances[0].value == 0
    assert found.chart.title == "Kill: weapons by range"
