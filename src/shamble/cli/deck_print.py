"""`shamble deck print`."""

import re
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from shamble.cli.deck_flags import ChosenDeck, deck_store_in
from shamble.cli.flags import Json, PaperSize
from shamble.cli.output import console, print_json
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_PHOTO
from shamble.core.names import counted
from shamble.pictures import Pictures


def print_cards(
    chosen: ChosenDeck,
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="A PDF; or a .zip, for Tabletop Simulator.")
    ],
    shop: Annotated[
        bool,
        typer.Option(
            "--shop", help="For a print shop: one card a page, or in a .zip one picture a card."
        ),
    ] = False,
    bleed: Annotated[
        float | None,
        typer.Option(help="With --shop, the border beyond the cut in mm. [default: 3]"),
    ] = None,
    paper: PaperSize = "a4",
    size: Annotated[str, typer.Option(help="magic (63 x 88 mm) or poker.")] = "magic",
    backs: Annotated[
        str, typer.Option(help="none; or long or short, the edge that the printer flips on.")
    ] = "none",
    offset_x: Annotated[float, typer.Option(help="Move the backs right, in mm.")] = 0,
    offset_y: Annotated[float, typer.Option(help="Move the backs down, in mm.")] = 0,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Lines on white.")] = False,
    reference: Annotated[bool, typer.Option(help="Add a card with the modifiers.")] = True,
    cards: Annotated[
        str, typer.Option(help="all; new, those never printed; or last, the last batch again.")
    ] = "all",
    as_json: Json = False,
) -> None:
    """Print a deck, to cut out and sleeve."""
    # These modules import the store, which other commands needn't wait for.
    from shamble.cards import batches
    from shamble.cards.deck import MAKERS, Form, PrintSettings

    layout = {"paper": paper, "size": size, "low_ink": low_ink, "reference": reference}
    if bleed is not None:
        if not shop:
            raise InputError("--bleed goes with --shop, which gives each card a page of its own.")
        layout["bleed"] = bleed
    reverse = {"backs": backs, "offset_x": offset_x, "offset_y": offset_y}
    settings = conform(layout | reverse, PrintSettings)
    which = conform(cards, batches.Which, ("cards",))
    if chosen.file and out.exists() and out.samefile(chosen.file):
        raise InputError("is the collection itself", where=str(out))
    if out.suffix.lower() == ".zip":
        form: Form = "shop-pictures" if shop else "simulator"
    else:
        form = "shop-pdf" if shop else "sheets"
    with deck_store_in(chosen.data) as deck_store:
        printed = deck_store.printed()
        batch = batches.batch(which, chosen.deck.cards, printed)
        printout = MAKERS[form](batch, chosen.rules, settings, partial(_photo, chosen))
        printout.save(out)
        if form != "simulator" and which != "last":
            deck_store.set_printed(batches.after(batch, chosen.deck.cards, printed))
    for warning in printout.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    if as_json:
        facts = {"file": str(out), "cards": len(batch), "seed": chosen.seed}
        print_json(facts | {"warnings": printout.warnings})
    else:
        made = f"{counted(len(batch), 'card')} from {chosen.source}, seed {chosen.seed}"
        console.print(f"{out} has {made}.", soft_wrap=True)


def _photo(chosen: ChosenDeck, name: str) -> bytes:
    """A file that the spreadsheet names, from where it lies; or else a stored picture."""
    # Windows would fetch \\host\share from another machine.
    if chosen.file and not re.match(r"[\\/]{2}", name):
        file = chosen.file.parent / name.replace("\\", "/")
        if file.is_file():
            if file.stat().st_size > LARGEST_PHOTO:
                raise InputError(f"is over {LARGEST_PHOTO // 10**6} MB.", where=name)
            return file.read_bytes()
    return Pictures(chosen.data).read(name)
