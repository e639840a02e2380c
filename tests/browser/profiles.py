"""Browser contexts that are wiped and used again, as loading a page's scripts afresh is slow."""

from collections import defaultdict
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import Error


def close(page):
    """A plain `close` can wait for ever, if Chromium loses the request during a navigation."""
    for _ in range(20):
        with suppress(Error), page.expect_event("close", timeout=1000):
            page.close(run_before_unload=True)
        if page.is_closed():
            return
    raise AssertionError(f"{page.url} would not close")


class Profile:
    """A context, and an idle page in it. That page's pop-ups share its process and its caches."""

    def __init__(self, browser, touch):
        self.touch = touch
        self._context = browser.new_context(has_touch=touch)
        self._opener = self._context.new_page()
        self._devtools = self._context.new_cdp_session(self._opener)
        self._origins = set()

    def open_page(self, server):
        if not self._opener.url.startswith(server.url):
            self._opener.goto(f"{server.url}/healthz")
        with self._opener.expect_popup() as popup:
            self._opener.evaluate("void open()")
        popup.value.on("framenavigated", self._note_origin)
        return popup.value

    def wipe(self):
        for page in self._context.pages:
            if page is not self._opener:
                close(page)
        self._context.clear_cookies()
        while self._origins:
            stored = {"origin": self._origins.pop(), "storageTypes": "local_storage,indexeddb"}
            self._devtools.send("Storage.clearDataForOrigin", stored)

    def _note_origin(self, frame):
        if (url := urlsplit(frame.url)).scheme == "http":
            self._origins.add(f"http://{url.netloc}")


class Profiles:
    """Lends each player a profile that nobody else is using."""

    def __init__(self, browser):
        self._browser, self._idle, self._lent = browser, defaultdict(list), []

    def open_page(self, server, touch):
        idle = self._idle[touch]
        self._lent.append(idle.pop() if idle else Profile(self._browser, touch))
        return self._lent[-1].open_page(server)

    def take_back(self):
        while self._lent:
            (profile := self._lent.pop()).wipe()
            self._idle[profile.touch].append(profile)
