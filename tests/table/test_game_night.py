from math import dist
from types import SimpleNamespace

import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.ruleset import NOBODY
from shamble.table import custom_rows, history, real_dice, roster, talk
from shamble.table.commands import (
    Act,
    Amend,
    ChangeDie,
    Faces,
    Hand,
    Horde,
    Proceed,
    Remap,
    Tool,
    Undo,
)
from shamble.table.people import HOST, Person
from shamble.table.table import Table
from shamble.table.updates import preview_action, toolbox
from tests.corral import corral
from tests.table.playing import (
    ALICE,
    BOB,
    CY,
    assign,
    do,
    edit,
    game_night,
    join,
    shoot,
    state,
    texts,
    update,
    welcome,
)
from tests.yard import DEADLY, yard

ANN, ZOE, ZOMBIE = 1, 2, 3
WAIT = Action(ANN, "wait")


@pytest.fixture
def table(store):
    return game_night(store, yard())


def end_round(table):
    do(table, Act, WAIT)
    do(table, Act, Action(ZOE, "wait"))


def zombies(table):
    return [each.counter for each in table.view.figures if each.counter.side == "zombie"]


@pytest.mark.parametrize(
    ("by", "command", "reason"),
    [
        (BOB, (Act, WAIT), "isn't yours"),
        (CY, (Act, WAIT), "isn't yours"),
        (ALICE, (Act, WAIT, True), "Only the GM"),
        (ALICE, (Act, Action(ANN, "attack", figures=(ZOMBIE,), modifier=3)), "Only the GM"),
        (ALICE, (Tool, Action(ZOMBIE, "remove")), "the GM's"),
        (ALICE, (ChangeDie, 0, 0, 1), "Only the GM"),
        (ALICE, (Amend, {"kill_from": 1}), "host or the GM"),
        (ALICE, (Remap, {}), "host or the GM"),
        (ALICE, (Horde, "tap"), "up to Host"),
        (ALICE, (Hand, 1, True), "isn't yours"),
        (ALICE, (Undo,), "your own last step"),
        (HOST, (ChangeDie, 0, 0, 1), "no such die"),
    ],
)
def test_people_may_do_only_their_own_things(table, by, command, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        do(table, *command, by=by)
    assert table.revision == 0


def test_each_person_gets_only_their_own_offers_and_tools(table):
    offered = [list(update(table, each).offers) for each in (HOST, ALICE, BOB, CY)]
    assert offered == [[ANN, ZOE], [ANN], [ZOE], []]
    assert "isn't yours" in preview_action(table, table.participants.person(BOB), WAIT).objection
    assert "band" in [
        each.action.verb for each in toolbox(table, table.participants.gm, NOBODY).offers
    ]
    with pytest.raises(IllegalMoveError, match="the GM's"):
        toolbox(table, table.participants.person(BOB), ANN)


def test_only_the_host_moves_others_or_gives_out_the_roles_that_see_secrets(table):
    for fields in ({"role": "gm"}, {"role": "zombies"}, {"seats": frozenset({0})}):
        with pytest.raises(IllegalMoveError, match=r"Only the host|Alice has already"):
            assign(table, CY, by=CY, **fields)
    with pytest.raises(IllegalMoveError, match="already called Bob"):
        join(table, " BOB ")
    assign(table, CY, seats=frozenset({0, 1}))
    assert [list(update(table, each).offers) for each in (ALICE, CY)] == [[], [ANN, ZOE]]


def test_a_gm_can_keep_a_figure_and_has_it_still_when_another_is_made_the_gm(table):
    assign(table, CY, role="gm", seats=frozenset({0}))
    assert table.player(0).name == "Cy"
    assert welcome(table).talk[-1].text == "Cy plays Ann, is the GM, and sees every secret."
    assign(table, HOST, role="gm")
    assert (table.player(0).name, table.player(0).role) == ("Cy", "player")


def test_the_gm_is_told_who_rolled_each_die_and_at_whom(store):
    harmless = DEADLY | {"rules": {"kinds.zombie.to_hit": 0}}
    table = game_night(store, yard(**harmless))
    end_round(table)
    [miss] = next(each for each in reversed(welcome(table).update.log) if each.tape).tape
    assert miss.roller == "a zombie"
    assert miss.outcome in [f"A zombie attacks {name} and misses." for name in ("Ann", "Zoë")]
    shot = shoot(table, by=ALICE)
    assert {die.roller for die in shot.tape} == {"Ann"}
    assert shot.tape[0].outcome == next(each.text for each in shot.reports if each.text)


def test_the_roster_says_where_each_twin_came_from_and_refuses_a_seventh(store, monkeypatch):
    for day, name in enumerate(("Monday", "Tuesday", "Wednesday", "Thursday"), 1):
        monkeypatch.setattr(roster, "time", SimpleNamespace(time=lambda day=day: day))
        roster.keep(Table.start(store, yard(), name), None)
    listed = roster.veterans(store)
    newest = [(each.name, each.kept_from, each.kept_at) for each in listed[:2]]
    assert newest == [("Ann", "Thursday", 4), ("Ann", "Wednesday", 3)]
    with pytest.raises(InputError, match="room for 6, and that is 7"):
        roster.characters_for(store, "z3e", [each.id for each in listed[:7]])


def test_a_figure_can_be_taken_back_from_a_bot_that_has_moved_on(table):
    do(table, Hand, 0, True)
    table.execute(Hand(0, 0, False), ALICE)
    assert table.player(0).name == "Alice"


@pytest.mark.parametrize("claimed", [True, False])
def test_the_bot_buys_no_skill_with_the_points_of_a_person_who_may_come_back(table, claimed):
    if not claimed:
        assign(table, ALICE, seats=frozenset())
    points = table.world.figures[ANN].points
    do(table, Hand, 0, True)
    assert table.waiting() == (ZOE,)
    assert (table.world.figures[ANN].points == points) == claimed


def test_the_foes_that_the_gm_kills_are_in_the_endings_tally(table):
    do(table, Tool, Action(NOBODY, "remove", "kill", figures=(ZOMBIE, ZOMBIE + 1, ANN)))
    do(table, Tool, Action(ZOMBIE + 2, "remove"))
    do(table, Tool, Action(NOBODY, "end", "won"))
    assert ("Foes put down", "2") in update(table).ending.epilogue.tallies


def test_the_bot_plays_a_seat_that_nobody_holds(store):
    table = Table.start(store, yard(), seed="yard")
    assign(table, HOST, role="spectator")
    join(table, "Bob", 1)
    while table.due():
        table.advance()
    assert table.waiting() == (ZOE,)


def test_a_command_with_an_id_is_carried_out_once_even_after_a_restart(table):
    command = Act(0, WAIT, id="tap")
    assert table.execute(command, ALICE)
    assert Table(table.store, table.id).execute(command, ALICE) == []
    with pytest.raises(IllegalMoveError, match=r"moved on\. Ann waits\."):
        table.execute(Act(0, Action(ZOE, "wait"), id="tap"), BOB)


def test_a_player_undoes_only_a_step_that_rolled_and_revealed_nothing(table):
    before = state(table)
    do(table, Act, WAIT, by=ALICE)
    assert [update(table, each).undo for each in (ALICE, BOB)] == ["Ann waits.", None]
    do(table, Undo, by=ALICE)
    assert state(table) == before
    for step in (Action(ANN, "attack", figures=(ZOMBIE,)), Action(ANN, "examine")):
        do(table, Act, step, by=ALICE)
        with pytest.raises(IllegalMoveError, match="rolled and revealed nothing"):
            do(table, Undo, by=ALICE)
        do(table, Undo)
    assert state(table) == before


def test_the_car_stunt_in_a_players_turn_is_logged_saved_and_undone(table):
    before, victims = state(table), tuple(each.id for each in zombies(table))[:3]
    do(table, Tool, Action(NOBODY, "remove", "kill", figures=victims))
    do(table, Tool, Action(ANN, "remove", "kill"))
    do(table, Tool, Action(NOBODY, "add", "player", spot=(150, 150)))
    table = Table(table.store, table.id)
    [newcomer] = update(table, ALICE).offers
    assert newcomer != ANN
    assert not {ANN, *victims} & set(table.world.state.figures)
    rulings = [line for line in texts(table, CY) if "GM" in line]
    assert rulings == [
        "The GM rules that 3 zombies are killed.",
        "The GM rules that Ann is killed.",
    ]
    for _ in range(3):
        do(table, Undo)
    assert state(table) == before


def test_the_gm_acts_for_a_player_with_a_modifier_and_waives_a_rule(table):
    entry = shoot(table, modifier=2)
    assert [each.text for each in entry.reports[:2]] == [
        "The GM acts for Alice.",
        "The GM gives +2.",
    ]
    assert "GM +2" in next(each.die.working for each in entry.reports if each.die)
    again = Action(ANN, "attack", figures=(zombies(table)[0].id,))
    assert preview_action(table, table.participants.gm, again).waivable
    assert not preview_action(table, table.participants.person(ALICE), again).waivable
    with pytest.raises(IllegalMoveError, match="isn't Ann's turn"):
        do(table, Act, again)
    do(table, Act, again, True)
    assert table.world.state.figures[ANN].gear.weapons[0].loaded == 4
    assert "The GM waives a rule. It isn't Ann's turn." in texts(table, CY)


def test_changing_a_die_reruns_its_step_and_undo_brings_back_all_that_followed(table):
    shot = shoot(table, by=ALICE)
    do(table, Act, Action(ZOE, "wait"))
    played, story = state(table), texts(table, CY)
    for face, result in ((6, "miss"), (1, "hit")):
        shot = do(table, ChangeDie, shot.count.revision, shot.tape[0].die, face)
        die = next(each.die for each in shot.reports if each.die)
        assert (die.face, die.result, table.view.round) == (face, result, "Round 1")
    with pytest.raises(IllegalMoveError, match="d6 can't show 7"):
        do(table, ChangeDie, shot.count.revision, 0, 7)
    do(table, Undo)
    do(table, Undo)
    assert (state(table), texts(table, CY)) == (played, story)


def test_an_edit_takes_back_a_step_that_waits_for_an_answer(store):
    table = game_night(store, yard(**DEADLY))
    while not table.snapshot.pause:
        end_round(table)
    question = table.snapshot.pause.question
    do(table, Tool, Action(ZOMBIE, "move", spot=(800, 700)))
    assert not table.snapshot.pause
    do(table, Undo)
    assert table.snapshot.pause.question == question


def test_the_horde_waits_for_a_tap(table):
    do(table, Horde, "tap")
    before = zombies(table)
    end_round(table)
    assert (update(table, BOB).awaited.kind, zombies(table)) == ("horde", before)
    do(table, Proceed)
    assert (table.view.round, table.waiting()) == ("Round 2", (ANN,))


def test_a_person_moves_the_zombies_by_hand_and_nothing_else(table):
    assign(table, CY, role="zombies")
    end_round(table)
    assert not update(table, BOB).foe_offers
    with pytest.raises(IllegalMoveError, match="can't do that now"):
        do(table, Tool, Action(ANN, "remove"), by=CY)
    foe, offers = next(iter(update(table, CY).foe_offers.items()))
    move = next(each for each in offers if each.slots and hasattr(each.slots[0], "near"))
    place = move.slots[0].near[-1]
    do(table, Tool, msgspec.structs.replace(move.action, place=place), by=CY)
    assert foe not in update(table, CY).foe_offers
    do(table, Proceed, by=CY)
    assert (table.world.state.figures[foe].cell, table.view.round) == (place, "Round 2")


def test_house_rules_change_mid_game_and_a_new_weapon_is_kept(table):
    do(table, Amend, {"injure_from": 2, "weapons.flare gun": {"like": "pistol", "damage": 2}})
    do(table, Tool, Action(ANN, "give", "flare gun"))
    table = Table(table.store, table.id)
    assert table.scenario.rules.injure_from == 2
    assert "House rule: the game now includes the flare gun." in texts(table, CY)
    do(table, Undo)
    do(table, Undo)
    assert table.scenario.rules == yard().rules
    later = custom_rows.added_to(yard().rules, table.store, "z3e")
    assert later.weapons["flare gun"].damage == 2
    with pytest.raises(InputError, match="Did you mean 'kill_from'"):
        do(table, Amend, {"kil_from": 2})


def test_a_new_map_keeps_the_figures_and_the_doors_that_stay(table):
    old, figures = table.scenario.map, state(table).partition(b'"figures"')[2][:200]
    drawn = msgspec.to_builtins(old)
    do(table, Remap, drawn | {"doors": [{"at": [13, 2.5], "state": "open"}, *drawn["doors"]]})
    assert table.view.doors == ["open", "shut"]
    assert figures in state(table)
    assert history.frame(table, table.participants.gm, 0).scenery != welcome(table).scenery
    do(table, Undo)
    assert (table.scenario.map, table.view.doors) == (old, ["shut"])
    with pytest.raises(IllegalMoveError, match="14 by 9"):
        do(table, Remap, drawn | {"size": [20, 20]})


@pytest.mark.parametrize("game", catalogue.games())
def test_a_figure_steps_out_of_an_obstacle_that_is_drawn_over_it(store, game):
    table = Table.start(store, catalogue.adjust(catalogue.shipped(f"{game}/reference"), {}, 1))
    [(figure, _)], board = table.now.seats.items(), table.world.board

    def places():
        return {each.counter.id: each.counter.at for each in table.now.view_for("gm").figures}

    before, (across, down) = places(), getattr(board, "grid", board).point(1, 2)
    drawn = msgspec.to_builtins(table.scenario.map)
    bus = {"kind": "crate", "at": [before[figure][0] / across, 2 * before[figure][1] / down]}
    table.execute(Remap(table.revision, drawn | {"props": [*drawn["props"], bus]}))
    assert 0 < dist(places()[figure], before[figure]) < 4 * across
    assert places() | {figure: None} == before | {figure: None}


def test_real_dice_come_in_one_batch_and_survive_a_restart(store):
    table = Table.start(store, corral(), seed="real")
    assign(table, HOST, real_dice=True)
    do(table, Act, Action(1, "shoot", figures=(2,), number=3))
    table = Table(store, table.id)
    assert [die.purpose for die in update(table).roll.dice] == ["shot"] * 3
    with pytest.raises(IllegalMoveError, match="d6 can't show 7"):
        do(table, Faces, [1, 7, 2])
    entry = do(table, Faces, [3, 1, 2])
    assert [die.face for die in entry.tape] == [3, 1, 2]


def test_a_die_that_depends_on_another_waits_for_it_and_the_table_can_roll_the_rest(table):
    assign(table, ALICE, by=ALICE, real_dice=True)
    shoot(table, by=ALICE)
    assert [die.purpose for die in update(table, ALICE).roll.dice] == ["to hit"]
    assert (update(table, BOB).roll, update(table, BOB).awaited.kind) == (None, "dice")
    with pytest.raises(IllegalMoveError, match="for Alice to settle"):
        do(table, Faces, [1], by=BOB)
    do(table, Faces, [1], by=ALICE)
    assert update(table, ALICE).roll.dice[0].purpose == "damage"
    do(table, Faces, [], by=ALICE)
    assert table.waiting() == (ZOE,)


@pytest.mark.parametrize("game", catalogue.games())
def test_a_game_with_real_dice_all_round_goes_on_and_never_asks_for_a_secret_one(store, game):
    table = game_night(store, catalogue.adjust(catalogue.shipped(f"{game}/reference"), {}, 2))
    for person in (HOST, ALICE, BOB):
        assign(table, person, real_dice=True)
    bot, asked = next(iter(table.ruleset.info.bots.values())), set()
    while table.revision < 60 and not table.over():
        if table.due():
            table.advance()
        elif not (pause := table.snapshot.pause):
            do(table, Act, bot(table.world, table.waiting()[0]))
        elif pause.wanted:
            asked |= {die.purpose for die in pause.wanted.dice}
            do(table, Faces, [table.revision % die.sides + 1 for die in pause.wanted.dice])
        else:
            table.answer(pause.question.default)
    assert asked
    assert asked.isdisjoint(table.ruleset.info.secret_dice)


@pytest.mark.parametrize(("sides", "shown", "face"), [(10, 0, 10), (100, 0, 100), (100, 7, 7)])
def test_a_nought_is_a_dies_top_face(sides, shown, face):
    assert real_dice.face_of(sides, shown) == face


def test_a_free_roll_adds_up():
    rolled = talk.say(Person(1, "Alice"), "/ROLL 3d6 - 2 to jump the gap", None).roll
    assert (len(rolled.faces), rolled.total) == (3, sum(rolled.faces) - 2)
    assert set(rolled.faces) <= {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("line", ["/roll", "/roll 0d6", "/roll 101d6", "/r d1"])
def test_a_free_roll_that_makes_no_sense_is_refused(line):
    with pytest.raises(IllegalMoveError, match="roll"):
        talk.say(Person(1, "Alice"), line, None)


def test_an_edit_that_the_form_refuses_changes_nothing(table):
    with pytest.raises((IllegalMoveError, InputError), match="Injuries: expected"):
        do(table, Tool, edit(ANN, injuries="lots"))
    assert table.revision == 0
