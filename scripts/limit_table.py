"""Writes the limits into their page of the manual.

uv run python -m scripts.limit_table
"""

import inspect
import re

from scripts.option_tables import DOCS, markdown
from shamble.core import limits

PAGE = DOCS / "reference" / "limits.md"
_MARKED = re.compile(r"(?<=<!-- limits -->\n).*(?=<!-- /limits -->)", re.DOTALL)
_LIMIT = re.compile(r'^(\w+) = .*\n"""(.*)"""$', re.MULTILINE)


def figure(name):
    value = getattr(limits, name)
    if not name.startswith("LARGEST") or name == "LARGEST_SIDE":
        return f"{value:,}"
    return f"{value // limits.MB} MB" if value >= limits.MB else f"{value // 1000} kB"


def page():
    """The page, as it should be."""
    _, *parts = re.split(r"(?m)^# (.*)\n\n", inspect.getsource(limits))
    tables = (
        markdown(
            (heading, "At most"), [(what, figure(name)) for name, what in _LIMIT.findall(code)]
        )
        for heading, code in zip(parts[::2], parts[1::2], strict=True)
    )
    return _MARKED.sub(lambda _: "\n".join(tables), PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
