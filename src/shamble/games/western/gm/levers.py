"""What the GM's tools do to a western."""

from collections.abc import Iterator, Sequence

from shamble.board.geometry import Point
from shamble.core.actions import Action, Choice, Offer
from shamble.core.gm import stock
from shamble.core.gm.forms import Field
from shamble.core.gm.grid import GridLevers
from shamble.core.gm.tasks import Task
from shamble.core.others import Person
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import Over
from shamble.core.views import Counter, Report, View
from shamble.games.western import others, rounds, scenario, survivors, view
from shamble.games.western.contacts import WesternScene
from shamble.games.western.gm import forms, orders
from shamble.games.western.narration import Narrator
from shamble.games.western.rules import D6, DYNAMITE
from shamble.games.western.state import Carried, Figure
from shamble.games.western.verbs import may_act
from shamble.games.western.world import World

_CHECKS = {"even": 4, "easy": 3, "hard": 5, "desperate": 6}


class WesternLevers(GridLevers[World, Figure]):
    def copy(self) -> "WesternLevers":
        return WesternLevers(World(self.world.scenario, stock.copy_of(self.world.state)))

    def view(self) -> View:
        return view.view(self.world, all_seeing=True)

    def counter(self, figure: Figure) -> Counter:
        return view.counter(self.world, figure)

    def report(self, event: Event) -> Report | None:
        return Narrator(self.world, all_seeing=True).report(event)

    def band_kinds(self) -> list[Choice]:
        return stock.named(self.world.rules.kinds)

    def kinds(self) -> list[Choice]:
        return stock.cast(self.world.rules.kinds, (each.seat for each in self.world.party()))

    def add(self, kind: str, at: Point, referee: Referee) -> Figure:
        """A foe lies still until it sees or hears someone."""
        world, cell = self.world, self.cell_at(at)
        if kind in world.rules.kinds:
            return world.raise_zombie(cell, kind, still=True)
        if kind in stock.SIDES:
            return others.place(world, Person(side=stock.SIDES[kind]), cell)
        seat = stock.empty_seat(each.seat for each in world.party()) or 0
        figure = survivors.enlist(world, seat, cell, scenario.Character(), referee)
        if world.state.agenda:
            world.state.agenda.append(figure.id)
        return figure

    def put(self, figure: Figure, at: Point) -> None:
        super().put(figure, at)
        figure.marked = figure.marked and self.seen(figure)

    def remove(self, figure: Figure) -> None:
        if figure.living:
            self.world.state.dismissed.append((figure, self.world.state.round))
        survivors.take_away(self.world, figure)

    def kill(self, figure: Figure, referee: Referee) -> None:
        """A player whom the GM kills gets a new survivor, at no cost in replacements."""
        state = self.world.state
        state.seen_to_fall += not figure.living and self.seen(figure)
        survivors.bury(self.world, figure, referee, free_replacement=True)

    def yet_to_act(self, figure: Figure) -> bool:
        return self.world.yet_to_act(figure)

    def skip(self, figure: Figure) -> None:
        self.world.excuse(figure)

    def game_fields(self) -> Sequence[Field]:
        return stock.ending_fields(self.world.state)

    def fields(self, figure: Figure) -> Sequence[Field]:
        return list(forms.fields(self.world, figure))

    def markers(self) -> WesternScene | None:
        return WesternScene(self.world) if self.world.state.contacts else None

    def gear(self, figure: Figure) -> list[Choice]:
        armed = figure.living and figure.side != "bystander"
        return self.loot() if armed else []

    def loot(self) -> list[Choice]:
        return stock.named([*self.world.rules.weapons, DYNAMITE])

    def leave(self, thing: str, at: Point) -> None:
        self.world.lay_down(thing, self.ground_by(at))

    def give(self, figure: Figure, thing: str) -> None:
        """A gun comes loaded and in hand, however many the figure already carries."""
        if thing == DYNAMITE:
            figure.dynamite += 1
        else:
            figure.guns.insert(0, Carried(thing, self.world.rules.weapons[thing].holds))

    def checks(self, figure: Figure) -> list[Choice]:
        return [Choice(n, n.capitalize(), f"{need} or more on a d6") for n, need in _CHECKS.items()]

    def check(self, figure: Figure, check: str, modifier: int, referee: Referee) -> bool:
        need, seen = max(1, _CHECKS[check] - modifier), self.seen(figure)
        return stock.roll_check(
            figure.id, D6, range(need, D6 + 1), f"{need} or more", seen, referee
        )

    def can_work(self, figure: Figure) -> bool:
        return figure.living

    def set_task(self, figure: Figure, task: Task) -> None:
        figure.task = task

    def end(self, over: Over) -> None:
        self.world.state.over = over

    def over(self) -> bool:
        return self.world.state.over is not None

    def settle(self, referee: Referee) -> None:
        rounds.put_to_work(self.world, referee)
        rounds.take_stock(self.world)

    def foes_turn(self) -> bool:
        return not may_act(self.world)

    def foes_due(self) -> list[Figure]:
        state = self.world.state
        if state.horde:
            return [state.figures[each] for each in state.horde]
        return [] if state.agenda else list(filter(self.yet_to_act, self.world.foes()))

    def orders(self, foe: Figure) -> Iterator[Offer]:
        return orders.offers(self, foe)

    def order(self, foe: Figure, action: Action) -> Plan:
        return orders.plan(self, foe, action)
