"""People at a real server, who speak the protocol as a page does."""

import json
from urllib.error import HTTPError
from uuid import uuid4

import pytest
from websockets.sync.client import connect

from tests.serving import Server, whole
from tests.yard import YARD


def serve_yard(folder, **options):
    (folder / "scenarios").mkdir()
    (folder / "scenarios" / "yard.toml").write_text(YARD, encoding="utf-8")
    (folder / "scenarios" / "broken.toml").write_text(YARD.replace("rifle", "riffle"), "utf-8")
    return Server(folder, **options)


def refusal(server, *request, **options):
    with pytest.raises(HTTPError) as caught:
        server.fetch(*request, **options)
    with caught.value as response:
        return response.code, response.read().decode()


def invitation(server, table, **options):
    """The path of a table's join page."""
    [link] = server.fetch("POST", f"/api/tables/{table}/invitation", options)["links"]
    return "/join/" + link["url"].rpartition("/")[2]


def join(server, table, name, *seats):
    """Gives the newcomer's key."""
    body = {"name": name, "seats": seats}
    return server.fetch("POST", "/api" + invitation(server, table), body, key="")["key"]


class Player:
    def __init__(self, server, table, key=None, query="", **options):
        url = server.socket_url(table, key) + query
        self.socket = connect(url, proxy=None, max_size=None, **options).__enter__()
        self.heard, self.update = [], None
        self.welcome = self.hear()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def hear(self, *kinds):
        """The next message, or the next of these kinds."""
        while True:
            self.heard.append(self.socket.recv(timeout=10))
            message = whole(json.loads(self.heard[-1]), self.update)
            if message["kind"] in ("update", "welcome"):
                self.update = message.get("update", message)
            if message["kind"] in kinds or not kinds:
                return message

    def catch_up(self):
        """Hears all that has been sent so far."""
        self.socket.send('{"kind": "pulse"}')
        self.hear("pulse")
        return self.update

    def ask(self, kind, **fields):
        """Gives why it was refused, or None."""
        self.socket.send(json.dumps({"kind": kind, "id": uuid4().hex} | fields))
        reason = self.hear("done", "refused").get("reason")
        self.catch_up()
        return reason

    def send(self, kind, **fields):
        return self.ask(kind, revision=self.catch_up()["revision"], **fields)

    def wait(self):
        return self.send("act", action={"figure": self.catch_up()["waiting"][0], "verb": "wait"})
