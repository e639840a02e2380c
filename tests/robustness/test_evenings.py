"""Moves, rulings, undo and reconnections in any order, sound or spoilt, in every game."""

import json
from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from shamble.core import catalogue
from shamble.core.bots import fill_at_random
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.ruleset import NOBODY
from shamble.table import commands as c
from shamble.table import history, updates
from shamble.table.people import HOST
from shamble.table.report import battle_report
from shamble.table.table import Table
from tests.robustness.fuzzing import cases, edge_of, spoilt, trying
from tests.table.playing import ALICE, BOB, game_night, state, update, welcome
from tests.web.visiting import Player

SEEDS = st.integers(0, 2**16)
PEOPLE = st.sampled_from([HOST, ALICE, BOB])
REFUSALS = (IllegalMoveError, InputError)


def small(game):
    return catalogue.adjust(catalogue.shipped(f"{game}/reference"), {"foes": 4}, players=2)


def moves(table, person):
    return [offer for each in update(table, person).offers.values() for offer in each]


def tools(table, random):
    figure = random.choice([NOBODY, *table.ruleset.figures(table.world)])
    offers = updates.toolbox(table, table.participants.chair, figure).offers
    return [offer for offer in offers if offer.action.verb != "end"]


def filled(offers, random):
    """One of the offers as an action, with a field of any form changed."""
    if not (offers := [offer for offer in offers if not offer.objection]):
        return None
    offer = random.choice(offers)
    action = fill_at_random(offer, random)
    if fields := [field for slot in offer.slots for field in getattr(slot, "fields", ())]:
        field = random.choice(fields)
        return msgspec.structs.replace(action, values={field.key: edge_of(field, random)})
    return action


class Evening(RuleBasedStateMachine):
    def __init__(self, store, game):
        super().__init__()
        self.store, self.game = store, game
        self.table = self.last = None
        self.sent = 0

    @initialize(seed=SEEDS)
    def sit_down(self, seed):
        self.seed = f"secret seed {seed}"
        self.table = game_night(self.store, small(self.game), self.seed)
        self.settle()

    def settle(self):
        while self.table.due():
            self.table.advance()

    def send(self, person, kind, *arguments):
        """Whether it was obeyed. If it wasn't, nothing may have changed."""
        table, self.sent = self.table, self.sent + 1
        before = table.revision, state(table)
        seen = table.count.seen_by(table.participants.person(person))
        command = kind(seen, *arguments, id=str(self.sent))
        try:
            table.execute(command, person)
        except REFUSALS:
            assert (table.revision, state(table)) == before
            return False
        self.last = command, person
        self.settle()
        return True

    def choose(self, person, kind, offers, random, regret):
        before, paused = state(self.table), self.table.snapshot.pause
        action = filled(offers, random)
        if action and self.send(person, kind, action) and regret and not paused:
            assert self.send(HOST, c.Undo)
            assert state(self.table) == before

    @rule(person=PEOPLE, seed=SEEDS, regret=st.booleans())
    def move(self, person, seed, regret):
        self.choose(person, c.Act, moves(self.table, person), Random(seed), regret)

    @rule(seed=SEEDS, regret=st.booleans())
    def make_a_ruling(self, seed, regret):
        random = Random(seed)
        self.choose(HOST, c.Tool, tools(self.table, random), random, regret)

    @precondition(lambda self: self.table.snapshot.pause)
    @rule()
    def answer(self):
        assert self.send(HOST, c.Default)

    @rule(person=PEOPLE)
    def undo(self, person):
        offered = update(self.table, person).undo is not None
        assert self.send(person, c.Undo) == offered

    @rule(person=PEOPLE)
    def reconnect_and_send_the_last_command_again(self, person):
        before = msgspec.json.encode(welcome(self.table, person))
        self.table = Table(self.store, self.table.id)
        if self.last:
            assert self.table.execute(*self.last) == []
        assert msgspec.json.encode(welcome(self.table, person)) == before

    @invariant()
    def somebody_can_go_on(self):
        table = self.table
        assert (
            table.over()
            or table.snapshot.pause
            or any(not offer.objection for offer in moves(table, HOST))
        )

    def teardown(self):
        if table := self.table:
            alice = table.participants.person(ALICE)
            timeline = history.timeline(table, alice)
            frame = history.frame(table, alice, timeline[-1].revision)
            told = [welcome(table, ALICE), timeline, frame, battle_report(table, alice)]
            assert self.seed.encode() not in msgspec.json.encode(told)


