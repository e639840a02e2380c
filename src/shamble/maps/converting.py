"""Taking a scenario from one game to another."""

from itertools import cycle

from shamble.core import catalogue
from shamble.maps.customs import Customs, customs_of
from shamble.maps.drafts import Draft, draft_of
from shamble.maps.scaling import stretched
from shamble.maps.staging import cast_of, foes_of

_KEPT = ("format", "title", "blurb", "round_limit", "start", "goal", "bands", "waves", "map")


def converted(draft: Draft, game: str) -> Draft:
    """The map, the goal and all places stay. People, loot and rules are the new game's."""
    draft = draft_of(catalogue.conformed(draft))
    old, new = customs_of(draft["game"]), customs_of(game)
    if old is new:
        return draft
    was, now = (
        each.undistorted(each.square) if "picture" in draft["map"] else (each.square, each.square)
        for each in (old, new)
    )
    kept = (*_KEPT, *old.kinds.things, *old.kinds.spots, *(["contacts"] if new.kinds.deck else []))
    placed = {key: draft[key] for key in kept if key in draft}
    deck = {"deck": draft["deck"]} if new.kinds.deck and "deck" in draft else {}
    draft = dict(stretched(placed, (now[0] / was[0], now[1] / was[1])))
    spots = [each["at"] for key in old.kinds.things for each in draft.pop(key, ()) if "at" in each]

    spots = [draft.pop(key) for key in old.kinds.spots if key in draft] + spots

    goal = draft["goal"]
    draft["start"] = _roomy(draft["start"], new)
    for each in (goal, *draft.get("bands", ()), *draft.get("waves", ())):
        if "area" in each:
            each["area"] = _roomy(each["area"], new)
    model = next((m for m in new.models if m["goal"]["kind"] == goal["kind"]), new.models[0])
    things = _things_at(spots, model, new)
    if goal["kind"] == "bring":
        can_hide = things or not model.keys() & {*new.kinds.things, *new.kinds.spots}
        if (prize := model["goal"].get("prize")) and can_hide:
            goal |= {"prize": prize, "text": f"Find and bring back: {prize}"}
        else:
            goal.pop("prize", None)
            goal |= {"kind": "reach", "text": "Get everyone to the way out"}
    for band in (*draft.get("bands", ()), *draft.get("waves", ())):
        if band.get("kind", "zombie") not in new.kinds.foes:
            band["kind"] = new.kinds.foes[0]
    for door in draft["map"].get("doors", ()):
        if door.get("state") not in new.kinds.door_states:
            door.pop("state", None)
    foes = {"foes": foes_of(model)} if draft.get("bands") else {}
    return draft | {"game": new.game} | cast_of(model, new) | foes | things | deck


def _roomy(area: list[float], customs: Customs) -> list[float]:
    """An area that is thinner than a square could fall between the centres of a grid's cells."""
    x, y, width, height = area
    across, down = (max(0, customs.square - side) for side in (width, height))
    grown = (max(-1, x - across / 2), max(-1, y - down / 2), width + across, height + down)
    return [round(number, 3) for number in grown]


def _things_at(spots: list[list[float]], model: Draft, customs: Customs) -> Draft:
    """All of a model's loot, which may hold its prize, shared among these spots."""
    places = cycle(spots)
    return {key: spots[0] for key in customs.kinds.spots if spots and key in model} | {
        key: [thing | {"at": next(places)} for thing in model[key]]
        for key, things in customs.kinds.things.items()
        if spots and things.place == "at" and key in model
    }
