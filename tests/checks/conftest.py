import pytest

from tests.kit.registering import examples_registered


@pytest.fixture(scope="module", autouse=True)
def examples():
    with examples_registered():
        yield
