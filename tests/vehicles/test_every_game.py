"""Vehicles in each of the four games, and in a kit game on hexes, squares and an open table."""

from fractions import Fraction
from itertools import combinations
from math import dist
from random import Random

import pytest

from shamble.core.actions import Action
from shamble.core.bots import random_bot
from shamble.core.errors import IllegalMoveError
from shamble.core.odds import percent
from shamble.core.ruleset import Over, Waiting, play
from tests.vehicles.trips import FAR_END

# A car's one die kills on 3 or more in z3e and the kit, and on 6 or less of a d10 in the skirmish.
# The western's five dice need a 6. In czft, six locations in ten are the head or the torso.
KILLS = {
    "z3e": "67%",
    "skirmish": "60%",
    "western": percent(1 - Fraction(5, 6) ** 5),
    "czft": "60%",
}


def test_two_get_in_drive_off_together_and_one_gets_out(start):
    trip = start(players=2)
    driver, passenger = trip.world.party()
    trip.get_in(driver, passenger)
    assert {"Drive", "Get out"} <= trip.offers().keys() - {"Move"}
    assert "Move" not in trip.offers()
    trip.faces["noise"] = 10
    trip.act(trip.driving(9.5))
    assert trip.is_parked_at(9.5)
    assert all(trip.world.distance_to(each, trip.car.place) <= 1 for each in (driver, passenger))
    assert trip.world.state.gunfire.rounds == 1
    assert not trip.world.yet_to_act(driver)

    trip.until_turn_of(passenger)
    again = trip.plan(trip.driving(12.5, figure=passenger))
    assert again.objections == ["The car has been driven this round."]
    trip.act(Action(passenger.id, "vehicle leave"))
    assert trip.car.riders == [driver.id]
    trip.wait()
    trip.until_turn_of(passenger)
    assert "Move" in trip.offers(passenger)


def test_a_ram_shows_the_games_own_odds_and_changes_nothing_until_it_is_made(start):
    trip = start()
    trip.get_in()
    action = trip.driving(10.5)
    first, second, aside = trip.add_foes((6.5, 4.5), (8.5, 4.5), (7.5, 8.5))
    before = repr(trip.world.state)
    preview = trip.plan(action).preview()
    assert repr(trip.world.state) == before
    assert preview.caught == [trip.world.display.counter(each).at for each in (first, second)]
    assert preview.lines[0] == f"Kill {KILLS.get(trip.game.id, '67%')} each"
    assert not preview.warning
    trip.faces["dent"] = 1
    trip.act(action)
    assert trip.car.dents == 2
    assert aside.id in trip.world.figures


def test_blows_at_a_rider_dent_the_car_until_it_is_wrecked(start):
    trip = start(rules={"vehicles.car.hull": 2, "vehicles.car.crash": 0})
    trip.get_in()
    [foe] = trip.add_foes((4.6, 4.5))
    trip.faces["dent"] = 1
    for _ in range(20):
        if trip.car.wrecked:
            break
        if isinstance(turn := trip.game.turn(trip.world), Waiting):
            trip.plan(Action(turn.figures[0], "wait")).resolve(trip)
            trip.world.dequeue(trip.player)
        else:
            trip.game.advance(trip.world, trip)
    assert (trip.car.wrecked, trip.car.riders, trip.rolled.count("dent")) == (True, [], 2)
    assert not {"to hit", "damage", "claws", "lunge"} & set(trip.rolled)
    assert not trip.player.statuses
    assert not any("hits" in line for line in trip.log)
    assert foe.id in trip.world.figures


def test_a_car_goes_round_a_house_and_never_into_one(start):
    house = {
        "buildings": [{"area": [6, 2, 3, 6]}],
        "doors": [{"at": [x, 4.5], "state": "open"} for x in (6, 9)],
    }
    trip = start(features=house, rules={"vehicles.car.speed": 20})
    trip.get_in()
    with pytest.raises(IllegalMoveError, match="can't get there"):
        trip.plan(trip.driving(7.5))
    path = trip.plan(trip.driving(11.5)).preview().path
    assert max(abs(y - path[0][1]) for _, y in path) > dist(path[0], path[-1]) / 4


def test_the_bot_fetches_the_only_driver_and_arrives_by_tank(start):
    dmitri = {"name": "Dmitri", "side": "friend", "at": [5.5, 8.5], "skills": ["tank handling"]}
    tank = {"kind": "tank", "at": [8.5, 4.5], "skill": "Tank handling"}
    trip = start(FAR_END, vehicle=tank, others=[dmitri], players=2)
    assert trip.play() == Over("won", "Everyone who could has reached safety.")
    assert len(trip.car.riders) == 3
    assert "Dmitri drives the tank." in trip.log


def test_the_bot_brings_civilians_out_by_truck(start):
    crowd = [{"side": "bystander", "at": [x, 7.5]} for x in (17.5, 18.7, 19.9)]
    trip = start(FAR_END | {"kind": "rescue"}, vehicle={"kind": "truck"}, others=crowd, players=2)
    assert trip.play() == Over("won", "The party has brought 3 civilians to safety.")
    assert trip.car.place in trip.world.goal_cells or trip.car.place in trip.world.exit


def test_random_play_keeps_one_figure_to_a_place_and_riders_by_their_car(start):
    band = {"bands": [{"area": [8, 1, 8, 8], "count": 8}], "foes": 8, "replacements": 4}
    trip = start(players=3, **band, rules={"vehicles.car.hull": 12})
    trip.get_in(*trip.world.party()[:2])
    random = Random(1)
    bot, world = random_bot(trip.game, random), trip.world
    for _ in range(25):
        if not isinstance(turn := trip.next_turn(), Waiting):
            break
        offers = trip.offers(world.figures[turn.figures[0]])
        drives = "Drive" in offers and not offers["Drive"].objection
        action = (
            trip.driving(random.randint(3, 15) + 0.5, figure=world.figures[turn.figures[0]])
            if drives
            else bot(world, turn.figures[0])
        )
        try:
            play(trip.game, world, action, trip)
        except IllegalMoveError:
            continue
        points = [world.point(world.place_of(each)) for each in world.figures.values()]
        assert all(dist(a, b) >= 99 for a, b in combinations(points, 2))
        assert {each.id for each in world.living if each.statuses} == set(trip.car.riders)
        assert all(
            world.distance_to(world.figures[n], trip.car.place) <= 2 for n in trip.car.riders
        )
    assert trip.rolled.count("dent")


def test_opening_a_game_moves_no_rider_after_another_has_gone(start):
    trip = start(players=3)
    first, second, last = trip.world.party()
    trip.get_in(first)
    for figure in (second, last):
        trip.world.levers.put(figure, next(trip.world.room(trip.car.place)))
        trip.get_in(figure)
    trip.world.depart(second, "rescued")
    opened = trip.saved_and_opened()
    assert opened.place_of(opened.figures[last.id]) == trip.world.place_of(last)
