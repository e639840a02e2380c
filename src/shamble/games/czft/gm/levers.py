"""What the GM's tools do to a game."""

from collections.abc import Iterator

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.core.actions import Action, Choice, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.engine.gm import stock
from shamble.engine.gm.forms import Field
from shamble.engine.gm.levers import Levers
from shamble.games.czft import checks, offers, verbs
from shamble.games.czft.characters import is_dead, lame
from shamble.games.czft.gm.forms import figure_fields
from shamble.games.czft.movement import gather
from shamble.games.czft.refitting import equip
from shamble.games.czft.setting import on_offer, roles_of, skills_of
from shamble.games.czft.state import ATTRIBUTES, Figure
from shamble.games.czft.verbs.editor import weapons_on_offer
from shamble.games.czft.wording import titled
from shamble.games.czft.world import World


class CzftLevers(Levers[World, Figure, Point]):
    def foe_kinds(self) -> list[Choice]:
        rules = self.world.rules
        return stock.named([*roles_of(rules, "hostile"), *roles_of(rules, "zombie")] or ["zombie"])

    def put(self, figure: Figure, place: Point) -> None:
        figure.at, figure.held_by = place, None
        self.world.let_go(figure)

    def fields(self, figure: Figure) -> Iterator[Field]:
        return figure_fields(self.world, figure)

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

    def settle(self, referee: Referee) -> None:
        world = self.world
        for figure in list(world.figures.values()):
            if is_dead(figure.body, figure.undead):
                world.cast.kill(figure, referee)
            elif lame(figure):
                figure.stance = "prone"
        for figure in world.party():
            gather(world, figure, referee)

    def foes_due(self) -> list[Figure]:
        """One at a time, as initiative has it."""
        state = self.world.state
        up = [state.figures[number] for number in state.agenda[:1]]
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
