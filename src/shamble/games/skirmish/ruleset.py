"""The game, as the rest of Shamble sees it."""

from importlib.resources import files

from shamble.core.gm.master import GameMaster
from shamble.core.roster import Roster
from shamble.core.ruleset import GameInfo, Ruleset
from shamble.encounters.scene import DECK_DICE
from shamble.games.skirmish import narration, odds, offers, rounds, scenario, sheets, verbs
from shamble.games.skirmish.contacts import SkirmishScene
from shamble.games.skirmish.gm.levers import SkirmishLevers
from shamble.games.skirmish.gm.veterans import SkirmishVeterans
from shamble.games.skirmish.measures import measure
from shamble.games.skirmish.rules import Rules
from shamble.games.skirmish.state import SAVE_VERSION, State
from shamble.games.skirmish.tactics.careful import careful
from shamble.games.skirmish.tactics.reckless import reckless
from shamble.games.skirmish.view import epilogue, view
from shamble.games.skirmish.world import World


class Skirmish(Roster):
    info = GameInfo(
        id="skirmish",
        title="The d10 Zombie Skirmish",
        credit="From the Delta Vector blog, made up on the spot for a nine-year-old",
        palette="toybox",
        rules=Rules,
        scenario_type=scenario.SkirmishScenario,
        state_type=State,
        save_version=SAVE_VERSION,
        odds_query=odds.Query,
        scenarios=files("shamble.games.skirmish") / "scenarios",
        primer=files("shamble.games.skirmish") / "primer.txt",
        bots={"careful": careful, "reckless": reckless},
        master=GameMaster(SkirmishLevers, SkirmishVeterans),
        secret_dice=frozenset({"placing", "name", *DECK_DICE}),
        measure=measure,
        reimagine=lambda world, referee: SkirmishScene(world).reimagine(referee),
    )

    check = staticmethod(scenario.check)
    plan = staticmethod(verbs.plan)
    offers = staticmethod(offers.offers)
    odds = staticmethod(odds.odds)
    character = staticmethod(sheets.roll_up)
    report = staticmethod(narration.report)
    view = staticmethod(view)
    epilogue = staticmethod(epilogue)
    setup = staticmethod(rounds.setup)
    resume = staticmethod(rounds.resume)
    turn = staticmethod(rounds.turn)
    apply = staticmethod(rounds.apply)
    advance = staticmethod(rounds.advance)
    remove = staticmethod(rounds.remove)


RULESET: Ruleset[World] = Skirmish()
