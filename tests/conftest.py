import os
from pathlib import Path

import pytest

from shamble.table.store import Store
from tests.startup import sitecustomize


def pytest_configure(config):
    """Make our own deprecation warnings errors, here and in every Python that a test starts."""
    for category in sitecustomize.DEPRECATIONS:
        config.addinivalue_line(
            "filterwarnings", f"error::{category.__name__}:{sitecustomize.OURS}"
        )
    folders = [str(Path(sitecustomize.__file__).parent), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()
