import re
from math import dist

import pytest
from playwright.sync_api import expect

from tests.serving import SIZES

DEADLY = {"kinds.zombie.to_hit": 6, "kinds.zombie.damage": 4, "foes": 12}


def nearest_zombie(player):
    here = player.counters("party")[0]["at"]
    return min((each["at"] for each in player.counters("zombie")), key=lambda at: dist(at, here))


def take_a_turn(player):
    """Fight if possible, reload if not, and otherwise wait."""
    player.pause()
    if player.update["question"]:
        return player.until_answered(lambda: player.press("Re-roll it"))
    attack = player.offer("finish") or player.offer("attack")
    if attack and any(each["likely"] for each in attack["slots"][0]["candidates"]):
        player.press(attack["label"], player.dock)
        return player.until_answered(player.commit)
    offer = player.offer("reload") or player.offer("wait")
    return player.until_answered(lambda: player.press(offer["label"], player.dock))


def test_a_scenario_is_played_to_its_end_by_clicks_alone(sit):
    player = sit()
    player.page.goto(player.server.url)
    card = player.page.get_by_role("article", name="Back Yard")
    player.press("Smaller party", card)
    player.press("Play", card)
    player.settle()
    assert len(player.counters("party")) == 1
    while not player.update["ending"]:
        take_a_turn(player)

    ending = player.page.locator("dialog.ending")
    expect(ending).to_contain_text(player.update["ending"]["reason"])
    expect(ending).to_contain_text("How the dice ran")
    finished = player.page.url
    player.press("Play again")
    expect(player.page).not_to_have_url(finished)
    expect(player.page.locator("#bar")).to_contain_text("Round 1 ")


def test_a_card_shows_its_map_and_a_double_click_starts_one_game(sit):
    player, asked = sit(thumbnails=True), []
    player.page.on("request", lambda request: asked.append(request.method))
    player.page.goto(player.server.url)
    card = player.page.get_by_role("article", name="The Farmhouse")
    card.scroll_into_view_if_needed()
    card.locator("canvas.painted").wait_for()
    card.get_by_role("button", name="Play", exact=True).dblclick()
    player.settle()
    assert asked.count("POST") == 1


@pytest.mark.parametrize("size", SIZES)
def test_the_first_shot_is_three_taps_from_the_front_page(sit, size):
    player = sit(size)
    player.page.goto(player.server.url)
    player.press("Play", player.page.get_by_role("article", name="Crosstown"))
    player.settle()
    player.tap(nearest_zombie(player))
    expect(player.dock).to_contain_text(re.compile(r"Kill \d+%.*Hit on \d or less: base"))
    assert player.update["revision"] == 0
    player.until_answered(lambda: player.tap(nearest_zombie(player)))
    expect(player.page.locator("#tray .die").first).to_be_visible()

    small = player.page.locator("button:visible, a:visible").evaluate_all(
        "(all) => all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).length"
    )
    assert small == 0
    assert player.page.evaluate("document.body.scrollWidth") == SIZES[size][0]


def test_a_whole_round_can_be_played_by_keyboard(sit):
    player = sit()
    player.start("mine/yard")
    keys, (x, y) = player.page.keyboard, player.counters("party")[0]["at"]
    for key in ("ArrowUp", "ArrowUp"):
        keys.press(key)
    expect(player.dock).to_contain_text("Move 2 hexes")
    player.until_answered(lambda: keys.press("Enter"))
    assert player.counters("party")[0]["at"] == [x, y - 2 * 87]
    keys.press("t")
    expect(player.dock).to_contain_text("Rifle: 1 attack")
    player.until_answered(lambda: keys.press("Enter"))
    expect(player.log).to_contain_text("The horde:")
    player.until_answered(lambda: keys.press("u"))
    expect(player.log.locator(".undone").first).to_contain_text("Zoë")
    expect(player.page.locator("#bar")).to_contain_text("Zoë's turn")


def test_attacks_can_be_split_between_targets(sit):
    player = sit()
    player.start("mine/yard")
    first, second = (each["at"] for each in player.counters("zombie")[:2])
    player.tap(first)
    player.press(re.compile("^Split"))
    player.tap(second)
    expect(player.dock).to_contain_text(re.compile("1 attack on a zombie.*2 attacks on a zombie"))


def test_undo_goes_back_to_the_figure_that_acted(sit):
    player = sit()
    player.start("z3e/reference", rules={"free_order": True})
    player.tap(player.counters("party")[2]["at"])
    player.until_answered(lambda: player.press("Wait", player.dock))
    expect(player.page.locator("#bar")).to_contain_text("Ada's turn")
    player.until_answered(lambda: player.press("Undo"))
    expect(player.page.locator("#bar")).to_contain_text("Cleo's turn")


