"""The weapon builder: a class of weapon, and a subtype that changes some of it."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import Action
from shamble.core.gm.forms import changes
from shamble.core.limits import LONGEST_NAME
from shamble.core.names import plain
from shamble.core.options import Option
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.verbs import objections
from shamble.games.czft import previews
from shamble.games.czft.events import Did
from shamble.games.czft.refitting import refit
from shamble.games.czft.setting import on_offer
from shamble.games.czft.state import Figure
from shamble.games.czft.tables import Weapon
from shamble.games.czft.verbs.common import refused
from shamble.games.czft.verbs.editor import NONE, closed, weapons_on_offer
from shamble.games.czft.verbs.fight import BARE_HANDS
from shamble.games.czft.wording import weapon_line
from shamble.games.czft.world import World

_SAME = "as the class"
_GRAMS = 1000


def classes(world: World) -> list[str]:
    weapons = world.weapons
    guns = (name for name in weapons_on_offer(world) if weapons[name].calibre)
    return [name for name in guns if "thrown" not in weapons[name].traits]


def _calibres(world: World) -> dict[str, str]:
    """Each row's name, by its title."""
    calibres = world.rules.calibres
    titles: dict[str, str] = {}
    for name in on_offer(world.rules, calibres):
        titles[name if calibres[name].title in ("", *titles) else calibres[name].title] = name
    return titles


def fields(world: World, figure: Figure) -> list[Option]:
    rules, guns = world.rules, classes(world)
    own = next((name for name in figure.profile.weapons if name in guns), guns[0])
    fittings = [
        name
        for name in on_offer(rules, rules.weapons)
        if "fitted" in rules.weapons[name].traits and rules.weapons[name].calibre
    ]

    def choice(key: str, label: str, *choices: str) -> Option:
        return Option(key, _SAME, "author", label, "Subtype", choices=(_SAME, *choices))

    def number(key: str, label: str, most: int) -> Option:
        return Option(key, 0, "author", f"{label} (0 keeps the class's)", "Subtype", 0, most)

    return [
        Option("name", _free_name(world), "ruling", "Name", "Class", 1, LONGEST_NAME),
        Option("class", own, "author", "Class", "Class", choices=tuple(guns)),
        choice("calibre", "Calibre", *_calibres(world)),
        number("rate", "Rate of fire", 6),
        number("magazine", "Rounds in a magazine", 200),
        number("grams", "Weight in grams", 50 * _GRAMS),
        choice("under", "Under the barrel", NONE, *fittings),
        choice("silenced", "Silenced", "yes", "no"),
        choice("scope", "Takes a scope", "yes", "no"),
    ]


def _free_name(world: World) -> str:
    names = (f"subtype {number}" for number in range(1, len(world.weapons) + 2))
    return next(name for name in names if name not in world.weapons)


def build(world: World, figure: Figure, action: Action) -> Plan:
    """The new weapon takes the place of the figure's first, and the others can choose it too."""
    if not figure.fresh:
        return closed(figure)
    if not classes(world):
        return refused("This theme has no guns to start from.", free=True)
    form = fields(world, figure)
    values = {each.key: each.default for each in form} | changes(form, action.values)
    name, weapon = plain(values["name"]), _subtype(world, values)
    profile = replace(figure.profile, weapons=(name, *figure.profile.weapons[1:]))

    def resolve(referee: Referee) -> None:
        world.stock({name: weapon})
        refit(world, figure, profile)
        referee.tell(Did(figure, "edit"))

    def preview() -> Preview:
        weapons = {**world.weapons, name: weapon}
        shown = previews.character(world.rules, weapons, profile, world.state.hit_points)
        return replace(shown, lines=[weapon_line(world.rules, weapon), *shown.lines[:2]])

    reasons = objections(
        (not name, "A weapon needs a name."),
        (name in (*world.weapons, NONE, BARE_HANDS), f"There is already a weapon called {name}."),
    )
    return Plan(resolve, reasons, preview, free=True)


def _subtype(world: World, values: Mapping[str, Any]) -> Weapon:
    model = world.weapons[values["class"]]
    magazine = values["magazine"] or model.magazine
    weapon = replace(
        model,
        rate=values["rate"] or model.rate,
        magazine=magazine,
        magazine_kg=min(20, model.magazine_kg * magazine / model.magazine),
        kg=values["grams"] / _GRAMS or model.kg,
        under={_SAME: model.under, NONE: ""}.get(values["under"], values["under"]),
    )
    if values["calibre"] != _SAME:
        calibre = _calibres(world)[values["calibre"]]
        weapon = replace(weapon, calibre=calibre, damage="", other_load="")
    for trait in ("silenced", "scope"):
        if values[trait] != _SAME:
            others = tuple(each for each in weapon.traits if each != trait)
            weapon = replace(weapon, traits=(*others, trait) if values[trait] == "yes" else others)
    return weapon
