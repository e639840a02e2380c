"""Maps and the user's own scenarios, in the browser.

The routes are under /api/maps. They pass drafts: a draft is a scenario as JSON, with just the
keys of docs/scenarios.md, and with any that is at its default left out. The server keeps no draft,
so undo is the editor's. A refusal is a 400 whose `detail` says why.
"""

from litestar import Router
from litestar.config.app import AppConfig

from shamble.web.maps import keeping, making
from shamble.web.services import Services

LARGEST_DRAFT = 5_000_000


def install(config: AppConfig, services: Services) -> AppConfig:
    routes = [*making.ROUTES, *keeping.ROUTES]
    config.route_handlers.append(
        Router("/api/maps", route_handlers=routes, request_max_body_size=LARGEST_DRAFT)
    )
    return config
