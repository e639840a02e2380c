import pytest
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.ruleset import NOBODY
from shamble.core.ruleset import play as carry_out
from shamble.games.skirmish import RULESET
from tests.skirmish.boards import BRING, QUIET, play, wall
from tests.skirmish.test_others import meet

MASTER = RULESET.info.master
HUTS = {
    "goal": BRING,
    "hiding_places": [{"name": n, "area": [x, 4, 3, 3]} for n, x in (("hut", 9), ("shed", 20))],
}


def rule(game, action):
    plan = MASTER.plan(game.world, action)
    assert not plan.objections
    plan.resolve(game)


def modified(game, modifier, *words):
    carry_out(RULESET, game.world, replace(game.action(*words), modifier=modifier), game)


def waive(game, *words):
    plan = RULESET.plan(game.world, action := game.action(*words))
    assert plan.objections
    assert plan.waivable
    RULESET.apply(game.world, action, plan, game)


def amend(game, **changes):
    game.world = RULESET.resume(catalogue.adjust(game.world.scenario, changes), game.state)


def test_a_modifier_changes_the_number_to_hit_and_shows_in_the_working():
    game = play(A=(5, 5), z=(10, 5), dice=[8, 4, QUIET])
    modified(game, 2, "A", "fire", "z")
    assert "z" not in game
    [die, *_] = [report.die for report in game.reports if report.die]
    assert die.working == "Hit on 8 or less: base 6, GM +2"


def test_a_modifier_eases_a_search():
    game = play(A=(10, 5), dice=[7], keys=HUTS)
    modified(game, 3, "A", "search")
    assert game.state.carrier == game["A"].id


def test_a_modifier_adds_inches_to_a_move():
    game = play(A=(5, 5))
    modified(game, 2, "A", "move", (13, 5))
    assert 'A moves 8".' in game.story()


def test_a_wall_and_a_second_move_can_be_waived_but_not_another_base():
    game = play(A=(5, 5), B=(30, 30), map={"walls": [wall((10, 0), (10, 40))]})
    waive(game, "A", "move", (25, 5))
    waive(game, "A", "move", (26, 5))
    assert game["A"].at == (2600, 500)
    assert not RULESET.plan(game.world, game.action("A", "move", (30, 30))).waivable


def test_a_shot_out_of_turn_still_makes_noise():
    game = play(A=(5, 5), B=(5, 9), z=(15, 5), dice=[9, QUIET])
    game.act("A", "wait")
    waive(game, "A", "fire", "z")
    assert game.rolls == ["to hit", "noise"]


def test_the_gm_turns_horde_mode_on_and_off():
    game = play(A=(5, 5), rules={"horde_from_turn": 2})
    for on in (True, False):
        rule(game, Action(NOBODY, "edit", values={"horde_mode": on}))
        game.zombies_move()
        assert ("Horde mode!" in RULESET.view(game.world).progress) is on


def test_a_zombie_is_moved_by_hand_no_further_than_its_move_and_only_once():
    game = play(A=(5, 5), z=(20, 5))
    game.act("A", "wait")
    rule(game, game.action("z", "foe move", (20, 30)))
    game.go_on()
    assert game["z"].at == pytest.approx((2000, 1100), abs=2)


def test_a_zombie_grabs_whom_it_is_told_to():
    game = play(A=(5, 5), B=(7.04, 5), z=(6.02, 5), dice=[9, 9, 6, 4])
    game.go_on()
    game.act("A", "strike", "z")
    game.act("B", "strike", "z")
    RULESET.advance(game.world, game)
    assert [offer.label for offer in MASTER.foe_offers(game.world)] == ["Grab", "Hold back"]
    rule(game, game.action("z", "foe attack", "B"))
    assert ("A" in game, "B" in game) == (True, False)


def test_a_hostile_that_holds_back_after_a_shot_is_heard_as_any_firing_is():
    game = play(A=(5, 5), dice=[10, QUIET])
    meet(game, "hostile", (12, 5), weapons=("SAW",))
    game.act("A", "wait")
    rule(game, game.action("Kit", "foe fire", "A"))
    assert game.dice == [QUIET]
    rule(game, game.action("Kit", "pass"))
    assert game.dice == []


def test_a_soldier_whom_the_gm_kills_is_replaced_at_once():
    game = play(A=(5, 5))
    rule(game, Action(game["A"].id, "remove", "kill"))
    assert (game.state.over, [each.seat for each in game.world.party()]) == (None, [0])


@pytest.mark.parametrize("alternate", [False, True])
def test_a_long_action_takes_that_many_rounds(alternate):
    game = play(A=(5, 5), B=(9, 9), rules={"alternate_figures": alternate})
    rule(game, Action(game["A"].id, "task", text="Fix the jeep", number=2))
    for waiting in ("B", "B", "AB"):
        assert game.waiting() == waiting
        game.zombies_move()


def test_the_headshot_rule_changes_between_two_shots():
    game = play(A=(5, 5), z=(10, 5), dice=[2, 9, 2, QUIET])
    game.act("A", "fire", "z")
    amend(game, headshot="two")
    game.act("A", "fire", "z")
    assert "Headshot!" in game.story()


def test_a_firing_goes_on_when_the_sides_stop_alternating():
    game = play(
        A=(5, 5), B=(5, 9), z=(15, 5), dice=[9, 9, QUIET], rules={"alternate_figures": True}
    )
    game.act("A", "fire", "z")
    amend(game, alternate_figures=False)
    game.act("A", "fire", "z")
    assert game.waiting() == "B"


def test_a_kind_added_in_mid_game_is_faster_and_tougher():
    game = play(A=(5, 5))
    amend(game, kinds={"brute": {"like": "zombie", "move": 2, "toughness": 2}})
    rule(game, Action(NOBODY, "add", "brute", spot=(2000, 500)))
    [game.named["z"]] = game.world.zombies()
    game.zombies_move()
    assert game["z"].at == pytest.approx((1200, 500), abs=2)
    # A headshot, or one of five other hits and then a 1 or a 2.
    assert game.preview("A", "fire", "z").title.endswith("Kill 20%")


def test_the_lab_counts_shots_kills_and_zombies_drawn():
    game = play(A=(20, 20), z=(25, 20), dice=[9, 1, 2, 12])
    game.act("A", "fire", "z")
    game.act("A", "fire", "z")
    measures = RULESET.info.measure(game.world)
    assert (measures.ammunition, measures.own["Zombies drawn for each kill"]) == (2, (2, 1))
