"""Every game's printed rules, held to its options."""

import re
import statistics

import pypdfium2
import pytest
from msgspec.structs import replace

from shamble.cards.rulebook import rulebook, unmarked_blocks
from shamble.cards.rules import rules_pdf
from shamble.cards.typeset import PAPERS
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_NAME, LONGEST_PROSE, MOST_INVENTIONS, MOST_ROWS
from shamble.core.options import amend, in_theme, options_of
from tests.cards.pages import pages, picture, size, text, times_printed
from tests.kit.registering import examples_registered

GAMES = ["czft", "skirmish", "western", "z3e", "tanks", "tenpin"]
LEFT_OUT = {
    "look": "It picks the picture on a screen.",
    "civilian": "It picks the picture on a screen.",
    "period": "It picks how the map is painted.",
    "moan_jitter": "It makes the computer's timing as uneven as a person's.",
    "reload_race=table": "With no screen, a live race is one with real dice.",
}
# A number that counts only under a switch is printed only under it.
SWITCHES = {
    "czft": {
        "hit_points": "high",
        "visibility": "poor",
        "range_damage": "add",
        "buckshot_spread": True,
        "when": [{"name": "Mines", "on": "move", "then": {"harm": 1}}],
    },
    "skirmish": {"headshot": "margin", "sniper_close_penalty": True},
    "western": {"survivor_damage": "points", "reload_race": "untimed"},
    "z3e": {"armour": True},
}
JUGGERNAUT = {"kinds.juggernaut": {"like": "zombie", "wounds": 2, "headshots": False}}


@pytest.fixture(autouse=True)
def _examples():
    with examples_registered():
        yield


def book(game, changes=()):
    info = catalogue.game(game).info
    return rulebook(info, amend(info.rules(), dict(changes)))


def words(blocks):
    return "\n".join(map(str, blocks))


def marked(blocks):
    return [str(each) for block in blocks for cell in block.cells for each in cell if each.changed]


def other_values(option, column):
    """`column` has the values that other rows give it."""
    value = option.default
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [value + 1, value - 1]
    near = ["1D4+7", "dizzy", "pulp"]
    if isinstance(value, tuple):
        near = [value[1:], value[::-1], ("modern",), ("pulp",), ("swim",)]
        near += [(value[0] + 1, *value[1:])] if value and isinstance(value[0], int) else []
    return [each for each in (*option.choices, *column, *near) if each != value]


def amended(rules, changes):
    try:
        return amend(rules, changes)
    except InputError:
        return None


def starting_points(rules, game):
    """The usual rules, and the same with the switches on and a status on every weapon."""
    rules = amend(rules, {"statuses.dizzy.move": 0})
    weapons = rules.weapon_rows()
    dizzying = {f"weapons.{name}.status": "dizzy" for name in weapons}
    return rules, amend(rules, SWITCHES.get(game, {}) | dizzying)


@pytest.mark.parametrize("game", GAMES)
def test_every_option_shows_in_the_book(game):
    """So must each choice of a switch. A table's column must, in at least one of its rows."""
    info, columns = catalogue.game(game).info, {}
    starts = [
        (each, words(unmarked_blocks(info, each))) for each in starting_points(info.rules(), game)
    ]
    for option in in_theme(options_of(starts[0][0])):
        columns.setdefault(re.sub(r"\..*\.", ".", option.key), []).append(option)

    def shows(key, value, starts):
        tried = ((amended(rules, {key: value}), before) for rules, before in starts)
        return any(
            rules and words(unmarked_blocks(info, rules)) != before for rules, before in tried
        )

    unseen = []
    for name, options in columns.items():
        first, column = options[0], list(dict.fromkeys(each.default for each in options))
        if first.choices and "." not in name:
            others = set(first.choices) - {first.default}
            unseen += [f"{name}={each}" for each in others if not shows(name, each, starts[:1])]
        elif name.rpartition(".")[2] not in {*LEFT_OUT, *info.rules().vocabulary.lacks}:
            changes = (
                (each.key, value) for each in options for value in other_values(each, column)
            )
            unseen += [] if any(shows(*change, starts) for change in changes) else [name]
    assert set(unseen) - set(LEFT_OUT) == set()


