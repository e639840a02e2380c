"""Writing an adventure on a tablet, by taps alone. Places are in the western's squares."""

import zipfile
from io import BytesIO

from playwright.sync_api import expect

from tests.browser.axe import faults_in
from tests.browser.test_editor import Mapmaker, choose
from tests.maps.samples import picture


class Author(Mapmaker):
    def __init__(self, player):
        super().__init__(player)
        self.form = self.page.locator("#form")

    def write(self, label, text):
        self.form.get_by_label(label, exact=True).fill(text)

    def pick(self, label, entry):
        self.form.get_by_role("combobox", name=label, exact=True).select_option(label=entry)

    def invent(self, label, name):
        self.pick(label, "Something else…")
        self.player.dialog.get_by_role("textbox").fill(name)
        self.player.press("Save", self.player.dialog)


def test_a_tank_that_only_a_stranger_can_drive(sit):
    author = Author(player := sit("tablet"))
    page, form = author.page, author.form
    author.blank()
    author.take("Vehicle")
    player.press("Tank")
    author.tap((10.5, 12.5))
    author.invent("Skill to drive it", "tank handling")
    author.invent("Key", "crank")
    expect(form.locator("label", has_text="Key")).to_contain_text("crank'")
    author.take("Thing")
    author.tap((6.5, 8.5))
    author.pick("Add to Plot items", "Crank")

    author.take("Events")
    player.press("Add an event")
    author.pick("When", "a thing or a door is used")
    author.pick("When: thing", "Thing 1")
    author.pick("What happens", "Block a way")
    author.drag([(14, 2), (15, 8)])
    author.pick("Another effect", "Bring people on")
    author.tap((12.5, 14.5))
    author.pick("Add to Skills", "Tank handling")
    player.press("Back to Event 1")
    faults = faults_in(page)

    author.take("Party")
    form.locator(".entry").nth(1).tap()
    author.write("Name", "Ada")
    choose(page, "Photo", "ada.png", picture())
    expect(form).to_contain_text("Another photo")
    faults += faults_in(page)
    player.press("Back to the party")
    player.press("Move Ada up")

    author.take("Select")
    author.tap((6.5, 8.5))
    author.write("Name", "the radio")
    player.press("Delete")
    expect(page.locator("#toast")).to_contain_text("was waiting for the radio")
    player.press("Undo")
    page.reload()
    saved = author.save()
    stranger = {"side": "friend", "at": [12.5, 14.5], "skills": ["tank handling"]}
    then = {"block": [14, 2, 1, 6], "others": [stranger]}
    assert saved["events"] == [
        {"name": "Event 1", "on": "use", "if": {"thing": "the radio"}, "then": then}
    ]
    assert saved["things"] == [{"name": "the radio", "at": [6.5, 8.5], "items": ["crank"]}]
    assert saved["vehicles"] == [
        {"kind": "tank", "at": [10.5, 12.5], "skill": "tank handling", "key": "crank"}
    ]
    assert faults == []

    photo, name = saved["party"][0]["photo"], page.url.partition("mine%2F")[2]
    with player.server.open("GET", f"/api/maps/files/mine/{name}") as shared:
        assert f"pictures/{photo}" in zipfile.ZipFile(BytesIO(shared.read())).namelist()
    player.press("Play")
    player.settle()
    assert player.figure("Ada")["photo"] == photo