def test_dragging_and_pinching_from_a_figure_only_move_the_view(sit):
    player = sit("phone")
    player.start("z3e/crosstown")
    zombie, edge = nearest_zombie(player), [0, 0]
    player.tap(zombie)
    (x, y), corner = player.on_screen(zombie), player.on_screen(edge)
    screen = player.page.context.new_cdp_session(player.page)
    for kind, spread in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)):
        fingers = [{"x": x, "y": y}, {"x": x, "y": y - spread}] if spread else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert dist(player.on_screen(zombie), player.on_screen(edge)) > 2 * dist((x, y), corner)
    player.page.mouse.move(*player.on_screen(zombie))
    player.page.mouse.down()
    player.page.mouse.move(100, 300, steps=3)
    player.page.mouse.up()
    player.pause()
    assert player.update["revision"] == 0


def test_a_double_tap_on_wait_ends_one_turn(sit):
    player = sit()
    player.start("z3e/reference")
    player.until_answered(lambda: player.dock.get_by_role("button", name="Wait").dblclick(delay=30))
    player.pause()
    assert player.update["revision"] == 1


def test_what_cannot_be_done_says_why(sit):
    player = sit()
    player.start("mine/yard")
    player.tap([1250, 740])
    expect(player.dock).to_contain_text("Too far: Ann can run 6 hexes.")


def test_private_news_is_behind_a_cover(sit):
    player = sit("tablet")
    player.start("mine/yard")
    player.press("More")
    player.press("Check for bites")
    expect(player.page.get_by_role("dialog", name="For Ann only")).to_be_visible()
    assert "infected" not in player.page.content()
    player.press("Read it")
    expect(player.page.get_by_role("dialog")).to_contain_text("You are not infected.")
    player.press("Hide it")
    expect(player.page.get_by_text("infected")).to_have_count(0)


def test_a_point_is_spent_from_the_sheet_and_a_name_stays_text(sit):
    player, name = sit(), "<img src=x> & co"
    player.start("mine/yard")
    player.press("Zoë", player.page.locator("#party"))
    player.press("Buy a skill", player.page.get_by_role("dialog"))
    player.until_answered(lambda: player.press("Medicine"))
    expect(player.log).to_contain_text("Zoë spends a point on medicine.")
    player.press("Ann", player.dock)
    player.press("Name")
    player.page.get_by_role("textbox").fill(name)
    player.until_answered(lambda: player.press("Save"))
    expect(player.page.locator("#bar")).to_contain_text(f"{name}'s turn")


def test_the_page_outlives_a_killed_server_with_its_question(sit):
    player = sit()
    player.start("mine/yard", rules=DEADLY)
    while not player.update["question"]:
        player.pause()
        player.until_answered(lambda: player.press(player.offer("wait")["label"], player.dock))
    player.server.kill()
    expect(player.dock).to_contain_text("isn't answering")
    player.server.start()
    expect(player.dock).to_contain_text("This will kill", timeout=20_000)
    player.until_answered(lambda: player.press("Re-roll it"))
    expect(player.log).to_contain_text("spends a point on a re-roll")


def test_the_bot_can_play_the_whole_party_to_the_end(sit):
    player = sit()
    player.start("mine/yard", players=1, rules={"foes": 1})
    player.press("The bot plays Ann")
    expect(player.page.locator("dialog.ending")).to_be_visible(timeout=60_000)


def test_a_hundred_zombies_move_in_one_line_of_the_log(sit):
    player = sit(motion=True)
    player.start("z3e/reference", players=1, rules={"foes": 100})
    player.until_answered(lambda: player.press("Wait", player.dock))
    lines = player.log.locator("li").all_inner_texts()[2:]
    assert lines[::2] == ["Ada waits.", "Round 2"]
    assert re.fullmatch(r"The horde: \d+ close in\.", lines[1])


def test_house_rules_from_the_form_reach_the_table(sit):
    player = sit()
    player.page.goto(player.server.url)
    player.press("House rules", player.page.get_by_role("article", name="Back Yard"))
    for folder in ("Weapons", "automatic rifle"):
        player.page.locator("summary").get_by_text(folder, exact=True).click()
    player.page.locator('[name="weapons.automatic rifle.attacks"]').fill("5")
    player.page.locator('[name="foes"]').fill("2")
    player.press("Play with these rules")
    player.settle()
    expect(player.dock).to_contain_text("Automatic rifle \N{MULTIPLICATION SIGN}5")
    assert len(player.counters("zombie")) == 2


def test_a_saved_game_is_renamed_and_deleted_on_the_front_page(sit):
    player = sit("phone")
    player.server.new_table("mine/yard", name="Halloween")
    player.page.goto(player.server.url)
    player.press("Rename Halloween")
    player.page.get_by_role("textbox").fill("<i>Last year</i>")
    player.press("Save")
    player.press("Delete <i>Last year</i>")
    player.press("Delete", player.page.get_by_role("dialog"))
    expect(player.page.locator("#saves")).not_to_contain_text("Last year")
    assert all(
        "Last year" not in each["name"] for each in player.server.fetch("GET", "/api/tables")
    )
