"""The server can't see unsaved work, and must keep its pictures all the same."""

import json

from playwright.sync_api import expect

from shamble.pictures import Pictures
from tests.browser.test_editor_safety import editing
from tests.serving import Server
from tests.web.test_housekeeping import comes_to_hold, upload, yard_on


def is_hold(lasting):
    return lambda response: (
        "/held-pictures/" in response.url and response.request.post_data_json["lasting"] == lasting
    )


def test_unsaved_work_keeps_the_picture_of_a_deleted_scenario_until_it_is_dropped(sit, tmp_path):
    with Server(tmp_path) as server:
        player, name = sit(server=server), upload(server, "teal")
        with player.page.expect_response(is_hold(False)):
            maker, route = editing(player, yard_on(name))
        server.fetch("DELETE", route)
        assert Pictures(tmp_path).names() == {name}

        with player.page.expect_response(is_hold(True)):
            maker.page.get_by_label("Blurb").fill("Mind the hay.")
        with player.page.expect_response(is_hold(True)):
            maker.page.goto(f"{server.url}/maps")
        discard = maker.page.get_by_role("button", name="Discard Yard")
        expect(discard).to_be_visible()
        assert Pictures(tmp_path).names() == {name}

        discard.click()
        player.press("Discard", player.dialog)
        expect(discard).to_have_count(0)
        assert comes_to_hold(server)


def test_the_front_page_keeps_the_picture_of_a_draft_that_the_server_has_not_heard_of(sit, server):
    player, name = sit(), upload(server, "olive")
    draft = json.dumps({"version": 1, "draft": yard_on(name), "updated": 0})
    player.page.add_init_script(f"localStorage['shamble-draft ?draft=a'] = {json.dumps(draft)}")
    with player.page.expect_response(is_hold(True)) as held:
        player.page.goto(server.url)
    assert held.value.request.post_data_json["pictures"] == [name]
