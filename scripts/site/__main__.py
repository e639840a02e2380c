"""Writes the static site to a folder: `python -m scripts.site OUT`. It needs Node and npm."""

import argparse
import shutil
import sys
from pathlib import Path

from scripts.site import engine, shell
from scripts.site.downloads import BuildError


def build(out: Path) -> None:
    """The folder must be new, empty or an earlier build, which is replaced."""
    if out.exists():
        if any(out.iterdir()) and not (out / "engine" / "worker.js").exists():
            raise BuildError(f"{out} holds something other than the site. Choose another folder.")
        shutil.rmtree(out)
    engine.write(out / "engine")
    shell.write(out)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.site", description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write")
    out = parser.parse_args().out
    try:
        build(out)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    print(f"The site is in {out}")


if __name__ == "__main__":
    main()
