"""The game, as the rest of Shamble sees it."""

from importlib.resources import files

from shamble.core.roster import Roster
from shamble.core.ruleset import GameInfo, Ruleset
from shamble.encounters.scene import DECK_DICE
from shamble.games.czft import (
    narration,
    odds,
    offers,
    outcome,
    rounds,
    scenario,
    sheets,
    tactics,
    verbs,
)
from shamble.games.czft.contacts import CzftScene
from shamble.games.czft.gm import MASTER
from shamble.games.czft.setting import usual_rules
from shamble.games.czft.state import SAVE_VERSION, State
from shamble.games.czft.view import epilogue, view
from shamble.games.czft.world import World


class CombatZone(Roster):
    info = GameInfo(
        id="czft",
        title="Combat Zone Fire Team",
        credit="A homebrew percentile system, begun in 2006 and posted on its author's blog",
        palette="tactical",
        rules=usual_rules,
        scenario_type=scenario.CzftScenario,
        state_type=State,
        save_version=SAVE_VERSION,
        odds_query=odds.Query,
        scenarios=files("shamble.games.czft") / "scenarios",
        primer=files("shamble.games.czft") / "primer.txt",
        bots={"careful": tactics.careful, "reckless": tactics.reckless},
        rank=200,
        master=MASTER,
        secret_dice=frozenset({"placing", "tie", "observation", *DECK_DICE}),
        measure=outcome.measure,
        reimagine=lambda world, referee: CzftScene(world).reimagine(referee),
    )

    setup = staticmethod(rounds.setup)
    resume = staticmethod(rounds.resume)
    check = staticmethod(scenario.check)
    turn = staticmethod(rounds.turn)
    offers = staticmethod(offers.offers)
    plan = staticmethod(verbs.plan)
    apply = staticmethod(rounds.apply)
    advance = staticmethod(rounds.advance)
    remove = staticmethod(rounds.remove)
    view = staticmethod(view)
    report = staticmethod(narration.report)
    epilogue = staticmethod(epilogue)
    odds = staticmethod(odds.odds)
    character = staticmethod(sheets.roll_up)


RULESET: Ruleset[World] = CombatZone()
