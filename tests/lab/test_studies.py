"""The studies' commands still run. Their figures are `scripts.studies`' to take."""

import re
import runpy

import pytest

from scripts import studies
from shamble import lab

FOUND = {
    each["name"]: each["commands"]
    for each in studies.STUDY.finditer(studies.PAGE.read_text("utf-8"))
}


def test_the_page_and_the_script_have_the_same_studies():
    assert FOUND.keys() == studies.STUDIES.keys()


@pytest.mark.parametrize("name", ["melee", "builds", "gunfire", "headshots"])
def test_a_study_gives_a_chart_and_a_full_table(name, monkeypatch):
    monkeypatch.chdir(studies.ROOT)
    commands = re.sub(r"--games \d+", "--games 3", FOUND[name]).splitlines()
    charts, (headings, *rows) = studies.STUDIES[name](commands)
    assert charts
    assert {len(row) for row in rows} == {len(headings)}


def test_a_bot_that_loads_one_bullet_in_a_second_never_loses_a_race():
    """The GM's second die, the first that can match, lands after two seconds."""
    example = runpy.run_path(str(studies.ROOT / "examples" / "studies" / "reloading.py"))
    found = lab.sim(lab.scenario(example["CORRAL"]), games=10, seed=1, bot=example["Loader"])
    assert found.figures["Races run"].value > 1
    assert found.figures["Races lost"].value == 0


def test_each_check_has_its_rows_in_the_table_of_second_opinions():
    [table] = studies.OPINIONS.findall(studies.PAGE.read_text("utf-8"))
    rows = [[cell.strip() for cell in line.split("|")[1:4]] for line in table.splitlines()[2:]]
    expected = []
    for name, (_, _, (pairs, planners)) in studies.CHECKS.items():
        expected += [[name, "careful", str(pairs)], ["", "reckless", str(pairs)]]
        expected += [["", "planner", str(planners)]] * bool(planners)
    assert rows == expected
