from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.cards.pages import size
from tests.serving import Server

# Two presses within this long are a double tap.
DOUBLE_TAP_MS = 400


@pytest.fixture
def server(tmp_path):
    """There is one deck to a server, so each test has its own."""
    with Server(tmp_path) as server:
        yield server


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def stock(server, *entries, **arrangement):
    body = {"revision": 0, "entries": entries, "how": "add"}
    server.fetch("POST", "/api/deck/collection/imports", body)
    order = {"revision": 0, "command": {"kind": "arrange", **arrangement}}
    server.fetch("POST", "/api/deck/commands", order)


def test_from_a_pasted_list_to_a_printed_deck(sit, server, tmp_path):
    page = sit().page
    page.goto(f"{server.url}/deck/collection")
    press(page, "Paste a list")
    page.locator("textarea").fill("4 zombies\n3 Gang x4")
    press(page, "Read it")
    expect(page.locator("dialog")).to_contain_text("line 2")
    page.locator("textarea").fill("4 zombies\n<b>Gang</b> x4")
    press(page, "Read it")
    press(page, "Keep these")
    page.get_by_role("button", name="More: Zombies").dblclick()
    expect(page.locator(".tally")).to_contain_text("10 miniatures")

    press(page, "Add a figure")
    Image.new("RGB", (60, 40), "red").save(tmp_path / "cop.png")
    page.locator("input[capture]").set_input_files(tmp_path / "cop.png")
    page.get_by_label("Name", exact=True).fill("Cop")
    page.get_by_label("Tags").fill("Police")
    press(page, "Save")
    expect(page.locator('.entries img[src^="/pictures/"]')).to_have_count(1)

    page.goto(f"{server.url}/deck")
    press(page, "Urban, evening: Z+1, C-1")
    expect(page.locator(".felt .note")).to_have_text("Z+1, C-1")
    expect(page.locator(".felt .advice")).to_contain_text("Paint 1 more zombie.")
    expect(page.locator(".card", has_text="<b>Gang</b>")).to_have_count(4)
    press(page, "More: police")
    expect(page.locator(".card", has_text="<b>Gang</b>")).not_to_have_count(4)

    press(page, "House rules")
    page.get_by_label("Find a rule").fill("bring the deck")
    page.locator("[name=size]").fill("18")
    press(page, "Use these rules")
    expect(page.locator(".cards .card")).to_have_count(18)

    press(page, "Print")
    page.get_by_label("Backs").first.select_option("long")
    page.get_by_label("Move the backs right").fill("1.5")
    with page.expect_download() as download:
        press(page, "Make the PDF")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    expect(page.locator("dialog")).to_contain_text("Only the new cards (0)")


def test_a_sheet_is_imported_with_its_photos_and_sent_to_a_simulator(sit, server, tmp_path):
    def pick(button, name):
        with page.expect_file_chooser() as chooser:
            press(page, button)
        chooser.value.set_files(tmp_path / name)

    (tmp_path / "shelf.csv").write_text("Name,Photo\nCop,shelf\\cop.png\n", encoding="utf-16")
    for name in ("Cop.PNG", "cat.png"):
        Image.new("RGB", (60, 40), "red").save(tmp_path / name)
    page = sit("phone").page
    page.goto(f"{server.url}/deck/collection")
    for button, name, answer in (
        ("Import a file", "shelf.csv", "1 photo to find: cop.png."),
        ("Find them", "cat.png", "No row is waiting for cat.png."),
        ("Find them", "Cop.PNG", "Every photo is found."),
    ):
        pick(button, name)
        expect(page.locator("dialog")).to_contain_text(answer, timeout=20_000)
    press(page, "Keep these")
    expect(page.locator('.entries img[src^="/pictures/"]')).to_have_count(1)

    page.goto(f"{server.url}/deck")
    press(page, "Print")
    page.get_by_label("For", exact=True).select_option("simulator")
    with page.expect_download(timeout=60_000) as download:
        press(page, "Make the pictures")
    with ZipFile(download.value.path()) as archive:
        assert "back.png" in archive.namelist()

    page.get_by_label("For", exact=True).select_option("shop-pdf")
    expect(page.get_by_label("Paper")).to_be_hidden()
    page.get_by_label("Bleed").fill("5")
    page.get_by_label("A back after each").check()
    with page.expect_download(timeout=60_000) as download:
        press(page, "Make the PDF")
    pdf = pypdfium2.PdfDocument(download.value.path().read_bytes())
    assert (len(pdf), size(pdf[0])) == (50, pytest.approx((73, 98), abs=0.01))


