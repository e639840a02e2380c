"""Survivors as figures. Between games they stand on an empty map, where a game's rules apply."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, TypeAlias

import msgspec
from msgspec.structs import replace

from shamble.campaigns.state import Campaign, Grave, Secret, Survivor
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.limits import MOST_FOES
from shamble.core.names import plain
from shamble.core.referee import Referee
from shamble.core.ruleset import Character
from shamble.core.scenario import Scenario
from shamble.engine import world as engine
from shamble.engine.annotations import CARRIED
from shamble.engine.gm import veterans
from shamble.engine.scenario import GameScenario
from shamble.engine.state import Figure
from shamble.maps.drafts import Draft, draft_of
from shamble.maps.scenario_profile import profile_of
from shamble.maps.staging import cast_of

World: TypeAlias = engine.World[Any, Any]

_EMPTY_MAP = {
    "title": "Camp",
    "start": [2, 2, 12, 12],
    "goal": {"kind": "last", "rounds": 1, "text": ""},
    "map": {"size": [16, 16]},
}


@cache
def model_of(game: str) -> GameScenario[Any]:
    """The game's scenario that outings take after: its outbreak, or one with contacts."""
    shelf = catalogue.shelf()
    own = [each for each in shelf.values() if each.game == game]
    if not own:
        raise InputError("needs a scenario of its own for a campaign to take after", ("game",))
    model = shelf.get(f"{game}/outbreak") or max(
        own, key=lambda e: (bool(e.contacts), bool(e.bands))
    )
    assert isinstance(model, GameScenario)
    return model


@cache
def model_draft(game: str) -> Draft:
    return draft_of(model_of(game))


def framed(campaign: Campaign, names: Sequence[str]) -> Draft:
    """What all of a campaign's scenarios have. There is a seat for each name, or blank."""
    game = campaign.game
    usual = cast_of(model_draft(game), profile_of(game)).get("party") or [{}]
    party = [usual[n] if n < len(usual) else usual[0] | {"name": ""} for n in range(len(names))]
    taken = [name for name in campaign.names_used() if name not in names]
    given = set(map(plain, names))
    own = ["" if plain(name := each.get("name", "")) in given else name for each in party]
    return {
        "game": game,
        "players": len(names),
        "party": [
            each | {"name": name or usual_name}
            for each, name, usual_name in zip(party, names, own, strict=True)
        ],
        "taken_names": taken[-MOST_FOES:],
        "rules": campaign.house_rules,
    }


def empty_world(campaign: Campaign, names: Sequence[str], referee: Referee) -> World:
    """A newly made figure for each name, and no foes."""
    scenario = _scenario(msgspec.json.encode(framed(campaign, names) | _EMPTY_MAP))
    world: World = catalogue.game(campaign.game).setup(scenario, referee)
    return world


@lru_cache(16)
def _scenario(draft: bytes) -> Scenario[Any]:
    return catalogue.scenario_from(msgspec.json.decode(draft))


def names_by_seat(people: Iterable[Survivor]) -> list[str]:
    names = {each.seat: each.name for each in people}
    return [names.get(seat, "") for seat in range(max(names) + 1)]


def seat_all(world: World, people: Iterable[Survivor]) -> None:
    """Put each in their own seat, and empty the other seats."""
    seated = {each.seat: each for each in people}
    for figure in world.party():
        if survivor := seated.get(figure.seat):
            veterans.restore(world, figure, survivor.character)
        else:
            world.remove(figure)


def camp(campaign: Campaign, people: Sequence[Survivor]) -> World:
    world = empty_world(campaign, names_by_seat(people), campaign.referee("camp"))
    seat_all(world, people)
    return world


def character_of(world: World, figure: Figure) -> Character:
    return veterans.keep(world, figure, CARRIED)


def figures_of(world: World, people: Iterable[Survivor]) -> list[tuple[Survivor, Figure]]:
    """Each with the first figure to have had their seat, whether or not it is still in play."""
    everyone = sorted(world.state.everyone(), key=lambda figure: -figure.id)
    first = {each.seat: each for each in everyone if each.seat is not None}
    return [(each, first[each.seat]) for each in people if each.seat in first]


def living(world: World, people: Iterable[Survivor]) -> tuple[Survivor, ...]:
    """Those who are still in play, as they now are."""
    return tuple(
        replace(
            each, character=character_of(world, figure), kills=each.kills + world.kills_by(figure)
        )
        for each, figure in figures_of(world, people)
        if figure.id in world.figures
    )


def graves(world: World, people: Iterable[Survivor], day: int, place: str) -> tuple[Grave, ...]:
    """Those who have left play, from the first to go."""
    by_figure = {figure.id: each for each, figure in figures_of(world, people)}
    return tuple(
        Grave(
            survivor.id,
            gone.figure.name,
            day,
            place,
            "Went missing" if gone.exit != "killed" else gone.cause.rstrip(",") or "Killed",
            replace(world.display.counter(gone.figure), marks=[], at=(0, 0), facing=None),
            survivor.kills + world.kills_by(gone.figure),
            survivor.since,
        )
        for gone in world.state.departed
        if (survivor := by_figure.get(gone.figure.id))
    )


def secrets(
    world: World, people: Iterable[Survivor], revealed: Container[int] = ()
) -> Iterator[Secret]:
    """What the game's ending would tell of each, and to whom. `revealed` has figures' ids."""
    seats = {each.id: each.seat for each in world.party() if each.seat is not None}
    for survivor, figure in figures_of(world, people):
        fate = world.display.fate(figure, "", figure.id in world.figures)
        if fate.secret:
            yield Secret(_said_of(figure, fate.secret), survivor.id, revealed=figure.id in revealed)
        # A finding tells less than the whole secret, so it is a secret of its own.
        for finding in dict.fromkeys(fate.learnt_by.values()):
            finders = tuple(seats[each] for each in fate.learnt_by if each in seats)
            yield Secret(_said_of(figure, finding), survivor.id, finders)


def _said_of(figure: Figure, words: str) -> str:
    return f"{figure.name} was {words[:1].lower()}{words[1:]}."
