"""A draft's events, things and vehicles, and fitting them to the house rules of another game."""

from collections.abc import Iterator
from itertools import product

from shamble.core.inventions.blanks import names_for
from shamble.core.inventions.house import HouseRules
from shamble.core.names import plain, quoted
from shamble.engine.vehicles.kinds import kinds_under
from shamble.maps.drafts import Draft

_NAMED_BY_RULES = (("if", "by"), ("if", "by_status"), ("then", "status"))


def effects_in(draft: Draft) -> list[Draft]:
    return [event["then"] for event in draft.get("events", ()) if "then" in event]


def goals_in(draft: Draft) -> list[Draft]:
    """The first, and those that events set."""
    return [holder["goal"] for holder in (draft, *effects_in(draft)) if "goal" in holder]


def foes_in(draft: Draft) -> list[Draft]:
    """The bands, the waves, and the effects of each event that brings foes."""
    brought = (each for each in effects_in(draft) if "foes" in each)
    return [*draft.get("bands", ()), *draft.get("waves", ()), *brought]


def called_for(draft: Draft, *keys: str) -> set[str]:
    """What the things, the vehicles and the doors name under these keys, such as `skill`."""
    askers = (*draft.get("things", ()), *draft.get("vehicles", ()), *draft["map"].get("doors", ()))
    return {plain(each[key]) for each in askers for key in keys if key in each}


def fit_vehicles(draft: Draft, old: HouseRules, new: HouseRules) -> Iterator[str]:
    """A kind that a house rule added becomes the one that it looks like. Gives each loss."""
    had, has = kinds_under(old), kinds_under(new)
    for vehicle in draft.get("vehicles", ()):
        if (kind := vehicle.get("kind", "car")) in had and kind not in has:
            vehicle["kind"] = had[kind].look
            yield f"Each {kind} becomes a {vehicle['kind']}."


def fit_events(draft: Draft, rules: HouseRules) -> Iterator[str]:
    """Drops each status and kind of figure that these rules lack. Gives each loss."""
    for event, (part, key) in product(draft.get("events", ()), _NAMED_BY_RULES):
        name = event.get(part, {}).get(key)
        if name and plain(name) not in map(plain, names_for(rules, key) or ()):
            del event[part][key]
            if key == "status":
                _leave_status_to_the_gm(event, name)
            yield f"The event {quoted(event['name'])} no longer mentions {name}."


def _leave_status_to_the_gm(event: Draft, status: str) -> None:
    """With a note, the event is sound even if that was its only effect."""
    then = event["then"]
    then.pop("rounds", None)
    if not then.keys() & {"harm", "ground", "foes"}:
        then.pop("area", None)
    event["notes"] = f"{event.get('notes', '')}\n\nIt leaves everyone there {status}.".strip()
