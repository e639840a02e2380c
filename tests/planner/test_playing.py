"""The planner in the lab and in a seat, and the bot of a kit game that has none."""

import pickle
from contextlib import closing
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from threading import Event
from time import monotonic, sleep

import pytest

from shamble import kit, lab
from shamble.core.actions import Action
from shamble.lab.abandoning import stop_if_abandoned
from shamble.lab.cluster import Cluster
from shamble.lab.workers import ProcessPool, Workers
from shamble.site.lab import serve
from shamble.table.commands import Hand, Proceed
from shamble.table.table import Table
from shamble.web.replays import ReplayedTable, open_table
from tests.kit.registering import examples_registered
from tests.kit.snowballs import SPACES, Match, Snowballs, foes, snowballs
from tests.table.playing import do, texts, update
from tests.yard import yard


def brief():
    return yard(players=1, foes=2, goal={"kind": "last", "rounds": 2, "text": "Last"})


def cornered():
    """Any bite kills, and Tenpin's own bot stands still for one."""
    goal, rules = {"kind": "last", "rounds": 1}, {"bites_on": 1, "stamina": 1}
    return Match("tenpin", goal, rules=rules, **foes((1, 3), (1, 5))).world.scenario


@pytest.fixture(scope="module")
def pool():
    with closing(ProcessPool(1)) as pool:
        yield pool


@pytest.fixture
def cluster():
    distributed = pytest.importorskip("distributed")
    quiet = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    one = {"n_workers": 1, "threads_per_worker": 1, "processes": False, "protocol": "tcp"}
    with (
        distributed.LocalCluster(host="127.0.0.1", **one, **quiet) as local,
        closing(Cluster(local.scheduler_address)) as cluster,
    ):
        yield cluster


@pytest.mark.parametrize("kind", ["pool", "cluster"])
def test_a_worker_plays_the_same_games_and_sends_each_as_it_ends(kind, request):
    counts, workers = [], request.getfixturevalue(kind)
    bench = lab.Bench(workers, progress=lambda played, _: counts.append(played))
    there, here = (lab.sim(brief(), games=2, seed=1, bot="planner", bench=b) for b in (bench, None))
    assert there.data() | {"seconds": 0} == here.data() | {"seconds": 0}
    assert counts == [0, 1, 2]


def test_a_cancelled_run_stops_in_the_middle_of_a_game():
    bench = lab.Bench(Workers(glance=lambda: bench.cancel()))
    with pytest.raises(lab.NothingPlayedError):
        lab.sim(brief(), games=1, bot="planner", bench=bench)


def one_game(bench):
    yield lab.sim(brief(), games=1, seed=1, bot="planner", bench=bench).games


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_the_static_sites_worker_asks_in_the_middle_of_a_game_if_it_is_wanted(is_cancelled):
    """It is first asked before the game begins, and the job is still wanted then."""
    news, answers = [], chain([True], repeat(not is_cancelled))
    serve(pickle.dumps(one_game), lambda told: news.append(pickle.loads(told)), answers.__next__)
    if is_cancelled:
        assert [each[0] for each in news] == ["progress", "failed"]
        assert isinstance(news[-1][1], lab.NothingPlayedError)
    else:
        assert news == [("progress", 0, 1), ("progress", 1, 1), ("found", 1)]


def dawdle(mark):
    """It says that it has begun, and then whether it was stopped or ran out of patience."""
    Path(mark).touch()
    began = monotonic()
    while monotonic() - began < 60:
        stop_if_abandoned()
        sleep(0.01)
    Path(mark).write_text("never stopped")


class StopOnceBegun(Event):
    def __init__(self, mark):
        super().__init__()
        self.is_set = mark.exists


@pytest.mark.parametrize("kind", ["pool", "cluster"])
def test_a_stopped_run_frees_its_worker_in_the_middle_of_a_task(kind, request, tmp_path):
    workers, mark = request.getfixturevalue(kind), tmp_path / "mark"
    assert list(workers.map(dawdle, [str(mark)], StopOnceBegun(mark))) == []
    assert list(workers.map(abs, [-1], Event())) == [1]
    assert mark.read_text() == ""


def test_a_seat_is_played_by_whichever_bot_it_was_handed_to(store):
    def result(**hand):
        table = Table.start(store, cornered(), seed="one")
        do(table, Hand, 0, bot=True, **hand)
        table = Table(store, table.id)
        assert update(table).planners == ([0] if hand else [])
        assert any("The planner takes over" in each for each in texts(table)) == bool(hand)
        do(table, Proceed)
        return table.over().result

    with examples_registered():
        assert (result(), result(planner=True)) == ("lost", "won")


def test_one_of_its_games_can_be_watched(store):
    with examples_registered():
        table = ReplayedTable(store, open_table(store, cornered(), "planner", seed=1, number=1))
        do(table, Proceed)
    assert table.over().result == "won"


@pytest.mark.parametrize("space", SPACES)
def test_a_kit_game_with_no_bot_finds_its_foes_and_reaches_its_goals(space, monkeypatch):
    monkeypatch.delattr(Snowballs, "decide")
    with snowballs(space) as start:
        hunt = start({"kind": "defeat"}, **foes((20, 2, "pitcher"), (22, 8, "pitcher")))
        journey = start({"kind": "reach", "area": [20, 0, 4, 10]}, **foes((9, 4)))
        assert [each.play().result for each in (hunt, journey)] == ["won", "won"]


def test_it_takes_the_best_odds_on_offer():
    """At 3 squares the light ball hits on 2, and the heavy on 4. At 9 they need 3 and 6."""
    with examples_registered():
        match = Match("tenpin", {"kind": "defeat"}, **foes((11, 4), (5, 4)))
    near = min(match.world.foes(), key=partial(match.world.distance, match.player))
    choice = kit.Game.decide(match.game.own, match.world.public, match.player)
    assert choice == Action(match.player.id, "bowl", "light", (near.id,))
