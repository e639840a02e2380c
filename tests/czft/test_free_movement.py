import msgspec
import pytest

from shamble.core import ruleset
from shamble.core.ruleset import Automatic, Waiting
from shamble.engine.rounds import begin_round
from shamble.engine.vehicles.model import Parked
from shamble.engine.vehicles.riding import park
from shamble.games.czft import RULESET
from tests.czft.boards import HEAD, MISS, foe, play, point, soldier

# Whoever walks east along y = 5 sees round the end of this wall, to (31, 20), from about x = 30.
CORNER = {"walls": [{"line": [[30, 7], [30, 30]]}]}
FOG = {"fog": True}


def roam(still=(), rules=None, **more):
    game = play(rules={"free_movement": True, **(rules or {})}, **more)
    for name in still:
        game[name].alert = False
    game.state.round = 0
    begin_round(game.world, game)
    return game


def do(game, *what, **more):
    """An action, and all that follows from it."""
    game.act(*what, **more)
    while isinstance(RULESET.turn(game.world), Automatic):
        RULESET.advance(game.world, game)


def east(game, name):
    return game[name].at[0] / point((1, 0))[0]


def is_free(game):
    turn = RULESET.turn(game.world)
    return isinstance(turn, Waiting) and turn.freely


def test_anyone_may_act_again_and_again_and_no_initiative_is_rolled():
    game = roam(A=soldier((5, 5)), B=soldier((5, 10)))
    for name, to in (("B", (8, 10)), ("B", (11, 10)), ("A", (8, 5)), ("B", (14, 10))):
        do(game, name, "move", to=to)
    assert set(RULESET.turn(game.world).figures) == {game["A"].id, game["B"].id}
    assert (is_free(game), game.state.round, game.rolled) == (True, 3, [])


@pytest.mark.parametrize(("gait", "round"), [("", 8), ("run", 4)])
def test_a_long_move_takes_the_rounds_that_it_would_in_a_fight(gait, round):
    game = roam(A=soldier((5, 5)))
    lines = game.preview("A", "move", to=(35, 5), choice=gait).lines
    do(game, "A", "move", to=(35, 5), choice=gait)
    assert (game["A"].at, game.state.round) == (point((35, 5)), round)
    assert f"{round - 1} rounds will pass" in lines


@pytest.mark.parametrize(("catching_up", "round"), [(20, 8), (3, 12)])
def test_one_who_stood_still_catches_up_in_the_same_rounds(catching_up, round):
    game = roam(A=soldier((5, 5)), B=soldier((5, 10)), rules={"catching_up": catching_up})
    do(game, "A", "move", to=(35, 5))
    do(game, "B", "move", to=(35, 10))
    assert (game["B"].at, game.state.round) == (point((35, 10)), round)


def test_followers_go_along_in_the_same_rounds_and_no_faster_than_they_can():
    slow = soldier((3, 7), race="dwarf")
    game = roam(A=soldier((5, 5)), B=soldier((3, 5)), C=slow, D=soldier((5, 9)))
    do(game, "B", "follow", "A")
    do(game, "C", "follow", "B")
    do(game, "A", "move", to=(35, 5))
    assert game.state.round == 8
    assert [round(east(game, name)) for name in "ABCD"] == [35, 34, 27, 5]
    do(game, "C", "move", to=(28, 6))
    assert game.state.round == 9


def test_a_follower_who_is_in_a_vehicle_stays_there():
    game = roam(A=soldier((5, 5)), B=soldier((5, 10)))
    car = park(game.world, Parked(at=(5, 11)), point((5, 11)))
    do(game, "B", "follow", "A")
    do(game, "B", "vehicle board", choice=str(car.id))
    seat = game["B"].at
    do(game, "A", "move", to=(25, 5))
    assert game["B"].at == seat


