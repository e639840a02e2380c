"""The inventions in force and those on the shelf, each with the edits that its buttons make."""

from collections.abc import Iterator
from typing import Any, cast

import msgspec
from msgspec import Struct

from shamble.core.inventions.differences import inventions_in
from shamble.core.inventions.house import HouseRules
from shamble.core.inventions.model import Invention, Rule, Status
from shamble.core.inventions.sentences import sentence
from shamble.core.inventions.shelf import Ready, shelf_for
from shamble.core.memos import by_identity
from shamble.core.names import capital
from shamble.core.options import Option, added_rows, in_theme, written
from shamble.core.ruleset import Ruleset
from shamble.web.house.inventing.pending import Edits, Pending

# Each trait of a weapon or a foe that needs something of a game, and what that is.
_WEAPON_NEEDS = {"to_hit": "to_hit", "damage": "damage", "silent": "silent"}
_FOE_NEEDS = {"headshots": "headshots", "armour": "damage", "wounds": "wounds"}


class InForce(Struct, kw_only=True):
    key: str
    """Such as `when.jams` or `weapons.crossbow`."""
    name: str
    sentence: str
    badge: str = ""
    icon: str = ""
    """A status has a badge, and anything else an icon."""
    entry: Any = None
    """A rule, a status or a written rule, as a change gives it whole."""
    like: str = ""
    fields: list[Option] = []
    """A row has these in place of an entry."""
    removal: Edits | None
    """None if it can't be removed."""
    needed_by: list[str]
    """The rules that would be removed with it."""


class Shelved(Struct):
    name: str
    blurb: str
    on: bool
    switch: Edits
    """These turn it on if it is off, and off if it is on. They are empty if it has to stay."""
    parts: list[str]


class Inventable(Struct):
    table: str
    noun: str
    like: str = ""
    """For a table of rows, the one that a new one is likeliest to be like."""


class Inventions(Struct):
    in_force: list[InForce]
    shelf: list[Shelved]
    statuses: list[str]
    """Those that a weapon can give."""
    ready_statuses: list[str]
    lacking: list[str]
    """The traits that mean nothing in this game, such as `weapons.to_hit`."""
    inventable: list[Inventable]
    problem: str


def listing(pending: Pending) -> Inventions:
    rules = pending.rules
    inventions = [_invention(pending, *each) for each in inventions_in(rules)]
    rows = [_row(pending, *each) for each in added_rows(rules, pending.usual).items()]
    return Inventions(
        [*inventions, *rows],
        [_shelved(pending, each) for each in _shelf(pending.ruleset)],
        list(rules.all_statuses()),
        list(ready_statuses(pending)),
        list(_lacking(pending)),
        list(_inventable(pending)),
        str(pending.problem or ""),
    )


def ready_statuses(pending: Pending) -> dict[str, Status]:
    """The shelf's, less those whose names are taken."""
    changes = (each for ready in _shelf(pending.ruleset) for each in ready.changes.items())
    statuses = (msgspec.convert(entry, Status) for key, entry in changes if "statuses." in key)
    return {each.name: each for each in statuses if each.name not in pending.rules.all_statuses()}


@by_identity
def _shelf(ruleset: Ruleset[Any]) -> list[Ready]:
    return shelf_for(cast(HouseRules, ruleset.info.rules()))


def _inventable(pending: Pending) -> Iterator[Inventable]:
    rules = pending.base
    yield Inventable("when", "rule")
    if weapons := rules.weapon_rows():
        # One that is like a weapon of another theme couldn't be handed to anyone.
        in_play = {each.key.rpartition(".")[0] for each in in_theme(pending.options)}
        guns = (rules.vocabulary.gun, *weapons)
        like = next((n for n in guns if f"{pending.weapon_table}.{n}" in in_play), guns[-1])
        yield Inventable(pending.weapon_table, "weapon", like)
    if rules.foe_rows():
        yield Inventable(pending.foe_table, "foe", rules.usual_foe())
    yield Inventable("statuses", "status")
    yield Inventable("written", "written rule")


def _invention(pending: Pending, key: str, invention: Invention) -> InForce:
    needed_by = pending.rules_naming(key)
    disarming = {f"{weapon}.status": "" for weapon in pending.weapons_giving(key)}
    return InForce(
        key=key,
        name=capital(invention.name),
        sentence=sentence(pending.rules, invention),
        badge=getattr(invention, "badge", ""),
        icon="dice" if isinstance(invention, Rule) else "book",
        entry=msgspec.to_builtins(invention),
        removal=pending.removal([key, *needed_by]) | disarming,
        needed_by=[each.name for each in needed_by.values()],
    )


def _row(pending: Pending, key: str, recipe: dict[str, Any]) -> InForce:
    like, needed_by = recipe.pop(f"{key}.like"), pending.rules_naming(key)
    table, _, name = key.partition(".")
    fields = [each for each in pending.options if each.key.startswith(f"{key}.")]
    labels = {each.key: each.label.partition(" (")[0] for each in fields}
    traits = (
        f"{labels.get(trait) or capital(trait.rpartition('.')[2])}: {_spoken(value)}."
        for trait, value in recipe.items()
        if trait.startswith(f"{key}.")
    )
    return InForce(
        key=key,
        name=capital(name),
        sentence=" ".join([f"Like the {pending.title_of(table, like)}.", *traits]),
        icon={pending.weapon_table: "bullet", pending.foe_table: "claw"}.get(table, "wrench"),
        like=like,
        fields=fields,
        removal=None if pending.is_fixed(key) else pending.removal([key, *needed_by]),
        needed_by=[each.name for each in needed_by.values()],
    )


def _spoken(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else written(value) or "none"


def _shelved(pending: Pending, ready: Ready) -> Shelved:
    part_of = {key: ".".join(key.split(".")[:2]) for key in ready.changes}
    parts = list(dict.fromkeys(part_of.values()))
    if not all(map(pending.has, parts)):
        # A part that is there already may have been edited, and so is left as it is.
        missing = {k: each for k, each in ready.changes.items() if not pending.has(part_of[k])}
        return Shelved(ready.name, ready.blurb, False, missing, parts)

    def is_spare(part: str) -> bool:
        users = {*pending.rules_naming(part), *pending.weapons_giving(part)}
        return not pending.is_fixed(part) and all(u in parts and is_spare(u) for u in users)

    return Shelved(ready.name, ready.blurb, True, pending.removal(filter(is_spare, parts)), parts)


def _lacking(pending: Pending) -> Iterator[str]:
    rules = pending.rules
    for table, rows, needs in (
        (pending.weapon_table, rules.weapon_rows(), _WEAPON_NEEDS),
        (pending.foe_table, rules.foe_rows(), _FOE_NEEDS),
    ):
        own = {trait for row in rows.values() for trait in row.enforces}
        lacking = (trait for trait, need in needs.items() if need in rules.vocabulary.lacks)
        yield from (f"{table}.{trait}" for trait in lacking if trait not in own)
