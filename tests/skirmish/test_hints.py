from math import dist

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Over, Waiting
from shamble.core.ruleset import play as play_action
from shamble.games.skirmish import RULESET
from tests.skirmish.boards import play


def tutorial(seed):
    referee = SeededReferee(seed)
    return RULESET.setup(catalogue.find_scenario("skirmish/tutorial"), referee), referee


def test_the_tutorial_opens_on_a_plain_shot():
    for seed in range(10):
        world, _ = tutorial(seed)
        opening = RULESET.view(world).hints[0]
        assert opening.text.startswith("A zombie!")
        assert opening.at in [zombie.at for zombie in world.zombies()]
        assert next(RULESET.offers(world, 1)).slots[0].candidates[0].label == "30%"


def test_everyone_who_may_act_has_a_hint_whose_arrow_is_never_on_a_friend():
    seen = set()
    for seed in range(12):
        world, referee = tutorial(seed)
        while not isinstance(turn := RULESET.turn(world), Over):
            if not isinstance(turn, Waiting):
                RULESET.advance(world, referee)
                continue
            hints = RULESET.view(world).hints
            assert sorted(hint.figure for hint in hints) == sorted(turn.figures)
            for hint in hints:
                seen.add(hint.text)
                friends = [each.at for each in world.party() if each.id != hint.figure]
                assert not hint.at or all(dist(hint.at, at) > 95 for at in friends)
            action = RULESET.info.bots["careful"](world, turn.figures[0])
            play_action(RULESET, world, action, referee)
    for words in ("Tap Search", "has the cure", "fight back", "good shot", "towards a house"):
        assert any(words in text for text in seen)


def test_a_soldier_who_has_moved_is_told_of_the_snap_shot_before_another_is_told_to_fire():
    world, referee = tutorial(0)
    ace = world.party()[0]
    play_action(
        RULESET, world, Action(ace.id, "move", path=((ace.at[0] + 150, ace.at[1]),)), referee
    )
    first, second = RULESET.view(world).hints
    assert first.text.startswith("After a move, Ace")
    assert second.text.startswith("A zombie!")


def test_a_hint_can_point_at_a_place_and_run_out():
    hints = [{"when": "always", "text": "Go, {name}!", "at": [3, 4], "until": 1}]
    game = play(A=(5, 5), keys={"hints": hints})
    [hint] = RULESET.view(game.world).hints
    assert (hint.text, hint.at) == ("Go, A!", (300, 400))
    game.zombies_move()
    assert not RULESET.view(game.world).hints


def test_after_two_rounds_a_safe_step_to_the_goal_is_hinted_in_place_of_a_shot():
    keys = {
        "goal": {"kind": "bring", "text": "Fetch it", "prize": "cure", "area": [0, 0, 2, 20]},
        "hiding_places": [{"name": "shed", "area": [26, 4, 2, 2]}],
        "hints": [{"when": when, "text": when} for when in ("good shot", "seeking")],
    }
    # The zombie is in plain sight, and too far behind to catch a soldier who goes on.
    game = play(A=(12, 5), z=(3, 5), keys=keys)
    assert RULESET.view(game.world).hints[0].text == "good shot"
    game.world.state.round = 3
    [hint] = RULESET.view(game.world).hints
    assert hint.text == "seeking"
    assert hint.at[0] > game["A"].at[0]
