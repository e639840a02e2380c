"""`kit.Game` leaves a game its own names, and refuses a design that can't be played."""

import sys
from typing import Annotated

import pytest
from msgspec import field

from shamble import kit
from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.engine.game import Game as EngineGame
from shamble.kit import Action
from shamble.lab.trials import play_out
from tests.conformance.test_every_game import saved
from tests.kit.registering import registered
from tests.kit.snowballs import Match, Snowballs, foes
from tests.tenpin.registering import LEAGUE_NIGHT, tenpin_registered


@pytest.fixture
def tenpin():
    with tenpin_registered():
        yield sys.modules["tenpin"]


def league_night():
    game, dice = catalogue.game("tenpin"), SeededReferee(1)
    play_out(game, world := game.setup(catalogue.shipped(LEAGUE_NIGHT), dice), "careful", "", dice)
    return saved(world), game.epilogue(world)


def test_a_game_may_have_helpers_named_like_anything_of_the_engines(tenpin):
    ruleset = catalogue.game("tenpin")
    engines = {*dir(EngineGame), *dir(ruleset), "space", "doors", "party", "enemy", "alternate"}
    names = engines - set(dir(tenpin.Tenpin))
    assert {"settle", "upkeep", "refit", "rank", "info", "plan", "fog"} <= names

    def helper(*_):
        pytest.fail("Shamble called a game's own helper")

    members = {"__module__": "tenpin", **dict.fromkeys(names, helper)}
    usual = league_night()
    with registered(type("Crowded", (tenpin.Tenpin,), members)(), {}):
        assert league_night() == usual


def test_a_game_without_doors_keeps_the_verb_open_and_a_table_called_kinds(tenpin):
    class Marble(kit.Row, frozen=True):
        pass

    class Rules(tenpin.Rules, frozen=True):
        kinds: Annotated[dict[str, Marble], kit.option("Kinds of ball", "author")] = field(
            default_factory=lambda: {"marble": Marble()}
        )

    class Presents(tenpin.Tenpin):
        __module__, rules = "tenpin", Rules

        def work_out(self, world, figure, action):
            return kit.Plan(lambda referee: kit.say(referee, f"The game's own {action.verb}."), [])

    with registered(Presents(), {}):
        match = Match("tenpin", **foes((20, 4)))
        match.act(Action(match.player.id, "open"))
        assert (match.log, match.shown()) == (["The game's own open."], ["Ada", "Zombie"])


def test_acting_out_a_shot_draws_no_wave(tenpin):
    wave = {"area": [20, 1, 2, 2], "count": 2, "fixed": True, "gunfire": 1}
    match = Match("tenpin", waves=[wave], **foes((20, 8)))
    match.world.public.show("shot", match.player, *match.world.zombies(), match)
    match.wait(2)
    assert match.shown() == ["Ada", "Zombie"]


def test_tenpin_as_it_is_has_fog_contacts_and_other_people(tenpin):
    others = [{"side": side, "at": [12, y]} for y, side in enumerate(("friend", "hostile"), 3)]
    wall = {"walls": [{"line": [[8, 0], [8, 8]]}]}
    keys = {"others": others, "contacts": [[3, 9]], "fog": True, **foes((20, 4))}
    match = Match("tenpin", {"kind": "last", "rounds": 6}, wall, **keys)
    assert "Hostile" not in match.shown()
    assert match.play().result in ("won", "lost")
    assert match.world.state.contacts.drawn
    assert any(line.startswith("Friend bowls.") for line in match.gm_log)


@pytest.mark.parametrize(
    ("rules", "choices", "problem"),
    [
        (Snowballs.rules, {"space": "feet"}, "no space called 'feet'. Choose from: squares, hexes"),
        (Snowballs.rules, {"enemy": kit.Force("orc", "orcs", "orc")}, "no look called 'orc'"),
        (kit.BaseRules, {}, "need a table of kit.Kinds"),
    ],
)
def test_a_design_that_cannot_be_played_is_refused_with_the_reason(rules, choices, problem):
    with pytest.raises((TypeError, ValueError), match=problem):
        type("Odd", (Snowballs,), {"id": "odd", "rules": rules})(**choices)
