import pytest

from tests.browser.player import Player
from tests.browser.profiles import Profiles
from tests.corral import CORRAL
from tests.serving import CHROMIUM_FLAGS, Server, find_chromium
from tests.yard import YARD

# Opening a scenario's rules has the lab play thousands of games, which few tests wait for.
_NEVER_MEASURED = """{
  const { fetch } = window;
  window.fetch = (url, options) =>
    url === "/api/lab/difficulty" ? new Promise(() => {}) : fetch(url, options);
}"""
# A scenario's card has its whole map built and painted once it is in sight.
_NO_THUMBNAILS = "IntersectionObserver.prototype.observe = () => {};"


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """Each file has its own, so that no test meets what another file's tests have saved."""
    data = tmp_path_factory.mktemp("data")
    (data / "scenarios").mkdir()
    (data / "scenarios" / "yard.toml").write_text(YARD, encoding="utf-8")
    (data / "scenarios" / "corral.toml").write_text(CORRAL, encoding="utf-8")
    with Server(data) as server:
        yield server


@pytest.fixture(scope="session")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture
def sit(browser, profiles, server):
    """Seats a player at a screen. Any script error or request to another host fails the test."""
    players = []

    def sit(size="desktop", server=server, measuring=False, thumbnails=False, **options):
        players.append(Player(browser, server, size, profiles=profiles, **options))
        if not measuring:
            players[-1].page.add_init_script(_NEVER_MEASURED)
        if not thumbnails:
            players[-1].page.add_init_script(_NO_THUMBNAILS)
        return players[-1]

    yield sit
    profiles.take_back()
    for player in players:
        assert not player.faults
