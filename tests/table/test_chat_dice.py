"""Dice as players type them in the chat."""

import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shamble.core.errors import IllegalMoveError
from shamble.table import talk
from shamble.table.packing import unpack
from shamble.table.people import SCREEN, Person

ALICE, BOB, GM = Person(1, "Alice"), Person(2, "Bob"), Person(3, "Gwen", "gm")


@pytest.fixture
def roll(monkeypatch):
    """Says a line with dice that fall as they are told, and checks that all were wanted."""

    def roll(line, faces):
        left = list(faces)
        monkeypatch.setattr("secrets.randbelow", lambda sides: range(sides)[left.pop(0) - 1])
        said = talk.say(ALICE, line, None)
        assert said.roll.faces == list(faces)
        return said

    return roll


@pytest.mark.parametrize(
    ("typed", "faces", "shown"),
    [
        ("2d6+1", [3, 5], "2d6+1: 9"),
        ("3 d 6 - 2 to jump the gap", [1, 2, 3], "3d6-2: 4 “to jump the gap”"),
        ("4d6 kh3", [2, 6, 1, 4], "4d6kh3: 12"),
        ("4d6kh3", [2, 2, 2, 2], "4d6kh3: 6"),
        ("4d6k3", [2, 6, 1, 4], "4d6kh3: 12"),
        ("2d20kl", [17, 4], "2d20kl1: 4"),
        ("4d6dh1", [2, 6, 1, 4], "4d6dh1: 7"),
        ("4d6 drop lowest", [2, 6, 1, 4], "4d6dl1: 12"),
        ("4d6 keep the 2 highest", [2, 6, 1, 4], "4d6kh2: 10"),
        ("2d20+5 d1", [4, 17], "2d20dl1+5: 22"),
        ("d20 adv", [4, 17], "2d20kh1: 17"),
        ("d20+3 with disadvantage", [4, 17], "2d20kl1+3: 7"),
        ("d20+d4 adv", [4, 17, 2], "2d20kh1+1d4: 19"),
        ("3d6 >= 5", [5, 4, 6], "3d6 >= 5: 2 successes"),
        ("3d6>5", [5, 4, 6], "3d6 > 5: 1 success"),
        ("3d10 ≤ 4", [5, 9, 6], "3d10 <= 4: 0 successes"),
        ("3d6 4+ to hit", [3, 4, 6], "3d6 >= 4: 2 successes “to hit”"),
        ("2d6! >= 5", [6, 1, 5], "2d6! >= 5: 2 successes"),
        ("2d6 x10", [3, 4], "2d6\N{MULTIPLICATION SIGN}10: 70"),
        ("(2d6+6)*5", [3, 4], "(2d6+6)\N{MULTIPLICATION SIGN}5: 65"),
        ("10-(d4-1)", [3], "10-(1d4-1): 8"),
        ("2d6 \N{MINUS SIGN}1", [3, 4], "2d6-1: 6"),
        ("2d6 \N{EN DASH} 1", [3, 4], "2d6-1: 6"),
        ("2d6\N{NO-BREAK SPACE}\N{EM DASH}1", [3, 4], "2d6-1: 6"),
        ("2d6!", [6, 2, 6, 1], "2d6!: 15"),
        ("1D10+1D6", [9, 2], "1d10+1d6: 11"),
        ("2d6+3+1", [3, 4], "2d6+3+1: 11"),
        ("2W6", [3, 4], "2d6: 7"),
        ("2k6", [3, 4], "2d6: 7"),
        ("2d6+1: climb", [3, 4], "2d6+1: 8 “climb”"),
        ("2d6 # climb 3 m", [3, 4], "2d6: 7 “climb 3 m”"),
        ("d20 disarm the look-out!", [8], "1d20: 8 “disarm the look-out!”"),
        ("d20 dodge", [8], "1d20: 8 “dodge”"),
        ("d66", [3, 5], "1d66: 35"),
        ("d666", [3, 5, 1], "1d666: 351"),
        ("d%", [100], "1d100: 100"),
    ],
)
def test_a_roll_is_shown_as_it_was_understood(roll, typed, faces, shown):
    assert roll(f"/roll {typed}", faces).text == f"rolls {shown}"


@pytest.mark.parametrize("line", ["/roll2d6", "/r2d6", "/R 2D6", " /Roll: 2d6 ", "/rolld6+d6"])
def test_the_command_is_known_however_it_is_spaced(roll, line):
    assert roll(line, [3, 4]).roll.total == 7


