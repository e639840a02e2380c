"""The way from each stored shape of a state, a kept character or a tool's action to today's.

No other module knows an old shape. Each is brought up to date whenever it is read, so undo,
timelines, waiting steps and imports need nothing more, and nothing that is stored is rewritten.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from shamble.core.actions import FOE, Action, NumberSlot, Offer
from shamble.core.scenario import Scenario

FORMAT = 2
"""That of a game's state."""
CHARACTER_VERSION = 2

_CHOSEN_VERBS = {"ready": "wait", "lunge": "lunge", "reload": "reload"}

_Json: TypeAlias = dict[str, Any]


class _Marked(Struct):
    format: int = 1


def up_to_date(state: Raw | bytes, scenario: Scenario[Any]) -> Raw | bytes:
    """Raises `msgspec.DecodeError` if the state is of no format that this version knows."""
    format = msgspec.json.decode(state, type=_Marked).format
    if format == FORMAT:
        return state
    if format != 1:
        raise msgspec.DecodeError(f"its format is {format}, and this Shamble knows up to {FORMAT}")
    decoded = msgspec.json.decode(state)
    try:
        _from_format_1(decoded, scenario)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise msgspec.DecodeError(f"it isn't a state of format 1 ({error!r})") from error
    return msgspec.json.encode(decoded)


def current_character(record: _Json, game: str) -> _Json:
    """In version 1 each game had a record of its own, with the sheet's fields at its top."""
    if record.get("version") != 1:
        return record
    sheet, state = {key: value for key, value in record.items() if key != "version"}, {}
    if game == "z3e":
        _rename(sheet, hours_to_live="dies_at")
        state = {"hour": 0}
    elif game == "western":
        state = {"in_points": sheet.pop("in_points", None)}
    elif game == "czft":
        state = {"arsenal": sheet.pop("built", None)}
    return {"version": 2, "sheet": sheet, "state": state}


def current_tool(action: Action, foe_offers: Iterable[Offer]) -> Action:
    """With format 1, a foe moved by hand could only "walk" or "attack", whatever it really did.

    `foe_offers` is read only for such an action.
    """
    if action.verb not in ("walk", "attack"):
        return action
    offers = {each.action.verb: each for each in foe_offers if each.action.figure == action.figure}
    choice = action.choice
    if action.verb == "walk":
        verb = "move"
    elif "verb" in action.values:
        verb = str(action.values["verb"])
    elif choice in _CHOSEN_VERBS:
        verb, choice = _CHOSEN_VERBS[choice], ""
    elif choice.isdecimal():
        verb = "batter"
    else:
        verb = next((each for each in ("shoot", "fire") if FOE + each in offers), "attack")
    # A western hostile's bullets were left for the rules to choose.
    slots = offers[FOE + verb].slots if FOE + verb in offers else ()
    usual = next((each.default for each in slots if isinstance(each, NumberSlot)), 0)
    return replace(action, verb=FOE + verb, choice=choice, values={}, number=action.number or usual)


def _from_format_1(state: _Json, scenario: Scenario[Any]) -> None:
    """In format 1 each game had a state of its own, and games made with the kit had a fifth."""
    if scenario.game in _GAMES:
        _GAMES[scenario.game](state)
        state["stalemate"] = state.pop("momentum")
        if scenario.game == "western":
            _count_lives_lost(state, scenario.rules.kinds)
    else:
        _kit(state, len(scenario.map.doors))
    state["format"] = 2


def _z3e(state: _Json) -> None:
    _on_a_grid(state)
    state["departed"] = list(map(_z3e_departure, state["departed"]))
    for figure in _everyone(state):
        _rename(figure, task="chore", long_action="task")


def _z3e_departure(old: _Json) -> _Json:
    if old["alive"]:
        return _departure(old["figure"], "rescued")
    cause, round = re.findall(r"(.*) in round (\d+)$", old["fate"])[0]
    return _departure(old["figure"], "killed", int(round)) | {"cause": cause}


def _western(state: _Json) -> None:
    _on_a_grid(state)
    _rename(state, bullets_fired="ammunition")
    for door in state["doors"]:
        _rename(door, last_turn="battered_in")
    dead = *state.pop("fallen"), *state.pop("lost")
    state["departed"] = [_departure(figure, "killed", round) for figure, round in dead]
    state["departed"] += [_departure(figure, "rescued") for figure in state.pop("rescued")]


