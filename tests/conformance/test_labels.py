"""The odds beside each target are those of the action as it stands."""

from functools import partial

import pytest
from msgspec.structs import replace

from shamble.core.actions import ChoiceSlot, FiguresSlot, NumberSlot
from shamble.core.plans import labels
from shamble.core.ruleset import Over, Waiting
from tests.conformance.test_master import SCENARIOS, Evening
from tests.czft import boards as czft
from tests.skirmish import boards as skirmish
from tests.western import boards as western
from tests.z3e import boards as z3e


def shown(boards, game, action, *aims):
    """Each aim is a string of the figures' letters."""
    ids = [tuple(game[letter].id for letter in aim) for aim in aims]
    return [text for _, text in labels(partial(boards.RULESET.plan, game.world), action, ids)]


def test_split_attacks_have_the_odds_of_those_that_are_left():
    # Each hits on 3 or less and then kills on a 6: one time in 12.
    game = z3e.play("y . A . z", A="automatic rifle")
    attack = game.action("A", "attack")
    assert shown(z3e, game, attack, "zzz", "yzz", "yyz") == ["23%", "16%", "8%"]
    assert shown(z3e, game, replace(attack, modifier=3), "yyz") == ["17%"]


@pytest.mark.parametrize(
    ("bullets", "modifier", "odds"), [(1, 0, "17%"), (2, 0, "31%"), (6, 0, "67%"), (2, 1, "42%")]
)
def test_each_bullet_is_a_head_hit_one_time_in_six(bullets, modifier, odds):
    game = western.play("y . A . z")
    shoot = game.action("A", "shoot", number=bullets, modifier=modifier)
    assert shown(western, game, shoot, "y", "z") == [odds, odds]


@pytest.mark.parametrize(("modifier", "odds"), [(0, "30%"), (2, "38%"), (-3, "18%")])
def test_a_skirmish_shot_counts_the_gms_modifier(modifier, odds):
    # A 1 kills at once, and any other hit four times in ten.
    game = skirmish.play(A=(5, 5), z=(10, 5))
    assert shown(skirmish, game, replace(game.action("A", "fire"), modifier=modifier), "z") == [
        odds
    ]


@pytest.mark.parametrize(
    ("verb", "more", "odds"),
    [
        ("auto", {"number": 2}, "45%"),
        ("auto", {"number": 3}, "40%"),
        ("burst", {"choice": "left leg"}, "40%"),
        ("single", {"modifier": 15}, "65%"),
    ],
)
def test_a_firefights_shot_counts_its_mode_rounds_location_and_modifier(verb, more, odds):
    game = czft.play(A=czft.soldier(rifle=50), b=czft.foe())
    assert shown(czft, game, game.action("A", verb, **more), "b") == [odds]


def test_a_blow_at_a_surprised_foes_leg_has_not_the_odds_of_one_at_the_head():
    game = czft.play(A=czft.soldier((5, 5), "knife", melee=55), b=czft.foe(czft.away(0.5)))
    game["b"].alert = False
    blows = [game.action("A", "strike", choice=where) for where in ("head", "left leg")]
    assert [shown(czft, game, each, "b") for each in blows] == [["50%"], ["45%"]]


def test_a_target_that_is_barred_or_unknown_has_no_label():
    game = western.play("A . . . . . z . .|y")
    assert shown(western, game, game.action("A", "shoot", number=1), "z", "y", "", "zy") == []


@pytest.mark.parametrize("name", [name for name in SCENARIOS if "reference" in name])
def test_an_action_taken_as_it_is_offered_has_its_offers_labels(name):
    evening, compared = Evening(name, 0), 0
    while compared < 300 and not isinstance(turn := evening.turn, Over):
        figures = turn.figures[:1] if isinstance(turn, Waiting) else ()
        for offer in (each for n in figures for each in evening.ruleset.offers(evening.world, n)):
            slots = {type(slot): slot for slot in offer.slots}
            if offer.objection or ChoiceSlot in slots or not (slot := slots.get(FiguresSlot)):
                continue
            number = slots[NumberSlot].default if NumberSlot in slots else 0
            odds = [((c.figure,) * slot.most, c.label) for c in slot.candidates if "%" in c.label]
            plan, action = partial(evening.ruleset.plan, evening.world), offer.action
            assert list(labels(plan, replace(action, number=number), dict(odds))) == odds
            compared += len(odds)
        evening.step()
    assert compared
