"""Changes to a character sheet. They take no action, and can be made in anyone's turn."""

from typing import cast

from shamble.core.actions import Action
from shamble.core.conform import typed
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_NAME, LONGEST_PHRASE
from shamble.core.names import plain
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.events import Did
from shamble.engine.verbs import objections
from shamble.games.z3e.characters import TO_HIT, TRADES, pick_name
from shamble.games.z3e.rules import ATTRIBUTES, WEAPON_KINDS
from shamble.games.z3e.state import Asking, Figure, Grant
from shamble.games.z3e.world import World

ASKING: dict[Asking, str] = {
    "life": "Only to save my life",
    "always": "Whenever it could change a roll",
    "never": "Never",
}
GRANTED: dict[Grant, tuple[str, ...]] = {"weapon": WEAPON_KINDS, "trade": TRADES, "unusual": ()}


def buy(world: World, figure: Figure, action: Action) -> Plan:
    pick = _pick(action)

    def resolve(referee: Referee) -> None:
        figure.points = max(0, figure.points - 1)
        figure.picks.append(pick)
        if figure.side != "hostile":
            referee.tell(Did(figure, "{who} spends a point on {thing}.", thing=pick_name(pick)))

    clone = clones(world, figure, pick)
    reasons = objections(
        (not figure.points, f"{figure.name} has no points left."),
        (figure.skilled(pick), f"{figure.name} already has {pick_name(pick)}."),
        (clone, "That would make the same picks as this player's last character."),
    )
    return Plan(resolve, reasons, free=True, waivable=not figure.skilled(pick))


def clones(world: World, figure: Figure, pick: str) -> bool:
    full_set = len(figure.last_picks) >= world.kind(figure).points
    return full_set and {*figure.picks, pick} == set(figure.last_picks)


def claim(world: World, figure: Figure, action: Action) -> Plan:
    """Name the specialisation that a rolled background grants."""
    if (grant := next_grant(figure)) is None:
        nothing = f"{figure.name}'s background grants nothing more."
        return Plan(lambda referee: None, [nothing], free=True)
    pick, allowed = _pick(action), GRANTED[grant]

    def resolve(referee: Referee) -> None:
        figure.owed.remove(grant)
        figure.granted.append(pick)
        if figure.side != "hostile":
            words = "{who} turns out to have a specialisation: {thing}."
            referee.tell(Did(figure, words, thing=pick))

    unsuited = pick not in allowed if allowed else pick == TO_HIT or pick in ATTRIBUTES
    reasons = objections(
        (unsuited, "That background doesn't grant that."),
        (figure.skilled(pick), f"{figure.name} already has {pick_name(pick)}."),
    )
    return Plan(resolve, reasons, free=True, waivable=not figure.skilled(pick))


def next_grant(figure: Figure) -> Grant | None:
    """The first thing that a figure's background owes it and can still give."""
    for grant in figure.owed:
        if grant == "unusual" or not all(map(figure.skilled, GRANTED[grant])):
            return grant
    return None


def asking(world: World, figure: Figure, action: Action) -> Plan:
    if action.choice not in ASKING:
        raise IllegalMoveError(f"Choose from: {', '.join(ASKING)}.")

    def resolve(referee: Referee) -> None:
        figure.asking = cast(Asking, action.choice)

    return Plan(resolve, [], free=True)


def describe(world: World, figure: Figure, action: Action) -> Plan:
    background = typed(action.text, "A background", LONGEST_PHRASE)

    def resolve(referee: Referee) -> None:
        figure.background = background

    return Plan(resolve, [], free=True)


def _pick(action: Action) -> str:
    return typed(plain(action.choice or action.text), "A skill", LONGEST_NAME)
