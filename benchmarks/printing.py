"""Seconds to print a deck of 24 cards, each with a photo of its own, and each game's rulebook.

uv run python -m benchmarks.printing
"""

from io import BytesIO
from time import perf_counter, process_time

from PIL import Image

from shamble.cards.deck import PrintSettings, deck_pdf, tabletop_zip
from shamble.cards.rules import rules_pdf
from shamble.core import catalogue
from shamble.encounters.collection import Entry
from shamble.encounters.deck import Card
from shamble.encounters.rules import Rules

CARDS = 24
PHOTOS = {"1-megapixel": (900, 1200), "12-megapixel": (3000, 4000)}


def photo(size):
    """Blotches with grain, which compress about as a photo does."""
    blotches = Image.merge("RGB", [Image.effect_noise((60, 80), 70) for _ in range(3)])
    grain = Image.effect_noise(size, 30).convert("RGB")
    written = BytesIO()
    Image.blend(blotches.resize(size), grain, 0.2).save(written, "JPEG", quality=88)
    return written.getvalue()


def report(label, make, *arguments):
    wall, processor = perf_counter(), process_time()
    printout = make(*arguments)
    wall, processor = perf_counter() - wall, process_time() - processor
    print(f"{label}: {wall:.2f} s ({processor:.2f} s of CPU), {len(printout.content) // 1000} kB")


def main():
    settings = PrintSettings(backs="long")
    for label, size in PHOTOS.items():
        photos = {f"{label} {number}": photo(size) for number in range(CARDS)}
        cards = [Card(Entry(name, rep=4, weapons=("Pistol",), photo=name)) for name in photos]
        report(f"PDF, {label} photos", deck_pdf, cards, Rules(), settings, photos.get)
        report(
            f"Tabletop sheet, {label} photos", tabletop_zip, cards, Rules(), settings, photos.get
        )
    for game, ruleset in catalogue.games().items():
        report(f"Rulebook, {game}", rules_pdf, ruleset.info, ruleset.info.rules())


if __name__ == "__main__":
    main()
