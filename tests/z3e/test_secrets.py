"""Twin games that differ only in a secret must look the same."""

from random import Random

import msgspec
import pytest

from shamble.core.actions import Action
from shamble.core.bots import random_bot
from shamble.core.errors import IllegalMoveError
from shamble.core.ruleset import Waiting
from shamble.core.ruleset import play as carry_out
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import play
from tests.z3e.rulings import rule

BESIDE_A_ROOM = """
    y . . .|{} . .
     . . B   . {} .
    . . . A+{} . .
"""
MEDIC = {"picks": ["medicine"], "items": ["drug"], "spares": 3}


def beside(room, **settings):
    return play(BESIDE_A_ROOM.format(*room), **settings)


def public(game):
    """All that every seat is sent. Of a private report that is its cover."""
    offers = [list(RULESET.offers(game.world, each.id)) for each in game.world.party()]
    reports = [each.cover if each.only_for else each for each in game.referee.reports]
    return game.view(), RULESET.turn(game.world), offers, reports, game.referee.questions


def answer(game, action):
    try:
        plan = RULESET.plan(game.world, action)
    except IllegalMoveError as refusal:
        return str(refusal)
    return plan.objections, plan.preview and plan.preview()


@pytest.mark.parametrize("weapon", ["pistol", "grenade", "axe"])
def test_previews_and_refusals_are_the_same_beside_a_full_room_and_an_empty_one(weapon):
    full, empty = beside("zzz", A=weapon), beside("...", A=weapon)
    me = full["A"].id
    actions = [Action(me, "move", place=cell) for cell in range(len(full.world.board.room))]
    actions += [
        Action(me, verb, figures=(target,))
        for verb in ("attack", "finish", "heal", "help up", "put out")
        for target in range(8)
    ]
    assert [answer(full, each) for each in actions] == [answer(empty, each) for each in actions]
    assert public(full) == public(empty)


def test_rounds_go_by_the_same_beside_a_full_room_and_an_empty_one():
    full, empty = (beside(room, y={"burning": True}) for room in ("zzz", "..."))
    for game in (full, empty):
        game.act("A", "bar", choice=0)
        game.act("B", "move", to=(2, 0))
        game.zombies_act(rounds=2)
    assert public(full) == public(empty)


def test_opening_the_door_shows_the_room():
    game = beside("zzz")
    game.act("A", "open", choice=0)
    assert game["z3"].id in [each.counter.id for each in game.view().figures]


def test_a_way_round_a_corner_is_offered_the_same_whoever_lurks_there():
    picture = """
        A # {} . .
         . . # # #
    """
    full, empty = play(picture.format("z")), play(picture.format("."))
    assert public(full) == public(empty)
    assert full.preview("A", "move", to=(4, 0)) == empty.preview("A", "move", to=(4, 0))


def twins(seed):
    """A is bitten in both, and infected in the first."""
    picture = """
        . . . . . . z
         . B A z . . .
        . . C . . . z
    """
    games = [
        play(
            picture,
            dice=[1, 4, secret, 6, 6],
            seed=seed,
            A=MEDIC,
            B=MEDIC,
            lulls=[{"round": 3, "hours": 11}],
            goal={"kind": "last", "rounds": 8},
        )
        for secret in (1, 2)
    ]
    for game in games:
        game.zombies_act()
    assert [game["A"].dies_at for game in games] == [33, None]
    return games


@pytest.mark.parametrize("seed", range(6))
def test_twin_games_that_differ_in_an_infection_look_the_same_and_use_the_same_dice(seed):
    sick, well = twins(seed)
    bot = random_bot(RULESET, Random(seed))
    while not sick.over:
        turn = RULESET.turn(sick.world)
        action = bot(sick.world, turn.figures[0]) if isinstance(turn, Waiting) else None
        for game in (sick, well):
            if action:
                carry_out(RULESET, game.world, action, game.referee)
            else:
                RULESET.advance(game.world, game.referee)
        assert public(sick) == public(well)
    assert sick.referee.rolls[3:] == well.referee.rolls[3:]


def test_twin_games_differ_only_in_private_when_a_healer_looks():
    sick, well = twins(0)
    for game in (sick, well):
        game.act("B", "heal", "A")
    assert public(sick) == public(well)
    assert sick.referee.reports[-1].text != well.referee.reports[-1].text


