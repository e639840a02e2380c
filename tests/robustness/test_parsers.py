"""Whatever a parser is given, it reads it or raises one of the two errors that people are shown."""

import json
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from PIL import Image

from shamble.core import catalogue
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.options import Option, options_of
from shamble.core.referee import SeededReferee
from shamble.core.zips import members
from shamble.encounters import deck_session, sheets
from shamble.encounters.collection import starter_set
from shamble.encounters.rules import Rules as DeckRules
from shamble.games.czft.dice import dice
from shamble.lab.explorer import odds, questions
from shamble.lab.settings import values_of
from shamble.maps.drafts import draft_of
from shamble.maps.files import bundled, opened
from shamble.maps.review import review
from shamble.pictures import Pictures, tidied
from shamble.table import importing, talk
from shamble.table.people import Participants
from shamble.table.table import Table
from shamble.table.updates import UpdateBuilder
from tests.robustness.bombs import zipped
from tests.robustness.fuzzing import cases, damaged, edge_of, spoilt, trying
from tests.table.test_exports import FIRST_VERSION
from tests.yard import YARD, yard

NUMBERS = ["0", "1", "2", "6", "20", "999", "1e9", "1e400", "0.5", "٣", "²", "9" * 5000]


def strung(*pieces):
    return st.lists(st.sampled_from([*NUMBERS, " ", "-", *pieces]), max_size=7).map("".join)


@trying(100)
@given(strung("d", "D", "+", "\N{MINUS SIGN}", "1d6", "+2"))
def test_dice_that_are_read_are_written_back_the_same(formula):
    with suppress(InputError):
        read = dice(formula)
        assert 0 <= read.least <= read.most
        again = dice(str(read))
        assert (sorted(again.sides), again.bonus) == (sorted(read.sides), read.bonus)


@trying(100)
@given(strung("d", "D", "%", "+", "2d6", " to jump"))
def test_a_free_roll_shows_faces_that_its_dice_have(formula):
    with suppress(IllegalMoveError):
        roll = talk.say(Participants().chair, f"/roll {formula}", None).roll
        sides = roll.sides if isinstance(roll.sides, list) else [roll.sides] * len(roll.faces)
        assert all(1 <= face <= most for face, most in zip(roll.faces, sides, strict=True))


@trying(100)
@given(strung("..", "1..", "..9", ":", ",", "."), st.sampled_from([4, 0.5, True, "word"]))
def test_a_range_gives_a_bounded_number_of_values(text, default):
    with suppress(InputError):
        assert 0 < len(values_of(Option("key", default, "ruling", "", ""), text)) <= 400


@trying(100)
@given(strung("x", "zombies", "Name,Count\n", "\n", ",", ";", "\t", '"', "(", ")", "=", "שלום"))
def test_a_collection_that_is_read_can_be_exported_and_read_again(text):
    try:
        entries = tuple(sheets.read(text.encode(), "list").entries)
    except InputError:
        return
    assert tuple(sheets.read(sheets.exported(entries), "export").entries) == entries


def opens(store, scenario):
    table = Table.start(store, scenario, seed="1")
    return UpdateBuilder(table).welcome(table.participants.chair)


@pytest.mark.parametrize("game", catalogue.games())
def test_a_spoilt_scenario_is_refused_or_can_be_played(store, game):
    drafts = [draft_of(each) for each in catalogue.shelf().values() if each.game == game]
    for random in cases(10):
        draft = spoilt(random.choice(drafts), random)
        if isinstance(draft, dict):
            with suppress(InputError):
                review(draft)
                assert opens(store, catalogue.scenario_from(draft)).update.view.figures


@pytest.mark.parametrize("game", catalogue.games())
def test_any_value_for_a_house_rule_is_refused_or_can_be_played(store, game):
    scenario = catalogue.shipped(f"{game}/reference")
    options = [*scenario.settings(), *options_of(scenario.rules)]
    for random in cases(10):
        option = random.choice(options)
        value = edge_of(option, random)
        with suppress(InputError):
            changed = catalogue.adjust(scenario, {"foes": 3, option.key: value})
            assert opens(store, changed).update.view.figures


