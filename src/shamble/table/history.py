"""A game's past, as one person knows it."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from shamble.board.scenery import scenery_of
from shamble.core.errors import InputError
from shamble.core.views import Die, Report
from shamble.table.ledger import Ledger
from shamble.table.messages import Frame, Luck, Moment, Told
from shamble.table.people import Person
from shamble.table.records import Chapter, Throws

C = TypeVar("C", Chapter, Throws)


def standing(log: Sequence[C], for_gm: bool = False) -> list[C]:
    """The chapters of a whole log that no undo has taken back."""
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


def story(ledger: Ledger, person: Person) -> list[Chapter]:
    log = standing(ledger.store.log(ledger.id), for_gm=person.role == "gm")
    return [each for each in log if each.known_to(person)]


def timeline(ledger: Ledger, person: Person) -> list[Moment]:
    moments = []
    for chapter in story(ledger, person):
        known = told(chapter, person)
        if known.reports or person.role == "gm":
            lines = (each.text for each in known.reports if each.text and not each.cover)
            moments.append(Moment(known.revision, chapter.round, next(lines, "")))
    return moments


def frame(ledger: Ledger, person: Person, revision: int) -> Frame:
    for chapter in story(ledger, person):
        if chapter.count.seen_by(person) == revision:
            then, scenery = ledger.open(ledger.snapshot_at(chapter.count)), None
            if then.scenario.map != ledger.scenario.map:
                scenery = scenery_of(then.world.board, ledger.ruleset.info.palette)
            view, explored = then.view_for(person.role), then.explored_by(person.role)
            return Frame(told(chapter, person), view, explored, scenery)
    raise InputError("There is no such moment in this game. It may have been undone.")


def sole_readers(log: Sequence[Throws]) -> dict[int, int]:
    """By figure, the person who has read all that it learnt in private, if one person has."""
    pairs = {pair for chapter in log for pair in chapter.readers.items()}
    readers = Counter(figure for figure, _ in pairs)
    return {figure: person for figure, person in pairs if readers[figure] == 1}


def luck(log: Sequence[Throws]) -> list[Luck]:
    rolled: dict[tuple[bool, int], list[Die]] = {}
    for chapter in log:
        for die in (each.die for each in chapter.reports if each.die and each.only_for is None):
            rolled.setdefault((die.ours, die.sides), []).append(die)
    runs = []
    for (ours, sides), dice in sorted(rolled.items(), reverse=True):
        counts = Counter(die.face for die in dice)
        faces = [counts[face] for face in range(1, sides + 1)]
        label = "The party's dice" if ours else "Everyone else's"
        runs.append(Luck(label, sides, faces, sum(die.good for die in dice)))
    return runs
