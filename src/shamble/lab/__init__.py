"""Simulated games, and what they add up to. docs/developers/bots.md describes this interface."""

from pathlib import Path
from typing import Any

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.scenario import Scenario
from shamble.lab.balancing import Balance, balance
from shamble.lab.bench import Bench
from shamble.lab.bots import Position
from shamble.lab.comparison import Comparison, compare
from shamble.lab.explorer import odds
from shamble.lab.exports import save
from shamble.lab.findings import Opinion
from shamble.lab.runs import NothingPlayedError
from shamble.lab.settings import Changes, changed
from shamble.lab.simulation import Sim, sim
from shamble.lab.statistics import Estimate
from shamble.lab.sweeps import Sweep, sweep

__all__ = [
    "Balance",
    "Bench",
    "Comparison",
    "Estimate",
    "InputError",
    "NothingPlayedError",
    "Opinion",
    "Position",
    "Sim",
    "Sweep",
    "balance",
    "compare",
    "odds",
    "save",
    "scenario",
    "sim",
    "sweep",
]


def scenario(name: str | Path, changes: Changes | None = None) -> Scenario[Any]:
    """A scenario by its id or its file, with any house rules or settings changed."""
    return changed(catalogue.find_scenario(str(name)), changes or {})
