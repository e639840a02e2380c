"""Free dice in the chat."""

from playwright.sync_api import expect


def type_line(player, line):
    box = player.talk.get_by_label("Say something")
    box.fill(line)
    box.press("Enter")
    return box


def test_each_die_is_shown_and_neither_a_secret_roll_nor_a_slip_reaches_a_friend(sit):
    host, pat = sit(), sit(host=False)
    host.start("mine/corral")
    pat.join(host.invite(), "Pat")

    type_line(pat, "/gmroll 1d6: am I bitten")
    expect(pat.talk).to_contain_text("Pat, in private: rolls 1d6")
    box = type_line(pat, "/whisper I am bitten")
    expect(pat.talk).to_contain_text("There is no command /whisper")
    expect(box).to_have_value("/whisper I am bitten")

    type_line(pat, "/roll 4d6 kh3 + 1D10")
    expect(host.talk).to_contain_text("Pat: rolls 4d6kh3+1d10")
    expect(host.talk.get_by_role("img", name="d6 showing")).to_have_count(4)
    expect(host.talk.get_by_role("img", name="d10 showing")).to_have_count(1)
    expect(host.talk.get_by_role("img", name="dropped")).to_have_count(1)
    assert not any("bitten" in frame for frame in host.heard)
