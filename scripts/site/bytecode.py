"""Compiles Python for the browser. Only Pyodide's own Python writes bytecode that it can read."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.site import downloads

# Docstrings and assertions are left out of the rest. These need their own.
_NOT_OPTIMIZED = ("shamble/", "pyodide/", "_pyodide/")
# These parse their own source, to find out what they can import lazily.
_NOT_COMPILED = ("anyio/__init__.py", "anyio/abc/__init__.py")


def compiled(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files, by path, with a `.pyc` in place of each `.py`."""
    compiler = Path(__file__).with_name("compile.mjs")
    cache = downloads.CACHE / f"bytecode-{sha256(compiler.read_bytes()).hexdigest()[:8]}"
    cache.mkdir(parents=True, exist_ok=True)
    jobs = {
        path: (path, source.decode(), 0 if path.startswith(_NOT_OPTIMIZED) else 2)
        for path, source in files.items()
        if path.endswith(".py") and path not in _NOT_COMPILED
    }
    names = {path: sha256(json.dumps(job).encode()).hexdigest() for path, job in jobs.items()}
    if missing := {name: jobs[path] for path, name in names.items() if not (cache / name).exists()}:
        print(f"Compiling {len(missing)} modules", flush=True)
        with TemporaryDirectory(dir=cache) as work:
            Path(work, "jobs.json").write_text(json.dumps(missing))
            downloads.run("node", compiler, downloads.pyodide(), work)
            for name in missing:
                Path(work, name).replace(cache / name)
    others = {path: content for path, content in files.items() if path not in jobs}
    return others | {f"{path}c": (cache / name).read_bytes() for path, name in names.items()}
