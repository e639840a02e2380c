"""The chance of winning from where a table stands, or from the start of a scenario."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from litestar import post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.scenario import Scenario
from shamble.lab.bench import Bench
from shamble.lab.changes import changes_between
from shamble.lab.comparison import Comparison, compare
from shamble.lab.forecasts import forecast
from shamble.lab.inventions import firing_notes
from shamble.lab.reports import games_in_words
from shamble.lab.statistics import Estimate
from shamble.table.table import Table
from shamble.web.asking import Asking, host_or_gm
from shamble.web.lab.jobs import Job, JobRunner
from shamble.web.library import Library
from shamble.web.rooms import Rooms

_GAMES = 400
_SECONDS = 8
# The seed is fixed, so that asking again and again can't fish for a better answer.
_SEED = 1


class WhatIf(Struct, forbid_unknown_fields=True):
    rules: dict[str, Any] = {}


class Versions(Struct, forbid_unknown_fields=True):
    scenario: str | dict[str, Any]
    """An id, or the tables of a scenario that hasn't been saved."""
    before: dict[str, Any]
    after: dict[str, Any]
    players: int | None = None


class Forecast(Struct):
    now: Estimate
    changed: Estimate | None
    games: int
    changes: list[str]
    verdict: str
    note: str


@post("/tables/{table_id:str}/forecast", status_code=200)
async def table_forecast(
    request: Asking,
    rooms: NamedDependency[Rooms],
    job_runner: NamedDependency[JobRunner],
    table_id: FromPath[str],
    data: JSONBody[WhatIf],
) -> Forecast:
    def position(table: Table) -> tuple[Scenario[Any], bytes, bool]:
        if table.over():
            raise InputError("This game is over.")
        if table.scenario.companion:
            raise InputError("Bots can't play on from a real table, since they can't see it.")
        person = host_or_gm(request, table, "ask for a forecast")
        pause = table.snapshot.pause
        state = pause.before if pause else table.snapshot.state
        return table.scenario, bytes(state), person.role == "gm"

    scenario, state, is_gm = await rooms.read(table_id, position)
    which = f"from here, {'secrets and all' if is_gm else 'using no secrets'}"
    return await _in_time(job_runner, partial(forecast, scenario, state, data.rules, is_gm), which)


@post("/lab/comparison", status_code=200)
async def quick_comparison(
    library: NamedDependency[Library],
    job_runner: NamedDependency[JobRunner],
    data: JSONBody[Versions],
) -> Forecast:
    """Two versions of a scenario, each played from its start. No run is kept."""

    def versions() -> list[Scenario[Any]]:
        scenario = library.found_or_drafted(data.scenario)
        changes = (data.before, data.after)
        return [scenario, *(catalogue.adjust(scenario, each, data.players) for each in changes)]

    scenario, before, after = await asyncio.to_thread(versions)
    return await _in_time(job_runner, partial(compare, before, after), f"of {scenario.title}")


async def _in_time(job_runner: JobRunner, play: Callable[..., Comparison], which: str) -> Forecast:
    """The clock starts with the first results, so that a busy machine still gives an answer."""
    found: list[Forecast] = []
    await job_runner.start(job := Job(partial(_play, play, which), found.append))
    await job.playing.wait()
    with suppress(TimeoutError):
        await asyncio.wait_for(job.ended.wait(), _SECONDS)
    await job.stop()
    if job.problem:
        raise InputError(job.problem)
    return found[0]


def _play(play: Callable[..., Comparison], which: str, bench: Bench) -> Iterator[Forecast]:
    yield _forecast_of(play(games=_GAMES, seed=_SEED, bench=bench), which)


def _forecast_of(found: Comparison, which: str) -> Forecast:
    """`which` follows the number of games, to say what they were."""
    games = found.before.games
    played = f"The {found.before.bot} bot played {games_in_words(games)} {which}."
    return Forecast(
        now=found.before.win_rate,
        changed=found.after.win_rate if found.changes else None,
        games=games,
        changes=list(map(str, changes_between(found.before.scenario, found.after.scenario))),
        verdict=" ".join(found.verdict()) if found.changes else "",
        note=" ".join([played, *firing_notes([found.after.fired])]),
    )


ROUTES = [table_forecast, quick_comparison]
