"""Bystanders, friends, hostiles and doors behave alike in every game."""

from math import dist

import pytest

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, Waiting, play
from shamble.engine.grid.npcs import GridNpc
from shamble.engine.grid.world import GridWorld
from shamble.engine.tabletop.npcs import TabletopNpc

pytestmark = pytest.mark.parametrize("game", ["z3e", "western", "skirmish", "czft"])
HOLD_OUT = {"kind": "last", "rounds": 50}
PARTIES = {"z3e": [{"weapons": ["pistol"]}], "skirmish": [{"weapon": "famas"}]}
# A wall across the field, with a door just east of the start.
WALLED = {"walls": [{"line": [[3, 0], [3, 12]]}], "doors": [{"at": [3, 5.5]}]}


class Field:
    """A game for one player, who starts at (2.5, 5.5). It keeps what the party is told."""

    def __init__(self, game, goal=HOLD_OUT, features=(), **keys):
        tables = {"game": game, "title": "Field", "players": 1, "start": [2, 5, 1, 1]}
        tables |= {"goal": goal | {"text": "Win"}, "map": {"size": [30, 12], **dict(features)}}
        tables |= {"party": PARTIES[game]} if game in PARTIES else {}
        self.game, self.log = catalogue.game(game), []
        self._dice = SeededReferee(1)
        self.roll, self.ask = self._dice.roll, self._dice.ask
        self.world = self.game.setup(catalogue.scenario_from(tables | keys), self._dice)
        [self.player] = self.world.party()

    def tell(self, event):
        if report := self.game.report(self.world, event):
            self.log.append(report.text)

    def next_turn(self):
        while isinstance(turn := self.game.turn(self.world), Automatic):
            self.game.advance(self.world, self)
        return turn

    def act(self, action):
        play(self.game, self.world, action, self)

    def wait(self, rounds):
        last = self.world.state.round + rounds
        while isinstance(self.next_turn(), Waiting) and self.world.state.round < last:
            self.act(Action(self.player.id, "wait"))

    def put(self, figure, spot):
        self.world.move(figure, self.world.locate(spot))

    def point(self, figure):
        return self.world.point(self.world.place_of(figure))

    def door_offer(self):
        self.next_turn()
        offers = self.game.offers(self.world, self.player.id)
        return next(each for each in offers if each.label in ("Open door", "Shut door"))


class Walker(TabletopNpc):
    def pace(self):
        return 400

    def go(self, way):
        self.world.move(self.figure, way[-1])


def kit(side, x):
    return [{"name": "Kit", "side": side, "at": [x, 5.5]}]


def test_a_bystander_waits_to_be_reached_and_then_follows(game):
    field = Field(game, others=kit("bystander", 9.5))
    [bystander] = field.world.others()
    waiting_at = field.point(bystander)
    field.wait(2)
    assert (field.point(bystander), bystander.following) == (waiting_at, False)
    field.put(field.player, (8.5, 5.5))
    field.wait(2)
    assert bystander.following
    field.put(field.player, (20.5, 5.5))
    field.wait(5)
    assert field.world.distance(bystander, field.player) <= 3


def test_a_follower_takes_a_way_out_that_is_within_a_move(game):
    field = Field(game, {"kind": "reach", "area": [5, 4, 3, 3]}, others=kit("bystander", 3.5))
    field.wait(2)
    assert "Kit is safe!" in field.log
    assert [each.name for each in field.world.state.gone("rescued", "bystander")] == ["Kit"]
    assert field.game.epilogue(field.world).roll[-1].fate == "Rescued"


def test_a_bystander_who_is_alone_runs_from_a_zombie(game):
    zombie = {"area": [18, 5, 1, 1], "count": 1}
    field = Field(game, others=kit("bystander", 15.5), bands=[zombie], foes=1)
    [bystander], threat = field.world.others(), field.point(*field.world.zombies())
    before = dist(field.point(bystander), threat)
    field.world.npc(bystander, field).take_turn()
    assert dist(field.point(bystander), threat) > before


def test_a_friend_keeps_up(game):
    field = Field(game, others=kit("friend", 5.5))
    [friend] = field.world.others()
    field.wait(1)
    field.put(field.player, (20.5, 5.5))
    field.wait(8)
    assert field.world.distance(friend, field.player) <= 4


def test_someone_who_is_off_the_map_is_refused(game):
    with pytest.raises(InputError, match=r"others\[1\]\.at"):
        Field(game, others=kit("friend", 50))


def test_a_door_is_opened_and_shut_from_beside_it(game):
    field = Field(game, features=WALLED)
    for label, state in (("Open door", "open"), ("Shut door", "shut")):
        field.put(field.player, (2.3, 5.5))
        offer = field.door_offer()
        field.act(offer.action)
        assert (offer.label, field.game.view(field.world).doors) == (label, [state])
        assert field.log[-1] == f"{field.player.name} {label.split()[0].lower()}s the door."
        field.wait(1)
    field.put(field.player, (0.5, 0.5))
    with pytest.raises(IllegalMoveError, match="isn't at that door"):
        field.game.plan(field.world, offer.action)


def test_nobody_works_a_door_twice_in_a_turn(game):
    in_turns = {"free_movement": False} if game == "czft" else {}
    field = Field(game, features=WALLED, rules=in_turns)
    field.put(field.player, (2.3, 5.5))
    field.next_turn()
    field.act(Action(field.player.id, "open", "0"))
    assert field.game.plan(field.world, Action(field.player.id, "shut", "0")).objections


def test_a_battered_door_breaks_in_the_end_and_is_offered_no_more(game):
    zombie = {"area": [4, 4, 2, 2], "count": 1}
    field = Field(game, features=WALLED, bands=[zombie], foes=1)
    field.next_turn()
    action, world = field.door_offer().action, field.world
    for _ in range(50):
        world.doors.batter(world.zombies()[0], 0, field)
        if not world.shut:
            break
        if game == "western":
            world.state.horde_turns += 1
    assert field.log[-1].endswith(" breaks a door down!")
    assert "The door is broken." in field.game.plan(world, action).objections
    assert "Open door" not in [each.label for each in field.game.offers(world, field.player.id)]


def test_a_zombie_that_is_run_as_other_people_are_batters_its_way_to_the_living(game):
    field = Field(game, features=WALLED, bands=[{"area": [6, 4, 2, 2], "count": 1}], foes=1)
    world, [zombie] = field.world, field.world.zombies()
    field.put(field.player, (1.5, 5.5))
    npc = (GridNpc if isinstance(world, GridWorld) else Walker)(world, zombie, field)
    for _ in range(50):
        if world.shut:
            npc.take_turn()
            if game == "western":
                world.state.horde_turns += 1
    assert world.state.doors[0].state == "broken"


def test_nobody_acts_once_the_game_is_over(game):
    field = Field(game, {"kind": "last", "rounds": 1})
    field.wait(1)
    plan = field.game.plan(field.world, Action(field.player.id, "wait"))
    assert (plan.objections[0], plan.waivable) == ("The game is over.", False)
