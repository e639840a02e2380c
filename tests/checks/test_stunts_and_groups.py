"""Stunts and group checks, in every game and at a table."""

from random import Random

import pytest

from shamble.core.actions import STUNT, Action
from shamble.core.errors import IllegalMoveError
from shamble.lab.bots import Position
from shamble.table.commands import Act, Answer, Faces, Undo
from shamble.table.table import Table
from tests.checks.vault import GAMES, Vault, scenario
from tests.table.playing import ALICE, assign, do, game_night, state, texts, update

every_game = pytest.mark.parametrize("game", GAMES)
WORDS = "I {swing} from the <rafters>"
SAID = "Ann tries a stunt: “I {swing} from the <rafters>.”"
FOE = {"bands": [{"area": [5, 4, 1, 1], "count": 1}], "foes": 1}


def facing_a_foe(game, **keys):
    vault = Vault(game, **FOE, **keys)
    [foe] = vault.world.foes()
    return vault, foe


def count_harm(vault, monkeypatch):
    """The victim of each hit that the game is asked to roll. None of them does anything."""
    victims = []
    monkeypatch.setattr(vault.game, "harm", lambda _, hit, __: victims.append(hit.target) or 0)
    return victims


@every_game
def test_a_stunt_that_works_rolls_the_games_harm_on_those_caught(game):
    vault, foe = facing_a_foe(game, rules={"stunts.life.hits": 20, "stunts.life.catches": 1})
    [offer] = vault.offers(STUNT)
    assert [(each.figure, each.likely) for each in offer.slots[-1].candidates] == [(foe.id, True)]
    vault.act(STUNT, luck=True, text=WORDS, figures=(foe.id,), values={"risk": "life"})
    assert vault.log[0] == SAID
    assert not vault.world.foes()
    assert vault.world.party_kills() == 1


@every_game
@pytest.mark.parametrize(("risk", "hits"), [("noise", 0), ("limb", 1), ("life", 3)])
def test_a_stunt_that_fails_costs_the_action_and_what_was_risked(game, risk, hits, monkeypatch):
    vault, foe = facing_a_foe(game)
    victims, heard = count_harm(vault, monkeypatch), []
    monkeypatch.setattr(vault.game, "make_noise", lambda _, figure, __: heard.append(figure))
    vault.act(STUNT, luck=False, text=WORDS, figures=(foe.id,), values={"risk": risk})
    assert (victims, heard) == ([vault.ann] * hits, [vault.ann])
    assert vault.plan(STUNT, text=WORDS).objections


@every_game
def test_the_milder_stunt_drives_a_foe_back_and_costs_it_the_turn(game):
    vault, foe = facing_a_foe(game)
    before = vault.world.distance(vault.ann, foe)
    vault.act(STUNT, luck=True, text=WORDS, figures=(foe.id,), values={"effect": "shove"})
    assert vault.world.distance(vault.ann, foe) >= before + 3
    assert not vault.world.yet_to_act(foe)


def test_the_preview_gives_the_chance_the_gain_and_the_cost():
    """A six kills: 1 - (5/6)^4 is 52%. With no points, Ann can't have hers rolled again."""
    vault, foe = facing_a_foe("z3e")
    vault.ann.points = 0
    preview = vault.plan(STUNT, text="Hup", figures=(foe.id,), values={"level": "easy"}).preview()
    assert (preview.title, *preview.lines) == (
        "67%: “Hup.”",
        "If it works: 4 damage rolls on a zombie. Kill 52%",
        "If it fails: a loud noise, and 1 damage roll on Ann. Death 17%",
    )


@pytest.mark.parametrize(
    "slots",
    [
        {"text": " "},
        {"text": "x" * 201},
        {"values": {"level": "desperate"}},
        {"values": {"risk": []}},
        {"values": {"odds": 1}},
        {"figures": (999,)},
    ],
)
def test_a_stunt_that_makes_no_sense_is_refused(slots):
    with pytest.raises(IllegalMoveError):
        Vault("z3e").plan(STUNT, **({"text": WORDS} | slots))


