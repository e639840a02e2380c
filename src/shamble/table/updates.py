"""Making each person's messages."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from shamble.board.layout import Layout
from shamble.board.scenery import Scenery, scenery_of
from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_PLAYERS
from shamble.core.memos import by_identity
from shamble.core.options import Option, added_rows, changed_options
from shamble.core.plans import labels
from shamble.core.questions import Question
from shamble.core.ruleset import NOBODY, Automatic, Waiting
from shamble.core.scenario import Scenario
from shamble.table import history, outings, pauses, rights, sequels, successors
from shamble.table.endings import Endings
from shamble.table.messages import (
    Awaited,
    Ending,
    Member,
    Members,
    PreviewReply,
    Toolbox,
    Update,
    Welcome,
)
from shamble.table.people import SCREEN, Person
from shamble.table.races import RaceStatus
from shamble.table.records import LogEntry
from shamble.table.steps import plan_for
from shamble.table.table import Table

_ENTRIES_ON_OPENING = 400
_REPORTS_ON_OPENING = 30_000
_LINES_ON_OPENING = 200


class UpdateBuilder:
    """Builds each person's update for one moment. What they all share is worked out once."""

    def __init__(self, table: Table, drawn: Layout | None = None) -> None:
        """`drawn` is the map that the pages have, if a step may have changed it."""
        self._table = table
        is_redrawn = drawn is not None and drawn != table.world.board.layout
        self._scenery = self._painted() if is_redrawn else UNSET
        self.busy = table.due()
        self._race = race_status(table)
        self._deciding = {} if self.busy or table.snapshot.pause else table.now.seats
        self._players = [table.player(seat) for seat in range(MOST_PLAYERS)]
        self._waiting = table.waiting()
        self._bots = [seat for seat, player in enumerate(self._players) if not player]
        self._horde = table.horde()
        self._awaited = _awaited(table, self.busy)
        # Before Python 3.12, a `cached_property` would make all tables wait while one read its log.
        self._endings: Endings | None = None
        self._recent: list[LogEntry] = []

    def _painted(self) -> Scenery:
        table = self._table
        return scenery_of(table.world.board, table.ruleset.info.palette, table.scenario.ambience())

    def try_offers(self) -> None:
        """Makes the players' offers, so that a faulty rule fails before the step is stored."""
        for figure, seat in self._deciding.items():
            if self._players[seat]:
                self._table.now.offers(figure)

    def update(self, person: Person, entries: Iterable[LogEntry] = ()) -> Update:
        table, awaited = self._table, self._awaited
        now, pause, is_gm = table.now, table.snapshot.pause, person.role == "gm"
        asked = pause if awaited and (is_gm or awaited.person == person.id) else None
        by_hand = self._horde == "hand" and person.role in ("gm", "zombies")
        return Update(
            revision=table.count.seen_by(person),
            log=[history.visible_entry(each, person) for each in entries if each.known_to(person)],
            view=now.view_for(person.role),
            explored=now.explored_by(person.role),
            waiting=self._waiting,
            freely=isinstance(now.turn, Waiting | Automatic) and now.turn.freely,
            offers={
                figure: now.offers(figure)
                for figure, seat in self._deciding.items()
                if is_gm or self._players[seat] == person
            },
            foe_offers=now.foe_offers if by_hand else {},
            awaited=awaited,
            question=_public(asked.question) if asked and asked.question else None,
            roll=asked.wanted if asked else None,
            roll_needs=now.roll_needs if asked else {},
            race=self._race,
            bots=self._bots,
            planners=sorted(table.snapshot.planners),
            horde=self._horde,
            busy=self.busy,
            undo=table.undo_label(person),
            ending=self.ending(person),
            scenery=self._scenery,
        )

    def welcome(self, person: Person) -> Welcome:
        table, info = self._table, self._table.ruleset.info
        self._recent = self._recent or history.recent(
            table, _ENTRIES_ON_OPENING, _REPORTS_ON_OPENING
        )
        update = self.update(person, self._recent)
        house_rules, models = _house_rules(table.scenario)
        chosen = sequels.origin_of(table).house_rules if house_rules else frozenset()
        return Welcome(
            name=table.store.name(table.id),
            game=info.title,
            game_id=info.id,
            words=info.words,
            scenery=self._painted(),
            house_rules=house_rules,
            usual_rules={
                each.key: each.default
                for each in changed_options(info.rules(), table.scenario.rules)
            },
            scenario_rules=[each.key for each in house_rules if each.key not in chosen],
            models=models,
            you=None if person == SCREEN else person.id,
            members=members(table),
            talk=table.store.talk(table.id, person.id, _LINES_ON_OPENING),
            update=replace(update, scenery=UNSET, log=list(map(history.without_cues, update.log))),
            moved=successors.successor_of(table.store, table.id),
            outing=outings.outing_at(table.store, table.id),
            companion=table.scenario.companion,
        )

    def ending(self, person: Person) -> Ending | None:
        if not (over := self._table.over()):
            return None
        self._endings = self._endings or Endings(self._table, over)
        return self._endings.for_person(person)


