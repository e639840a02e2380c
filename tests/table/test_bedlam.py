"""Everyone gives any command at any time. The table may refuse, but never breaks or leaks."""

from random import Random

import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.bots import fill_at_random
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.ruleset import NOBODY
from shamble.table import commands as c
from shamble.table import history
from shamble.table.people import HOST
from shamble.table.report import battle_report
from shamble.table.table import Table
from shamble.table.updates import toolbox
from tests.table.playing import ALICE, BOB, CY, assign, game_night, update

COMMANDS = 120


def any_command(table, person, random):
    seen = update(table, person.id)
    offers = [(c.Act, offer) for each in seen.offers.values() for offer in each]
    offers += [(c.Tool, offer) for each in seen.foe_offers.values() for offer in each]
    if person.role == "gm" and random.random() < 0.5:
        figure = random.choice([NOBODY, *table.ruleset.figures(table.world)])
        tools = toolbox(table, person, figure).offers
        offers = [(c.Tool, offer) for offer in tools if offer.action.verb != "end"]
    offers = [(kind, offer) for kind, offer in offers if not offer.objection]
    if offers and random.random() < 0.7:
        kind, offer = random.choice(offers)
        return kind(seen.revision, fill_at_random(offer, random))
    kind, *arguments = random.choice(
        [
            (c.Undo,),
            (c.Default,),
            (c.Proceed,),
            (c.Faces, [random.randint(0, 6)]),
            (c.Horde, random.choice(["auto", "tap", "hand"])),
            (c.ChangeDie, max(0, table.revision - random.randrange(3)), random.randrange(2), 1),
        ]
    )
    return kind(seen.revision, *arguments)


@pytest.mark.parametrize("game", catalogue.games())
def test_a_page_that_is_sent_nothing_has_missed_nothing(store, game):
    random = Random(1)
    scenario = catalogue.adjust(catalogue.shipped(f"{game}/reference"), {"foes": 6}, players=2)
    table = game_night(store, scenario, "1")
    assign(table, CY, role="zombies")
    assign(table, ALICE, real_dice=True)

    def shown():
        return {each: msgspec.json.encode(update(table, each)) for each in (ALICE, BOB, CY)}

    before = shown()
    for _ in range(COMMANDS):
        person = table.participants.person(random.choice([HOST, HOST, ALICE, BOB, CY]))
        try:
            entries = table.execute(any_command(table, person, random), person.id)
        except (IllegalMoveError, InputError):
            continue
        while table.due():
            entries.append(table.advance())
        after = shown()
        for each in after:
            told = any(entry.known_to(table.participants.person(each)) for entry in entries)
            assert told or after[each] == before[each]
        before = after
        reopened = Table(store, table.id)
        for role in ("player", "gm"):
            assert table.now.view_for(role) == reopened.now.view_for(role)

    assert table.revision > COMMANDS / 5
    table = Table(store, table.id)
    assert shown() == before
    for person in table.participants.people:
        assert history.frame(table, person, history.timeline(table, person)[-1].revision)
        assert scenario.title in battle_report(table, person)
