"""Slips of the hand, and second screens, cost nothing."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.test_editor import Mapmaker
from tests.serving import Server
from tests.yard import YARD

_BUTTON_UNDER_BUTTON = """async () => {
  const { button } = await import("/static/common/dom.js");
  const lay = (name, then) => {
    const made = button("", () => { window.pressed.push(name); then?.(); }, name);
    made.style = "position: fixed; inset: 0; z-index: 99; width: 300px; height: 300px";
    document.body.append(made);
  };
  window.pressed = [];
  lay("Bin", () => lay("Delete"));
}"""
_FIELD_UNDER_BUTTON = """async ([tag, properties]) => {
  const { button, el } = await import("/static/common/dom.js");
  const field = el(tag, { ...properties, ariaLabel: "Beneath" });
  const over = button("", () => over.remove(), "Over");
  field.style = over.style = "position: fixed; inset: 0; z-index: 99; width: 300px; height: 300px";
  document.body.append(field, over);
}"""
# Whatever the dice do, the same question comes straight back, as a second zombie's would.
_ASK_AGAIN = """async () => {
  const { showQuestion } = await import("/static/table/panels/dock.js");
  const choices = [{ value: "", label: "Let it stand" }];
  const question = { text: "This will kill Ann", lines: [], choices };
  const show = () => showQuestion(question, undefined, [], () => { noteAnswer(); show(); });
  show();
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, x, y, apart=0.1):
    """Its moments are given, so that a busy machine can't draw it out."""
    screen = page.context.new_cdp_session(page)
    began = page.evaluate("Date.now()") / 1000
    for step, touches in enumerate(([{"x": x, "y": y}], []) * 2):
        event = {"type": "touchStart" if touches else "touchEnd", "touchPoints": touches}
        screen.send("Input.dispatchTouchEvent", event | {"timestamp": began + step * apart / 2})
        page.wait_for_timeout(500 * apart)


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_double_click_does_not_press_what_its_first_half_brings_up(sit, server, size):
    player = sit(size)
    page = player.page
    page.goto(server.url)
    page.evaluate(_BUTTON_UNDER_BUTTON)
    double_tap(page, 99, 99) if player.touch else page.mouse.dblclick(99, 99)
    player.pause()
    assert page.evaluate("pressed") == ["Bin"]
    (page.touchscreen.tap if player.touch else page.mouse.click)(99, 99)
    page.wait_for_function("() => pressed.join() === 'Bin,Delete'")


@pytest.mark.parametrize(
    ("field", "used"), [(["select", {}], ":focus"), (["input", {"type": "checkbox"}], ":checked")]
)
def test_a_double_tap_spares_a_field_that_its_first_half_uncovers(sit, server, field, used):
    player = sit("phone")
    page = player.page
    page.goto(server.url)
    page.evaluate(_FIELD_UNDER_BUTTON, field)
    in_use = page.locator(f"[aria-label=Beneath]{used}")
    double_tap(page, 99, 99)
    player.pause()
    expect(in_use).to_have_count(0)
    page.touchscreen.tap(99, 99)
    expect(in_use).to_have_count(1)


def test_a_double_tap_on_an_answer_leaves_the_next_question_open(sit, server):
    player = sit("phone")
    player.start("mine/yard")
    answers = []
    player.page.expose_function("noteAnswer", lambda: answers.append(1))
    player.page.evaluate(_ASK_AGAIN)
    double_tap(player.page, *middle(player.dock.get_by_role("button", name="Let it stand")), 0.2)
    player.pause()
    assert len(answers) == 1


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_stepper_counts_every_tap(sit, server, size):
    player = sit(size)
    player.page.goto(server.url)
    card = player.page.locator("article", has_text="Back Yard")
    more = card.get_by_role("button", name="Larger party")
    more.scroll_into_view_if_needed()
    double_tap(player.page, *middle(more)) if player.touch else more.dblclick()
    expect(card.locator("output")).to_have_text("Party of 4")


def test_a_key_that_is_held_down_undoes_one_step(sit):
    player = sit()
    player.start("mine/yard", players=3)
    for _ in range(2):
        player.until_answered(lambda: player.press("Wait", player.dock))
    player.until_answered(lambda: player.page.keyboard.down("u"))
    player.page.keyboard.down("u")
    player.pause()
    assert player.update["waiting"] == [2]


def test_a_double_click_opens_a_dialog_and_undoes_one_step(sit):
    player = sit()
    player.start("mine/yard", players=3)
    for _ in range(2):
        player.pause()
        player.until_answered(lambda: player.press("Wait", player.dock))
    player.until_answered(lambda: player.page.get_by_role("button", name="Undo").dblclick(delay=30))
    player.pause()
    assert player.update["waiting"] == [2]
    player.page.get_by_role("button", name="Menu").dblclick(delay=30)
    expect(player.dialog).to_be_visible()


def test_a_tap_outside_a_dialog_only_closes_it(sit):
    player = sit("phone")
    player.start("mine/yard")
    player.until_answered(lambda: player.press("Wait", player.dock))
    undo = middle(player.page.get_by_role("button", name="Undo"))
    player.press("More", player.dock)
    player.pause()
    player.page.touchscreen.tap(*undo)
    expect(player.page.locator("dialog")).to_have_count(0)
    player.pause()
    assert player.update["revision"] == 1


def test_a_click_outside_a_dialog_keeps_what_was_typed_in_it(sit, server):
    player = sit()
    player.page.goto(f"{server.url}/deck/collection")
    player.press("Paste a list")
    player.dialog.get_by_role("textbox").fill("12 zombies")
    player.page.mouse.click(5, 5)
    expect(player.dialog.get_by_role("textbox")).to_have_value("12 zombies")


@pytest.mark.parametrize(
    ("choice", "blurbs"), [("Save mine as a copy", ["Mine.", "Theirs."]), ("Replace it", ["Mine."])]
)
def test_the_editor_asks_before_it_saves_over_newer_work(sit, tmp_path, choice, blurbs):
    (folder := tmp_path / "scenarios").mkdir()
    tables = "\n".join(line for line in YARD.splitlines() if not line.startswith("blurb"))
    (folder / "yard.toml").write_text(tables, "utf-8")
    with Server(tmp_path) as server:
        maker = Mapmaker(player := sit(server=server))
        maker.page.goto(f"{server.url}/maps/edit?scenario=mine/yard#scenario")
        maker.page.get_by_label("Blurb").fill("Mine.")
        maker.page.get_by_label("Title").click()
        expect(maker.page.get_by_role("button", name="Save", exact=True)).to_be_enabled()
        (folder / "yard.toml").write_text(f'blurb = "Theirs."\n{tables}', "utf-8")
        maker.page.reload()
        player.press("Save")
        player.press(choice, player.dialog)
        expect(maker.page.get_by_role("button", name="Saved")).to_be_visible(timeout=20_000)
        maker.page.close()
    saved = (tomllib.loads(file.read_text("utf-8")) for file in folder.iterdir())
    assert sorted(each["blurb"] for each in saved) == blurbs


def test_a_menu_that_is_slow_to_come_opens_once(sit):
    player, held = sit(), []
    player.start("mine/yard")
    player.page.route("**/map/others", lambda route: held.append(route))
    player.press("Menu")
    player.pause()
    player.press("Menu")
    player.wait_until(lambda: held)
    held[0].continue_()
    expect(player.page.locator("dialog.menu")).to_have_count(1)
    assert len(held) == 1