def test_a_phone_beside_the_table_with_a_real_die(sit, server):
    only_d6 = {"size": 4, "stages.second.few_zombies": 0, "stages.second.civilians": 0}
    stock(
        server,
        {"name": "Zombies", "count": 2, "kind": "zombies"},
        setting={"area": "rural"},
        changes=only_d6 | {"stages.second.many_zombies": 4},
    )
    page = sit("phone", host=False).page
    page.goto(server.fetch("POST", "/api/devices", {"opens": "/deck/draw"})["links"][0]["url"])
    result, table = page.locator("#result"), page.locator("#table")
    press(page, "My die")
    for name, outcome in (
        ("Draw", "Roll 1d6"),
        ("I rolled 1", "1d6 rolls 1, -1 makes 0. Discarded."),
        ("I rolled 6", "calls for 5, but the box has only 2"),
        ("Draw", "False alarm"),
    ):
        press(page, name)
        expect(result).to_contain_text(outcome)
        page.wait_for_timeout(DOUBLE_TAP_MS)
    press(page, "Less: Zombies")
    press(page, "Night falls")
    expect(page.locator("#bar")).to_contain_text("Z+0, C+0")
    page.reload()
    expect(table).to_contain_text("1 in the box")
    press(page, "Undo")
    page.wait_for_timeout(DOUBLE_TAP_MS)
    press(page, "Undo")
    expect(table).to_contain_text("0 in the box")
    expect(page.locator("#bar")).to_contain_text("Z-1, C+1")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_double_tap_turns_one_card_and_the_page_follows_another_screen(sit, server):
    page = sit("phone", motion=True).page
    page.goto(f"{server.url}/deck/draw")
    page.get_by_role("button", name="Draw").dblclick()
    expect(page.locator("#log li")).to_have_count(1)
    expect(page.locator(".left")).to_have_text("23 left")

    elsewhere = {"revision": 1, "command": {"kind": "shuffle", "clear_table": True}}
    server.fetch("POST", "/api/deck/commands", elsewhere)
    expect(page.locator(".left")).to_have_text("24 left", timeout=20_000)


def test_a_press_counts_though_its_button_is_made_afresh_before_the_release(sit, server):
    page = sit().page
    page.goto(f"{server.url}/deck")
    page.get_by_label("Days since the outbreak").fill("20")
    page.get_by_role("button", name="Urban, night: Z+2").hover()
    page.mouse.down()
    expect(page.locator("#spread h2")).to_contain_text("Day 20, suburban")
    page.mouse.up()
    expect(page.locator("#spread h2")).to_contain_text("Day 20, urban, night")


def test_a_phone_held_sideways_shows_the_result_and_asks_before_it_undoes_house_rules(sit, server):
    stock(server, {"name": "Axeman"}, changes={"size": 18})
    player = sit("phone")
    page = player.page
    page.set_viewport_size({"width": 844, "height": 390})
    page.goto(f"{server.url}/deck/draw")
    player.press("Undo")
    expect(player.dialog).to_contain_text("house rules")
    player.press("Keep it")
    player.press("Draw")
    expect(page.locator(".left")).not_to_have_text("18 left")
    result, hand = (page.locator(part).bounding_box() for part in ("#result", "#hand"))
    assert result["y"] + result["height"] <= hand["y"]
    player.press("Undo")
    expect(page.locator(".left")).to_have_text("18 left")