def test_twin_games_get_the_same_move_from_a_bot_that_has_not_looked():
    bot = next(iter(RULESET.info.bots.values()))
    sick, well = (play("A B . . z", A=MEDIC | {"dies_at": hour}) for hour in (23, None))
    assert bot(sick.world, sick["A"].id) == bot(well.world, well["A"].id)


def test_a_reopened_game_has_the_same_offers_in_the_same_order():
    game = play("A . . y . z", z={"burning": True})
    game.zombies_act()
    state = msgspec.json.decode(game.snapshot(), type=RULESET.info.state_type)
    reopened = RULESET.resume(game.world.scenario, state)
    assert list(RULESET.offers(reopened, game["A"].id)) == list(game.offers("A").values())


def open_dice(game):
    return [roll for roll in game.referee.rolls if roll[0] not in RULESET.info.secret_dice]


@pytest.mark.parametrize("kind", ["zombie", "survivor"])
def test_twin_games_that_differ_in_a_hidden_band_give_newcomers_the_same_ids(kind):
    wave = {"round": 1, "area": [0, 0, 9, 1], "count": 12}
    settings = {"waves": [wave], "foes": 1, "seed": 1}
    empty, haunted = (play("A B . . y . .|. . . .", **settings) for _ in "ab")
    rule(haunted, "band", choice=kind, number=2, at=(7, 0))
    for game in (empty, haunted):
        rule(game, "add", choice="bystander", at=(6, 0))
        rule(game, "remove", "A", choice="kill")
        game.referee.dice = [6] * 9
        game.zombies_act()
    assert public(empty) == public(haunted)
    assert open_dice(empty) == open_dice(haunted)


def test_twin_games_give_a_hidden_figure_the_same_id_however_many_came_before_it():
    few, many = (play("A . .+. . . . .") for _ in "ab")
    rule(many, "band", number=2, at=(7, 0))
    for game in (few, many):
        rule(game, "add", at=(3, 0))
        game.figures["z"] = game.world.at[3]
        rule(game, "move", "z", at=(2, 0))
    assert public(few) == public(many)
    assert few.log == ["A zombie appears."]


def test_twin_games_look_the_same_whatever_the_gm_does_to_secrets():
    plain, edited = (play("A B . y .|. z H") for _ in "ab")
    rule(plain, "edit", "A", values={"injuries": 1})
    rule(edited, "edit", "A", values={"injuries": 1, "infected": True})
    rule(edited, "edit", "B", values={"infected": True, "hours": 3})
    rule(edited, "edit", "z", values={"injuries": 2, "name": "Lurker"})
    rule(edited, "move", "z", at=(5, 0))
    rule(edited, "skip", "z")
    rule(edited, "give", "H", choice="rifle")
    edited.roll(1)
    rule(edited, "check", "H", choice="wis")
    rule(edited, "remove", "H", choice="kill")
    for game in (plain, edited):
        rule(game, "cure", "A")
    assert public(plain) == public(edited)
    assert open_dice(edited) == []


ROUND_A_CORNER = """
    A . . y
     # # # {}
"""


@pytest.mark.parametrize("damage", [1, 6])
def test_twin_grenades_look_the_same_whoever_is_caught_out_of_sight(damage):
    thrower = {"weapons": ["grenade"], "points": 2, "asking": "always"}
    games = [play(ROUND_A_CORNER.format(each), A=thrower, dice=[1, 6, damage]) for each in ".z"]
    for game in games:
        game.act("A", "attack", "y")
    empty, haunted = games
    assert haunted.dead("z") or haunted["z"].injuries
    assert public(empty) == public(haunted)
    assert (haunted["A"].kills, open_dice(haunted)) == (1, open_dice(empty))


def test_a_kill_out_of_sight_is_counted_once_the_game_is_over():
    game = play(ROUND_A_CORNER.format("z"), A="grenade", dice=[1, 6, 6])
    game.act("A", "attack", "y")
    rule(game, "end", choice="won")
    epilogue = RULESET.epilogue(game.world)
    assert dict(epilogue.tallies)["Foes put down"] == "2"
    assert epilogue.roll[0].fate == "Survived. 2 kills"
