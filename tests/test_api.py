"""What docs/developers/api.md promises. Add to these lists freely, but never take from them."""

import inspect
import json
import re
from abc import ABC
from io import BytesIO
from operator import attrgetter
from pathlib import Path
from typing import Generic
from zipfile import ZipFile

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from shamble import kit, lab
from shamble.cli.app import app
from shamble.core.views import Counter, FigureView, View
from tests.maps.samples import cottage
from tests.web.visiting import invitation, refusal, serve_yard
from tests.yard import YARD

GUIDES = Path(__file__).parents[1] / "docs" / "developers"
MANUAL = (GUIDES / "api.md").read_text("utf-8")

NAMES = {
    lab: """Balance Bench Comparison Estimate InputError NothingPlayedError Opinion Position Sim
        Sweep balance compare odds save scenario sim sweep""",
    kit: """Action AttackOdds AttackQuery BaseRules Candidate Choice ChoiceSlot Engagement Figure
        FiguresSlot Force Game IllegalMoveError Kind Modifier NumberSlot Offer Outcome PathSlot
        PlaceSlot Plan Preview Referee Row Rules SpotSlot TextSlot Tone Weapon World attack_odds
        look_up odds_of option passes percent roll say""",
}
# Each one's first parameters, in order.
SIGNATURES = {
    lab.scenario: "name changes",
    lab.sim: "scenario",
    lab.balance: "scenario key target values",
    lab.odds: "game rules",
    lab.Bench: "workers scheduler progress",
    lab.Estimate: "value low high",
    kit.Action: "figure verb choice figures place path number text spot",
    kit.Offer: "action label icon hint slots objection free",
    kit.Choice: "value label",
    kit.Candidate: "figure label",
    kit.ChoiceSlot: "choices",
    kit.FiguresSlot: "candidates most",
    kit.PlaceSlot: "near far",
    kit.PathSlot: "near far",
    kit.SpotSlot: "label default",
    kit.NumberSlot: "label most default sides",
    kit.TextSlot: "label longest",
    kit.Plan: "resolve objections preview free",
    kit.Preview: "title lines",
    kit.AttackOdds: "title working chances",
    kit.Figure: "id kind cell name seat wounds counts",
    kit.option: "label source least most group",
    kit.passes: "referee figure purpose need sides",
    kit.roll: "referee figure purpose need sides",
    kit.Force: "one many look names hurt killed",
    kit.Game: "space doors alternate move_and_act party enemy",
    kit.World.engage: "self attacker target weapon manner",
    kit.World.resolve: "self attack rule referee",
    kit.World.approach: "self figure other",
    kit.say: "referee text tone",
    kit.look_up: "name known what keys",
}
MEMBERS = {
    lab.Position: "view offers advice objections",
    lab.Bench: "cancel",
    lab.Comparison: "before after difference differences real",
    lab.Sweep: "axes points",
    lab.Balance: "value win_rate nearest check tried",
    kit.World: """party zombies figures neighbours target distance sees show kill rules enemies
        approach engage resolve""",
    kit.Figure: "id kind name seat side wounds counts is_foe label moved",
    kit.Kind: "speed reach look",
    kit.Outcome: "MISS HIT WOUND KILL",
    kit.Engagement: """attacker target weapon manner range cover moved modifiers damage spare_lives
        bar""",
    View: "figures",
    FigureView: "counter",
    Counter: "id name side seat at",
}

RULES = "--rule --rules --json"
RUN = f"--games --seed --players --bot --workers --scheduler --out {RULES}"
DECK = f"--day --area --time --collection --tilt --seed --data {RULES}"
KEEP = "--game --out --force --data --json"
FLAGS = {
    "": "--data --version",
    "serve": "--port --no-browser --lan --public-url --data",
    "backup": "--data",
    "scenarios": "--json",
    "rules": f"--pdf --paper {RULES}",
    "character": f"--seed --pdf --paper {RULES}",
    "check": "--json",
    "odds z3e": f"--weapon --range --to-hit --specialised --injuries {RULES}",
    "odds skirmish": f"--weapon --range --moved --obscured {RULES}",
    "odds western": f"--weapon --dice {RULES}",
    "odds czft": f"""--weapon --skill --range --mode --rounds --con --armour --at --modifier
        --zombie {RULES}""",
    "sim": RUN,
    "compare": RUN,
    "sweep": f"--vary {RUN}",
    "balance": f"--vary --target {RUN}",
    "watch": f"--seed --game --players --bot --data {RULES}",
    "deck collection": "--full --json",
    "deck list": DECK,
    "deck odds": DECK,
    "deck draw": f"--draws {DECK}",
    "deck print": f"""--out --paper --size --backs --offset-x --offset-y --low-ink --reference
        --no-reference --cards {DECK}""",
    "map info": "--json",
    "map import": f"--square --width --fair {KEEP}",
    "map generate": f"--seed --size --goal --fair {KEEP}",
}

FEW = "yard.toml --games 2 --workers 1 --seed 1"
SIM = """games wins losses unfinished win_rate.value win_rate.low win_rate.high figures actions
    seconds seed bot players foes stopped"""
