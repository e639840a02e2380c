"""Keeps other web sites out. A page elsewhere can reach loopback, but can't forge these headers."""

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    # Scripts must not outlive an upgrade in the browser's cache.
    "cache-control": "no-cache",
}


def guarded(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableScopeHeaders.from_message(message).update(_HEADERS)
            await send(message)

        if scope["type"] not in (ScopeType.HTTP, ScopeType.WEBSOCKET) or _is_ours(
            Headers.from_scope(scope)
        ):
            await app(scope, receive, send_with_headers)
        elif scope["type"] == ScopeType.WEBSOCKET:
            await send({"type": "websocket.close", "code": 1008, "reason": "Not this site"})
        else:
            body = b"Shamble answers only its own pages, at 127.0.0.1 or localhost."
            await send({"type": "http.response.start", "status": 403, "headers": []})
            await send({"type": "http.response.body", "body": body, "more_body": False})

    return guard


def _is_ours(headers: Headers) -> bool:
    host = headers.get("host", "").lower()
    name = host if host in _LOOPBACK else host.rpartition(":")[0]
    return name in _LOOPBACK and headers.get("origin", f"http://{host}") == f"http://{host}"
