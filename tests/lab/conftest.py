import pytest

from tests.lab.toss import TOSS


@pytest.fixture
def toss(monkeypatch):
    """Puts a game whose win rates are known exactly in the catalogue."""
    from shamble.core import catalogue

    monkeypatch.setitem(catalogue.games(), "toss", TOSS)
    return TOSS.scenario
