"""The pages are checked against types that are made from the server's own structs."""

import re
from importlib.resources import files
from typing import Literal

import pytest
from msgspec import Struct, field

from scripts import browser_types
from scripts.typescript import Declarations
from shamble.core import limits


def test_the_browsers_types_are_current():
    for path, text in browser_types.files().items():
        assert path.read_text("utf-8") == text, "run scripts.browser_types"


def test_the_browsers_limits_are_the_servers():
    text = (files("shamble.web") / "static/common/limits.js").read_text("utf-8")
    copied = {name: int(number) for name, number in re.findall(r"(\w+) = ([\d_]+);", text)}
    assert copied
    assert copied == {name: getattr(limits, name) for name in copied}


class Shot(Struct, tag="shot", tag_field="kind", omit_defaults=True):
    target: int | None
    mode: Literal["aimed", "snap"] = field(name="how")
    cover: str | None = None
    faces: list[int | str] = []


class Aim(Struct):
    at: tuple[int, int]
    bonus: int | None = None


def declared(struct, **options):
    types = Declarations()
    types.structs(struct, **options)
    return [line.strip() for line in types.text().splitlines()[1:-1]]


def test_a_field_that_is_omitted_at_its_default_is_optional_and_never_null():
    assert declared(Shot) == [
        'kind: "shot";',
        "target: number | null;",
        'how: "aimed" | "snap";',
        "cover?: string;",
        "faces?: (number | string)[];",
    ]


def test_only_the_browser_may_leave_out_other_defaults():
    assert declared(Aim) == ["at: [number, number];", "bonus: number | null;"]
    assert declared(Aim, from_browser=True) == ["at: [number, number];", "bonus?: number | null;"]


def test_two_structs_of_one_name_are_refused():
    with pytest.raises(ValueError, match="called Aim"):
        Declarations().structs(Aim, type("Aim", (Struct,), {}))
