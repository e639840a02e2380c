"""Stands before every route. It keeps out other web sites, and anyone without the right key."""

import asyncio
from urllib.parse import parse_qsl, quote, urlencode

import msgspec
from litestar.datastructures import Cookie, Headers, MutableScopeHeaders
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from shamble.table.store import StoreError
from shamble.web.access import may
from shamble.web.keys import Keys, Visitor, digest
from shamble.web.network import Network
from shamble.web.services import page

_COOKIE = "shamble-"
# Browsers keep no cookie for longer than this.
_COOKIE_SECONDS = 400 * 24 * 3600
_MOST_KEYS = 200
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": CONTENT_POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    # Scripts must not outlive an upgrade in the browser's cache.
    "cache-control": "no-cache",
}
_REFUSALS = {
    401: "This needs a key. Open the link that Shamble printed, or ask the host to invite you.",
    403: "Your key doesn't open this. Only the host's does.",
    503: "Shamble can't read its database to check your key. The host's own pages say why.",
}
_FOREIGN = "Shamble answers only its own pages, at an address that it has given out."


def key_cookie(key: str, purpose: str, secure: bool) -> Cookie:
    """The cookie is lax, as a strict one isn't sent with a link from a camera or a chat."""
    return Cookie(
        key=_COOKIE + purpose,
        value=key,
        max_age=_COOKIE_SECONDS,
        httponly=True,
        secure=secure,
        samesite="lax",
    )


class Guard:
    def __init__(self, app: ASGIApp, keys: Keys, network: Network) -> None:
        self._app, self._keys, self._network = app, keys, network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] not in (ScopeType.HTTP, ScopeType.WEBSOCKET):
            return await self._app(scope, receive, send)
        headers = Headers.from_scope(scope)
        if scope["type"] == ScopeType.HTTP:
            send = _with_headers(send)
        if not self._network.is_ours(headers.get("host", ""), headers.get("origin")):
            return await _refuse(scope, send, 403, _FOREIGN)
        method, path = str(scope.get("method", "GET")), scope["path"]
        is_api = path.startswith("/api/")
        if may(Visitor(), method, path) and not is_api:
            return await self._app(scope, receive, send)

        query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        linked = [query.pop("key")] if "key" in query and method == "GET" else []
        try:
            visitor = await self._visitor(linked or _keys_in(headers))
        except StoreError:
            return await _refuse(scope, send, 503, _REFUSALS[503])
        if not may(visitor, method, path):
            status = 403 if visitor.places else 401
            return await _refuse(scope, send, status, _REFUSALS[status])
        if linked and scope["type"] == ScopeType.HTTP and not is_api:
            # Cookies ignore ports, so each copy of Shamble on a machine names its own.
            purpose = digest(self._keys.host)[:8] if visitor.host else next(iter(visitor.places))
            cookie = key_cookie(linked[0], purpose, self._network.is_secure(headers["host"]))
            address = quote(f"/{path.lstrip('/')}") + (f"?{urlencode(query)}" if query else "")
            moved = {"location": address, "set-cookie": cookie.to_header(header="").strip()}
            return await _respond(send, 303, moved)
        scope["user"] = visitor
        return await self._app(scope, receive, send)

    async def _visitor(self, keys: list[str]) -> Visitor:
        if self._keys.include_hosts(keys):
            return Visitor(host=True)
        return await asyncio.to_thread(self._keys.visitor, keys)


def _keys_in(headers: Headers) -> list[str]:
    scheme, _, key = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return [key.strip()]
    # Cookies are parsed by hand, since http.cookies gives up at any odd one that another local
    # program has set.
    crumbs = (each.strip().partition("=") for each in headers.get("cookie", "").split(";"))
    return [value for name, _, value in crumbs if name.startswith(_COOKIE)][:_MOST_KEYS]


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableScopeHeaders.from_message(message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return send_with_headers


async def _refuse(scope: Scope, send: Send, status: int, reason: str) -> None:
    if scope["type"] == ScopeType.WEBSOCKET:
        return await send({"type": "websocket.close", "code": 1008, "reason": reason})
    if reason in (_FOREIGN, _REFUSALS[503]) or scope["path"].startswith("/api/"):
        kind, body = "application/json", msgspec.json.encode({"detail": reason})
    else:
        kind, body = "text/html; charset=utf-8", page("locked")
    return await _respond(send, status, {"content-type": kind, "www-authenticate": "Bearer"}, body)


async def _respond(send: Send, status: int, headers: dict[str, str], body: bytes = b"") -> None:
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": body, "more_body": False})
