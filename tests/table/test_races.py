import time
from types import SimpleNamespace

import msgspec
import pytest

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.table import races
from shamble.table.commands import Act, Answer, Hand, Horde, RollMoan, Seat, Start, Undo
from shamble.table.table import Table
from tests.corral import corral
from tests.table.playing import assign, do, join, texts, update

BELLE = 1


@pytest.fixture
def clock(monkeypatch):
    """Milliseconds from the end of the countdown."""
    clock = SimpleNamespace(at=-races.COUNTDOWN_MS)
    monkeypatch.setattr(races, "now", lambda: clock.at)
    return clock


def at_the_line(store, seed="race", horde="auto"):
    """Belle has fired three bullets, and is about to race to load them again."""
    table = Table.start(store, corral(), seed=seed)
    do(table, Act, Action(BELLE, "shoot", figures=(2,), number=3))
    do(table, Act, Action(BELLE, "wait"))
    do(table, Horde, horde)
    do(table, Act, Action(BELLE, "reload", number=3))
    return table


@pytest.fixture
def table(store, clock):
    table = at_the_line(store)
    do(table, Start)
    return table


def moans(table):
    return table.snapshot.pause.question.race.moans


def loaded(table):
    return table.view.figures[0].sheet.gauges[0].value


@pytest.mark.parametrize("seconds", [60, -3600])
def test_setting_the_computers_clock_changes_nothing_in_a_race(store, monkeypatch, seconds):
    table, wall_clock = at_the_line(store), time.time_ns
    do(table, Start)
    monkeypatch.setattr(time, "time_ns", lambda: wall_clock() + seconds * 10**9)
    monkeypatch.setattr(time, "time", lambda: time.time_ns() / 10**9)
    assert not table.due()
    assert update(table).race.starts_in <= races.COUNTDOWN_MS


def test_a_race_that_is_opened_by_a_clock_an_hour_behind_has_the_usual_countdown(table, clock):
    clock.at = -3_600_000
    assert update(Table(table.store, table.id)).race.starts_in == races.COUNTDOWN_MS


def test_seating_every_die_before_the_match_is_loaded(table, clock):
    for die in range(3):
        clock.at = 400 * (die + 1)
        do(table, Seat, die, die + 1)
    assert any(text.startswith("LOADED!") for text in texts(table))
    assert loaded(table) == 6


def test_the_match_cuts_the_race_short_with_what_was_seated_and_a_tie_is_urgh(table, clock):
    for die in range(2):
        clock.at = 400 * (die + 1)
        do(table, Seat, die, die + 1)
    clock.at = moans(table)[-1].at - 1
    assert not table.due()
    clock.at += 1
    do(table, Seat, 2, 3)
    assert any(text.startswith("URGH!") for text in texts(table))
    assert loaded(table) == 5


def test_a_restart_neither_stops_the_clock_nor_loses_a_seated_die(table, clock):
    clock.at = 500
    do(table, Seat, 0, 1)
    table = Table(table.store, table.id)
    assert update(table).race.seated == 1
    with pytest.raises(IllegalMoveError, match="already begun"):
        do(table, Start)
    clock.at = 86_400_000
    table = Table(table.store, table.id)
    while table.due():
        table.advance()
    assert (loaded(table), table.waiting()) == (4, (BELLE,))


def test_handing_over_in_mid_race_gives_no_free_reload(table, clock):
    do(table, Hand, 0, True)
    clock.at = moans(table)[-1].at
    table.advance()
    assert loaded(table) == 3


@pytest.mark.parametrize(
    ("at", "command", "reason"),
    [
        (-1, (Seat, 0, 1), "Too soon"),
        (100, (Seat, 0, 1), "Too soon"),
        (900, (Seat, 0, 2), "must show 1"),
        (900, (Seat, 1, 2), "must show 1"),
        (900, (Seat, 99, 1), "must show 1"),
        (900, (Answer, "3"), "decided by running it"),
    ],
)
def test_a_race_cannot_be_cut_short_from_the_page(table, clock, at, command, reason):
    clock.at = at
    with pytest.raises(IllegalMoveError, match=reason):
        do(table, *command)
    assert update(table).race.seated == 0


def test_the_opponents_dice_are_shown_only_as_their_times_come(table, clock):
    first, second, *_ = moans(table)
    for clock.at, shown in ((-1, []), (0, [first.face]), (second.at - 1, [first.face])):
        assert update(table).race.moans == shown


def test_twin_races_that_differ_in_the_opponents_dice_look_alike_before_the_start(store):
    table, twin = at_the_line(store), at_the_line(store)
    question = twin.snapshot.pause.question
    race = msgspec.structs.replace(question.race, moans=question.race.moans[:1] * 2)
    twin.snapshot.pause.question = msgspec.structs.replace(question, race=race, default="1")
    assert msgspec.json.encode(update(table)) == msgspec.json.encode(update(twin))


def test_undo_goes_back_to_before_the_reload(table):
    do(table, Undo)
    assert (table.racing(), table.waiting(), loaded(table)) == (None, (BELLE,), 3)


@pytest.mark.parametrize("horde", ["auto", "tap", "hand"])
def test_a_person_who_plays_the_zombies_moans_at_their_own_pace(store, clock, horde):
    table = at_the_line(store, horde=horde)
    moaner = join(table, "Cy")
    assign(table, moaner, role="zombies")
    table.present = frozenset({moaner})
    do(table, Start)
    clock.at, faces = 60_000, [moan.face for moan in moans(table)]
    assert (table.due(), update(table).race.moans) == (False, faces[:1])
    do(table, Seat, 0, 1)
    with pytest.raises(IllegalMoveError, match="aren't the one"):
        do(table, RollMoan)
    for _ in faces[1:]:
        clock.at += 1000
        do(table, RollMoan, by=moaner)
    assert any(text.startswith("URGH!") for text in texts(table))
    assert loaded(table) == 4
