"""A game as a page to read and keep, as one person saw it. It needs no server and no other file."""

from collections import Counter
from collections.abc import Iterable
from importlib.resources import files

from msgspec import Struct

from shamble.core.inventions.differences import changed_inventions
from shamble.core.names import capital
from shamble.core.options import changed_options, written
from shamble.core.views import Die, Report
from shamble.core.words import Words
from shamble.table import history
from shamble.table.people import Person
from shamble.table.records import EntryOutline, LogEntry
from shamble.table.table import Table
from shamble.table.updates import UpdateBuilder


class _ReportLine(Struct):
    text: str
    tone: str
    dice: list[Die]
    cover: str = ""
    """For private news, what shows until it is opened."""
    title: str = ""


def battle_report(table: Table, reader: Person) -> str:
    # Only a report needs Jinja, so start-up doesn't wait for it.
    from jinja2 import StrictUndefined, Template

    source = (files("shamble.table") / "report.html").read_text("utf-8")
    template: Template = Template(
        source, autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    story = history.outlines(table, reader)
    entries = (
        history.visible_entry(entry, reader) for entry in history.read(table, story, LogEntry)
    )
    shared = _shares_a_device(table, reader, story)
    info, view = table.ruleset.info, table.now.view_for(reader.role)
    changed = changed_options(table.scenario.rules, info.rules())
    invented = changed_inventions(table.scenario.rules, info.rules())
    return template.render(
        name=table.store.name(table.id),
        game=info.title,
        credit=info.credit,
        reader=reader.name,
        view=view,
        party=[each for each in view.figures if each.counter.seat is not None],
        house_rules=[(each.key, written(each.default)) for each in changed]
        + [(each.title, each.sentence or "Not used.") for each in invented],
        lines=(line for entry in entries for line in _lines(entry.reports, shared, info.words)),
        ending=UpdateBuilder(table).ending(reader),
    )


def _shares_a_device(table: Table, reader: Person, story: Iterable[EntryOutline]) -> bool:
    """Whether the reader played several figures.

    They may be several people, with secrets to keep.
    """
    played = {figure for figure, seat in table.now.seats.items() if table.player(seat) == reader}
    read = {figure for each in story for figure, by in each.readers.items() if by == reader.id}
    return reader.role != "gm" and len(played | read) > 1


def _lines(reports: Iterable[Report], shared: bool, words: Words) -> list[_ReportLine]:
    """Attaches dice to the sentence after them, and folds a horde's actions into one line."""
    lines: list[_ReportLine] = []
    dice: list[Die] = []
    deeds: Counter[tuple[str, str]] = Counter()
    horde = _ReportLine("", "horde", [])
    for report in reports:
        dice += filter(None, [report.die, *report.dice])
        if report.crowd:
            if not deeds:
                lines.append(horde)
            deeds[report.crowd] += 1
            horde.dice, dice = horde.dice + dice, []
        elif report.text:
            text = "" if report.cover and shared else report.text
            lines.append(_ReportLine(text, report.tone, dice, report.cover, report.title))
            dice = []
    summary = (f"{count} {one if count == 1 else many}" for (one, many), count in deeds.items())
    horde.text = f"{capital(words.horde)}: {', '.join(summary)}."
    return [*lines, _ReportLine("", "plain", dice)] if dice else lines
