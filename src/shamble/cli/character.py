from shamble.cards.character import character_pdf
from shamble.cli.flags import (
    Game,
    Json,
    PaperSize,
    Pdf,
    Rule,
    RulesFile,
    Seed,
    house_rules,
    write_pdf,
)
from shamble.cli.output import console, print_json, print_table
from shamble.core import catalogue
from shamble.core.referee import SeededReferee, seed_or_fresh


def character(
    game: Game,
    seed: Seed = None,
    rule: Rule = None,
    rules_file: RulesFile = None,
    pdf: Pdf = None,
    paper: PaperSize = "a4",
    as_json: Json = False,
) -> None:
    """Roll up a character."""
    ruleset, seed = catalogue.game(game), seed_or_fresh(seed)
    sheet = ruleset.character(house_rules(ruleset.info, rules_file, rule), SeededReferee(seed))
    if pdf:
        write_pdf(pdf, paper, lambda size: character_pdf(ruleset.info, [sheet], size))
    if as_json:
        facts = dict(sheet.facts)
        print_json({"name": sheet.name, "background": sheet.note, "facts": facts, "seed": seed})
        return
    console.print(", ".join(filter(None, (sheet.name, sheet.note.lower()))), style="bold")
    print_table(("", ""), [*sheet.facts, ("Seed", str(seed))])