def test_each_die_says_what_became_of_it(roll):
    rolled = roll("/roll 3d6!kh3 >= 5", [6, 2, 5, 3]).roll
    assert (rolled.exploded, rolled.dropped, rolled.successes) == ([0], [1], [0, 2])
    assert roll("/roll d10+d66", [9, 1, 2]).roll.sides == [10, 6, 6]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("d20 stealth +3", r"“stealth \+3” can't be applied"),
        ("d20: stealth +3", "can't be applied"),
        ("d20 stealth \N{MINUS SIGN}3", "can't be applied"),
        ("d20 stealth with advantage", "can't be applied"),
        ("d20 + dex", "“dex” can't be applied"),
        ("d20 plus three", "colon"),
        ("d20 3", "colon"),
        ("2d6 and 1d8", "can't be applied"),
        ("2d6 1d8", "can't be applied"),
        ("2d6 d8", "can't drop 8"),
        ("2d6 reroll ones", "colon"),
        ("2d6r1", "“r1” can't be applied"),
        ("2d6²", "can't be applied"),
        ("2d6/2", "can't be applied"),
        ("2d6*1.5", "can't be applied"),
        ("2d6+1,000", "can't be applied"),
        ("2d6!!", "can't be applied"),
        ("5d6!>4", "can't be applied"),
        ("6x4d6", "can't be applied"),
        ("2d6+1 x10", "brackets"),
        ("2d6 >= 7", "each by itself"),
        ("d20+5 >= 15", "each by itself"),
        ("3d6 >= 5 + 1", "can't be applied"),
        ("2d6+2d8+1 kh1", "more than one"),
        ("3d6 adv", "one die"),
        ("4d6kh3kl1", "only once"),
        ("2d6kh3", "can't keep 3"),
        ("2d6+", "unfinished"),
        ("(2d6", "unfinished"),
        ("7", "no dice"),
        ("60d6+41d8", "1 to 100 dice"),
        ("d1!", "2 to 1000 sides"),
        ("d6*999999*999999*999999", "total"),
        ("(" * 400 + "d6", "can't be applied"),
    ],
)
def test_what_would_be_ignored_or_guessed_at_is_refused(typed, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        talk.say(ALICE, f"/roll {typed}", None)


def test_exploding_dice_end(roll):
    with pytest.raises(IllegalMoveError, match="past 1,000 dice"):
        roll("/roll d6!", [6] * 2000)


@pytest.mark.parametrize("line", ["/w Bob I am bitten", "/gmrol 1d6", "/rolls 2d6", "/ roll", "/"])
def test_an_unknown_command_is_never_sent(line):
    with pytest.raises(IllegalMoveError, match="There is no command /"):
        talk.say(ALICE, line, None)


@pytest.mark.parametrize("line", ["/gmroll 1d6", "/GMroll1d6", "/gr d6", "/gm roll d6"])
@pytest.mark.parametrize("to", [None, BOB.id])
@pytest.mark.parametrize(("gm", "hearers"), [(GM, [ALICE, GM]), (None, [ALICE])])
def test_a_roll_for_the_gm_is_private(line, to, gm, hearers):
    said = talk.say(ALICE, line, to, gm)
    assert [each for each in (ALICE, BOB, GM, SCREEN) if said.heard_by(each)] == hearers


def test_a_roll_stored_with_only_its_faces_and_bonus_still_opens():
    stored = (
        b'{"kind":"said","text":"rolls 2d6+1: 9","person":1,"name":"Alice","to":null,'
        b'"roll":{"sides":6,"faces":[3,5],"bonus":1,"total":9}}'
    )
    said = unpack(zlib.compress(stored), talk.ChatMessage)
    assert (said.text, said.roll) == ("rolls 2d6+1: 9", talk.FreeRoll(6, [3, 5], 9))


PARTS = ["2d6", "d20", "d66", "3", "+", "-", "*", "x", "(", ")", "!", "kh", "d", ">=", " ", " adv"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=5).map("".join))
def test_no_number_is_left_out_of_a_roll_and_what_is_shown_means_the_same(rest):
    shown = None
    with suppress(IllegalMoveError):
        shown, _, result = talk.say(ALICE, f"/roll 4d6{rest}", None).text.partition(": ")
    if shown:
        assert not any(map(str.isdigit, result.partition("“")[2]))
        assert talk.say(ALICE, shown.replace("rolls", "/roll"), None).text.startswith(f"{shown}: ")
