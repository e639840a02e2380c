from shamble.cli.flags import Json
from shamble.cli.output import print_json, print_table
from shamble.core import catalogue


def scenarios(as_json: Json = False) -> None:
    """List the scenarios that come with each game."""
    shipped = catalogue.shelf().items()
    if as_json:
        print_json([{"id": key, "game": each.game, "title": each.title} for key, each in shipped])
    else:
        rows = [(key, each.title, each.goal.text) for key, each in shipped]
        print_table(("Id", "Title", "Goal"), rows)
