import pytest

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.games.western import RULESET
from tests.western.boards import corridor, play
from tests.western.test_others import meet

MASTER = RULESET.info.master
BRUTE = {"kinds": {"brute": {"like": "zombie", "move": 1, "dice": 1, "toughness": 1}}}


def rule(game, action):
    plan = MASTER.plan(game.world, action)
    assert not plan.objections
    plan.resolve(game.referee)


def waive(game, *words, **details):
    action = game.action(*words, **details)
    plan = RULESET.plan(game.world, action)
    assert plan.objections
    assert plan.waivable
    RULESET.apply(game.world, action, plan, game.referee)


def amend(game, **changes):
    scenario = catalogue.adjust(game.world.scenario, changes)
    game.world = game.referee.world = RULESET.resume(scenario, game.state)


def test_a_modifier_adds_dice_to_a_shot_and_no_bullets():
    game = play(corridor(2), dice=[3, 6])
    assert game.preview("A", "shoot", "z", number=1, modifier=1).title.startswith("Kill 31%")
    game.act("A", "shoot", "z", number=1, modifier=1)
    assert (game.dead("z"), game["A"].guns[0].loaded) == (True, 5)


def test_a_modifier_adds_squares_to_a_move():
    game = play(corridor(9))
    assert "the GM allows 2 squares" in game.refusal("A", "move", to=(3, 0), modifier=-1)
    game.act("A", "move", to=(4, 0), modifier=2)
    assert (game.place("A"), game["A"].acted) == ((4, 0), False)


@pytest.mark.parametrize(("seconds", "loaded"), [(0, 1), (2, 3)])
def test_a_modifier_is_a_head_start_in_the_race(seconds, loaded):
    game = play("A . .", A={"loaded": 0}, dice=[2, 2], rules={"reload_race": "untimed"})
    game.act("A", "reload", number=3, modifier=seconds)
    assert game["A"].guns[0].loaded == loaded


def test_an_absurd_modifier_is_refused():
    assert "A modifier" in play(corridor(2)).refusal("A", "shoot", "z", number=1, modifier=999)


def test_range_an_empty_gun_and_the_length_of_a_move_can_be_waived():
    game = play(corridor(9), A={"loaded": 0}, dice=[6])
    waive(game, "A", "shoot", "z", number=1)
    waive(game, "A", "move", to=(7, 0))
    assert (game.dead("z"), game["A"].guns[0].loaded, game.place("A")) == (True, 0, (7, 0))


def test_overfilling_a_gun_cannot_be_waived():
    game = play(corridor(9))
    assert not RULESET.plan(game.world, game.action("A", "reload", number=2)).waivable


def test_a_zombie_is_moved_by_hand_and_then_lunges_and_has_no_second_turn():
    game = play(corridor(4), dice=[4])
    assert not list(MASTER.foe_offers(game.world))
    game.act("A", "wait")
    rule(game, game.action("z", "foe move", to=(2, 0)))
    assert [offer.label for offer in MASTER.foe_offers(game.world)] == ["Lunge", "Hold back"]
    rule(game, game.action("z", "foe lunge", "A"))
    game.run_on()
    assert (game.place("z"), game["A"].prone, game["A"].body.damage) == ((1, 0), True, 1)


def test_a_zombie_that_was_moved_by_hand_does_not_move_again_by_itself():
    game = play(corridor(3), dice=[4])
    game.act("A", "wait")
    rule(game, game.action("z", "foe move", to=(2, 0)))
    game.run_on()
    assert game["A"].prone


def test_a_hostile_moved_by_hand_fires_as_many_bullets_as_it_is_told_and_can_then_move():
    game = play("A . . . . .", dice=[1, 1])
    kit = meet(game, "hostile", 2, weapons=("pistol",))
    game.act("A", "wait")
    rule(game, game.action("Kit", "foe shoot", "A", number=2))
    usable = [offer.label for offer in MASTER.foe_offers(game.world) if not offer.objection]
    assert (kit.guns[0].loaded, usable) == (4, ["Move", "Hold back"])
    rule(game, game.action("Kit", "foe move", to=(4, 0)))
    assert not list(MASTER.foe_offers(game.world))


def test_a_long_action_takes_that_many_turns():
    game = play("A B . .")
    rule(game, Action(game["A"].id, "task", text="Hitch the team", number=2))
    for waiting in (["B"], ["B"], ["A", "B"]):
        assert game.waiting_for() == waiting
        game.zombies_act()


def test_a_kind_added_in_mid_game_is_faster_fiercer_and_takes_two_head_hits():
    game = play(corridor(4), dice=[3, 3, 3, 6, 6])
    amend(game, **BRUTE)
    rule(game, Action(game["z"].id, "edit", values={"kind": "brute"}))
    game.zombies_act()
    assert (game.place("z"), len(game.dice_shown)) == ((1, 0), 3)
    game.act("A", "shoot", "z", number=1)
    assert not game.dead("z")
    waive(game, "A", "shoot", "z", number=1)
    assert game.dead("z")


def test_the_gm_can_toughen_one_ordinary_zombie():
    game = play(corridor(3), dice=[6, 6, 6])
    rule(game, Action(game["z"].id, "edit", values={"toughness": 2}))
    game.act("A", "shoot", "z", number=2)
    assert not game.dead("z")
    waive(game, "A", "shoot", "z", number=1)
    assert game.dead("z")


def test_a_zombie_with_a_range_attacks_from_it_by_hand():
    game = play(corridor(4), dice=[3, 3], rules={"kinds.zombie.range": 4})
    game.act("A", "wait")
    rule(game, game.action("z", "foe attack", "A"))
    assert game.log[-1].startswith("A zombie hits A from afar")


def test_a_smaller_cylinder_spills_its_bullets():
    game = play(corridor(3))
    amend(game, **{"weapons.pistol.holds": 2})
    assert game["A"].guns[0].loaded == 2


def test_no_change_of_rules_kills_and_damage_keeps_its_share():
    game = play(corridor(3), A={"damage": 3})
    amend(game, survivor_damage="points")
    assert game["A"].body.damage == 15
    amend(game, survivor_damage="locations")
    assert game["A"].body.damage == 3
    amend(game, fatal_wounds=2)
    assert game["A"].body.damage == 1


def test_a_gun_or_a_kind_that_the_rules_drop_becomes_the_usual_one():
    game = play(corridor(3))
    usual = game.world.scenario
    game["A"].guns[0].name, game["z"].kind = "derringer", "brute"
    view = RULESET.view(RULESET.resume(usual, game.state))
    assert [(each.counter.name, each.counter.weapon) for each in view.figures] == [
        ("A", "revolver"),
        ("Zombie", ""),
    ]
