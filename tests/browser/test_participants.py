"""Seats, real dice, a person as the zombies, and a phone that loses its line."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.visiting import join

# A slow network: the next action leaves the page only when `sendItLate` is called.
HOLD_BACK_A_MESSAGE = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    if (JSON.parse(message).kind === "act") window.sendItLate = () => send.call(this, message);
    else send.call(this, message);
  };
}"""


@pytest.fixture
def pair(sit):
    """The host at a laptop, and a friend called Pat on a phone."""

    def pair(scenario, *figures, **settings):
        host, pat = sit(), sit("phone", host=False)
        host.start(scenario, **settings)
        pat.join(host.invite(), "Pat", *figures)
        return host, pat

    return pair


def give_role(host, name, role):
    host.choose("Seats")
    host.dialog.get_by_label(f"{name}'s role").select_option(label=role)
    expect(host.talk).to_contain_text(f"{name} {'is the GM' if role == 'GM' else 'plays the z'}")
    host.close_dialog()


def faces_in(entries):
    reports = (report for entry in entries for report in entry["reports"])
    return [report["die"]["face"] for report in reports if "die" in report]


def previews(player):
    return sum(json.loads(frame)["kind"] == "preview" for frame in player.heard)


def test_real_dice_are_entered_in_a_batch_and_the_table_rolls_the_rest(sit):
    player = sit("phone")
    player.start("mine/corral")
    player.choose("Roll real dice")
    expect(player.talk).to_contain_text("takes up real dice")
    player.press("Shoot", player.dock)
    player.press("Bullets: 3")
    player.until_answered(player.commit)
    expect(player.dock).to_contain_text("Belle: roll 3d6")
    for key in ("7", "1", "5", "Backspace"):
        player.page.keyboard.press(key)
    player.press("3", player.dock.locator(".faces"))
    expect(player.dock.locator("li .die")).to_have_count(2)
    player.until_answered(lambda: player.press("Roll the rest for me"))
    faces = faces_in(player.update["log"])
    assert (faces[:2], len(faces)) == ([1, 3], 3)


def test_a_friend_moves_the_zombies_and_moans_in_the_race(pair):
    host, pat = pair("mine/corral", rules={"zombie_move": 2, "blow_through": False})
    give_role(host, "Pat", "The zombies")
    pat.choose("The horde")
    pat.until_answered(lambda: pat.press("Moved by hand"))
    host.press("Shoot", host.dock)
    host.press("Bullets: 1")
    host.until_answered(host.commit)
    host.use(host.offer("wait")["label"])
    expect(host.dock).to_contain_text("Pat is moving them")

    expect(pat.dock).to_contain_text("Run the rest")
    foe, offers = next(iter(pat.update["foe_offers"].items()))
    if walk := next((each for each in offers if each["action"]["verb"] == "foe move"), None):
        place = pat.scenery["grid"]["centres"][walk["slots"][0]["near"][0]]
        pat.tap(place)
        pat.until_answered(pat.commit)
        assert {each["id"]: each["at"] for each in pat.counters("zombie")}[int(foe)] == place
    pat.until_answered(lambda: pat.press("Run the rest"))

    host.use("Reload")
    host.commit()
    host.press("Ready!")
    pat.dock.get_by_role("button", name="Urrrgh!").wait_for()
    while pat.update["race"]:
        pat.page.keyboard.press("1")
        pat.page.wait_for_timeout(100)
    expect(pat.log).to_contain_text("URGH")


def test_a_shot_whose_answer_is_lost_is_fired_exactly_once(sit):
    player, lost = sit("phone"), []

    def relay(page):
        server = page.connect_to_server()

        def drop_the_first_result(message):
            if json.loads(message)["kind"] == "changes" and not lost:
                lost.append(page)
                page.close()
            elif page not in lost:
                page.send(message)

        server.on_message(drop_the_first_result)

    player.page.route_web_socket("**/socket", relay)
    player.start("mine/corral")
    player.press("Shoot", player.dock)
    player.press("Bullets: 1")
    player.commit()
    expect(player.log.locator("details")).to_have_count(1)
    player.wait_until(lambda: player.page.evaluate("Object.values(sessionStorage)") == ["[]"])
    expect(player.log.locator("details")).to_have_count(1)
    expect(player.page.locator("#toast")).to_be_empty()
    assert len(lost) == 1


def test_a_choice_outlasts_other_peoples_doings_until_the_host_frees_the_seat(pair):
    host, pat = pair("mine/yard", "Ann")
    expect(pat.dock).to_have_attribute("data-mode", "actions")
    pat.press("Point at the map")
    pat.tap(pat.figure("Ann")["at"])
    host.wait_until(lambda: any('"ping"' in frame for frame in host.heard))

    pat.tap(pat.scenery["grid"]["centres"][pat.offer("move")["slots"][0]["near"][0]])
    pat.wait_until(lambda: previews(pat) == 1)
    host.press("The bot plays Zoë")
    pat.wait_until(lambda: previews(pat) == 2)
    expect(pat.dock.locator(".commit")).to_be_enabled()

    pat.page.evaluate(HOLD_BACK_A_MESSAGE)
    pat.commit()
    pat.until_answered(lambda: host.press("The bot plays Zoë"))
    pat.page.evaluate("sendItLate()")
    expect(pat.page.locator("#toast")).to_contain_text("moved on")
    expect(pat.dock.locator(".commit")).to_be_enabled()

    host.choose("Seats")
    host.press("Ann", host.dialog.get_by_role("listitem", name="Pat"))
    expect(pat.dock).to_contain_text("Waiting for Host")
    host.press("Remove Pat")
    host.press("Remove", host.dialog)
    expect(pat.dock).to_contain_text("no longer have a place")


def test_a_friend_comes_back_in_another_browser_and_takes_their_figure_from_the_bot(sit):
    host, pat = sit(), sit("phone", host=False)
    host.start("mine/yard")
    link = host.invite()
    join(host.server, host.page.url.rpartition("/")[2], "Pat", 0)
    expect(host.talk).to_contain_text("Pat plays Ann.")
    host.until_answered(lambda: host.press("The bot plays Ann"))

    pat.page.goto(link)
    pat.page.get_by_label("Your name").fill("pat")
    pat.press("Come back as Pat")
    expect(pat.dialog).to_contain_text(host.page.locator(".pairing-number").inner_text())
    host.press("Let Pat in")
    expect(pat.dock).to_contain_text("The bot is playing Ann", timeout=30_000)
    pat.until_answered(lambda: pat.press("Take Ann back"))
    assert pat.update["bots"] == []


def test_a_gm_keeps_a_figure_and_adds_one_for_a_friend_who_found_none_free(sit):
    gm = sit()
    gm.start("mine/yard")
    table = gm.page.url.rpartition("/")[2]
    join(gm.server, table, "Pat", 0)
    join(gm.server, table, "Sam")
    gm.choose("Be the GM")
    expect(gm.log).to_contain_text("never called off")
    gm.choose("Seats")
    expect(gm.dialog.get_by_label("Host's role")).to_have_value("gm")
    gm.press("Zoë", gm.dialog.get_by_role("listitem", name="Host"))
    gm.press("Add a figure for Sam")
    expect(gm.talk).to_contain_text("Sam plays")
    [added] = [each for each in gm.counters("party") if each["seat"] == 2]
    expect(gm.talk).to_contain_text(f"Sam plays {added['name']}.")
