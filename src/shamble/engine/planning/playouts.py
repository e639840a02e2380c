"""Trying an action: the game's best bot plays on from it, in a guess at the world."""

from random import Random
from typing import Any

from msgspec import Struct

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.goals import Result
from shamble.core.referee import Referee, SeededReferee
from shamble.core.ruleset import Automatic, Over, play
from shamble.engine.planning.evaluation import Headway, standing
from shamble.engine.world import World

# A playout is cut short after so many steps, in case a game's bot never ends its turn.
_MOST_STEPS = 5000


class Playout(Struct, frozen=True, gc=False):
    """What came of one."""

    score: float
    result: Result | None
    deaths: int
    """In the party."""
    injuries: int
    kills: int
    """Among the foes that were in sight."""
    ground: int
    steps: int


class Guess:
    """A world as the party might suppose it to be: every secret is drawn afresh."""

    def __init__(self, world: World[Any, Any], random: Random) -> None:
        guessed = world.copier()()
        world.game.resample_hidden(guessed, SeededReferee(random.getrandbits(64)))
        self._copy = guessed.copier()

    def play_out(self, action: Action, referee: Referee, rounds: int) -> Playout | None:
        """Play to the end of this round and of so many more. None if the action is refused."""
        world = self._copy()
        game, state, headway = world.game, world.state, Headway(world)
        bot, party = game.best_bot, {each: world.care.injuries(each) for each in world.party()}
        round, last, foes, steps = state.round, state.round + rounds, world.known_foes(), 1
        try:
            play(game, world, action, referee)
        except IllegalMoveError:
            return None
        while state.round <= last and steps < _MOST_STEPS:
            if state.round != round:
                round = state.round
                headway.note()
            if isinstance(turn := game.turn(world), Over):
                break
            if isinstance(turn, Automatic):
                game.advance(world, referee)
            else:
                play(game, world, bot(world, turn.figures[0]), referee)
            steps += 1
        headway.note()
        left = [each for each in party if each.id in world.figures]
        return Playout(
            score=standing(world) + headway.worth(),
            result=state.over.result if state.over else None,
            deaths=len(party) - len(left),
            injuries=sum(max(0, world.care.injuries(each) - party[each]) for each in left),
            kills=sum(each.id not in world.figures for each in foes),
            ground=headway.ground,
            steps=steps,
        )
