"""`shamble deck`."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

from shamble.cli.deck_file import FileChoices, file_choices, read_collection
from shamble.cli.deck_flags import ChosenDeck, with_deck_flags
from shamble.cli.deck_print import print_cards
from shamble.cli.flags import Json, with_flags_of
from shamble.cli.output import console, print_json, print_table
from shamble.core.names import counted
from shamble.core.odds import percent
from shamble.core.referee import SeededReferee
from shamble.encounters import drawing
from shamble.encounters.collection import COLUMNS, Entry
from shamble.encounters.deck import Card
from shamble.encounters.odds import by_kind, next_encounter
from shamble.encounters.shortages import shortages

deck = typer.Typer(help="Build, draw and print an encounter deck.", no_args_is_help=True)


@deck.command()
@with_flags_of(file_choices)
def collection(
    choices: FileChoices,
    file: Annotated[Path, typer.Argument(help="A CSV, TSV, xlsx or ods file, or a plain list.")],
    full: Annotated[bool, typer.Option("--full", help="Put every column in the JSON.")] = False,
    as_json: Json = False,
) -> None:
    """Show what is read from a collection file."""
    entries = read_collection(file, choices)
    if as_json:
        keys = COLUMNS if full else ("name", "count", "kind")
        print_json([{key: getattr(entry, key) for key in keys} for entry in entries])
    else:
        rows = [(each.name, str(each.count), each.kind, _particulars(each)) for each in entries]
        print_table(("Name", "Count", "Kind", "Card"), rows)


@deck.command("list")
@with_deck_flags
def list_cards(chosen: ChosenDeck, as_json: Json = False) -> None:
    """Build a deck, and list its cards."""
    cards, lacking = chosen.deck.cards, shortages(chosen.collection, chosen.deck, chosen.rules)
    if as_json:
        modifiers = chosen.deck.modifiers
        listing = list(map(_listed, cards))
        print_json(
            {"cards": listing, "modifiers": modifiers, "seed": chosen.seed, "lacks": lacking}
        )
        return
    _introduce(chosen)
    rows = Counter(
        (card.name, card.dice or str(card.number or card.entry.count), _particulars(card.entry))
        for card in cards
    )
    print_table(("Cards", "Name", "How many", ""), [(str(n), *row) for row, n in rows.items()])
    for shortage in lacking:
        console.print(shortage)


@deck.command()
@with_deck_flags
def odds(chosen: ChosenDeck, as_json: Json = False) -> None:
    """The exact odds of the first encounter of a fresh deck, after any discards."""
    chances = next_encounter(drawing.fresh(chosen.deck))
    if as_json:
        print_json({kind: str(chance) for kind, chance in by_kind(chances).items()})
        return
    _introduce(chosen)
    rows = []
    for kind, total in by_kind(chances).items():
        rows.append((kind.capitalize(), percent(total), str(total)))
        for each, chance in chances.items():
            if each.kind == kind:
                label = each.name if kind == "figures" else counted(each.figures, kind[:-1])
                rows.append((f"  {label}", percent(chance), str(chance)))
    print_table(("Encounter", "Chance", "Exactly"), rows)
    if not chances:
        console.print(drawing.FALSE_ALARM)


@deck.command()
@with_deck_flags
def draw(
    chosen: ChosenDeck,
    draws: Annotated[
        int, typer.Option(min=1, max=1000, help="Draw again, with the last ones still standing.")
    ] = 1,
    as_json: Json = False,
) -> None:
    """Draw an encounter from a fresh deck."""
    pile, referee = drawing.fresh(chosen.deck), SeededReferee(chosen.seed)
    drawn = [drawing.draw(pile, referee) for _ in range(draws)]
    if as_json:
        listing = [
            {
                "encounter": _turned(turned[-1]) if turned else None,
                "discards": list(map(_turned, turned[:-1])),
            }
            for turned in drawn
        ]
        print_json({"draws": listing, "seed": chosen.seed})
        return
    _introduce(chosen)
    for turned in drawn:
        for discard in turned[:-1]:
            console.print(f"  {drawing.told(discard)}", style="dim")
        console.print(drawing.told(turned[-1]) if turned else drawing.FALSE_ALARM, style="bold")
        if turned and (particulars := _particulars(turned[-1].card.entry)):
            console.print(f"  {particulars}")


deck.command("print")(with_deck_flags(print_cards))


def _introduce(chosen: ChosenDeck) -> None:
    setting, cards = chosen.deck.setting, counted(len(chosen.deck.cards), "card")
    heading = f"Day {setting.day}, {setting.area}, {setting.time}: {chosen.deck.modifiers}"
    console.print(heading, style="bold")
    console.print(f"{cards} from {chosen.source}, seed {chosen.seed}.\n", soft_wrap=True)


def _listed(card: Card) -> dict[str, Any]:
    listed = {"kind": card.kind, "name": card.name, "dice": card.dice}
    return listed | {"number": card.number} if card.number else listed


def _turned(turned: drawing.Turned) -> dict[str, Any]:
    facts = {"roll": turned.face or None, "modifier": turned.modifier, "count": turned.count}
    return _listed(turned.card) | facts | {"text": drawing.told(turned)}


def _particulars(entry: Entry) -> str:
    parts = (
        "" if entry.rep is None else f"REP {entry.rep}",
        ", ".join(entry.weapons),
        ", ".join(entry.skills),
        *(f"{heading} {value}" for heading, value in entry.stats.items()),
    )
    return "; ".join(filter(None, parts))
