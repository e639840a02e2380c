"""The game, as the rest of Shamble sees it."""

from importlib.resources import files

from shamble.core.roster import Roster
from shamble.core.ruleset import GameInfo, Ruleset
from shamble.core.unseen import UNSEEN
from shamble.encounters.scene import DECK_DICE
from shamble.games.z3e import narration, odds, offers, rounds, scenario, sheets, tactics, verbs
from shamble.games.z3e.attacks import HOURS_TO_LIVE, INFECTION
from shamble.games.z3e.epilogue import epilogue
from shamble.games.z3e.gm import MASTER
from shamble.games.z3e.guesswork import reimagine
from shamble.games.z3e.measures import INFECTED, measure
from shamble.games.z3e.resuming import resume
from shamble.games.z3e.rules import default_rules
from shamble.games.z3e.state import SAVE_VERSION, State
from shamble.games.z3e.tactics.reckless import reckless
from shamble.games.z3e.view import view
from shamble.games.z3e.world import World


class Zombiepocalypse(Roster):
    info = GameInfo(
        id="z3e",
        rank=1,
        title="Zombiepocalypse 3rd Edition",
        credit="Chuck's system, written up by Spalls Hurgenson, with variants by Justisaur",
        palette="night",
        rules=default_rules,
        scenario_type=scenario.Z3eScenario,
        state_type=State,
        save_version=SAVE_VERSION,
        odds_query=odds.Query,
        scenarios=files("shamble.games.z3e") / "scenarios",
        primer=files("shamble.games.z3e") / "primer.txt",
        bots={"careful": tactics.careful, "reckless": reckless},
        master=MASTER,
        secret_dice=frozenset({INFECTION, HOURS_TO_LIVE, UNSEEN, "placing", "name", *DECK_DICE}),
        measure=measure,
        shares=frozenset({INFECTED}),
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


RULESET: Ruleset[World] = Zombiepocalypse()
