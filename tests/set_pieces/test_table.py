"""Events at a table: the GM's tools, undo, and what the players may not learn."""

import msgspec
import pytest

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import NOBODY
from shamble.core.saves import loaded, saved
from shamble.lab.forecasts import forecast
from shamble.lab.trials import play_out
from shamble.table import history
from shamble.table.commands import Act, Amend, Proceed, Remap, Tool, Undo
from shamble.table.people import HOST, SCREEN
from shamble.table.report import battle_report
from shamble.table.table import Table
from shamble.table.updates import UpdateBuilder
from tests.set_pieces.field import FAR_END, GATED, HOME, MIDDLE, REACH, civilian, event, field
from tests.table.playing import ALICE, assign, do, game_night, texts, update, welcome

SLIDE = event(
    "Slide",
    "round",
    {
        "say": "It all comes down.",
        "ground": "water",
        "area": [0, 0, 6, 12],
        "block": MIDDLE,
        "goal": REACH,
    },
    round=1,
)
SECRETS = (
    event("Ambush", "enter", {"foes": 6, "area": FAR_END}, area=HOME, die=2),
    event("Stowaway", "round", {"others": [civilian(22, 2, name="Olga")]}, round=2),
    event("Doom", "round", {"say": "Doom.", "harm": 5, "area": HOME}, round=9)
    | {"notes": "Cackle."},
    event("Held", "round", {"say": "Not yet."}, round=1),
)


def rule(table, verb, name):
    return do(table, Tool, Action(NOBODY, verb, name))


def finish_round(table):
    round = table.view.round
    while table.view.round == round:
        do(table, Proceed) if table.horde_waits() else do(
            table, Act, Action(table.waiting()[0], "wait")
        )


def statuses(table):
    return [each.status for each in update(table).view.script.events]


def test_a_held_event_waits_for_the_gm_and_its_follower_counts_from_then(store):
    after = event("After", "event", {"say": "Silence."}, after="Slide", delay=1)
    table = game_night(store, field("z3e", SLIDE, after))
    before = update(table, ALICE).revision
    rule(table, "hold", "Slide")
    assert update(table, ALICE).revision == before
    with pytest.raises(IllegalMoveError, match="held already"):
        rule(table, "hold", "Slide")
    finish_round(table)
    assert statuses(table) == ["Held, and due", "Waiting"]
    assert "Slide is due, and you are holding it." in texts(table)
    rule(table, "fire", "Slide")
    assert "It all comes down." in texts(table, ALICE)
    with pytest.raises(IllegalMoveError, match="fired already"):
        rule(table, "fire", "Slide")
    finish_round(table)
    finish_round(table)
    assert statuses(table) == ["Fired in round 2", "Fired in round 3"]


def test_one_that_came_due_and_is_released_fires_as_the_round_ends(store):
    table = game_night(store, field("z3e", SLIDE))
    rule(table, "hold", "Slide")
    finish_round(table)
    rule(table, "release", "Slide")
    assert statuses(table) == ["Fires as the round ends"]
    finish_round(table)
    assert statuses(table) == ["Fired in round 2"]


def test_undo_and_the_timeline_have_the_map_and_the_goal_as_they_were(store, game):
    table = game_night(store, field(game, SLIDE))
    before = welcome(table, ALICE)
    rule(table, "fire", "Slide")
    after = welcome(Table(store, table.id), ALICE)
    assert (after.update.view.goal, len(after.scenery.walls)) == ("Cross", 1)
    alice = table.participants.person(ALICE)
    assert history.frame(table, alice, 0).scenery == before.scenery
    assert history.frame(table, alice, after.update.revision).scenery is None
    do(table, Undo)
    again = welcome(table, ALICE)
    assert (again.scenery, again.update.view) == (before.scenery, before.update.view)


def test_a_remap_keeps_what_events_have_done_and_leaves_nobody_in_a_lake(store):
    table = game_night(store, field("z3e", SLIDE))
    rule(table, "fire", "Slide")
    do(table, Remap, GATED | {"patches": [{"ground": "water", "area": [3, 2, 6, 10]}]})
    scenery = welcome(table).scenery
    assert [each.kind for each in scenery.walls] == ["wall", "wall", "rockfall", "door"]
    assert all(table.world.board.room[each.cell] for each in table.world.party())
    assert table.view.goal == "Cross"


def test_twin_games_with_and_without_unseen_events_tell_the_players_the_same(store):
    def heard(*events, **more):
        wave = {"area": MIDDLE, "count": 2, "round": 2}
        table = game_night(store, field("z3e", *events, map=GATED, waves=[wave], **more))
        if events:
            rule(table, "hold", "Held")
        sent = []
        for _ in range(3):
            finish_round(table)
            for person in (table.participants.person(ALICE), SCREEN):
                sent += [UpdateBuilder(table).welcome(person), battle_report(table, person)]
                sent += history.timeline(table, person)
        ruleset = table.ruleset
        world = loaded(ruleset, table.scenario, saved(table.world))
        ruleset.info.resample_hidden(world, referee := SeededReferee(1))
        sent += play_out(ruleset, world, "careful", "seed", referee), ruleset.view(world)
        return table, list(map(msgspec.json.encode, sent))

    table, with_secrets = heard(*SECRETS, notes="The butler did it.")
    assert list(table.world.state.events.fired) == ["Ambush", "Stowaway"]
    assert with_secrets == heard()[1]


def test_a_host_with_no_gm_is_shown_no_event_even_in_a_refusal(store):
    doom = event("Doom", "round", {"status": "cursed", "area": HOME}, round=9)
    cursed = {"statuses": {"cursed": {}}}
    table = Table.start(store, field("z3e", doom, rules=cursed, notes="Cackle."))
    assert b"Doom" not in msgspec.json.encode(welcome(table))
    removal = {"statuses.cursed": False}
    with pytest.raises(InputError, match=r"^The scenario needs something"):
        do(table, Amend, removal)
    with pytest.raises(InputError, match=r"^The scenario needs something"):
        forecast(table.scenario, bytes(saved(table.world)), removal, sees_secrets=False, games=1)
    with pytest.raises(IllegalMoveError, match="GM"):
        rule(table, "fire", "Doom")
    assign(table, HOST, role="gm")
    assert update(table).view.script.notes == "Cackle."
