"""Faults that are common in tabletop software, where no other test looks for them."""

import json
import mimetypes
import re
from io import BytesIO

import pytest
from PIL import Image

from shamble.pictures import Pictures, tidied
from shamble.web.app import create_app
from shamble.web.library import Library
from shamble.web.network import Network
from tests.web.visiting import Player, join, serve_yard
from tests.yard import yard


def test_with_no_network_an_invitation_says_why_it_has_no_link(server):
    invited = server.fetch("POST", f"/api/tables/{server.new_table('mine/yard')}/invitation")
    assert invited["links"] == []
    assert "isn't on any network" in invited["problem"]


def test_of_two_who_step_to_one_hex_one_gets_it_and_the_other_is_told_why(tmp_path):
    def reach(player, figure):
        offers = player.catch_up()["offers"][str(figure)]
        [slot] = next(each for each in offers if each["action"]["verb"] == "move")["slots"]
        return set(slot["near"])

    with serve_yard(tmp_path) as server:
        table = server.new_table("mine/yard", rules={"free_order": True})
        keys = join(server, table, "Alice", 0), join(server, table, "Bob", 1)
        with Player(server, table, keys[0]) as alice, Player(server, table, keys[1]) as bob:
            place, players = min(reach(alice, 1) & reach(bob, 2)), {1: alice, 2: bob}
            steps = {each: {"figure": each, "verb": "move", "place": place} for each in players}
            for figure, player in players.items():
                step = {"kind": "act", "id": "a", "revision": 0, "action": steps[figure]}
                player.socket.send(json.dumps(step))
            fates = {n: each.hear("done", "refused").get("reason") for n, each in players.items()}
            [loser] = [figure for figure, reason in fates.items() if reason]
            assert "moved on" in fates[loser]
            assert players[loser].send("act", action=steps[loser])
            assert place not in reach(players[loser], loser)


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_a_scan_in_sixteen_bit_grey_keeps_its_shade(kind):
    scan = BytesIO()
    Image.new("I;16", (8, 8), 0x4000).save(scan, kind)
    shown = Image.open(BytesIO(tidied(scan.getvalue(), 8, "scan")))
    assert shown.getpixel((4, 4)) == pytest.approx((0x40,) * 3, abs=2)


def test_a_picture_that_is_kept_again_is_not_replaced_under_its_reader(tmp_path):
    pictures = Pictures(tmp_path)
    file = tmp_path / "pictures" / pictures.add(b"picture")
    before = file.stat().st_ino
    pictures.add(b"picture")
    assert file.stat().st_ino == before


def test_a_windows_registry_that_calls_stylesheets_text_is_overruled(tmp_path):
    mimetypes.add_type("text/plain", ".css")
    create_app(tmp_path, Network(80, None))[1].store.close()
    assert mimetypes.guess_type("base.css")[0] == "text/css"


def test_the_hidden_twin_that_macos_leaves_is_no_broken_scenario(tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "._yard.toml").write_bytes(b"\0\5\x16\7")
    assert Library(tmp_path).scenarios()[1] == []


@pytest.mark.parametrize("title", ["CON", "nul.", "COM\N{SUPERSCRIPT ONE}", 'a:b*?"<>|/\\ .'])
def test_a_scenario_is_saved_under_a_name_that_windows_allows(tmp_path, title):
    Library(tmp_path).save(yard(title=title))
    [file] = (tmp_path / "scenarios").iterdir()
    assert file.stem.replace("-", "").isalnum()
    assert not re.fullmatch(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", file.stem, re.IGNORECASE)
