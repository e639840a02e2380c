"""Events fire when they should, and do what they say, in every game."""

from random import Random

import pytest

from shamble.board.board import Board
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over
from tests.conformance.test_goals import FETCH, LYING, PRIZES
from tests.set_pieces.field import (
    FAR_END,
    FENCED,
    GATED,
    HOME,
    MIDDLE,
    REACH,
    Match,
    civilian,
    event,
)
from tests.vehicles.trips import Trip

SAY = {"say": "Boo."}
WHOLE = [0, 0, 24, 12]


def stands_freely(world, place):
    board = world.board
    return board.room[place] if isinstance(board, Board) else board.fits(place)


def test_each_fires_once_in_its_own_time(game):
    match = Match(
        game,
        event("Opening", "start", SAY),
        event("Second", "round", SAY, round=2),
        event("At once", "event", SAY, after="second"),
        event("Later", "event", SAY, after="At once", delay=2),
        event("From", "round", SAY, from_round=2, after="Later"),
        event("By hand", "gm", SAY),
    )
    match.wait_until(7)
    assert match.fired == {"Opening": 1, "Second": 2, "At once": 2, "Later": 4, "From": 4}
    stories = [(each.title, each.text) for each in match.told if each.tone == "story"]
    assert stories == [(name, "Boo.") for name in ("Second", "At once", "Later", "From")]


def test_passing_through_an_area_counts(game):
    strips = [event(f"Strip {x}", "enter", SAY, area=[x, 0, 1, 12]) for x in range(5, 19)]
    match = Match(game, *strips, event("Unmet", "enter", SAY, area=MIDDLE, by="foe"), goal=REACH)
    assert match.play_out() == "won"
    assert list(match.fired) == [each["name"] for each in strips]


def test_a_foe_can_be_the_one_to_enter(game):
    lure = event("Lure", "start", {"foes": 1, "fixed": True, "area": [6, 4, 1, 3]})
    wire = event("Wire", "enter", SAY, area=[3, 0, 3, 12], by="foe")
    match = Match(game, lure, wire)
    match.put(match.world.foes()[0], 4.5, 1.5)
    assert "Wire" in match.fired


def test_reaching_the_goal_can_change_it_before_the_game_is_won(game):
    back = {"kind": "reach", "area": HOME, "text": "Go back"}
    match = Match(game, event("Turn", "enter", {"goal": back}, area=FAR_END), goal=REACH, players=1)
    assert match.play_out() == "won"
    assert match.view.goal == match.game.view(match.reopened()).goal == "Go back"
    assert match.view.figures[0].counter.at[0] < 600


def test_a_new_goal_counts_its_rounds_from_then():
    hold = {"goal": {"kind": "last", "rounds": 3, "text": "Hold on"}}
    match = Match("z3e", event("Siege", "round", hold, round=2), goal=REACH | {"deadline": 2})
    match.wait_until(3)
    assert match.view.progress == "3 rounds to go"
    match.wait_until(9)
    assert match.world.state.round == 5
    assert match.world.state.over == Over("won", "The party held out for 3 rounds.")


def test_a_new_goal_can_be_to_bring_a_prize(game):
    fetch = {"goal": FETCH | {"text": "Fetch it"}}
    match = Match(game, event("Errand", "round", fetch, round=1), **PRIZES.get(game, LYING))
    assert match.play_out() == "won"
    assert "map" in match.world.state.over.reason


def test_harm_takes_the_games_own_dice_and_spares_those_outside(game):
    crowd = [civilian(10.5, y + 0.5) for y in range(0, 12, 2)]
    match = Match(game, event("Fall", "round", {"harm": 5, "area": MIDDLE}, round=1), others=crowd)
    match.wait_until(2)
    struck = [each for each in match.told if each.cue and each.cue.kind in ("hurt", "fall")]
    assert len({each.cue.counter.id for each in struck}) == len(crowd)
    assert {each.cue.counter.side for each in struck} == {"bystander"}
    assert any(each.text.endswith(("is hurt.", "is killed.")) for each in struck)


def test_harm_to_a_horde_is_told_in_its_summary():
    horde = {"bands": [{"area": [20, 0, 2, 12], "count": 6}], "foes": 6}
    fall = event("Fall", "round", {"harm": 5, "area": [12, 0, 12, 12]}, round=1)
    match = Match("z3e", fall, **horde)
    match.wait_until(2)
    cued = (each for each in match.told_the_gm if each.cue and each.cue.kind in ("hurt", "fall"))
    struck = [each for each in cued if each.cue.counter.side == "zombie"]
    assert len(struck) == 6
    assert all(each.crowd and not each.text for each in struck)


