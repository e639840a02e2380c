from playwright.sync_api import expect


def test_a_tap_on_the_planners_advice_drafts_it_and_the_planner_takes_a_seat(sit):
    player = sit("desktop")
    player.start("mine/yard", rules={"foes": 1})
    revision = player.update["revision"]
    player.press("What would you do?")
    moves = player.dialog.locator(".choice")
    expect(moves).to_have_count(3, timeout=20_000)
    expect(moves.first).to_contain_text("Its pick")
    player.pause()
    player.tap_on(moves.last)
    expect(player.dock.locator(".commit")).to_be_visible()
    assert player.update["revision"] == revision
    player.until_answered(player.commit)

    planning = player.page.get_by_label("Use the planner")
    expect(planning).to_have_count(0)
    player.until_answered(lambda: player.press("The bot plays Ann"))
    planning.click()
    player.wait_until(lambda: player.update["planners"] == [0])
