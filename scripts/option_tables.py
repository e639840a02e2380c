"""Writes each game's house rules into its page of the manual.

uv run python -m scripts.option_tables
"""

import re
from itertools import groupby
from pathlib import Path

from shamble.campaigns import Rules as CampaignRules
from shamble.core import catalogue
from shamble.core.options import options_of, written
from shamble.encounters.rules import Rules as DeckRules

DOCS = Path(__file__).parent.parent / "docs"
OTHER_RULES = {"deck": DeckRules, "campaigns": CampaignRules}
_MARKED = re.compile(r"(?<=<!-- options -->\n).*(?=<!-- /options -->)", re.DOTALL)
_WHOSE = {"author": "author's", "ruling": "**ours**"}


def markdown(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def tables(rules):
    options = options_of(rules)
    single = [each for each in options if "." not in each.key]
    rows = [(f"`{o.key}`", written(o.default), _WHOSE[o.source], o.label) for o in single]
    yield markdown(("Key", "Default", "Whose", "Meaning"), rows)

    dotted = [(*each.key.split("."), each) for each in options if "." in each.key]
    for table, members in groupby(dotted, lambda parts: parts[0]):
        cells = {(row, field): option for _, row, field, option in members}
        names, fields = (list(dict.fromkeys(keys)) for keys in zip(*cells, strict=True))
        rows = [[name, *(cell(cells[name, field]) for field in fields)] for name in names]
        yield f"Keys of the form `{table}.NAME.COLUMN`. Values in bold are our rulings.\n"
        yield markdown(("Name", *(f"`{field}`" for field in fields)), rows)


def cell(option):
    value = written(option.default)
    return f"**{value}**" if option.source == "ruling" and value else value


def page(game):
    """The game's page, as it should be."""
    text = (DOCS / f"{game}.md").read_text("utf-8")
    rules = OTHER_RULES[game]() if game in OTHER_RULES else catalogue.game(game).info.rules()
    fresh, found = _MARKED.subn(lambda _: "\n".join(tables(rules)), text)
    assert found, f"{game}.md has no place marked for its options"
    return fresh


if __name__ == "__main__":
    for name in [*catalogue.games(), *OTHER_RULES]:
        (DOCS / f"{name}.md").write_text(page(name), "utf-8")
