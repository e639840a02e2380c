"""A round opens with the soldiers' fire, and only then do they move."""

import pytest

from shamble.core import catalogue
from shamble.games.skirmish import RULESET
from shamble.table.commands import Act, Hand
from shamble.table.table import Table
from tests.skirmish.boards import BRING, QUIET, play, wall

GUNS = {"B": "saw", "C": "sniper"}
TOO_LATE = "Too late for this round: B has to fire before anyone moves."
# A stands in a shop, by its door and a window, with a zombie to charge.
SHOP = {
    "buildings": [{"area": [17, 17, 6, 6]}, {"area": [30, 30, 6, 6]}],
    "doors": [{"at": [17, 18]}, {"at": [30, 33]}],
    "windows": [{"at": [18, 17]}],
}
careful = RULESET.info.bots["careful"]


def shop(**more):
    places = {"A": (17.8, 17.8), "B": (5, 5), "z": (10, 5), "y": (21, 21)}
    return play(**places, guns=GUNS, map=SHOP, keys={"goal": BRING}, **more)


@pytest.mark.parametrize(
    "deed",
    [
        ("move", (19, 18)),
        ("move", (10, 18)),
        ("charge", "y"),
        ("climb", 0),
        ("search",),
        ("door", 0),
    ],
)
@pytest.mark.parametrize(("fire_first", "objection"), [(True, TOO_LATE), (False, "")])
def test_any_move_or_search_ends_full_rate_fire(deed, fire_first, objection):
    game = shop(rules={"fire_first": fire_first}, dice=[QUIET])
    game.act("A", *deed)
    assert game.refusal("B", "fire", "z") == game.offers("B")["Fire"].objection == objection
    assert not game.refusal("B", "move", (5, 6))


def test_waiting_and_firing_end_nobodys_fire():
    game = play(A=(5, 5), B=(5, 9), C=(5, 13), z=(12, 9), guns=GUNS, dice=[QUIET])
    game.act("A", "wait")
    game.act("B", "fire", "z")
    assert game.preview("C", "fire", "z").title.startswith("6 or less")


def test_who_stays_put_has_one_snap_shot_and_full_fire_again_next_round():
    game = play(A=(5, 5), B=(5, 9), z=(17, 5), guns=GUNS, dice=[5, QUIET])
    game.act("B", "move", (4, 9))
    assert game.offers("A")["Snap shot"].hint == "1 shot"
    game.act("A", "fire", "z")
    assert game.rolls == ["to hit", "noise"]
    game.go_on()
    assert game.offers("A")["Fire"].hint == "2 shots"


def test_a_move_ends_a_friends_begun_firing_which_is_then_heard():
    rules = {"weapons.famas.snap_shots": 2}
    game = play(A=(5, 5), B=(5, 9), z=(17, 5), rules=rules, dice=[QUIET] * 2)
    game.act("A", "fire", "z")
    assert game.preview("B", "move", (4, 9)).warning.endswith("A can't fire this round.")
    game.act("B", "move", (4, 9))
    assert (game.rolls, game.waiting()) == (["to hit", "noise"], "B")


def test_the_first_mover_is_warned_of_those_with_a_target_and_they_are_listed_first():
    places = {"E": (25, 5), "A": (5, 5), "B": (5, 9), "C": (5, 13), "z": (15, 9)}
    game = play(**places, guns=GUNS, map={"walls": [wall((20, 0), (20, 40))]})
    assert game.waiting() == "ABCE"
    warning = "Once anyone moves, B and C can't fire this round."
    assert game.preview("A", "move", (6, 5)).warning == warning
    assert game.preview("A", "move", (5, 35)).warning == warning
    assert game.preview("B", "move", (6, 9)).warning == (
        "Once anyone moves, C can't fire this round, and A can only take a snap shot."
    )
    game.act("E", "move", (26, 5))
    assert not game.preview("A", "move", (6, 5)).warning


def test_cards_that_act_at_one_tap_carry_the_warning():
    offers = shop().offers("A")
    assert {offers[card].hint for card in ("Search", "Climb", "Open door")} == {"Let B fire first"}


def test_the_tutorial_has_no_order_to_learn():
    assert not catalogue.find_scenario("skirmish/tutorial").rules.fire_first


def test_the_bot_fires_before_it_searches():
    game = play(A=(20, 20), B=(5, 5), z=(10, 5), map=SHOP, keys={"goal": BRING})
    game.state.searched.append(game.world.sites[1].zone)
    assert careful(game.world, game["A"].id) == game.action("B", "fire", "z")


def test_bot_seats_fire_before_a_person_can_move_and_move_only_after(store):
    table = Table.start(store, catalogue.find_scenario("skirmish/camp"), seed="a")
    for seat in (0, 2, 3):
        table.execute(Hand(table.revision, seat, True))
    [person] = table.players()
    places = [soldier.at for soldier in table.world.party()]
    dice = []
    while table.due():
        dice += [report.die for report in table.advance().reports if report.die]
    assert any(die.purpose == "to hit" for die in dice)
    assert [soldier.at for soldier in table.world.party()] == places
    cards = {card.label: card for card in RULESET.offers(table.world, person)}
    assert not cards["Fire"].objection

    table.execute(Act(table.revision, cards["Wait"].action))
    assert table.due()
