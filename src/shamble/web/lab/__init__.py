"""The lab, in the browser."""

from litestar import MediaType, Router, get
from litestar.config.app import AppConfig

from shamble.web.lab import advice, difficulty, forecasts, odds, opinions, runs, warming
from shamble.web.lab.jobs import JobRunner
from shamble.web.lab.run_store import RunStore
from shamble.web.services import Services, page, provide

_MODULES = runs, opinions, warming, odds, difficulty, forecasts, advice


@get("/lab", media_type=MediaType.HTML)
async def lab_page() -> bytes:
    return page("lab")


def install(config: AppConfig, services: Services, job_runner: JobRunner) -> AppConfig:
    own = {
        "job_runner": job_runner,
        "run_store": RunStore(services.store, job_runner),
        "assessor": difficulty.Assessor(services.store, job_runner),
    }
    config.route_handlers += [
        lab_page,
        Router(
            "/api",
            route_handlers=[route for each in _MODULES for route in each.ROUTES],
            dependencies={name: provide(each) for name, each in own.items()},
        ),
    ]
    # The jobs stop before the store closes, so that runs can save what they have.
    config.on_shutdown.insert(0, job_runner.close)
    return config
