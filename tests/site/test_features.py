"""Pictures, maps, spreadsheets and cards on the site, which has no Pillow, Shapely or fonts."""

import json
import re
from base64 import b64decode, b64encode
from io import BytesIO

from openpyxl import Workbook
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.pictures.test_tidying import saved
from tests.serving import Server

_EXCHANGE = """async ([method, path, body]) => {
  const { fetchFromShamble } = await import("/static/common/transport.js");
  const bytes = body && Uint8Array.fromBase64(body);
  const answer = await fetchFromShamble(path, { method, body: bytes });
  if (!answer.ok) throw new Error(await answer.text());
  return (await answer.bytes()).toBase64();
}"""


def exchange(visitor, method, path, body=None):
    asked = [method, path, body and b64encode(body).decode()]
    return b64decode(visitor.page.evaluate(_EXCHANGE, asked))


def sideways_photo():
    """Upright, it is 1,000 by 2,000 pixels and red at the top."""
    lying, exif = Image.new("RGB", (2000, 1000), "blue"), Image.Exif()
    lying.paste("red", (0, 0, 1000, 1000))
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "my house"
    return saved(lying, exif=exif)


def choose(visitor, name, content):
    file = {"name": name, "mimeType": "image/jpeg", "buffer": content}
    visitor.dialog.locator("[type=file]").last.set_input_files(file)


def add_a_figure_with_a_photo(visitor):
    visitor.visit("/deck/collection")
    visitor.press("Add a figure")
    choose(visitor, "half.jpg", sideways_photo()[:9000])
    expect(visitor.dialog).to_contain_text("half.jpg: isn't a whole")
    choose(visitor, "ann.jpg", sideways_photo())
    visitor.dialog.get_by_role("textbox", name="Name").fill("Ann 🧟 僵")
    visitor.press("Save", visitor.dialog)
    address = visitor.page.locator('.entries img[src^="/pictures/"]').get_attribute("src")
    kept = exchange(visitor, "GET", address)
    assert b"my house" not in kept
    upright = Image.open(BytesIO(kept))
    assert upright.size == (450, 900)
    assert upright.getpixel((200, 100))[0] > 240


def print_the_deck(visitor):
    printout = visitor.call("POST", "/deck/printing", {})
    [warning] = printout["warnings"]
    assert "no font in the browser can print 僵," in warning
    pdf = b64decode(printout["content"])
    assert {b"Inter", b"NotoEmoji", b"RobotoSlab"} <= set(re.findall(rb"[A-Z]{6}\+(\w+)", pdf))
    assert b"/Width 450" in pdf


def read_spreadsheets(visitor):
    names, book = ["生存者の少女", "ゾンビの警官"], Workbook()
    for name in ("Name", *names):
        book.active.append([name, "Count" if name == "Name" else 2])
    book.save(xlsx := BytesIO())
    csv = "Name,Count\n" + "".join(f"{name},2\n" for name in names)
    for name, content in (("a.xlsx", xlsx.getvalue()), ("a.csv", csv.encode("cp932"))):
        reading = exchange(visitor, "POST", f"/api/deck/readings?name={name}", content)
        assert [each["name"] for each in json.loads(reading)["entries"]] == names


def make_maps(visitor, installed):
    wanted = {"game": "czft", "style": "mountain", "seed": 3}
    generated = visitor.call("POST", "/maps/generate", wanted)
    assert generated == installed.fetch("POST", "/api/maps/generate", wanted)

    visitor.visit("/maps")
    visitor.press("Import")
    expect(visitor.dialog.get_by_role("button", name="Needs the installed")).to_be_disabled()
    visitor.close_dialog()
    visitor.press("Use a photo")
    choose(visitor, "our table.jpg", sideways_photo())
    address = visitor.page.locator(".calibration image").get_attribute("href")
    return address.rpartition("/")[2]


def carry_a_game_there_and_back(visitor, installed, picture):
    scale = {"game": "skirmish", "picture": picture, "ends": [[0, 0], [0, 2000]], "length": 40}
    draft = visitor.call("POST", "/maps/measure", scale)
    table = visitor.call("POST", "/maps/tables", {"draft": draft})["id"]
    exported = exchange(visitor, "GET", f"/api/tables/{table}/export")
    there = json.load(installed.open("POST", "/api/imports", exported))["id"]
    address = f"/pictures/{picture}"
    assert installed.open("GET", address).read() == exchange(visitor, "GET", address)

    returned = installed.open("GET", f"/api/tables/{there}/export").read()
    back = json.loads(exchange(visitor, "POST", "/api/imports", returned))["id"]
    assert visitor.call("GET", f"/tables/{back}/map")["draft"]["map"] == draft["map"]


def test_photos_maps_spreadsheets_and_cards_work_in_one_visit(open_browser, tmp_path):
    with open_browser() as visitor, Server(tmp_path / "installed") as installed:
        add_a_figure_with_a_photo(visitor)
        print_the_deck(visitor)
        read_spreadsheets(visitor)
        carry_a_game_there_and_back(visitor, installed, make_maps(visitor, installed))
