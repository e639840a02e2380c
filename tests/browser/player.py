"""A person at a browser, who only clicks, taps and types."""

import json

from tests.serving import SIZES

_TO_SCREEN = """([x, y]) => {
  const map = document.getElementById("map");
  const box = map.getBoundingClientRect();
  const point = map.getContext("2d").getTransform().transformPoint({x, y});
  return [box.x + point.x / devicePixelRatio, box.y + point.y / devicePixelRatio];
}"""
_TWO_FRAMES = (
    "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
)
# The page takes the same action twice within this long for a double tap.
_DOUBLE_TAP_MS = 310


class Player:
    def __init__(self, browser, server, size, motion=False, host=True):
        width, height = SIZES[size]
        self.server, self.touch = server, size != "desktop"
        self.page = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=self.touch,
            reduced_motion="no-preference" if motion else "reduce",
        ).new_page()
        if host:
            server.admit(self.page.context)
        self.page.set_default_timeout(20_000)
        self.dock = self.page.locator("#dock")
        self.log = self.page.locator("#log")
        self.faults, self.update, self.scenery = [], None, None
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", self._note_console)
        self.page.on("request", self._note_request)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))

    def _note_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.server.url, self.server.lan_url, "blob:", "data:")):
            self.faults.append(request.url)

    def _note_frame(self, frame):
        message = json.loads(frame)
        self.scenery = message.get("scenery", self.scenery)
        if (message := message.get("update", message))["kind"] == "update":
            self.update = message

    def start(self, scenario, **settings):
        self.page.goto(f"{self.server.url}/tables/{self.server.new_table(scenario, **settings)}")
        self.settle()

    def settle(self):
        """Waits until there is something to decide, or the game is over."""
        ready = '#dock[data-mode="actions"], #dock[data-mode="question"], dialog.ending'
        self.page.locator(ready).first.wait_for()

    def press(self, name, within=None):
        button = (within or self.page).get_by_role("button", name=name).first
        button.tap() if self.touch else button.click()

    def commit(self):
        button = self.dock.locator(".commit")
        button.tap() if self.touch else button.click()

    def on_screen(self, point):
        self.page.evaluate(_TWO_FRAMES)
        return self.page.evaluate(_TO_SCREEN, point)

    def tap(self, point):
        finger = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        finger(*self.on_screen(point))

    def until_answered(self, act):
        """Does something, and waits for all that follows from it."""
        before = self.update["revision"]
        act()
        for _ in range(1000):
            if self.update["revision"] > before and not self.update["busy"]:
                return self.settle()
            self.page.wait_for_timeout(15)
        raise AssertionError("the server never answered")

    def pause(self):
        self.page.wait_for_timeout(_DOUBLE_TAP_MS)

    def counters(self, side):
        counters = (figure["counter"] for figure in self.update["view"]["figures"])
        return [counter for counter in counters if counter["side"] == side]

    def offer(self, verb, figure=None):
        """The offer of this verb that the figure whose turn it is can take up, if there is one."""
        figure = figure or next(iter(self.update["waiting"]), None)
        offers = self.update["offers"].get(str(figure), [])
        able = (each for each in offers if not each["objection"] and not each["minor"])
        return next((each for each in able if each["action"]["verb"] == verb), None)
