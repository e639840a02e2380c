"""The built site on a plain file server, and a player who has it in a browser of their own."""

import re
import shutil
import subprocess
import sys
from contextlib import suppress
from time import monotonic
from urllib.parse import quote, unquote

import psutil

from tests.browser.player import Player
from tests.serving import CHROMIUM_FLAGS, find_chromium

FOLDER = "our games/shamble"
# An engine that starts in seconds takes minutes on a machine that is busy with other tests.
PATIENCE_SECONDS = 240
# Playwright sees no socket here, so the engine's messages are copied to it.
_OVERHEAR = """
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    engineStarted();
    this.addEventListener("message", ({ data }) => {
      if (data.type === "message" && data.id === this.pagesSocket) overhear(data.text);
    });
  }
  postMessage(message, ...rest) {
    if (message.type === "open" && !message.path.endsWith("?extra")) this.pagesSocket = message.id;
    super.postMessage(message, ...rest);
  }
};"""

# The shell's notes go by themselves, so a busy machine could miss one by looking for it.
_KEEP_NOTES = """
window.notes = new Set();
new MutationObserver(() => notes.add(document.querySelector(".passing")?.textContent)).observe(
  document, { childList: true, subtree: true },
);"""


class Host:
    """Python's own file server, with a copy of the `built` site in a subfolder of `root`."""

    def __init__(self, built, root):
        self.root, self.site, self.port = root, root / FOLDER, 0
        shutil.copytree(built, self.site)
        self.start()

    def start(self):
        command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", str(self.port)]
        with (self.root / "log").open("w") as log:
            self.process = subprocess.Popen(
                command, cwd=self.root, stdout=subprocess.PIPE, stderr=log, text=True
            )
        self.port = int(self.process.stdout.readline().split()[5])
        self.url = self.lan_url = f"http://127.0.0.1:{self.port}/{quote(FOLDER)}/"

    def sent(self):
        """Each file that it has sent since it started, as often as it has sent it."""
        paths = re.findall(r'"GET /([^ ?]*)\S* HTTP/1.1" 200', (self.root / "log").read_text())
        files = (self.root / unquote(path) for path in paths)
        return [file / "index.html" if file.is_dir() else file for file in files]

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _FramedPage:
    """A tab, whose elements are looked for in the shell's frame."""

    def __init__(self, tab):
        self._tab, self._frame = tab, tab.frame_locator("iframe")

    def __getattr__(self, name):
        is_a_search = name == "locator" or name.startswith("get_by_")
        return getattr(self._frame if is_a_search else self._tab, name)

    def evaluate(self, *given):
        return self._tab.frames[1].evaluate(*given)


class ProfilePlayer(Player):
    """Each starts a browser, which has what earlier ones left in the `profile` folder."""

    def __init__(self, playwright, server, profile, size="tablet"):
        self._chromium, self.profile = playwright.chromium, profile
        super().__init__(None, server, size, host=False, profiles=self)
        for each in (self.page.context, self.page):
            each.set_default_timeout(1000 * PATIENCE_SECONDS)

    def open_page(self, _, touch):
        context = self._chromium.launch_persistent_context(
            self.profile, executable_path=find_chromium(), args=CHROMIUM_FLAGS, has_touch=touch
        )
        return context.pages[0]

    def wait_until(self, holds):
        deadline = monotonic() + PATIENCE_SECONDS
        while not holds():
            assert monotonic() < deadline, "it never came to pass"
            self.page.wait_for_timeout(15)

    def call(self, method, path, body=None):
        """A request from the page."""
        script = "async (asked) => (await import('/static/common/api.js')).call(...asked)"
        return self.page.evaluate(script, [method, path, *([] if body is None else [body])])

    def processes(self):
        """The browser's own, and then all that it has started."""
        flag = f"--user-data-dir={self.profile}"
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if flag in process.cmdline():
                    return [process, *process.children(recursive=True)]
        return []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.page.context.close()
        assert failure or not self.faults, self.faults


class Visitor(ProfilePlayer):
    """A player on the site. Any script error, or request beyond the site's host, is a fault."""

    engines_started = 0

    def open_page(self, host, touch):
        tab = super().open_page(host, touch)
        context = tab.context
        context.expose_function("overhear", lambda text: self._note_frame(text))
        context.expose_function("engineStarted", lambda: self._note_engine())
        context.add_init_script(_OVERHEAR)
        context.add_init_script(f"if (top === self) {{ {_KEEP_NOTES} }}")
        context.on("request", self._note_request)
        return self._use(tab)

    def _use(self, tab):
        self.tab, self.status = tab, tab.locator(".status")
        return _FramedPage(tab)

    def open_tab(self, url):
        self.page, self.update = self._use(self.tab.context.new_page()), None
        self.dock = self.page.locator("#dock")
        self.page.goto(url)

    def _note_engine(self):
        self.engines_started += 1

    def _note_request(self, request):
        origin = f"http://127.0.0.1:{self.server.port}/"
        if not request.url.removeprefix("blob:").startswith((origin, "data:")):
            self.faults.append(request.url)

    def visit(self, address=""):
        self.tab.goto(self.server.url + (address and f"#{address}"))

    def start(self, scenario):
        """From any page. It gives the table's id."""
        self.page.locator("main:not([aria-busy])").wait_for()
        table = self.call("POST", "/tables", {"scenario": scenario})["id"]
        self.update = None
        self.visit(f"/tables/{table}")
        self.wait_until(lambda: self.update)
        self.settle()
        return table

    def notes(self):
        """Each passing note that the shell has shown in this tab."""
        return self.tab.evaluate("[...notes].filter(Boolean)")

    def in_shell(self, module, call):
        return self.tab.evaluate(f"async () => (await import('./shell/{module}.js')).{call}")
