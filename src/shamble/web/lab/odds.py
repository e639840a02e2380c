"""Routes for the odds explorer."""

from typing import Any

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from shamble.core import catalogue
from shamble.core.options import Option, options_of
from shamble.lab.explorer import Explored, explore, questions
from shamble.web.lab.jobs import JobRunner


class OddsRequest(Struct, forbid_unknown_fields=True):
    rules: dict[str, Any] = {}
    query: dict[str, Any] = {}
    result: str = ""
    """Which result to chart by range."""


@get("/lab/odds/{game:str}/rules", sync_to_thread=True)
def usual_rules(game: FromPath[str]) -> list[Option]:
    return options_of(catalogue.game(game).info.rules())


@post("/lab/odds/{game:str}/questions", status_code=200)
async def odds_questions(
    job_runner: NamedDependency[JobRunner], game: FromPath[str], data: JSONBody[OddsRequest]
) -> list[Option]:
    return await job_runner.work_out(questions, game, data.rules)


@post("/lab/odds/{game:str}", status_code=200)
async def explore_odds(
    job_runner: NamedDependency[JobRunner], game: FromPath[str], data: JSONBody[OddsRequest]
) -> Explored:
    return await job_runner.work_out(explore, game, data.rules, data.query, data.result)


ROUTES = [usual_rules, odds_questions, explore_odds]
