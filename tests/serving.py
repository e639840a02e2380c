"""A real server in a process of its own, and a real browser."""

import json
import os
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

SIZES = {"desktop": (1440, 900), "tablet": (820, 1180), "phone": (390, 844)}
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("SHAMBLE_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


class Server:
    def __init__(self, data, port=0):
        self.data, self.port = data, port
        self.start()

    def start(self):
        flags = ["--no-browser", "--data", str(self.data)]
        flags += [] if self.port is None else ["--port", str(self.port)]
        command = [sys.executable, "-m", "shamble", "serve", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1].rstrip("/")
        self.port = int(self.url.rpartition(":")[2])
        self.fetch("GET", "/healthz")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def fetch(self, method, path, body=None, headers=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.url + path, data, headers or {}, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=20) as response:
            text = response.read().decode()
            is_json = "json" in response.headers.get("content-type", "")
        return json.loads(text) if text and is_json else text

    def new_table(self, scenario, **settings):
        return self.fetch("POST", "/api/tables", {"scenario": scenario, **settings})["id"]

    def socket_url(self, table):
        return f"ws://127.0.0.1:{self.port}/api/tables/{table}/socket"
