"""Writes the site's shell: its one page, its service worker, and the list of a release's files."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

from scripts.site import fonts
from scripts.site.packages import ROOT
from shamble.web.guard import CONTENT_POLICY
from shamble.web.services import page

_SHELL = ROOT / "src" / "shamble" / "site" / "shell"
_STATIC = ROOT / "src" / "shamble" / "web" / "static"
_AT_THE_TOP = ("index.html", "manifest.webmanifest", "service-worker.js")
# The shell shows these before the service worker can serve them.
_BORROWED = (
    "styles/base.css",
    "styles/buttons.css",
    "art/logo.svg",
    "art/favicon.svg",
    "common/old-browsers.js",
)
_ICON_SIZES = (192, 512)
# A home screen may cut an icon down to a circle of four fifths of its width.
_ICON = """
#set page(width: 1in, height: 1in, margin: 12%, fill: rgb("#171922"))
#image("favicon.svg", width: 100%)
"""
_MEDIA = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def write(out: Path) -> None:
    """The engine must be there already, as the release lists every file."""
    (folder := out / "shell").mkdir(exist_ok=True)
    for path in _SHELL.glob("[!.]*"):
        shutil.copy(path, out if path.name in _AT_THE_TOP else folder)
    for name in _BORROWED:
        shutil.copy(_STATIC / name, folder)
    _write_icons(folder)
    fonts.write(out / "fonts")
    _write_pages(out / "pages.json")
    write_release(out)


def _write_icons(folder: Path) -> None:
    # The tests import this module on systems that have no typst, too.
    import typst

    for size in _ICON_SIZES:
        icon = folder / f"icon-{size}.png"
        typst.compile(_ICON.encode(), icon, root=folder, ppi=size, ignore_system_fonts=True)


def _write_pages(path: Path) -> None:
    """One file, as a static host would take hundreds of requests to send each by itself."""
    files = {"/": (_MEDIA[".html"], page("front").decode())}
    for each in sorted(_STATIC.rglob("*")):
        if each.suffix in _MEDIA:
            address = f"/static/{each.relative_to(_STATIC).as_posix()}"
            files[address] = (_MEDIA[each.suffix], each.read_text("utf-8"))
    policy = CONTENT_POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
    path.write_text(json.dumps({"policy": policy, "files": files}), "utf-8")


def write_release(out: Path) -> None:
    """Lists what a browser keeps. The version is a hash of that, so any change is a new one."""
    engine = json.loads((out / "engine" / "files.json").read_text("utf-8"))
    start = [
        *("index.html", "manifest.webmanifest", "pages.json"),
        *(f"shell/{path.name}" for path in sorted((out / "shell").iterdir())),
        *(f"fonts/{path.name}" for path in sorted(out.glob("fonts/*"))),
        *(f"engine/{name}" for name in engine["start"]),
    ]
    files = {
        "start": {name: _described(out / name) for name in start},
        "later": {f"engine/{name}": _described(out / "engine" / name) for name in engine["later"]},
    }
    version = sha256(json.dumps(files).encode()).hexdigest()[:16]
    (out / "release.json").write_text(json.dumps({"version": version, **files}), "utf-8")


def _described(path: Path) -> dict[str, str | int]:
    content = path.read_bytes()
    media_type = _MEDIA.get(path.suffix, "application/octet-stream")
    return {"size": len(content), "sha256": sha256(content).hexdigest(), "type": media_type}
