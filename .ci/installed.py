"""Checks an installed Shamble: it has every file of the checkout's package, and it serves."""

import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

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
        link = server.stdout.readline().split()[-1]
        for path in ("", "static/table/main.js", "api/scenarios/z3e/crosstown"):
            assert build_opener(ProxyHandler({})).open(link + path, timeout=20).read()
    finally:
        server.kill()
        server.wait()
print("The wheel works outside the checkout.")
