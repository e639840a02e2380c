"""The picture on a card that has no photo, and the front page's, which has the same figures."""

from litestar import Response, get
from litestar.datastructures import CacheControlHeader
from litestar.params import FromQuery

from shamble.cards import scenes

_A_DAY = CacheControlHeader(private=True, max_age=24 * 3600)


@get("/art", cache_control=_A_DAY)
async def card_art(
    suit: FromQuery[scenes.Suit],
    count: FromQuery[int] = 1,
    words: FromQuery[str] = "",
    weapon: FromQuery[list[str] | None] = None,
) -> Response[bytes]:
    figures = scenes.cast(suit, count, weapon or (), words)
    return Response(scenes.whole(figures, suit), media_type="image/svg+xml")


@get("/street", cache_control=_A_DAY)
async def street() -> Response[bytes]:
    return Response(scenes.street(), media_type="image/svg+xml")


ROUTES = [card_art, street]
