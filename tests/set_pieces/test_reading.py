"""Events as a file gives them: what is refused, how they read, and how they print."""

import re
import tomllib

import pytest
from typer.testing import CliRunner

from scripts.option_tables import DOCS
from shamble.cards.notes import notes_pdf
from shamble.cli.app import app
from shamble.core import catalogue
from shamble.core.documents import parsed, text_of
from shamble.core.errors import InputError
from shamble.core.scenario import refuse_idle_keys
from shamble.core.set_pieces.sentences import sentence
from shamble.maps.drafts import draft_of, toml_of
from tests.cards.pages import pages, text
from tests.set_pieces.field import FAR_END, FENCED, GATED, MIDDLE, REACH, event, field

MANUAL = (DOCS / "reference" / "set-pieces.md").read_text("utf-8")
ROAD, CORNER = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
SAY = {"say": "Boo."}
FIRST = event("First", "round", SAY, round=5)
DMITRI = {"name": "Dmitri", "side": "friend", "at": [5, 5]}


def read(source):
    with parsed(source, "road.toml") as tables:
        refuse_idle_keys(scenario := catalogue.scenario_from(tables))
        return scenario


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('after = "The avalanche"', 'after = "The avalanch"', "Did you mean 'The avalanche'?"),
        ('thing = "the hut\'s door"', 'thing = "hut door"', 'Did you mean "the hut\'s door"?'),
        ("foes = 6,", 'foes = 6, kind = "zombi",', "Did you mean 'zombie'?"),
        ("at = [26, 6] }", 'at = [26, 6], weapons = ["riffle"] }', "Did you mean 'rifle'?"),
        ('ground = "snow"', 'ground = "snoww"', "Did you mean 'snow'?"),
        ("area = [12, 0, 2, 14]", "area = [40, 0, 2, 14]", "is off the map, which is 30 by 14"),
    ],
)
def test_a_mistake_is_given_with_its_line_and_the_nearest_name(old, new, problem):
    line = ROAD[: ROAD.index(old)].count("\n") + 1
    with pytest.raises(InputError) as refusal:
        read(ROAD.replace(old, new))
    assert f"road.toml, line {line}: events[" in str(refusal.value)
    assert str(refusal.value).endswith(problem)


@pytest.mark.parametrize(
    ("events", "more", "problem"),
    [
        ([FIRST, FIRST | {"name": "first"}], {}, "another event has this name"),
        ([event("A", "enter", SAY)], {}, "if.area: say which area"),
        ([event("A", "gm", SAY, round=2)], {}, "has no meaning when 'on' is 'gm'"),
        ([event("A", "gm", {})], {}, "the event does nothing"),
        ([event("A", "gm", {"harm": 1})], {}, "say where"),
        ([event("A", "gm", SAY | {"barrier": "wall"})], {}, "means nothing without 'block'"),
        ([event("A", "gm", {"open": "gate"})], {}, "no door called 'gate'"),
        ([event("A", "round", SAY, from_round=5, to_round=4)], {}, "no round meets"),
        ([event("A", "round", SAY, round=31)], {}, "ends with round 30"),
        ([FIRST, event("B", "event", SAY, after="First", delay=26)], {}, "before round 31"),
        ([FIRST, event("B", "round", SAY, after="First", round=4)], {}, "before round 5"),
        ([event("A", "event", SAY, after="B"), event("B", "event", SAY, after="A")], {}, "itself"),
        ([event("A", "enter", SAY, area=MIDDLE, by="friend")], {}, "with no friend"),
        ([event("A", "enter", SAY, area=MIDDLE, by="raider")], {}, "with no raider"),
        (
            [event("A", "enter", {"unblock": [15, 3, 2, 2]}, area=FAR_END)],
            {"map": FENCED},
            "can't get there",
        ),
        (
            [event("A", "gm", {"goal": REACH})],
            {"map": FENCED},
            r"then\.goal\.area: can't be reached",
        ),
        (
            [event("A", "gm", {"ground": "water", "area": FAR_END})],
            {"goal": REACH},
            "nowhere to stand",
        ),
        (
            [
                event(
                    "A",
                    "gm",
                    {"goal": REACH | {"kind": "bring", "prize": "Dimitri"}, "others": [DMITRI]},
                )
            ],
            {},
            "Did you mean 'Dmitri'",
        ),
    ],
)
def test_an_event_that_could_never_work_is_refused(events, more, problem):
    with pytest.raises(InputError, match=problem) as refusal:
        refuse_idle_keys(field("z3e", *events, **more))
    assert refusal.value.keys[0] == "events"


def test_a_new_goal_lifts_the_first_ones_last_round():
    change, late = (
        event("A", "round", {"goal": REACH}, round=30),
        event("B", "round", SAY, round=40),
    )
    assert not list(field("z3e", change, late).idle_keys())


def test_each_reads_as_a_sentence():
    then = {"say": "Ha " * 50, "open": "the gate", "foes": 1, "still": True, "fixed": True}
    scenario = field("z3e", event("A", "use", then, thing="the gate", shows=5), map=GATED)
    assert sentence(scenario, scenario.events[0]) == (
        "When the gate is opened and a d6 shows 5 or more,"
        f" then the players are told “{'Ha ' * 12}Ha…”,"
        " the gate opens and 1 zombie lies in wait in the area round the gate whatever the size of"
        " the party."
    )
    road = read(ROAD + CORNER)
    assert f"> {sentence(road, road.events[1])}\n" in MANUAL


def test_events_and_the_paragraphs_of_notes_survive_being_saved():
    road = read(ROAD)
    assert road.notes.count("\n") == 2
    assert read(text_of(ROAD.replace("\n", "\r").encode(), "road.toml")) == road
    assert catalogue.scenario_from(tomllib.loads(toml_of(draft_of(road)))) == road


def test_the_gms_sheet_has_the_notes_and_every_event(tmp_path):
    road = read(ROAD.replace("no refuge", "#no *refuge*"))
    printed = " ".join(map(text, pages(notes_pdf(road))))
    for words in ("The hut is #no *refuge*.", "Anyone who hangs back", "6 zombies appear", "Mila"):
        assert words in printed
    (file := tmp_path / "road.toml").write_text(ROAD, "utf-8")
    assert (
        "Anyone who hangs back is caught." in CliRunner().invoke(app, ["notes", str(file)]).output
    )


def test_the_gms_sheet_says_where_each_key_is_and_what_takes_it():
    scenario = field(
        "western",
        map=FENCED | {"doors": [{"at": [16, 4.5], "state": "locked", "key": "brass key"}]},
        things=[{"name": "the coat", "at": [5, 5], "items": ["brass key"]}],
        vehicles=[{"kind": "wagon", "at": [8, 8], "skill": "driving"}],
    )
    printed = " ".join(" ".join(map(text, pages(notes_pdf(scenario)))).split())
    assert "the door at [16, 4.5] Locked. It takes the brass key." in printed
    assert "the coat at [5, 5] Anyone can use it. Holds brass key." in printed
    assert "the wagon at [8, 8] Its driver needs driving." in printed
