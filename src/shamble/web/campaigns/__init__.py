"""Campaigns in the browser."""

from litestar import MediaType, Router, get
from litestar.config.app import AppConfig

from shamble.web.campaigns import journal, keeping, playing, reading
from shamble.web.campaigns.changes import Changes
from shamble.web.services import Services, page, provide


@get("/campaigns/{campaign_id:str}", media_type=MediaType.HTML)
async def campaign_page() -> bytes:
    return page("campaign")


def install(config: AppConfig, services: Services) -> AppConfig:
    api = Router(
        "/api/campaigns",
        route_handlers=[*keeping.ROUTES, *reading.ROUTES, *playing.ROUTES, *journal.ROUTES],
        dependencies={"changes": provide(Changes(services.store))},
    )
    config.route_handlers += [campaign_page, api]
    return config
