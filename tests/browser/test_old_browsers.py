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


def beyond_ios_16(css):
    """It drops a nested rule that starts with a tag's name, and knows one property by a prefix."""
    within = []
    for text, mark in re.findall(r"\s*([^{};]*)([{};])", re.sub(r"(?s)/\*.*?\*/", "", css)):
        if mark == "{":
            if text[0].isalpha() and any(not outer.startswith("@") for outer in within):
                yield text.strip()
            within.append(text)
        elif mark == "}":
            within.pop()
    if css.count(" user-select:") != css.count("-webkit-user-select:"):
        yield "user-select"


def test_the_style_sheets_suit_the_oldest_iphone():
    unsuitable = "@media print { p { main > & { user-select: none; } & b { top: 0; } } }"
    assert list(beyond_ios_16(unsuitable)) == ["main > &", "user-select"]
    sheets = {path.name: path.read_text("utf-8") for path in PACKAGE.rglob("*.css")}
    assert [(name, each) for name, css in sheets.items() for each in beyond_ios_16(css)] == []
