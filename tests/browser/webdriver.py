"""Firefox and WebKit, which Playwright can't drive, by as much of WebDriver as the tests take."""

import json
import os
import shutil
import socket
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from tests.needs import need

# WebKit has a phone's window, since that is where most players meet it.
BROWSERS = {"firefox": (1100, 800), "webkit": (390, 900)}
# WebDriver can't run a script before a page's own, so `SPY` is put in front of the first of those.
FIRST_SCRIPT = "common/old-browsers.js"
SPY = Path(__file__).with_name("spy.js").read_text("utf-8")
# The page takes two clicks in one place within this long for a double click.
_DOUBLE_CLICK_SECONDS = 0.4
_FIREFOX_PREFERENCES = {
    # With no names to look up, it reaches nothing but Shamble.
    "network.dns.disabled": True,
    "ui.prefersReducedMotion": 1,
}


class Driver:
    """With `is_framed`, elements are looked for in the static site's frame."""

    def __init__(self, url, patience, is_framed):
        self._url, self._patience, self._is_framed = url, patience, is_framed
        self._clicked = 0

    def ask(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._url + path, data, {"content-type": "application/json"})
        with build_opener(ProxyHandler({})).open(request, timeout=self._patience) as response:
            return json.load(response)["value"]

    def open_session(self, capabilities, width, height):
        asked = {"capabilities": {"alwaysMatch": capabilities}}
        self._url += "/" + self._patiently("a browser", lambda: self.ask("", asked))["sessionId"]
        self.ask("/window/rect", {"width": width, "height": height})

    def go(self, url):
        self.ask("/url", {"url": url})

    def run(self, script, *given):
        return self.ask("/execute/sync", {"script": script, "args": given})

    def until(self, expression):
        self._patiently(expression, lambda: self.run(f"if (!({expression})) throw 'not yet'"))

    def find(self, xpath):
        self._patiently(xpath, lambda: self._element(xpath))

    def click(self, xpath):
        """It tries again while the element is missing, covered, or replaced by another."""
        time.sleep(max(0, self._clicked + _DOUBLE_CLICK_SECONDS - time.monotonic()))
        self._patiently(xpath, lambda: self.ask(f"{self._element(xpath)}/click", {}))
        self._clicked = time.monotonic()

    def press(self, words, within=""):
        named = f"contains(., '{words}') or @aria-label='{words}'"
        self.click(f"{within}//*[self::button or self::a][not(@disabled)][{named}]")

    def type(self, xpath, text):
        self._patiently(xpath, lambda: self.ask(f"{self._element(xpath)}/value", {"text": text}))

    def faults(self):
        """Those of every page so far. They are then forgotten."""
        return self.run("return takeFaults()")

    def _element(self, xpath):
        if self._is_framed:
            self.ask("/frame", {"id": None})
            self.ask("/frame", {"id": 0})
        [element] = self.ask("/element", {"using": "xpath", "value": xpath}).values()
        return f"/element/{element}"

    def _patiently(self, wanted, attempt):
        deadline = time.monotonic() + self._patience
        while True:
            try:
                return attempt()
            except URLError as error:
                said = error.read().decode() if isinstance(error, HTTPError) else error
            if time.monotonic() > deadline:
                with suppress(URLError):
                    said = f"{said}\nThe pages' faults: {self.faults()}"
                raise AssertionError(f"Waited for {wanted}: {said}")
            time.sleep(0.1)


@contextmanager
def drive(browser, home, patience=120, is_framed=False):
    """The browser keeps all of its files in the folder `home`."""
    command, capabilities = _firefox() if browser == "firefox" else _webkit()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
    process = psutil.Popen([*command, f"--port={port}"], env=environment)
    try:
        driver = Driver(f"http://127.0.0.1:{port}/session", patience, is_framed)
        driver.open_session(capabilities, *BROWSERS[browser])
        yield driver
    finally:
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        process.wait()


def _program(name):
    return need(shutil.which(name), f"{name} isn't on PATH")


def _firefox():
    binary = os.path.realpath(_program("firefox-esr"))
    options = {"binary": binary, "args": ["-headless"], "prefs": _FIREFOX_PREFERENCES}
    # Two drivers would otherwise want the same port for a protocol that these tests don't use.
    return [_program("geckodriver"), "--websocket-port=0"], {"moz:firefoxOptions": options}


def _webkit():
    display = [_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
    # With no graphics card, drawing directly is quicker than through an imitation of one.
    plain = ["env", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1", "NO_AT_BRIDGE=1"]
    return [*plain, *display, _program("WebKitWebDriver")], {}
