"""Who may ask for what. Any route that isn't listed here is the host's alone."""

import re

from shamble.web.keys import Visitor

_TABLE = r"tables/(?P<table>\w+)"

_ANYONE = re.compile(
    r"""(GET|HEAD)\ /(healthz|static/.+|join/[\w-]+)
    | GET\ /api/join/[\w-]+/link
    | POST\ /api/join/[\w-]+/return
    | (GET|POST)\ /api/join/[\w-]+""",
    re.VERBOSE,
)
_AT_THE_TABLE = [
    # These routes themselves check that a guest is the GM.
    re.compile(rf"(GET|POST|PUT) /api/{_TABLE}/map(/check)?"),
    # This one checks that a guest is a TV.
    re.compile(rf"GET /api/{_TABLE}/invitation"),
    re.compile(rf"GET /{_TABLE}/?"),
    re.compile(rf"GET /api/{_TABLE}/(socket|report|timeline(/\d+)?)"),
    re.compile(rf"GET /api/{_TABLE}/(primer|rules|rules\.pdf|figures/\d+/sheet\.pdf)"),
    re.compile(rf"POST /api/{_TABLE}/inventions"),
    re.compile(rf"GET /api/{_TABLE}/figures/\d+/advice"),
    # These too check that a guest is the GM.
    re.compile(rf"POST /api/{_TABLE}/(forecast|proposal)"),
    re.compile(rf"POST /api/{_TABLE}/people/\d+/device"),
    re.compile(rf"GET /api/{_TABLE}/(uses|notes\.pdf)"),
]
# A picture's route checks that it belongs to one of the visitor's tables.
# A campaign's routes check likewise. Its page, like the editor's, holds nothing of any game.
# A card's art is drawn from the query alone, and the companion shows it on friends' phones.
_AT_ANY_TABLE = re.compile(
    r"""GET\ /(pictures/[\w.]+|api/deck/art|maps/edit|campaigns/\w+/?)
    | GET\ /api/campaigns/\w+(/region\.svg|/journal\.html|/journal\.pdf)?""",
    re.VERBOSE,
)


def may(visitor: Visitor, method: str, path: str) -> bool:
    request = f"{method} {path}"
    if visitor.host or _ANYONE.fullmatch(request):
        return True
    if _AT_ANY_TABLE.fullmatch(request):
        return bool(visitor.places)
    matches = (pattern.fullmatch(request) for pattern in _AT_THE_TABLE)
    return any(match and match["table"] in visitor.places for match in matches)
