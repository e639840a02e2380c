"""What the form for inventing rules is told, and who may bring an invention into play."""

import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.inventions.model import Rule, Status
from shamble.core.options import amend
from shamble.web.house.inventing.listing import listing
from shamble.web.house.inventing.pending import Pending
from shamble.web.house.inventing.proposals import (
    RowProposal,
    RuleProposal,
    StatusProposal,
    WrittenProposal,
    judged,
)
from tests.web.visiting import Player, join, refusal, serve_yard

GAMES = list(catalogue.games())
PINNING = {
    "name": "Heads down",
    "on": "miss",
    "if": {"weapon": "saw"},
    "then": {"status": "pinned", "rounds": 1},
}
PINNED = {"when.heads down": PINNING, "statuses.pinned": {"name": "pinned", "move": 0}}


def pending(game="skirmish", changes=None, inherited=None):
    ruleset = catalogue.game(game)
    return Pending(ruleset, amend(ruleset.info.rules(), inherited or {}), changes or {})


def rule(on, conditions, name="", **then):
    entry = {"name": "?", "on": on, "if": conditions, "then": then}
    return RuleProposal(name=name, rule=msgspec.convert(entry, Rule))


def first_shift(verdict):
    shift = verdict.sample.shifts[0]
    return shift.before, shift.after


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve_yard(tmp_path_factory.mktemp("data")) as server:
        yield server


# A shot that hits on n kills with the chance 0.1 + (n - 1) * 0.04, and a FAMAS has two.
@pytest.mark.parametrize(
    ("conditions", "odds"),
    [
        ({"within": 3}, ("51%", "62%")),
        ({"beyond": 20}, ("39%", "51%")),
        ({"cover": True}, ("39%", "51%")),
        ({"moved": True}, ("22%", "30%")),
        ({"from_round": 7, "time": "night"}, ("51%", "62%")),
        ({"weapon": "saw"}, ("66%", "76%")),
        ({"target_status": "suppressed"}, ("51%", "62%")),
    ],
)
def test_the_sample_attack_is_one_that_the_rule_applies_to(conditions, odds):
    assert first_shift(judged(pending(), rule("attack", conditions, to_hit=2))) == odds


def test_a_rule_with_no_sample_says_why():
    [note] = judged(pending(), rule("attack", {"by": "zombie"}, to_hit=2)).notes
    assert note.startswith("Sample odds are only for the party's own attacks")
    [note] = judged(pending(), rule("round", {}, foes=2)).notes
    assert note.endswith("Instead, 2 zombies come from afar.")


def test_an_unsound_proposal_is_refused_in_words():
    def refused(proposal):
        return judged(pending(changes=PINNED), proposal).refusal

    assert refused(RuleProposal()) == "Choose what happens then."
    assert refused(rule("attack", {"within": 2, "beyond": 3}, damage=1)).startswith("No range is")
    assert "already" in refused(rule("hit", {}, name="HEADS-down", damage=1))
    assert "already" in refused(StatusProposal(name="Suppressed"))
    assert "needs a letter" in refused(WrittenProposal(name="...", text="Be kind."))
    assert "20" in refused(RowProposal(table="kinds", like="zombie", traits={"wounds": 21}))


def test_a_ready_status_is_added_when_it_is_picked_and_a_name_is_never_suggested_twice():
    form, proposal = pending(), rule("miss", {}, status="pinned", rounds=1)
    for _ in range(2):
        form = form.edited(judged(form, proposal).edits)
    assert list(form.changes) == ["statuses.pinned", "when.pinned", "when.pinned 2"]
    assert form.rules.statuses["pinned"].move == 0


@pytest.mark.parametrize("where", ["changes", "inherited"])
def test_rules_and_weapons_follow_a_status_that_is_renamed_or_removed(where):
    form = pending(**{where: PINNED | {"weapons.saw.status": "pinned"}})
    renaming = StatusProposal(name="Cowering", replacing="statuses.pinned", status=Status(move=0))
    renamed = form.edited(judged(form, renaming).edits).rules
    assert list(renamed.statuses) == ["cowering"]
    assert renamed.when["heads down"].then.status == renamed.weapons["saw"].status == "cowering"
    status = next(each for each in listing(form).in_force if each.key == "statuses.pinned")
    assert status.needed_by == ["Heads down"]
    assert form.edited(status.removal).rules == pending().rules


def test_faulty_changes_are_still_listed_so_that_they_can_be_mended():
    found = listing(pending(changes={"when.heads down": PINNING, "hit_on": 99}))
    assert [each.name for each in found.in_force] == ["Heads down"]
    assert "hit_on" in found.problem


