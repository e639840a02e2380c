"""The `shamble` command, with the spy in every page that it serves."""

import subprocess
import sys
from pathlib import Path

from shamble.cli import main
from shamble.web import static_files
from tests.browser.webdriver import FIRST_SCRIPT, SPY
from tests.serving import Server


class SpiedServer(Server):
    def launch(self, arguments, environment):
        script = self.data / "spied.js"
        script.write_text(SPY + static_files.find(FIRST_SCRIPT).read_text("utf-8"), "utf-8")
        command = [sys.executable, "-m", __name__, str(script), *arguments]
        root = Path(__file__).parents[2]
        return subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment, cwd=root
        )


if __name__ == "__main__":
    spied, find = Path(sys.argv.pop(1)), static_files.find
    static_files.find = lambda name: spied if name.endswith(FIRST_SCRIPT) else find(name)
    main()
