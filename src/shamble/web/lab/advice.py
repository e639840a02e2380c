"""What the planner would do in a player's place."""

from functools import lru_cache

import msgspec
from litestar import get
from litestar.di import NamedDependency
from litestar.params import FromPath

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.saves import loaded
from shamble.engine.planning.advice import Advice, advise
from shamble.lab.trials import decoded_scenario
from shamble.table import rights
from shamble.table.table import Table
from shamble.web.asking import Asking, person_asking
from shamble.web.lab.jobs import JobRunner
from shamble.web.rooms import Rooms


@get("/tables/{table_id:str}/figures/{figure:int}/advice")
async def table_advice(
    request: Asking,
    rooms: NamedDependency[Rooms],
    job_runner: NamedDependency[JobRunner],
    table_id: FromPath[str],
    figure: FromPath[int],
) -> Advice:
    """It is worked out from a copy of the game, away from the table, where play can go on."""

    def position(table: Table) -> tuple[str, bytes, bytes]:
        if table.scenario.companion:
            raise InputError("The planner can't see a real table, and so can't advise.")
        person = person_asking(request, table)
        try:
            rights.check_action(table, person, Action(figure, "wait"))
        except IllegalMoveError as refusal:
            raise InputError(str(refusal)) from None
        if figure not in table.waiting():
            raise InputError("It isn't that figure's turn.")
        scenario = table.scenario
        return scenario.game, msgspec.json.encode(scenario), bytes(table.snapshot.state)

    return await job_runner.work_out(_advice, *await rooms.read(table_id, position), figure)


@lru_cache(8)
def _advice(game: str, scenario: bytes, state: bytes, figure: int) -> Advice:
    return advise(loaded(catalogue.game(game), decoded_scenario(game, scenario), state), figure)


ROUTES = [table_advice]
