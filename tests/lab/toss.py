"""A game with no `measure`, whose answers are known: roll a d100, and win by beating the foes."""

from types import SimpleNamespace
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.layout import Layout
from shamble.core import catalogue
from shamble.core.goals import Goal
from shamble.core.options import option
from shamble.core.ruleset import AUTOMATIC, Over
from shamble.core.scenario import Scenario
from tests.yard import DEADLY

# For the yard: enough deadly zombies beside the party that some of it dies.
DOOMED = DEADLY | {"bands": [{"area": [0, 2, 4, 5], "count": 8}], "foes": 8}


class Rules(Struct, frozen=True):
    bonus: Annotated[int, option("Added to the roll", "ruling", -100, 100)] = 0
    stalls: Annotated[int, option("Rolls that settle nothing", "ruling", 0, 100)] = 0
    luck: Annotated[Literal["none", "some", "much"], option("Luck", "ruling")] = "none"
    grace: Annotated[int, option("Rounds before a curse, or 0 for none", "ruling", 0, 12)] = 0
    paint: Annotated[bool, option("The figures are painted", "ruling")] = False


class TossScenario(Scenario[Rules], frozen=True, kw_only=True):
    pass


class Toss:
    info = replace(
        next(iter(catalogue.games().values())).info,
        id="toss",
        rules=Rules,
        scenario_type=TossScenario,
        measure=None,
        account=None,
    )
    scenario = TossScenario(
        game="toss",
        title="Toss",
        foes=50,
        goal=Goal("defeat", "Win"),
        start=(0, 0, 1, 1),
        map=Layout((2, 2)),
        rules=Rules(),
    )

    def check(self, scenario):
        return scenario

    def setup(self, scenario, referee):
        return SimpleNamespace(scenario=scenario, face=0)

    def advance(self, world, referee):
        world.face = referee.roll(100, "toss", 0)
        return True

    def turn(self, world):
        rules = world.scenario.rules
        if not world.face:
            return AUTOMATIC
        if world.face <= rules.stalls:
            return Over("unfinished", "")
        total = world.face + rules.bonus + {"none": 0, "some": 20, "much": 40}[rules.luck]
        total -= 52 - 4 * rules.grace if rules.grace else 0
        return Over("won" if total > world.scenario.foes else "lost", "")


TOSS = Toss()
