"""Every page, in Firefox and in WebKit: it loads, a control does its work, and no script fails."""

from pathlib import Path

import pytest

import shamble.web
from tests.browser.spied import SpiedServer
from tests.browser.webdriver import BROWSERS, drive
from tests.yard import YARD

DOCK, DIALOG = "//*[@id='dock']", "//dialog[@open]"
# A blank canvas has one colour.
_IS_PAINTED = """((canvas) => canvas?.width && new Set(new Uint32Array(
  canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1).data.buffer
)).size > 20)(document.querySelector("canvas"))"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    (data / "scenarios").mkdir()
    (data / "scenarios" / "yard.toml").write_text(YARD, encoding="utf-8")
    with SpiedServer(data) as server:
        yield server


def showing(words, within="//body"):
    return f'{within}[contains(., "{words}")]'


def end_a_turn_of_the_tutorial(driver):
    driver.press("Learn to play")
    driver.find(showing("Ace's turn", "//*[@id='bar']"))
    driver.until(_IS_PAINTED)
    driver.click(
        f"{DOCK}[@data-mode='actions']//button[contains(., 'Wait') or contains(., 'Done')]"
    )
    driver.find(showing("Blaze's turn", "//*[@id='bar']"))


def locked(driver, server):
    driver.go(server.url)
    driver.find(showing("no key"))


def front_and_table(driver, server):
    driver.go(server.link)
    end_a_turn_of_the_tutorial(driver)


def tv(driver, server):
    driver.go(f"{server.url}/tables/{server.new_table('mine/yard')}?tv=1")
    driver.until(_IS_PAINTED)
    driver.click("//canvas")


def companion(driver, server):
    driver.go(f"{server.url}/companion")
    driver.find("//*[@id='new-game']//input")
    driver.press("Start", "//*[@id='new-game']")
    driver.press("Add ", "//*[@id='books']")
    driver.click(f"{DOCK}//button[contains(@class, 'band')]")
    driver.find("//*[@id='books']//li[@class='of-zombie']")


def campaign(driver, server):
    asked = {"game": "z3e", "party": [{"name": "Ann"}]}
    driver.go(f"{server.url}/campaigns/{server.fetch('POST', '/api/campaigns', asked)['id']}")
    driver.press("Go on", DIALOG)
    driver.click("//*[@class='outings']/li/button")
    driver.press("it will be day", "//li[@class='selected']")
    driver.find("//main[not(.//*[@class='outings'])] | //dialog")


def deck(driver, server):
    driver.go(f"{server.url}/deck")
    driver.press("Print")
    driver.find(showing("Make the PDF", DIALOG))


def deck_draw(driver, server):
    driver.go(f"{server.url}/deck/draw")
    driver.click("//button[not(@disabled)][normalize-space()='Draw']")
    driver.find("//button[not(@disabled)][contains(., 'Undo') or @aria-label='Undo']")


def collection(driver, server):
    driver.go(f"{server.url}/deck/collection")
    driver.press("Paste a list")
    driver.type(f"{DIALOG}//textarea", "12 zombies")
    driver.click(f"{DIALOG}//button[contains(@class, 'primary')]")
    driver.find(showing("12", f"{DIALOG}[not(.//textarea)]"))


def maps_and_editor(driver, server):
    driver.go(f"{server.url}/maps")
    driver.press("Edit", "//main")
    driver.click("//label[contains(., 'Fog')]//input")
    driver.until(_IS_PAINTED)
    driver.press("Undo")
    driver.find("//button[@aria-label='Redo'][not(@disabled)]")


def lab(driver, server):
    driver.go(f"{server.url}/lab#odds")
    driver.find(showing("Kill", "//*[contains(@class, 'spread')]"))


def join(driver, server):
    table = server.new_table("mine/yard")
    [link, *_] = server.fetch("POST", f"/api/tables/{table}/invitation", {})["links"]
    driver.go(link["url"])
    driver.type("//input", "Sam")
    driver.press("Just watch", "//footer")
    driver.find(f"{DOCK}[@data-mode]")


def missing(driver, server):
    driver.go(f"{server.url}/nowhere")
    driver.find("//nav//a")


# The browser has no key until it opens the front page, so the order matters.
VISITS = {
    locked: ["locked"],
    front_and_table: ["front", "table"],
    tv: ["table"],
    companion: ["companion-setup", "companion"],
    campaign: ["campaign"],
    deck: ["deck"],
    deck_draw: ["deck-draw"],
    collection: ["deck-collection"],
    maps_and_editor: ["maps", "maps-edit"],
    lab: ["lab"],
    join: ["join"],
    missing: ["missing"],
}


def test_every_page_is_visited():
    pages = Path(shamble.web.__file__).with_name("pages").glob("*.html")
    assert {page.stem for page in pages} == {name for names in VISITS.values() for name in names}


@pytest.mark.parametrize("browser", BROWSERS)
def test_every_page_works(browser, server, tmp_path):
    with drive(browser, tmp_path) as driver:
        for visit in VISITS:
            visit(driver, server)
            assert driver.faults() == []
            assert not driver.run("return document.body.innerText.includes('too old')")
        # The spy does hear of a fault.
        driver.run("document.head.append(Object.assign(new Image(), {src: '/static/none.png'}))")
        driver.until("takeFaults().length")
