"""As much of WebDriver as a move takes, for the browsers that Playwright can't drive."""

import json
import socket
import time
from contextlib import contextmanager, suppress
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from tests.site.visitor import PATIENCE_SECONDS


class Session:
    def __init__(self, url):
        self.url = url

    def post(self, path, **body):
        request = Request(self.url + path, json.dumps(body).encode())
        request.add_header("content-type", "application/json")
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_SECONDS) as response:
            return json.load(response)["value"]

    def run(self, script):
        return self.post("/execute/sync", script=script, args=[])

    def find(self, xpath):
        """It looks in the shell's frame, whose page may change meanwhile."""

        def look():
            self.post("/frame", id=None)
            self.post("/frame", id=0)
            return self.post("/element", using="xpath", value=xpath)

        [element] = _patiently(look).values()
        return element

    def click(self, xpath):
        self.post(f"/element/{self.find(xpath)}/click")


@contextmanager
def drive(command, capabilities, environment):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = psutil.Popen([*command, f"--port={port}"], env=environment)
    try:
        driver = Session(f"http://127.0.0.1:{port}/session")
        opened = _patiently(lambda: driver.post("", capabilities={"alwaysMatch": capabilities}))
        yield Session(f"{driver.url}/{opened['sessionId']}")
    finally:
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        process.wait()


def _patiently(attempt):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return attempt()
        except URLError as error:
            if time.monotonic() > deadline:
                said = error.read().decode() if isinstance(error, HTTPError) else error
                raise AssertionError(said) from error
            time.sleep(0.2)
