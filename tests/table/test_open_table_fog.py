"""Fog on an open table, in both games that have one. Twins differ only in a hidden figure."""

from math import dist

import pytest

from shamble.board.tabletop.measures import BASE
from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import NOBODY, Over, Waiting, play
from shamble.engine.events import Moved
from shamble.table.commands import Act, Default, Faces, Horde, Proceed, Tool
from shamble.table.people import HOST
from shamble.table.updates import preview_action
from tests.table.playing import ALICE, BOB, CY, assign, game_night, texts, update
from tests.table.test_secrets import assert_alike, twins

ANN = 1
FOES = {"czft": "militia", "skirmish": "zombie"}
ARMED = {"czft": {}, "skirmish": {"weapon": "famas"}}
EMPTY = {"bands": [], "players": 1}
SEALED_SHED = {"buildings": [{"name": "Shed", "area": [18, 1, 7, 7]}]}
# The party starts at (2, 10), so it can't see the ground just east of this wall.
WALL = {"walls": [{"line": [[4, 2], [4, 10.8]]}]}

both_games = pytest.mark.parametrize("game", FOES)


def field(game, layout, **changes):
    tables = {
        "game": game,
        "title": "Field",
        "fog": True,
        "players": 2,
        "party": [{"name": "Ann", **ARMED[game]}, {"name": "Zoë", **ARMED[game]}],
        "replacements": 20,
        "start": [1, 9, 2, 2],
        "goal": {"kind": "last", "text": "Last", "rounds": 90},
        "bands": [{"area": [24, 12, 4, 3], "count": 2, "kind": FOES[game]}],
        "map": {"size": [30, 16], **layout},
    }
    return catalogue.scenario_from(tables | changes)


def begun(store, scenario):
    games = twins(store, scenario)
    for each in games:
        while each.table.due():
            each.table.advance()
    return games


def lurk(tapped, x, y):
    """The GM adds a foe, which must be out of sight."""
    world = tapped.table.world
    kind, spot = FOES[world.scenario.game], world.board.point(x, y)
    tapped.do(Tool, Action(NOBODY, "add", kind, spot=spot))
    *_, foe = tapped.table.world.figures.values()
    assert not tapped.table.world.seen(foe)
    return foe.id


def play_on(tapped, steps):
    """The careful bot chooses each action, and every real die shows a 2."""
    table = tapped.table
    for _ in range(steps):
        if pause := table.snapshot.pause:
            dice = pause.wanted and (2,) * len(pause.wanted.dice)
            tapped.do(Faces, dice) if dice else tapped.do(Default)
        elif table.horde_waits():
            tapped.do(Proceed)
        else:
            tapped.do(Act, table.ruleset.info.bots["careful"](table.world, table.waiting()[0]))


@both_games
@pytest.mark.parametrize("mode", ["auto", "tap", "hand"])
def test_twin_games_with_and_without_foes_in_a_sealed_shed(store, game, mode):
    games = haunted, _ = begun(store, field(game, SEALED_SHED))
    for each in games:
        each.do(Horde, mode)
    for x in (20, 22, 23):
        lurk(haunted, x, 4)
    for each in games:
        play_on(each, 25)
    assert haunted.table.world.state.round > 2
    assert_alike(games, ALICE, BOB, CY)


@both_games
def test_twin_games_ask_for_the_same_real_dice(store, game):
    games = haunted, _ = begun(store, field(game, SEALED_SHED))
    lurk(haunted, 21, 4)
    for each in games:
        for person in (HOST, ALICE, BOB):
            assign(each.table, person, real_dice=True)
        play_on(each, 30)
    assert any(b'"kind":"dice"' in sent for sent in haunted.sent[CY])
    assert_alike(games, ALICE, BOB, CY)


def test_twin_games_where_the_sides_alternate_and_only_one_has_a_zombie(store):
    scenario = field("skirmish", SEALED_SHED, bands=[], rules={"alternate_figures": True})
    games = haunted, _ = begun(store, scenario)
    lurk(haunted, 21, 4)
    for each in games:
        play_on(each, 8)
    assert_alike(games, ALICE, BOB, CY)


def test_twin_games_roll_for_stealth_whether_or_not_a_sentry_is_left(store):
    games = haunted, _ = begun(store, field("czft", SEALED_SHED, **EMPTY))
    lurk(haunted, 21, 4)
    for each in games:
        each.do(Act, Action(ANN, "move", path=(each.table.world.board.point(4, 10),)))
    assert any(b'"purpose":"stealth"' in sent for sent in haunted.sent[CY])
    assert_alike(games, ALICE, BOB, CY)