def test_a_status_that_another_rule_needs_stays_when_its_ready_rule_goes():
    def switched(form):
        return form.edited(next(e.switch for e in listing(form).shelf if e.name == "Suppression"))

    form = switched(switched(pending()).edited({"when.heads down": PINNING}))
    assert list(form.changes) == ["statuses.pinned", "when.heads down"]


@pytest.mark.parametrize("game", GAMES)
def test_everything_on_the_shelf_is_switched_on_and_off(game):
    form = pending(game)
    for number, ready in enumerate(listing(form).shelf):
        if not ready.on:
            on = form.edited(ready.switch)
            after = listing(on).shelf[number]
            assert (after.on, on.problem) == (True, None)
            assert on.edited(after.switch).changes == {}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_sample_odds_for_a_rule_a_weapon_and_a_foe(game):
    form = pending(game)
    vocabulary = form.rules.vocabulary
    gun = vocabulary.gun or next(iter(form.rules.weapon_rows()))
    foe = RowProposal(table=form.foe_table, like=form.rules.usual_foe(), traits={"wounds": 9})
    worse = {"damage": -3} if "to_hit" in vocabulary.lacks else {"to_hit": -vocabulary.step}
    weapon = RowProposal(table="weapons", like=gun, traits=worse)
    conditions = {"within": 3, "cover": None if "cover" in vocabulary.lacks else True}
    for proposal in (rule("attack", conditions, damage=2), weapon, foe):
        assert judged(form, proposal).sample


def test_the_host_brings_inventions_into_play_without_being_the_gm(server):
    rules = {"kinds.brute.like": "zombie", "weapons.zapper.like": "saw"}
    table = server.new_table("skirmish/tutorial", rules=rules)
    path, key = f"/api/tables/{table}", join(server, table, "Sam")
    uses = {each["offer"]["label"]: each["offer"] for each in server.fetch("GET", f"{path}/uses")}
    add = uses["Put one on the map"]["action"] | {"spot": [900, 900]}
    with Player(server, table) as host, Player(server, table, key) as guest:
        assert host.send("tool", action=add) is None
        assert host.send("tool", action=uses["Hand it to Ace"]["action"]) is None
        sheets = {each["sheet"]["name"]: each for each in host.update["view"]["figures"]}
        assert "Brute" in sheets
        assert "Zapper" in sheets["Ace"]["sheet"]["summary"]
        ace = [sheets["Ace"]["counter"]["id"]]
        for action in (
            add | {"choice": "friend"},
            uses["Make it a brute"]["action"] | {"figures": ace},
        ):
            assert host.send("tool", action=action) == "That is the GM's to do."
        assert guest.send("tool", action=add) == "That is the GM's to do."
    assert server.fetch("GET", f"{path}/uses", key=key) == []
    assert len(server.fetch("POST", f"{path}/inventions", {}, key=key)["in_force"]) == 2
    proposal = {"proposal": {"kind": "rule"}}
    assert refusal(server, "POST", f"{path}/proposal", proposal, key=key)[0] == 403


def test_the_lab_compares_a_scenario_with_a_change_and_without(server):
    doom = {"name": "Doom", "on": "round", "if": {"by": "party"}, "then": {"harm": 5}}
    versions = {"scenario": "mine/yard", "before": {}, "after": {"when.doom": doom}}
    found = server.fetch("POST", "/api/lab/comparison", versions)
    assert found["changed"]["high"] < found["now"]["low"]
    assert "Doom" in found["changes"][0]
    assert "Doom fired" in found["note"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_bring_a_new_foe_and_a_new_weapon_into_play(server, game):
    rows = [each for each in listing(pending(game)).inventable if each.like]
    rules = {f"{each.table}.odd {each.noun}.like": each.like for each in rows}
    table = server.new_table(f"{game}/reference", rules=rules | {"foes": 1})

    def use(label):
        uses = server.fetch("GET", f"/api/tables/{table}/uses")
        return next(each["offer"] for each in uses if each["offer"]["label"].startswith(label))

    with Player(server, table) as host:
        assert host.send("tool", action=use("Hand it")["action"]) is None
        add = use("Put one")
        assert (
            host.send("tool", action=add["action"] | {"spot": add["slots"][0]["default"]}) is None
        )
        turn = use("Make it")
        figures = [turn["slots"][0]["candidates"][0]["figure"]]
        assert host.send("tool", action=turn["action"] | {"figures": figures}) is None
        assert "turns out to be an odd foe" in "".join(host.heard)
