"""Runs the commands in docs/studies.md, and redraws its charts and tables from their answers.

The sentences are left alone, so read them against the new tables.

    uv run python -m scripts.studies [STUDY ...]

The name `opinions` stands for the table of second opinions.
"""

import json
import re
import runpy
import shlex
import sys
import tempfile
import time
from contextlib import chdir, redirect_stdout
from fractions import Fraction
from io import BytesIO, StringIO
from itertools import product
from pathlib import Path

from msgspec.structs import astuple
from PIL import Image
from typer.testing import CliRunner

from scripts.option_tables import markdown
from shamble import lab
from shamble.cli.app import app
from shamble.lab.drawing import panel_of, png
from shamble.lab.reports import Chart, Series, amount
from shamble.lab.statistics import Estimate

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "studies.md"
# A study's commands, its chart and its table, in that order.
STUDY = re.compile(
    r"```sh\n(?P<commands>[^`]+)```\n\n!\[[^]]*\]\(pictures/study-(?P<name>\w+)\.png\)\n\n"
    r"(?P<table>(?:\|.*\n)+)"
)
OPINIONS = re.compile(r"\| The change \| Bot \|.*\n(?:\|.*\n)+")
BUILDS = "examples/studies/builds"
# Each has a scenario and its changes, the change or the scenario that is compared with it, and the
# pairs of games for the game's own bots and for the planner.
CHECKS = {
    "A noise die for each shot": (("skirmish/camp",), {"noise_per_shot": True}, (50, 0)),
    "Headshots by `margin`": (("skirmish/camp",), {"headshot": "margin"}, (50, 0)),
    "Surrounded by 60, the injured can hit": (
        ("examples/studies/melee.toml", {"foes": 60}),
        {"zombies_always_hit_on_1": True},
        (60, 10),
    ),
    "The usual build, with no to-hit": (
        (f"{BUILDS}/usual.toml",),
        f"{BUILDS}/no-to-hit.toml",
        (100, 20),
    ),
    "The usual build, with no medicine": (
        (f"{BUILDS}/usual.toml",),
        f"{BUILDS}/no-medicine.toml",
        (300, 20),
    ),
}
STANDING = {True: "Stands", False: "Doesn't stand", None: "Can't tell"}
DRAWN = "Zombies drawn for each kill"


def answer(command):
    program, *words = shlex.split(command)
    if program == "python":
        with redirect_stdout(StringIO()) as printed:
            runpy.run_path(*words, run_name="__main__")
        return json.loads(printed.getvalue())
    # An empty data folder has no collection, so the deck is the starter set's.
    with tempfile.TemporaryDirectory() as data:
        alone = [] if words[0] == "deck" else ["--workers", "1"]
        result = CliRunner().invoke(app, ["--data", data, *words, *alone, "--json"])
    if result.exit_code:
        raise SystemExit(f"{command}: {result.output or result.exception}")
    return json.loads(result.stdout)


def figure(sim, name=""):
    """One of a run's figures or, given none, its win rate."""
    return Estimate(**(sim["figures"][name] if name else sim["win_rate"]))


def rate(estimate):
    return f"{estimate.value:.0%} ({100 * estimate.low:.0f} to {100 * estimate.high:.0f})"


def melee(commands):
    names = ("From range", "Surrounded", "Surrounded, and the injured can hit")
    sweeps = dict(zip(names, (answer(each)["points"] for each in commands), strict=True))
    foes = [point["foes"] for point in sweeps[names[0]]]
    charts = [
        Chart(
            kind="lines",
            title=title,
            xs=foes,
            x_label="Zombies",
            percent=not key,
            series=[Series(name, [figure(p, key) for p in sweeps[name]]) for name in names],
        )
        for title, key in (("Win rate", ""), ("Deaths in a party of four", "Deaths"))
    ]
    rows = [
        (name, rate(figure(last)), amount(figure(last, "Deaths")), last["unfinished"])
        for name, (*_, last) in sweeps.items()
    ]
    return charts, [(f"Against {foes[-1]}", "Win rate", "Deaths", "Unfinished"), *rows]


def builds(commands):
    sims = {Path(shlex.split(each)[2]).stem.replace("-", " "): answer(each) for each in commands}
    labels = list(sims)
    charts = [
        Chart(
            kind="bars",
            title=title,
            xs=labels,
            percent=not key,
            series=[Series(title, [figure(sim, key) for sim in sims.values()])],
        )
        for title, key in (("Win rate", ""), ("Deaths in a party of two", "Deaths"))
    ]
    keys = ("Deaths", "Rounds")
    rows = [
        (name, rate(figure(sim)), sim["unfinished"], *(amount(figure(sim, key)) for key in keys))
        for name, sim in sims.items()
    ]
    return charts, [("Build", "Win rate", "Unfinished", *keys), *rows]


def gunfire(commands):
    names = ("Each firing", "Each shot", "Each firing, horde", "Each shot, horde")
    sims = [point for each in commands for point in answer(each)["points"]]
    bots = {"careful": sims[: len(names)], "reckless": sims[len(names) :]}
    chart = Chart(
        kind="bars",
        title=DRAWN,
        xs=names,
        x_label="What calls for the noise die",
        percent=False,
        series=[Series(bot, [figure(sim, DRAWN) for sim in bots[bot]]) for bot in bots],
    )
    rows = [
        (name, amount(figure(first, DRAWN)), rate(figure(first)), amount(figure(second, DRAWN)))
        for name, first, second in zip(names, *bots.values(), strict=True)
    ]
    headings = ("The noise die is rolled for", DRAWN, "Win rate", "Drawn by the reckless bot")
    return [chart], [headings, *rows]


