"""What the GM's tools do to a skirmish. Nothing is hidden, so the GM sees what the party does."""

from collections.abc import Iterator, Mapping
from functools import partial

from shamble.board.geometry import Point
from shamble.board.tabletop.routes import base_met
from shamble.board.tabletop.spots import free_spots
from shamble.core.actions import Action, Choice, Offer
from shamble.core.gm import stock
from shamble.core.gm.forms import Field, attribute, field
from shamble.core.gm.levers import Levers
from shamble.core.gm.tasks import Task
from shamble.core.limits import LONGEST_NAME
from shamble.core.others import Person
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import Over
from shamble.core.views import Counter, Report, View
from shamble.games.skirmish import arrivals, mission, narration, others, rounds, turns, view
from shamble.games.skirmish.attacks import or_less
from shamble.games.skirmish.contacts import SkirmishScene
from shamble.games.skirmish.events import Did
from shamble.games.skirmish.gm import orders
from shamble.games.skirmish.rules import D10
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.world import World

_CHECKS = {"usual": 6, "easy": 8, "hard": 4, "desperate": 2}
# House rules name their weapons in lower case, so this is none of them.
_PRIZE = "PRIZE"


class SkirmishLevers(Levers[World, Figure]):
    def copy(self) -> "SkirmishLevers":
        return SkirmishLevers(World(self.world.scenario, stock.copy_of(self.world.state)))

    def figures(self) -> Mapping[int, Figure]:
        return self.world.state.figures

    def report(self, event: Event) -> Report | None:
        return narration.report(self.world, event)

    def counter(self, figure: Figure) -> Counter:
        return view.counter(self.world, figure)

    def view(self) -> View:
        return view.view(self.world)

    def kinds(self) -> list[Choice]:
        return stock.cast(self.world.rules.kinds, (each.seat for each in self.world.soldiers))

    def band_kinds(self) -> list[Choice]:
        return stock.named(self.world.rules.kinds)

    def room(self, spot: Point) -> Iterator[Point]:
        world = self.world
        if spot in world.board.surface:
            spots = free_spots(world.board, spot, world.bases(), shut=-1)
            yield from (each for each in spots if not base_met(each, each, world.bases()))

    def add(self, kind: str, at: Point, referee: Referee) -> Figure:
        """A newcomer has a turn in this round, if its side has yet to move."""
        world, state = self.world, self.world.state
        if kind in world.rules.kinds:
            figure, queue = world.add(at), state.horde
            figure.kind = kind
        elif kind in stock.SIDES:
            figure, queue = others.place(world, Person(side=stock.SIDES[kind]), at), state.others
        else:
            seat = stock.empty_seat(each.seat for each in world.soldiers) or 0
            figure, queue = arrivals.enlist_at(world, seat, at), state.agenda
        if state.phase is Phase.MOVE and (state.agenda or queue):
            queue.append(figure.id)
        return figure

    def put(self, figure: Figure, at: Point) -> None:
        self.world.move(figure, at)

    def remove(self, figure: Figure) -> None:
        mission.dismiss(self.world, figure)

    def kill(self, figure: Figure, referee: Referee) -> None:
        """A player whom the GM kills gets a new soldier, at no cost in replacements."""
        mission.lose(self.world, figure, referee)
        if figure.seat is not None and (soldier := arrivals.enlist(self.world, figure.seat)):
            referee.tell(Did(soldier, "join"))

    def skip(self, figure: Figure) -> None:
        turns.excuse(self.world, figure)

    def yet_to_act(self, figure: Figure) -> bool:
        return turns.yet_to_act(self.world, figure)

    def fields(self, figure: Figure) -> list[Field]:
        rules, zombie = self.world.rules, figure.side == "zombie"
        fields = [
            attribute(figure, "name", "Name", least=int(not zombie), most=LONGEST_NAME),
            attribute(figure, "slowed", "Pinned, so the next move is halved"),
        ]
        if zombie:
            fields.append(attribute(figure, "kind", "Kind", choices=rules.kinds))
        if figure.weapon:
            fields.append(attribute(figure, "weapon", "Weapon", choices=rules.weapons))
        if figure.side in ("friend", "bystander"):
            fields.append(attribute(figure, "following", "Follows the squad"))
        if figure.task:
            fields.append(stock.busy_field(figure))
        return fields

    def game_fields(self) -> list[Field]:
        world = self.world
        set_horde = partial(setattr, world.state, "horde_mode")
        horde = field("horde_mode", "Horde mode", world.horde_mode, set_horde)
        return [horde, *stock.ending_fields(world.state)]

    def markers(self) -> SkirmishScene | None:
        return SkirmishScene(self.world) if self.world.state.contacts else None

    def gear(self, figure: Figure) -> list[Choice]:
        rules, prize = self.world.rules, self.world.scenario.goal.prize
        gear = [Choice(name, rules.title_of(name)) for name in rules.weapons if figure.weapon]
        if prize and figure.seat is not None:
            gear.append(Choice(_PRIZE, f"The {prize}"))
        return gear

    def give(self, figure: Figure, thing: str) -> None:
        state = self.world.state
        if thing == _PRIZE:
            state.carrier, state.dropped = figure.id, None
            state.momentum.note_find(state.round)
        else:
            figure.weapon = thing

    def checks(self, figure: Figure) -> list[Choice]:
        return [Choice(name, name.capitalize(), or_less(need)) for name, need in _CHECKS.items()]

    def check(self, figure: Figure, check: str, modifier: int, referee: Referee) -> bool:
        need = max(0, _CHECKS[check] + modifier)
        return stock.roll_check(figure.id, D10, range(need + 1), or_less(need), True, referee)

    def set_task(self, figure: Figure, task: Task) -> None:
        figure.task = task

    def can_work(self, figure: Figure) -> bool:
        return figure.side != "zombie"

    def over(self) -> bool:
        return self.world.state.over is not None

    def settle(self, referee: Referee) -> None:
        world = self.world
        world.state.ranked = False
        for person in world.living:
            person.held = person.held and bool(world.zombies_touching(person.at))
            mission.pick_up(world, person, (person.at, person.at), referee)
        rounds.put_to_work(world, referee)
        rounds.take_stock(world, referee)

    def end(self, over: Over) -> None:
        self.world.state.over = over

    def orders(self, foe: Figure) -> Iterator[Offer]:
        return orders.offers(self.world, foe)

    def foes_due(self) -> list[Figure]:
        return orders.foes_due(self.world)

    def order(self, foe: Figure, action: Action) -> Plan:
        return orders.plan(self.world, foe, action)