@pytest.mark.parametrize("game", catalogue.games())
def test_any_evening_holds_together(store, game):
    settings = trying(3, stateful_step_count=20)
    run_state_machine_as_test(lambda: Evening(store, game), settings=settings)


@pytest.mark.parametrize("game", catalogue.games())
def test_a_spoilt_action_is_refused_or_leaves_a_game_that_opens(store, game):
    table = game_night(store, small(game))
    blank = {"figures": [1], "place": 0, "path": [[0, 0]], "number": 1, "spot": [0, 0], "text": ""}
    for random in cases(35):
        while table.due():
            table.advance()
        is_tool = random.random() < 0.5
        if not (action := filled(tools(table, random) if is_tool else moves(table, HOST), random)):
            table = game_night(store, small(game))
            continue
        plain = json.loads(msgspec.json.encode(action))
        key = random.choice([*plain, *plain, *blank, "modifier"])
        plain[key] = spoilt(plain.get(key, blank.get(key, 0)), random)
        with suppress(msgspec.ValidationError, *REFUSALS):
            action = msgspec.json.decode(json.dumps(plain), type=type(action))
            msgspec.json.encode(
                updates.preview_action(table, table.participants.chair, action, is_tool)
            )
            command = c.Tool if is_tool else c.Act
            waiver = {} if is_tool else {"waive": random.random() < 0.5}
            table.execute(command(table.revision, action, **waiver))
            assert update(Table(store, table.id)).view == update(table).view


MESSAGES = [
    {"kind": "act", "revision": 0, "action": {"figure": 1, "verb": "wait"}, "waive": True},
    {"kind": "tool", "revision": 0, "action": {"figure": 1, "verb": "edit", "values": {"a": 1}}},
    {"kind": "preview", "action": {"figure": 1, "verb": "move", "place": 50}, "tool": False},
    {"kind": "answer", "revision": 0, "value": "yes"},
    {"kind": "faces", "revision": 0, "faces": [1, 2]},
    {"kind": "hand", "revision": 0, "seat": 1, "bot": False},
    {"kind": "seat", "revision": 0, "die": 0, "face": 1},
    {"kind": "change", "revision": 0, "entry": 1, "die": 0, "face": 1},
    {"kind": "horde", "revision": 0, "mode": "tap"},
    {"kind": "amend", "revision": 0, "rules": {"injure_from": 4}},
    {"kind": "remap", "revision": 0, "map": {"size": [15, 10]}},
    {"kind": "undo", "revision": 0},
    {"kind": "tools", "figure": 1},
    {"kind": "say", "text": "/roll d6", "to": 0},
    {"kind": "ping", "at": [100, 100]},
    {"kind": "assign", "person": 0, "name": "Ann", "seats": [0], "real_dice": False},
    {"kind": "revoke", "person": 1},
]
NOT_JSON = ["", "{", b"\xff\xfe", "[" * 30_000, '{"kind": "say", "text": "\\ud800"}', "9" * 9000]


def test_no_message_breaks_a_socket_or_leaves_its_page_out_of_step(server):
    table = server.new_table("mine/yard")
    for random in cases(6):
        with Player(server, table) as page:
            page.ask("assign", person=0, role="gm")
            for message in MESSAGES:
                if "revision" in message:
                    message = message | {"revision": page.update["revision"]}
                page.socket.send(json.dumps(spoilt(message, random)))
                page.catch_up()
                assert not any("went wrong" in str(each) for each in page.heard), message
                page.heard.clear()
            page.socket.send(random.choice(NOT_JSON))
            assert "makes no sense" in page.hear("refused")["reason"]
            with Player(server, table) as afresh:
                assert afresh.update | {"log": []} == page.catch_up() | {"log": []}
