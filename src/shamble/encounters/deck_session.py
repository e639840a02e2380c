"""A deck in use beside a real table, and what its owner can do with it."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.limits import MOST_FIGURES
from shamble.core.options import amend
from shamble.core.referee import Referee
from shamble.encounters import drawing
from shamble.encounters.collection import Collection
from shamble.encounters.deck import Deck, seeded
from shamble.encounters.drawing import Pile, Turned
from shamble.encounters.rules import Rules, Setting, stage_on

_LOG_LINES = 60

Step: TypeAlias = Literal["rules", "mix", "play"]
"""A change to the house rules, one to the seed or the tilts, or anything done in play."""


class Recipe(Struct, frozen=True):
    """Everything that a deck is built from, except the collection."""

    setting: Setting = field(default_factory=Setting)
    seed: int = 1
    changes: dict[str, Any] = {}

    def rules(self) -> Rules:
        return amend(Rules(), self.changes)

    def deck(self, collection: Collection) -> Deck:
        return seeded(collection, self.setting, self.rules(), self.seed)


class DeckSession(Struct):
    recipe: Recipe
    pile: Pile
    # The cards of the last draw. None before the first, and empty after a false alarm.
    shown: list[Turned] | None = None
    log: list[str] = []

    @property
    def waiting(self) -> bool:
        return bool(self.shown and self.shown[-1].verdict == "to roll")

    def note(self, *lines: str) -> None:
        self.log = [*self.log, *lines][-_LOG_LINES:]


class _Command(Struct, tag=str.lower, tag_field="kind", forbid_unknown_fields=True):
    pass


class Draw(_Command):
    by_hand: bool = False


class RollDie(_Command, tag="roll"):
    """The face of a real die, or none to have it rolled."""

    face: int | None = None


class ChangeCount(_Command, tag="count"):
    """Miniatures go on the table or, if `by` is negative, back in the box."""

    group: str
    by: Annotated[int, Meta(ge=-MOST_FIGURES, le=MOST_FIGURES)]


class Arrange(_Command):
    """Changes the deck's setting, seed or house rules. A field that is left out stays as it is."""

    setting: dict[str, Any] = {}
    seed: Annotated[int, Meta(ge=0, le=10**9)] | None = None
    changes: dict[str, Any] | None = None
    # The house rules that `changes` were made from. If they are out of date, it is refused.
    changes_before: dict[str, Any] | None = None
    # A tilt multiplies the weight of the cards with a tag. Tags that are left out keep theirs.
    tilt: dict[str, float] = {}


class Shuffle(_Command):
    clear_table: bool = False


Command: TypeAlias = Draw | RollDie | ChangeCount | Arrange | Shuffle


def begin(collection: Collection) -> DeckSession:
    return DeckSession(Recipe(), drawing.fresh(Recipe().deck(collection)))


def step_between(before: Recipe, after: Recipe) -> Step:
    if before.changes != after.changes:
        return "rules"
    is_same_mix = (before.seed, before.setting.tilt) == (after.seed, after.setting.tilt)
    return "play" if is_same_mix else "mix"


def execute(
    session: DeckSession, command: Command, collection: Collection, referee: Referee
) -> None:
    match command:
        case Draw():
            if session.waiting:
                raise InputError("The last card is still waiting for its die.")
            session.shown = []
            _draw_on(session, referee, command.by_hand)
        case RollDie():
            _roll(session, command.face, referee)
        case ChangeCount():
            _count(session.pile, command)
        case Arrange():
            _arrange(session, command, collection)
        case Shuffle():
            drawing.shuffle(session.pile)
            session.shown = None
            if command.clear_table:
                session.pile.table, session.log = {}, []
            else:
                session.note("The discards are shuffled back in.")


def _draw_on(session: DeckSession, referee: Referee, by_hand: bool) -> None:
    turned = drawing.draw(session.pile, referee, by_hand)
    session.shown = [*(session.shown or ()), *turned] if turned else []
    for each in turned:
        if each.reshuffled:
            session.note("The deck has run out, and is reshuffled.")
        if each.verdict != "to roll":
            session.note(drawing.told(each))
    if not turned:
        session.note(drawing.FALSE_ALARM)


def _roll(session: DeckSession, face: int | None, referee: Referee) -> None:
    if not (session.shown and session.waiting):
        raise InputError("No card is waiting for a die.")
    card, by_hand = session.shown[-1].card, face is not None
    session.shown[-1] = turned = drawing.settle(
        session.pile, card, drawing.roll_for(card, referee) if face is None else face
    )
    session.note(drawing.told(turned))
    if not turned.count:
        _draw_on(session, referee, by_hand)


def _count(pile: Pile, command: ChangeCount) -> None:
    cards = [*(group.card for group in pile.table.values()), *pile.deck.cards]
    if not (card := next((card for card in cards if card.group == command.group), None)):
        raise InputError("Those figures are neither on the table nor in the deck.")
    count, owned = pile.standing(card.group) + command.by, pile.deck.owned(card)
    if command.by > 0 and count > (MOST_FIGURES if owned is None else owned):
        raise InputError("There are no more in the box.")
    drawing.stand(pile, card, count)


def _arrange(session: DeckSession, command: Arrange, collection: Collection) -> None:
    old = session.recipe
    if command.changes_before not in (None, old.changes) and command.changes != old.changes:
        raise InputError("The house rules have changed on another screen. Open them again.")
    tilt = {tag: times for tag, times in (old.setting.tilt | command.tilt).items() if times != 1}
    new = Recipe(
        conform(asdict(old.setting) | {"tilt": tilt} | command.setting, Setting),
        old.seed if command.seed is None else command.seed,
        old.changes if command.changes is None else command.changes,
    )
    rules = new.rules()
    if command.changes is not None and "area" not in command.setting:
        # The area in use may be one that the old house rules added.
        area = new.setting.area if new.setting.area in rules.areas else Setting().area
        new = replace(new, setting=replace(new.setting, area=area))
    drawing.exchange(session.pile, deck := new.deck(collection))
    session.recipe = replace(new, setting=deck.setting)
    was, now = old.setting, deck.setting
    if (now.day, now.area, now.time) != (was.day, was.area, was.time):
        session.note(f"Day {now.day}, {now.area}, {now.time}: {deck.modifiers}.")
    if stage_on(now.day, rules) != stage_on(was.day, old.rules()):
        drawing.shuffle(session.pile)
        session.note("The deck is built afresh for this stage of the outbreak.")
    if session.shown and session.waiting:
        modifier = deck.modifiers.to(session.shown[-1].card.kind)
        session.shown[-1] = replace(session.shown[-1], modifier=modifier)
