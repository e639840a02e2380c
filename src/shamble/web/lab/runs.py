"""Routes that start runs, follow them, and hand over their results."""

from functools import partial
from typing import Any

from litestar import Response, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Struct

from shamble import lab
from shamble.board.scenery import Scenery
from shamble.core.errors import InputError
from shamble.core.names import look_up
from shamble.core.options import Option, options_of
from shamble.core.scenario import Scenario
from shamble.lab import exports
from shamble.lab.bots import bot_named, bot_names
from shamble.lab.reports import Answer
from shamble.lab.runs import RunOptions
from shamble.lab.settings import changed, settings_of
from shamble.lab.trials import thawed
from shamble.table.store import Store
from shamble.web.api import Created
from shamble.web.lab.jobs import Laboratory
from shamble.web.lab.notebook import Entry, Experiment, Notebook, Record
from shamble.web.library import Library
from shamble.web.replays import open_table
from shamble.web.services import attachment

_MEDIA = {"csv": "text/csv", "json": "application/json", "png": "image/png", "html": "text/html"}


class Apparatus(Struct):
    """What the form needs for one scenario and party."""

    settings: list[Option]
    rules: list[Option]
    bots: list[str]


class Pick(Struct, forbid_unknown_fields=True):
    number: int
    version: int = 0


@get("/lab/settings", sync_to_thread=True)
def apparatus(
    library: NamedDependency[Library],
    scenario: FromQuery[str],
    players: FromQuery[int | None] = None,
) -> Apparatus:
    chosen = changed(library.find(scenario), {"players": players})
    rules = options_of(chosen.rules)
    own = [each for each in settings_of(chosen) if each not in rules]
    return Apparatus(own, rules, bot_names(chosen.game))


@post("/lab/runs", sync_to_thread=True)
def start_run(
    library: NamedDependency[Library],
    notebook: NamedDependency[Notebook],
    data: JSONBody[Experiment],
) -> Entry:
    scenario = changed(library.find(data.scenario), {"players": data.players})
    return notebook.start(data, scenario.title, partial(_ask, data, scenario))


def _ask(experiment: Experiment, own: Scenario[Any], bench: lab.Bench) -> Answer:
    ruled, vary = changed(own, experiment.rules), experiment.vary
    options = RunOptions(
        games=experiment.games, seed=experiment.seed, bot=experiment.bot, bench=bench
    )
    match experiment.kind:
        case "sim":
            return lab.sim(ruled, **options)
        case "compare" if experiment.rules:
            return lab.compare(own, ruled, **options)
        case "compare":
            raise InputError("Change a rule first, to have something to compare.")
        case "sweep" if len(dict(vary)) == len(vary):
            return lab.sweep(ruled, dict(vary), **options)
        case "balance" if len(vary) == 1:
            [(key, values)] = vary
            return lab.balance(ruled, key, experiment.target, values, **options)
    raise InputError("Choose one setting to vary or, for a sweep, two different ones.")


@get("/lab/runs", sync_to_thread=True)
def list_runs(notebook: NamedDependency[Notebook]) -> list[Entry]:
    return notebook.entries()


@get("/lab/runs/{run_id:str}", sync_to_thread=True)
def read_run(notebook: NamedDependency[Notebook], run_id: FromPath[str]) -> Record:
    return notebook.record(run_id)


@post("/lab/runs/{run_id:str}/stop", status_code=204, sync_to_thread=True)
def stop_run(notebook: NamedDependency[Notebook], run_id: FromPath[str]) -> None:
    notebook.stop(run_id)


@delete("/lab/runs/{run_id:str}", sync_to_thread=True)
def delete_run(notebook: NamedDependency[Notebook], run_id: FromPath[str]) -> None:
    notebook.discard(run_id)


@get("/lab/runs/{run_id:str}/scenery", sync_to_thread=True)
def run_scenery(notebook: NamedDependency[Notebook], run_id: FromPath[str]) -> Scenery:
    return exports.scenery_for(notebook.report(run_id))


@get("/lab/runs/{run_id:str}/files/{kind:str}", sync_to_thread=True)
def export_run(
    notebook: NamedDependency[Notebook],
    laboratory: NamedDependency[Laboratory],
    run_id: FromPath[str],
    kind: FromPath[str],
) -> Response[bytes]:
    kind, report = look_up(kind, exports.FORMATS, "format"), notebook.report(run_id)
    name = f"{report.game}-{notebook.record(run_id).experiment.kind}-{report.seed}.{kind}"
    return attachment(laboratory.work_out(exports.FORMATS[kind], report), name, _MEDIA[kind])


@post("/lab/runs/{run_id:str}/watch", sync_to_thread=True)
def watch_game(
    store: NamedDependency[Store],
    notebook: NamedDependency[Notebook],
    run_id: FromPath[str],
    data: JSONBody[Pick],
) -> Created:
    report = notebook.report(run_id)
    if not 0 <= data.version < len(report.versions):
        raise InputError("That run has no such version.")
    version = report.versions[data.version]
    if not version.first <= data.number < version.first + version.games:
        last = version.first + version.games - 1
        raise InputError(f"Its games are numbered from {version.first:,} to {last:,}.")
    experiment = notebook.record(run_id).experiment
    # Only the rules as they were given say what a new weapon is `like`.
    changes = experiment.rules if experiment.kind == "compare" and data.version else version.changes
    scenario = changed(thawed(report.game, bytes(report.scenario)), changes)
    bot = bot_named(report.game, report.bot)
    return Created(open_table(store, scenario, bot, report.seed, data.number))


ROUTES = [
    watch_game,
    apparatus,
    start_run,
    list_runs,
    read_run,
    stop_run,
    delete_run,
    run_scenery,
    export_run,
]
