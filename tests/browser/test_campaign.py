"""A campaign from the front page: three outings, each played another way, across restarts."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.axe import faults_in
from tests.serving import Server
from tests.web.visiting import join


def choose_first(player):
    """By keyboard alone."""
    page = player.page
    page.get_by_role("heading", name="What next?").wait_for()
    page.locator("#turn").focus()
    for _ in range(2):
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Play on screen").wait_for()


def restart(server):
    server.kill()
    server.start()


def test_three_outings_with_a_restart_between_them(sit, tmp_path):
    with Server(tmp_path) as server:
        host, friend = sit(server=server), sit("phone", server=server, host=False)
        page, results = host.page, host.page.locator("#journal .result")
        page.goto(server.url)
        host.press("Start a campaign")
        page.get_by_label("The name of survivor 1").fill("Ann")
        for _ in range(2):
            page.get_by_label("Remove survivor 3").press("Enter")
        host.press("Campaign rules")
        # With no foes but those of the deck, the party is sure to see three outings.
        for rule, value in {"Foes on day 1": "0", "Days of supplies at the start": "40"}.items():
            page.get_by_label("Find a rule").fill(rule)
            page.get_by_role("spinbutton", name=rule).fill(value)
        host.press("Use these rules")
        host.press("Begin on day 1")
        host.press("Go on")
        faults = faults_in(page)

        choose_first(host)
        host.press("Play on screen")
        page.wait_for_url("**/tables/*")
        host.settle()
        key = join(server, page.url.rpartition("/")[2], "Alice")
        host.use("Retreat")
        host.until_answered(host.commit)
        while not host.update["ending"]:
            host.until_answered(lambda: host.use("Wait"))
        host.press("On with the campaign")
        host.press("Add a note", host.dialog)
        page.get_by_label("Your note").fill("We ran.")
        Image.new("RGB", (40, 30), "olive").save(drawn := BytesIO(), "PNG")
        photo = {"name": "table.png", "mimeType": "image/png", "buffer": drawn.getvalue()}
        page.locator("dialog [type=file]").set_input_files(photo)
        page.get_by_label("The caption of photo 1").fill("The table")
        host.press("Save", host.dialog)
        friend.page.goto(f"{page.url}?key={key}")
        friend.page.locator("#journal figure", has_text="The table").wait_for()
        faults += faults_in(friend.page)
        assert friend.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

        restart(server)
        choose_first(host)
        host.press("Play with miniatures")
        page.get_by_text("Contact 1").click()
        faults += faults_in(page)
        host.press("Enter the result", host.dialog)
        page.get_by_label("How it ended").select_option("won")
        page.get_by_role("group", name="Ann").get_by_label("Died").check()
        host.press("Write it in the journal")
        host.press("Go on")
        expect(page.locator("#survivors .dead")).to_contain_text("Ann")

        restart(server)
        page.reload()
        choose_first(host)
        # The host sets the table from elsewhere, and the friend follows without joining again.
        api = f"/api{page.url.removeprefix(server.url)}"
        table = server.fetch("POST", f"{api}/table", {"step": server.fetch("GET", api)["step"]})
        friend.page.wait_for_url(f"**/tables/{table['id']}")
        page.get_by_role("button", name="Back to the game").wait_for()
        host.press("Hand it to the bots")
        host.press("Let them play")
        host.press("Go on")
        assert len(results.all()) >= 3
        assert results.all_inner_texts()[-2:] == ["WON", "RETREATED"]
        expect(page.locator("#journal blockquote")).to_have_text("We ran.")
        assert not faults
