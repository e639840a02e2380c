"""A game at a real table is stored, shared and carried on like any other."""

from io import BytesIO

import pytest
from msgspec.structs import replace

from shamble import campaigns
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.ruleset import NOBODY
from shamble.core.saves import loaded, saved
from shamble.engine.companion.scenarios import scenario_for
from shamble.pictures import Pictures
from shamble.table import archive, importing, races
from shamble.table.commands import Act, Amend, Answer, Faces, Hand, Seat, Start, Tool, Undo
from shamble.table.people import HOST
from shamble.table.table import Table
from shamble.table.updates import toolbox
from tests.campaigns.parties import choose, offering
from tests.companion.playing import GAMES, Playing, filled
from tests.table.playing import assign, do, edit, join, state, texts, update
from tests.table.test_secrets import Tapped, assert_alike

ACE, BO = 1, 2


def seated(store, game, names=("Ace", "Bo"), **more):
    table = Table.start(store, scenario_for(game, names), seed="dinner", **more)
    do(table, Tool, Action(NOBODY, "band", "zombie" if game == "czft" else "", number=5))
    return table


def offered(table, verb, figure=ACE, **picks):
    action = filled(next(each for each in table.now.offers(figure) if each.action.verb == verb))
    return replace(action, values=action.values | picks)


def groups(table):
    return [each.label for each in table.view.companion.groups]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_undone_resumed_and_exported(store, tmp_path, game):
    table = seated(store, game, ["Ace"])
    before, pictures = state(table), Pictures(tmp_path)
    do(table, Act, filled(table.now.offers(ACE)[0]))
    after, file = state(table), b"".join(archive.export(store, table.id, pictures))
    assert after != before

    imported = Table(store, importing.resume(BytesIO(file), store, pictures))
    for again in (imported, Table(store, table.id)):
        assert (state(again), again.view, texts(again)) == (after, table.view, texts(table))
    do(imported, Undo)
    assert state(imported) == before


def test_the_phone_takes_real_dice_for_both_sides(store):
    table = seated(store, "z3e", ["Ace"])
    assign(table, HOST, real_dice=True)
    do(table, Act, offered(table, "attack"))
    while update(table).roll:
        do(table, Faces, [1 if each.purpose == "to hit" else 6 for each in update(table).roll.dice])
    assert groups(table) == ["4 zombies"]
    do(table, Act, replace(offered(table, "horde"), number=2))
    assert [each.purpose for each in update(table).roll.dice] == ["to hit"]


@pytest.mark.parametrize(
    ("game", "verb", "face", "needs"),
    [
        ("skirmish", "fire", 2, ["to hit: 6 or less", "damage: 4 or less"]),
        ("z3e", "attack", 1, ["Hit on 4 or less", "Kill on 5 or more"]),
    ],
)
def test_each_real_die_of_an_attack_says_what_it_needs(store, game, verb, face, needs):
    table = seated(store, game, ["Ace"])
    assign(table, HOST, real_dice=True)
    do(table, Act, offered(table, verb))
    for purpose, need in zip(("to hit", "damage"), needs, strict=True):
        assert update(table).roll_needs[purpose].startswith(need)
        do(table, Faces, [face])


def test_a_rule_is_invented_in_the_middle_of_a_game(store):
    table = seated(store, "skirmish")
    rule = {"name": "Steady", "on": "attack", "if": {"cover": True}, "then": {"to_hit": 1}}
    do(table, Amend, {"when.steady": rule})
    shot = table.ruleset.plan(table.world, offered(table, "fire", cover="1"))
    assert shot.preview().need == "5 or less"


def test_a_friend_plays_their_own_figure_and_keeps_the_books_but_a_spectator_does_not(store):
    table = seated(store, "skirmish")
    friend, watcher = join(table, "Friend", 1), join(table, "Watcher")
    with pytest.raises(IllegalMoveError, match="isn't yours"):
        do(table, Act, offered(table, "fire"), by=friend)
    do(table, Act, offered(table, "fire", BO, result="kill"), by=friend)
    do(table, Tool, Action(NOBODY, "band", number=2), by=friend)
    assert groups(table) == ["6 zombies"]
    with pytest.raises(IllegalMoveError, match="Only those who are playing"):
        do(table, Tool, Action(NOBODY, "band", number=2), by=watcher)
    with pytest.raises(IllegalMoveError, match="needs a map"):
        do(table, Hand, 0, True)


