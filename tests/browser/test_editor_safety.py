"""The editor loses nothing unasked, and says nothing that isn't so."""

import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.test_editor import Mapmaker, choose
from tests.browser.test_house_rules import open_rules
from tests.maps.samples import picture
from tests.maps.test_converting import SHOP
from tests.maps.test_foundry import scene
from tests.yard import YARD


def editing(player, draft):
    """Saves a draft, and opens it in the editor. Gives the editor and the scenario's route."""
    scenario = player.server.fetch("POST", "/api/maps/drafts", draft)["id"]
    player.page.goto(f"{player.server.url}/maps/edit?scenario={scenario.replace('/', '%2F')}")
    (maker := Mapmaker(player)).settle()
    return maker, f"/api/maps/drafts/{scenario}"


def yard(title, **keys):
    return tomllib.loads(YARD) | {"title": title} | keys


def test_a_number_out_of_bounds_is_refused_and_no_part_of_it_is_kept(sit):
    maker, _ = editing(player := sit(), yard("Wide"))
    columns = maker.page.get_by_label("Columns")
    columns.select_text()
    columns.press_sequentially("400")
    expect(maker.page.locator("#form")).to_contain_text("from 2 to 300")
    expect(maker.page.get_by_role("button", name="Saved")).to_have_count(0)
    player.press("Save")
    expect(maker.page.locator("#toast")).to_contain_text("Columns must be")
    maker.take("Scenario")
    expect(columns).to_have_value("14")
    expect(maker.page.get_by_role("button", name="Saved")).to_be_visible()


def test_the_game_menu_asks_before_it_drops_anything(sit):
    maker, _ = editing(player := sit(), SHOP)
    game = maker.page.get_by_role("combobox", name="Game")
    game.select_option("western")
    expect(player.dialog).to_contain_text("no place for this loot")
    player.press("Cancel")
    expect(game).to_have_value("z3e")
    game.select_option("czft")
    player.press("Change it")
    saved = maker.save()
    assert (saved["game"], saved["goal"]["prize"], saved["others"][0]["name"]) == (
        "czft",
        "tins",
        "Ned",
    )


def test_a_goals_text_follows_it_until_someone_writes_their_own(sit):
    text = "Hold the building for 22 rounds. Don't let 5 inside"
    goal = {
        "kind": "last",
        "text": text,
        "rounds": 22,
        "overrun": {"area": [10, 1, 3, 4], "zombies": 5},
    }
    maker, _ = editing(sit(), yard("Siege", goal=goal))
    maker.take("Goal")
    told, rounds = (maker.page.get_by_label(label) for label in ("players are told", "Rounds"))
    rounds.fill("8")
    expect(told).to_have_value(text.replace("22", "8"))
    assert maker.save()["goal"]["text"] == text.replace("22", "8")
    told.fill("Hang on for 8 rounds")
    rounds.fill("6")
    expect(maker.remarks).to_contain_text("speaks of round 8")
    maker.page.get_by_label("Won by").select_option("defeat")
    assert maker.save()["goal"]["text"] == "Hang on for 8 rounds"


def test_a_rename_does_not_let_an_old_draft_overwrite_newer_work(sit, server):
    maker, path = editing(player := sit(), yard("Contested"))
    page = maker.page
    page.get_by_label("Blurb").fill("Mine.")
    page.get_by_role("link", name="Back to the maps").click()
    read = {"If-Match": server.open("GET", path).headers["ETag"]}
    server.fetch("PUT", path, yard("Contested", blurb="Newer."), read)
    page.reload()
    player.press("Rename", page.get_by_role("article", name="Contested"))
    page.get_by_role("textbox").fill("Renamed")
    player.press("Save")
    page.get_by_role("article", name="Renamed").get_by_role("link", name="Edit").click()
    player.press("Save")
    player.press("Save mine as a copy")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    assert server.fetch("GET", path)["blurb"] == "Newer."
    assert server.fetch("GET", "/api/maps/drafts/mine/renamed")["blurb"] == "Mine."


