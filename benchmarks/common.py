"""What several benchmarks need: a server or a store on new data, and ways to time and report."""

from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from shamble.core import catalogue
from shamble.table.store import Store
from tests.serving import Server


@contextmanager
def fresh_server():
    with TemporaryDirectory() as folder, Server(folder) as server:
        yield server


@contextmanager
def fresh_store():
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        yield store


def without_races(scenario):
    """The house rules with which nobody has to race the clock to reload."""
    has_races = hasattr(catalogue.shipped(scenario).rules, "reload_race")
    return {"reload_race": "untimed"} if has_races else {}


def cpu_seconds(*processes):
    """User and system time so far."""
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def spread(seconds):
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    figures = (f"{1000 * each:.1f}" for each in (median(seconds), p95, max(seconds)))
    return f"{' / '.join(figures)} ms (median / 95% / worst of {len(seconds)})"
