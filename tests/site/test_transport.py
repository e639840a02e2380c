import re

from scripts.site.packages import ROOT

STATIC = ROOT / "src" / "shamble" / "web" / "static"
# Nobody joins on the site.
FREE = ("common/transport.js", "join/entering.js")
BYPASS = re.compile(
    r"(?<![#.\w])fetch\(|new WebSocket|window\.open|history\.(push|replace)State"
    r"|location\.(assign|replace|pathname|origin)|location\.(href|hash) = "
)


def test_no_page_reaches_the_server_or_another_page_in_a_way_that_the_site_cannot_follow():
    scripts = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*.js")}
    bypassing = [name for name, path in scripts.items() if BYPASS.search(path.read_text("utf-8"))]
    assert sorted(bypassing) == list(FREE)
