"""Giving and ending statuses, and what a figure's sheet says of them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from shamble.core.inventions.sentences import sentence
from shamble.core.limits import LONGEST_STATUS
from shamble.core.names import capital, counted
from shamble.core.referee import Referee
from shamble.engine.events import Did
from shamble.engine.gm.forms import Field
from shamble.engine.state import Figure, Held
from shamble.engine.world import World


def last_round(world: World[Any, Any], figure: Figure, rounds: int, acting: bool = False) -> int:
    """A status lasts through the figure's next so many turns. One that is `acting` has had this."""
    return rounds and world.state.round + rounds - (world.yet_to_act(figure) and not acting)


def expire(world: World[Any, Any]) -> None:
    """As a round ends."""
    round = world.state.round
    for figure in world.figures.values():
        if held := figure.statuses:
            figure.statuses = {name: s for name, s in held.items() if not 0 < s.until <= round}


def forget_unknown(world: World[Any, Any]) -> None:
    """The house rules may have changed, and taken a status away."""
    for figure in world.state.everyone():
        if held := figure.statuses:
            figure.statuses = {name: s for name, s in held.items() if name in world.book.statuses}


def skip_turns(world: World[Any, Any], referee: Referee) -> None:
    if not (losers := world.book.turn_losers):
        return
    for figure in [each for each in world.figures.values() if not losers.isdisjoint(each.statuses)]:
        if world.yet_to_act(figure):
            status = world.book.statuses[next(filter(losers.__contains__, figure.statuses))]
            world.excuse(figure)
            crowd = "loses its turn", "lose their turns"
            words = "{who} is {thing}, and loses the turn."
            referee.tell(Did(figure, words, thing=status.name, crowd=crowd))


def facts(world: World[Any, Any], figure: Figure) -> Iterator[tuple[str, str]]:
    """The lines of a sheet that come from inventions."""
    book = world.book
    for name, held in figure.statuses.items():
        if (status := book.house_statuses.get(name)) is None:
            continue
        left = f" It lasts to the end of round {held.until}." if held.until else ""
        label = capital(status.name) + (f": {held.count}" if held.count else "")
        yield label, sentence(book.house, status) + left
    if kind := book.kinds.get(figure.kind):
        if kind.wounds > 1:
            yield "Kills to go", f"{book.spare_lives(figure) + 1} of {kind.wounds}"
        if not kind.headshots:
            yield "Headshots", "They count as ordinary hits"
        if kind.armour and "armour" not in kind.enforces:
            yield "Armour", f"Attacks on it have {book.house.vocabulary.damage_of(-kind.armour)}"
        if kind.range:
            yield "Attacks from", f"Up to {book.house.vocabulary.span(kind.range)}"
    for weapon in world.weapons_of(figure) if book.ammunition else ():
        if weapon in book.ammunition:
            yield "Ammunition", f"{counted(book.ammunition_left(figure, weapon), 'attack')} left"


def fields(world: World[Any, Any], figure: Figure) -> Iterator[Field]:
    """What the GM can edit of those."""

    def set_rounds(name: str, rounds: int) -> None:
        count = figure.statuses.pop(name, Held(0, int(book.statuses[name].counts))).count
        if rounds:
            until = last_round(world, figure, rounds % LONGEST_STATUS)
            figure.statuses[name] = Held(until, count)

    def set_count(name: str, count: int) -> None:
        figure.statuses[name] = Held(figure.statuses[name].until, count)

    book = world.book
    if (kind := book.kinds.get(figure.kind)) and kind.wounds > 1:
        lost = partial(setattr, figure, "lives_lost")
        yield Field("lives_lost", "Kills survived", figure.lives_lost, lost, most=kind.wounds - 1)
    for name, status in book.house_statuses.items():
        held, title = figure.statuses.get(name), capital(status.name)
        rounds = _turns_left(world, figure, held) if held else 0
        label = f"{title}, for so many rounds ({LONGEST_STATUS} is for good)"
        yield Field(f"status:{name}", label, rounds, partial(set_rounds, name), most=LONGEST_STATUS)
        if held and status.counts:
            change = partial(set_count, name)
            yield Field(f"count:{name}", title, held.count, change, least=1, most=LONGEST_STATUS)


def _turns_left(world: World[Any, Any], figure: Figure, held: Held) -> int:
    if not held.until:
        return LONGEST_STATUS
    return max(1, held.until - last_round(world, figure, 1) + 1)
