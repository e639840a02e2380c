"""The weapon builder: a class of weapon, and a subtype that changes some of it."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from shamble.games.czft import previews
from shamble.games.czft.cast import refit
from shamble.games.czft.events import Edited
from shamble.games.czft.setting import on_offer
from shamble.games.czft.state import Figure, Profile
from shamble.games.czft.tables import BARE_HANDS, Weapon, spelt
from shamble.games.czft.verbs.editor import NONE, closed, weapons_on_offer
from shamble.games.czft.wording import weapon_line
from shamble.games.czft.world import World
from shamble.kit import Action, Plan, Preview, Referee
from shamble.kit.engine import changes, objections, refused, with_values
from shamble.kit.reading import LONGEST_NAME, Option, plain

RESETS = {"class": ("Subtype",)}

_TRAITS = ("silenced", "scope")
_GRAMS = 1000


def classes(world: World) -> list[str]:
    weapons = world.weapons
    guns = (name for name in weapons_on_offer(world) if weapons[name].calibre)
    return [name for name in guns if "thrown" not in weapons[name].traits]


def usual_class(world: World, figure: Figure) -> str:
    guns = classes(world)
    return next((name for name in figure.profile.weapons if name in guns), guns[0])


def _calibres(world: World, model: Weapon) -> dict[str, str]:
    """Each row's name, by its title."""
    calibres = world.rules.calibres
    titles: dict[str, str] = {}
    for name in dict.fromkeys([*on_offer(world.rules, calibres), model.calibre]):
        titles[name if calibres[name].title in ("", *titles) else calibres[name].title] = name
    return titles


def fields(world: World, gun: str, name: str = "") -> list[Option]:
    """The subtype starts with all that this class of gun has."""
    rules, model = world.rules, world.weapons[gun]
    calibres, under = _calibres(world, model), model.under or NONE
    calibre = next(title for title, name in calibres.items() if name == model.calibre)
    fittings = [
        name
        for name in on_offer(rules, rules.weapons)
        if "fitted" in rules.weapons[name].traits and rules.weapons[name].calibre
    ]
    unders = tuple(dict.fromkeys([NONE, *fittings, under]))

    def subtype(key: str, label: str, value: object, **limits: Any) -> Option:
        return Option(key, value, "author", label, "Subtype", **limits)

    return [
        Option("name", name or _free_name(world), "ruling", "Name", "Class", 1, LONGEST_NAME),
        Option("class", gun, "author", "Class", "Class", choices=tuple(classes(world))),
        subtype("calibre", "Calibre", calibre, choices=tuple(calibres)),
        subtype("rate", "Rate of fire", model.rate, least=1, most=6),
        subtype("magazine", "Rounds in a magazine", model.magazine, least=1, most=200),
        subtype("grams", "Weight in grams", round(model.kg * _GRAMS), least=0, most=50 * _GRAMS),
        subtype("under", "Under the barrel", under, choices=unders),
        subtype("silenced", "Silenced", not model.loud),
        subtype("scope", "Takes a scope", "scope" in model.traits),
    ]


def _free_name(world: World) -> str:
    names = (f"subtype {number}" for number in range(1, len(world.weapons) + 2))
    return next(name for name in names if name not in world.weapons)


def correctable(world: World, figure: Figure) -> list[str]:
    """The built weapons that it carries, if nobody who has acted or fallen has one too."""
    if not world.state.arsenal:
        return []
    settled = [each for each in world.figures.values() if not each.fresh]
    settled += [each.figure for each in world.state.departed]
    used = {
        name for each in settled for name in (*each.profile.weapons, *(a.name for a in each.arms))
    }
    return [name for name in figure.profile.weapons if name in world.state.arsenal.keys() - used]


def build(world: World, figure: Figure, action: Action) -> Plan:
    """The new weapon takes the place of the figure's first, and the others can choose it too.

    With a built weapon as its choice, it corrects that one, in everyone's hands.
    """
    if not figure.fresh:
        return closed(figure)
    if not classes(world):
        return refused("This theme has no guns to start from.", free=True)
    if (old := action.choice) and old not in correctable(world, figure):
        return refused("Only a built weapon that nobody has used can be corrected.", free=True)
    gun = old or usual_class(world, figure)
    picked = changes(fields(world, gun), {"class": action.values.get("class", gun)})
    form = fields(world, picked.get("class", gun), old)
    form = with_values(form, changes(form, action.values))
    values = {each.key: each.default for each in form}
    name, weapon = " ".join(values["name"].split()), _subtype(world, values)
    profile = replace(figure.profile, weapons=(name, *figure.profile.weapons[1:]))
    profile = _swapped(figure.profile, old, name) if old else profile

    def resolve(referee: Referee) -> None:
        world.state.arsenal.pop(old, None)
        world.stock({name: weapon})
        for other in world.figures.values():
            if other is not figure and old in other.profile.weapons:
                refit(world, other, _swapped(other.profile, old, name))
        refit(world, figure, profile)
        referee.tell(Edited(figure))

    def preview() -> Preview:
        weapons = {**world.weapons, name: weapon}
        shown = previews.character(world.rules, weapons, profile, world.state.hit_points)
        replaced = () if old else figure.profile.weapons[:1]
        dropped = [f"In place of the {spelt(each)}" for each in replaced]
        return replace(shown, lines=[weapon_line(world.rules, weapon), *dropped, *shown.lines[:2]])

    taken = (plain(each) for each in (*world.weapons, NONE, BARE_HANDS) if each != old)
    reasons = objections(
        (not plain(name), "A weapon needs a name."),
        (plain(name) in taken, f"There is already a weapon called {name}."),
    )
    return Plan(resolve, reasons, preview, free=True, form=form)


def _swapped(profile: Profile, old: str, new: str) -> Profile:
    return replace(profile, weapons=tuple(new if each == old else each for each in profile.weapons))


def _subtype(world: World, values: Mapping[str, Any]) -> Weapon:
    model = world.weapons[values["class"]]
    others = [trait for trait in model.traits if trait not in _TRAITS]
    weapon = replace(
        model,
        silent=False,
        rate=values["rate"],
        magazine=values["magazine"],
        magazine_kg=min(20, model.magazine_kg * values["magazine"] / model.magazine),
        kg=values["grams"] / _GRAMS,
        under="" if values["under"] == NONE else values["under"],
        traits=(*others, *(trait for trait in _TRAITS if values[trait])),
    )
    calibre = _calibres(world, model)[values["calibre"]]
    if calibre == model.calibre:
        return weapon
    return replace(weapon, calibre=calibre, damage="", other_load="")
