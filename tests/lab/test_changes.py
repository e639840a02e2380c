"""Every result names what was changed, with its label and its old value."""

import csv
import json
import re
from base64 import b64decode
from contextlib import closing

import msgspec
import pytest

from shamble import lab
from shamble.lab import drawing, exports
from shamble.table.store import Store
from shamble.web.lab.run_store import Experiment, RunStore
from tests.yard import yard

FARM = "z3e/farmhouse"
ROUNDS = lab.scenario(FARM).goal.rounds
SHORT = f"Rounds to last: 1, was {ROUNDS}"
WITH_KEY = f"Rounds to last (goal.rounds): 1, was {ROUNDS}"
AS_DATA = {"key": "goal.rounds", "label": "Rounds to last", "was": ROUNDS, "now": 1}
FEW = {"games": 1, "seed": 1}
RUNS = {
    "sim": lambda farm: lab.sim(farm, **FEW),
    "compare": lambda farm: lab.compare(farm, {"injure_from": 3}, **FEW),
    "sweep": lambda farm: lab.sweep(farm, {"injure_from": [3, 5]}, **FEW),
    "balance": lambda farm: lab.balance(farm, "injure_from", 0.6, [3, 5], **FEW),
}


@pytest.fixture(scope="module", params=RUNS)
def result(request):
    return RUNS[request.param](lab.scenario(FARM, {"goal.rounds": 1}))


def test_a_spreadsheet_names_the_change_on_every_row_of_games(result, tmp_path):
    lab.save(result, tmp_path / "a.csv")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["wins"]]
    assert {WITH_KEY in row["changed"] for row in rows} == {True}


def test_json_names_the_change(result, tmp_path):
    lab.save(result, tmp_path / "a.json")
    data = json.loads((tmp_path / "a.json").read_text())
    for part in data.get("points") or [data.get("before", data), data.get("after", data)]:
        assert AS_DATA in part["changed"]


def test_the_report_and_every_picture_name_the_change(result, monkeypatch):
    monkeypatch.setattr(drawing, "png_of", lambda svg, _: svg.encode())
    page = exports.FORMATS["html"](result.report()).decode()
    charts = [*map(b64decode, re.findall(r'base64,([^"]*)', page))]
    assert charts
    assert SHORT in page
    for svg in (*charts, exports.FORMATS["png"](result.report())):
        assert SHORT in svg.decode()


def test_what_is_compared_or_varied_is_named_with_its_old_value():
    compared, swept = (
        RUNS[kind](lab.scenario(FARM, {"goal.rounds": 1})).report() for kind in ("compare", "sweep")
    )
    assert any("Damage injures from: 3, was 4" in note for note in compared.notes)
    [_, varied] = swept.changes
    assert varied.endswith("Damage injures from: varied, was 4")


def test_what_people_read_has_labels_and_no_keys(result):
    report = result.report()
    axes = [chart.x_label for chart in report.charts]
    labels = [version.label for version in report.versions]
    read = [report.headline, report.unit, *report.notes, *report.changes, *report.table.headings]
    assert not re.search(r"injure_from|goal\.rounds", " ".join([*read, *axes, *labels]))


def test_changes_made_in_turn_are_all_named_however_many():
    weapons = {f"weapons.{name}.to_hit": 6 for name in yard().rules.weapons}
    first = lab.scenario(FARM, {"goal.rounds": 1, "replacements": 7, "round_limit": 9, "foes": 2})
    after = lab.compare(first, weapons | {"replacements": 8}, **FEW).after
    changed = {each.key: each for each in after.changed}
    assert changed.keys() == {"goal.rounds", "replacements", "round_limit", "foes", *weapons}
    assert changed["replacements"].was == lab.scenario(FARM).replacements
    assert changed["weapons.pistol.to_hit"].label.startswith("Pistol: ")
    assert len(after.report().changes) == len(changed)


def test_an_unchanged_scenario_keeps_its_title_and_names_its_own_house_rules():
    report = lab.sim(yard(rules={"injure_from": 3}), **FEW).report()
    [own] = report.changes
    assert own.endswith("Damage injures from: 3, was 4 (the scenario's own rule)")
    assert (report.title, report.data["changed"]) == (yard().title, [])


def test_a_comparison_with_another_scenario_says_so():
    notes = lab.compare(yard(), yard(title="The lane"), **FEW).report().notes
    assert "The changed version is another scenario, The lane." in notes


@pytest.mark.parametrize(
    ("scenario", "named"), [(FARM, SHORT), ("mine/farm", "goal.rounds: 1, was not recorded")]
)
def test_a_run_that_was_kept_without_its_changes_opens_and_names_them(scenario, named, tmp_path):
    asked = {"goal.rounds": 1}
    report = json.loads(msgspec.json.encode(lab.sim(lab.scenario(FARM, asked), **FEW).report()))
    del report["changes"], report["data"]["changed"], report["rows"][0]["changed"]
    record = {"experiment": Experiment("sim", scenario, rules=asked), "report": report}
    entry = {"id": "old", "kind": "sim", "title": "Farmhouse", "started": 1.0, "version": 1}
    with closing(Store(tmp_path)) as store:
        store.keep("lab record", "old", record | {"version": 1})
        store.keep("lab entry", "old", entry)
        run_store = RunStore(store, job_runner=None)
        [listed], opened = run_store.entries(), run_store.report("old")
    assert named in listed.changes[0]
    assert named in opened.changes[0]
    assert named.replace(":", " (goal.rounds):") in exports.FORMATS["csv"](opened).decode()


def test_a_label_that_is_a_sentence_is_given_once_and_a_chart_has_a_short_one():
    report = lab.sweep(lab.scenario("skirmish/tutorial"), {"headshot": ["two"]}, **FEW).report()
    assert (report.charts[0].x_label, report.versions[0].label) == ("Headshot", "Headshot: two")
    assert report.changes[0].startswith("A headshot is a 1 (one), ")
    assert report.changes[1].endswith(": off, was on (the scenario's own rule)")
