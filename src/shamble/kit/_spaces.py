"""The engine's world for a kit game: all that is the same in every space."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from shamble.core.actions import Action, Offer
from shamble.core.events import Ruled
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.views import Report
from shamble.engine import world as engine
from shamble.engine.attacks import Engagement, Outcome
from shamble.engine.combat import Firing
from shamble.engine.events import tell_if_seen
from shamble.engine.goals import detour, objective
from shamble.engine.others import Side
from shamble.engine.state import P
from shamble.engine.unseen import Unseen
from shamble.kit._rules import Force, Kind
from shamble.kit._state import Figure, State
from shamble.kit._world import World

if TYPE_CHECKING:
    from shamble.kit._ruleset import KitRuleset

# On a grid, a bot that knows of no foe makes for each band's ground in turn, for this many rounds.
_ROUNDS_A_SEARCH = 12


class KitWorld(engine.World[Figure, P]):
    game: "KitRuleset"
    state: State[P]
    steps_a_unit = 1

    def __init__(self, game: Any, scenario: Any, state: State[P]) -> None:
        super().__init__(game, scenario, state)
        self.design = self.game.design
        self.kinds = self.design.kinds(self.rules)
        self.public: World[Any] = World(self)

    # What the space supplies

    @abstractmethod
    def distance(self, figure: Figure, other: Figure) -> int: ...

    @abstractmethod
    def sees(self, figure: Figure, other: Figure) -> bool: ...

    @abstractmethod
    def adjacent(self, figure: Figure, other: Figure) -> bool: ...

    @abstractmethod
    def neighbours(self, figure: Figure) -> list[Figure]: ...

    @abstractmethod
    def move_offers(self, figure: Figure) -> Iterator[Offer]: ...

    @abstractmethod
    def plan_move(self, figure: Figure, action: Action) -> Plan: ...

    @abstractmethod
    def step_toward(self, figure: Figure, places: Sequence[P]) -> Action | None:
        """The action that gains most ground, if any does: a move, or opening a door."""

    # Figures

    def add(
        self, kind: str, place: P, side: Side = "zombie", name: str = "", seat: int | None = None
    ) -> Figure:
        figure = Figure(self.new_id(place, side), kind, side=side, name=name, seat=seat)
        self.enter_at(figure, place)
        return figure

    def force_of(self, figure: Figure) -> Force:
        return self.design.enemy if figure.is_foe else self.design.party

    def kind_of(self, foe: Figure) -> Kind:
        return self.kinds[foe.kind]

    def speed(self, figure: Figure) -> int:
        """In the space's own steps, as its statuses leave it."""
        unit = self.steps_a_unit
        speed: int = unit * (self.kind_of(figure).speed if figure.is_foe else self.rules.speed)
        return self.book.limited(figure, speed, unit) if figure.statuses else speed

    def is_held(self, figure: Figure) -> bool:
        """Whether a status keeps it from moving at all."""
        return bool(figure.statuses) and not self.speed(figure)

    def prey_of(self, figure: Figure) -> Sequence[Figure]:
        """Hostiles side with the other foes."""
        if not figure.is_foe:
            return self.foes()
        if len(self.living) == len(self.party()):
            return self.party()
        return [each for each in self.enemies(figure.side) if not each.is_foe]

    def in_reach(self, foe: Figure, prey: Sequence[Figure]) -> list[Figure]:
        if foe.statuses and self.book.bar_to_attacking(foe):
            return []
        if (reach := self.kinds[foe.kind].reach) == 1:
            return [each for each in prey if self.adjacent(foe, each)]
        return [each for each in prey if self.distance(foe, each) <= reach and self.sees(foe, each)]

    def play_out(
        self, rules: Callable[[Referee], None], referee: Referee, *fighters: Figure
    ) -> None:
        """Run the game's own rules, which know nothing of fog.

        Unless the party sees all the fighters, it learns only who has fallen in its sight.
        """
        if all(map(self.seen, fighters)):
            rules(referee)
            return
        watched = list(filter(self.seen, self.figures.values()))
        rules(Unseen(referee))
        for figure in (each for each in watched if each.id not in self.figures):
            text = f"{figure.label} is {self.force_of(figure).killed}."
            report = Report(text, "news", cue=self.display.cue("fall", figure))
            referee.tell(Ruled(Report(), report))

    def suffer(self, figure: Figure, outcome: Outcome) -> Outcome:
        """Mark its sheet. A kill is a wound to a foe that has a life to spare."""
        figure.wounds += outcome is Outcome.WOUND
        return Outcome.WOUND if outcome is Outcome.KILL and self.endures(figure) else outcome

    def note_kill(self, attack: Engagement[Figure]) -> None:
        """One that the game has made by its own dice."""
        rules = (rule for rule in attack.house.rules if rule.on == "kill")
        self.firings += [Firing(rule, attack.attacker, attack) for rule in rules]

    def kill(self, figure: Figure, referee: Referee) -> None:
        seen, state = self.seen(figure), self.state
        tell_if_seen(referee, Report(cue=self.display.cue("fall", figure)), seen)
        self.depart(figure, "killed")
        # Hostiles aren't among "the zombies", but they are among "the enemy".
        if not figure.living or (figure.is_foe and not self.game.words.undead):
            state.kills += seen
            state.unseen_kills += not seen

    def approach(self, figure: Figure, other: Figure | None) -> Action | None:
        if self.is_held(figure):
            return None
        places = [self.place_of(other)] if other else self._errand(figure)
        action = self.step_toward(figure, places) if places else None
        return None if action and action.verb == "move" and figure.moved else action

    def _errand(self, figure: Figure) -> Sequence[P]:
        if (place := detour(self, figure)) is not None:
            return [place]
        scenario, places = self.scenario, objective(self, figure)
        if places or scenario.goal.kind != "defeat" or not (self.has_fog and scenario.bands):
            return places
        band = scenario.bands[self.state.round // _ROUNDS_A_SEARCH % len(scenario.bands)]
        x, y, width, height = band.area
        return [self.locate((x + width / 2, y + height / 2))]

    # What the engine asks

    def excuse(self, figure: Figure) -> None:
        super().excuse(figure)
        self.state.replying &= not figure.is_foe

    def pace_of(self, kind: str) -> int:
        return self.kinds[kind].speed

    def weapons_of(self, figure: Figure) -> Sequence[str]:
        """The kit can't tell who carries what, so these are the ones that it has used."""
        return list(figure.used)

    def has_moved(self, figure: Figure) -> bool:
        return figure.moved

    def standoff_rounds(self) -> None:
        return None

    def party_kills(self) -> int:
        state = self.state
        return state.kills + state.ruled_kills + (state.unseen_kills if state.over else 0)
