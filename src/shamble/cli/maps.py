"""`shamble map`. Its commands import what they need as they run: Shapely is slow to load."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from shamble.board.layout import Spot
from shamble.cli.data import data_folder, store_in
from shamble.cli.flags import Data, Json
from shamble.cli.output import console, print_json, print_table
from shamble.core import catalogue
from shamble.core.bundles import SUFFIX
from shamble.core.conform import conform
from shamble.core.disk import write_whole
from shamble.core.documents import legible, read_bytes
from shamble.core.errors import InputError
from shamble.core.limits import MAP_PIXELS
from shamble.core.referee import seed_or_fresh
from shamble.pictures import Pictures, names_in, tidied

if TYPE_CHECKING:
    from shamble.maps.files import Opened

maps = typer.Typer(help="Generate and import maps.", no_args_is_help=True)

ForGame: TypeAlias = Annotated[str, typer.Option(help="A game's id. By default, the first.")]
Out: TypeAlias = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A .toml or .shamble file. By default, add to the library."),
]
Fair: TypeAlias = Annotated[bool, typer.Option("--fair", help="Let bots size the opposition.")]
Force: TypeAlias = Annotated[bool, typer.Option("--force", help="Write over the --out file.")]


@maps.command()
def info(
    file: Annotated[
        Path, typer.Argument(help="A Universal VTT map, a Foundry VTT scene or a picture.")
    ],
    as_json: Json = False,
) -> None:
    """Say what importing a map would give."""
    from shamble.maps.files import summary_of

    summary = summary_of(read_bytes(file), str(file))
    if as_json:
        print_json(summary)
        return
    rows = [
        ("Size", f"{summary.width:g} by {summary.height:g} squares"),
        ("Walls", f"{summary.wall_length:.1f} squares long"),
        ("Doors", str(summary.doors)),
        ("Windows", str(summary.windows)),
        ("Picture", "yes" if summary.picture else "no"),
    ]
    print_table(("", ""), rows)


@maps.command("import")
def import_map(
    context: typer.Context,
    file: Annotated[
        Path,
        typer.Argument(help="A Universal VTT map, a Foundry VTT scene, a picture or a scenario."),
    ],
    game: ForGame = "",
    square: Annotated[
        float | None, typer.Option(min=0.1, max=100, help="A square, in cells, inches or metres.")
    ] = None,
    width: Annotated[
        float | None, typer.Option(min=2, max=300, help="The whole map's width, likewise.")
    ] = None,
    offset: Annotated[
        str, typer.Option(metavar="X,Y", help="Where a picture's printed grid starts, likewise.")
    ] = "",
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A picture to lay under a map's walls.")
    ] = None,
    fair: Fair = False,
    out: Out = None,
    force: Force = False,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Make a playable scenario of a map or a picture."""
    from shamble.lab.surprises import evened, suited
    from shamble.maps.files import is_map, opened

    _check_out(out, force)
    content = read_bytes(file)
    made = opened(
        content,
        str(file),
        game or catalogue.first_game(),
        square=square,
        width=width,
        offset=conform(offset, Spot, ("--offset",)) if offset else None,
        picture=tidied(read_bytes(picture), MAP_PIXELS, str(picture)) if picture else None,
    )
    if fair:
        made.scenario = (suited if is_map(content, str(file)) else evened)(made.scenario)
    _keep(made, out, data_folder(context, data), as_json)


@maps.command()
def generate(
    context: typer.Context,
    style: Annotated[
        str, typer.Argument(help="city, suburb, farm, frontier, mountain or base.")
    ] = "",
    game: ForGame = "",
    seed: Annotated[int | None, typer.Option(help="Repeat an earlier map.")] = None,
    size: Annotated[str, typer.Option(help="In squares, from 18x18 to 200x200.")] = "32x22",
    goal: Annotated[str, typer.Option(help="last, defeat, reach, bring or rescue.")] = "",
    fair: Fair = False,
    out: Out = None,
    force: Force = False,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Make a playable scenario on a fresh map."""
    from shamble.lab.surprises import surprise
    from shamble.maps.files import Opened
    from shamble.maps.scenario_profile import profile_of
    from shamble.maps.towns import generated

    _check_out(out, force)
    if not (sides := re.fullmatch(r"\s*(\d{1,9})\s*(?:[x,\xd7]\s*(\d{1,9}))?\s*", size.lower())):
        raise InputError("write it as COLUMNSxROWS, such as 40x30", ("--size",))
    squares = int(sides[1]), int(sides[2] or sides[1])
    game, seed = game or catalogue.first_game(), seed_or_fresh(seed)
    if fair:
        scenario = surprise(game, seed, style, squares, goal)
    else:
        scenario = catalogue.scenario_from(generated(profile_of(game), style, seed, squares, goal))
    _keep(Opened(scenario), out, data_folder(context, data), as_json, seed=seed)


def _check_out(out: Path | None, force: bool) -> None:
    if out and out.suffix.lower() not in (".toml", SUFFIX):
        raise InputError(f"must end in .toml or {SUFFIX}", ("--out",))
    if out and out.exists() and not force:
        raise InputError("is there already. Add --force to write over it.", where=str(out))


def _hold(pictures: list[str], file: Path, folder: Path) -> None:
    """Keep pictures from being deleted as unused, when the only file to name them is elsewhere."""
    from shamble.table.sweeping import hold

    if pictures and not file.is_relative_to((folder / "scenarios").resolve()):
        with store_in(folder) as store:
            hold(store, legible(str(file)), pictures)


def _keep(made: "Opened", out: Path | None, folder: Path, as_json: bool, **more: int) -> None:
    from shamble.maps.files import bundled, written
    from shamble.web.library import Library

    scenario, pictures, note = made.scenario, made.pictures, ""
    if out and out.suffix.lower() == SUFFIX:
        write_whole(out, bundled(scenario, *(pictures or Library(folder).pictures_of(scenario))))
    else:
        text = written(scenario)
        for picture in pictures:
            Pictures(folder).add(picture)
        if out:
            write_whole(out, text)
            _hold(names_in(text), out.resolve(), folder)
            if pictures:
                note = f" Its pictures are in {folder}; a {SUFFIX} file would hold them too."
    where = str(out or Library(folder).save(scenario).id)
    if as_json:
        print_json({"scenario": where, "game": scenario.game, "title": scenario.title, **more})
    else:
        seed = f", from seed {more['seed']}" if more else ""
        place = where if out else f"{where} in the library"
        console.print(f"Saved {scenario.title} as {place}{seed}.{note}", soft_wrap=True)
