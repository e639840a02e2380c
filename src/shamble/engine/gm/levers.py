"""What the GM's tools and the roster ask of a game. Each has a default that a simple game keeps."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, ClassVar, Generic

from shamble.core.actions import Choice
from shamble.core.names import capital
from shamble.core.referee import Referee
from shamble.engine.cast import W
from shamble.engine.gm.forms import Field, annotated_fields
from shamble.engine.rounds import put_to_work
from shamble.engine.state import F, P

_PEOPLE = (
    Choice("bystander", "Bystander", "Follows whoever comes close"),
    Choice("friend", "Friend", "Fights beside the party"),
    Choice("hostile", "Hostile", "Shoots at the party and the dead alike"),
)


class Levers(Generic[W, F, P]):
    """Bare changes to one world. The tools check what is asked, and tell of what was done.

    A tool whose lever has nothing to choose from isn't offered.
    """

    names_zombies: ClassVar[bool] = False
    """Whether each must have a name. If not, one with none goes by its kind."""
    keeps_time: ClassVar[bool] = False
    """Whether the game has a clock for `pass_hours` to move."""

    def __init__(self, world: W) -> None:
        self.world = world

    @staticmethod
    def choices(names: Iterable[str]) -> list[Choice]:
        return [Choice(name, capital(name)) for name in names]

    # Adding and moving figures

    def zombie_kinds(self) -> Sequence[str]:
        """The commonest first. Edit can turn any of them into any other."""
        return list(getattr(self.world.rules, "kinds", ()))

    def foe_kinds(self) -> Sequence[Choice]:
        """Those that can be added as a band."""
        return self.choices(self.zombie_kinds() or ["zombie"])

    def people(self) -> Sequence[Choice]:
        """The sides of the other people who can be added."""
        return _PEOPLE

    def put(self, figure: F, place: P) -> None:
        self.world.move(figure, place)

    # The Edit forms. `Game.refit` is called after an edit.

    def fields(self, figure: F) -> Iterable[Field]:
        """Its sheet's `Editable` fields. A game adds those that depend on others, after them."""
        return annotated_fields(figure, self.world.rules, figure.side)

    def game_fields(self) -> Iterable[Field]:
        return annotated_fields(self.world.state, self.world.rules)

    def kinds_for(self, figure: F) -> Sequence[str]:
        """Those that it can be turned into."""
        return self.zombie_kinds() if figure.kind and not figure.living else ()

    def set_kind(self, figure: F, kind: str) -> None:
        figure.kind = kind

    # The other tools

    def gear(self, figure: F) -> Sequence[Choice]:
        """What this figure can be given."""
        return ()

    def give(self, figure: F, thing: str) -> None:
        raise NotImplementedError

    def loot(self) -> Sequence[Choice]:
        """What can be left on the ground."""
        return ()

    def leave(self, thing: str, place: P) -> None:
        raise NotImplementedError

    def pass_hours(self, hours: int, referee: Referee) -> None:
        """Move the clock, and tell of it."""
        raise NotImplementedError

    def curable(self, figure: F) -> bool:
        """Whether it is of a kind that can be infected, and never whether it is."""
        return False

    def cure(self, figure: F) -> None:
        raise NotImplementedError

    def settle(self, referee: Referee) -> None:
        """Put right whatever a tool has left that play never would, before `Game.settle`."""
        put_to_work(self.world, referee)

    # Foes moved by hand

    def foes_due(self) -> Sequence[F]:
        """The foes that could act in the automatic turn now due. None in a player's turn."""
        world = self.world
        return [] if world.game.may_act(world) else list(filter(world.yet_to_act, world.foes()))

    def foes_turn(self) -> bool:
        """Where foes can hide, they have their turn even if there are none."""
        world = self.world
        return not world.game.may_act(world) if world.has_fog else bool(self.foes_due())

    def has_more(self, foe: F) -> bool:
        """Whether a foe's turn goes on after it has used one of the players' verbs."""
        return False

    def end_turn(self, foe: F, referee: Referee) -> None:
        self.world.excuse(foe)

    def withholding(self, figure: F) -> AbstractContextManager[None]:
        """Hides what only the figure's own player should spend, while a bot chooses for it."""
        return nullcontext()

    # The next game

    def summary(self, figure: F) -> str:
        """The roster's line about a character."""
        return self.world.display.sheet(figure, False).summary

    def adapt(self, veteran: F, seated: F, then: Any) -> None:
        """Fit a kept sheet to this game, as far as `Game.refit` won't, or raise `InputError`.

        `veteran` is a copy that will replace `seated`. `then` is this game's state, but with the
        `KEPT` fields of the one that the veteran left.
        """

    def has_joined(self, friend: F) -> bool:
        """Whether a friend goes on with the party."""
        return friend.following

    def calendar(self) -> dict[str, Any]:
        """The `day` and the `time`, in a game that keeps them."""
        if not (contacts := self.world.state.contacts):
            return {}
        setting = contacts.pile.deck.setting
        return {"day": setting.day, "time": setting.time}

    def carry_world(self, earlier: W) -> None:
        """Take over what belongs to no figure, such as the clock."""
