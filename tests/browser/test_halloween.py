"""One whole evening: a GM at a laptop, two friends on their phones, and a TV."""

import re

from playwright.sync_api import expect

from tests.serving import Server
from tests.yard import YARD

INFECTED = re.compile("infected", re.IGNORECASE)
# Zombies that stay where they are put leave the evening to the people.
TAME = {"foes": 2, "kinds.zombie.move": 0, "kinds.zombie.run": 0}


def test_the_halloween_evening(sit, tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "yard.toml").write_text(YARD, encoding="utf-8")
    with Server(tmp_path) as server:
        gm, tv = sit(server=server), sit("tv", server=server, host=False)
        pat, sam = (sit("phone", server=server, host=False) for _ in range(2))
        gather(gm, pat, sam, tv)
        hide_a_bite(gm, pat, sam, tv)
        crash_the_server(server, gm, pat, sam, tv)
        ram_the_car(gm, pat, sam, tv)
        go_home(gm, pat, sam, tv)


def gather(gm, pat, sam, tv):
    gm.start("mine/yard", rules=TAME)
    gm.choose("Be the GM")
    link = gm.invite()
    pat.join(link, "Pat", "Ann")
    sam.join(link, "Sam", "Zoë")
    # Loopback counts as secure, but a TV on plain HTTP is offered no wake lock.
    tv.page.add_init_script("delete Navigator.prototype.wakeLock")
    tv.page.goto(link)
    tv.press("This screen is the TV")
    for screen in (gm, sam, tv):
        expect(screen.dock).to_contain_text("Waiting for Pat", timeout=20_000)
    expect(tv.page.locator(":is(#bar, #dock, #tools) :is(button, a):visible")).to_have_count(0)
    expect(tv.page.locator("video")).to_have_js_property("paused", False)
    tv.page.locator(".remote button", has_text="join code").dispatch_event("click")
    expect(tv.dialog.get_by_role("textbox")).to_have_value(link)
    tv.page.keyboard.press("Escape")


def hide_a_bite(gm, pat, sam, tv):
    gm.tap(gm.figure("Ann")["at"])
    gm.dock.get_by_text("Long action").wait_for()
    gm.use("Edit")
    gm.dialog.get_by_label("Injuries").fill("1")
    gm.dialog.get_by_label("Infected", exact=True).check()
    gm.until_answered(lambda: gm.press("Apply", gm.dialog))
    gm.say("Your arm itches.", to="Pat")

    expect(pat.log).to_contain_text("Injuries: 1")
    pat.use("Check")
    pat.press("Read it")
    expect(pat.dialog).to_contain_text("You are infected")
    pat.press("Hide it")
    pat.say("Only a scratch!")
    expect(pat.talk).to_contain_text("Your arm itches.")
    expect(gm.log).to_contain_text("Ann is infected")
    for screen in (sam, tv):
        expect(screen.log).to_contain_text("Ann checks for bites.")
        expect(screen.talk).to_contain_text("Pat: Only a scratch!")


def crash_the_server(server, gm, pat, sam, tv):
    before = sam.update["view"]
    server.kill()
    expect(sam.dock).to_contain_text("The game is saved")
    server.start()
    expect(sam.dock).to_have_attribute("data-mode", "actions", timeout=20_000)
    assert sam.update["view"] == before
    for screen in (gm, pat, tv):
        expect(screen.dock).to_contain_text("Waiting for Sam", timeout=20_000)
        expect(screen.dock).not_to_contain_text("away")


def ram_the_car(gm, pat, sam, tv):
    old = {each["id"] for each in gm.counters("zombie")}
    gm.use("Drop a band")
    gm.until_answered(lambda: gm.tap([550, 700]))
    band = [each for each in gm.counters("zombie") if each["id"] not in old]
    assert len(band) == 6

    driver = gm.figure("Zoë")
    gm.until_answered(lambda: gm.drag(gm.on_screen(driver["at"]), gm.on_screen([350, 700])))
    assert gm.figure("Zoë")["at"] != driver["at"]
    gm.use("Kill several")
    for victim in (*band, gm.figure("Zoë")):
        gm.tap(victim["at"])
    expect(gm.dock).to_contain_text("7 chosen")
    gm.until_answered(gm.commit)
    assert {each["id"] for each in gm.counters("zombie")} == old

    expect(tv.log).to_contain_text("The GM rules that 6 zombies and Zoë are killed.")
    [heir] = [each for each in gm.counters("party") if each["seat"] == driver["seat"]]
    assert heir["id"] != driver["id"]
    expect(sam.dock.locator(".who")).to_contain_text(heir["name"])
    expect(pat.page.locator("#party")).to_contain_text(heir["name"])


def go_home(gm, pat, sam, tv):
    for screen in (sam, tv):
        heard = "".join(screen.heard)
        assert "Only a scratch" in heard
        assert not re.search("(is|are) infected|Infected|itches", heard)
    gm.use("End the game")
    gm.press("The party wins")
    for screen in (gm, pat, sam, tv):
        expect(screen.dialog).to_contain_text("You made it")
    expect(sam.dialog).not_to_contain_text(INFECTED)
    gm.press("Reveal Ann's secret", gm.dialog)
    gm.press("Tell everyone", gm.dialog)
    for screen in (sam, tv):
        expect(screen.dialog).to_contain_text(INFECTED)
    with sam.page.expect_download() as report:
        sam.dialog.get_by_role("link", name="Battle report").tap()
    assert "Zoë are killed" in report.value.path().read_text("utf-8")

    for screen in (sam, tv):
        screen.page.close()
    finished = pat.page.url
    gm.press("Next scenario", gm.dialog)
    gm.press("Back Yard")
    pat.page.wait_for_url(lambda url: url != finished, timeout=60_000)
    expect(pat.dock.locator(".who")).to_contain_text("Ann", timeout=60_000)
    assert "injured" in pat.figure("Ann")["marks"]
