"""Printing at a table."""

from playwright.sync_api import expect

# Unicode has given this no character, so no machine has a font for it.
UNPRINTABLE = "\U000dfffd"


def test_a_sheet_is_saved_and_what_no_font_can_print_is_shown(sit):
    player = sit()
    player.start("z3e/farmhouse", name=f"Night {UNPRINTABLE}")
    player.press("How to play")
    with player.page.expect_download() as download:
        player.press("Print the rulebook")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    assert download.value.suggested_filename.endswith(" rules.pdf")
    expect(player.dialog).to_contain_text(f"no font on this computer can print {UNPRINTABLE}")
