"""Writes every house rule into the manual's page of options.

uv run python -m scripts.option_tables
"""

import re
from collections import defaultdict
from pathlib import Path

from shamble.campaigns import Rules as CampaignRules
from shamble.core import catalogue
from shamble.core.options import options_of, written
from shamble.encounters.rules import Rules as DeckRules

DOCS = Path(__file__).parent.parent / "docs"
PAGE = DOCS / "reference" / "options.md"
# Every game has these tables, with the same rows and columns.
SHARED = ("vehicles", "stunts")
_MARKED = re.compile(r"(?<=<!-- options -->\n).*(?=<!-- /options -->)", re.DOTALL)
_WHOSE = {"author": "The author's rule", "ruling": "Our ruling"}


def markdown(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def tables_in(options):
    """The options with dotted keys, by table, row and column."""
    tables = defaultdict(lambda: defaultdict(dict))
    for option in options:
        if "." in option.key:
            table, row, column = option.key.split(".")
            tables[table][row][column] = option
    return tables


def cell(option):
    value = written(option.default)
    return f"**{value}**" if option.source == "ruling" and value else value


def grid(name, rows):
    """A table, and then a sentence for the columns that are the same in all of its rows."""
    first, *rest = rows.values()
    same = [column for column in first if rest and all(r[column] == first[column] for r in rest)]
    columns = [each for each in first if each not in same]
    lines = [[key, *(row[each] for each in columns)] for key, row in rows.items()]
    yield markdown([f"`{each}`" for each in (name, *columns)], lines)
    if same:
        values = (f"`{each}` {first[each] or 'empty'}" for each in same)
        yield f"Every row above has {', '.join(values)}.\n"


def section(title, rules):
    options = options_of(rules)
    yield f"## {title}\n"
    for source, heading in _WHOSE.items():
        single = (each for each in options if "." not in each.key and each.source == source)
        if lines := [(f"`{each.key}`", written(each.default), each.label) for each in single]:
            yield markdown((heading, "Default", "Meaning"), lines)

    for name, rows in tables_in(options).items():
        if name in SHARED:
            continue
        others = [key for key, row in rows.items() if is_left_to_its_theme(row)]
        shown = {k: {c: cell(o) for c, o in r.items()} for k, r in rows.items() if k not in others}
        if shown:
            yield from grid(name, shown)
        else:
            yield f"The table `{name}` has the columns {quoted(rows[others[0]])}.\n"
        if others:
            yield f"These rows of `{name}` are wholly ours: {', '.join(others)}.\n"


def is_left_to_its_theme(row):
    """The themes' own files hold the rows that have nothing of the author's."""
    values = (each for each in row.values() if written(each.default))
    return "theme" in row and all(each.source == "ruling" for each in values)


def quoted(names):
    return ", ".join(f"`{each}`" for each in names)


def shared(games):
    yield "## Vehicles and stunts\n"
    order = " / ".join(f"`{game.id}`" for game in games)
    yield f"These are all ours. Where the games differ, their values are in the order {order}.\n"
    tables = [tables_in(options_of(game.rules())) for game in games]

    def across(name, key, column):
        values = [written(each[name][key][column].default) for each in tables]
        return values[0] if len(set(values)) == 1 else "/".join(values)

    for name in SHARED:
        rows = tables[0][name]
        yield from grid(name, {key: {c: across(name, key, c) for c in rows[key]} for key in rows})


def sections():
    games = [catalogue.game(each).info for each in catalogue.games()]
    for game in games:
        yield from section(game.title, game.rules())
    yield from shared(games)
    yield from section("The encounter deck", DeckRules())
    yield from section("The campaign", CampaignRules())


def page():
    """The page, as it should be."""
    fresh, found = _MARKED.subn(lambda _: "\n".join(sections()), PAGE.read_text("utf-8"))
    assert found, f"{PAGE.name} has no place marked for the options"
    return fresh


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
