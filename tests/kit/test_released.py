"""A game written for the first release runs unchanged, and takes the inventions that it can.

`released_tenpin.py` is that release's example, word for word.
"""

from typing import Annotated

import msgspec
import pytest
from msgspec import field

from shamble import kit
from shamble.cards.rulebook import rulebook
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.inventions.house import HouseRules
from shamble.core.inventions.shelf import shelf_for
from shamble.core.options import amend, options_of, spelt
from shamble.kit import Action
from shamble.lab.explorer import odds
from shamble.web.house import files
from tests.kit import released_tenpin
from tests.kit.registering import example_scenarios, registered
from tests.kit.snowballs import Match, foes
from tests.tenpin.registering import tenpin_registered

SURE = {"balls.light.hits_on": 1, "balls.light.true_for": 20}
NAMES = [name for name in dir(HouseRules) if not name.startswith("_")] + ["kinds", "shelf"]


@pytest.fixture
def game():
    with registered(released_tenpin.GAME, example_scenarios("tenpin")) as game:
        yield game


def bowl(match, target):
    return Action(match.player.id, "bowl", "light", (target.id,))


def test_it_plays_as_the_present_example_does():
    def log():
        match = Match("tenpin", players=2, start=[2, 4, 2, 2], foes=12, bands=[band])
        match.play(rounds=12)
        return match.log

    band = {"area": [8, 2, 4, 4], "count": 12}
    with tenpin_registered():
        now = log()
    with registered(released_tenpin.GAME, example_scenarios("tenpin")):
        assert log() == now
    assert any("Strike!" in line for line in now)


def test_its_own_class_of_rules_is_left_as_it_was(game):
    assert isinstance(game.info.rules(), released_tenpin.Rules)
    assert not hasattr(released_tenpin.Rules(), "kinds")


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"when": [{"name": "A", "on": "miss", "then": {"say": "!"}}]}, "miss"),
        ({"when": [{"name": "A", "on": "attack", "then": {"to_hit": 1}}]}, "attack"),
        ({"statuses.dazed.to_be_hit": 1}, "to_hit"),
        ({"kinds.zombie.wounds": 2}, "wounds"),
        ({"kinds.zombie.armour": 1}, "damage"),
    ],
)
def test_what_would_change_its_dice_is_refused_with_the_reason(game, changes, named):
    with pytest.raises(InputError, match=f"'{named}' has no meaning .* the game's own code"):
        amend(game.info.rules(), changes)


def test_a_kill_by_its_own_dice_sets_off_rules(game):
    conditions, then = {"by": "party", "within": 4}, {"who": "attacker", "status": "proud"}
    rule = {"name": "Pride", "on": "kill", "if": conditions, "then": then}
    rules = SURE | {"statuses.proud.badge": "star", "when": [rule], "zombie_speed": 1}
    match = Match("tenpin", rules=rules, **foes((6, 4), (9, 0), (23, 9)))
    near, far, _ = match.world.zombies()
    match.act(bowl(match, far))
    assert far.id not in match.world.figures
    assert not match.player.statuses
    match.next_turn()
    match.act(bowl(match, near))
    assert match.log[-1] == "Pride: Ada is proud."


def test_a_status_bars_its_deeds_and_its_foes_attacks(game):
    match = Match("tenpin", rules={"statuses.numb.cannot_attack": True}, **foes((3, 4)))
    [zombie] = match.world.zombies()
    for figure in (match.player, zombie):
        figure.hold("numb", counts=False, until=0)
    bars = {each.objection for each in game.offers(match.world, 1) if each.action.verb == "bowl"}
    assert bars == {"Ada is numb, and can't attack."}
    assert game.plan(match.world, bowl(match, zombie)).objections == [*bars]
    match.play(rounds=3)
    assert not any("bowls" in line or "zombie" in line for line in match.log)


def test_an_invented_foe_has_its_own_speed_range_and_size(game):
    kind = {"like": "zombie", "speed": 5, "range": 4, "size": "huge", "look": "ghoul"}
    rules = {"kinds.spitter": kind, "bites_on": 1}
    match = Match("tenpin", rules=rules, **foes((11, 4, "spitter")))
    match.wait(2)
    counter = match.view.figures[1].counter
    assert (counter.name, counter.size, counter.look) == ("Spitter", "huge", "ghoul")
    assert match.world.distance(match.player, *match.world.zombies()) == 4
    assert match.player.wounds == 1


def test_all_that_its_shelf_offers_can_be_played(game):
    shelf = shelf_for(game.info.rules())
    changes = {key: value for ready in shelf for key, value in ready.changes.items()}
    assert {"Runner", "Spitter", "Bloater", "Rough ground"} <= {each.name for each in shelf}
    match = Match("tenpin", rules=changes, **foes((20, 4), (22, 8)))
    match.play(rounds=8)
    assert match.world.state.fired


def with_field(name, kind, default):
    """The released game with one more house rule, and the values of it that its methods met."""
    met, own = [], (name, Annotated[kind, kit.option("Its own", "author")], default)
    rules = msgspec.defstruct("Rules", [own], bases=(released_tenpin.Rules,), frozen=True)

    class Game(released_tenpin.Tenpin):
        def decide(self, world, figure):
            assert isinstance(world.rules, rules)
            met.append(getattr(world.rules, name))
            return super().decide(world, figure)

        def odds(self, rules, query):
            met.append(getattr(rules, name))
            return super().odds(rules, query)

    Game.rules = rules
    return registered(Game(), example_scenarios("tenpin")), met


@pytest.mark.parametrize("name", NAMES)
def test_an_option_may_have_any_name_that_the_release_left_free(name):
    registration, met = with_field(name, int, 1)
    with registration as game:
        info, ankle = game.info, {"name": "Ankle", "on": "move", "then": {"say": "!"}}
        stored = msgspec.convert({"speed": 4, name: 2}, info.rules)
        assert {each.key: each.default for each in options_of(stored)}[name] == 2
        assert spelt(stored, {name: "3"}) == {name: 3}
        assert f"{name} = 3" in files.write_rules(info, "", {name: 3}).decode()
        assert rulebook(info, stored)

        invented = {} if name == "when" else {"when": [ankle]}
        match = Match("tenpin", rules={name: 5, **invented}, **foes((20, 4), (22, 9)))
        match.play(rounds=1)
        odds("tenpin", {name: 6}, weapon="light")
        assert met == [5, 6]
        assert bool(match.world.state.fired) == bool(invented)


@pytest.mark.parametrize("name", ["statuses", "weapons"])
def test_so_may_a_table_and_its_columns(name):
    class Curse(kit.Row, frozen=True):
        status: Annotated[str, kit.option("Status", "author")] = "hexed"
        aliases: Annotated[int, kit.option("Aliases", "author")] = 1

    table = field(default_factory=lambda: {"old": Curse()})
    registration, met = with_field(name, dict[str, Curse], table)
    with registration as game:
        changes = {f"{name}.new.like": "old", f"{name}.new.aliases": 2}
        assert spelt(game.info.rules(), changes) == changes
        assert "aliases = 2" in files.write_rules(game.info, "", changes).decode()
        assert shelf_for(game.info.rules())
        assert catalogue.adjust(catalogue.shipped("tenpin/league-night"), changes)
        odds("tenpin", changes, weapon="light")
        assert met[0]["new"].aliases == 2
