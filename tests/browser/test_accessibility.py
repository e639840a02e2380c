"""axe-core finds nothing serious on any page."""

from tests.browser.axe import faults_in

# Each page, and something that it shows once it has loaded.
_PAGES = {
    "/": "House rules",
    "/companion": "Start",
    "/lab": "Simulate",
    "/deck": "Pick again",
    "/deck/collection": "Paste a list",
    "/deck/draw": "Shuffle",
    "/maps": "Blank map",
}


def test_no_page_has_a_serious_fault(sit):
    player, faults = sit("phone"), []

    def audit(button):
        player.page.get_by_role("button", name=button).first.wait_for()
        faults.extend(faults_in(player.page))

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
