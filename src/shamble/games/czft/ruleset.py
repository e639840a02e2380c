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

# Each differs from its class in little but its calibre or a fitting.
_SUBTYPES = (
    *(f"smg {calibre}" for calibre in ("9mmp", "556n", "57mm", "46mm")),
    *(f"assault rifle type {mark}" for mark in ("1a", "2", "2a", "2b")),
    "under barrel shotgun",
    "under barrel launcher",
)


class CombatZone(Roster):
    info = GameInfo(
        id="czft",
        title="Combat Zone Fire Team",
        credit="Begun in 2006, and posted by its author at combatzonefireteam.blogspot.com",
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
        off_sheet=frozenset({"roles", "skills", *(f"weapons.{name}" for name in _SUBTYPES)}),
        secret_dice=frozenset({"placing", "tie", "observation", *DECK_DICE}),
        measure=outcome.measure,
        shares=frozenset({outcome.HITS, outcome.CRITICALS}),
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
