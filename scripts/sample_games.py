"""Stores games of every kind as this version does, with what it shows of them, in a folder.

    uv run python -m scripts.sample_games tests/samples/N/games

Run it for a release that changes the shape of a game's state, and never again for that folder.
Each game has one table that is waiting on a person in mid-step, and one that is finished.
"""

import gzip
import re
import sys
import tempfile
from contextlib import closing
from html import unescape
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from shamble.board.geometry import midpoint
from shamble.core import catalogue
from shamble.core.actions import Action, ChoiceSlot, FiguresSlot
from shamble.core.bots import fill_at_random
from shamble.core.ruleset import NOBODY
from shamble.pictures import Pictures
from shamble.table import archive, history, roster
from shamble.table.backup import back_up
from shamble.table.commands import Act, Amend, Default, Start, Tool, Undo
from shamble.table.people import HOST
from shamble.table.report import battle_report
from shamble.table.store import Store
from shamble.table.table import Table
from tests.table.playing import ALICE, assign, do, join, update
from tests.tenpin.registering import LEAGUE_NIGHT, tenpin_registered

BACKUP, SHOWN = "backup.zip", "shown.json.gz"

# For each game: the scenario that is left open, a house rule for it, and the one that is finished.
GAMES = {
    "z3e": ("z3e/outbreak", {"weapons.flare gun": {"like": "pistol"}}, "z3e/cure"),
    "western": ("western/outbreak", {"weapons.derringer": {"like": "pistol"}}, "western/train"),
    "skirmish": ("skirmish/outbreak", {"weapons.uzi": {"like": "famas"}}, "skirmish/village"),
    "czft": ("czft/outbreak", {"standoff_rounds": 30}, "czft/raid"),
    "tenpin": (LEAGUE_NIGHT, {"bites_on": 3}, LEAGUE_NIGHT),
}


def shown_by(table):
    """What the GM and a player see now, at each moment of the timeline, and in the report."""
    shown, pause = {}, table.snapshot.pause
    for reader in map(table.participants.person, (HOST, ALICE)):
        now, moments = update(table, reader.id), history.timeline(table, reader)
        shown[reader.name] = {
            "view": now.view,
            "asked": pause and (pause.question or pause.wanted),
            "epilogue": now.ending and now.ending.epilogue,
            "timeline": moments,
            "frames": [history.frame(table, reader, each.revision).view for each in moments],
            "report": _lines_of(battle_report(table, reader)),
        }
    return msgspec.json.decode(msgspec.json.encode(shown))


def take_a_step(table):
    """As the bot would."""
    if table.snapshot.pause:
        do(table, Default)
    else:
        bot = next(iter(table.ruleset.info.bots.values()))
        do(table, Act, bot(table.world, table.waiting()[0]))


def _lines_of(page):
    body = re.sub(r"<style>.*?</style>", "", page, flags=re.DOTALL)
    lines = (" ".join(unescape(each).split()) for each in re.split(r"<[^>]*>", body))
    return [line for line in lines if line]


def _start(store, name, scenario, foes):
    scenario = catalogue.adjust(catalogue.shipped(scenario), {"foes": foes}, players=2)
    table = Table.start(store, scenario, name, seed="sample")
    assign(table, HOST, role="gm")
    join(table, "Alice", 0, 1)
    while table.due():
        table.advance()
    return table


def _play(table, steps):
    for _ in range(steps):
        if not table.over():
            take_a_step(table)
    while table.snapshot.pause:
        take_a_step(table)


def _use(table, figure, verb, **slots):
    """One of the GM's tools, if the game has it, with its last choice unless one is given."""
    master, world = table.ruleset.info.master, table.world
    tools = master.tools(world) if figure == NOBODY else master.tools_for(world, figure)
    if offer := next((each for each in tools if each.action.verb == verb), None):
        choices = (slot.choices[-1].value for slot in offer.slots if isinstance(slot, ChoiceSlot))
        slots.setdefault("choice", next(choices, offer.action.choice))
        do(table, Tool, replace(offer.action, **slots))


def _seated(table, seat):
    return next(each.counter for each in table.view.figures if each.counter.seat == seat)


def _beside(table, seat, across=150):
    x, y = _seated(table, seat).at
    return x + across, y


