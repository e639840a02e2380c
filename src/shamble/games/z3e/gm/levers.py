"""The game's side of the GM's tools."""

from collections.abc import Iterator, Sequence

from shamble.board.geometry import Point
from shamble.core.actions import Action, Choice, Offer
from shamble.core.gm import stock
from shamble.core.gm.forms import Field
from shamble.core.gm.grid import GridLevers
from shamble.core.gm.tasks import Task
from shamble.core.plans import Plan
from shamble.core.referee import Event, Referee
from shamble.core.roster import new_id
from shamble.core.ruleset import Over
from shamble.core.views import Counter, Report, View
from shamble.games.z3e import narration, portraits, rounds, view
from shamble.games.z3e.characters import attribute_check, skill_check
from shamble.games.z3e.contacts import Z3eScene
from shamble.games.z3e.deaths import die, dismiss
from shamble.games.z3e.gm import casting, forms, orders
from shamble.games.z3e.outcome import judge
from shamble.games.z3e.rolls import roll_open
from shamble.games.z3e.rules import ATTRIBUTES, BARE_HANDS
from shamble.games.z3e.scenario import CURE, DRUG, SUPPLIES
from shamble.games.z3e.state import Cache, Carried, Figure, Gear
from shamble.games.z3e.upkeep import pass_hours
from shamble.games.z3e.verbs.care import cure
from shamble.games.z3e.verbs.kit import SPARE
from shamble.games.z3e.world import World

DIFFICULT = "difficult task"


class Z3eLevers(GridLevers[World, Figure]):
    keeps_time = True

    def copy(self) -> "Z3eLevers":
        return Z3eLevers(World(self.world.scenario, stock.copy_of(self.world.state)))

    def view(self) -> View:
        return view.view(self.world, all_seeing=True)

    def report(self, event: Event) -> Report | None:
        return narration.report_all(self.world, event)

    def counter(self, figure: Figure) -> Counter:
        return portraits.counter(self.world, figure)

    def kinds(self) -> list[Choice]:
        return casting.kinds(self.world)

    def band_kinds(self) -> list[Choice]:
        return casting.foes(self.world)

    def add(self, kind: str, at: Point, referee: Referee) -> Figure:
        return casting.add(self.world, kind, self.cell_at(at), referee)

    def remove(self, figure: Figure) -> None:
        dismiss(self.world, figure)

    def kill(self, figure: Figure, referee: Referee) -> None:
        # A player whom the GM kills always gets a new character.
        state = self.world.state
        spare = state.replacements
        state.replacements += 1
        die(self.world, figure, "Killed", referee)
        state.replacements = spare

    def yet_to_act(self, figure: Figure) -> bool:
        return rounds.yet_to_act(self.world, figure)

    def skip(self, figure: Figure) -> None:
        rounds.excuse(self.world, figure)

    def fields(self, figure: Figure) -> Sequence[Field]:
        return forms.figure_fields(self.world, figure)

    def game_fields(self) -> Sequence[Field]:
        return stock.ending_fields(self.world.state)

    def markers(self) -> Z3eScene | None:
        return Z3eScene(self.world) if self.world.state.contacts else None

    def gear(self, figure: Figure) -> list[Choice]:
        return [] if figure.side == "zombie" else self.loot()

    def loot(self) -> list[Choice]:
        weapons = self.world.rules.weapons.items()
        arms = [name for name, each in weapons if name != BARE_HANDS and not each.infects]
        return [Choice(each, each.capitalize()) for each in (*arms, SPARE, SUPPLIES, DRUG, CURE)]

    def give(self, figure: Figure, thing: str) -> None:
        self._stow(figure.gear, thing)

    def leave(self, thing: str, at: Point) -> None:
        world, cell = self.world, self.ground_by(at)
        number = len(world.scenario.stashes) + new_id(world.state, cell, seen=True)
        world.state.caches.append(cache := Cache(number, cell, f"the {thing}", Gear()))
        self._stow(cache.gear, thing)

    def _stow(self, gear: Gear, thing: str) -> None:
        if weapon := self.world.rules.weapons.get(thing):
            gear.weapons.append(Carried(thing, weapon.rounds))
        elif thing == SPARE:
            gear.spares += 1
        else:
            gear.items.append(thing)

    def checks(self, figure: Figure) -> list[Choice]:
        attributes = [Choice(each, each.upper()) for each in ATTRIBUTES]
        return [*attributes, Choice(DIFFICULT, "A difficult task")]

    def check(self, figure: Figure, check: str, modifier: int, referee: Referee) -> bool:
        rules = self.world.rules
        if check == DIFFICULT:
            roll = skill_check(rules, figure, "task", rules.difficult_task)
        else:
            roll = attribute_check(rules, figure, check)
        return bool(roll_open(self.world.watching(figure, referee), roll.eased(modifier), figure))

    def can_work(self, figure: Figure) -> bool:
        return figure.side != "zombie"

    def set_task(self, figure: Figure, task: Task) -> None:
        figure.long_action = task

    def pass_hours(self, hours: int, referee: Referee) -> None:
        pass_hours(self.world, hours, "", referee)

    def curable(self, figure: Figure) -> bool:
        return figure.side != "zombie"

    def cure(self, figure: Figure) -> None:
        cure(self.world, figure)

    def over(self) -> bool:
        return self.world.state.over is not None

    def end(self, over: Over) -> None:
        self.world.state.over = over

    def settle(self, referee: Referee) -> None:
        judge(self.world)

    def foes_turn(self) -> bool:
        return orders.foes_turn(self.world)

    def foes_due(self) -> list[Figure]:
        return orders.foes_due(self.world)

    def orders(self, foe: Figure) -> Iterator[Offer]:
        return orders.offers(self, foe)

    def order(self, foe: Figure, action: Action) -> Plan:
        return orders.plan(self, foe, action)
