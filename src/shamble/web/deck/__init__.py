"""The collection and the encounter deck, in the browser."""

from litestar import MediaType, Router, get
from litestar.config.app import AppConfig

from shamble.table.deck_store import DeckStore
from shamble.web.deck import art, collection, play, printing
from shamble.web.services import Services, page, provide


@get("/deck", media_type=MediaType.HTML)
async def deck_page() -> bytes:
    return page("deck")


@get("/deck/collection", media_type=MediaType.HTML)
async def collection_page() -> bytes:
    return page("deck-collection")


@get("/deck/draw", media_type=MediaType.HTML)
async def drawing_page() -> bytes:
    return page("deck-draw")


def install(config: AppConfig, services: Services) -> AppConfig:
    api = Router(
        "/api/deck",
        route_handlers=[*art.ROUTES, *play.ROUTES, *printing.ROUTES, *collection.ROUTES],
        dependencies={"deck_store": provide(DeckStore(services.store))},
    )
    config.route_handlers += [deck_page, collection_page, drawing_page, api]
    return config
