import pytest

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.engine.attacks import Attacked
from shamble.engine.events import Moved
from shamble.games.z3e.ruleset import RULESET
from tests.removing import remove
from tests.z3e.boards import play


def actors(game):
    """Who has moved, attacked or waited, in order."""
    return [
        event.engagement.attacker if isinstance(event, Attacked) else event.figure
        for event in game.referee.events
        if isinstance(event, Attacked | Moved) or "waits" in getattr(event, "words", "")
    ]


def test_players_act_in_seat_order():
    game = play("C A B")
    assert game.waiting_for() == ["A"]
    assert "isn't B's turn" in game.refusal("B", "wait")
    game.act("A", "wait")
    assert game.waiting_for() == ["B"]


def test_with_free_order_players_act_in_any_order_but_once_each():
    game = play("A B C", rules={"free_order": True})
    game.act("C", "wait")
    assert game.waiting_for() == ["A", "B"]
    assert "isn't C's turn" in game.refusal("C", "wait")


def test_a_figure_does_one_thing_a_round():
    game = play("A . . . z")
    game.act("A", "move", to=(1, 0))
    assert "turn" in game.refusal("A", "attack", "z")


def test_friends_follow_the_party_and_hostiles_come_just_before_the_zombies():
    game = play("z . . . H . . A B P . Y")
    game.act("A", "wait")
    game.act("B", "wait")
    agendas = []
    while game.state.round == 1:
        if not game.state.agenda:
            RULESET.advance(game.world, game.referee)
            agendas.append(list(game.state.agenda))
        game.state.agenda.clear()
    assert agendas == [[game[each].id for each in phase] for phase in ("PYH", "z", "AB")]


def test_a_staggered_foe_loses_this_rounds_activation():
    game = play("A z", dice=[1, 1])
    game.act("A", "attack", "z")
    game.zombies_act()
    assert actors(game) == [game["A"]]
    game.roll(2)
    game.zombies_act()
    assert actors(game)[-1] is game["z"]


@pytest.mark.parametrize("damage", [[3], [4, 2, 1, 1]], ids=["staggered", "injured"])
def test_a_player_who_is_hit_loses_the_next_rounds_activation(damage):
    game = play("B A z", dice=[1, *damage, 2])
    game.zombies_act()
    assert game.waiting_for() == ["B"]
    game.zombies_act()
    assert game.waiting_for() == ["A"]


def test_lost_activations_do_not_add_up():
    game = play("z A z", dice=[1, 1, 1, 4, 2, 1, 1, 2, 2])
    game.zombies_act()
    assert game.waiting_for() == []
    game.zombies_act()
    assert game.waiting_for() == ["A"]


def test_with_free_order_the_staggered_still_lose_one_activation():
    game = play("A B", A={"down": "staggered"}, rules={"free_order": True})
    assert game.waiting_for() == ["B"]
    game.zombies_act()
    assert game.waiting_for() == ["A", "B"]


def test_helping_up_a_staggered_neighbour_saves_their_activation():
    game = play("A B", B={"down": "staggered"})
    game.act("A", "help up", "B")
    assert game.waiting_for() == ["B"]


@pytest.mark.parametrize(
    ("picture", "down", "rules", "reason"),
    [
        ("A B", "injured", {}, "isn't staggered"),
        ("A . B", "staggered", {}, "next to"),
        ("A B", "staggered", {"help_up": False}, "does no good"),
    ],
)
def test_helping_up_has_its_limits(picture, down, rules, reason):
    assert reason in play(picture, B={"down": down}, rules=rules).refusal("A", "help up", "B")


def test_a_long_action_takes_its_rounds_without_a_break():
    game = play("A ?", stashes=[{"items": ["fuel"], "rounds": 2}])
    for verb in ("search", "wait", "search"):
        game.act("A", verb, choice=1)
        game.zombies_act()
    assert game["A"].gear.items == []
    game.act("A", "search", choice=1)
    assert game["A"].gear.items == ["fuel"]


def test_nobody_is_skipped_or_acts_twice_when_one_dies_one_joins_and_two_arrive():
    wave = {"area": [12, 0, 2, 1], "count": 2, "round": 1}
    game = play(
        "z A . . B C . . . . . . . .", A="grenade", replacements=1, waves=[wave], dice=[1, 6, 6]
    )
    game.act("A", "attack", "z")
    game.zombies_act()
    assert actors(game) == [game["A"], game["B"], game["C"]]
    game.referee.events.clear()
    game.zombies_act()
    newcomer = game.world.party()[0]
    horde = [each for each in game.state.figures.values() if each.side == "zombie"]
    assert actors(game)[:3] == [newcomer, game["B"], game["C"]]
    assert sorted(each.id for each in actors(game)[3:]) == [each.id for each in horde]
    assert len(horde) == 2


def test_a_player_killed_before_their_turn_is_passed_over():
    game = play("A B C", dice=[1, 6])
    game.act("A", "attack", "B")
    assert game.waiting_for() == ["C"]


def test_play_goes_on_when_the_figure_about_to_act_is_removed():
    game = play("A B . . z")
    remove(game.world, game["A"].id)
    remove(game.world, game["z"].id)
    assert game.waiting_for() == ["B"]


@pytest.mark.parametrize(
    ("verb", "targets", "details"),
    [
        ("dance", "", {}),
        ("attack", "", {}),
        ("attack", "A", {}),
        ("attack", "z", {"choice": "rifle"}),
        ("move", "", {}),
        ("move", "", {"to": (0, 0)}),
        ("move", "", {"to": (0, 9)}),
        ("open", "", {"choice": "front"}),
        ("open", "", {"choice": 0}),
        ("reload", "", {}),
        ("draw", "", {"choice": "pistol"}),
        ("give", "z", {"choice": "pistol"}),
        ("give", "B", {"choice": "spare reload"}),
        ("search", "", {"choice": 1}),
        ("heal", "B", {}),
        ("dose", "B", {"choice": "cure"}),
        ("finish", "z", {}),
        ("put out", "Bz", {}),
        ("buy", "", {"choice": "medicine"}),
        ("asking", "", {"choice": "sometimes"}),
    ],
)
def test_an_illegal_action_is_refused_in_a_sentence_and_changes_nothing(verb, targets, details):
    game = play("B A z")
    assert game.refusal("A", verb, *targets, **details).endswith(".")
    assert game.waiting_for() == ["A"]


@pytest.mark.parametrize("figure", [2, 99])
def test_nobody_can_act_for_a_zombie_or_for_nobody(figure):
    with pytest.raises(IllegalMoveError, match="isn't one of the party"):
        RULESET.plan(play("A z").world, Action(figure, "wait"))
