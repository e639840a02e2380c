"""Games that a release stored open whole, and show what that release showed of them.

scripts/sample_games.py makes the samples. Keys that have been added to a view since don't count.
"""

import gzip
import json
import re
import shutil
from contextlib import closing
from functools import cache
from pathlib import Path

import msgspec
import pytest

from scripts.sample_games import BACKUP, GAMES, SHOWN, shown_by, take_a_step
from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.lab.trials import play_out
from shamble.pictures import Pictures
from shamble.table import importing, roster, sequels
from shamble.table.commands import Undo
from shamble.table.store import Store
from shamble.table.table import Table
from tests.table.playing import ALICE, assign, texts, update
from tests.tenpin.registering import tenpin_registered

RELEASES = sorted((Path(__file__).parents[1] / "samples").glob("*/games"))
TABLES = [f"{game}-{stage}" for game in GAMES for stage in ("open", "finished")]
KEEPING_CHARACTERS = [game for game in GAMES if game != "tenpin"]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.parent.name)
def samples(request):
    with tenpin_registered():
        yield request.param


@pytest.fixture
def restored(samples, tmp_path):
    shutil.unpack_archive(samples / BACKUP, tmp_path / "restored")
    with closing(Store(tmp_path / "restored")) as store:
        yield store


def table_named(store, name):
    return Table(store, next(each.id for each in store.saved() if each.name == name))


@cache
def shown_then(samples):
    return json.loads(gzip.decompress((samples / SHOWN).read_bytes()), object_hook=as_drawn_now)


def as_drawn_now(shown):
    """Someone who calls for help once had the goal's marker, and the party once shared a hint.

    The clock once gave the deck's modifiers and the area.
    """
    if "markers" in shown:
        shown.pop("hint", None)
    if "clock" in shown:
        clock = re.sub(r"Z\S+ C\S+ day (\d+), \w+", r"Day \1,", shown["clock"])
        shown["clock"] = clock.removesuffix(", day")
    is_call = shown.get("kind") == "goal" and "calling for help" in shown.get("label", "")
    return shown | {"kind": "calling"} if is_call else shown


def as_drawn(markers):
    return sorted((each["kind"], each["at"], each["label"], each["icon"]) for each in markers)


def narrowed(now, then):
    """`now`, without the keys that `then` lacks. The order of a view's markers doesn't show."""
    if isinstance(now, dict) and isinstance(then, dict):
        if "markers" in now and as_drawn(now["markers"]) == as_drawn(then["markers"]):
            now = now | {"markers": then["markers"]}
        return {key: narrowed(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


def assert_shows_the_same(table, then):
    """An epilogue is worked out afresh, so its words may change and its roll may grow."""
    for reader, now in shown_by(table).items():
        for part in ("view", "asked", "timeline", "frames"):
            assert narrowed(now[part], then[reader][part]) == then[reader][part], (reader, part)
        reworded = []
        if epilogue := then[reader]["epilogue"]:
            assert roll_call(now["epilogue"]) >= roll_call(epilogue)
            assert scores(now["epilogue"]) == scores(epilogue)
            reworded = [each["fate"] for each in epilogue["roll"]] + [*dict(epilogue["tallies"])]
        assert set(then[reader]["report"]).difference(now["report"], reworded) == set()


def roll_call(epilogue):
    return {(each["counter"]["name"], each["alive"], each["secret"]) for each in epilogue["roll"]}


def scores(epilogue):
    return [score for _, score in epilogue["tallies"]]


@pytest.mark.parametrize("name", TABLES)
def test_a_game_in_a_backup_shows_what_it_showed(samples, restored, name):
    assert_shows_the_same(table_named(restored, name), shown_then(samples)[name])


@pytest.mark.parametrize("name", TABLES)
def test_an_exported_game_shows_what_it_showed(samples, store, tmp_path, name):
    with (samples / f"{name}.shamble").open("rb") as file:
        table = Table(store, importing.resume(file, store, Pictures(tmp_path)))
    assert_shows_the_same(table, shown_then(samples)[name])


@pytest.mark.parametrize("name", TABLES)
def test_undo_goes_back_through_what_was_shown_to_the_start(samples, restored, name):
    table, frames = table_named(restored, name), shown_then(samples)[name]["Host"]["frames"]
    undone = 0
    while table.snapshot.undo:
        table.execute(Undo(table.revision))
        undone += 1
        view = json.loads(msgspec.json.encode(update(table).view))
        assert any(narrowed(view, frame) == frame for frame in frames)
    assert undone > 5
    assert table.view.round == "Round 1"


@pytest.mark.parametrize("game", GAMES)
def test_a_step_that_was_waiting_is_finished_and_the_game_goes_on_to_an_end(restored, game):
    table = table_named(restored, f"{game}-open")
    told = len(texts(table))
    assert table.snapshot.pause
    assign(table, ALICE, real_dice=False)
    while table.due():
        table.advance()
    while table.snapshot.pause:
        take_a_step(table)
    assert (news := texts(table)[told:])
    assert not any("taken back" in line for line in news)
    for _ in range(5):
        if not table.over():
            take_a_step(table)
    reopened = Table(restored, table.id)
    assert reopened.view == table.view
    assert play_out(table.ruleset, reopened.world, "careful", "", SeededReferee(1))[0]


@pytest.mark.parametrize("game", KEEPING_CHARACTERS)
def test_the_roster_takes_its_seats_as_it_was_listed(restored, game):
    listed = [each for each in roster.veterans(restored) if each.game == game]
    party = roster.characters_for(restored, game, [each.id for each in listed])
    scenario = catalogue.shipped(f"{game}/reference")
    scenario = catalogue.adjust(scenario, GAMES[game][1], players=len(party))
    table = Table.start(restored, scenario, party=dict(enumerate(party)))
    seated = [(each.name, each.summary) for each in roster.survivors(table).values()]
    assert seated == [(each.name, each.summary) for each in listed] != []


@pytest.mark.parametrize("game", KEEPING_CHARACTERS)
def test_the_survivors_of_a_finished_game_go_on_to_the_next(restored, game):
    finished = table_named(restored, f"{game}-finished")
    earlier = sequels.for_next_scenario(finished)
    scenario = sequels.continuing(catalogue.shipped(f"{game}/reference"), earlier)
    table = Table.start(restored, scenario, earlier=earlier)
    names = [{each.name for each in roster.survivors(t).values()} for t in (finished, table)]
    assert set() < names[0] <= names[1]
