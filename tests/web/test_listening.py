"""Where a server listens, as its machine moves between networks that are really all loopback."""

import asyncio
import socket
import sys
import time
from contextlib import ExitStack, contextmanager
from threading import Thread
from types import SimpleNamespace

import pytest

from shamble.table.store import Store
from shamble.web import network, server
from shamble.web.adapters import Attachment
from tests.serving import STAND_IN, Server

HOME = Attachment(STAND_IN, frozenset({"the router at home", "a printer"}))
CAFE = Attachment(STAND_IN, frozenset({"the router at the café"}))
OFFICE = Attachment("127.0.0.3", frozenset({"the router at the office"}))


class Laptop(Server):
    """Serves in a thread, so that a test can change the networks under it."""

    def __init__(self, data):
        self.data, self.networks, self.looks = data, [HOME], 0

    @contextmanager
    def serving(self):
        with server.listen(0) as bound:
            self.port = bound.getsockname()[1]
            self.running = server.Server(self.data, bound)
            self.url, _, self.key = self.running.link.partition("/?key=")
            thread = Thread(target=self.running.run)
            thread.start()
            try:
                self.fetch("GET", "/healthz")
                yield
            finally:
                self.running.should_exit = True
                thread.join()

    def pair(self):
        return [link["url"].split("/")[2] for link in self.fetch("POST", "/api/devices")["links"]]

    def listens_on(self, address):
        with socket.socket() as probe:
            return probe.connect_ex((address, self.port)) == 0

    def move_to(self, *networks):
        self.networks = list(networks)
        # The server has acted on one look at the networks by the time that it takes the next.
        looks = self.looks
        eventually(lambda: self.looks > looks + 2)

    def attachments(self):
        self.looks += 1
        return self.networks


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    laptop = Laptop(tmp_path)
    monkeypatch.setattr(network, "attachments", laptop.attachments)
    monkeypatch.setattr(server, "_WATCH_SECONDS", 0.01)
    return laptop


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(server, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))


@pytest.mark.parametrize(
    ("networks", "reopened"),
    [
        ([HOME], [STAND_IN]),
        ([Attachment(STAND_IN, frozenset({"the router at home", "a phone"}))], [STAND_IN]),
        ([OFFICE, HOME], [STAND_IN]),
        ([OFFICE], []),
        ([CAFE], []),
        ([Attachment(STAND_IN)], []),
    ],
    ids=["home", "other guests", "a second network", "office", "same address", "no router yet"],
)
def test_a_restart_listens_only_on_the_network_that_the_host_opened(laptop, networks, reopened):
    with laptop.serving():
        laptop.pair()
    laptop.networks = networks
    with laptop.serving():
        assert list(filter(laptop.listens_on, [STAND_IN, OFFICE.address])) == reopened
        assert laptop.fetch("GET", "/api/network")["addresses"] == reopened


def test_a_restart_two_days_later_stays_on_loopback(laptop, monkeypatch):
    with laptop.serving():
        laptop.pair()
    later = time.time() + 48 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    with laptop.serving():
        assert not laptop.listens_on(STAND_IN)


def test_a_stored_opening_that_names_no_network_opens_none(laptop):
    store = Store(laptop.data)
    store.keep("network", "opened", {"version": 1, "at": time.time()})
    store.close()
    with laptop.serving():
        assert not laptop.listens_on(STAND_IN)


def test_a_running_server_stops_listening_at_a_cafe_and_listens_again_at_home(laptop):
    with laptop.serving():
        laptop.pair()
        laptop.move_to(Attachment(STAND_IN))
        assert laptop.listens_on(STAND_IN), "a quiet network is still the same one"
        laptop.move_to(CAFE, OFFICE)
        assert not laptop.listens_on(STAND_IN)
        assert not laptop.listens_on(OFFICE.address)
        laptop.move_to(HOME)
        assert laptop.listens_on(STAND_IN)


def test_a_network_that_the_host_closed_stays_closed_after_a_restart(laptop):
    with laptop.serving():
        laptop.pair()
        laptop.fetch("DELETE", "/api/network")
        assert not laptop.listens_on(STAND_IN)
    with laptop.serving():
        assert not laptop.listens_on(STAND_IN)


@pytest.mark.usefixtures("windows")
@pytest.mark.parametrize("address", ["127.0.0.1", STAND_IN])
def test_a_listener_that_the_event_loop_closes_is_bound_again(laptop, monkeypatch, address):
    served, create_server = {}, asyncio.SelectorEventLoop.create_server

    async def noting(loop, *args, sock, **options):
        served[sock.getsockname()[0]] = loop, sock
        return await create_server(loop, *args, sock=sock, **options)

    monkeypatch.setattr(asyncio.SelectorEventLoop, "create_server", noting)
    with laptop.serving():
        laptop.pair()
        loop, lost = served[address]
        loop.call_soon_threadsafe(lambda: (loop.remove_reader(lost), lost.close()))
        eventually(lambda: served[address][1] is not lost)
        assert laptop.listens_on(address)
        assert laptop.pair() == [f"{STAND_IN}:{laptop.port}"]


def test_an_address_that_cannot_be_bound_is_offered_only_once_it_can(laptop):
    with laptop.serving():
        with socket.create_server((STAND_IN, laptop.port)):
            assert laptop.pair() == []
        laptop.move_to(HOME)
        assert laptop.listens_on(STAND_IN)


@pytest.mark.usefixtures("windows")
def test_windows_turns_away_more_connections_than_its_loop_can_watch(laptop, monkeypatch):
    monkeypatch.setattr(server, "_MOST_SELECTED", 3)
    with laptop.serving(), ExitStack() as connections:
        eventually(lambda: not laptop.running.server_state.connections)
        first, _, _, fourth = (
            connections.enter_context(socket.create_connection(("127.0.0.1", laptop.port), 20))
            for _ in range(4)
        )
        assert fourth.recv(1) == b""
        first.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert first.recv(12) == b"HTTP/1.1 200"