@pytest.mark.parametrize("game", GAMES)
def test_no_key_or_markup_shows(game):
    info = catalogue.game(game).info
    for rules in starting_points(info.rules(), game):
        printed = words(rulebook(info, rules))
        assert not re.findall(
            r"\w+_\w+|True|False|None|[{}\[\]*%#<>]|&\w+;|\('| [.,](?!\d)", printed
        )


@pytest.mark.parametrize("game", GAMES)
def test_every_row_is_named(game):
    rules, printed = catalogue.game(game).info.rules(), words(book(game)).lower()
    keys = [each.key.split(".") for each in in_theme(options_of(rules)) if "." in each.key]
    for table, name, _ in keys:
        title = getattr(getattr(rules, table)[name], "title", "")
        assert (title or name).lower() in printed


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("paper", PAPERS)
def test_a_book_is_a_few_pages_of_readable_type_with_no_colour(game, paper):
    info = catalogue.game(game).info
    printout = rules_pdf(info, info.rules(), paper=paper)
    first, *rest = pages(printout)
    assert not printout.warnings
    assert len(rest) < 4
    assert size(first) == pytest.approx(PAPERS[paper], abs=0.01)
    assert text(first).startswith(info.title)
    assert "shaded" not in text(first)
    letters = first.get_textpage()
    sizes = [pypdfium2.raw.FPDFText_GetFontSize(letters, n) for n in range(letters.count_chars())]
    assert statistics.mode(sizes) >= 10
    assert all(red == green == blue for _, (red, green, blue) in picture(first).getcolors())


@pytest.mark.parametrize(
    ("game", "changes", "expected"),
    [
        ("z3e", {"injure_from": 3}, ["A lower total of 3 or more injures."]),
        ("z3e", {"help_up": False}, ["Nobody can help it up sooner."]),
        ("z3e", {"weapons.pistol.loud": False}, ["Pistol"]),
        ("skirmish", {"weapons.saw.shots": 2}, ["2"]),
        ("skirmish", {"written.tea.text": "Stop for tea."}, ["House rules"]),
        ("western", {"blow_through": False}, ["Nothing at all."]),
        ("czft", {"roles.medic.magazines": 2}, ["It has 2 spare loads."]),
        ("tanks", {"hits_on": 4}, ["A shot hits on 4."]),
        ("czft", {"theme": "fantasy"}, []),
    ],
)
def test_what_has_changed_is_marked_and_nothing_else(game, changes, expected):
    assert marked(book(game, changes)) == expected


@pytest.mark.parametrize(
    ("changes", "rows"),
    [
        ({}, ["1 or 2 | Legs", "3 | Arms", "4 or 5 | Body", "6 or more | Head"]),
        ({"legs_to": 0}, ["1 to 3 | Arms", "4 or 5 | Body", "6 or more | Head"]),
        ({"legs_to": 4}, ["1 to 4 | Legs", "5 | Body", "6 or more | Head"]),
        ({"head_from": 2}, ["1 | Legs", "2 or more | Head"]),
    ],
)
def test_the_westerns_table_has_each_face_once(changes, rows):
    printed = words(book("western", changes))
    assert re.findall(r"(?m)^.* \| (?:Legs|Arms|Body|Head)", printed) == rows


def test_only_the_rows_of_the_theme_in_force_and_of_every_theme_are_listed():
    printed = words(book("czft", {"theme": "science fiction"}))
    listed = [name in printed for name in ("Laser pistol", "Knife", "Sniper rifle", "Elf")]
    assert listed == [True, True, False, False]