def test_rounds_in_hand_are_lost_when_a_lock_opens():
    doors = {"doors": [{"at": [50, 1], "to": [50, 3], "state": "locked"}]}
    game = roam(A=soldier((5, 5)), B=soldier((5, 10)), map=doors)
    do(game, "A", "move", to=(35, 5))
    game.world.set_door(0, "open")
    do(game, "B", "move", to=(35, 10))
    assert game.state.round == 15


def test_a_move_stops_at_a_locked_door_and_trying_again_costs_no_round():
    door = {"at": [10, 5], "state": "locked"}
    game = roam(A=soldier((7, 5)), map={"walls": [{"line": [[10, 0], [10, 30]]}], "doors": [door]})
    for _ in range(3):
        nearest = game.preview("A", "move", to=(20, 5)).instead
        ruleset.play(RULESET, game.world, nearest, game)
    assert (9 < east(game, "A") < 10, game.state.round, is_free(game)) == (True, 1, True)


def test_a_deadline_is_warned_of_and_runs_out_on_the_way():
    goal = {"kind": "reach", "text": "Go", "area": [60, 1, 5, 9], "deadline": 5}
    game = roam(A=soldier((5, 5)), scenario={"goal": goal})
    assert game.preview("A", "move", to=(62, 5)).warning
    do(game, "A", "move", to=(62, 5))
    assert (game.state.over.result, round(east(game, "A"))) == ("lost", 25)


def test_a_wave_comes_on_time_and_stops_a_move_even_if_it_is_hidden():
    waves = [{"round": 2, "area": [40, 25, 3, 3], "count": 1, "fixed": True}]
    game = roam(A=soldier((5, 5)), map=CORNER, scenario=FOG | {"waves": waves}, seed=1)
    do(game, "A", "move", to=(25, 5))
    assert (round(east(game, "A")), len(game.world.foes()), is_free(game)) == (13, 1, True)


@pytest.mark.parametrize(("face", "free"), [(41, True), (40, False)])
def test_a_move_stops_on_seeing_a_sentry_and_initiative_follows_if_he_notices(face, free):
    sentry = foe((31, 20), observation=40)
    game = roam(A=soldier((5, 5)), b=sentry, still="b", map=CORNER, scenario=FOG)
    do(game, "A", "move", to=(60, 5))
    do(game, "A", "wait", choice="round", dice=[face] if free else [face, 6, 1])
    assert (round(east(game, "A")), is_free(game), game.dice) == (33, free, [])
    assert ("Initiative: A (19), b (14)." in game.log) is not free


def test_whoever_catches_up_meets_the_same_observation_dice():
    party = {"A": soldier((5, 5), stealth=50), "B": soldier((5, 10))}
    game = roam(**party, b=foe((31, 5), observation=40), still="b", map=CORNER)
    game["B"].at = point((35, 28))
    game["B"].sneaking = True
    do(game, "A", "move", to=(16, 5), dice=[1, 90, 30])
    assert is_free(game)
    # With no Stealth, B is safe from the first round's 90, and not from the second's 30.
    do(game, "B", "move", to=(50, 28), dice=[6, 5, 1])
    assert (round(east(game, "B")), is_free(game), game.dice) == (43, False, [])


def test_a_hidden_foe_who_is_alert_changes_nothing_that_the_party_is_told():
    def told(**hidden):
        game = roam(A=soldier((5, 5)), **hidden, map=CORNER, scenario=FOG, seed=1)
        do(game, "A", "move", to=(20, 5))
        return game.reports, RULESET.view(game.world), RULESET.turn(game.world)

    assert told(b=foe((40, 25))) == told()


def test_a_silent_kill_starts_no_fight_and_a_miss_does():
    def after(*dice):
        party = {"A": soldier((5, 5), "silenced smg", rifle=60), "B": soldier((5, 10))}
        game = roam(**party, b=foe((15, 5), CON=5), still="b")
        do(game, "A", "single", "b", dice=dice)
        return game

    assert is_free(after(50, HEAD, 8))
    fight = after(MISS, 6, 1)
    assert fight.state.agenda == [fight[name].id for name in "ABb"]
    assert fight.objection("A", "single", "b") == ""
    assert "opened fire" in fight.objection("A", "reload")


