import os
import shutil

import pytest

from tests.needs import need
from tests.site.webdriver import drive


def program(name):
    return need(shutil.which(name), f"{name} isn't on PATH")


def firefox():
    # With no names to look up, it reaches nothing but the site.
    options = {"args": ["-headless"], "prefs": {"network.dns.disabled": True}}
    options["binary"] = os.path.realpath(program("firefox-esr"))
    return [program("geckodriver")], {"moz:firefoxOptions": options}


def webkit():
    return [program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver")], {}


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_move_is_played(browser, host, tmp_path):
    with drive(*browser(), os.environ | {"HOME": str(tmp_path)}) as session:
        session.post("/url", url=host.url)
        session.click("//button[contains(., 'Learn to play')]")
        session.find("""//*[@id="bar"][contains(., "Ace's turn")]""")
        session.click("//*[@id='dock']//button[contains(., 'Wait') or contains(., 'Done')]")
        session.find("""//*[@id="bar"][contains(., "Blaze's turn")]""")
