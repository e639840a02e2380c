"""Where the server can be reached: loopback, this machine's own networks, and a public address."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import IPv4Address
from typing import TypeAlias
from urllib.parse import urlsplit

from shamble.core.errors import InputError

LOOPBACK = "127.0.0.1"

Serve: TypeAlias = Callable[[socket.socket], Awaitable[asyncio.Server]]

_OWN_NAMES = (LOOPBACK, "localhost", "[::1]")
_USUAL_PORTS = {"http": 80, "https": 443}
# Containers, virtual machines and tunnels have addresses that a phone seldom reaches.
_VIRTUAL = ("docker", "br-", "veth", "vir", "vm", "vbox", "tun", "utun", "hyper-v")


def bind(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port))
    # asyncio does this only for sockets that it makes itself. Without it, a reply that follows
    # another waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def own_addresses() -> list[str]:
    """This machine's addresses on its networks, with the likeliest for a phone first."""
    if (chosen := os.environ.get("SHAMBLE_ADDRESSES")) is not None:
        return chosen.replace(",", " ").split()
    import ifaddr

    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not address.is_private, -int(address), str(address)))
    return [address for *_, address in sorted(ranked)]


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
        self._port = port
        self._serve = serve
        self._hang_up = hang_up
        self._servers: dict[str, asyncio.Server] = {}
        self._changing = asyncio.Lock()

    @property
    def addresses(self) -> list[str]:
        """Those that are listened on, besides loopback."""
        return list(self._servers)

    def origins(self) -> list[str]:
        """Where another device can find the server."""
        local = [f"http://{address}:{self._port}" for address in self._servers]
        return [self.public, *local] if self.public else local

    async def open(self) -> None:
        """Listen on the machine's networks as they are now: a laptop may have moved house."""
        async with self._changing:
            servers = {}
            for address in own_addresses():
                with suppress(OSError):
                    running = self._servers.pop(address, None)
                    servers[address] = running or await self._serve(bind(address, self._port))
            self.close()
            self._servers = servers

    def close(self) -> None:
        while self._servers:
            address, server = self._servers.popitem()
            server.close()
            self._hang_up(address)

    def is_ours(self, host: str, origin: str | None) -> bool:
        """A page from elsewhere can reach this server, but can't forge these two headers."""
        host = host.lower()
        if self._is_public(host):
            return origin in (None, self.public)
        # A proxy may put its own target in Host, and leave Origin alone.
        origins = (None, f"http://{host}", self.public or None)
        return _name(host) in (*_OWN_NAMES, *self._servers) and origin in origins

    def is_secure(self, host: str) -> bool:
        return self.public.startswith("https:") and self._is_public(host.lower())

    def _is_public(self, host: str) -> bool:
        public = self.public.partition("://")[2]
        if _name(public) in (*_OWN_NAMES, *self._servers):
            return host == public
        return bool(public) and _name(host) == _name(public)


def _name(host: str) -> str:
    name, _, port = host.rpartition(":")
    return name if port.isdecimal() else host
