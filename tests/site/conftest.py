import os
from pathlib import Path

import pytest

from tests.needs import need
from tests.site.visitor import Host, Visitor


@pytest.fixture
def host(tmp_path):
    """Serves the built site."""
    built = os.environ.get("SHAMBLE_SITE")
    need(built, "The site isn't built: run scripts.site, and name its folder in SHAMBLE_SITE")
    with Host(Path(built), tmp_path / "www") as host:
        yield host


@pytest.fixture
def open_browser(host, playwright, tmp_path):
    """Each call opens the same person's browser again."""
    return lambda: Visitor(playwright, host, tmp_path / "profile")
