"""What the GM's tools do to a game. Nothing is hidden, so the GM's view is the party's."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.core.actions import Action, Choice, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.gm import stock
from shamble.core.gm.forms import Field
from shamble.core.gm.levers import Levers
from shamble.core.gm.tasks import Task
from shamble.core.others import ENEMIES
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import Over
from shamble.core.views import Counter, Report, View
from shamble.games.czft import arrivals, checks, combat, narration, offers, verbs
from shamble.games.czft.characters import is_dead, lame
from shamble.games.czft.contacts import CzftScene
from shamble.games.czft.events import Did
from shamble.games.czft.gm.forms import figure_fields
from shamble.games.czft.movement import gather
from shamble.games.czft.outcome import judge
from shamble.games.czft.refitting import equip
from shamble.games.czft.setting import on_offer, roles_of, skills_of
from shamble.games.czft.state import ATTRIBUTES, Figure
from shamble.games.czft.verbs.editor import weapons_on_offer
from shamble.games.czft.view import counter, view
from shamble.games.czft.wording import titled
from shamble.games.czft.world import World


class CzftLevers(Levers[World, Figure]):
    def copy(self) -> "CzftLevers":
        return CzftLevers(World(self.world.scenario, stock.copy_of(self.world.state)))

    def view(self) -> View:
        return view(self.world)

    def counter(self, figure: Figure) -> Counter:
        return counter(self.world, figure)

    def report(self, event: Event) -> Report | None:
        return narration.report(self.world, event)

    def figures(self) -> Mapping[int, Figure]:
        return self.world.state.figures

    def band_kinds(self) -> list[Choice]:
        rules = self.world.rules
        return stock.named([*roles_of(rules, "hostile"), *roles_of(rules, "zombie")] or ["zombie"])

    def kinds(self) -> list[Choice]:
        seats = [each.seat for each in self.world.party]
        return stock.cast([each.value for each in self.band_kinds()], seats)

    def room(self, spot: Point) -> Iterator[Point]:
        on_table = spot in self.world.board.surface
        return arrivals.room_for(self.world, iter(()), spot) if on_table else iter(())

    def add(self, kind: str, at: Point, referee: Referee) -> Figure:
        """A newcomer acts last in this round."""
        world = self.world
        if kind in world.rules.roles:
            figure = arrivals.recruit(world, kind, at, referee)
        elif kind in stock.SIDES:
            figure = arrivals.recruit(world, arrivals.usual(world, stock.SIDES[kind]), at, referee)
        else:
            seat = stock.empty_seat(each.seat for each in world.party) or 0
            figure = arrivals.enlist_at(world, seat, at, referee)
        if world.state.order:
            world.state.order.append(figure.id)
        return figure

    def put(self, figure: Figure, at: Point) -> None:
        figure.at, figure.held_by = at, None
        self.world.let_go(figure)

    def remove(self, figure: Figure) -> None:
        if figure.side not in ENEMIES["party"]:
            self.world.state.dismissed.append((figure, self.world.state.round))
        self.world.remove(figure)

    def kill(self, figure: Figure, referee: Referee) -> None:
        """A player's new character costs no replacement."""
        combat.kill(self.world, figure)
        seat = figure.seat
        if seat is not None and (successor := arrivals.enlist(self.world, seat, referee)):
            referee.tell(Did(successor, "join"))

    def yet_to_act(self, figure: Figure) -> bool:
        return figure.id in self.world.state.order

    def skip(self, figure: Figure) -> None:
        self.world.excuse(figure)

    def fields(self, figure: Figure) -> list[Field]:
        return list(figure_fields(self.world, figure))

    def game_fields(self) -> list[Field]:
        return stock.ending_fields(self.world.state)

    def markers(self) -> CzftScene | None:
        return CzftScene(self.world) if self.world.state.contacts else None

    def gear(self, figure: Figure) -> list[Choice]:
        rules = self.world.rules
        things = {
            "weapons": weapons_on_offer(self.world),
            "armour": on_offer(rules, rules.armour),
            "gear": on_offer(rules, rules.gear),
        }
        return [Choice(f"{kind}:{n}", titled(n)) for kind, names in things.items() for n in names]

    def give(self, figure: Figure, thing: str) -> None:
        equip(self.world, figure, *thing.split(":", 1))

    def checks(self, figure: Figure) -> list[Choice]:
        scores, skills = zip(ATTRIBUTES, figure.scores, strict=True), figure.profile.skills
        return [Choice(name, name, str(score)) for name, score in scores] + [
            Choice(name, titled(name), f"{skills.get(name, 0)}%")
            for name in skills_of(self.world.rules)
        ]

    def check(self, figure: Figure, check: str, modifier: int, referee: Referee) -> bool:
        """For an attribute, the modifier is the difficulty, with its sign turned."""
        return checks.test(self.world.rules, figure, check, -modifier, 0, referee)

    def can_work(self, figure: Figure) -> bool:
        return not figure.undead

    def set_task(self, figure: Figure, task: Task) -> None:
        figure.task = task

    def over(self) -> bool:
        return self.world.state.over is not None

    def end(self, over: Over) -> None:
        self.world.state.over = over

    def settle(self, referee: Referee) -> None:
        world = self.world
        for figure in list(world.state.figures.values()):
            if is_dead(figure.body, figure.undead):
                self.kill(figure, referee)
            elif lame(figure):
                figure.stance = "prone"
        for figure in world.party:
            gather(world, figure, referee)
        judge(world)

    def foes_due(self) -> list[Figure]:
        """One at a time, as initiative has it."""
        state = self.world.state
        up = [state.figures[number] for number in state.order[:1]]
        return [each for each in up if each.side in ("hostile", "zombie")]

    def orders(self, foe: Figure) -> Iterator[Offer]:
        """All that a player could do. Whatever isn't a move goes under the name of an attack."""
        for offer in offers.activation(self.world, foe):
            if (verb := offer.action.verb) != "wait":
                order = "walk" if verb == "move" else "attack"
                action = replace(offer.action, verb=order, values={"verb": verb})
                yield replace(offer, action=action)

    def order(self, foe: Figure, action: Action) -> Plan:
        """It is `free` because the verbs end an activation themselves, when it is over."""
        verb = "move" if action.verb == "walk" else str(action.values.get("verb"))
        plan = verbs.plan_for(self.world, foe, replace(action, verb=verb, values={}))
        if plan.free:
            raise IllegalMoveError("That isn't something to do in a foe's turn.")

        def preview() -> Preview:
            shown = plan.preview() if plan.preview else Preview(titled(verb))
            nearest = shown.instead and replace(action, path=shown.instead.path)
            return replace(shown, instead=nearest)

        return replace(plan, preview=preview, free=True)
