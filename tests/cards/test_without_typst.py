"""Windows on ARM has no typst. Everything but printing works, and printing says what it lacks."""

import json
import os
import subprocess
import sys
from urllib.error import HTTPError

import pytest

from tests.serving import Server

LACKS = "Printing needs the Python library typst"


@pytest.fixture(scope="module", autouse=True)
def uninstalled(tmp_path_factory):
    """Python imports sitecustomize as it starts, and refuses a module whose entry is None."""
    folder = tmp_path_factory.mktemp("site")
    hiding = "import sys\nsys.modules.update(typst=None, uharfbuzz=None)\n"
    (folder / "sitecustomize.py").write_text(hiding, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        yield


@pytest.mark.parametrize(
    "line", ["rules z3e --pdf", "character czft --pdf", "deck print --data data --shop --out"]
)
def test_a_command_says_what_it_lacks_and_writes_nothing(tmp_path, line):
    command = [sys.executable, "-m", "shamble", *line.split(), "out.pdf"]
    refused = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert (refused.returncode, refused.stderr[: len(LACKS) + 7]) == (2, f"Error: {LACKS}")
    assert not (tmp_path / "out.pdf").exists()


def test_the_server_plays_and_each_way_of_printing_says_what_it_lacks(tmp_path):
    with Server(tmp_path) as server:
        table = server.new_table("z3e/farmhouse")
        order = {"revision": 0, "command": {"kind": "draw"}}
        assert server.fetch("POST", "/api/deck/commands", order)["shown"]
        for request in (
            ("GET", f"/api/tables/{table}/rules.pdf"),
            ("GET", f"/api/tables/{table}/figures/1/sheet.pdf"),
            ("POST", "/api/house/z3e/print", {"changes": {}}),
            ("GET", "/api/deck/printing"),
            ("POST", "/api/deck/printing", {"form": "simulator"}),
        ):
            with pytest.raises(HTTPError) as refused:
                server.fetch(*request)
            assert json.load(refused.value)["detail"].startswith(LACKS)
