"""House rules with inventions, as files and flags give them, and as sentences."""

import re
import tomllib
from pathlib import Path

import pytest

from shamble import lab
from shamble.core import catalogue
from shamble.core.documents import parsed
from shamble.core.errors import InputError
from shamble.core.inventions.sentences import sentence
from shamble.core.limits import MOST_CHANCY, MOST_INVENTIONS
from shamble.core.options import amend
from shamble.games.skirmish.rules import Rules

MANUAL = Path(__file__).parents[2] / "docs" / "reference" / "house-rules.md"
FILE = """
game = "skirmish"

[[when]]
name = "Close in"
on = "attack"
if = { by = "party", within = 3 }
then = { to_hit = 2 }

[[when]]
name = "Heads down"
on = "miss"
if = { weapon = "SAW" }
then = { status = "Pinned", rounds = 1 }

[statuses.pinned]
move = 0
to_hit = -2

[[written]]
name = "Snacks"
text = "Whoever dies fetches the crisps."
"""


def read(text=FILE):
    with parsed(text, "ours.toml") as tables:
        return amend(Rules(), catalogue.rule_changes(tables, "skirmish"))


def test_each_invention_reads_as_a_sentence():
    rules = read()
    inventions = *rules.when.values(), *rules.statuses.values(), *rules.written.values()
    assert [sentence(rules, each) for each in inventions] == [
        "When an attack is made, the attacker is one of the party and the range is 3 inches or"
        " less, then it has +2 to hit.",
        "When an attack misses and the weapon is the SAW machine gun, then the target is pinned"
        " for 1 round.",
        "It can't move and has -2 to hit.",
        "Whoever dies fetches the crisps.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        ("within", "withn", 7, "Did you mean 'within'?"),
        ('"SAW"', '"SAWW"', 13, "Did you mean 'saw'?"),
        ('"Pinned"', '"pined"', 14, "Did you mean 'pinned'?"),
        ('"miss"', '"mis"', 12, "Did you mean 'miss'?"),
        ('"miss"', '"reload"', 12, "'reload' has no meaning in this game, where no gun needs"),
        ('"miss"', '"kill"', 14, "the target is dead by then"),
        ('"attack"', '"hit"', 8, "has no meaning when 'on' is 'hit'. Choose from: damage,"),
        ('"attack"', '"move"', 7, "has no meaning when 'on' is 'move'"),
        ("within = 3", "within = 3, beyond = 3", 7, "no range is both"),
        ("within = 3", "from_round = 3, to_round = 2", 7, "no round meets all of these"),
        ("within = 3", "die = 6, shows = 7", 7, "a d6 never shows that"),
        ("to_hit = 2", "", 8, "the rule does nothing"),
        ("to_hit = 2", "to_hit = 2, rounds = 2", 8, "means nothing without 'status'"),
        ("to_hit = 2", "harm = 1", 8, "needs 'near'"),
        ('"Heads down"', '"close  in"', 11, "another is called 'close in'"),
        ("move = 0", "mov = 0", 17, "Did you mean 'move'?"),
    ],
)
def test_a_mistake_is_refused_with_its_line(old, new, line, problem):
    with pytest.raises(InputError) as refusal:
        read(FILE.replace(old, new))
    assert refusal.value.where == f"ours.toml, line {line}"
    assert problem in refusal.value.problem


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('[when]\nname = "Ours"\non = "hit"', r"double brackets, as in \[\[when]]"),
        ("[kinds.juggernaut]\nwounds = 2", "A new one needs a `like` key"),
    ],
)
def test_a_table_that_is_begun_wrongly_is_told_how_to_begin(text, problem):
    with pytest.raises(InputError, match=problem):
        read(text)


@pytest.mark.parametrize("key", ["when.close in.then.to_hit", "when.Close-In.to hit"])
def test_one_number_of_a_rule_can_be_changed_alone(key):
    rule = amend(read(), {key: "3"}).when["close in"]
    assert (rule.then.to_hit, rule.conditions.within, rule.name) == (3, 3, "Close in")


def test_a_rule_is_switched_off_by_name_but_not_a_status_that_one_needs():
    assert list(amend(read(), {"when.close in": "off"}).when) == ["heads down"]
    with pytest.raises(InputError, match="no status called 'pinned'"):
        amend(read(), {"statuses.pinned": False})


def test_a_misspelt_status_does_not_pass_for_a_new_one():
    with pytest.raises(InputError, match="Did you mean 'pinned'"):
        amend(read(), {"statuses.pined.move": 1})


def test_the_limits_on_rules():
    def rules(count, **conditions):
        rule = {"on": "attack", "if": conditions, "then": {"to_hit": 1}}
        return {"when": [rule | {"name": f"Rule {number}"} for number in range(count)]}

    assert len(amend(Rules(), rules(MOST_INVENTIONS)).when) == MOST_INVENTIONS
    with pytest.raises(InputError, match=f"hold {MOST_INVENTIONS} of these at most"):
        amend(Rules(), rules(MOST_INVENTIONS + 1))
    with pytest.raises(InputError, match=f"only {MOST_CHANCY} rules can roll a die"):
        amend(Rules(), rules(MOST_CHANCY + 1, die=6))


@pytest.mark.parametrize("example", re.findall(r"(?s)```toml\n(.*?)```", MANUAL.read_text("utf-8")))
def test_the_manuals_examples_can_be_played(example):
    tables = tomllib.loads(example)
    changes = catalogue.rule_changes(tables, tables["game"])
    scenario = catalogue.adjust(catalogue.shipped(f"{tables['game']}/reference"), changes)
    assert len(scenario.rules.when) == example.count("[[when]]")
    assert lab.sim(scenario, games=2, seed=1).games == 2
