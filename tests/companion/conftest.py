import pytest

from tests.kit.registering import examples_registered


@pytest.fixture(scope="module", autouse=True)
def kit_games():
    with examples_registered():
        yield
