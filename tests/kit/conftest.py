import pytest

from tests.kit.snowballs import SPACES, snowballs


@pytest.fixture(params=SPACES)
def space(request):
    return request.param


@pytest.fixture
def start(space):
    with snowballs(space) as start:
        yield start