def _use_the_gms_tools(table):
    """Others, a contact, loot, a death, edits and a long action."""
    first = _seated(table, 0).id
    hostile = "raider" if table.scenario.game == "z3e" else "hostile"
    for kind in ("friend", "bystander", hostile):
        _use(table, NOBODY, "add", choice=kind, spot=_beside(table, 0))
    _use(table, NOBODY, "mark", spot=_beside(table, 0, 400))
    _use(table, NOBODY, "leave", spot=_beside(table, 0))
    _use(table, first, "edit", values={"name": "Zoë"})
    _use(table, first, "give")
    for fate in ("kill", ""):
        _use(table, NOBODY, "add", choice="bystander", spot=_beside(table, 0))
        _use(table, table.view.figures[-1].counter.id, "remove", choice=fate)
    _use(table, NOBODY, "edit", values={"replacements": 3})
    _use(table, _seated(table, 1).id, "remove", choice="kill")
    _play(table, 3)
    _use(table, NOBODY, "band", number=2, spot=_beside(table, 0, 300))
    _use(table, _seated(table, 1).id, "task", text="Bar the door", number=4)


def _stop_in_mid_step(table):
    """In a race, or at a question or, in a game that asks none, at real dice."""
    game = table.scenario.game
    if game in ("czft", "tenpin"):
        assign(table, ALICE, real_dice=True)
    if game == "z3e":
        _use(table, _seated(table, 0).id, "edit", values={"points": 3})
        do(table, Act, Action(_seated(table, 0).id, "asking", "always"), by=ALICE)
    if game == "skirmish":
        do(table, Amend, {f"weapons.{name}.sniper": True for name in table.scenario.rules.weapons})
    if game == "western":
        _use(table, figure := table.waiting()[0], "edit", values={"loaded": 0})
        do(table, Act, Action(figure, "reload", number=3), by=ALICE)
        do(table, Start, by=ALICE)
    while not table.snapshot.pause:
        offers = (each for each in table.now.offers(table.waiting()[0]) if not each.objection)
        attacks = (o for o in offers if any(isinstance(slot, FiguresSlot) for slot in o.slots))
        if attack := next(attacks, None):
            do(table, Act, fill_at_random(attack, Random(0)))
        else:
            take_a_step(table)


def _open_game(store, game):
    scenario, house_rule, _ = GAMES[game]
    table = _start(store, f"{game}-open", scenario, foes=3)
    _play(table, 3)
    do(table, Undo)
    do(table, Amend, house_rule)
    if game != "tenpin":
        _use_the_gms_tools(table)
    _play(table, 4)
    roster.keep(table, None)
    _stop_in_mid_step(table)
    return table


def _go_to(table, spot):
    _use(table, table.waiting()[0], "move", spot=spot)


def _finished_game(store, game):
    """So that it is short, the GM takes the party to a rescue and to any prize, and ends it."""
    table = _start(store, f"{game}-finished", GAMES[game][2], foes=3)
    if game != "tenpin":
        cells, corners = table.view.goal_cells, table.view.goal_area
        way_out = table.world.board.grid.centres[cells[0]] if cells else midpoint(*corners[::2])
        _use(table, _seated(table, 1).id, "remove", choice="kill")
        _go_to(table, way_out)
        _use(table, NOBODY, "add", choice="bystander", spot=way_out)
        _play(table, 5)
        for marker in table.now.view_for("gm").markers:
            if marker.kind in ("goal", "search"):
                _go_to(table, marker.at)
        _play(table, 4)
        if not table.over():
            do(table, Tool, Action(NOBODY, "end", "won"))
    while not table.over():
        take_a_step(table)
    return table


def make(data, folder):
    shown = {}
    with closing(Store(data)) as store:
        for table in [play(store, game) for game in GAMES for play in (_open_game, _finished_game)]:
            name = store.name(table.id)
            exported = b"".join(archive.export(store, table.id, Pictures(data)))
            (folder / f"{name}.shamble").write_bytes(exported)
            shown[name] = shown_by(table)
    back_up(data, folder / BACKUP)
    (folder / SHOWN).write_bytes(gzip.compress(msgspec.json.encode(shown), mtime=0))


if __name__ == "__main__":
    (folder := Path(sys.argv[1])).mkdir(parents=True)
    with tempfile.TemporaryDirectory() as data, tenpin_registered():
        make(Path(data), folder)
