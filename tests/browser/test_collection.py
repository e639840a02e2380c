"""The collection page: its preview, its Undo, and two screens at once."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.serving import Server

COLLECTION = "/api/deck/collection"


@pytest.fixture
def server(tmp_path):
    """There is one collection to a server, so each test has its own."""
    with Server(tmp_path) as server:
        yield server


def visit(sit, server, *names, size="desktop"):
    if names:
        entries = [{"name": name} for name in names]
        server.fetch(
            "POST", f"{COLLECTION}/imports", {"revision": 0, "entries": entries, "how": "add"}
        )
    player = sit(size)
    player.page.goto(f"{server.url}/deck/collection")
    return player


def stored(server):
    entries = server.fetch("GET", COLLECTION)["entries"]
    return [(each["name"], each.get("count", 1), each.get("kind", "figures")) for each in entries]


def test_on_a_phone_a_person_says_what_each_column_and_row_is(sit, server):
    player = visit(sit, server, size="phone")
    page = player.page
    player.press("Paste a list")
    page.locator("textarea").fill("Crew;Cost;Men\nWalkers;2;15\nCops from the last precinct;70;3")
    player.press("Read it")
    expect(player.dialog).to_contain_text("No column is headed Name")
    expect(page.get_by_role("button", name="Keep these")).to_be_disabled()
    page.get_by_label("Column: Crew").select_option("name")
    expect(page.locator(".doubt")).to_contain_text("may be zombies")
    page.get_by_label("Kind: Walkers").select_option("zombies")
    for column, zombies in (("Cost", 2), ("Men", 15)):
        page.get_by_label(f"Column: {column}").select_option("count")
        expect(player.dialog).to_contain_text(f"{zombies} zombies, 0 civilians and 1 figure card.")
    expect(page.get_by_label("Column: Cost")).to_have_value("stat")
    expect(page.locator(".doubt")).to_have_count(0)
    assert player.dialog.locator(".body").evaluate("(body) => body.scrollWidth <= body.clientWidth")
    player.press("Keep these")
    expect(page.locator(".entries li")).to_have_count(2)
    assert stored(server) == [
        ("Walkers", 15, "zombies"),
        ("Cops from the last precinct", 3, "figures"),
    ]


def test_a_second_undo_goes_further_back(sit, server):
    player = visit(sit, server, "Abe")
    tally = player.page.locator(".tally")
    for count in (2, 3):
        player.press("More: Abe")
        expect(tally).to_contain_text(f"{count} miniatures")
    for left in ("2 miniatures", "1 miniature,"):
        player.press("Undo")
        expect(tally).to_contain_text(left)
    player.press("Undo")
    expect(player.page.get_by_text("What is on your shelf?")).to_be_visible()
    expect(player.page.get_by_role("button", name="Undo")).to_have_count(0)


def test_a_double_click_on_read_it_adds_the_list_once(sit, server):
    player = visit(sit, server)
    page = player.page
    player.press("Paste a list")
    page.locator("textarea").fill("4 zombies")
    page.get_by_role("button", name="Read it").dblclick()
    player.press("Keep these")
    expect(page.locator("dialog")).to_have_count(0)
    assert stored(server) == [("Zombies", 4, "zombies")]


def test_a_list_whose_answer_was_lost_is_not_added_again(sit, server):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    player = visit(sit, server)
    player.press("Paste a list")
    player.page.locator("textarea").fill("4 zombies")
    player.press("Read it")
    player.page.route("**/imports", lose_the_answer, times=1)
    for answer in ("isn't answering", "in your collection already"):
        player.press("Keep these")
        expect(player.dialog).to_contain_text(answer)
    assert stored(server) == [("Zombies", 4, "zombies")]


def test_plus_raises_its_own_figure_after_another_screen_removes_a_row(sit, server):
    page = visit(sit, server, "Abe", "Bea", "Cy").page
    page.get_by_role("button", name="More: Bea").focus()
    abe = server.fetch("GET", COLLECTION)["entries"][0]
    server.fetch("POST", f"{COLLECTION}/edits", {"entry": abe})
    for total in (3, 4):
        page.keyboard.press("Enter")
        expect(page.locator(".tally")).to_contain_text(f"{total} miniatures")
    assert stored(server) == [("Bea", 3, "figures"), ("Cy", 1, "figures")]


def test_an_edit_finds_its_figure_though_another_screen_has_moved_it(sit, server):
    player = visit(sit, server, "Abe", "Bea")
    player.page.locator("button.open", has_text="Bea").click()
    player.dialog.get_by_role("textbox", name="Name").fill("Beatrix")
    abe = server.fetch("GET", COLLECTION)["entries"][0]
    server.fetch("POST", f"{COLLECTION}/edits", {"entry": abe})
    player.press("Save")
    expect(player.page.locator("button.open b")).to_have_text(["Beatrix"])


def test_a_slow_photo_does_not_replace_the_one_chosen_after_it(sit, server, tmp_path):
    player, held = visit(sit, server), []
    page = player.page
    page.route("**/deck/photos?name=red.png", lambda route: held.append(route))
    player.press("Add a figure")
    for colour in ("red", "blue"):
        Image.new("RGB", (60, 40), colour).save(tmp_path / f"{colour}.png")
        page.locator("input[capture]").set_input_files(tmp_path / f"{colour}.png")
    blue = player.dialog.locator('img[src^="/pictures/"]').get_attribute("src")
    player.wait_until(lambda: held)
    with page.expect_request_finished(lambda request: "red.png" in request.url):
        held[0].continue_()
    page.get_by_label("Name", exact=True).fill("Cop")
    player.press("Save")
    expect(page.locator(".entries img")).to_have_attribute("src", blue)
