import re

import pytest
from playwright.sync_api import expect

LONGEST_RACE_MS = 35_000


def shoot(player, dice):
    player.press("Shoot", player.dock)
    player.press(f"Bullets: {dice}")
    player.until_answered(player.commit)


def line_up(player, bullets):
    player.press("Reload", player.dock)
    player.press(f"Bullets to load: {bullets}")
    player.commit()
    player.press("Ready!")


def seat(player, face):
    player.page.locator(".loose").first.tap(force=True)
    player.page.locator(".in-hand").get_by_label(f"showing {face}").tap(force=True)


def verdict(player):
    shout = player.page.locator(".loaded, .urgh").text_content(timeout=LONGEST_RACE_MS)
    expect(player.page.locator(".race")).to_have_count(0)
    player.settle()
    return shout


def end_turn(player):
    player.pause()
    player.until_answered(lambda: player.press(player.offer("wait")["label"], player.dock))


@pytest.fixture
def spent(sit):
    """A player whose pistol wants two bullets, at the start of a turn."""

    def spent(size, **rules):
        player = sit(size)
        player.start("mine/corral", rules=rules)
        shoot(player, 2)
        end_turn(player)
        return player

    return spent


def test_a_game_is_finished_by_taps_alone_with_one_race_won_and_one_lost(sit):
    player, shouts = sit("tablet"), set()
    player.start("mine/corral", rules={"fatal_wounds": 8, "seconds_per_moan": 3})
    while not player.update["ending"]:
        player.pause()
        attack, reload = player.offer("shoot"), player.offer("reload")
        if player.update["question"]:
            player.until_answered(player.dock.locator(".card").first.tap)
        elif reload and len(shouts) < 2:
            line_up(player, 1)
            if "LOADED!" not in shouts:
                seat(player, 1)
            shouts.add(verdict(player))
        elif attack and any(each["likely"] for each in attack["slots"][0]["candidates"]):
            shoot(player, min(2, attack["slots"][1]["most"]))
        else:
            end_turn(player)
    assert shouts == {"LOADED!", "URGH!"}
    expect(player.page.locator("dialog.ending")).to_contain_text("How the dice ran")


def test_each_bullet_lands_on_the_outline_of_its_target(sit):
    player = sit("phone")
    player.start("mine/corral")
    shoot(player, 4)
    expect(player.page.locator("#tray .target .die")).to_have_count(4)
    expect(player.dock.get_by_label("2 of 6 loaded")).to_be_visible()


def test_a_race_is_run_by_keys_even_after_a_click_and_a_wrong_face_is_only_a_fumble(spent):
    player = spent("desktop", seconds_per_moan=10)
    line_up(player, 2)
    for face in (3, 1, 2):
        if face == 3:
            player.page.locator(".loose").first.click(force=True)
            for _ in range(3):
                player.page.keyboard.press("Escape")
        elif face == 2:
            player.page.keyboard.press("Space")
        wanted = player.page.get_by_label(f"showing {face}")
        key = player.page.locator(".in-hand button", has=wanted).get_attribute("data-key")
        player.page.keyboard.press(key)
        player.page.wait_for_timeout(500)
    assert verdict(player) == "LOADED!"
    expect(player.dock.get_by_label("6 of 6 loaded")).to_be_visible()


def test_a_race_goes_on_through_a_reloaded_page_and_a_killed_server(spent):
    player = spent("tablet", seconds_per_moan=30)
    line_up(player, 2)
    seat(player, 1)
    player.page.wait_for_timeout(300)
    player.page.reload()
    expect(player.page.locator(".chambers .seated")).to_have_count(1)
    player.server.kill()
    expect(player.dock).to_contain_text("isn't answering")
    player.server.start()
    seat(player, 2)
    assert verdict(player) == "LOADED!"


def test_a_race_with_real_dice_has_its_result_entered(spent):
    player = spent("tablet", reload_race="table")
    player.press("Reload", player.dock)
    player.until_answered(player.commit)
    player.until_answered(lambda: player.press("LOADED", player.dock))
    expect(player.dock.get_by_label("6 of 6 loaded")).to_be_visible()


def test_dynamites_dice_are_dealt_by_dragging(sit):
    player = sit()
    player.start("mine/corral")
    player.press(re.compile("Dynamite|Throw"), player.dock)
    player.tap([550, 350])
    player.until_answered(player.commit)
    first, second = player.page.locator(".hand").all()[:2]
    die = first.locator("[data-die]").first
    number = die.get_attribute("data-die")
    die.drag_to(second.locator("[data-die]").first)
    moved = second.locator(f'[data-die="{number}"]').element_handle()
    player.page.set_viewport_size({"width": 844, "height": 390})
    player.page.wait_for_function("(die) => !die.isConnected", arg=moved)
    expect(second.locator(f'[data-die="{number}"]')).to_be_visible()
    assert sorted(hand.locator(".die").count() for hand in player.page.locator(".hand").all()) == [
        3,
        3,
        4,
    ]
    player.until_answered(lambda: player.press("Deal", player.dock))
    assert not player.update["question"]