def test_twin_games_where_a_grenade_catches_someone_round_a_corner(store):
    party = [{"name": "Ann", "weapons": ["hand grenade"], "attributes": [14, 14, 14, 14]}]
    layout = {"walls": [{"line": [[10, 2], [10, 9]]}]}
    games = haunted, _ = begun(store, field("czft", layout, party=party, **EMPTY))
    victim = lurk(haunted, 12, 8)
    spot = haunted.table.world.board.point(12, 10)
    throw = Action(ANN, "lob", text="hand grenade", spot=spot)
    shown = [preview_action(g.table, g.table.participants.person(ALICE), throw) for g in games]
    assert shown[0] == shown[1]
    assert shown[0].preview.title.endswith("with 0 in the blast")
    name = haunted.table.world.figures[victim].name
    for each in games:
        each.do(Act, Action(ANN, "lob", text="hand grenade", spot=spot, modifier=20))
    assert any(f"{name} is dead" in line for line in texts(haunted.table))
    assert_alike(games, ALICE, BOB, CY)


@both_games
def test_a_move_is_planned_through_a_hidden_base_and_stops_short_of_it(store, game):
    games = haunted, _ = begun(store, field(game, WALL, **EMPTY))
    foe = lurk(haunted, 5, 9.5)
    there = haunted.table.world.figures[foe].at
    move = Action(ANN, "move", "run" if game == "czft" else "", path=(there,))
    shown = [preview_action(g.table, g.table.participants.person(ALICE), move) for g in games]
    assert shown[0] == shown[1]
    assert shown[0].preview.path[-1] == there
    world = haunted.table.world
    play(haunted.table.ruleset, world, move, SeededReferee(0))
    assert BASE <= dist(world.figures[ANN].at, there) < BASE + 10


@both_games
def test_a_climb_comes_down_beside_a_hidden_base(store, game):
    layout = {"walls": [{"line": [[4, 2], [4, 15]], "kind": "barricade"}]}
    world = begun(store, field(game, layout, **EMPTY))[0].table.world
    ann, referee = world.figures[ANN], SeededReferee(0)
    world.move(ann, world.board.point(3.3, 9))
    climb = next(each.action for each in world.game.offers(world, ANN) if each.label == "Climb")
    landing = world.game.plan(world, climb).preview().path[-1]
    world.cast.add_foes(FOES[game], [landing], referee)
    play(world.game, world, climb, referee)
    assert BASE <= dist(ann.at, landing) < 2 * BASE
    assert ann.at[0] > world.board.point(4, 9)[0]


@both_games
def test_an_attack_on_a_hidden_figure_is_refused_as_if_it_were_not_there(store, game):
    games = haunted, _ = begun(store, field(game, WALL, **EMPTY))
    shot = Action(ANN, "single" if game == "czft" else "fire", figures=(lurk(haunted, 6, 6),))
    shown = [preview_action(g.table, g.table.participants.person(ALICE), shot) for g in games]
    assert [each.objection for each in shown] == ["There is no such figure in sight."] * 2


@both_games
def test_the_gm_sees_a_hidden_figure_marked_as_hidden(store, game):
    haunted, _ = begun(store, field(game, WALL, **EMPTY))
    foe = lurk(haunted, 6, 6)
    marks = {each.counter.id: each.counter.marks for each in update(haunted.table).view.figures}
    assert "hidden" in marks[foe]
    assert "hidden" not in marks[ANN]
    assert [each.counter.id for each in update(haunted.table, ALICE).view.figures] == [ANN]


def test_a_walk_is_shown_and_measured_only_from_where_it_comes_into_sight(store):
    layout = {"walls": [{"line": [[6, 2], [6, 11]]}]}
    world = game_night(store, field("czft", layout, **EMPTY)).world
    point = world.board.point
    world.figures[ANN].at = point(2, 10)
    [foe] = world.cast.add_foes("militia", [point(10, 15)], SeededReferee(0))
    walk = Moved(foe, (point(10, 7), foe.at), "ran")
    told, whole = (world.game.report(world, walk, for_gm) for for_gm in (False, True))
    # The line from (2, 10) past the wall's end at (6, 11) meets the way at (10, 12).
    first, last = told.cue.points
    assert dist(first, point(10, 12)) < 4
    assert last == foe.at
    assert (told.text, whole.text) == (f"{foe.name} runs 3 m.", f"{foe.name} runs 8 m.")


@both_games
@pytest.mark.parametrize("bot", ["careful", "reckless"])
def test_the_bots_find_a_foe_that_waits_in_a_back_room(game, bot):
    layout = {
        "buildings": [{"name": "Shed", "area": [16, 2, 10, 8]}],
        "doors": [{"at": [26, 8], "width": 1.5}],
    }
    band = {"area": [17, 3, 2, 2], "count": 1, "kind": FOES[game]}
    band |= {"still": True} if game == "czft" else {}
    goal = {"kind": "defeat", "text": "Find it"}
    scenario = field(game, layout, bands=[band], foes=1, goal=goal, players=4)
    ruleset, referee = catalogue.game(game), SeededReferee(1)
    world = ruleset.setup(scenario, referee)
    assert not world.known_foes()
    while not isinstance(turn := ruleset.turn(world), Over):
        if isinstance(turn, Waiting):
            play(ruleset, world, ruleset.info.bots[bot](world, turn.figures[0]), referee)
        else:
            ruleset.advance(world, referee)
    assert turn.result == "won"
