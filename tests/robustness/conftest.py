import pytest

from tests.web.visiting import serve_yard


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It knows of no network, so nothing can make it listen beyond loopback."""
    with serve_yard(tmp_path_factory.mktemp("data"), addresses=()) as server:
        yield server
