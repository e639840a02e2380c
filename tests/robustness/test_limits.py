import os
import subprocess
import sys

import pytest
from litestar.exceptions import WebSocketDisconnect
from litestar.testing import TestClient

from scripts.limit_table import PAGE, page
from shamble.core import limits
from shamble.web import sockets
from shamble.web.app import create_app
from shamble.web.network import Network


def test_the_manual_lists_every_limit():
    assert PAGE.read_text("utf-8") == page(), "run scripts.limit_table"
    rows = [line for line in page().splitlines() if line.rstrip(" |kMB")[-1:].isdigit()]
    assert len(rows) == len([name for name in vars(limits) if name.isupper() and name != "MB"])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_a_file_that_asks_for_too_much_is_refused_under_a_cap_on_memory(pytestconfig):
    done = subprocess.run(
        [sys.executable, "-m", "tests.robustness.bombs"],
        capture_output=True,
        text=True,
        check=False,
        cwd=pytestconfig.rootpath,
        # Each of NumPy's threads would take its share of the cap.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert {line.partition(": ")[2] for line in done.stdout.splitlines()} == {"refused"}


def test_a_request_past_the_limit_is_refused(server):
    with pytest.raises(OSError, match="413") as refused:
        server.open("POST", "/api/tables", b" " * 200_001)
    with refused.value as response:
        assert b"over the limit of 0.2 MB" in response.read()


def test_a_page_that_floods_its_socket_is_dropped_and_may_come_back(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_MESSAGES", 5)
    app, services = create_app(tmp_path, Network(80, None))
    headers = {"authorization": f"Bearer {services.keys.host}", "host": "localhost"}
    with TestClient(app) as client:
        made = client.post("/api/tables", json={"scenario": "z3e/reference"}, headers=headers)
        address = f"/api/tables/{made.json()['id']}/socket"
        for _ in range(2):
            with client.websocket_connect(address, headers=dict(headers)) as socket:
                assert socket.receive_json()["kind"] == "welcome"
                for _ in range(6):
                    socket.send_json({"kind": "pulse"})
                heard = [socket.receive_json()["kind"] for _ in range(6)]
                assert heard == ["pulse"] * 5 + ["refused"]
                with pytest.raises(WebSocketDisconnect):
                    socket.receive_json()
