from shamble.cards.notes import notes_pdf
from shamble.cli.flags import PaperSize, Pdf, ScenarioName, write_pdf
from shamble.cli.output import console
from shamble.core import catalogue
from shamble.core.names import capital
from shamble.core.set_pieces.sentences import sentence, story_in_full
from shamble.engine.fixtures import fixtures_of


def notes(
    scenario: ScenarioName,
    pdf: Pdf = None,
    paper: PaperSize = "a4",
) -> None:
    """Show the GM's notes on a scenario, and its events. They are the GM's secrets."""
    found = catalogue.find_scenario(scenario)
    if pdf:
        write_pdf(pdf, paper, lambda size: notes_pdf(found, size))
        return
    console.print(found.title, style="bold")
    console.print(found.notes or "It has no notes.")
    for fixture in fixtures_of(found):
        console.print(f"\n{capital(fixture.name)}", style="bold")
        console.print(fixture.facts)
    for piece in found.events:
        console.print(f"\n{piece.name}", style="bold")
        for passage in filter(None, (sentence(found, piece), story_in_full(piece), piece.notes)):
            console.print(passage)
