import json

import pytest

from scripts.site.shell import write_release
from tests.browser.test_other_browsers import end_a_turn_of_the_tutorial
from tests.browser.webdriver import BROWSERS, FIRST_SCRIPT, SPY, drive
from tests.site.visitor import PATIENCE_SECONDS


def plant_the_spy(site):
    pack = json.loads((site / "pages.json").read_text("utf-8"))
    script = pack["files"][f"/static/{FIRST_SCRIPT}"]
    script[1] = SPY + script[1]
    (site / "pages.json").write_text(json.dumps(pack), "utf-8")
    (site / "shell" / "old-browsers.js").write_text(script[1], "utf-8")
    write_release(site)


@pytest.mark.parametrize("browser", BROWSERS)
def test_a_move_is_played(browser, host, tmp_path):
    plant_the_spy(host.site)
    with drive(browser, tmp_path, PATIENCE_SECONDS, is_framed=True) as driver:
        driver.go(host.url)
        end_a_turn_of_the_tutorial(driver)
        assert driver.faults() == []