def test_a_stunt_neither_offers_nor_catches_a_hidden_foe():
    vault = Vault("z3e", door={}, **FOE)
    [foe], [offer] = vault.world.foes(), vault.offers(STUNT)
    assert [type(each).__name__ for each in offer.slots] == ["TextSlot", *["PickSlot"] * 3]
    with pytest.raises(IllegalMoveError, match="no such figure"):
        vault.plan(STUNT, text=WORDS, figures=(foe.id,))


def test_no_bot_is_offered_a_stunt():
    vault = Vault("z3e")
    offers = Position(vault.game, vault.world, vault.ann.id, Random(1)).offers
    assert vault.offers(STUNT)
    assert STUNT not in [each.action.verb for each in offers]


# At a table

TRY = Action(1, STUNT, text=WORDS, values={"level": "normal", "risk": "noise"})


def test_with_no_gm_the_tables_level_stands(store):
    table = Table.start(store, scenario("western"))
    do(table, Act, TRY)
    assert SAID in texts(table)
    assert any(text.startswith("Chance 50%") for text in texts(table))


def test_only_the_gm_is_asked_and_a_refusal_costs_nothing(store):
    table = game_night(store, scenario("z3e", players=2))
    before = state(table)
    do(table, Act, TRY, by=ALICE)
    assert update(table, ALICE).question is None
    assert (update(table).awaited.kind, update(table).question.default) == ("ruling", "normal")
    with pytest.raises(IllegalMoveError):
        do(table, Answer, "easy", by=ALICE)
    do(table, Answer, "refuse")
    assert (state(table), texts(table).count(SAID)) == (before, 1)


def test_a_player_may_back_out_of_worse_odds_or_go_on(store):
    table = game_night(store, scenario("z3e", players=2))
    before = state(table)
    do(table, Act, TRY, by=ALICE)
    do(table, Answer, "desperate")
    assert "desperate: 17%" in update(table, ALICE).question.text
    do(table, Answer, "stop", by=ALICE)
    assert state(table) == before
    do(table, Undo)
    do(table, Answer, "go", by=ALICE)
    assert any(text.startswith("Chance 17%") for text in texts(table, ALICE))
    assert table.waiting() == (2,)


def test_a_stunt_is_rolled_with_real_dice_once_the_gm_has_ruled(store):
    table = game_night(store, scenario("western", players=2))
    assign(table, ALICE, real_dice=True)
    do(table, Act, TRY, by=ALICE)
    do(table, Answer, "easy")
    do(table, Faces, [3], by=ALICE)
    assert texts(table)[-1] == "Chance 67%: Ann pulls it off!"


# Group checks


@every_game
def test_a_group_check_tells_its_purpose_and_each_result(game):
    vault = Vault(game, players=3)
    _, second, third = vault.world.party()
    agenda, values = list(vault.world.state.agenda), {"purpose": "To cross", str(third.id): False}
    vault.tool("group check", luck=True, values=values)
    told = [each for each in vault.log if "rolls" not in each]
    assert told[0].endswith(": To cross.")
    assert told[1:] == ["Ann succeeds.", f"{second.name} succeeds.", "To cross: 2 of 2 succeed."]
    assert vault.world.state.agenda == agenda


def test_in_a_group_check_having_the_skill_helps():
    vault = Vault("western", players=2, skills=["riding"])
    action = Action(-1, "group check", values={"check": "Riding"})
    [line] = vault.game.info.master.plan(vault.world, action).preview().lines
    assert line == f"Ann 83%, {vault.world.party()[1].name} 50%"


def test_any_of_a_fire_team_can_call_for_a_group_check():
    vault = Vault("czft", players=2)
    vault.act("group roll", values={"check": "Listen", "purpose": "To hear the patrol"})
    assert vault.log[0] == "Ann calls for a check of Listen: To hear the patrol."
    assert vault.rolled.count("skill check") == 2