def test_any_number_can_be_corrected(store):
    table = seated(store, "z3e")
    do(table, Tool, edit(ACE, injuries=1, points=5, loaded=2))
    do(table, Tool, edit(NOBODY, round=9))
    ace = table.world.figures[ACE]
    assert (ace.injuries, ace.points, table.world.in_hand(ace).loaded) == (1, 5, 2)
    assert table.view.round == "Round 9"


def test_twin_games_at_a_real_table_differ_only_for_whoever_is_infected(store):
    games = []
    for is_infected in (True, False):
        world = Playing("z3e", names=("Ace", "Bo")).world
        if is_infected:
            world.figures[ACE].dies_at = world.state.hour + 30
        table = seated(store, "z3e", state=world.state)
        games.append(Tapped(table, [friend := join(table, "Friend", 1)]))
    tools = [toolbox(g.table, g.table.participants.person(friend), ACE) for g in games]
    assert tools[0] == tools[1]
    for game in games:
        game.do(Act, Action(ACE, "examine"))
        game.do(Tool, edit(ACE, points=1), by=friend)
        game.do(Tool, Action(NOBODY, "clock", values={"hours": 2}), by=friend)
    assert_alike(games, friend)
    assert [any("are infected" in line for line in texts(g.table)) for g in games] == [True, False]
    for game in games:
        game.do(Tool, Action(ACE, "cure"), by=friend)
    assert_alike(games, friend)
    with pytest.raises(IllegalMoveError, match="no field called 'infected'"):
        games[1].do(Tool, edit(ACE, infected=True), by=friend)


@pytest.mark.parametrize(("in_time", "loaded_after"), [(True, 5), (False, 3)])
def test_the_phone_moans_while_real_dice_are_turned(store, monkeypatch, in_time, loaded_after):
    clock = [-races.COUNTDOWN_MS]
    monkeypatch.setattr(races, "now", lambda: clock[0])
    table = seated(store, "western", ["Ace"])
    do(table, Tool, edit(ACE, loaded=1))
    do(table, Act, Action(ACE, "reload", number=4))
    assert "4 real d8s" in update(table).question.text
    do(table, Start)
    clock[0] = 500 if in_time else 10**6
    if in_time:
        do(table, Seat, 0, 1)
    else:
        table.advance()
        do(table, Answer, "2")
        assert table.view.companion.title == "URGH!"
    assert table.world.figures[ACE].guns[0].loaded == loaded_after


@pytest.mark.parametrize("name", GAMES)
def test_an_outing_is_played_at_a_real_table_and_counted(name):
    chosen = choose(offering(name, "push"), "push")
    world = campaigns.stage(chosen, companion=True)
    game = Playing(world.scenario)
    game.world = loaded(game.ruleset, world.scenario, saved(world))
    game.run_on()
    fallen, *rest = game.world.party()
    game.tool("remove", fallen.id, choice="kill")
    for each in rest:
        game.play(Action(each.id, "reach safety"))
    assert game.world.state.over.result == "won"
    after = campaigns.conclude(chosen, game.world)
    assert [each.name for each in after.dead] == [fallen.name]
    assert len(after.party) == len(rest)


def test_a_zombiepocalypse_outing_shows_the_campaigns_day():
    chosen = choose(offering("z3e", "push"), "push")
    world = campaigns.stage(chosen, companion=True)
    assert chosen.day > 1
    assert Playing(world.scenario).view.clock.startswith(f"Day {chosen.day}, ")


def test_a_move_that_costs_a_friend_their_fire_warns_first():
    game = Playing("skirmish", 1, names=("Ace", "Blaze"))
    assert game.offer("move").previewed
    assert "Blaze can't fire" in game.preview("move").warning
    assert not Playing("skirmish", 1).offer("move").previewed


def test_the_log_names_no_gm():
    game = Playing("z3e")
    game.tool("give", game.ace.id, choice="rifle")
    game.tool("group check")
    assert "The table gives Ace: Rifle. The table calls for a check of" in game.log


def test_the_step_offers_a_snap_shot_only_to_a_gun_that_has_one_and_counts_the_shots_left():
    game = Playing("skirmish", 9, names=("Ace", "Blaze"))
    assert "snap shot" in game.view.companion.text
    game.take("wait")
    assert "snap shot" not in game.view.companion.text
    game.ace = game.world.party()[1]
    game.take("fire")
    assert "Blaze has 2 shots left" in game.view.companion.text
