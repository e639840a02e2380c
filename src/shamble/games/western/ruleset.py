"""The game, as the rest of Shamble sees it."""

from importlib.resources import files

from shamble.core.gm.master import GameMaster
from shamble.core.roster import Roster
from shamble.core.ruleset import GameInfo, Ruleset
from shamble.core.unseen import UNSEEN
from shamble.encounters.scene import DECK_DICE
from shamble.games.western import narration, odds, offers, rounds, scenario, sheets, tactics, verbs
from shamble.games.western.amendments import resume
from shamble.games.western.gm.levers import WesternLevers
from shamble.games.western.gm.veterans import WesternVeterans
from shamble.games.western.guesswork import reimagine
from shamble.games.western.measures import RACES_LOST, measure
from shamble.games.western.rules import default_rules
from shamble.games.western.state import SAVE_VERSION, State
from shamble.games.western.tactics.reckless import reckless
from shamble.games.western.view import epilogue, view
from shamble.games.western.world import World


class Western(Roster):
    info = GameInfo(
        id="western",
        title="It Don't End When You Bury Me",
        credit="The western zombie game, by John Harper",
        palette="sundown",
        rules=default_rules,
        scenario_type=scenario.WesternScenario,
        state_type=State,
        save_version=SAVE_VERSION,
        odds_query=odds.Query,
        scenarios=files("shamble.games.western") / "scenarios",
        primer=files("shamble.games.western") / "primer.txt",
        bots={"careful": tactics.careful, "reckless": reckless},
        master=GameMaster(WesternLevers, WesternVeterans),
        secret_dice=frozenset({UNSEEN, "moan", "pace", "bullet", "placing", "name", *DECK_DICE}),
        measure=measure,
        shares=frozenset({RACES_LOST}),
        reimagine=reimagine,
    )

    check = staticmethod(scenario.check)
    setup = staticmethod(rounds.setup)
    resume = staticmethod(resume)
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


RULESET: Ruleset[World] = Western()
