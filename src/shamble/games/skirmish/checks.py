"""This game's die for a check, and what a soldier does with a gun that is found."""

from shamble.games.skirmish.rules import D10
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World
from shamble.kit import Choice, Referee
from shamble.kit.engine import Checks, Did, Items
from shamble.kit.showing import Point, Question


class SkirmishChecks(Checks[World, Figure]):
    die, normal, level_faces = D10, 6, 2
    rolls_low = True
    normal_name = "usual"
    hit = "roll to kill", "rolls to kill"


class SkirmishItems(Items[Figure, Point]):
    def stow(self, figure: Figure, loot: str, referee: Referee) -> None:
        """A soldier carries one gun, and so chooses."""
        if loot == figure.weapon:
            return
        titles = self.world.rules.weapon_titles()
        new, old = titles[loot], titles[figure.weapon]
        choices = Choice("take", f"Take the {new}"), Choice("keep", f"Keep the {old}")
        question = Question("loot", figure.id, f"{figure.name} can carry one gun.", choices, "take")
        if referee.ask(question) == "take":
            figure.weapon = loot
            referee.tell(Did(figure, "{who} takes the {thing}.", thing=new))
