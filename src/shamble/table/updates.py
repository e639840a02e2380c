"""What a table tells its players."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.scenery import Scenery, scenery_of
from shamble.core.actions import Offer
from shamble.core.goals import Result
from shamble.core.options import Option, changed_options
from shamble.core.questions import Question
from shamble.core.views import Die, Epilogue, Report, View
from shamble.table.races import Standing
from shamble.table.records import Chapter
from shamble.table.table import Table

_CHAPTERS_ON_OPENING = 400


class Luck(Struct):
    """How often each face of one kind of open die came up."""

    label: str
    sides: int
    faces: list[int]
    good: int


class Ending(Struct):
    result: Result
    reason: str
    epilogue: Epilogue
    luck: list[Luck]


class Update(Struct, tag="update", tag_field="kind"):
    revision: int
    chapters: list[Chapter]
    view: View
    explored: str
    waiting: tuple[int, ...]
    offers: dict[int, list[Offer]]
    question: Question | None
    race: Standing | None
    bots: frozenset[int]
    busy: bool
    """Another update follows at once."""
    undo: str | None
    ending: Ending | None


class Welcome(Struct, tag="welcome", tag_field="kind"):
    name: str
    game: str
    scenery: Scenery
    house_rules: list[Option]
    """Those that differ from the game's own."""
    update: Update


def welcome(table: Table) -> Welcome:
    info = table.ruleset.info
    log = table.store.log(table.id, since=table.revision - _CHAPTERS_ON_OPENING)
    unacted = [replace(each, reports=[replace(r, cue=None) for r in each.reports]) for each in log]
    return Welcome(
        name=table.store.name(table.id),
        game=info.title,
        scenery=scenery_of(table.world.board, info.palette),
        house_rules=changed_options(table.scenario.rules, info.rules()),
        update=update(table, unacted),
    )


def update(table: Table, chapters: list[Chapter]) -> Update:
    ruleset, world, snapshot, busy = table.ruleset, table.world, table.snapshot, table.due()
    deciding = [] if busy or snapshot.pause else table.players()
    ending = None
    if over := table.over():
        luck = _luck(table.store.log(table.id))
        ending = Ending(over.result, over.reason, ruleset.epilogue(world), luck)
    return Update(
        revision=table.revision,
        chapters=chapters,
        view=table.view,
        explored=snapshot.explored,
        waiting=table.waiting(),
        offers={figure: list(ruleset.offers(world, figure)) for figure in deciding},
        question=_public(snapshot.pause.question) if snapshot.pause and not busy else None,
        race=standing(table),
        bots=snapshot.bots,
        busy=busy,
        undo=snapshot.undo.label if snapshot.undo else None,
        ending=ending,
    )


def standing(table: Table) -> Standing | None:
    if racing := table.racing():
        race, running = racing
        return running.standing(race)
    return None


def _public(question: Question) -> Question:
    """A race's moans are secret, and so is the default, which is worked out from them."""
    if question.race:
        return replace(question, default="", race=replace(question.race, moans=()))
    return question


def standing_reports(log: Iterable[Chapter]) -> list[Report]:
    """The reports that no undo has taken back."""
    standing: list[Chapter] = []
    for chapter in log:
        if chapter.restores is None:
            standing.append(chapter)
        while chapter.restores is not None and standing[-1].revision > chapter.restores:
            standing.pop()
    return [report for chapter in standing for report in chapter.reports]


def _luck(log: Iterable[Chapter]) -> list[Luck]:
    rolled: dict[tuple[bool, int], list[Die]] = {}
    for report in standing_reports(log):
        if report.die:
            rolled.setdefault((report.die.ours, report.die.sides), []).append(report.die)
    luck = []
    for (ours, sides), dice in sorted(rolled.items(), reverse=True):
        counts = Counter(die.face for die in dice)
        faces = [counts[face] for face in range(1, sides + 1)]
        label = "The party's dice" if ours else "Everyone else's"
        luck.append(Luck(label, sides, faces, sum(die.good for die in dice)))
    return luck
