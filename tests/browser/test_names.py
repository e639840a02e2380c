from urllib.parse import quote

from playwright.sync_api import expect

from tests.web.visiting import join

NAME = '<u id="ran">"שלום" & 僵尸</u>'


def test_a_name_stays_text_on_every_page(sit, server):
    player = sit()
    draft = server.fetch("GET", "/api/maps/drafts/mine/yard")
    draft |= {"title": NAME, "blurb": NAME}
    draft["goal"]["text"] = draft["party"][0]["name"] = NAME
    scenario = server.fetch("POST", "/api/maps/drafts", draft)["id"]
    table = server.new_table(scenario, name=NAME)
    join(server, table, NAME, 1)

    def shows_it_as_text():
        expect(player.page.locator("body")).to_contain_text(NAME)
        expect(player.page.locator("#ran")).to_have_count(0)

    try:
        for path in ("/", "/maps", "/lab", f"/tables/{table}"):
            player.page.goto(server.url + path)
            shows_it_as_text()
        player.settle()
        player.say(NAME)
        expect(player.talk).to_contain_text(NAME)
        shows_it_as_text()
        link = player.invite()
        player.page.context.clear_cookies()
        player.page.goto(link)
        shows_it_as_text()
    finally:
        server.fetch("DELETE", f"/api/tables/{table}")
        server.fetch("DELETE", f"/api/maps/drafts/{quote(scenario)}")


def test_a_refused_name_stays_in_its_dialog(sit):
    player = sit()
    player.start("skirmish/tutorial")
    player.press("Ace", player.dock)
    player.press("Name", player.dialog)
    name = player.dialog.get_by_role("textbox")
    name.fill("blaze")
    name.press("Enter")
    expect(player.dialog).to_contain_text("There is already a character called Blaze.")
    expect(name).to_have_value("blaze")
    name.fill("Zed")
    player.until_answered(lambda: name.press("Enter"))
    assert player.figure("Zed")
