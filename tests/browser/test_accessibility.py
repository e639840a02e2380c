"""axe-core finds nothing serious on any page."""

import os
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# The front page's and the deck's cards are many and alike, so a few stand for the rest.
_RUN = """async () => {
  const exclude = ["#games > :nth-child(n + 2)", ".card:nth-child(n + 9)"];
  const { violations } = await axe.run({ exclude }, { resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ help, nodes }) => `${document.title}: ${help}: ${nodes[0].html}`);
}"""
# Each page, and something that it shows once it has loaded.
_PAGES = {
    "/": "House rules",
    "/lab": "Simulate",
    "/deck": "Pick again",
    "/deck/collection": "Paste a list",
    "/deck/draw": "Shuffle",
    "/maps": "Blank map",
}


@pytest.fixture(scope="module")
def axe():
    if not AXE.exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("axe-core isn't installed: run `npm install`")
    return AXE.read_text("utf-8")


def test_no_page_has_a_serious_fault(axe, sit):
    player, faults = sit("phone"), []

    def audit(button):
        player.page.get_by_role("button", name=button).first.wait_for()
        player.page.evaluate(axe)
        faults.extend(player.page.evaluate(_RUN))

    for path, button in _PAGES.items():
        player.page.goto(player.server.url + path)
        audit(button)
    player.page.get_by_text("Edit", exact=True).first.tap()
    audit("Undo")

    player.page.goto(f"{player.server.url}/maps/edit?draft=lost")
    player.page.get_by_role("link", name="Lab").wait_for()
    assert player.page.goto(f"{player.server.url}/nowhere").status == 404
    player.page.route("**/api/scenarios", lambda route: route.abort())
    player.page.get_by_role("link", name="Lab").tap()
    audit("Try again")

    player.start("mine/yard")
    player.choose("Be the GM")
    link = player.invite()
    player.press("GM's tools")
    player.press("Menu")
    player.press("Chat and free dice")
    audit("Send")
    player.page.goto(link)
    audit("Just watch")
    assert faults == []
