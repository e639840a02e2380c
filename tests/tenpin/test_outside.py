"""The example game, found through its entry point by a Shamble that knows nothing of it."""

import json
import os
import re
import subprocess
import sys
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

from tests.serving import Server
from tests.web.visiting import Player, join

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "examples" / "tenpin"
NIGHT = "tenpin/league-night"


@pytest.fixture(scope="module", autouse=True)
def installed(tmp_path_factory):
    """As an editable install would leave it, for any process that these tests start."""
    project = tomllib.loads((PACKAGE / "pyproject.toml").read_text("utf-8"))["project"]
    record = tmp_path_factory.mktemp("site") / "shamble_tenpin-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1.0\n")
    [(group, entries)] = project["entry-points"].items()
    lines = [f"[{group}]", *map(" = ".join, entries.items())]
    (record / "entry_points.txt").write_text("\n".join(lines))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", f"{record.parent}{os.pathsep}{PACKAGE}", prepend=os.pathsep)
        yield


@pytest.fixture(scope="module")
def server(installed, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


def run(*command):
    done = subprocess.run(
        [sys.executable, "-m", *command], capture_output=True, text=True, cwd=ROOT, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def shamble(line):
    return json.loads(run("shamble", *line.split(), "--json"))


def test_it_imports_only_the_kit():
    source = (PACKAGE / "tenpin" / "__init__.py").read_text("utf-8")
    assert set(re.findall(r"shamble(?:\.| import )(\w+)", source)) == {"kit"}


def test_it_passes_the_conformance_suite():
    suite = [f"tests/conformance/test_{name}.py" for name in ("every_game", "master", "odds")]
    report = run("pytest", *suite, "-k", "tenpin", "-q", "-p", "no:cacheprovider")
    assert " passed" in report.splitlines()[-1]


def test_it_has_a_board_a_primer_and_a_rules_sheet(server):
    assert NIGHT in [each["id"] for each in server.fetch("GET", "/api/scenarios")["scenarios"]]
    table = server.new_table(NIGHT)
    with Player(server, table) as host:
        assert (host.welcome["scenery"]["width"], host.welcome["scenery"]["height"]) == (1900, 1100)
        sides = [each["counter"]["side"] for each in host.update["view"]["figures"]]
        assert sides == ["party"] * 2 + ["zombie"] * 24
    assert server.fetch("GET", f"/api/tables/{table}/primer")[0][0] == "Your turn."
    with server.open("GET", f"/api/tables/{table}/rules.pdf") as sheet:
        assert sheet.read(4) == b"%PDF"


def test_friends_take_seats_and_the_game_outlasts_the_server(server):
    table = server.new_table(NIGHT, rules={"balls.light.hits_on": 1, "balls.light.true_for": 20})
    key = join(server, table, "Sam", 1)
    with Player(server, table, key) as sam:
        throw = {"verb": "bowl", "choice": "light", "figures": [3]}
        assert sam.send("act", action={"figure": 1, **throw})
        assert sam.send("act", action={"figure": 2, **throw}) is None
        view = sam.update["view"]
        assert 3 not in [each["counter"]["id"] for each in view["figures"]]
    server.kill()
    server.start()
    with Player(server, table, key) as sam:
        assert sam.update["view"] == view


def test_its_odds_are_exact(server):
    # The heavy ball hits on 4 at 3 squares, and then topples one on 2 and the next on 3.
    odds = shamble("odds tenpin --weapon heavy")
    assert Fraction(odds["strike"]) == Fraction(3, 6) * Fraction(5, 6) * Fraction(4, 6)
    explored = server.fetch("POST", "/api/lab/odds/tenpin", {"query": {"weapon": "heavy"}})
    assert [each["name"] for each in explored["chart"]["series"]] == ["light", "heavy"]


def test_the_lab_finds_that_balls_which_seldom_hit_lose():
    wild = "--rule balls.light.hits_on=6 --rule balls.heavy.hits_on=6"
    found = shamble(f"compare {NIGHT} {wild} --games 40 --seed 1")
    assert found["after"]["win_rate"]["high"] < found["before"]["win_rate"]["low"]
