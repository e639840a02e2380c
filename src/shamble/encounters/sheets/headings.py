"""The words that people head their columns with."""

import re
from typing import NamedTuple

from shamble.core.limits import MOST_COLUMNS
from shamble.core.names import plain
from shamble.encounters.sheets.cells import HEADER_WITHIN, cleaned
from shamble.encounters.sheets.reading import Meaning, SheetRow

# Each field's headings. Those after a bar count only if no column has one from before it.
_HEADINGS: dict[Meaning, str] = {
    "name": "name, names | card name, figure name, miniature name, model name, unit name"
    " | figure, figures, miniature, miniatures, mini, minis | model, unit, card, item, title"
    " | models, units, description, bezeichnung, figur, figuren, einheit, nom, figurine, nombre"
    ", miniatura, nome, naam, namn, navn, nazwa, název"
    ", название, наименование, имя, назва, 名前, 名称, 이름",
    "count": "count, qty, quantity, owned, qty owned, quantity owned, number owned, how many"
    " | amount, copies, number of figures, number of models"
    " | model count, figure count, no of models, no of figures, no of minis, of minis"
    ", of models, of figures, total, pieces, pcs, anzahl, menge, stück"
    ", quantité, qté, cantidad, quantità, quantidade, aantal, antal, antall, ilość, liczba, počet"
    ", количество, кол во, кількість, 数, 数量, 수량",
    "kind": "kind | type, category | typ, kategorie, catégorie, tipo, soort, rodzaj, тип, вид",
    "rep": "rep, reputation",
    "weapons": "weapons, weapon | waffen, waffe, armes, armas, armi, wapens, broń, оружие",
    "skills": "skills, skill | fertigkeiten, compétences, habilidades, навыки",
    "tags": "tags, tag",
    "weight": "weight",
    "side": "side",
    "photo": "photo | picture, image | foto, bild, фото",
    "notes": "notes, note | comments, comment | notizen, bemerkung, notas, uwagi, примечание",
}


class Claim(NamedTuple):
    field: Meaning
    rank: int
    """How far down the list of the field's headings this one is."""


_CLAIMS = {
    heading.replace(" ", ""): Claim(field, rank)
    for field, headings in _HEADINGS.items()
    for rank, equals in enumerate(headings.split("|"))
    for heading in equals.split(",")
}
# Over words these head the names, and over numbers the count: "Models" may be either.
_COUNTED = {"figures", "miniatures", "minis", "models", "units", "figuren", "nombre"}
LAST_COUNT = Claim("count", _HEADINGS["count"].count("|") + 1)


def claim_of(heading: str) -> Claim | None:
    return _CLAIMS.get(_key(heading))


def may_be_count(heading: str) -> bool:
    return _key(heading) in _COUNTED


def is_reserved(heading: str) -> bool:
    """Whether a heading is a field's own, so that a stat under it wouldn't read back."""
    return (claim := claim_of(heading)) is not None and claim.rank == 0


def likeness(rows: list[SheetRow]) -> int:
    """How many fields the best row of headings names. It is 0 for a plain list."""
    return max(map(fields_named, rows[:HEADER_WITHIN]), default=0)


def fields_named(row: SheetRow) -> int:
    cells = [cell.strip() for cell in row.cells[:MOST_COLUMNS] if cell.strip()]
    fields = {claim.field for cell in cells if (claim := claim_of(cleaned(cell)))}
    if len(fields) > 1:
        return len(fields)
    # One such word may well be a figure's kind, or a heading within a list.
    if any(map(str.isdigit, cells)) or (len(cells) == 1 and plain(cells[0]) != "name"):
        return 0
    return len(fields & {"name", "count"})


def _key(heading: str) -> str:
    return re.sub(r"\([^()]*\)|\[[^\[\]]*\]|[\s.:*#]", "", plain(heading[:200]))
