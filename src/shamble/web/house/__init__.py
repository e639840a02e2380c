"""House rules that are kept, shared and printed, in the browser."""

from litestar import Router
from litestar.config.app import AppConfig
from litestar.di import Provide

from shamble.web.house.inventing import routes as inventing
from shamble.web.house.routes import ROUTES, open_rule_store
from shamble.web.services import Services


def install(config: AppConfig, services: Services) -> AppConfig:
    dependencies = {"rule_store": Provide(open_rule_store, sync_to_thread=False)}
    router = Router("/api/house/{game:str}", route_handlers=ROUTES, dependencies=dependencies)
    config.route_handlers += [router, Router("/api", route_handlers=inventing.ROUTES)]
    return config
