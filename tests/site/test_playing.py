"""An engine takes seconds to start, so each test here covers all that one visit can."""

import zipfile

from playwright.sync_api import expect

from benchmarks.site_kills import kill_again_and_again
from scripts.site.shell import write_release
from shamble.table.store import FILE_NAME
from tests.browser.test_skirmish import take_a_turn

TAGLINE = "Kitchen-table zombie games."
READY = "Shamble is now on this device, and ready to play with no network."


def test_the_tutorial_is_finished_and_with_no_network_a_game_resumes_and_a_deck_prints(
    host, open_browser
):
    with open_browser() as visitor:
        visitor.visit()
        visitor.press("Learn to play")
        visitor.settle()
        assert visitor.notes() == [READY]
        assert not [file for file in host.sent() if "typst" in file.name]
        visitor.press("Whole map")
        while not visitor.update["ending"]:
            take_a_turn(visitor)
        expect(visitor.dialog).to_contain_text("Ace")
        # Chromium promises to keep nothing for a site that it has only just met.
        with visitor.tab.expect_download() as download:
            visitor.dialog.get_by_role("link", name="Save a backup").click()
        assert FILE_NAME in zipfile.ZipFile(download.value.path()).namelist()

        visitor.press("Play again", visitor.dialog)
        visitor.wait_until(lambda: not visitor.update["ending"])
        visitor.settle()
        take_a_turn(visitor)
        game, shown = visitor.tab.url, visitor.update
        assert visitor.engines_started == 1
        visitor.wait_until(lambda: any("typst" in file.name for file in host.sent()))
        visitor.in_shell("updates", "fetchUpdates()")
    host.stop()

    with open_browser() as visitor:
        visitor.tab.goto(game)
        visitor.settle()
        assert visitor.update["view"] == shown["view"]
        assert READY not in visitor.notes()
        expect(visitor.tab).to_have_title("First Patrol · Shamble")
        take_a_turn(visitor)

        visitor.page.get_by_role("link", name="Front page").click()
        visitor.page.get_by_role("link", name="Deck", exact=True).click()
        visitor.page.get_by_role("link", name="Collection").click()
        visitor.tab.go_back()
        expect(visitor.tab).to_have_url(f"{host.url}#/deck")
        visitor.press("Print")
        with visitor.tab.expect_download() as download:
            visitor.press("Make the PDF")
        assert download.value.path().read_bytes().startswith(b"%PDF")


def test_a_second_tab_takes_over_and_a_new_version_waits_until_the_game_is_left(host, open_browser):
    with open_browser() as visitor:
        visitor.visit()
        visitor.start("skirmish/tutorial")
        pages = host.site / "pages.json"
        pages.write_text(pages.read_text().replace(TAGLINE, "A new version."))
        write_release(host.site)
        # A first move has the shell look for more to download.
        take_a_turn(visitor)
        visitor.wait_until(lambda: len(visitor.in_shell("releases", "keptReleases()")) == 2)

        first, shown = visitor.tab, visitor.update
        visitor.open_tab(first.url)
        first.get_by_text("Shamble is open in another tab.").wait_for()
        assert not first.locator("iframe").count()
        visitor.settle()
        assert visitor.update["view"] == shown["view"]
        take_a_turn(visitor)
        game, shown = visitor.tab.url, visitor.update

        visitor.page.get_by_role("link", name="Front page").click()
        masthead = visitor.page.locator(".masthead")
        masthead.get_by_text(TAGLINE).wait_for()
        visitor.status.get_by_role("button", name="Use it now").click()
        masthead.get_by_text("A new version.").wait_for()
        visitor.update = None
        visitor.tab.goto(game)
        visitor.settle()
        assert visitor.update["view"] == shown["view"]


def test_a_crash_is_survived_back_keeps_its_place_and_room_can_be_made(open_browser):
    with open_browser() as visitor:
        page, tab = visitor.page, visitor.tab
        tab.set_viewport_size({"width": 390, "height": 400})
        visitor.visit()
        table = visitor.start("skirmish/tutorial")
        # Reading this takes more of the browser's stack than there is.
        nested = 'new Blob([`{"rules": {"a": ${\'[\'.repeat(100_000)}`])'
        request = f"(await import('/static/common/api.js')).call('POST', '/tables', {nested})"
        assert "too much" in page.evaluate(f"async () => {request}.catch((e) => e.message)")
        assert visitor.call("GET", "/tables")[0]["id"] == table
        visitor.faults[:] = [each for each in visitor.faults if "call stack" not in str(each)]

        visitor.visit("/deck")
        page.locator(".card").first.wait_for()
        tab.mouse.move(200, 200)
        tab.mouse.wheel(0, 300)
        tab.wait_for_function("history.state?.scrollY === 300")
        visitor.visit("/companion")
        page.locator("#new-game input").first.wait_for()
        tab.go_back()
        page.locator(".card").first.wait_for()
        visitor.wait_until(lambda: page.evaluate("scrollY") == 300)

        visitor.in_shell("updates", "fetchUpdates()")
        has_typst = "caches.match('engine/typst.pack').then(Boolean)"
        assert tab.evaluate(has_typst)
        visitor.in_shell("updates", "makeRoom()")
        visitor.in_shell("updates", "fetchUpdates()")
        assert not tab.evaluate(has_typst)


def test_killing_the_tab_or_the_browser_loses_no_move_that_was_shown(open_browser):
    *_, tally = kill_again_and_again(open_browser, 2)
    assert tally["steps_shown"] >= tally["kills"] == 2
    assert tally["lost"] == 0
