from collections import Counter
from itertools import groupby
from typing import Annotated

import typer
from msgspec import Struct
from rich.padding import Padding

from shamble.cards.rules import rules_pdf
from shamble.cli.deck_flags import deck_rules
from shamble.cli.flags import Game, Json, PaperSize, Pdf, Rule, RulesFile, house_rules, write_pdf
from shamble.cli.output import console, print_json, print_table
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.inventions.differences import changed_inventions
from shamble.core.inventions.house import HouseRules
from shamble.core.inventions.shelf import shelf_for
from shamble.core.names import plain
from shamble.core.options import Option, added_rows, amend, options_of, under, written
from shamble.lab.settings import described


def rules(
    game: Game,
    rule: Rule = None,
    rules_file: RulesFile = None,
    shelf: Annotated[bool, typer.Option("--shelf", help="List the ready rules instead.")] = False,
    pdf: Pdf = None,
    paper: PaperSize = "a4",
    as_json: Json = False,
) -> None:
    """List a game's house rules, and say which are its author's and which are our rulings."""
    if plain(game) == "deck":
        if shelf:
            raise InputError("The deck has no shelf of ready rules: name a game.")
        if pdf:
            raise InputError("The deck's tables are printed on its reference card: use deck print.")
        options = options_of(deck_rules(rules_file, rule))
        if as_json:
            print_json(options)
        else:
            print_options("The encounter deck", "", options)
        return
    info = catalogue.game(game).info
    chosen = house_rules(info, rules_file, rule)
    if shelf:
        if pdf:
            raise InputError(
                "--shelf only lists the ready rules. To print one, use --rule shelf=NAME."
            )
        _print_shelf(chosen, as_json)
        return
    options, invented = options_of(chosen), changed_inventions(chosen)
    if pdf:
        name = rules_file.stem if rules_file else ""
        write_pdf(pdf, paper, lambda size: rules_pdf(info, chosen, name, size))
    if as_json:
        entries = (Option(e.key, e.change, "ruling", e.sentence, "Invented") for e in invented)
        print_json([*options, *entries])
    elif not pdf:
        print_options(info.title, info.credit, options)
        if invented:
            console.print("\nInvented", style="bold")
            print_table(("Key", "Meaning"), [(each.key, str(each)) for each in invented])


def _print_shelf(rules: Struct, as_json: bool) -> None:
    shelf = shelf_for(rules) if isinstance(rules, HouseRules) else []
    if as_json:
        print_json(shelf)
        return
    for ready in shelf:
        console.print(ready.name, style="bold")
        switched_on = amend(rules, ready.changes)
        rows = (
            f"{row}: {described(under(row, recipe))}"
            for row, recipe in added_rows(switched_on, rules).items()
        )
        for line in (ready.blurb, *rows, *changed_inventions(switched_on, rules)):
            console.print(Padding(str(line), (0, 0, 0, 2), expand=False))
    console.print("\nSwitch some on with, for example, --rule shelf=jams,juggernaut")


def print_options(title: str, credit: str, options: list[Option]) -> None:
    console.print(title, style="bold")
    if credit:
        console.print(credit)
    for group, members in groupby(options, lambda option: option.group):
        console.print(f"\n{group}", style="bold")
        listed = list(members)
        if "." in listed[0].key:
            _print_rows(listed)
        else:
            rows = [(each.key, written(each.default), each.source, each.label) for each in listed]
            print_table(("Key", "Value", "Whose", "Meaning"), rows)


def _print_rows(options: list[Option]) -> None:
    """A table's rows, each with only the numbers that set it apart from most of the others."""
    by_field: dict[str, list[str]] = {}
    for option in options:
        by_field.setdefault(option.key.rpartition(".")[2], []).append(written(option.default))
    commonest = {field: Counter(values).most_common(1)[0] for field, values in by_field.items()}
    usual = {
        field: value
        for field, (value, count) in commonest.items()
        if count > 2 * len(by_field[field]) / 3
    }
    rows = [("(unless listed)", ", ".join(f"{field}={value}" for field, value in usual.items()))]
    for row, members in groupby(options, lambda option: option.key.rpartition(".")[0]):
        fields = [(each.key.rpartition(".")[2], each) for each in members]
        unusual = [
            f"{field}={written(each.default)}{'*' if each.source == 'ruling' else ''}"
            for field, each in fields
            if written(each.default) != usual.get(field)
        ]
        rows.append((row, ", ".join(unusual)))
    print_table(("Row", "Values (* is our ruling)"), rows)
    console.print(f"Set one with, for example, --rule {options[1].key}=1")