def _count_lives_lost(state: _Json, kinds: Mapping[str, Any]) -> None:
    """A zombie's body had the head hits that it could still shrug off, whatever its kind's were."""
    for figure in state["figures"].values():
        left, kind = figure.get("body", {}).pop("toughness", 0), kinds.get(figure["kind"])
        if figure["side"] == "zombie" and (lost := (kind or kinds["zombie"]).toughness - left):
            figure["lives_lost"] = lost


def _skirmish(state: _Json) -> None:
    _on_a_table(state)
    _rename(state, shots_fired="ammunition", dropped="prize")
    dead = *state.pop("fallen"), *state.pop("lost")
    state["departed"] = [_departure(each["figure"], "killed", each["round"]) for each in dead]
    state["departed"] += [_departure(figure, "rescued") for figure in state.pop("rescued")]
    moving = state["phase"] == "move"
    waiting = {*state["agenda"], *state["others"], *state["horde"]} if moving else set()
    for figure in _everyone(state):
        figure["side"] = figure.pop("allegiance", None) or _side_by_seat(figure)
        if figure.pop("slowed", False):
            to_move = state["phase"] == "fire" or figure["id"] in waiting
            figure["statuses"] = {"suppressed": {"until": state["round"] + (not to_move)}}


def _czft(state: _Json) -> None:
    _on_a_table(state)
    _rename(state, order="agenda", rounds_fired="ammunition")
    dead, rescues = state.pop("fallen"), state.pop("rescued")
    state["departed"] = [_departure(each["figure"], "killed", each["round"]) for each in dead]
    state["departed"] += [_departure(_czft_stand_in(n), "rescued") for n in range(rescues)]
    for figure in _everyone(state):
        figure["kind"] = figure["profile"]["role"]
    for figure in state["figures"].values():
        if "leader" in figure:
            figure["following"] = True
        # Hit points, which come first in a part, could go below 0.
        for part in figure["body"].values():
            part[0] = max(0, part[0])


def _czft_stand_in(number: int) -> _Json:
    """The rescued were only counted, so who they were is unknown."""
    role = {"role": "civilian", "race": "human", "attributes": [], "skills": {}}
    gear = {"weapons": [], "armour": [], "gear": [], "magazines": 0, "grenades": 0}
    sheet = {"profile": role | gear, "scores": [], "body": {}, "arms": []}
    return {"id": -2 - number, "side": "bystander", "name": "A civilian", "at": [0, 0]} | sheet


def _kit(state: _Json, doors: int) -> None:
    _rename(state, to_act="agenda")
    state["doors"] = [{"state": "open"}] * doors
    state["departed"] = [_departure(each, "killed", round) for each, round in state.pop("fallen")]


def _on_a_grid(state: _Json) -> None:
    """Gunfire was a flag that was counted as the round ended. Only contacts kept its place."""
    fired, contacts = state["gunfire"], state["contacts"]
    state["gunfire"] = {
        "place": contacts.pop("gunfire") if contacts else None,
        "last_round": state["round"] if fired else 0,
        "rounds": state.pop("gunfire_rounds") + fired,
    }
    _place_contacts(contacts, "cell")


def _on_a_table(state: _Json) -> None:
    state["doors"] = [{"state": door} for door in state["doors"]]
    state["gunfire"] = {
        "place": state["gunfire"],
        "last_round": state.pop("fired_in"),
        "rounds": state.pop("gunfire_rounds"),
    }
    _place_contacts(state["contacts"], "at")


def _place_contacts(contacts: _Json | None, key: str) -> None:
    """A marker had both a point and a cell."""
    if contacts:
        for markers in ("unseen", "glimpsed"):
            contacts[markers] = [marker[key] for marker in contacts[markers]]
        for drawn in contacts["drawn"]:
            drawn["place"] = drawn["place"][key]


def _departure(figure: _Json, exit: str, round: int = 0) -> _Json:
    """The round of a rescue wasn't kept."""
    return {"figure": figure, "exit": exit, "round": round}


def _everyone(state: _Json) -> Iterator[_Json]:
    yield from state["figures"].values()
    yield from (each["figure"] for each in state["departed"])


def _side_by_seat(figure: _Json) -> str:
    return "zombie" if figure.get("seat") is None else "party"


def _rename(fields: _Json, **names: str) -> None:
    fields |= {new: fields.pop(old) for old, new in names.items() if old in fields}


_GAMES: dict[str, Callable[[_Json], None]] = {
    "z3e": _z3e,
    "western": _western,
    "skirmish": _skirmish,
    "czft": _czft,
}
