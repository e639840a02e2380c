import sqlite3

import pytest
from msgspec.structs import replace

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.table.commands import Act, Answer, Hand, Proceed, Undo
from shamble.table.store import FILE_NAME, OvertakenError, Store, StoreError
from shamble.table.table import Table
from shamble.table.tape import GameDice
from shamble.table.updates import preview_action
from tests.table.playing import do, shoot, state, texts, update, welcome
from tests.yard import DEADLY, yard

ANN, ZOE, ZOMBIE = 1, 2, 3


@pytest.fixture
def table(store):
    return Table.start(store, yard(), seed="yard")


@pytest.fixture
def asked(store):
    """A table where a zombie has just rolled to kill Ann."""
    table = Table.start(store, yard(**DEADLY), seed="bite")
    do(table, Act, Action(ANN, "wait"))
    do(table, Act, Action(ZOE, "wait"))
    assert "This will kill Ann" in table.snapshot.pause.question.text
    return table


def test_a_step_is_in_the_store_when_it_returns(table, tmp_path):
    shoot(table)
    other = Store(tmp_path)
    assert state(Table(other, table.id)) == state(table)
    assert table.world.state.figures[ANN].gear.weapons[0].loaded == 5
    other.close()


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Action(ZOE, "wait"), "It isn't Zoë's turn"),
        (Action(ZOMBIE, "wait"), "isn't one of the party"),
        (Action(ANN, "fly"), "no action called 'fly'"),
        (Action(ANN, "reload"), "fully loaded"),
        (Action(ANN, "move", place=13), "Too far"),
        (Action(ANN, "move", place=-1), "off the map"),
        (Action(ANN, "attack", figures=(999,)), "no such figure"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing(table, action, reason):
    before = state(table)
    with pytest.raises(IllegalMoveError, match=reason):
        do(table, Act, action)
    assert (table.revision, state(table)) == (0, before)
    assert table.store.header(table.id).dice == GameDice("yard")


def test_a_command_sent_twice_is_carried_out_once(table):
    command = Act(table.revision, Action(ANN, "wait"))
    table.execute(command)
    with pytest.raises(IllegalMoveError, match="moved on"):
        table.execute(command)
    assert table.waiting() == (ZOE,)


def test_the_hordes_whole_turn_is_one_revision(table):
    do(table, Act, Action(ANN, "wait"))
    do(table, Act, Action(ZOE, "wait"))
    assert (table.revision, table.view.round) == (3, "Round 2")


def test_looking_at_the_odds_does_not_change_the_next_roll(store):
    looked, blind = (Table.start(store, yard(), seed="same") for _ in range(2))
    update(looked)
    attack = Action(ANN, "attack", figures=(ZOMBIE,))
    assert "Kill" in preview_action(looked, looked.participants.chair, attack).preview.title
    assert shoot(looked) == shoot(blind)


def test_undo_takes_back_a_shot_with_all_that_followed_from_it(store):
    wave = {"area": [0, 0, 14, 1], "count": 4, "gunfire": 1}
    table = Table.start(store, yard(waves=[wave], rules={"kill_from": 1, "natural_rolls": False}))
    do(table, Act, Action(ANN, "wait"))
    before, figures = state(table), len(table.world.state.figures)
    shoot(table, ZOE)
    assert len(table.world.state.figures) > figures
    undone = do(table, Undo)
    assert state(table) == before
    assert undone.reports[0].text.startswith("Undone: Zoë")
    assert texts(table)[-1] == "Ann waits."


def test_undo_goes_back_step_by_step_to_the_start_and_survives_reopening(table):
    states = []
    for figure in (ANN, ZOE, ANN):
        states.append(state(table))
        shoot(table, figure)
    for earlier in reversed(states):
        do(table, Undo)
        table = Table(table.store, table.id)
        assert state(table) == earlier
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        do(table, Undo)


def test_an_undone_roll_is_rolled_afresh(table):
    faces = set()
    for _ in range(12):
        faces.add(next(report.die.face for report in shoot(table).reports if report.die))
        do(table, Undo)
    assert len(faces) > 1


def test_a_question_waits_through_a_restart_and_blocks_other_moves(asked):
    table = Table(asked.store, asked.id)
    assert update(table).question == asked.snapshot.pause.question
    with pytest.raises(IllegalMoveError, match="question to answer first"):
        do(table, Act, Action(ANN, "wait"))
    with pytest.raises(IllegalMoveError, match="isn't an answer"):
        do(table, Answer, "maybe")
    do(table, Answer, "keep")
    assert texts(table).count("A zombie kills Ann!") == 1


def test_undoing_an_answer_asks_the_question_again(asked):
    question = asked.snapshot.pause.question
    do(asked, Answer, "keep")
    do(asked, Undo)
    assert asked.snapshot.pause.question == question


def test_a_tape_that_no_longer_fits_the_rules_cancels_its_step(asked):
    pause = asked.snapshot.pause
    first, *rest = pause.step.tape
    dropped = replace(first, purpose="a roll that the rules have dropped")
    pause.step = replace(pause.step, tape=(dropped, *rest))
    [entry] = asked.execute(Answer(asked.revision, "keep"))
    assert "taken back" in entry.reports[0].text
    assert ANN in asked.world.state.figures
    assert asked.due()


def test_the_bot_answers_for_a_figure_that_is_handed_to_it(asked):
    do(asked, Hand, 0, True)
    assert "Ann spends a point on a re-roll." in texts(asked)


def test_a_seat_handed_to_the_bot_plays_itself(table):
    do(table, Hand, 0, True)
    assert table.waiting() == (ZOE,)
    assert list(update(table).offers) == [ZOE]


def test_with_every_seat_handed_over_the_bot_waits_for_leave(table):
    do(table, Hand, 1, True)
    do(table, Hand, 0, True)
    assert (table.revision, table.waiting()) == (2, (ANN,))
    while not table.over():
        do(table, Proceed)
    assert update(table).ending.epilogue.roll


def test_the_whole_party_changes_hands_with_no_move_between(table):
    before = state(table)
    do(table, Hand, None, True)
    assert table.players() == []
    do(table, Hand, None, False)
    assert (table.players(), state(table)) == ([ANN, ZOE], before)


def test_undo_takes_back_one_action_of_a_game_that_is_being_watched(table):
    do(table, Hand, 1, True)
    do(table, Hand, 0, True)
    for _ in range(3):
        before = state(table)
        do(table, Proceed)
    do(table, Undo)
    assert state(table) == before


def test_private_news_is_covered_and_left_out_of_the_undo_label(table):
    *_, news = do(table, Act, Action(ANN, "examine")).reports
    assert (news.only_for, news.cover) == (ANN, "For Ann only")
    assert "infected" not in update(table).undo


def test_the_ending_counts_only_dice_that_stood(table):
    shoot(table)
    do(table, Undo)
    first = table.revision + 1
    do(table, Hand, 1, True)
    do(table, Hand, 0, True)
    while not table.over():
        do(table, Proceed)
    dice = [r.die for entry in table.store.log(table.id)[first:] for r in entry.reports if r.die]
    ours = update(table).ending.luck[0]
    assert ours.faces == [sum(d.ours and d.face == face for d in dice) for face in range(1, 7)]


def test_a_game_keeps_the_house_rules_that_it_began_with(table):
    [rule] = welcome(Table(table.store, table.id)).house_rules
    assert (rule.key, rule.default) == ("injure_from", 3)


def test_a_rule_that_raises_changes_nothing(table, monkeypatch):
    def fail(world, action, plan, referee):
        plan.resolve(referee)
        raise ZeroDivisionError

    before = state(table)
    monkeypatch.setattr(table.ruleset, "apply", fail)
    with pytest.raises(ZeroDivisionError):
        shoot(table)
    assert (table.revision, state(table)) == (0, before)


def test_of_two_servers_on_one_game_the_slower_is_told_so(table):
    stale = Table(table.store, table.id)
    shoot(table)
    with pytest.raises(OvertakenError):
        do(stale, Act, Action(ANN, "wait"))
    assert state(Table(table.store, table.id)) == state(table)


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    database = sqlite3.connect(tmp_path / FILE_NAME)
    database.execute("PRAGMA user_version = 99")
    database.close()
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer Shamble"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 50)
    with pytest.raises(StoreError, match="not a database"):
        Store(tmp_path)
