"""The front page's ways in."""

from playwright.sync_api import expect


def test_the_chosen_game_is_remembered_and_a_new_one_can_be_built_on_it(sit, server):
    player = sit("phone")
    page = player.page
    page.goto(server.url)
    player.press("The d10 Zombie Skirmish")
    page.reload()
    expect(page.get_by_role("article", name="Hold the Camp")).to_be_visible()
    expect(page.get_by_role("article", name="The Farmhouse")).to_be_hidden()

    player.press("Invent and test")
    player.press("Invent a game")
    player.press("The d10 Zombie Skirmish", page.get_by_role("dialog", name="Build on"))
    page.get_by_label("Title", exact=True).fill('Our "Patrol"')
    player.press("The shelf")
    page.get_by_role("switch", name="Point blank").tap()
    player.press("Done", player.dialog)
    player.press("Save", page.get_by_role("dialog", name="A game of your own"))
    expect(page.get_by_role("heading", name='Our "Patrol"')).to_be_in_viewport()
    [saved] = server.fetch("GET", "/api/house/skirmish")["sets"]
    server.fetch("DELETE", "/api/house/skirmish/sets?name=Our%20%22Patrol%22")
    assert [each["name"] for each in saved["changes"].values()] == ["Point blank"]
