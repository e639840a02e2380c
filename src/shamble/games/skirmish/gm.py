"""What is this game's own in the GM's tools."""

from collections.abc import Iterator
from functools import partial

from shamble.games.skirmish import combat, rounds
from shamble.games.skirmish.combat import within_grasp
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, bar_to_moving, may_act
from shamble.games.skirmish.world import World
from shamble.kit import Choice, Referee
from shamble.kit.engine import Field, Levers
from shamble.kit.showing import Point

# House rules name their weapons in lower case, so this is none of them.
_PRIZE = "PRIZE"


class SkirmishLevers(Levers[World, Figure, Point]):
    def game_fields(self) -> Iterator[Field]:
        set_horde = partial(setattr, self.world.state, "horde_mode")
        yield Field("horde_mode", "Horde mode", self.world.horde_mode, set_horde)
        yield from super().game_fields()

    def gear(self, figure: Figure) -> list[Choice]:
        rules, prize = self.world.rules, self.world.scenario.goal.prize
        gear = [Choice(name, rules.title_of(name)) for name in rules.weapons if figure.weapon]
        if prize and figure.seat is not None:
            gear.append(Choice(_PRIZE, f"The {prize}"))
        return gear

    def give(self, figure: Figure, thing: str) -> None:
        if thing == _PRIZE:
            self.world.prize.hand_to(figure)
        else:
            figure.weapon = thing

    def settle(self, referee: Referee) -> None:
        world = self.world
        world.state.ranked = False
        for person in world.living:
            person.held = person.held and bool(world.zombies_touching(person.at))
            world.prize.pick_up(person, referee)
        rounds.work(world, referee)

    def foes_due(self) -> list[Figure]:
        world, state = self.world, self.world.state
        if may_act(world) or state.phase not in (Phase.MOVE, Phase.GRAB):
            return []
        zombies = [world.figures[each] for each in state.horde]
        if state.phase is Phase.GRAB:
            return [each for each in zombies if within_grasp(world, each)]
        hostiles = () if state.agenda else filter(world.yet_to_act, world.side("hostile"))
        return [*hostiles, *zombies]

    def has_more(self, foe: Figure) -> bool:
        world = self.world
        can_fire = not bar_to_firing(world, foe) and any(combat.targets(world, foe))
        return can_fire or not bar_to_moving(world, foe)

    def end_turn(self, foe: Figure, referee: Referee) -> None:
        """The end of a hostile's firing is when its noise is rolled for."""
        super().end_turn(foe, referee)
        if foe.living:
            self.world.npc(foe, referee).end_turn()

    def summary(self, figure: Figure) -> str:
        return self.world.rules.title_of(figure.weapon)
