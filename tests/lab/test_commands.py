import json
import re
import shlex
import signal
import socket
import subprocess
import sys
from pathlib import Path
from time import sleep

import pytest

from shamble.lab import cluster, exports
from tests.yard import YARD

ROOT = Path(__file__).parents[2]
PAGES = ("reference/lab.md", "developers/bots.md")
MANUAL = "".join((ROOT / "docs" / page).read_text("utf-8") for page in PAGES)


def examples(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)


@pytest.fixture
def run(shamble):
    return shamble


def test_compare_gives_the_difference_of_two_sims(run):
    flags = "yard.toml --games 20 --seed 5 --json"
    own, changed = run(f"sim {flags}"), run(f"sim {flags} --rule foes=15")
    difference = run(f"compare {flags} --rule foes=15")["difference"]
    assert difference["value"] == pytest.approx((changed["wins"] - own["wins"]) / 20)
    assert difference["low"] < difference["value"] < difference["high"]


def test_balance_gives_a_value_and_its_win_rate(run):
    found = run("balance yard.toml --vary foes=0,15 --target 0.99 --games 10 --workers 1 --json")
    assert (found["value"], found["win_rate"]["value"]) == (0, 1)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("compare yard.toml", "say what to compare"),
        ("compare yard.toml --rule playrs=2", "Did you mean 'players'?"),
        ("sweep yard.toml --vary weapons.pistl.damage=0..2", "'weapons.pistol.damage'"),
        ("sweep yard.toml --vary foes=1 --vary foes=2", "twice"),
        ("balance yard.toml --vary foes --vary players", "one setting"),
        ("sweep yard.toml --vary kinds.zombie.weapon", "kinds.zombie.weapon=teeth,"),
        ("sim yard.toml --scheduler 127.0.0.1", "HOST:PORT"),
        ("balance yard.toml --vary foes --target 60", "such as 0.6"),
        ("balance yard.toml --vary foes --target nan", "such as 0.6"),
        ("sim yard.toml --out report.doc", "must end in"),
        ("sim yard.toml --out nowhere/report.html", "doesn't exist"),
        ("sim yard.toml --bot missing.py", "can't be read"),
    ],
)
def test_a_mistake_is_refused_at_once(run, line, complaint):
    assert complaint in run(f"{line} --games 1000000", status=2)


def test_a_scheduler_that_does_not_answer_is_named(run, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "_PATIENCE_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"answers at {address}" in run(f"sim yard.toml --scheduler {address}", status=2)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_prints_what_was_played(tmp_path):
    (tmp_path / "yard.toml").write_text(YARD, "utf-8")
    (tmp_path / "bot.py").write_text(
        "class Marking:\n"
        "    def __init__(self): open('marks', 'a').write('.')\n"
        "    def decide(self, position): return position.advice\n"
    )
    marks = tmp_path / "marks"
    marks.touch()
    line = "-m shamble sim yard.toml --games 1000000 --workers 2 --rule foes=2 --bot bot.py --json"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, *line.split()], cwd=tmp_path, **pipes) as process:
        # No more than 50 games are ever in flight, so by now some have been counted.
        while marks.stat().st_size < 70 and process.poll() is None:
            sleep(0.05)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=30)
    assert process.returncode == 130
    assert err == f"Stopped after {json.loads(out)['games']} games. Ctrl-C was pressed.\n"


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_does_not_cut_the_saving_short(run, monkeypatch, tmp_path, capsys):
    def impatiently(report):
        signal.raise_signal(signal.SIGINT)
        assert capsys.readouterr().err == "Saving first.\n"
        return b"whole"

    monkeypatch.setitem(exports.FORMATS, "png", impatiently)
    assert run("sim yard.toml --games 1 --out a.png --json")["games"] == 1
    assert (tmp_path / "a.png").read_bytes() == b"whole"


def test_files_are_saved_though_nobody_reads_the_output(tmp_path):
    command = [sys.executable, "-m", "shamble", "sim", "czft/raid", "--games=1", "--out=a.csv"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert (tmp_path / "a.csv").exists()


def test_what_a_bot_prints_stays_out_of_the_json(tmp_path):
    (tmp_path / "bot.py").write_text(
        "print('loading')\n"
        "class Chatty:\n"
        "    def decide(self, position): return print('thinking') or position.advice\n"
    )
    line = "-m shamble sim czft/raid --games 1 --bot bot.py --json"
    done = subprocess.run(
        [sys.executable, *line.split()], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert json.loads(done.stdout)["games"] == 1
    assert done.stderr.startswith("loading\nthinking\n")


@pytest.mark.parametrize("line", [line for each in examples("sh") for line in each.splitlines()])
def test_the_manuals_commands_run(run, tmp_path, line):
    words = shlex.split(line.replace("examples/", f"{ROOT.as_posix()}/examples/"))[1:]
    few = ["--data", str(tmp_path)] if words[0] == "watch" else ["--games", "1", "--workers", "1"]
    assert run(shlex.join(words + few))


@pytest.mark.parametrize("example", examples("python"))
def test_the_manuals_programs_run(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    quick = re.sub(r"games=\d+", "games=2", example).replace("workers=2", "workers=1")
    exec(quick, {"__name__": "__main__"})
    assert capsys.readouterr().out
