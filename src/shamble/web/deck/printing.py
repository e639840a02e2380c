"""Printing the deck in use."""

from typing import Any

from litestar import delete, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from shamble.cards import batches
from shamble.cards.deck import MAKERS, Form, PrintSettings, new_cards
from shamble.cards.typeset import Printout, require_typst
from shamble.core.conform import conform
from shamble.pictures import Pictures
from shamble.table.deck_store import DeckStore, Printed


class PrintRequest(Struct, forbid_unknown_fields=True):
    form: Form = "sheets"
    which: batches.Which = "all"
    settings: dict[str, Any] = {}


@get("/printing", sync_to_thread=True)
def batch_sizes(deck_store: NamedDependency[DeckStore]) -> dict[batches.Which, int]:
    """The print dialog calls this as it opens, so it also reports a computer that can't print."""
    require_typst()
    cards = deck_store.session(deck_store.collection().entries).now.pile.deck.cards
    printed = deck_store.printed()
    new = new_cards(cards, printed.cards)
    return {"all": len(cards), "new": len(new), "last": len(printed.last)}


@post("/printing", status_code=200, sync_to_thread=True)
def print_cards(
    deck_store: NamedDependency[DeckStore],
    pictures: NamedDependency[Pictures],
    data: JSONBody[PrintRequest],
) -> Printout:
    """The file comes as base64, beside its warnings."""
    settings = conform(data.settings, PrintSettings)
    now, printed = deck_store.session(deck_store.collection().entries).now, deck_store.printed()
    cards = batches.batch(data.which, now.pile.deck.cards, printed)
    printout = MAKERS[data.form](cards, now.recipe.rules(), settings, pictures.read)
    if data.form != "simulator" and data.which != "last":
        deck_store.set_printed(batches.after(cards, now.pile.deck.cards, printed))
    return printout


@delete("/printing", sync_to_thread=True)
def forget(deck_store: NamedDependency[DeckStore]) -> None:
    deck_store.set_printed(Printed())


ROUTES = [batch_sizes, print_cards, forget]
