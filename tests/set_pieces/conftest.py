from contextlib import nullcontext

import pytest

from tests.kit.snowballs import snowballs
from tests.set_pieces.field import GAMES


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    _, _, space = request.param.partition("-")
    with snowballs(space) if space else nullcontext():
        yield request.param
