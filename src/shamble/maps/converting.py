"""Taking a scenario from one game to another, with all that the new game has a place for."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from typing import Any

from msgspec import Struct

from shamble.core import catalogue
from shamble.core.names import listed, plain
from shamble.core.scenario import Scenario
from shamble.encounters.arms import nearest
from shamble.maps.adventures import (
    called_for,
    effects_in,
    fit_events,
    fit_vehicles,
    foes_in,
    goals_in,
)
from shamble.maps.drafts import Draft, draft_of, removable_keys, without_idle_keys
from shamble.maps.scaling import stretched
from shamble.maps.scenario_profile import SHARED_THINGS, ScenarioProfile, profile_of
from shamble.maps.staging import cast_of

_PLACED = ("start", "goal", "bands", "waves", "map", "contacts", "events", *SHARED_THINGS)
_PERSONAL = ("name", "background", "side", "photo", "at", "skills")
_WEAPONS = ("weapons", "weapon")


class Converted(Struct):
    draft: Draft
    losses: list[str]
    """A sentence for each thing that is dropped, or becomes something else."""


def converted(draft: Draft, game: str) -> Converted:
    scenario = catalogue.reworded(catalogue.conformed(draft))
    old, new = profile_of(scenario.game), profile_of(game)
    if old is new:
        return Converted(draft_of(scenario), [])
    return _Conversion(scenario, old, new).result()


class _Conversion:
    """Each step moves what it can from `_rest` to `_draft`, and notes what it can't."""

    def __init__(self, scenario: Scenario[Any], old: ScenarioProfile, new: ScenarioProfile) -> None:
        self._old, self._new = old, new
        was, now = (
            each.undistorted(each.square) if scenario.map.picture else (each.square, each.square)
            for each in (old, new)
        )
        draft, placed = draft_of(scenario), (*_PLACED, *old.kinds.things, *old.kinds.spots)
        by = now[0] / was[0], now[1] / was[1]
        self._rest: Draft = draft | stretched({k: draft[k] for k in placed if k in draft}, by)
        self._draft: Draft = {}
        self._losses: list[str] = []
        self._dropped: dict[str, set[str]] = defaultdict(set)
        self._old_rules = scenario.rules
        self._swaps: dict[str, str | None] = {}

    def result(self) -> Converted:
        self._take_shared_keys()
        self._take_prize()
        self._take_keys()
        self._take_party()
        self._take_others()
        self._take_loot()
        self._fit_loot_in_things()
        self._fit_foes()
        self._losses += fit_vehicles(self._draft, self._old_rules, self._new.usual_rules)
        self._losses += fit_events(self._draft, self._new.usual_rules)
        for whose, names in self._dropped.items():
            self._losses.append(f"Dropped from {whose}: {listed(sorted(names))}.")
        if swaps := [
            f"{was} becomes {now}" for was, now in self._swaps.items() if now and now != was
        ]:
            self._losses.append(f"Weapons change to the nearest: {listed(swaps)}.")
        if gone := [was for was, now in self._swaps.items() if not now]:
            self._losses.append(f"The game has no weapon like {listed(gone)}.")
        if self._rest.pop("rules", None):
            self._losses.append("The house rules are dropped.")
        self._losses += [f"The game has no use for the {plain(key)}." for key in self._rest]
        scenario = catalogue.conformed(self._draft)
        for keys, why in removable_keys(scenario):
            name = next(key for key in reversed(keys) if isinstance(key, str))
            self._losses.append(f"Dropped from the {keys[0]}: {name}, which does nothing {why}.")
        scenario = catalogue.conformed(without_idle_keys(self._draft))
        return Converted(draft_of(catalogue.reworded(scenario)), list(dict.fromkeys(self._losses)))

    def _take_shared_keys(self) -> None:
        keys = {*Scenario.__struct_fields__, *SHARED_THINGS, "deck"} - {"rules"}
        if not self._new.kinds.deck:
            # A game without the deck is a small one, which has no replacements either.
            keys -= {"contacts", "deck", "replacements"}
        draft = self._draft = {key: self._rest.pop(key) for key in keys & self._rest.keys()}
        draft["game"] = self._new.game
        draft["start"] = self._roomy(draft["start"])
        conditions = (event.get("if", {}) for event in draft.get("events", ()))
        for each in (*goals_in(self._draft), *foes_in(self._draft), *conditions):
            if "area" in each:
                each["area"] = self._roomy(each["area"])

    def _take_prize(self) -> None:
        kinds = self._new.kinds
        goal = next((each for each in goals_in(self._draft) if each["kind"] == "bring"), None)
        held = (item for each in self._draft.get("things", ()) for item in each.get("items", ()))
        if not goal or goal["prize"] in held:
            return
        prize, spot = goal["prize"], self._find_prize(goal["prize"])
        self._draft |= dict.fromkeys(kinds.spots, spot)
        for key in self._loot_keys(self._new):
            if "items" in self._new.keys_of(key):
                self._draft[key] = [
                    {"name": "a cache", "at": spot, "marked": True, "items": [prize]}
                ]
            elif kinds.things[key].place == "area" and not any(self._loot()):
                self._draft[key] = [{"name": "a cache", "area": self._around(spot)}]

    def _find_prize(self, prize: str) -> list[float]:
        """Where the prize lies or, if it could be anywhere, one of the places that it could be."""
        spots = [self._rest.pop(key) for key in self._old.kinds.spots if key in self._rest]
        things = [each for key in self._old.kinds.things for each in self._rest.get(key, ())]
        for each in things:
            if prize in each.get("items", ()):
                each["items"].remove(prize)
                spots.append(_middle(each))
            elif each.get("name") == prize:
                self._losses.append(f"The prize is a thing to pick up where {prize} stands.")
                spots.append(_middle(each))
        places = (
            *self._loot(),
            *self._draft["map"].get("buildings", ()),
            {"area": self._draft["start"]},
        )
        return spots[0] if spots else _middle(places[0])

    def _take_party(self) -> None:
        cast = self._cast()
        party, models = self._rest.pop("party", None), cast.get("party") or [{}]
        for key in cast.keys() & self._rest.keys():
            cast[key] = self._rest.pop(key)
        self._draft |= cast
        if party:
            # The new game's own party supplies what the old one knew nothing of, such as roles.
            bare = ({k: v for k, v in model.items() if k not in _PERSONAL} for model in models)
            pairs = zip(party, cycle(bare))
            self._draft["party"] = [model | self._person(each, "party") for each, model in pairs]

    def _take_others(self) -> None:
        examples = self._new.kinds.things["others"].examples
        usual = next(
            ({"weapons": each["weapons"][:1]} for each in examples if "weapons" in each), {}
        )
        self._draft["others"] = self._rest.pop("others", [])
        for holder in (self._draft, *effects_in(self._draft)):
            holder["others"] = [
                (usual if each["side"] != "bystander" else {}) | self._person(each, "others")
                for each in holder.get("others", ())
            ]

    def _person(self, person: Draft, key: str) -> Draft:
        fields = self._new.keys_of(key)
        kept = {name: person[name] for name in _PERSONAL if name in person and name in fields}
        # A skill that was bought as a pick stays as a plain one, if something calls for it.
        wanted = called_for(self._draft, "check", "skill")
        bought = (pick for pick in person.get("picks", ()) if pick in wanted)
        kept["skills"] = [*person.get("skills", ()), *bought]
        self._note_dropped(person, kept, "the party" if key == "party" else "other people")
        if not (weapons := self._weapons(person)):
            return kept
        if "weapons" in fields:
            return kept | {"weapons": weapons}
        if len(weapons) > 1:
            self._losses.append("Each of the party keeps only one weapon.")
        return kept | {"weapon": weapons[0]}

    def _take_keys(self) -> None:
        """Only a thing can hold a plot item in every game, so keys leave loot and pockets."""
        keys, start = called_for(self._draft, "key", "needs"), {"area": self._draft["start"]}
        brought = (other for each in effects_in(self._draft) for other in each.get("others", ()))
        people = (*self._rest.get("party", ()), *self._rest.get("others", ()), *brought)
        holders = [(each, each.get("name") or "a cache") for each in self._loot()]
        for holder, name in (*holders, *((each, "a pack") for each in people)):
            if items := [item for item in holder.get("items", ()) if plain(item) in keys]:
                holder["items"] = [item for item in holder["items"] if item not in items]
                thing = {"name": name, "at": _middle(start | holder), "items": items}
                self._draft["things"] = [*self._draft.get("things", ()), thing]
                self._losses.append(f"A thing on the map now holds the {listed(items)}.")

    def _take_loot(self) -> None:
        loot = list(self._loot())
        for key in self._loot_keys(self._old):
            self._rest.pop(key, None)
        key = next(self._loot_keys(self._new), "")
        made = [self._as_loot(each, key) if key else [] for each in loot]
        if things := [thing for each in made for thing in each]:
            self._draft[key] = self._draft.get(key, []) + things
        lost = (each for each, things in zip(loot, made, strict=True) if not things)
        if names := [each.get("name") or each.get("weapon", "loot") for each in lost]:
            self._losses.append(f"The game has no place for this loot: {listed(names)}.")

    def _as_loot(self, thing: Draft, key: str) -> list[Draft]:
        fields, spot, name = self._new.keys_of(key), _middle(thing), thing.get("name", "a cache")
        if "weapon" in fields:
            made = [{"weapon": weapon, "at": spot} for weapon in self._weapons(thing)]
        elif "weapons" in fields:
            made = [{"name": name, "at": spot, "weapons": self._weapons(thing)}]
        elif any(goal["kind"] == "bring" for goal in goals_in(self._draft)):
            made = [{"name": name, "area": self._around(spot)}]
            if thing.keys() & _WEAPONS:
                self._losses.append("Loot becomes places to search for the prize, with no weapons.")
        else:
            return []
        if made:
            self._note_dropped(thing, made[0] | {"at": spot, "area": spot}, "loot")
        return made

    def _fit_loot_in_things(self) -> None:
        known = self._new.example.loot_names()
        for thing in self._draft.get("things", ()):
            loot = thing.pop("loot", ())
            weapons = [name for name in loot if name in self._old.armoury]
            gear = [name for name in loot if name in known and name not in weapons]
            thing["loot"] = [each for each in self._weapons({"weapons": weapons}) if each in known]
            thing["loot"] += gear
            if rest := set(loot).difference(weapons, gear):
                self._dropped["loot"] |= rest

    def _fit_foes(self) -> None:
        kinds = self._new.kinds
        for band in foes_in(self._draft):
            # An event that names no kind brings each game's usual foes.
            if "count" not in band and "kind" not in band:
                continue
            if (kind := band.get("kind", "zombie")) not in kinds.foes:
                # A "fast zombie" is a zombie, where there are any.
                alike = (each for each in kinds.foes if each in kind.split())
                band["kind"] = next(alike, kinds.foes[0])
                self._losses.append(f"Each {kind} becomes a foe of the kind {band['kind']}.")

    def _weapons(self, holder: Draft) -> list[str]:
        names = holder.get("weapons") or ([holder["weapon"]] if "weapon" in holder else [])
        for name in names:
            icon = self._old.armoury.get(name, "")
            self._swaps[name] = nearest(name, self._new.armoury) or nearest(icon, self._new.armoury)
        return [weapon for name in names if (weapon := self._swaps[name])]

    def _note_dropped(self, thing: Draft, kept: Draft, whose: str) -> None:
        for key, value in thing.items():
            if value and key not in kept and key not in _WEAPONS:
                self._dropped[whose].add(key)

    def _cast(self) -> Draft:
        cast = cast_of(self._new.models[0], self._new)
        return {key: value for key, value in cast.items() if key not in Scenario.__struct_fields__}

    def _loot(self) -> Iterator[Draft]:
        return (each for key in self._loot_keys(self._old) for each in self._rest.get(key, ()))

    @staticmethod
    def _loot_keys(profile: ScenarioProfile) -> Iterator[str]:
        return (key for key in profile.kinds.things if key != "others")

    def _around(self, spot: list[float]) -> list[float]:
        side = 2 * self._new.square
        return self._roomy([spot[0] - side / 2, spot[1] - side / 2, side, side])

    def _roomy(self, area: list[float]) -> list[float]:
        """An area thinner than a square could fall between the centres of a grid's cells."""
        x, y, width, height = area
        across, down = (max(0, self._new.square - side) for side in (width, height))
        grown = (max(-1, x - across / 2), max(-1, y - down / 2), width + across, height + down)
        return [round(number, 3) for number in grown]


def _middle(thing: Draft) -> list[float]:
    x, y, width, height = (*(thing.get("at") or thing["area"]), 0, 0)[:4]
    return [round(x + width / 2, 3), round(y + height / 2, 3)]
