"""Where the server can be reached: loopback, this machine's own networks, and a public address."""

import asyncio
from collections.abc import Callable
from urllib.parse import urlsplit

from shamble.core.errors import InputError
from shamble.web.adapters import Attachment, attachments
from shamble.web.listener import Listener, Serve

LOOPBACK = "127.0.0.1"

_OWN_NAMES = (LOOPBACK, "localhost", "[::1]")
_USUAL_PORTS = {"http": 80, "https": 443}


def public_origin(url: str) -> str:
    """An address for `--public-url`, written as a browser writes its Origin header."""
    example = "It should look like https://games.example.org"
    try:
        parts = urlsplit(url.strip())
        port, name = parts.port, (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise InputError(f"isn't a web address. {example}", where="--public-url") from None
    if parts.scheme not in _USUAL_PORTS or not name:
        raise InputError(f"needs http:// or https:// and a name. {example}", where="--public-url")
    if parts.path.strip("/") or parts.query or parts.username:
        raise InputError(f"takes a whole site, with no path. {example}", where="--public-url")
    host = f"[{name}]" if ":" in name else name
    usual = port in (None, _USUAL_PORTS[parts.scheme])
    return f"{parts.scheme}://{host}" + ("" if usual else f":{port}")


class Network:
    def __init__(
        self,
        port: int,
        serve: Serve,
        public: str = "",
        hang_up: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.public = public
        self.opened: tuple[Attachment, ...] = ()
        """The networks that the host opened. Each is listened on while the machine is on it."""
        self._port = port
        self._serve = serve
        self._hang_up = hang_up
        self._listeners: dict[str, Listener] = {}
        self._changing = asyncio.Lock()

    @property
    def addresses(self) -> list[str]:
        """Those that are listened on, besides loopback, with the likeliest for a phone first."""
        return [each.address for each in self.opened if self._is_listening(each.address)]

    def origins(self) -> list[str]:
        """Where another device can find the server."""
        local = [f"http://{address}:{self._port}" for address in self.addresses]
        return [self.public, *local] if self.public else local

    async def open(self) -> None:
        """Open the networks that the machine is on, in place of any that were opened before."""
        async with self._changing:
            self.opened = tuple(await asyncio.to_thread(attachments))
            await self._listen_on([each.address for each in self.opened])

    async def refresh(self) -> None:
        """Follow the machine as it leaves the opened networks and comes back to them."""
        async with self._changing:
            if self.opened:
                present = await asyncio.to_thread(attachments)
                await self._listen_on([each.address for each in present if self._is_opened(each)])

    def close(self) -> None:
        self.opened = ()
        for address in list(self._listeners):
            self._drop(address)

    def _is_opened(self, present: Attachment) -> bool:
        # The system forgets neighbours that are quiet, which is no sign that the machine has moved.
        if not present.neighbours and self._is_listening(present.address):
            return True
        return any(map(present.is_on_network_of, self.opened))

    def _is_listening(self, address: str) -> bool:
        return address in self._listeners and self._listeners[address].is_open

    async def _listen_on(self, addresses: list[str]) -> None:
        for address in addresses:
            listener = self._listeners.get(address) or Listener(address, self._port, self._serve)
            await listener.keep_open()
            self._listeners[address] = listener
        # The host may have closed the network while a listener was starting.
        kept = {each.address for each in self.opened}.intersection(addresses)
        for address in self._listeners.keys() - kept:
            self._drop(address)

    def _drop(self, address: str) -> None:
        self._listeners.pop(address).close()
        self._hang_up(address)

    def is_ours(self, host: str, origin: str | None) -> bool:
        """A page from elsewhere can reach this server, but can't forge these two headers."""
        host = host.lower()
        if self._is_public(host):
            return origin in (None, self.public)
        # A proxy may put its own target in Host, and leave Origin alone.
        origins = (None, f"http://{host}", self.public or None)
        return _name(host) in (*_OWN_NAMES, *self._listeners) and origin in origins

    def is_secure(self, host: str) -> bool:
        return self.public.startswith("https:") and self._is_public(host.lower())

    def _is_public(self, host: str) -> bool:
        public = self.public.partition("://")[2]
        if _name(public) in (*_OWN_NAMES, *self._listeners):
            return host == public
        return bool(public) and _name(host) == _name(public)


def _name(host: str) -> str:
    name, _, port = host.rpartition(":")
    return name if port.isdecimal() else host
