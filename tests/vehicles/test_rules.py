"""The rules of vehicles, which are the same in every game, tried in one."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from shamble.board.layout import Prop
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.odds import percent
from shamble.core.options import amend
from shamble.core.ruleset import NOBODY, Over, play
from tests.vehicles.trips import FAR_END, Trip

start = partial(Trip, "z3e")
# It hides what is east of it from the start, and leaves a way round its south end.
SCREEN = {"walls": [{"line": [[7, 0], [7, 6]]}]}


class Faces:
    """Rolls the given faces in order, and then ones."""

    def __init__(self, faces):
        self._faces = iter(faces)

    def roll(self, sides, purpose, figure):
        return next(self._faces, 1)

    def ask(self, question):
        return question.default

    def tell(self, event):
        pass


def test_the_odds_that_are_shown_are_those_of_playing_every_roll():
    trip = start(vehicle={"dents": 3}, rules={"vehicles.car.crash": 1})
    trip.get_in()
    trip.player.points = 0
    [zombie] = trip.add_foes((6.5, 4.5))
    preview, ends = trip.plan(action := trip.driving(9.5)).preview(), Counter()
    for faces in product(range(1, 7), repeat=3):
        world = trip.saved_and_opened()
        play(trip.game, world, action, Faces(faces))
        ends["kill"] += zombie.id not in world.figures
        ends["wreck"] += world.state.vehicles[0].wrecked
        ends["death"] += trip.player.id not in world.figures
    kill, wreck = (percent(Fraction(ends[each], 216)) for each in ("kill", "wreck"))
    death = percent(Fraction(ends["death"], ends["wreck"]))
    assert (kill, wreck, death) == ("67%", "33%", "17%")
    assert preview.lines[0] == f"Kill {kill}: a zombie"
    assert preview.warning == f"Wreck {wreck}. A wreck kills {trip.player.name} {death}."


def test_a_driver_ploughs_through_a_horde_and_dies_in_the_wreck():
    trip = start(players=2)
    trip.get_in()
    trip.player.points = 0
    horde = trip.add_foes(*((x + 0.5, 4.5) for x in range(6, 14)))
    ram = Action(trip.player.id, "vehicle ram", figures=(horde[0].id,))
    # Four or more of eight dice show a 1 or a 2 in 1697 ways out of 6561.
    assert trip.plan(ram).preview().warning.startswith("Wreck 26%.")
    trip.faces = {"dent": 1, "damage": 6}
    trip.act(ram)
    assert not trip.world.zombies()
    assert trip.is_parked_at(15.5)
    assert trip.log[-4:] == [
        f"{trip.player.name} ploughs the car into them!",
        "The car hits 8, and kills 8.",
        "The car is wrecked!",
        f"{trip.player.name} is killed.",
    ]
    [fate] = trip.world.state.departed
    assert (fate.figure.kills, fate.cause) == (8, "Killed in the wreck of the car")
    assert trip.plan(trip.boarding(trip.world.party()[0])).objections[0] == "The car is wrecked."


def test_hidden_foes_change_nothing_that_is_shown_and_are_rammed_all_the_same():
    def shown(trip):
        trip.get_in()
        plan = trip.plan(trip.driving(9.5, 2.5))
        return msgspec.to_builtins([trip.view, trip.offers(), plan.objections, plan.preview()])

    empty, haunted = (start(features=SCREEN, fog=True) for _ in range(2))
    [zombie] = haunted.add_foes((8.5, 4.5))
    assert shown(haunted) == shown(empty)
    haunted.faces = {"damage": 6}
    haunted.act(haunted.driving(9.5, 2.5))
    assert (zombie.id in haunted.world.figures, haunted.player.kills) == (False, 1)
    assert "A zombie is killed." in haunted.log


def test_a_drive_goes_no_further_than_its_speed_and_shoves_aside_whoever_is_where_it_stops():
    trip = start(players=2)
    friend = trip.world.party()[1]
    trip.world.move(friend, trip.world.locate((15.5, 4.5)))
    trip.get_in()
    trip.act(trip.driving(30.5))
    assert trip.is_parked_at(15.5)
    assert (trip.world.distance(trip.player, friend), friend.injuries) == (1, 0)


@pytest.mark.parametrize(
    ("width", "state", "passes"), [(2, "open", True), (2, "shut", False), (1, "open", False)]
)
@pytest.mark.parametrize("game", ["z3e", "skirmish"])
def test_only_an_open_gate_lets_a_car_through(game, width, state, passes):
    wall = {
        "walls": [{"line": [[7, 0], [7, 10]]}],
        "doors": [{"at": [7, 4.5], "width": width, "state": state}],
    }
    trip = Trip(game, features=wall)
    trip.get_in()
    with suppress(IllegalMoveError):
        trip.act(trip.driving(10.5))
    assert trip.is_parked_at(10.5) == passes


def test_it_needs_its_key_and_a_driver_with_its_skill():
    box = {"name": "the box", "at": [20, 4], "items": ["Ignition key"]}
    trip = start(vehicle={"key": "ignition key", "skill": "driving"}, things=[box])
    trip.get_in()
    assert trip.offers()["Drive"].objection == "The car won't start without the Ignition key."
    trip.world.items.gain("Ignition key")
    assert trip.offers()["Drive"].objection == "The car needs a driver with driving."
    first_on_sale = trip.offers()["Buy a skill"].slots[0].choices[0]
    trip.act(Action(trip.player.id, "buy", first_on_sale.value))
    assert not trip.offers()["Drive"].objection


def test_bystanders_take_the_spare_seats_and_get_out_with_the_party():
    crowd = [{"side": "bystander", "at": [5.5, y + 0.5]} for y in (2, 3, 4, 5)]
    trip = start(players=2, others=crowd)
    trip.get_in()
    assert [trip.world.figures[each].side for each in trip.car.riders] == [
        "party",
        "bystander",
        "bystander",
    ]
    trip.act(Action(trip.player.id, "vehicle leave"))
    assert not trip.car.riders


def test_everyone_aboard_has_arrived_when_the_car_has():
    trip = start({"kind": "reach", "area": [12, 4, 1, 1]}, players=3)
    trip.get_in(*trip.world.party())
    trip.act(trip.driving(12.5))
    assert trip.world.state.over == Over("won", "Everyone who could has reached safety.")


@pytest.mark.parametrize(("kind", "is_stopped"), [("car", False), ("tank", True)])
def test_only_armour_stops_bullets(kind, is_stopped):
    raider = {"side": "hostile", "at": [7.5, 4.5], "weapons": ["pistol"]}
    trip = start(vehicle={"kind": kind}, others=[raider])
    trip.get_in()
    trip.wait()
    assert ("dent" in trip.rolled, "to hit" in trip.rolled) == (is_stopped, not is_stopped)


def test_a_rider_whom_a_status_keeps_from_moving_cannot_drive():
    trip = start(rules={"statuses.stuck": {"move": 0}})
    trip.get_in()
    assert not trip.plan(drive := trip.driving(10.5)).objections
    trip.player.hold("stuck", counts=False, until=0)
    assert trip.plan(drive).objections == [f"{trip.player.name} can't move, and so can't drive."]


def test_the_gm_adds_moves_wrecks_repairs_and_removes_a_vehicle():
    trip = start(rules={"vehicles.car.crash": 0})
    world, car = trip.world, trip.car
    far = world.point(world.locate((20.5, 4.5)))
    trip.get_in()
    trip.rule(Action(car.id, "move vehicle", spot=far))
    assert world.point(trip.player.cell) == far
    trip.rule(Action(car.id, "wreck vehicle"))
    assert [each.label for each in trip.master.tools_for(world, car.id)] == [
        "Move",
        "Repair",
        "Remove",
    ]
    trip.rule(Action(car.id, "repair vehicle"))
    trip.get_in()
    trip.rule(Action(trip.player.id, "move", spot=(150, 150)))
    assert (car.riders, trip.player.statuses) == ([], {})
    trip.rule(Action(NOBODY, "add vehicle", "tank", spot=far))
    trip.rule(Action(car.id, "remove vehicle"))
    assert [each.counter.name for each in trip.view.vehicles] == ["Tank"]
    with pytest.raises(IllegalMoveError, match="no such vehicle"):
        trip.rule(Action(car.id, "repair vehicle"))


def test_a_change_of_map_or_of_house_rules_leaves_a_car_whole_and_on_open_ground():
    trip = start(players=3, vehicle={"dents": 3})
    trip.get_in(*trip.world.party())
    scenario = trip.world.scenario
    rules = amend(scenario.rules, {"vehicles.car.hull": 2, "vehicles.car.seats": 2})
    layout = replace(scenario.map, props=(Prop("rock", (3.5, 4.5)),))
    world = trip.game.resume(replace(scenario, rules=rules, map=layout), trip.world.state)
    assert (trip.car.dents, trip.car.wrecked, len(trip.car.riders)) == (1, False, 2)
    assert all(world.board.room[each.cell] for each in world.garage.riders(trip.car))
    assert world.board.room[trip.car.place]


@pytest.mark.parametrize("game", ["z3e", "skirmish"])
def test_an_event_that_floods_the_ground_puts_the_car_and_its_riders_ashore(game):
    flood = {"name": "Flood", "on": "enter", "if": {"area": [9, 3, 2, 3]}}
    flood["then"] = {"area": [9, 2, 8, 5], "ground": "water"}
    trip = Trip(game, players=2, events=[flood])
    trip.get_in(*trip.world.party())
    trip.faces["noise"] = 10
    trip.act(trip.driving(13.5))
    world = trip.world
    assert not world.has_room(world.place_near((1350, 420)) if game == "skirmish" else 4 * 40 + 13)
    assert all(map(world.has_room, [trip.car.place, *map(world.place_of, world.party())]))
    assert all(world.distance_to(each, trip.car.place) <= 1 for each in world.party())


def test_a_zombie_that_is_moved_by_hand_is_shown_the_odds_of_a_dent():
    trip = start()
    trip.get_in()
    [zombie] = trip.add_foes((4.5, 4.5))
    trip.act(Action(trip.player.id, "wait"))
    while not trip.world.levers.foes_due() or zombie.id not in trip.world.state.agenda:
        trip.game.advance(trip.world, trip)
    bite = Action(zombie.id, "foe attack", figures=(trip.player.id,))
    assert trip.master.plan(trip.world, bite).preview().title == "Dent 33%"
    [offer] = (each for each in trip.master.foe_offers(trip.world) if each.action.verb == bite.verb)
    assert [each.label for each in offer.slots[0].candidates] == ["Dent 33%"]


def test_a_full_truck_in_an_alley_leaves_no_rider_behind():
    alley = {"walls": [{"line": [[9, y], [30, y]]} for y in (4, 5)]}
    crowd = [{"side": "bystander", "at": [4.5, 4.5]}] * 11
    trip = start(
        features=alley, vehicle={"kind": "truck"}, others=crowd, rules={"vehicles.truck.speed": 20}
    )
    trip.get_in()
    trip.act(trip.driving(20.5))
    assert len(trip.car.riders) == 12
    assert max(trip.world.distance_to(each, trip.car.place) for each in trip.world.living) == 6


def test_the_bot_walks_when_the_car_is_the_long_way_round():
    trip = start({"kind": "reach", "area": [8, 0, 2, 10]}, vehicle={"at": [30.5, 4.5]})
    assert trip.play().result == "won"
    assert not trip.car.boarded_in


def test_the_bot_fetches_the_key():
    box = {"name": "the box", "at": [4.5, 8.5], "items": ["key"]}
    trip = start(FAR_END, vehicle={"key": "key"}, things=[box])
    assert trip.play().result == "won"
    assert trip.car.riders


@pytest.mark.parametrize("lives", [True, False])
def test_the_bot_frees_the_driver_who_has_the_key_or_takes_it_and_learns_to_drive(lives):
    cell = {"buildings": [{"area": [6, 6, 4, 4]}], "doors": [{"at": [6, 8.5]}]}
    dmitri = {"name": "Dmitri", "side": "friend", "at": [8.5, 8.5]}
    dmitri |= {"skills": ["tank handling"], "items": ["key"]}
    tank = {"kind": "tank", "at": [12.5, 2.5], "skill": "tank handling", "key": "key"}
    trip = start(FAR_END, cell, tank, others=[dmitri])
    if not lives:
        [friend] = trip.world.others()
        trip.world.move(friend, trip.world.locate((4.5, 6.5)))
        trip.rule(Action(friend.id, "remove", "kill"))
    assert trip.play().result == "won"
    assert f"{'Dmitri' if lives else trip.player.name} drives the tank." in trip.log


def test_the_bot_rams_a_horde_that_it_must_defeat():
    trip = start({"kind": "defeat"}, bands=[{"area": [30, 0, 2, 2], "count": 1}], foes=1)
    trip.add_foes(*((x + 0.5, 4.5) for x in range(8, 12)))
    trip.play(rounds=1)
    assert trip.rolled.count("dent") >= 4


@pytest.mark.parametrize(
    ("vehicle", "problem"),
    [
        ({"kind": "trcuk"}, "Did you mean 'truck'"),
        ({"key": "ignition key"}, "ignition key"),
        ({"at": [90, 4]}, "vehicles"),
    ],
)
def test_a_vehicle_that_names_something_missing_is_refused(vehicle, problem):
    with pytest.raises(InputError, match=problem):
        start(vehicle=vehicle)
