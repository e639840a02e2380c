"""A game's past, as one person knows it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from shamble.board.scenery import scenery_of
from shamble.core.errors import InputError
from shamble.core.views import Report
from shamble.table.ledger import Ledger
from shamble.table.messages import Frame, Luck, Moment, Told
from shamble.table.people import Person
from shamble.table.records import Chapter, Outline, Throws

T = TypeVar("T")


def standing(ledger: Ledger, for_gm: bool = False) -> list[Outline]:
    """The chapters that no undo has taken back."""
    stored = ledger.store.lengths(ledger.id)["revisions"]
    log = list(ledger.store.chapters(ledger.id, Outline, range(stored)))
    chapters, number = [], len(log) - 1
    while number >= 0:
        chapter = log[number]
        if not chapter.only_undoes:
            chapters.append(chapter)
        back_to = chapter.restores or (chapter.replaces if for_gm else None)
        number = back_to.revision if back_to else number - 1
    return chapters[::-1]


def told(chapter: Chapter, person: Person) -> Told:
    count = chapter.count.seen_by(person)
    restores = chapter.restores.seen_by(person) if chapter.restores else None
    if person.role == "gm":
        reports = chapter.reports if chapter.gm_reports is None else chapter.gm_reports
        restores = chapter.replaces.revision if chapter.replaces else restores
        return Told(count, reports, restores, chapter.tape, chapter.only_undoes)
    reports, readers = chapter.reports, chapter.readers
    if readers:
        reports = [r for r in reports if r.only_for is None or readers[r.only_for] == person.id]
    return Told(count, reports, restores, [], chapter.only_undoes)


def without_cues(chapter: Told) -> Told:
    """For reading, with nothing for the map to act out."""
    reports = (replace(report, cue=None) for report in chapter.reports)
    return replace(chapter, reports=[report for report in reports if report != Report()])


def outlines(ledger: Ledger, person: Person) -> list[Outline]:
    return [each for each in standing(ledger, person.role == "gm") if each.known_to(person)]


def read(ledger: Ledger, wanted: Iterable[Outline], shape: type[T]) -> Iterator[T]:
    return ledger.store.chapters(ledger.id, shape, [each.count.revision for each in wanted])


def story(ledger: Ledger, person: Person) -> Iterator[Chapter]:
    return read(ledger, outlines(ledger, person), Chapter)


def recent(ledger: Ledger, most_chapters: int, most_reports: int) -> list[Chapter]:
    """The latest chapters. Only what everyone knows is counted, so the cut tells no secret."""
    stored = ledger.store.lengths(ledger.id)["revisions"]
    chapters = []
    for chapter in ledger.store.chapters(ledger.id, Chapter, reversed(range(stored))):
        if most_reports <= 0 or chapter.count.open < ledger.count.open - most_chapters:
            break
        chapters.append(chapter)
        most_reports -= sum(report.only_for is None for report in chapter.reports)
    return chapters[::-1]


def timeline(ledger: Ledger, person: Person) -> list[Moment]:
    moments = []
    for chapter in story(ledger, person):
        known = told(chapter, person)
        if known.reports or person.role == "gm":
            lines = (each.text for each in known.reports if each.text and not each.cover)
            moments.append(Moment(known.revision, chapter.round, next(lines, "")))
    return moments


def frame(ledger: Ledger, person: Person, revision: int) -> Frame:
    for outline in outlines(ledger, person):
        if outline.count.seen_by(person) == revision:
            [chapter] = read(ledger, [outline], Chapter)
            then, scenery = ledger.open(ledger.snapshot_at(chapter.count)), None
            if then.scenario.map != ledger.scenario.map:
                scenery = scenery_of(then.world.board, ledger.ruleset.info.palette)
            view, explored = then.view_for(person.role), then.explored_by(person.role)
            return Frame(told(chapter, person), view, explored, scenery)
    raise InputError("There is no such moment in this game. It may have been undone.")


def sole_readers(log: Sequence[Outline]) -> dict[int, int]:
    """By figure, the person who has read all that it learnt in private, if one person has."""
    pairs = {pair for chapter in log for pair in chapter.readers.items()}
    readers = Counter(figure for figure, _ in pairs)
    return {figure: person for figure, person in pairs if readers[figure] == 1}


def luck(ledger: Ledger, log: Iterable[Outline]) -> list[Luck]:
    rolled: defaultdict[tuple[bool, int], Counter[int]] = defaultdict(Counter)
    good: Counter[tuple[bool, int]] = Counter()
    for chapter in read(ledger, log, Throws):
        for die in (each.die for each in chapter.reports if each.die and each.only_for is None):
            rolled[die.ours, die.sides][die.face] += 1
            good[die.ours, die.sides] += die.good
    runs = []
    for ours, sides in sorted(rolled, reverse=True):
        faces = [rolled[ours, sides][face] for face in range(1, sides + 1)]
        label = "The party's dice" if ours else "Everyone else's"
        runs.append(Luck(label, sides, faces, good[ours, sides]))
    return runs
