"""Maps and the user's own scenarios, in the browser.

The routes are under /api/maps. They pass drafts: a draft is a scenario as JSON, with just the
keys of docs/reference/scenarios.md, and with any that is at its default left out. The server keeps
no draft, so undo is the editor's. A refusal is a 400 whose `detail` says why, or a 412 if the
change would overwrite newer work.
"""

from litestar import MediaType, Router, get
from litestar.config.app import AppConfig

from shamble.core.limits import LARGEST_DRAFT
from shamble.web.maps import keeping, live, making
from shamble.web.services import Services, page


@get("/maps", media_type=MediaType.HTML)
async def library_page() -> bytes:
    return page("maps")


@get("/maps/edit", media_type=MediaType.HTML)
async def editor_page() -> bytes:
    return page("maps-edit")


def install(config: AppConfig, services: Services) -> AppConfig:
    routes = [*making.ROUTES, *keeping.ROUTES]
    config.route_handlers += [
        library_page,
        editor_page,
        Router("/api/maps", route_handlers=routes, request_max_body_size=LARGEST_DRAFT),
        Router("/api", route_handlers=live.ROUTES, request_max_body_size=LARGEST_DRAFT),
    ]
    return config
