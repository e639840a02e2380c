import json
import tomllib
from urllib.error import HTTPError

import pypdfium2
import pytest

from shamble.cli.flags import house_rules
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.options import added_rows, amend, options_of
from shamble.table.store import Store
from shamble.web.house.files import read_rules, write_rules
from shamble.web.house.store import HouseRuleStore
from tests.cards.pages import text
from tests.serving import Server

Z3E = catalogue.game("z3e").info
FILE = """\
format = 1
game = "z3e"
foes = 30
Injure-From = 3
heal_with_supplies = [7, 7, 2]
weapons.pistol.damage = 1

[weapons."Arbalète Lourde"]
rounds = 1
like = "Rifle"
"""
CHANGES = {
    "foes": 30,
    "injure_from": 3,
    "heal_with_supplies": [7, 7, 2],
    "weapons.pistol.damage": 1,
    "weapons.arbalète lourde.like": "rifle",
    "weapons.arbalète lourde.rounds": 1,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


def as_json(value):
    return json.loads(json.dumps(value))


def refusal(request, *arguments, **named):
    with pytest.raises(HTTPError) as caught:
        request(*arguments, **named)
    return caught.value.code, caught.value.read().decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    changes = read_rules(Z3E, FILE.replace("\n", "\r\n").encode(encoding), "ours.toml")
    assert list(as_json(changes).items()) == list(CHANGES.items())


def test_an_exported_file_is_what_the_rules_flag_takes(tmp_path):
    file = tmp_path / "ours.toml"
    file.write_bytes(write_rules(Z3E, 'Ours "x" = 1', CHANGES))
    tables = tomllib.loads(file.read_text("utf-8"))
    assert (tables["format"], tables["game"], tables["foes"]) == (1, "z3e", 30)
    rules = house_rules(Z3E, file, None)
    assert (rules.injure_from, rules.heal_with_supplies) == (3, (7, 7, 2))
    bow = rules.weapons["arbalète lourde"]
    assert (bow.to_hit, bow.rounds, rules.weapons["pistol"].damage) == (1, 1, 1)


@pytest.mark.parametrize("game", catalogue.games())
def test_every_option_of_every_game_survives_a_file(game):
    info = catalogue.game(game).info
    changes = {each.key: each.default for each in options_of(info.rules())}
    assert as_json(read_rules(info, write_rules(info, "", changes), "all.toml")) == as_json(changes)


def test_a_new_row_is_kept_with_what_makes_it_again():
    made = {"kinds.brute.like": "tank", "kinds.brute.damage": 0, "kinds.brute.move": 4}
    rules = amend(Z3E.rules(), made | {"injure_from": 2})
    assert added_rows(rules, Z3E.rules()) == {"kinds.brute": made}


def test_a_set_from_a_newer_shamble_is_named_and_left_alone(store):
    rulebook, record = HouseRuleStore(store, Z3E), {"version": 2, "rules": []}
    store.keep("house rules/z3e", "future", record)
    assert "newer" in rulebook.contents().problems[0]
    for change in (lambda: rulebook.save("Future", {}), lambda: rulebook.discard("future")):
        with pytest.raises(InputError, match="newer"):
            change()
    assert store.kept("house rules/z3e", "future", dict) == record


def test_an_import_never_replaces_a_different_set(store):
    rulebook = HouseRuleStore(store, Z3E)
    names = [rulebook.add("Ours", {"kill_from": n}).name for n in (5, 5, 4)]
    assert names == ["Ours", "Ours", "Ours 2"]
    assert [each.changes for each in rulebook.contents().sets] == [{"kill_from": n} for n in (5, 4)]


def test_a_set_is_saved_for_its_own_game_and_deleted(server):
    saved = {"name": "../Hard & <b>", "changes": {"claw_dice": 3}}
    server.fetch("POST", "/api/house/western/sets", saved | {"changes": {"Claw Dice": "3"}})
    assert server.fetch("GET", "/api/house/western")["sets"] == [saved]
    assert server.fetch("GET", "/api/house/skirmish")["sets"] == []
    server.fetch("DELETE", "/api/house/western/sets?name=../hard+%26+%3Cb%3E")
    assert server.fetch("GET", "/api/house/western")["sets"] == []


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (FILE.replace("Injure-From", "injur_from"), "ours.toml, line 4"),
        (FILE.replace("z3e", "western"), "are for western"),
        (FILE.replace("format = 1", "format = 2"), "newer"),
        ("", "no house rules"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_nothing_is_kept(server, content, complaint):
    path = "/api/house/z3e/import?file=ours.toml"
    status, detail = refusal(server.open, "POST", path, content.encode())
    assert status == 400
    assert complaint in detail
    assert server.fetch("GET", "/api/house/z3e")["sets"] == []


def test_the_printed_rulebook_has_the_changes(server):
    draft = {"name": "Hard", "changes": {"claw_dice": 3}, "scenario": "western/dawn"}
    with server.open("POST", "/api/house/western/print", json.dumps(draft).encode()) as response:
        book = pypdfium2.PdfDocument(response.read())
    assert "Zombie 2 squares 3 dice 1 die" in " ".join(map(text, book))


def test_the_library_is_the_hosts_alone(server):
    assert refusal(server.fetch, "GET", "/api/house/z3e", key="")[0] in (401, 403)
