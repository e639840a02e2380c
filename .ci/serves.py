"""Checks that a command which starts Shamble serves its pages, and stops when it is told to.

python3 .ci/serves.py COMMAND ...
"""

import subprocess
import sys
import tempfile
from urllib.request import ProxyHandler, Request, build_opener

PATHS = ("", "lab", "deck", "maps", "static/table/main.js", "api/scenarios/czft/firefight")

with tempfile.TemporaryDirectory() as folder:
    command = [*sys.argv[1:], "serve", "--no-browser", "--port", "0", "--data", "."]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, _, key = server.stdout.readline().split()[-1].partition("?key=")
            for path in PATHS:
                request = Request(address + path, headers={"Authorization": f"Bearer {key}"})
                assert build_opener(ProxyHandler({})).open(request, timeout=60).read()
        finally:
            server.terminate()
            server.wait(timeout=60)
print(" ".join(sys.argv[1:]), "serves the game.")
