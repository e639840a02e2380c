"""A game's past, as one person knows it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from shamble.board.scenery import scenery_of
from shamble.core.errors import InputError
from shamble.core.views import Report
from shamble.table.base import BaseTable
from shamble.table.messages import Frame, Luck, Moment, VisibleEntry
from shamble.table.people import Person
from shamble.table.records import EntryDice, EntryOutline, LogEntry

T = TypeVar("T")


def not_undone(table: BaseTable, for_gm: bool = False) -> list[EntryOutline]:
    """The log entries that no undo has taken back."""
    stored = table.store.lengths(table.id)["revisions"]
    log = list(table.store.log_entries(table.id, EntryOutline, range(stored)))
    entries, number = [], len(log) - 1
    while number >= 0:
        entry = log[number]
        if not entry.only_undoes:
            entries.append(entry)
        back_to = entry.restores or (entry.replaces if for_gm else None)
        number = back_to.revision if back_to else number - 1
    return entries[::-1]


def visible_entry(entry: LogEntry, person: Person) -> VisibleEntry:
    count = entry.count.seen_by(person)
    restores = entry.restores.seen_by(person) if entry.restores else None
    if person.role == "gm":
        reports = entry.reports if entry.gm_reports is None else entry.gm_reports
        restores = entry.replaces.revision if entry.replaces else restores
        return VisibleEntry(count, reports, restores, entry.tape, entry.only_undoes)
    reports, readers = entry.reports, entry.readers
    if readers:
        reports = [r for r in reports if r.only_for is None or readers[r.only_for] == person.id]
    return VisibleEntry(count, reports, restores, [], entry.only_undoes)


def without_cues(entry: VisibleEntry) -> VisibleEntry:
    """Removes the animation cues, for a log that is only read."""
    reports = (replace(report, cue=None) for report in entry.reports)
    return replace(entry, reports=[report for report in reports if report != Report()])


def outlines(table: BaseTable, person: Person) -> list[EntryOutline]:
    return [each for each in not_undone(table, person.role == "gm") if each.known_to(person)]


def read(table: BaseTable, wanted: Iterable[EntryOutline], shape: type[T]) -> Iterator[T]:
    return table.store.log_entries(table.id, shape, [each.count.revision for each in wanted])


def story(table: BaseTable, person: Person) -> Iterator[LogEntry]:
    return read(table, outlines(table, person), LogEntry)


def recent(table: BaseTable, most_entries: int, most_reports: int) -> list[LogEntry]:
    """The latest log entries.

    Only public ones count towards the limits, so the cut reveals nothing.
    """
    stored = table.store.lengths(table.id)["revisions"]
    entries = []
    for entry in table.store.log_entries(table.id, LogEntry, reversed(range(stored))):
        if most_reports <= 0 or entry.count.open < table.count.open - most_entries:
            break
        entries.append(entry)
        most_reports -= sum(report.only_for is None for report in entry.reports)
    return entries[::-1]


def timeline(table: BaseTable, person: Person) -> list[Moment]:
    moments = []
    for entry in story(table, person):
        known = visible_entry(entry, person)
        if known.reports or person.role == "gm":
            lines = (each.text for each in known.reports if each.text and not each.cover)
            moments.append(Moment(known.revision, entry.round, next(lines, "")))
    return moments


def frame(table: BaseTable, person: Person, revision: int) -> Frame:
    for outline in outlines(table, person):
        if outline.count.seen_by(person) == revision:
            [entry] = read(table, [outline], LogEntry)
            then, scenery = table.open(table.snapshot_at(entry.count)), None
            if then.world.board.layout != table.world.board.layout:
                scenery = scenery_of(
                    then.world.board, table.ruleset.info.palette, then.scenario.ambience()
                )
            view, explored = then.view_for(person.role), then.explored_by(person.role)
            return Frame(visible_entry(entry, person), view, explored, scenery)
    raise InputError("There is no such moment in this game. It may have been undone.")


def sole_readers(log: Sequence[EntryOutline]) -> dict[int, int]:
    """Maps each figure to the person who read all its private reports, if one person did."""
    pairs = {pair for entry in log for pair in entry.readers.items()}
    readers = Counter(figure for figure, _ in pairs)
    return {figure: person for figure, person in pairs if readers[figure] == 1}


def luck(table: BaseTable, log: Iterable[EntryOutline]) -> list[Luck]:
    rolled: defaultdict[tuple[bool, int], Counter[int]] = defaultdict(Counter)
    good: Counter[tuple[bool, int]] = Counter()
    for entry in read(table, log, EntryDice):
        for die in (each.die for each in entry.reports if each.die and each.only_for is None):
            rolled[die.ours, die.sides][die.face] += 1
            good[die.ours, die.sides] += die.good
    runs = []
    for ours, sides in sorted(rolled, reverse=True):
        faces = [rolled[ours, sides][face] for face in range(1, sides + 1)]
        label = "The party's dice" if ours else "Everyone else's"
        runs.append(Luck(label, sides, faces, good[ours, sides]))
    return runs
