"""Makes one sample of each stored format, as this version writes it, in tests/samples/N.

N is the highest version of any format. Once a version is released, its folder is never made
again: every later one must open it.

    uv run python -m scripts.samples
"""

import shutil
import tempfile
from contextlib import closing
from io import BytesIO
from pathlib import Path

import msgspec
from PIL import Image

from shamble.core import catalogue
from shamble.encounters import sheets
from shamble.maps.files import bundled, written
from shamble.pictures import Pictures, tidied
from shamble.table import archive, roster, schema, talk
from shamble.table.commands import Act, Amend, Default, Undo
from shamble.table.deck_store import DeckStore
from shamble.table.store import FILE_NAME, Store
from shamble.table.table import Table
from shamble.web.house.files import write_rules
from shamble.web.house.store import HouseRuleStore
from shamble.web.keys import Keys
from tests.table.playing import ALICE, do, game_night, shoot
from tests.yard import yard

SAMPLES = Path(__file__).parent.parent / "tests" / "samples"
HOUSE_RULES = {"free_order": True, "weapons.rifle.damage": 3}
COLLECTION = "name,count,kind\nZombies,14,zombies\nSheriff Zoë,1,figure\n"
MOVES = 6


def newest_version():
    return max(schema.latest(), archive.VERSION)


def scenario_and_picture(pictures):
    Image.new("RGB", (28, 18), "olive").save(drawn := BytesIO(), "PNG")
    picture = tidied(drawn.getvalue(), 28, "the sample")
    ground = {"name": pictures.add(picture), "area": [0, 0, 14, 9]}
    return yard(map=msgspec.to_builtins(yard().map) | {"picture": ground}), picture


def night_with_friends(store, scenario):
    """People, talk, dice, an undo, a new weapon and a kept character."""
    table = game_night(store, scenario)
    store.note(table.id, talk.say(table.participants.person(ALICE), "Mind the shed.", None), None)
    shoot(table, by=ALICE)
    do(table, Undo)
    do(table, Amend, {"weapons.flare gun": {"like": "pistol", "damage": 2}})
    roster.keep(table, [1])
    return table


def play(store, game):
    scenario = catalogue.adjust(catalogue.shipped(f"{game}/reference"), {"foes": 6}, players=2)
    table = Table.start(store, scenario, game, seed="sample")
    bot = next(iter(table.ruleset.info.bots.values()))
    while table.due():
        table.advance()
    for _ in range(MOVES):
        if table.snapshot.pause:
            do(table, Default)
        elif table.waiting():
            do(table, Act, bot(table.world, table.waiting()[0]))


def make(data):
    pictures, z3e = Pictures(data), catalogue.game("z3e").info
    scenario, picture = scenario_and_picture(pictures)
    entries = tuple(sheets.read(COLLECTION.encode(), "the sample").entries)
    with closing(Store(data)) as store:
        table = night_with_friends(store, scenario)
        Keys(store).issue_for(table.id, ALICE)
        for game in catalogue.games():
            play(store, game)
        HouseRuleStore(store, z3e).save("Halloween", HOUSE_RULES)
        DeckStore(store).change_collection(lambda _: entries, None)
        exported = b"".join(archive.export(store, table.id, pictures))
    return {
        FILE_NAME: (data / FILE_NAME).read_bytes(),
        "game.shamble": exported,
        "scenario.toml": written(yard()),
        "scenario.shamble": bundled(scenario, picture),
        "rules.toml": write_rules(z3e, "Halloween", HOUSE_RULES),
        "collection.csv": sheets.exported(entries),
    }


if __name__ == "__main__":
    shutil.rmtree(folder := SAMPLES / str(newest_version()), ignore_errors=True)
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as data:
        for name, content in make(Path(data)).items():
            (folder / name).write_bytes(content)