def _awaited(table: Table, busy: bool) -> Awaited | None:
    if table.horde_waits():
        return Awaited("horde", (table.participants.zombies or table.participants.chair).id, None)
    if busy or not (pause := table.snapshot.pause):
        return None
    person, figure = pauses.asked(table, pause), pauses.figure_of(pause)
    who = person.id if person else None
    if not pause.question:
        return Awaited("dice", who, figure)
    if pause.question.for_gm:
        return Awaited("ruling", who, figure)
    return Awaited("race" if pause.question.race else "question", who, figure)


@by_identity
def _house_rules(scenario: Scenario[Any]) -> tuple[list[Option], dict[str, str]]:
    """The options that differ from the game's own, and what each added row is like."""
    own = catalogue.game(scenario.game).info.rules()
    added = added_rows(scenario.rules, own)
    models = {f"{row}.like": changes[f"{row}.like"] for row, changes in added.items()}
    return changed_options(scenario.rules, own), models


def members(table: Table) -> Members:
    participants = table.participants

    def member(each: Person) -> Member:
        seats = [seat for seat in range(MOST_PLAYERS) if participants.holder(seat) == each]
        claimed, present = sorted(each.claimed), each.id in table.present
        return Member(
            each.id, each.name, each.role, seats, claimed, each.real_dice, present, each.is_tv
        )

    return Members(list(map(member, participants.people)), participants.chair.id)


def race_status(table: Table) -> RaceStatus | None:
    if racing := table.racing():
        race, running = racing
        return running.status(race)
    return None


def preview_action(
    table: Table,
    person: Person,
    action: Action,
    tool: bool = False,
    aims: Iterable[tuple[int, ...]] = (),
) -> PreviewReply:
    """What an action would do or, if it is barred, what the rules suggest instead."""
    planner = partial(plan_for, table.ruleset, table.world, tool=tool)
    try:
        (rights.check_tool if tool else rights.check_action)(table, person, action)
        plan = planner(action)
        waivable = bool(plan.objections) and plan.waivable and person.role == "gm" and not tool
        wanted = action.path or waivable or not plan.objections
        preview = plan.preview() if plan.preview and wanted else None
    except IllegalMoveError as refusal:
        return PreviewReply(action, objection=str(refusal))
    looked = partial(
        PreviewReply, action, labels=list(labels(planner, action, aims)), form=plan.form
    )
    if not plan.objections:
        return looked(preview)
    if preview and preview.instead:
        compromise = f"{plan.objections[0]} This is as near as it gets."
        return looked(replace(preview, lines=[*preview.lines, compromise]), "", waivable)
    return looked(preview if waivable else None, plan.objections[0], waivable)


def toolbox(table: Table, person: Person, figure: int) -> Toolbox:
    if person.role != "gm" and (person.role == "spectator" or not table.scenario.companion):
        raise IllegalMoveError("The tools are the GM's.")
    master, world = table.ruleset.info.master, table.world
    if figure == NOBODY:
        return Toolbox(figure, list(master.tools(world)))
    return Toolbox(figure, list(master.tools_for(world, figure)))


def _public(question: Question) -> Question:
    """A race's moans are secret, and so is the default, which is worked out from them."""
    if question.race:
        return replace(question, default="", race=replace(question.race, moans=()))
    return question
