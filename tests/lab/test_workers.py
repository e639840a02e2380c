import asyncio
import multiprocessing
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from threading import Event

import pytest

from shamble import lab
from shamble.lab.workers import ProcessPool
from tests.yard import yard

GAMES = 120


def counts(bench=None):
    data = lab.sim(yard(), games=GAMES, seed=7, bench=bench).data()
    return data | {"seconds": None}


@pytest.fixture(scope="module")
def alone():
    return counts()


def test_two_workers_give_the_same_report_as_one_even_if_one_is_killed(alone):
    before, killed = set(multiprocessing.active_children()), []

    def kill_one(played, _):
        if played and not killed:
            killed.append(next(iter(set(multiprocessing.active_children()) - before)))
            killed[0].kill()

    with lab.Bench(2, progress=kill_one) as bench:
        assert counts(bench) == alone
    assert killed[0].exitcode
    assert set(multiprocessing.active_children()) <= before


def test_a_bot_that_kills_every_worker_ends_the_run(tmp_path):
    bot = tmp_path / "fatal.py"
    bot.write_text("import os\nclass Fatal:\n    def decide(self, position): os._exit(1)\n")
    with (
        lab.Bench(ProcessPool(1)) as bench,
        pytest.raises(lab.NothingPlayedError, match="keep dying"),
    ):
        lab.sim(yard(), games=10, bot=bot, bench=bench)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes")
def test_workers_give_way_to_their_parent():
    with closing(ProcessPool(1)) as pool:
        [niceness] = pool.map(os.nice, [0], Event())
    assert niceness == min(19, os.nice(0) + 10)


@pytest.fixture
def cluster():
    """A real scheduler, as yet without workers."""
    distributed = pytest.importorskip("distributed")
    # With no dashboard a scheduler still serves HTTP, which must stay on loopback too.
    quiet = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    options = {"n_workers": 0, "scheduler_kwargs": {"dashboard": False}}
    with distributed.LocalCluster(**options, **quiet) as cluster:
        yield cluster


@pytest.fixture
def workers(cluster, tmp_path):
    command = [sys.executable, "-m", "dask", "worker", cluster.scheduler_address]
    command += ["--host=127.0.0.1", "--dashboard-address=127.0.0.1:0", "--no-dashboard"]
    command += ["--no-nanny", "--nthreads=1", f"--local-directory={tmp_path}"]
    with ExitStack() as stack:
        workers = [stack.enter_context(subprocess.Popen(command)) for _ in range(2)]
        for worker in workers:
            stack.callback(worker.kill)
        cluster.wait_for_workers(2, timeout=60)
        yield workers


def test_a_dask_cluster_gives_the_same_report_though_a_worker_is_killed(alone, cluster, workers):
    def kill_one(played, _):
        if played == 20:
            workers[0].kill()

    with lab.Bench(scheduler=cluster.scheduler_address, progress=kill_one) as bench:
        assert counts(bench) == alone
    assert [worker.poll() is None for worker in workers] == [False, True]


def test_results_count_though_their_worker_is_lost_as_they_arrive(
    alone, cluster, workers, monkeypatch
):
    from distributed import Client, futures_of

    gather, lost = Client._gather, []

    async def gather_and_lose(client, futures, *arguments, **options):
        results = await gather(client, futures, *arguments, **options)
        for future in futures_of(futures):
            client._handle_lost_data(future.key)
            lost.append(future.key)
        return results

    monkeypatch.setattr(Client, "_gather", gather_and_lose)
    with lab.Bench(scheduler=cluster.scheduler_address) as bench:
        assert counts(bench) == alone
    assert lost


def close_the_scheduler(cluster, _):
    cluster.close()


def silence_the_scheduler(cluster, _):
    cluster.scheduler.handlers["ncores"] = lambda **_: asyncio.Event().wait()


def hang_up_on_a_fetch(cluster, _):
    cluster.scheduler.handlers["gather"] = lambda comm, **_: comm.abort()


def kill_the_workers(_, workers):
    for worker in workers:
        worker.kill()


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (close_the_scheduler, "The Dask scheduler stopped answering."),
        (silence_the_scheduler, "The Dask scheduler stopped answering."),
        (hang_up_on_a_fetch, "The Dask scheduler stopped answering."),
        (kill_the_workers, "The cluster has no workers left."),
    ],
)
def test_a_run_that_loses_its_cluster_keeps_what_was_played(
    cluster, workers, monkeypatch, fault, reason
):
    def strike(played, _):
        if played == 20:
            monkeypatch.setattr("shamble.lab.cluster.GIVE_UP_SECONDS", 3)
            fault(cluster, workers)

    with lab.Bench(scheduler=cluster.scheduler_address, progress=strike) as bench:
        report = lab.sim(yard(), games=100_000, bench=bench)
    assert 20 <= report.data()["games"] < 100_000
    assert bench.stopped == reason
