"""Inventions in saved sets, in files, and from one game to the next."""

import tomllib
from io import BytesIO

import pytest

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.inventions.differences import changed_inventions
from shamble.core.inventions.shelf import shelf_for
from shamble.core.options import amend
from shamble.lab.forecasts import forecast
from shamble.maps.files import opened_scenario, written
from shamble.pictures import Pictures
from shamble.table import archive, custom_rows, importing, sequels
from shamble.table.commands import Amend, Faces, Undo
from shamble.table.people import HOST
from shamble.table.records import Origin
from shamble.table.report import battle_report
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.house.files import checked, read_rules, write_rules
from shamble.web.house.store import HouseRuleStore
from tests.inventions.test_reading import FILE, read
from tests.table.playing import assign, do, shoot, texts, update
from tests.yard import yard

INFO = catalogue.game("skirmish").info
CLOSE = {"name": "Close in", "on": "attack", "if": {"within": 3}, "then": {"to_hit": 2}}
SENTENCE = "When an attack is made and the range is 3 inches or less, then it has +2 to hit."
TASER = {
    "statuses.shocked": {"name": "shocked", "loses_turn": True},
    "weapons.taser.like": "saw",
    "weapons.taser.status": "shocked",
}


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


def test_the_differences_between_two_sets_lead_from_one_to_the_other():
    old = read()
    new = amend(old, {"when.close in.to_hit": 1, "written.snacks": False, "statuses.lit": {}})
    found = changed_inventions(new, old)
    assert {each.key for each in found} == {"when.close in", "written.snacks", "statuses.lit"}
    assert amend(old, {each.key: each.change for each in found}) == new


def test_a_file_is_kept_as_whole_entries_and_exported_as_it_was_written():
    changes = read_rules(INFO, FILE.encode(), "ours.toml")
    assert list(changes) == [
        "when.close in",
        "when.heads down",
        "statuses.pinned",
        "written.snacks",
    ]
    assert changes["when.heads down"]["if"] == {"weapon": "saw"}
    text = write_rules(INFO, "Ours", changes).decode()
    assert (
        '# It can\'t move and has -2 to hit.\n[statuses.pinned]\nname = "pinned"\nmove = 0\n'
    ) in text
    assert '[[when]]\nname = "Close in"\non = "attack"\nif = { by = "party", within = 3 }\n' in text
    assert read(text) == read()


def test_a_set_may_drop_a_scenarios_own_rule_and_keeps_odd_names_as_text():
    odd = CLOSE | {"name": 'Mr. "X" \\ [1] # é'}
    changes = checked(INFO, {"when.Theirs": False, "when": [odd]})
    assert changes == {"when.theirs": False, 'when.mr "x" \\ [1] # é': odd}
    assert read_rules(INFO, write_rules(INFO, "", changes), "ours.toml") == changes
    with pytest.raises(InputError, match="no rule called 'theirs'"):
        amend(INFO.rules(), {"when.theirs": "off"})


@pytest.mark.parametrize("game", catalogue.games())
def test_a_games_whole_shelf_survives_a_rules_file_and_a_scenarios(game):
    info = catalogue.game(game).info
    shelf = {"shelf": [each.name for each in shelf_for(info.rules())]}
    tables = tomllib.loads(write_rules(info, "", shelf).decode())
    assert len(tables["when"]) > 10
    assert amend(info.rules(), catalogue.rule_changes(tables, game)) == amend(info.rules(), shelf)
    scenario = catalogue.adjust(catalogue.shipped(f"{game}/reference"), shelf)
    assert opened_scenario(written(scenario), "ours.toml").scenario.rules == scenario.rules


def test_a_ready_rule_is_switched_on_by_name_and_edited_in_the_same_breath():
    rules = amend(INFO.rules(), {"when.jams.shows": 9, "Shelf": "jams, JUGGERNAUT"})
    assert (rules.when["jams"].conditions.shows, rules.kinds["juggernaut"].wounds) == (9, 3)
    with pytest.raises(InputError, match=r"shelf: .*'jam'. Did you mean 'Jams'"):
        amend(INFO.rules(), {"shelf": ["jam"]})


def test_the_log_tells_each_sentence_and_undo_takes_it_back(store):
    table = Table.start(store, catalogue.shipped("skirmish/tutorial"))
    snacks = {"name": "<b>Snacks", "text": "Bring <i>crisps."}
    do(table, Amend, {"when.close in": CLOSE, "written.x": snacks})
    assert f"House rule: Close in: {SENTENCE}" in texts(table)
    report = battle_report(table, table.participants.chair)
    assert f"<th>Close in</th><td>{SENTENCE}" in report
    assert "<th>&lt;b&gt;Snacks</th><td>Bring &lt;i&gt;crisps." in report
    do(table, Amend, {"when.close in": False})
    assert texts(table)[-1] == "House rule: The rule Close in is dropped."
    do(table, Undo)
    assert list(table.world.rules.when) == ["close in"]
    do(table, Undo)
    assert not table.world.rules.when


