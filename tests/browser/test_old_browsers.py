import re
from pathlib import Path

from playwright.sync_api import expect

import shamble
from shamble.web import static_files
from shamble.web.services import page

PACKAGE = Path(shamble.__file__).parent


def test_every_page_has_the_notices_script():
    pages = [page(each.stem) for each in (PACKAGE / "web" / "pages").glob("*.html")]
    pages.append((PACKAGE / "site" / "shell" / "index.html").read_bytes())
    assert len(pages) > 1
    assert [each for each in pages if b"/old-browsers.js" not in each] == []


def test_that_script_has_none_of_the_syntax_that_a_formatter_would_modernise_it_to():
    script = static_files.find("common/old-browsers.js").read_text("utf-8")
    code = re.sub(r"/\*.*?\*/|//[^\n]*", "", script, flags=re.DOTALL)
    assert re.findall(r"=>|`|\?[.?]|\b(?:const|let) |,\s*\)", code) == []


def test_a_browser_that_lacks_a_feature_is_told_so_and_may_go_on(sit, server):
    player = sit("phone")
    player.page.add_init_script("CSS.supports = (condition) => !condition.includes('&')")
    player.page.goto(f"{server.url}/nowhere")
    notice = player.page.get_by_role("alert").filter(has_text="too old")
    expect(notice).to_contain_text("iOS 16.5")
    player.press("Try it anyway")
    expect(notice).to_have_count(0)
