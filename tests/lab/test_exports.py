import csv
import json
import re

import pytest
from PIL import Image

from shamble import lab
from tests.lab.toss import DOOMED
from tests.yard import yard

TITLE = r"<b>$\oops$ & Zoë"


@pytest.fixture(scope="module")
def compared():
    return lab.compare(yard(**DOOMED, title=TITLE), {"foes": 0}, games=20, seed=1)


def test_csv_and_json_hold_the_same_figures(compared, tmp_path):
    for name in ("a.CSV", "a.json"):
        lab.save(compared, tmp_path / name)
    data = json.loads((tmp_path / "a.json").read_text())
    with (tmp_path / "a.CSV").open(encoding="utf-8-sig", newline="") as file:
        before, after, difference = csv.DictReader(file)
    assert int(before["wins"]) == data["before"]["wins"] == compared.before.wins
    assert (int(after["wins"]), after["changes"], after["scenario"]) == (20, "foes=0", TITLE)
    assert float(difference["win rate low"]) == pytest.approx(data["difference"]["low"], abs=1e-6)


def test_the_report_needs_no_other_file_and_keeps_text_as_text(compared, tmp_path):
    lab.save(compared, tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "&lt;b&gt;" in page
    assert "Where the party dies" in page
    assert set(re.findall(r'(?:src|href)="(.{5})', page)) == {"data:"}


@pytest.mark.parametrize("vary", [{"foes": "1,2"}, {"foes": "1,2", "players": "1,2"}])
def test_a_curve_or_a_grid_is_drawn(vary, tmp_path):
    lab.save(lab.sweep(yard(title=TITLE), vary, games=1), tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as picture:
        assert len(picture.getcolors(1 << 24)) > 50
