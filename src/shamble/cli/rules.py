from collections import Counter
from itertools import groupby

from shamble.cards.rules import rules_pdf
from shamble.cli.deck_flags import deck_rules
from shamble.cli.flags import Game, Json, PaperSize, Pdf, Rule, RulesFile, house_rules, write_pdf
from shamble.cli.output import console, print_json, print_table
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.names import plain
from shamble.core.options import Option, options_of, written


def rules(
    game: Game,
    rule: Rule = None,
    rules_file: RulesFile = None,
    pdf: Pdf = None,
    paper: PaperSize = "a4",
    as_json: Json = False,
) -> None:
    """List a game's house rules, and say which are its author's and which are our rulings."""
    if plain(game) == "deck":
        if pdf:
            raise InputError("The deck's tables are printed on its reference card: use deck print.")
        options = options_of(deck_rules(rules_file, rule))
        if as_json:
            print_json(options)
        else:
            _print_options("The encounter deck", "", options)
        return
    info = catalogue.game(game).info
    chosen = house_rules(info, rules_file, rule)
    options = options_of(chosen)
    if pdf:
        name = rules_file.stem if rules_file else ""
        write_pdf(pdf, paper, lambda size: rules_pdf(info, chosen, name, size))
    if as_json:
        print_json(options)
    elif not pdf:
        _print_options(info.title, info.credit, options)


def _print_options(title: str, credit: str, options: list[Option]) -> None:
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
