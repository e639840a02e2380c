"""A laptop and a phone, each with a network stack of its own, and a link between them."""

import json
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from tests.network.namespaces import link, new_host
from tests.serving import Server
from tests.web.visiting import Player, refusal
from tests.yard import YARD

LAPTOP, PHONE, PHONE_LATER = "192.168.77.1", "192.168.77.20", "192.168.77.21"


class Laptop(Server):
    """Shamble is told no address, so it has to find its own."""

    def __init__(self, host, data):
        self.host = host
        super().__init__(data)

    def launch(self, arguments, environment):
        del environment["SHAMBLE_ADDRESSES"]
        command = [*self.host.command, sys.executable, "-m", "shamble", *arguments]
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)

    def invite(self, table):
        [only] = self.fetch("POST", f"/api/tables/{table}/invitation")["links"]
        return only["url"]


class Phone(Server):
    """The server as a phone knows it, which is only by the invitation that it has scanned."""

    def __init__(self, host):
        self.host, self.key = host, ""

    def open(self, *request, **options):
        with self.host.entered():
            return super().open(*request, **options)

    def join(self, invitation, name, *seats):
        parts = urlsplit(invitation)
        self.url = f"{parts.scheme}://{parts.netloc}"
        joined = self.fetch("POST", f"/api{parts.path}", {"name": name, "seats": seats})
        self.table, self.key = joined["table"], joined["key"]

    def sit(self):
        # Nothing answers the goodbye of a socket that has been cut off.
        with self.host.entered():
            return Player(self, self.table, close_timeout=0)

    def expect_no_listener(self, port):
        with self.host.entered(), pytest.raises(ConnectionRefusedError):
            socket.create_connection((LAPTOP, port), timeout=10).close()


@pytest.fixture
def hosts():
    with new_host() as laptop, new_host() as phone:
        link(laptop, phone)
        laptop.take_address(LAPTOP)
        phone.take_address(PHONE)
        yield laptop, phone


@pytest.fixture
def laptop(hosts, tmp_path):
    """The test itself runs on the laptop."""
    (tmp_path / "scenarios").mkdir()
    # Zombies that stay where they are can't stop the game with a question.
    still = YARD.replace("[rules]", "[rules]\nkinds.zombie = { move = 0, run = 0 }")
    (tmp_path / "scenarios" / "yard.toml").write_text(still, encoding="utf-8")
    with hosts[0].entered(), Laptop(hosts[0], tmp_path) as laptop:
        yield laptop


@pytest.fixture
def phone(hosts):
    return Phone(hosts[1])


def lines_in(player):
    entries = player.welcome["update"]["log"]
    return [report.get("text") for entry in entries for report in entry["reports"]]


def test_a_phone_gets_in_once_it_is_invited_and_plays_only_its_own_figure(laptop, phone):
    table = laptop.new_table("mine/yard")
    phone.expect_no_listener(laptop.port)
    invitation = laptop.invite(table)
    assert invitation.startswith(f"http://{LAPTOP}:{laptop.port}/join/")
    phone.join(invitation, "Pat", 0)
    with Player(laptop, table) as host, phone.sit() as pat:
        assert pat.socket.local_address[0] == PHONE
        assert list(pat.update["offers"]) == ["1"]
        assert pat.wait() is None
        assert host.catch_up()["waiting"] == [2]
    assert refusal(phone, "GET", "/api/tables")[0] == 403
    assert refusal(phone, "GET", f"/api/tables/{table}/report", key="")[0] == 401


def test_closing_the_network_cuts_a_phone_off_until_the_next_invitation(laptop, phone):
    table = laptop.new_table("mine/yard")
    phone.join(laptop.invite(table), "Pat", 0)
    with Player(laptop, table) as host:
        with phone.sit() as pat:
            host.catch_up()
            laptop.fetch("DELETE", "/api/network")
            with pytest.raises(ConnectionClosed):
                pat.hear("nothing")
        phone.expect_no_listener(laptop.port)
        assert [each["present"] for each in host.hear("members")["people"]] == [True, False]
    laptop.invite(table)
    with phone.sit() as pat:
        assert list(pat.update["offers"]) == ["1"]


def test_a_phone_that_drops_returns_to_its_seat_and_its_last_move_happens_once(laptop, phone):
    table = laptop.new_table("mine/yard")
    phone.join(laptop.invite(table), "Pat", 0)
    action = {"figure": 1, "verb": "wait"}
    tap = json.dumps({"kind": "act", "id": "tap", "revision": 0, "action": action})
    with Player(laptop, table) as host, phone.sit() as before:
        before.socket.send(tap)
        host.hear("update")
        phone.host.lose_address()
        assert host.ask("say", text="Where is Pat?") is None
        assert host.wait() is None

        phone.host.take_address(PHONE_LATER)
        with phone.sit() as after:
            assert after.socket.local_address[0] == PHONE_LATER
            assert after.welcome["talk"][-1]["text"] == "Where is Pat?"
            assert after.update["view"]["round"] == "Round 2"
            after.socket.send(tap)
            assert after.hear("done", "refused")["kind"] == "done"
        with phone.sit() as reloaded:
            assert lines_in(reloaded).count("Ann waits.") == 1