MAP = "width height wall_length doors windows picture"
KEYS = {
    "scenarios": "id game title",
    "rules z3e": "key default source label group",
    "odds z3e --weapon rifle": "kill exact working",
    "character z3e": "name background facts seed",
    "check yard.toml": "kind game title foes",
    "check rules.toml": "kind game changes",
    "check figures.txt": "kind rows miniatures",
    "check cottage.dd2vtt": f"kind {MAP}",
    f"sim {FEW}": SIM,
    f"compare {FEW} --rule foes=1": "difference real verdict changes differences before after",
    f"sweep {FEW} --vary foes=1,2": "vary points.values points.win_rate",
    f"balance {FEW} --vary foes=1..2": f"value found nearest key target tried {SIM}",
    "watch yard.toml --seed 1": "id",
    "deck collection figures.txt": "name count kind",
    "deck list": "cards.kind cards.name cards.dice modifiers seed lacks",
    "deck odds": "zombies civilians figures",
    "deck draw": "draws.encounter draws.discards seed",
    "deck print --collection figures.txt --out deck.pdf": "file cards seed warnings",
    "map info cottage.dd2vtt": MAP,
    "map import cottage.dd2vtt": "scenario game title",
    "map generate --size 18x18 --seed 1": "scenario game title seed",
}


def lacking(answer, keys):
    """Those of the dotted keys that some JSON lacks. A list is judged by its first item."""

    def has(value, key, *deeper):
        value = value[0] if isinstance(value, list) else value
        return key in value and (not deeper or has(value[key], *deeper))

    return [key for key in keys.split() if not has(answer, *key.split("."))]


@pytest.mark.parametrize("module", NAMES, ids=attrgetter("__name__"))
def test_a_module_exports_just_what_the_manual_names(module):
    names = NAMES[module].split()
    assert sorted(module.__all__) == names
    assert set(names) <= set(dir(module)) & set(re.findall(r"`(\w+)`", MANUAL))


@pytest.mark.parametrize("called", SIGNATURES, ids=attrgetter("__name__"))
def test_parameters_keep_their_names_and_order(called):
    promised = SIGNATURES[called].split()
    assert list(inspect.signature(called).parameters)[: len(promised)] == promised


@pytest.mark.parametrize("kind", MEMBERS, ids=attrgetter("__name__"))
def test_classes_keep_their_members(kind):
    assert set(MEMBERS[kind].split()) <= {*dir(kind), *inspect.get_annotations(kind)}


def test_a_game_need_write_only_four_methods():
    assert kit.Game.__abstractmethods__ == {"deeds", "work_out", "attack", "odds"}


@pytest.mark.parametrize("kind", [kit.Game, kit.World], ids=attrgetter("__name__"))
def test_a_games_base_and_its_world_have_no_member_that_the_manual_omits(kind):
    guide = (GUIDES / "adding-a-game.md").read_text("utf-8")
    named = set(re.findall(r"`(?:world\.)?(\w+)", guide))
    members = {*dir(kind), *inspect.get_annotations(kind)} - set(dir(Generic)) - set(dir(ABC))
    assert {each for each in members if not each.startswith("__")} <= named


def test_commands_keep_their_flags():
    shamble = get_command(app)
    for line, promised in FLAGS.items():
        command = shamble
        for word in line.split():
            command = command.commands[word]
        flags = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        assert set(promised.split()) <= flags, line


@pytest.mark.parametrize("line", KEYS)
def test_commands_keep_their_keys_and_read_files_of_the_first_version(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("yard.toml").write_text(YARD, "utf-8")
    Path("rules.toml").write_text('format = 1\ngame = "z3e"\nkill_from = 5\n')
    Path("figures.txt").write_text("14 zombies\nAxeman\n")
    Path("cottage.dd2vtt").write_bytes(cottage())
    done = CliRunner().invoke(app, ["--data", "data", *line.split(), "--json"])
    assert done.exit_code == 0, done.exception
    assert lacking(json.loads(done.stdout), KEYS[line]) == []


def test_routes_keep_their_paths_and_keys(tmp_path):
    with serve_yard(tmp_path) as server:
        assert server.fetch("GET", "/healthz", key="") == "ok"
        shelf = "games.id games.title scenarios.id scenarios.game scenarios.title"
        assert lacking(server.fetch("GET", "/api/scenarios"), shelf) == []
        table = server.new_table("mine/yard", players=1, rules={"foes": 1}, name="Friday")
        saved = server.fetch("GET", "/api/tables")
        assert lacking(saved, "id name game title status updated") == []
        pages = "/", "/lab", "/deck", "/maps", f"/tables/{table}", invitation(server, table)
        for page in (*pages, f"/api/tables/{table}/report"):
            assert "<title>" in server.fetch("GET", page), page
        with server.open("GET", f"/api/tables/{table}/export") as response:
            exported = response.read()
        assert json.loads(ZipFile(BytesIO(exported)).read("game.json"))["version"] == 2
        with server.open("POST", "/api/imports", exported) as response:
            assert json.load(response)["id"] != table
        campaign = server.fetch("POST", "/api/campaigns", {"game": "z3e", "party": [{}]})["id"]
        assert lacking(server.fetch("GET", "/api/campaigns"), "id name game status updated") == []
        for page in (f"/campaigns/{campaign}", f"/api/campaigns/{campaign}/journal.html"):
            assert "<title>" in server.fetch("GET", page), page
        assert json.loads(refusal(server, "POST", "/api/tables", {"scenario": "?"})[1])["detail"]