def headshots(commands):
    [points] = (answer(each)["points"] for each in commands)
    sims = {point["values"]["headshot"]: point for point in points}
    series = [Series("Win rate", [*map(figure, points)])]
    chart = Chart(kind="bars", title="Win rate", xs=[*sims], x_label="headshot", series=series)
    keys = ("Kills for each shot", DRAWN)
    rows = [
        (f"`{name}`", rate(figure(sim)), *(amount(figure(sim, key)) for key in keys))
        for name, sim in sims.items()
    ]
    return [chart], [("Rule", "Win rate", *keys), *rows]


def reloading(commands):
    """The second bot's table goes on under the first's, with headings of its own."""
    [bots], charts, rows = map(answer, commands), [], []
    for bot, speeds in bots.items():
        loads = [*next(iter(speeds.values()))]
        fixed = [load for load in loads if load.isdigit()]
        series = [Series(name, [Estimate(**speeds[name][n]) for n in fixed]) for name in speeds]
        xs, label = [*map(int, fixed)], "Bullets tried for in each reload"
        title = f"Win rate of the {bot} bot"
        charts.append(Chart(kind="lines", title=title, xs=xs, x_label=label, series=series))
        headings = (f"Bullets, for the {bot} bot", *speeds)
        rows.append([f"**{each}**" for each in headings] if rows else headings)
        rows += [(n, *(rate(Estimate(**rates[n])) for rates in speeds.values())) for n in loads]
    return charts, rows


def deck(commands):
    """Its one command is asked again for every stage, area and time."""
    [command], days = commands, {"1-10": 1, "11-20": 11, "21-30": 21, "31 on": 31}
    chances = {
        f"{area}, {hour}": [
            Fraction(answer(f"{command} --day {day} --area {area} --time {hour}")["zombies"])
            for day in days.values()
        ]
        for area, hour in product(("rural", "suburban", "urban"), ("day", "evening", "night"))
    }
    series = [Series(name, [Estimate(*[float(p)] * 3) for p in chances[name]]) for name in chances]
    title = "Chance of zombies"
    chart = Chart(kind="grid", title=title, xs=[*days], x_label="Days", series=series[::-1])
    shown = ("rural, day", "suburban, day", "suburban, evening", "urban, evening", "urban, night")
    rows = [(name.capitalize(), *(f"{float(p):.1%}" for p in chances[name])) for name in shown]
    return [chart], [("Days", *days), *rows]


STUDIES = {each.__name__: each for each in (melee, builds, gunfire, headshots, reloading, deck)}


def checked(name, scenario, change, pairs):
    """A row for the careful bot's verdict, and one for each second opinion on it."""

    def row(label, found, verdict):
        change = [100 * each for each in astuple(found.difference)]
        rates = f"{found.before.value:.0%} to {found.after.value:.0%}"
        points = "{:+z.0f} ({:+z.0f} to {:+z.0f})".format(*change)
        return label, found.bot, found.games, rates, points, verdict

    other = lab.scenario(change) if isinstance(change, str) else change
    first = lab.compare(lab.scenario(*scenario), other, games=pairs[0], seed=1)
    way = "Easier" if first.difference.value > 0 else "Harder"
    yield row(name, first.finding(), way if first.real else "No clear difference")
    for bot, games in zip(("reckless", "planner"), pairs, strict=True):
        if games:
            opinion = first.second_opinion(bot, games)
            yield row("", opinion, STANDING[opinion.stands])


def opinions():
    rows = []
    for name, check in CHECKS.items():
        for row in checked(name, *check):
            rows.append(row)
            print(f"{time.process_time():.0f} s of CPU:", *row, flush=True)
    headings = ("The change", "Bot", "Pairs of games", "Win rate", "Difference", "Verdict")
    return markdown(headings, rows)


def redone(study):
    """The text of a study, with a new table. Its chart is saved."""
    name, began = study["name"], time.process_time()
    charts, (headings, *rows) = STUDIES[name](study["commands"].splitlines())
    drawn = Image.open(BytesIO(png([*map(panel_of, charts)]))).convert("RGB")
    few_colours = drawn.quantize(128, Image.Quantize.FASTOCTREE)
    few_colours.save(PAGE.parent / "pictures" / f"study-{name}.png", optimize=True)
    table = markdown(headings, rows)
    print(f"{name}: {time.process_time() - began:.0f} s of CPU\n{table}", flush=True)
    return study[0].replace(study["table"], table)


def main(names):
    known = [*STUDIES, "opinions"]
    if unknown := set(names) - set(known):
        raise SystemExit(f"No study is called {unknown.pop()}. There are: {', '.join(known)}.")
    for study in STUDY.finditer(PAGE.read_text("utf-8")):
        if study["name"] in (names or STUDIES):
            with chdir(ROOT):
                text = redone(study)
            PAGE.write_text(PAGE.read_text("utf-8").replace(study[0], text), "utf-8")
    if "opinions" in (names or known):
        with chdir(ROOT):
            table = opinions()
        PAGE.write_text(OPINIONS.sub(table, PAGE.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
