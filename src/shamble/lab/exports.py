"""A report as a file: CSV, JSON, PNG, or one HTML page that needs no other."""

import csv
import io
import json
from base64 import b64encode
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

import msgspec

from shamble.board.scenery import Scenery
from shamble.core import catalogue
from shamble.core.disk import write_whole
from shamble.core.errors import InputError
from shamble.core.names import look_up
from shamble.lab import drawing
from shamble.lab.changes import joined
from shamble.lab.reports import Cell, LabReport, Reportable
from shamble.lab.trials import decoded_scenario

_MOST_ON_A_CHART = 6


def save(answer: Reportable, file: str | Path) -> None:
    """Write a result as .csv, .json, .png or .html, by the file's name."""
    file = Path(file)
    if not hasattr(answer, "report"):
        raise InputError("only the result of a sim, compare, sweep or balance can be saved")
    write_whole(file, FORMATS[format_of(file)](answer.report()))


def format_of(file: Path) -> str:
    """Raises `InputError` for a name that `save` would refuse, so it can be checked beforehand."""
    if file.is_dir() or not file.parent.is_dir():
        problem = "is a folder" if file.is_dir() else "is in a folder that doesn't exist"
        raise InputError(problem, where=str(file))
    try:
        return look_up(file.suffix.removeprefix("."), FORMATS, "format")
    except InputError:
        raise InputError("must end in .csv, .json, .png or .html", where=str(file)) from None


def scenery_for(report: LabReport) -> Scenery:
    return catalogue.opening_scenery(decoded_scenario(report.game, bytes(report.scenario)))


def _csv(report: LabReport) -> bytes:
    text, headings = io.StringIO(), list({key: 0 for row in report.rows for key in row})
    writer = csv.writer(text)
    writer.writerow(map(_inert, headings))
    writer.writerows([_inert(row.get(key)) for key in headings] for row in report.rows)
    # Without a byte order mark, Excel takes UTF-8 for a legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    """Escapes text that starts like a formula, which a spreadsheet would otherwise run."""
    if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) and not cell[1:].isdigit():
        return f"'{cell}"
    return round(cell, 6) if isinstance(cell, float) else cell


def _json(report: LabReport) -> bytes:
    return json.dumps(msgspec.to_builtins(report.data), indent=2).encode() + b"\n"


def _png(report: LabReport) -> bytes:
    drawn = list(drawing.panels(report, scenery_for(report)).values())
    heading = [f"{report.title}: {report.headline}", report.setup, joined(report.changes or ())]
    opinions = (f"{each.headline} {each.detail}" for each in report.opinions)
    return drawing.png(drawn, [*filter(None, heading), *report.notes, *opinions])


def _html(report: LabReport) -> bytes:
    from jinja2 import Template

    # A chart may be copied out of the page, so each says what it is of.
    changes = list(report.changes or ())
    if (more := len(changes) - _MOST_ON_A_CHART) > 0:
        changes[_MOST_ON_A_CHART:] = [f"and {more} more, which the report lists"]
    pictures = {
        title: b64encode(drawing.picture([panel], [report.title, *changes]).encode()).decode()
        for title, panel in drawing.panels(report, scenery_for(report)).items()
    }
    template = Template((files(__package__) / "report.jinja").read_text("utf-8"), autoescape=True)
    page: str = template.render(report=report, pictures=pictures)
    return page.encode()


FORMATS: dict[str, Callable[[LabReport], bytes]] = {
    "csv": _csv,
    "json": _json,
    "png": _png,
    "html": _html,
}