def test_the_roll_of_the_dead_names_it():
    falls = [event("Fall", "round", {"harm": 5, "area": WHOLE})]
    match = Match("skirmish", *falls, others=[civilian(10.5, y + 0.5) for y in range(0, 12, 2)])
    match.wait_until(2)
    fates = [each.fate for each in match.game.epilogue(match.world).roll if not each.alive]
    assert fates
    assert all(each.startswith("Killed by “Fall” in round 1") for each in fates)


def test_it_can_give_a_status():
    buried = {"statuses": {"buried": {"move": 0}}}
    fall = event("Fall", "start", {"status": "Buried", "rounds": 2, "area": HOME})
    match = Match("western", fall, rules=buried, others=[civilian(20, 5)])
    assert [list(each.statuses) for each in match.world.living] == [["buried"], ["buried"], []]


@pytest.mark.parametrize(
    ("more", "then", "expected"),
    [
        ({"players": 4}, {}, 8),
        ({"players": 2}, {}, 4),
        ({"players": 2}, {"fixed": True}, 8),
        ({"bands": [{"area": [22, 0, 2, 6], "count": 2}], "foes": 3}, {}, 3 + 12),
    ],
)
def test_foes_scale_as_waves_do(more, then, expected):
    ambush = event("Ambush", "start", {"foes": 8, "area": [12, 0, 6, 12]} | then)
    assert len(Match("z3e", ambush, **more).world.foes()) == expected


def test_it_brings_anyone_on(game):
    people = [
        {"name": "Dmitri", "side": "friend", "at": [8, 2], "skills": ["Tank handling"]},
        {"name": "Ivan", "side": "hostile", "at": [22, 10]},
        civilian(8, 10, name="Olga"),
    ]
    match = Match(game, event("Crash", "round", {"others": people, "foes": 4, "area": FAR_END}))
    match.wait_until(2)
    by_name = {each.name: each for each in match.reopened().figures.values()}
    assert [by_name[each["name"]].side for each in people] == ["friend", "hostile", "bystander"]
    assert by_name["Dmitri"].has_skill("tank handling")
    assert len(match.world.foes()) == 1 + 2


def test_defeat_waits_for_the_foes_that_are_sure_to_come():
    foes, goal = {"foes": 2, "area": FAR_END}, {"kind": "defeat", "text": "Win"}
    sure = Match(
        "z3e", event("A", "round", SAY, round=2), event("B", "event", foes, after="A"), goal=goal
    )
    sure.wait_until(3)
    assert sure.world.foes()
    assert Match("z3e", event("C", "enter", foes, area=MIDDLE), goal=goal).world.state.over


def test_a_way_that_it_opens_can_be_the_only_one(game):
    breach = event("Breach", "round", {"unblock": [15, 3, 2, 4]}, round=2)
    match = Match(game, breach, goal=REACH, map=FENCED)
    assert match.play_out() == "won"
    assert len(match.reopened().board.walls) == 2


def test_one_whom_it_cuts_off_is_left_behind(game):
    slide = event("Slide", "enter", {"block": MIDDLE}, area=FAR_END)
    match = Match(game, slide, goal=REACH)
    match.put(match.world.party()[0], 21.5, 4.5)
    assert match.world.state.over == Over("won", "Everyone who could has reached safety.")
    assert match.game.epilogue(match.world).roll[1].fate.startswith("Left behind")


@pytest.mark.parametrize("game", ["z3e", "skirmish"])
def test_doors_set_events_off_and_events_work_doors(game):
    match = Match(
        game,
        event("Creak", "round", {"open": "The Gate"}, round=1),
        event("Alarm", "use", SAY, thing="the gate"),
        event("Slam", "event", {"lock": "the gate"}, after="Alarm", delay=1),
        map=GATED,
    )
    match.wait_until(2)
    assert (match.view.doors, list(match.fired)) == (["open"], ["Creak", "Alarm"])
    match.wait_until(3)
    assert match.view.doors == ["locked"]


def test_a_die_is_rolled_in_secret_and_once_a_round():
    chance = event("Maybe", "enter", SAY, area=WHOLE, die=2)
    rounds = []
    for seed in range(40):
        match = Match("western", chance, seed=seed)
        match.wait_until(2)
        rounds.append(match.fired.get("Maybe"))
        assert not any(each.die for each in match.told)
    assert 12 <= rounds.count(1) <= 28


