import pytest


@pytest.fixture
def rough_odds(monkeypatch):
    """Hard odds are estimated from few trials, for tests of many previews but not of their odds."""
    monkeypatch.setattr("shamble.core.odds.AT_A_TABLE", 4000)
