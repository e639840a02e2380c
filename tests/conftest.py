import gc
import os
from pathlib import Path

import pytest

from shamble.table.store import Store
from tests.startup import sitecustomize

# Imports and games make objects by the thousand, and next to none of them need the collector.
gc.set_threshold(50_000)


def pytest_configure(config):
    """Make our own deprecation warnings errors, here and in every Python that a test starts."""
    for category in sitecustomize.DEPRECATIONS:
        config.addinivalue_line(
            "filterwarnings", f"error::{category.__name__}:{sitecustomize.OURS}"
        )
    folders = [str(Path(sitecustomize.__file__).parent), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))


def pytest_collection_finish():
    """The modules and the tests last for the whole run, so the collector need not walk them."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def own_data_folder(tmp_path_factory):
    """A command that is given no `--data` must not open the games of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHAMBLE_DATA", str(tmp_path_factory.mktemp("default-data")))
        yield


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()