def test_a_move_made_before_the_fight_began_is_spent():
    game = roam(A=soldier((5, 5)), B=soldier((5, 10)), b=foe((25, 5)), still="b")
    do(game, "B", "move", to=(8, 10))
    do(game, "A", "auto", "b", dice=[MISS, 6, 1])
    assert game.objection("B", "move", to=(9, 10)) == "B has already moved."


def test_a_move_made_before_a_short_fight_costs_nothing_in_the_next_round():
    party = {"A": soldier((5, 5)), "B": soldier((5, 10), rifle=60), "C": soldier((5, 15))}
    game = roam(**party, b=foe((20, 5), CON=5), still="b")
    do(game, "B", "move", to=(8, 10))
    do(game, "A", "auto", "b", dice=[MISS, 6, 5, 1])
    game.act("B", "single", "b", dice=[50, HEAD, 8])
    game.act("B", "wait")
    do(game, "B", "move", to=(11, 10))
    assert (is_free(game), game.state.round) == (True, 2)


def test_free_movement_returns_as_soon_as_the_last_alert_foe_falls():
    party = {"A": soldier((5, 5), rifle=60), "B": soldier((5, 10))}
    game = roam(**party, b=foe((15, 5), CON=5), dice=[6, 5, 1])
    assert not is_free(game)
    do(game, "A", "single", "b", dice=[50, HEAD, 8])
    do(game, "A", "wait")
    assert (is_free(game), game.state.round) == (True, 1)


def test_in_fog_a_fight_outlasts_the_last_sight_of_a_foe_by_two_rounds():
    game = roam(A=soldier((5, 5)), b=foe((29, 20)), map=CORNER, scenario=FOG, seed=1)
    game["b"].at = point((100, 25))
    while not is_free(game):
        if isinstance(RULESET.turn(game.world), Automatic):
            RULESET.advance(game.world, game)
        else:
            game.act("A", "wait")
    assert game.state.round == 4


def test_a_second_action_waits_for_its_round_even_through_a_save():
    game = roam(A=soldier((5, 5)), B=soldier((5, 10)), b=foe((25, 5)), still="b", seed=1)
    do(game, "A", "aim", "b")
    game.act("A", "aim", "b")
    assert game["A"].aimed == 1
    state = msgspec.json.decode(msgspec.json.encode(game.state), type=type(game.state))
    world = RULESET.resume(game.world.scenario, state)
    while isinstance(RULESET.turn(world), Automatic):
        RULESET.advance(world, game)
    assert (state.round, state.figures[game["A"].id].aimed) == (2, 2)


def test_a_bot_keeps_pace_with_the_players_and_never_runs_ahead():
    game = roam(A=soldier((5, 5)), B=soldier((5, 10)))
    step = game.action("B", "wait")
    assert not RULESET.plan(game.world, step).early
    do(game, "A", "move", to=(16, 5))
    for _ in range(3):
        assert RULESET.plan(game.world, step).early
        do(game, "B", "wait")
    assert not RULESET.plan(game.world, step).early


@pytest.mark.parametrize(("speed", "run"), [(75, 6), (150, 12)])
def test_a_race_has_its_own_speed(speed, run):
    game = play(A=soldier((5, 5)), rules={"races": {"human": {"speed": speed}}})
    assert game.objection("A", "move", to=(5 + run, 5)) == ""
    assert game.objection("A", "move", to=(5.1 + run, 5)).startswith("Too far")
    assert game.preview("A", "move", to=(5 + run / 2, 5)).title.startswith("Walk")
    assert game.preview("A", "move", to=(5.1 + run / 2, 5)).title.startswith("Run")
