"""Checks an installed Shamble: it has every file of the checkout's package, and it serves."""

import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

PATHS = ("", "lab", "deck", "maps", "static/table/main.js", "api/scenarios/czft/firefight")

source, installed = Path("src/shamble"), Path(str(files("shamble")))
assert installed != source.resolve()
for file in source.rglob("*.*"):
    assert file.suffix == ".pyc" or (installed / file.relative_to(source)).exists(), file

with tempfile.TemporaryDirectory() as folder:
    command = [Path(sys.executable).with_name("shamble"), "serve", "--no-browser", "--port", "0"]
    server = subprocess.Popen(
        [*command, "--data", "."], cwd=folder, stdout=subprocess.PIPE, text=True
    )
    try:
        address, _, key = server.stdout.readline().split()[-1].partition("?key=")
        for path in PATHS:
            request = Request(address + path, headers={"Authorization": f"Bearer {key}"})
            assert build_opener(ProxyHandler({})).open(request, timeout=20).read()
    finally:
        server.kill()
        server.wait()
print("The wheel works outside the checkout.")