def test_a_draft_opens_and_saves_once_its_scenario_and_picture_are_deleted(sit, server):
    name = json.load(server.open("POST", "/api/maps/pictures", picture()))["name"]
    layout = {"size": [14, 9], "picture": {"name": name, "area": [0, 0, 14, 9]}}
    maker, path = editing(sit(), yard("Doomed", map=layout))
    maker.page.get_by_label("Blurb").fill("An hour's work.")
    server.fetch("DELETE", path)
    (server.data / "pictures" / name).unlink(missing_ok=True)
    maker.page.reload()
    expect(maker.remarks).to_contain_text("picture is missing")
    saved = maker.save()
    assert (saved["blurb"], saved["map"]["picture"]["name"]) == ("An hour's work.", name)
    assert name in server.fetch("GET", "/api/maps/files/mine/doomed")


def test_the_generator_says_what_is_wrong_with_a_size(sit):
    maker = Mapmaker(sit())
    maker.begin("Generate")
    maker.page.get_by_label("Squares across").fill("400")
    expect(maker.player.dialog).to_contain_text(
        "Squares across must be a whole number from 18 to 200."
    )


def test_a_key_that_does_nothing_is_removed_with_a_tap(sit):
    goal = {"kind": "defeat", "text": "Sweep", "sweep": True}
    maker, _ = editing(
        player := sit(),
        yard("Swept", game="western", party=[], rules={}, contacts=[[4.5, 7.5]], goal=goal),
    )
    maker.tap((4.5, 7.5))
    player.press("Delete")
    player.press("The goal, sweep: does nothing", maker.remarks)
    assert maker.save()["goal"] == {"kind": "defeat", "text": "Sweep"}


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_printed_grid_is_lined_up_by_the_first_pin(sit, size):
    maker = Mapmaker(player := sit(size))
    page = maker.page
    maker.begin("Use a photo", game=None)
    choose(page, "Picture", "dungeon.png", picture((400, 200)))
    page.get_by_role("combobox", name="Game").select_option("western")
    page.get_by_label("Line up a printed grid").check()
    page.get_by_role("spinbutton", name="Length").fill("16")
    # The pins start at (40, 100) and (360, 100), so a square is 20 pixels.
    for pin in ("First pin", "Second pin"):
        for key in ("ArrowRight", "ArrowRight", "ArrowUp"):
            page.get_by_label(pin).press(key)
    expect(page.locator(".calibration path")).to_have_attribute("d", re.compile("M42 0V200"))
    maker.submit("Trace the walls")
    player.pause()
    assert maker.save()["map"]["picture"]["area"] == [-0.1, 0.05, 20, 10]


def test_a_foundry_scene_is_imported_with_its_picture(sit):
    maker = Mapmaker(sit())
    maker.begin("Import")
    choose(maker.page, "File", "fvtt-Scene-hut.json", scene())
    choose(maker.page, "Its picture", "hut.webp", picture(kind="WEBP"))
    maker.submit("Open it")
    layout = maker.save()["map"]
    assert (len(layout["doors"]), layout["picture"]["area"]) == (1, [0, 0, 12, 8])


def test_saved_house_rules_that_changed_elsewhere_are_replaced_only_when_asked(sit, server):
    def saved():
        sets = server.fetch("GET", "/api/house/z3e")["sets"]
        return next(each["changes"] for each in sets if each["name"] == "Shared")

    first = {"name": "Shared", "changes": {"kill_from": 5}}
    server.fetch("POST", "/api/house/z3e/sets", first)
    dialog = open_rules(player := sit(), "Back Yard")
    dialog.get_by_label("Saved house rules").select_option("Shared")
    newer = first | {"changes": {"kill_from": 4}, "replacing": first["changes"]}
    server.fetch("POST", "/api/house/z3e/sets", newer)
    player.press("Save as…", dialog)
    player.page.get_by_role("textbox", name="Name").press("Enter")
    expect(player.dialog).to_contain_text("changed elsewhere")
    assert saved() == {"kill_from": 4}
    player.press("Replace", player.dialog)
    expect(dialog).to_contain_text("Saved as")
    assert saved() == {"kill_from": 5}
    server.fetch("DELETE", "/api/house/z3e/sets?name=Shared")
