"""A real server in a process of its own, and a real browser."""

import json
import os
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

import psutil

SIZES = {"desktop": (1440, 900), "tablet": (820, 1180), "phone": (390, 844)}
# Stands in for the machine's address on its network, so that no test listens beyond loopback.
STAND_IN = "127.0.0.2"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-sync",
    "--no-first-run",
    # A page loads some 200 files, and each costs less if it passes through fewer processes.
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
]


def find_chromium():
    # The headless shell draws no window round a page, and takes under half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("SHAMBLE_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def whole(message, last):
    """A message as a page reads it: `changes` become the update that follows the `last`."""
    if message["kind"] != "changes":
        return message
    view = last["view"] | message["view"]
    view["figures"] = _reusing(last["view"]["figures"], view["figures"])
    update = last | message | {"kind": "update", "view": view}
    for field in {"offers", "foe_offers"} & message.keys():
        offers = message[field].items()
        update[field] = {figure: _reusing(last[field].get(figure), new) for figure, new in offers}
    return update


def _reusing(old, items):
    return [old[item] if isinstance(item, int) else item for item in items]


def spawned(arguments, environment):
    command = [sys.executable, "-m", "shamble", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)


class Server:
    """Requests carry the host's key, unless they are given another, or "" for none."""

    # Under pytest, tests/conftest.py puts a quicker way in its place.
    launch = staticmethod(spawned)

    def __init__(self, data, port=0, flags=(), addresses=(STAND_IN,)):
        self.data, self.port, self.flags, self.addresses = data, port, flags, addresses
        self.start()

    def start(self):
        flags = ["--no-browser", "--data", str(self.data), *self.flags]
        flags += [] if self.port is None else ["--port", str(self.port)]
        environment = os.environ | {"SHAMBLE_ADDRESSES": ",".join(self.addresses)}
        self.process = self.launch(["serve", *flags], environment)
        self.link = self.process.stdout.readline().split()[-1]
        self.url, _, self.key = self.link.partition("/?key=")
        self.port = int(self.url.rpartition(":")[2])
        self.lan_url = f"http://{STAND_IN}:{self.port}"
        self.fetch("GET", "/healthz")

    def processes(self):
        """The server's own, and then all that it has started."""
        own = psutil.Process(self.process.pid)
        return [own, *own.children(recursive=True)]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def admit(self, context):
        """Give a browser context the host's key."""
        context.add_cookies([{"name": "shamble-test", "value": self.key, "url": self.url}])
        return context

    def open(self, method, path, data=None, headers=None, key=None):
        """Sends bytes, and gives the response."""
        key = self.key if key is None else key
        headers = ({"Authorization": f"Bearer {key}"} if key else {}) | (headers or {})
        request = Request(self.url + path, data, headers, method=method)
        return build_opener(ProxyHandler({})).open(request, timeout=20)

    def fetch(self, method, path, body=None, headers=None, key=None):
        data = None if body is None else json.dumps(body).encode()
        with self.open(method, path, data, headers, key) as response:
            text = response.read().decode()
            is_json = "json" in response.headers.get("content-type", "")
        return json.loads(text) if text and is_json else text

    def new_table(self, scenario, **settings):
        return self.fetch("POST", "/api/tables", {"scenario": scenario, **settings})["id"]

    def socket_url(self, table, key=None):
        return f"ws{self.url.removeprefix('http')}/api/tables/{table}/socket?key={key or self.key}"