def test_a_weapon_is_kept_with_its_status_and_no_rule_is(store):
    usual = INFO.rules()
    ours = amend(usual, TASER | {"when.close in": CLOSE, "statuses.lit": {}})
    assert [each.name for each in custom_rows.keep_new(store, "skirmish", usual, ours)] == ["taser"]
    assert custom_rows.added_to(usual, store, "skirmish") == amend(usual, TASER)
    [row] = HouseRuleStore(store, INFO).contents().rows
    assert row.changes == TASER
    custom_rows.keep_new(store, "skirmish", ours, amend(ours, {"statuses.shocked.harm": 1}))
    assert custom_rows.added_to(usual, store, "skirmish").statuses["shocked"].harm == 1


def with_inventions(name="skirmish/tutorial"):
    changes = read_rules(INFO, FILE.encode(), "ours.toml") | TASER
    return catalogue.adjust(
        catalogue.shipped(name), changes | {"shelf": "juggernaut", "weapons.saw.shots": 1}
    )


def test_a_scenario_is_written_with_its_inventions_and_new_rows_and_its_authors_comments():
    scenario = with_inventions()
    text = written(scenario).decode()
    assert opened_scenario(text.encode(), "ours.toml").scenario.rules == scenario.rules
    start = '[[rules.when]]\nname = "Heads down"'
    annotated = text.replace(start, f"# Ann's idea\n{start}")
    assert annotated != text
    assert written(scenario, annotated).decode() == annotated


@pytest.mark.parametrize("heading", ["rules.when", "when"])
@pytest.mark.parametrize("then", ["then = { to_hti = 1 }", "[{}.then]\nto_hti = 1"])
def test_a_mistake_in_a_scenarios_rule_names_its_line(heading, then):
    text = written(catalogue.shipped("skirmish/tutorial")).decode()
    for name, effect in (("A", then.replace("hti", "hit")), ("B", then)):
        text += f'\n[[{heading}]]\nname = "{name}"\non = "attack"\n'
        text += effect.replace("{}", heading) + "\n"
    line = len(text.splitlines())
    with pytest.raises(InputError, match=rf"ours.toml, line {line}: .*Did you mean 'to_hit'"):
        opened_scenario(text.encode(), "ours.toml")
    assert len(opened_scenario(text.replace("hti", "hit").encode(), "").scenario.rules.when) == 2


def test_rules_in_two_places_are_refused_and_a_name_with_a_comma_has_its_line():
    with pytest.raises(InputError, match=r"line 4: when: is also given as rules\.when"):
        read(FILE + '[[rules.when]]\nname = "X"')
    with pytest.raises(InputError, match=r"line 4: .*from 0 to 400"):
        read('[statuses.lit]\n[statuses."hot, very"]\nharm = 1\nmove = -1')


def test_the_tables_inventions_go_on_and_a_scenarios_own_stay_behind(store):
    table = Table.start(store, with_inventions(), origin=Origin())
    ours = CLOSE | {"name": "Ours", "if": {"target_status": "pinned"}}
    do(table, Amend, {"when.ours": ours, "when.close in": False})
    village = catalogue.shipped("skirmish/village")
    following = sequels.continuing(village, sequels.for_next_scenario(table)).rules
    assert (list(following.when), following.written) == (["ours"], {})
    assert sorted(following.statuses) == ["pinned", "shocked"]
    again = sequels.continuing(with_inventions(), sequels.for_playing_again(table))
    assert again.rules == table.scenario.rules


def test_an_exported_game_brings_its_inventions(store, tmp_path):
    table, pictures = Table.start(store, with_inventions()), Pictures(tmp_path)
    do(table, Amend, {"when.close in.to_hit": 1})
    file = BytesIO(b"".join(archive.export(store, table.id, pictures)))
    copy = Table(store, importing.resume(file, store, pictures))
    assert copy.scenario.rules == table.scenario.rules
    do(copy, Undo)
    assert copy.scenario.rules == with_inventions().rules


def test_a_rules_own_die_is_asked_of_whoever_rolls_real_dice(store):
    rule = {"name": "Stumble", "on": "attack", "if": {"by": "party", "die": 8, "shows": 8}}
    changes = {"when": [rule | {"then": {"say": "Oops."}}]}
    table = Table.start(store, catalogue.adjust(yard(), changes), seed="real")
    assign(table, HOST, real_dice=True)
    shoot(table)
    asked = []
    while roll := update(table).roll:
        asked += [(die.purpose, die.sides) for die in roll.dice]
        do(table, Faces, [die.sides for die in roll.dice])
    assert asked[-1] == ("rule: Stumble", 8)
    assert any("Oops." in each for each in texts(table))


def test_a_status_can_be_dropped_while_a_figure_has_it(store):
    daze = {"name": "Daze", "on": "attack", "then": {"who": "attacker", "status": "dazed"}}
    changes = {"when": [daze], "statuses.dazed": {"to_hit": -1}}
    table = Table.start(store, catalogue.adjust(yard(), changes), seed="real")
    shoot(table)
    assert "dazed" in table.world.figures[1].statuses
    dropping, state = {"when.daze": False, "statuses.dazed": False}, bytes(table.snapshot.state)
    assert forecast(table.scenario, state, dropping, True, games=2, seed=1).after.games == 2
    do(table, Amend, dropping)
    assert not table.world.figures[1].statuses
    do(table, Undo)
    assert "dazed" in table.world.figures[1].statuses