@pytest.mark.parametrize("game", catalogue.games())
def test_any_question_of_odds_is_refused_or_has_chances(game):
    options = questions(game)
    for random in cases(10):
        query = {each.key: edge_of(each, random) for each in random.sample(options, 2)}
        with suppress(InputError):
            assert all(0 <= chance <= 1 for chance in odds(game, **query).chances.values())


def test_any_value_for_the_decks_rules_is_refused_or_can_be_drawn_with():
    collection, options = starter_set(), options_of(DeckRules())
    for random in cases(30):
        option, deck = random.choice(options), deck_session.begin(collection)
        with suppress(InputError):
            for command in (
                deck_session.Arrange(changes={option.key: edge_of(option, random)}),
                deck_session.Draw(),
            ):
                deck_session.execute(deck, command, collection, SeededReferee(1))
            assert deck.log


def test_a_spoilt_vtt_file_is_refused_or_gives_a_map():
    room = [{"x": x, "y": y} for x, y in ((2, 2), (8, 2), (8, 8), (2, 8), (2, 2))]
    file = {
        "resolution": {"map_size": {"x": 12, "y": 12}, "map_origin": {"x": 0, "y": 0}},
        "line_of_sight": [room],
        "portals": [{"bounds": [{"x": 4, "y": 2}, {"x": 5, "y": 2}], "closed": True}],
        "image": "",
    }
    for random in cases(40):
        data, game = json.dumps(spoilt(file, random)).encode(), random.choice([*catalogue.games()])
        with suppress(InputError):
            assert opened(data, "map.uvtt", game).scenario.game == game


def saved(save):
    file = BytesIO()
    save(file)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"])
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_picture_is_refused_or_shown(kind):
    turned = Image.Exif()
    turned[0x112] = 6
    file = saved(lambda file: Image.new("RGB", (8, 6), "red").save(file, kind, exif=turned))
    for random in cases(40):
        with suppress(InputError):
            assert max(Image.open(BytesIO(tidied(damaged(file, random), 16, "file"))).size) <= 16


def test_an_avif_with_damaged_pixels_is_refused():
    file = saved(lambda file: Image.new("RGB", (8, 6), "red").save(file, "AVIF"))
    with pytest.raises(InputError, match="isn't a whole"):
        tidied(file[:-20] + b"\xff" * 20, 16, "file")


def test_a_damaged_workbook_or_bundle_is_refused_or_read():
    book = Workbook()
    for row in (["Name", "Count"], ["Zombie", 4]):
        book.active.append(row)
    workbook, bundle = saved(book.save), bundled(yard())
    for random in cases(60):
        with suppress(InputError):
            assert sheets.read(damaged(workbook, random), "file").entries
        with suppress(InputError):
            assert opened(damaged(bundle, random), "file", "z3e").scenario.title == "Back Yard"
        with suppress(InputError):
            assert opened(damaged(YARD.encode(), random), "file", "z3e").scenario.game == "z3e"


def test_a_spoilt_export_is_refused_and_leaves_nothing_or_opens(store, tmp_path):
    pictures, table = Pictures(tmp_path), Table.start(store, yard())
    # Version 1 has every record in its JSON, and they are checked as any version's are.
    game = json.loads(members(FIRST_VERSION, 10**6)["game.json"])
    kept = {table.id}
    vast = json.dumps(game).replace('"save_version": ', f'"save_version": {10**30}')
    with pytest.raises(InputError, match="damaged"):
        importing.resume(BytesIO(zipped({"game.json": vast})), store, pictures)
    for random in cases(50):
        file = zipped({"game.json": json.dumps(spoilt(game, random))})
        with suppress(InputError):
            kept.add(importing.resume(BytesIO(file), store, pictures))
        assert {each.id for each in store.saved()} == kept
