"""A person at a browser, who only clicks, taps and types."""

import json
from time import monotonic

from tests.serving import SIZES, whole

_TO_SCREEN = """([x, y]) => {
  const map = document.getElementById("map");
  const box = map.getBoundingClientRect();
  const point = map.getContext("2d").getTransform().transformPoint({x, y});
  return [box.x + point.x / devicePixelRatio, box.y + point.y / devicePixelRatio];
}"""
_TWO_FRAMES = (
    "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
)
# Chromium counts two taps in one place within this long as a double tap, and the page drops one.
_DOUBLE_TAP_MS = 400
_BROWSERS_OWN = ("about:", "blob:", "data:", "chrome-error:")
_AT_REST = ("actions", "question", "dice", "tools", "waiting", "notice")


class Player:
    def __init__(self, browser, server, size, motion=False, host=True, profiles=None):
        """The player has a new context of the browser's, or borrows one of the `profiles`."""
        width, height = (SIZES | {"tv": (1280, 720)})[size]
        self.server, self.touch = server, size in ("phone", "tablet")
        if profiles:
            self.page = profiles.open_page(server, self.touch)
        else:
            self.page = browser.new_context(has_touch=self.touch).new_page()
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        if host:
            server.admit(self.page.context)
        self.page.set_default_timeout(20_000)
        self.dock = self.page.locator("#dock")
        self.log = self.page.locator("#log")
        self.talk = self.page.locator("#talk")
        self.dialog = self.page.locator("dialog").last
        self.heard, self._tapped, self._pressed = [], 0, ""
        self.faults, self.update, self.scenery = [], None, None
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", self._note_console)
        self.page.on("framenavigated", self._note_navigation)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))

    def _note_console(self, message):
        # The pages' policy bars every request to another host, and each attempt is logged.
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_navigation(self, frame):
        if not frame.url.startswith((self.server.url, self.server.lan_url, *_BROWSERS_OWN)):
            self.faults.append(frame.url)

    def _note_frame(self, frame):
        self.heard.append(frame)
        message = whole(json.loads(frame), self.update)
        self.scenery = message.get("scenery", self.scenery)
        if (message := message.get("update", message))["kind"] == "update":
            self.update = message

    def start(self, scenario, **settings):
        self.page.goto(f"{self.server.url}/tables/{self.server.new_table(scenario, **settings)}")
        self.settle()

    def choose(self, item):
        """From the table's menu."""
        self.press("Menu")
        self.press(item, self.dialog)

    def invite(self):
        self.choose("Invite friends")
        link = self.dialog.get_by_role("textbox", name="The link").input_value()
        self.close_dialog()
        return link

    def join(self, link, name, *figures):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        for figure in figures:
            self.press(figure)
        self.press("Play" if figures else "Just watch", self.page.locator("footer"))
        self.page.locator("#dock[data-mode]").wait_for()

    def say(self, text, to="all"):
        if self.touch:
            self.press("Chat")
        self.page.get_by_label("Who hears it").select_option(label=f"To {to}")
        self.page.get_by_label("Say something").fill(text)
        self.press("Send")
        if self.touch:
            self.press("Back to the map")

    def close_dialog(self):
        self.press("Close", self.dialog)

    def wait_until(self, holds):
        for _ in range(1000):
            if holds():
                return
            self.page.wait_for_timeout(15)
        raise AssertionError("it never came to pass")

    def drag(self, start, end):
        """Between two places on the screen."""
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def settle(self):
        """Waits until the page is at rest, or the game is over."""
        docks = (f'#dock[data-mode="{mode}"]' for mode in _AT_REST)
        self.page.locator(", ".join([*docks, "dialog.ending"])).first.wait_for()

    def press(self, name, within=None):
        self._push((within or self.page).get_by_role("button", name=name).first, name)

    def commit(self):
        self._push(self.dock.locator(".commit"), "commit")

    def tap_on(self, control):
        self._push(control, "")

    def _push(self, button, name):
        if self.touch or name == self._pressed:
            # Any quicker, and it would be the second half of a double tap.
            elapsed = 1000 * (monotonic() - self._tapped)
            self.page.wait_for_timeout(max(0, _DOUBLE_TAP_MS - elapsed))
        button.tap() if self.touch else button.click()
        self._tapped, self._pressed = monotonic(), name

    def on_screen(self, point):
        self.page.evaluate(_TWO_FRAMES)
        return self.page.evaluate(_TO_SCREEN, point)

    def tap(self, point):
        finger = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        finger(*self.on_screen(point))
        self._tapped = monotonic()

    def until_answered(self, act):
        """Does something, and waits for all that follows from it."""
        before = self.update["revision"]
        act()
        self.wait_until(lambda: self.update["revision"] > before and not self.update["busy"])
        self.settle()

    def pause(self):
        self.page.wait_for_timeout(_DOUBLE_TAP_MS)

    def counters(self, side):
        counters = (figure["counter"] for figure in self.update["view"]["figures"])
        return [counter for counter in counters if counter["side"] == side]

    def figure(self, name):
        return next(each for each in self.counters("party") if each["name"] == name)

    def use(self, label):
        """An offer or a tool, from its card or from under "More"."""
        self.dock.locator(".card").first.wait_for()
        if self.dock.get_by_role("button", name=label).count():
            return self.press(label, self.dock)
        self.press("More", self.dock)
        return self.press(label, self.dialog)

    def offer(self, verb, figure=None):
        """The offer of this verb that the figure whose turn it is can take up, if there is one."""
        figure = figure or next(iter(self.update["waiting"]), None)
        offers = self.update["offers"].get(str(figure), [])
        able = (each for each in offers if not each["objection"] and not each["minor"])
        return next((each for each in able if each["action"]["verb"] == verb), None)
