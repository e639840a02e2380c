"""Routes that start runs, follow them, and hand over their results."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from operator import call
from typing import Any

from litestar import Response, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Struct
from msgspec.structs import replace

from shamble import lab
from shamble.board.scenery import Scenery
from shamble.core.errors import InputError
from shamble.core.names import look_up
from shamble.core.options import Option, options_of
from shamble.core.scenario import SETTINGS, Scenario
from shamble.engine.planning.search import PLANNER
from shamble.lab import exports
from shamble.lab.bench import Bench
from shamble.lab.bots import bot_named, bot_names
from shamble.lab.findings import Finding
from shamble.lab.inventions import invented_settings
from shamble.lab.opinions import second_bots
from shamble.lab.pairing import Pairing
from shamble.lab.reports import LabReport, Reportable
from shamble.lab.runs import Run, RunOptions
from shamble.lab.settings import both_armed, changed, settings_of
from shamble.lab.trials import decoded_scenario
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web import replays
from shamble.web.api import Created
from shamble.web.lab.jobs import Job, JobRunner
from shamble.web.lab.run_store import Experiment, RunListing, RunRecord, RunStore
from shamble.web.library import Library
from shamble.web.replays import Recording
from shamble.web.services import attachment

_MEDIA = {"csv": "text/csv", "json": "application/json", "png": "image/png", "html": "text/html"}


class RunFormOptions(Struct):
    """What the form needs for one scenario and party."""

    settings: list[Option]
    rules: list[Option]
    bots: list[str]
    weapons: list[str]
    """Those that can be handed out."""
    lab_only: list[str]
    """The keys of those `settings` that a set of house rules cannot hold."""


class Ruled(Struct, forbid_unknown_fields=True):
    scenario: str
    players: int | None = None
    rules: dict[str, Any] = {}


class VersionRequest(Struct, forbid_unknown_fields=True, kw_only=True):
    version: int = 0


class WatchRequest(VersionRequest):
    number: int


@get("/lab/settings", sync_to_thread=True)
def run_form_options(
    library: NamedDependency[Library],
    scenario: FromQuery[str],
    players: FromQuery[int | None] = None,
) -> RunFormOptions:
    chosen = changed(library.find(scenario), {"players": players})
    rules = options_of(chosen.rules)
    own = [each for each in settings_of(chosen) if each not in rules]
    lab_only = [each.key for each in own if each.key not in ("foes", *SETTINGS)]
    weapons = chosen.weapons_to_hand_out()
    return RunFormOptions(own, rules, bot_names(chosen.game), weapons, lab_only)


@post("/lab/variables", status_code=200, sync_to_thread=True)
def variables(library: NamedDependency[Library], data: JSONBody[Ruled]) -> list[Option]:
    """What can be varied under these rules, with the rows and the inventions that they add."""
    own = changed(library.find(data.scenario), {"players": data.players})
    ruled = changed(own, data.rules)
    settings = settings_of(ruled)
    rules_from = len(settings) - len(options_of(ruled.rules))
    return [*settings[:rules_from], *invented_settings(ruled.rules), *settings[rules_from:]]


@post("/lab/runs")
async def start_run(
    library: NamedDependency[Library],
    run_store: NamedDependency[RunStore],
    data: JSONBody[Experiment],
) -> RunListing:
    scenario = await asyncio.to_thread(
        lambda: changed(library.find(data.scenario), {"players": data.players})
    )
    return await run_store.start(data, scenario.title, partial(_report, data, scenario))


def _report(
    experiment: Experiment, own: Scenario[Any], bench: lab.Bench
) -> Iterator[Finding | LabReport]:
    """A comparison gives its provisional findings first."""
    own, ruled = both_armed(own, changed(own, experiment.rules), experiment.hand_out)
    options = RunOptions(
        games=experiment.games, seed=experiment.seed, bot=experiment.bot, bench=bench
    )
    if experiment.kind == "compare" and experiment.rules:
        pairing = Pairing(Run(own, **options), own, ruled)
        yield from pairing.play()
        yield lab.Comparison.of(pairing).report()
    else:
        yield _ask(experiment, ruled, options).report()


def _ask(experiment: Experiment, ruled: Scenario[Any], options: RunOptions) -> Reportable:
    vary = experiment.vary
    match experiment.kind:
        case "sim":
            return lab.sim(ruled, **options)
        case "compare":
            raise InputError("Change a rule first, to have something to compare.")
        case "sweep" if len(dict(vary)) == len(vary):
            return lab.sweep(ruled, dict(vary), **options)
        case "balance" if len(vary) == 1:
            [(key, values)] = vary
            return lab.balance(ruled, key, experiment.target, values, **options)
    raise InputError("Choose one setting to vary or, for a sweep, two different ones.")


@get("/lab/runs", sync_to_thread=True)
def list_runs(run_store: NamedDependency[RunStore]) -> list[RunListing]:
    return run_store.entries()


@get("/lab/runs/{run_id:str}", sync_to_thread=True)
def read_run(run_store: NamedDependency[RunStore], run_id: FromPath[str]) -> RunRecord:
    record = run_store.record(run_id)
    if (report := record.report) and record.experiment.kind == "compare":
        bots = second_bots(report.game, report.bot, report.data["games"])
        return replace(record, second_bots=bots)
    return record


@post("/lab/runs/{run_id:str}/stop", status_code=204)
async def stop_run(run_store: NamedDependency[RunStore], run_id: FromPath[str]) -> None:
    await run_store.stop(run_id)


@delete("/lab/runs/{run_id:str}")
async def delete_run(run_store: NamedDependency[RunStore], run_id: FromPath[str]) -> None:
    await run_store.discard(run_id)


@get("/lab/runs/{run_id:str}/scenery", sync_to_thread=True)
def run_scenery(run_store: NamedDependency[RunStore], run_id: FromPath[str]) -> Scenery:
    return exports.scenery_for(run_store.report(run_id))


@get("/lab/runs/{run_id:str}/files/{kind:str}")
async def export_run(
    run_store: NamedDependency[RunStore],
    job_runner: NamedDependency[JobRunner],
    run_id: FromPath[str],
    kind: FromPath[str],
) -> Response[bytes]:
    kind = look_up(kind, exports.FORMATS, "format")
    report = await asyncio.to_thread(run_store.report, run_id)
    experiment = (await asyncio.to_thread(run_store.record, run_id)).experiment
    name = f"{report.game}-{experiment.kind}-{report.seed}.{kind}"
    return attachment(await job_runner.work_out(exports.FORMATS[kind], report), name, _MEDIA[kind])


@post("/lab/runs/{run_id:str}/play", sync_to_thread=True)
def play_version(
    store: NamedDependency[Store],
    run_store: NamedDependency[RunStore],
    run_id: FromPath[str],
    data: JSONBody[VersionRequest],
) -> Created:
    """Starts a game for people, on fresh dice, of a scenario just as the bots played it."""
    return Created(Table.start(store, _scenario_of(run_store, run_id, data.version)).id)


@post("/lab/runs/{run_id:str}/watch")
async def watch_game(
    store: NamedDependency[Store],
    run_store: NamedDependency[RunStore],
    job_runner: NamedDependency[JobRunner],
    run_id: FromPath[str],
    data: JSONBody[WatchRequest],
) -> Created:
    scenario, bot, seed = await asyncio.to_thread(_to_watch, run_store, run_id, data)
    play = partial(replays.record, scenario, bot, seed, data.number)
    # One of the planner's games takes many seconds, which the tables can't spare.
    recording = await (
        _by_a_worker(job_runner, play) if bot == PLANNER else asyncio.to_thread(play)
    )
    set_table = partial(replays.table_for, store, scenario, recording, seed, data.number)
    return Created(await asyncio.to_thread(set_table))


async def _by_a_worker(job_runner: JobRunner, play: Callable[[], Recording]) -> Recording:
    found: list[Recording] = []
    await job_runner.start(job := Job(partial(_recorded, play), found.append))
    await job.ended.wait()
    if not found:
        raise InputError(job.problem or "The game was stopped before it ended.")
    return found[0]


def _recorded(play: Callable[[], Recording], bench: Bench) -> Iterator[Recording]:
    return bench.each(call, [play])


def _to_watch(
    run_store: RunStore, run_id: str, data: WatchRequest
) -> tuple[Scenario[Any], str, int]:
    """A game's scenario, its bot and its run's seed."""
    scenario, report = _scenario_of(run_store, run_id, data.version), run_store.report(run_id)
    version = report.versions[data.version]
    if not version.first <= data.number < version.first + version.games:
        last = version.first + version.games - 1
        raise InputError(f"Its games are numbered from {version.first:,} to {last:,}.")
    return scenario, bot_named(report.game, report.bot), report.seed


def _scenario_of(run_store: RunStore, run_id: str, version: int) -> Scenario[Any]:
    report, experiment = run_store.report(run_id), run_store.record(run_id).experiment
    if not 0 <= version < len(report.versions):
        raise InputError("That run has no such version.")
    is_changed = experiment.kind == "compare" and version
    changes = experiment.changes() if is_changed else report.versions[version].changes
    return changed(decoded_scenario(report.game, bytes(report.scenario)), changes)


ROUTES = [
    play_version,
    watch_game,
    run_form_options,
    variables,
    start_run,
    list_runs,
    read_run,
    stop_run,
    delete_run,
    run_scenery,
    export_run,
]
