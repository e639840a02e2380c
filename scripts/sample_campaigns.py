"""Exports a short campaign of each game, as this version writes it, to tests/campaigns/samples.

A file's name has the versions of the export and of the campaign. Once they are released, that file
is never made again: every later version must open it.

    uv run python -m scripts.sample_campaigns
"""

import tempfile
from contextlib import closing
from io import BytesIO
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from shamble import campaigns
from shamble.campaigns import Entered, Fared, Newcomer
from shamble.campaigns.state import FORMAT
from shamble.core import catalogue
from shamble.pictures import Pictures, tidied
from shamble.table import campaign_archive, campaign_play, campaign_store
from shamble.table.campaign_store import Note, Photo
from shamble.table.people import Participants
from shamble.table.store import Store

SAMPLES = Path(__file__).parents[1] / "tests" / "campaigns" / "samples"
NOTE = "Mind the shed."


def file_for(game):
    return SAMPLES / f"{game}-{campaign_archive.VERSION}-{FORMAT}.shamble"


def exported(game, store, pictures):
    """A death, a note with a photo, and a second outing that is waiting at its table."""
    campaign = campaigns.start(game, 1, [Newcomer("Ann"), Newcomer("Zoë")])
    campaign = campaigns.enter(campaigns.choose(campaign, 0), Entered("won", {1: Fared(dead=True)}))
    campaign_id = campaign_store.create(store, game, campaigns.choose(campaign, 0))
    Image.new("RGB", (28, 18), "olive").save(drawn := BytesIO(), "PNG")
    photo = Photo(pictures.add(tidied(drawn.getvalue(), 28, "the sample")), "The shed")
    saved = replace(campaign_store.load(store, campaign_id), notes={0: Note(NOTE, (photo,))})
    campaign_play.set_table(store, saved, Participants(), None)
    saved = campaign_store.load(store, campaign_id)
    return b"".join(campaign_archive.export(store, saved, pictures))


if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, closing(Store(Path(data))) as store:
        for game in catalogue.games():
            file_for(game).write_bytes(exported(game, store, Pictures(Path(data))))
