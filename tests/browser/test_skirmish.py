import re
from math import dist

from playwright.sync_api import expect


def actor(player):
    name = player.dock.locator(".who b").text_content()
    return next(each for each in player.counters("party") if each["name"] == name)


def errand(player, soldier):
    """Where to go: home with the cure, and otherwise to the nearest place that may have it."""
    view = player.update["view"]
    places = [each["at"] for each in view["markers"] if each["kind"] in ("search", "goal")]
    if "carrying" in soldier["marks"] or not places:
        return [80, soldier["at"][1]]
    return min(places, key=lambda at: dist(at, soldier["at"]))


def take_a_turn(player):
    player.pause()
    if question := player.update["question"]:
        return player.until_answered(lambda: player.press(question["choices"][0]["label"]))
    soldier = actor(player)
    offers = {
        verb: player.offer(verb, soldier["id"]) for verb in ("search", "strike", "fire", "move")
    }
    threatened = any(dist(each["at"], soldier["at"]) < 800 for each in player.counters("zombie"))
    if offers["search"]:
        return player.until_answered(lambda: player.press("Search", player.dock))
    goal = errand(player, soldier)
    if fight := offers["strike"] or (threatened and offers["fire"]):
        player.press(fight["label"], player.dock)
    elif offers["move"] and all(
        dist(goal, each["counter"]["at"]) > 110 for each in player.update["view"]["figures"]
    ):
        player.tap(goal)
    else:
        return player.until_answered(lambda: player.press(re.compile("^(Wait|Done)"), player.dock))
    return player.until_answered(player.commit)


def test_the_tutorial_is_finished_by_taps_alone_with_one_hint_at_a_time(sit):
    player, hints = sit("tablet"), set()
    player.page.goto(player.server.url)
    player.press("The d10 Zombie Skirmish")
    card = player.page.get_by_role("article", name="First Patrol")
    player.press("Smaller party", card)
    player.press("Play", card)
    player.settle()
    player.press("Whole map")
    while not player.update["ending"]:
        hints.add(player.page.locator("#hint").text_content())
        take_a_turn(player)
    assert len(hints - {""}) >= 2
    expect(player.page.locator("dialog.ending")).to_contain_text("Ace")


def test_a_child_taps_a_soldier_and_a_zombie_and_sees_six_or_less_and_a_big_die(sit):
    player = sit("tablet")
    player.start("skirmish/tutorial")
    blaze = player.counters("party")[1]["at"]
    zombie = min((each["at"] for each in player.counters("zombie")), key=lambda at: dist(at, blaze))
    player.tap(blaze)
    expect(player.page.locator("#bar")).to_contain_text("Blaze's turn")
    player.tap(zombie)
    expect(player.dock.get_by_role("heading")).to_contain_text(re.compile("^[64] or less"))
    player.until_answered(lambda: player.tap(zombie))
    assert player.page.locator("#tray .big .die").first.bounding_box()["width"] > 80


def test_the_tape_follows_a_drag_and_stops_where_a_sprint_would(sit):
    player = sit()
    player.start("skirmish/tutorial", rules={"foes": 0}, players=1)
    x, y = actor(player)["at"]
    mouse = player.page.mouse
    mouse.move(*player.on_screen([x, y]))
    mouse.down()
    mouse.move(*player.on_screen([x + 400, y]), steps=5)
    expect(player.dock).to_contain_text(re.compile(r'Move (3\.9|4|4\.1)"'))
    mouse.move(*player.on_screen([x + 1400, y]), steps=5)
    mouse.up()
    expect(player.dock).to_contain_text("Too far")
    assert player.update["revision"] == 0
    player.until_answered(player.commit)
    assert 1190 <= dist(player.counters("party")[0]["at"], (x, y)) <= 1200
