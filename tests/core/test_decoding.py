"""Turning the bytes of a file that someone brings into text."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shamble.core.documents import decoded, packaged
from shamble.core.errors import InputError


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_any_utf_8_reads_as_it_was_written(text):
    assert decoded(text.encode()) == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "é",
        "OTTO x2",
        "GIF89a",
        "+AGE- ~{<:Ky~}",
        "# coding: latin-1\nZoë",
        "\x1b[1m14 zombies\x1b[0m\x1a",
        pytest.param("#\n" * 500_000 + "Zoë", id="the only accent is far down"),
    ],
)
def test_utf_8_that_looks_like_something_else_reads_as_it_was_written(text):
    assert decoded(text.encode()) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Zoë the paramedic x2\n", "cp1252"),
        ("Zoë the paramedic x2\n", "utf-8-sig"),
        ("Zoë the paramedic x2\n", "utf-16"),
        ("Zoë the paramedic x2\n", "utf-16-be"),
        ("Nazwa;Ilość\nŻołnierze;4\n", "cp1250"),
        ("Имя;Число\nВыжившие;4\n", "cp1251"),  # noqa: RUF001
        ("名前,数\nゾンビ,12\n警察,4\n", "cp932"),
    ],
)
def test_a_short_file_reads_in_the_encoding_of_its_country(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_listing_the_scenarios_does_not_wait_for_the_detector():
    code = "import sys, shamble.core.catalogue as each; each.shelf(); print(*sys.modules)"
    assert "chardet" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_a_games_own_file_that_is_not_utf_8_is_named(tmp_path):
    (file := tmp_path / "café.toml").write_bytes('title = "Café"'.encode("cp1252"))
    with pytest.raises(InputError, match=r"café\.toml: .*save it as UTF-8"):
        packaged(file)
