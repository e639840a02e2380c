"""An event's story, its changes to the map, and the GM's notes, on real pages."""

import pytest
from playwright.sync_api import expect

from tests.set_pieces.test_reading import ROAD
from tests.web.visiting import join, refusal

_PAINTED = "() => document.getElementById('map').toDataURL()"


@pytest.fixture
def road(server):
    (server.data / "scenarios" / "road.toml").write_text(ROAD, encoding="utf-8")
    yield "mine/road"
    (server.data / "scenarios" / "road.toml").unlink()


def test_the_gm_fires_an_event_and_a_player_sees_the_story_and_the_new_map(sit, server, road):
    gm, player = sit(), sit("phone", host=False)
    gm.start(road, players=1)
    notes = f"/api/tables/{gm.page.url.rpartition('/')[2]}/notes.pdf"
    assert refusal(server, "GET", notes)[0] == 403
    player.join(gm.invite(), "Alice", "Ada")
    gm.choose("Be the GM")
    gm.press("Notes and events")
    expect(gm.dialog).to_contain_text("Anyone who hangs back is caught.")
    gm.until_answered(lambda: gm.press("Hold: Dug out"))
    expect(gm.dialog.locator('[data-state="held"]')).to_contain_text("Dug out")
    assert server.open("GET", notes).read().startswith(b"%PDF")
    watcher = join(server, notes.split("/")[3], "Bob")
    assert refusal(server, "GET", notes, key=watcher)[0] == 403
    assert not any(secret in str(player.heard) for secret in ("avalanche", "refuge", "Dug out"))

    story, before = player.page.locator("#tale"), player.page.evaluate(_PAINTED)
    gm.press("Fire now: The avalanche")
    expect(story).to_contain_text("the whole mountainside lets go")
    assert "snowdrift" in [wall["kind"] for wall in player.scenery["walls"]]
    player.wait_until(lambda: player.page.evaluate(_PAINTED) != before)
    player.page.reload()
    player.press("Go on", story)
    expect(story).to_be_hidden()

    expect(gm.page.locator("#tale")).to_be_visible()
    gm.until_answered(lambda: gm.press("Undo"))
    expect(gm.page.locator("#tale")).to_be_hidden()
    assert "snowdrift" not in [wall["kind"] for wall in gm.scenery["walls"]]
