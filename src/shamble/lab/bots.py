"""Who plays: one of a game's own bots, the planner, or a user's class."""

import sys
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from functools import cache, cached_property, partial
from importlib.util import decode_source
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from shamble.core import bots, catalogue
from shamble.core.actions import STUNT, Action, Offer
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.names import look_up, shown
from shamble.core.ruleset import Ruleset
from shamble.core.views import View
from shamble.engine.planning import search
from shamble.engine.planning.search import PLANNER
from shamble.lab.abandoning import stop_if_abandoned

RANDOM = "random"


class Position:
    """What a bot is given when a figure's turn comes. Each part is worked out only if read."""

    def __init__(self, ruleset: Ruleset[Any], world: Any, figure: int, random: Random) -> None:
        self.figure = figure
        self.random = random
        """Seeded for this game. A bot that uses no other gives the same results every time."""
        self._ruleset = ruleset
        self._world = world

    @cached_property
    def view(self) -> View:
        """What the party knows."""
        return self._ruleset.view(self._world)

    @cached_property
    def offers(self) -> list[Offer]:
        """What the figure may do now, but for a stunt, which only a person can think up."""
        offers = self._ruleset.offers(self._world, self.figure)
        return [offer for offer in offers if not offer.objection and offer.action.verb != STUNT]

    @cached_property
    def advice(self) -> Action:
        """What the game's best bot would do."""
        return next(iter(self._ruleset.info.bots.values()))(self._world, self.figure)

    def objections(self, action: Action) -> list[str]:
        """Why the rules would refuse an action. Empty if they allow it."""
        try:
            return self._ruleset.plan(self._world, action).objections
        except IllegalMoveError as refusal:
            return [str(refusal)]


class Bot(Protocol):
    """A user's bot. A new one is made for each game, and plays the whole party."""

    def decide(self, position: Position) -> Action: ...


class Script(Struct, frozen=True):
    """A bot's file, as text, so that workers on other machines need no copy."""

    path: str
    source: str


Player: TypeAlias = str | Script | type[Bot]


def bot_names(game: str) -> list[str]:
    return [*catalogue.game(game).info.bots, PLANNER, RANDOM]


def bot_named(game: str, name: str | None) -> str:
    """The game's bot that was meant, or its best."""
    names = bot_names(game)
    return look_up(name, names, "bot", ("bot",)) if name else names[0]


def player_for(game: str, bot: str | Path | type[Bot] | None) -> Player:
    """Only a `Path` is ever run as code: a string is always the name of a game's own bot."""
    if bot is None or isinstance(bot, str):
        return bot_named(game, bot)
    if not isinstance(bot, Path):
        if not (callable(bot) and hasattr(bot, "decide")):
            raise InputError("must be a name, a Path, or a class with a `decide` method", ("bot",))
        return bot
    try:
        script = Script(str(bot), decode_source(bot.read_bytes()))
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}", where=str(bot)) from None
    except (SyntaxError, UnicodeError):
        raise InputError("isn't Python saved as UTF-8", where=str(bot)) from None
    _class_in(script)
    return script


def name_of(player: Player) -> str:
    if isinstance(player, str):
        return player
    return (_class_in(player) if isinstance(player, Script) else player).__name__


def seat(ruleset: Ruleset[Any], player: Player, seed: str) -> Callable[[Any, int], Action]:
    """The player, ready for the one game with this seed."""
    if player == PLANNER:
        return partial(search.decide, check=stop_if_abandoned)
    if isinstance(player, str):
        return ruleset.info.bots.get(player) or bots.random_bot(ruleset, Random(f"{seed} bot"))
    kind = _class_in(player) if isinstance(player, Script) else player
    own, random = cache(kind), Random(f"{seed} bot")

    def decide(world: Any, figure: int) -> Action:
        position = Position(ruleset, world, figure, random)
        try:
            with _aside(player):
                action: object = own().decide(position)
        except Exception as error:
            raise InputError(_fault(error), where=f"the bot {kind.__name__}") from error
        if not isinstance(action, Action):
            problem = f"decide must return an Action, not {shown(action)}"
        elif objections := position.objections(action):
            problem = f"the rules refuse its {shown(action.verb)}. {objections[0]}"
        else:
            return action
        raise InputError(problem, where=f"the bot {kind.__name__}")

    return decide


@cache
def _class_in(script: Script) -> type[Bot]:
    # Dataclasses look their module up by name.
    module = sys.modules["shamble_bot"] = ModuleType("shamble_bot")
    module.__file__ = script.path
    try:
        with _aside(script):
            exec(compile(script.source, script.path, "exec"), vars(module))
    except Exception as error:
        raise InputError(_fault(error), where=script.path) from None
    found: list[type[Bot]] = [
        each
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__ and hasattr(each, "decide")
    ]
    if len(found) != 1:
        problem = f"needs one class with a `decide` method, and has {len(found)}"
        raise InputError(problem, where=script.path)
    return found[0]


def _aside(player: Player) -> AbstractContextManager[object]:
    """Redirects what a bot prints, so that it doesn't mix with a command's results."""
    return redirect_stdout(sys.stderr) if isinstance(player, Script) else nullcontext()


def _fault(error: Exception) -> str:
    """An error in a user's code, with the line of theirs that it came from."""
    theirs = traceback.extract_tb(error.__traceback__)[1:]
    lines = [frame.lineno for frame in theirs if frame.filename == theirs[0].filename]
    return f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")