def test_nothing_is_left_in_a_wall_or_a_lake(game):
    random = Random(game)

    def area():
        return [random.randint(3, 16), random.randint(0, 4), random.randint(2, 7), 8]

    changes = [{"ground": "water"}, {"ground": "crag"}, {"foes": 6}, {"foes": 6}] * 2
    changes = [each | {"area": area()} for each in changes]
    changes += [{"block": area(), "barrier": "wall"}, {"unblock": area()}]
    changes += [{"others": [civilian(random.uniform(4, 20), 5)]} for _ in range(3)]
    random.shuffle(changes)
    match = Match(
        game,
        *(event(f"E{n}", "round", then, round=1 + n // 4) for n, then in enumerate(changes)),
        event("Flood", "start", {"ground": "water", "area": [12, 0, 9, 9]}),
        goal=FETCH | {"text": "Fetch", "area": HOME, "deadline": 7},
        map=GATED,
        waves=[{"area": [14, 2, 2, 2], "count": 2, "round": 2}],
        **PRIZES.get(game, LYING),
    )
    for round in range(1, 6):
        match.wait_until(round)
        world = match.reopened()
        places = [world.place_of(each) for each in world.figures.values()]
        assert len(set(places)) == len(places)
        places += [*(world.prize.places() or ())]
        assert all(stands_freely(world, each) for each in places)
    match.game.info.resample_hidden(match.reopened(), SeededReferee(1))
    assert match.play_out() in ("won", "lost")


def test_riders_set_one_off_as_they_pass_and_their_car_isnt_left_in_the_lake(game):
    flood = event("Flood", "enter", {"ground": "water", "area": [6, 2, 6, 6]}, area=[6, 0, 1, 10])
    trip = Trip(game, events=[flood])
    trip.get_in()
    trip.act(trip.driving(9.5))
    world = trip.world
    assert list(world.state.events.fired) == ["Flood"]
    assert trip.car.riders == [trip.player.id]
    assert all(stands_freely(world, each) for each in (trip.car.place, world.place_of(trip.player)))


def test_a_thing_sets_one_off_and_isnt_left_in_a_crag(game):
    radio = {"name": "the radio", "at": [3.5, 4.5]}
    trip = Trip(
        game, things=[radio], events=[event("Fall", "use", {"ground": "crag"}, thing="The Radio")]
    )
    trip.until_turn_of(trip.player)
    [offer] = (each for label, each in trip.offers().items() if "radio" in label + each.hint)
    trip.act(offer.action)
    assert list(trip.world.state.events.fired) == ["Fall"]
    [marker] = (each for each in trip.view.markers if each.kind == "used")
    assert stands_freely(trip.world, trip.world.place_near(marker.at))
    assert marker.at not in trip.world.board.impassable


def test_a_replacement_comes_in_beside_a_flooded_start(game):
    flood = event("Flood", "start", {"ground": "water", "area": [0, 0, 6, 12]})
    match = Match(game, flood, event("Foes", "start", {"foes": 2, "area": FAR_END}))
    match.rule("remove", "kill", match.world.party()[0].id)
    assert [
        stands_freely(match.world, match.world.place_of(each)) for each in match.world.party()
    ] == [True, True]


def test_games_share_the_boards_that_events_make():
    drifts = [event(f"Drift {x}", "gm", {"ground": "snow", "area": [x, 0, 1, 2]}) for x in (4, 8)]
    one, other = Match("z3e", *drifts), Match("z3e", *drifts)
    for match, order in ((one, (4, 8)), (other, (8, 4))):
        for x in order:
            match.rule("fire", f"Drift {x}")
    assert one.world.board is other.world.board
    assert [each.area[0] for each in one.world.board.layout.patches] == [4, 8]


@pytest.mark.parametrize(("say", "guessed"), [("Moans rise behind the wall.", 5), ("", 0)])
def test_a_forecast_counts_an_events_hidden_foes_only_if_a_story_told_of_them(say, guessed):
    then = {"say": say, "foes": 5, "fixed": True, "still": True, "area": [20, 2, 3, 8]}
    match = Match("z3e", event("Behind", "round", then, round=1), map=FENCED)
    match.wait_until(2)
    assert len(match.world.foes()) == 5
    match.game.resample_hidden(match.world, match)
    assert len(match.world.foes()) == guessed
