"""The tools that put figures, loot and contacts on the map, move them, and take them off."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import dist
from typing import Any, Generic, NamedTuple, get_args

from shamble.board.geometry import Point
from shamble.core.actions import Action, Choice
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_CONTACTS, MOST_IN_A_BAND, MOST_ON_A_MAP, MOST_PLAYERS
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY
from shamble.core.views import Cue
from shamble.engine.gm.reading import amount, chosen, figure_of, figures_of
from shamble.engine.gm.telling import appearing, tell, tell_apart
from shamble.engine.naming import name_of, names_of, subject
from shamble.engine.others import ENEMIES, OtherSide, Stranger
from shamble.engine.state import F, P
from shamble.engine.vehicles.garage import unseat
from shamble.engine.world import World

KILL, PLAYER = "kill", "player"

_FURTHEST = 10**7
_SIDES: dict[str, OtherSide] = {side: side for side in get_args(OtherSide)}


def kinds(world: World[F, Any]) -> list[Choice]:
    """All that can be added singly: foes, other people, and a player if a seat is empty."""
    foes, people = world.levers.foe_kinds(), list(world.levers.people())
    if _empty_seats(world):
        people.append(Choice(PLAYER, "Player's character", "Takes the first empty seat"))
    return [*foes, *(each for each in people if all(each.value != foe.value for foe in foes))]


def add(world: World[F, Any], action: Action) -> Plan:
    return _arriving(world, action, chosen(action, kinds(world), "kind of figure").value, 1)


def band(world: World[F, Any], action: Action) -> Plan:
    kind = chosen(action, world.levers.foe_kinds(), "kind of band").value
    return _arriving(world, action, kind, amount(action, "A band", MOST_IN_A_BAND))


def _arriving(world: World[F, Any], action: Action, kind: str, count: int) -> Plan:
    site = site_of(world, action)
    if len(world.figures) + count > MOST_ON_A_MAP:
        raise IllegalMoveError(f"A map holds {MOST_ON_A_MAP} figures at most.")

    def resolve(referee: Referee) -> None:
        figures = [
            add_one(world, kind, at, referee) for at in islice(_room(world, site.place), count)
        ]
        for each in figures:
            tell(referee, "", world.seen(each), cue=world.display.cue("arrive", each))
        what = name_of(figures[0]) if len(figures) == 1 else f"a band of {len(figures)}"
        tell_apart(
            referee, f"The GM adds {what}{_unseen(world, figures)}.", appearing(world, figures)
        )

    return Plan(
        resolve, [], lambda: Preview(f"Add {count}: {kind}", blast=[world.point(site.free)])
    )


def add_one(world: World[F, P], kind: str, place: P, referee: Referee) -> F:
    """Where foes can hide, one lies still until it sees or hears someone."""
    if any(each.value == kind for each in world.levers.foe_kinds()):
        [figure] = world.cast.add_foes(kind, [place], referee, still=world.has_fog)
    elif kind == PLAYER:
        figure = world.cast.add_player(min(_empty_seats(world)), place, referee)
    else:
        figure = world.cast.add_stranger(Stranger(side=_SIDES[kind]), place, referee)
    world.give_turn(figure)
    return figure


def _empty_seats(world: World[F, Any]) -> set[int]:
    return set(range(MOST_PLAYERS)).difference(each.seat for each in world.party())


def _unseen(world: World[F, Any], figures: Sequence[F]) -> str:
    hidden = sum(not world.seen(each) for each in figures)
    if hidden == len(figures):
        return ", out of sight"
    return f", {hidden} out of sight" if hidden else ""


def move(world: World[F, Any], action: Action) -> Plan:
    figure, nearest = figure_of(world, action.figure), site_of(world, action).free
    start, who = world.display.counter(figure).at, name_of(figure)
    place = world.place_of(figure) if action.spot == start else nearest

    def resolve(referee: Referee) -> None:
        was_seen, text = world.seen(figure), f"The GM moves {who}."
        if vehicle := world.garage.carrying(figure):
            unseat(vehicle, figure)
        world.levers.put(figure, place)
        # The party can't tell a move out of hiding from an arrival, or one into it from a removal.
        if not was_seen:
            tell(referee, "", world.seen(figure), cue=world.display.cue("arrive", figure))
            tell_apart(referee, text, appearing(world, [figure]))
        else:
            tell_apart(referee, text, text if world.seen(figure) else _gone(world, figure))

    return Plan(resolve, [], lambda: Preview(f"Move {who}", path=[start, world.point(place)]))


def remove(world: World[F, Any], action: Action) -> Plan:
    """One figure, or with `NOBODY` all of `figures`. The choice `KILL` makes it a death."""
    figures = figures_of(world, action.figures if action.figure == NOBODY else (action.figure,))
    if action.choice not in ("", KILL):
        raise IllegalMoveError("A figure is either killed or simply removed.")

    def resolve(referee: Referee) -> None:
        # What the party sees is settled first, as its own eyes may be among those that go.
        sightings = [(each, world.seen(each)) for each in figures]
        if action.choice == KILL:
            in_sight = [each for each, seen in sightings if seen]
            tell_apart(referee, _killed(world, figures), _killed(world, in_sight))
        for figure, seen in sightings:
            if figure.id not in world.figures:
                continue
            if action.choice == KILL:
                tell(referee, "", seen, cue=world.display.cue("fall", figure))
                world.state.ruled_kills += seen and figure.side in ENEMIES["party"]
                world.cast.kill(figure, referee)
            else:
                text = f"The GM removes {name_of(figure)}."
                tell_apart(referee, text, _gone(world, figure) if seen else "")
                world.cast.dismiss(figure)

    return Plan(resolve, [])


def _killed(world: World[F, Any], figures: Sequence[F]) -> str:
    verb = "is" if len(figures) == 1 else "are"
    return f"The GM rules that {names_of(figures)} {verb} killed." if figures else ""


def leave(world: World[F, Any], action: Action) -> Plan:
    if not (loot := world.levers.loot()):
        raise IllegalMoveError("Nothing lies about in this game. Give it to a figure instead.")
    thing, site = chosen(action, loot, "loot"), site_of(world, action)

    def resolve(referee: Referee) -> None:
        world.levers.leave(thing.value, site.place)
        tell(referee, f"The GM leaves loot on the map: {thing.label}.")

    return Plan(resolve, [], lambda: Preview(f"Leave loot: {thing.label}", blast=[site.spot]))


def mark(world: World[F, Any], action: Action) -> Plan:
    if not (contacts := world.state.contacts):
        raise IllegalMoveError("This scenario has no contacts.")
    if len(contacts.unseen) >= MOST_CONTACTS:
        raise IllegalMoveError(f"A map holds {MOST_CONTACTS} contacts at most.")
    at = world.point(place := site_of(world, action).free)

    def resolve(referee: Referee) -> None:
        contacts.unseen.append(place)
        tell(referee, "The GM places a contact.", cue=Cue("noise", [at]))

    return Plan(resolve, [], lambda: Preview("Place a contact", blast=[at]))


def unmark(world: World[F, Any], action: Action) -> Plan:
    """The contact nearest to the spot. No card is drawn for it."""
    if not ((contacts := world.state.contacts) and contacts.unseen):
        raise IllegalMoveError("There is no contact on the map.")
    spot = site_of(world, action).spot
    marker = min(contacts.unseen, key=lambda place: dist(spot, world.point(place)))

    def resolve(referee: Referee) -> None:
        contacts.unseen.remove(marker)
        tell(referee, "The GM removes a contact.")

    return Plan(resolve, [], lambda: Preview("Remove this contact", blast=[world.point(marker)]))


def _gone(world: World[F, Any], figure: F) -> str:
    return f"{subject(figure)} is gone."


class Site(NamedTuple, Generic[P]):
    spot: Point
    """As it was chosen."""
    place: P
    """The one that the spot means, whoever is on it."""
    free: P
    """The nearest that nobody is on."""


def site_of(world: World[F, P], action: Action) -> Site[P]:
    if (spot := action.spot) is None:
        raise IllegalMoveError("Choose a spot on the map.")
    place = world.place_near(spot) if max(map(abs, spot)) <= _FURTHEST else None
    if place is None or (free := next(_room(world, place), None)) is None:
        raise IllegalMoveError("There is no room to stand there.")
    return Site(spot, place, free)


def _room(world: World[F, P], near: P) -> Iterator[P]:
    """From a place that the party can't see, those that it can't see come first."""
    if world.hides(near):
        hidden = filter(world.hides, world.room(near))
        return chain(hidden, filter(world.party_sees, world.room(near)))
    return world.room(near)
