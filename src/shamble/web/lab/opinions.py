"""A second opinion on a comparison that has been kept."""

import asyncio
from collections.abc import Iterator
from functools import partial

import msgspec
from litestar import post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from shamble.core.errors import InputError
from shamble.lab.bench import Bench
from shamble.lab.findings import Finding
from shamble.lab.opinions import second_opinions
from shamble.lab.reports import LabReport
from shamble.lab.settings import changed
from shamble.lab.trials import decoded_scenario
from shamble.web.lab.run_store import Experiment, RunStore


class OpinionRequest(Struct, forbid_unknown_fields=True):
    bot: str | None = None
    games: int | None = None


@post("/lab/runs/{run_id:str}/opinions", status_code=204)
async def ask_for_opinion(
    run_store: NamedDependency[RunStore], run_id: FromPath[str], data: JSONBody[OpinionRequest]
) -> None:
    record = await asyncio.to_thread(run_store.record, run_id)
    if not record.report or record.experiment.kind != "compare":
        raise InputError("Only a comparison that has ended can have a second opinion.")
    await run_store.add_opinion(run_id, partial(_opinion, record.experiment, record.report, data))


def _opinion(
    experiment: Experiment, report: LabReport, asked: OpinionRequest, bench: Bench
) -> Iterator[Finding]:
    before = decoded_scenario(report.game, bytes(report.scenario))
    after, first = changed(before, experiment.changes()), _finding_in(report)
    return second_opinions(first, before, after, report.seed, asked.bot, asked.games, bench)


def _finding_in(report: LabReport) -> Finding:
    rates = {version: report.data[version]["win_rate"] for version in ("before", "after")}
    return msgspec.convert({"altered": None} | report.data | rates, Finding)


ROUTES = [ask_for_opinion]