def test_a_trait_is_told_only_where_it_is_set():
    shotgun = {"weapons.shotgun": {"like": "famas", "silent": True, "ammunition": 5}}
    lines = words(book("skirmish", JUGGERNAUT | shotgun)).splitlines()
    remarks = {line.split(" | ")[0]: line.split(" | ")[-1] for line in lines if " | " in line}
    assert remarks["FAMAS rifle"] == remarks["Zombie"] == ""
    assert remarks["Shotgun"] == (
        "It makes no noise. It has enough for only 5 attacks in the whole game."
    )
    assert remarks["Juggernaut"] == (
        "It has to be killed 2 times before it falls. A headshot is only an ordinary hit on it."
    )
    assert any("Juggernaut: To meet one, put it in the place of" in line for line in lines)


def test_inventions_come_last_with_their_badges():
    pins = {"name": "Heads down", "on": "miss", "then": {"status": "pinned", "rounds": 1}}
    changes = {"when": [pins], "statuses.pinned": {"move": 0, "badge": "chain"}}
    printed = words(book("skirmish", changes | {"written.tea.text": "Stop for tea."}))
    last = printed.partition("\nHouse rules\n")[2]
    assert "Heads down: When an attack misses, then the target is pinned for 1 round.\n" in last
    assert "Tea: Stop for tea.\n" in last
    assert last.endswith("Pinned: It can't move. Its badge is the chain.")
    assert "suppressed" not in printed.lower()


def test_a_game_without_zombies_has_none_in_its_book():
    printed = words(book("tanks"))
    assert "One enemy tank takes its turn." in printed
    assert "Beat the armour by 3" in printed
    assert not re.search("zombie|horde|the dead", printed, re.IGNORECASE)


def test_a_kit_games_single_options_come_before_its_tables():
    printed = words(book("tenpin"))
    assert printed.index("A player's move: 3.") < printed.index("\nBalls\n")


def test_a_kit_game_may_bring_its_own_template(tmp_path):
    info = replace(catalogue.game("tanks").info, rulebook=tmp_path / "rulebook.jinja")
    info.rulebook.write_text('# Driving\n- Drive {{ rules.speed|of("inch", "inches") }}.')
    assert words(rulebook(info, info.rules())) == "Driving\nDrive 6 inches."
    info.rulebook.write_text("{{ rules.sped }}")
    with pytest.raises(InputError, match=r"The rulebook of Tanks has a fault.*sped"):
        rulebook(info, info.rules())


def test_users_text_stays_text():
    info = catalogue.game("skirmish").info
    odd = ["# *Bold* | <b>&amp;", "{{ 7 * 7 }} $x$ #panic()", "% endif \\ Жанна"]
    changes = {"written": [{"name": each, "text": f"- {each}"} for each in odd]}
    rules = amend(info.rules(), changes | {"weapons.#a|b*.like": "saw"})
    printout = rules_pdf(info, rules, "<Hallowe'en> #1")
    assert text(pages(printout)[0]).startswith("<Hallowe'en> #1")
    for each in ("#a|b* 3", *(f"{each}: - {each}" for each in odd)):
        assert sum(times_printed(page, each) for page in pages(printout)) == 1


def test_the_longest_set_is_printed_whole():
    info = catalogue.game("skirmish").info
    names = [f"{n}".rjust(LONGEST_NAME, "w") for n in range(MOST_ROWS)]
    few, prose = names[:MOST_INVENTIONS], "Roll again. " * (LONGEST_PROSE // 12)
    changes = {
        "statuses": {name: {"name": name, "move": 1} for name in few},
        "when": [{"name": name, "on": "hit", "then": {"status": name}} for name in few],
        "written": [{"name": f"Note {n}", "text": prose} for n in range(MOST_INVENTIONS)],
        "weapons": {name: {"like": "saw", "blast": 2} for name in names[3:]},
        "kinds": {name: {"like": "zombie", "wounds": 3} for name in names[1:]},
    }
    printout = rules_pdf(info, amend(info.rules(), changes))
    printed = " ".join(map(text, pages(printout)))
    assert not printout.warnings
    assert printed.count("The attacker is safe.") == MOST_ROWS - 3
    assert printed.count("killed 3 times") == MOST_ROWS - 1
    assert len(re.findall(r"Note \d+:", printed)) == MOST_INVENTIONS
