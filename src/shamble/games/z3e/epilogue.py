"""The roll that is called when the game is over, and with it the secrets."""

from shamble.core.endings import heading, others_fates, party_fates
from shamble.core.names import counted
from shamble.core.views import Epilogue, Fate
from shamble.games.z3e.outcome import kills_of, party_kills
from shamble.games.z3e.portraits import counter
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World


def epilogue(world: World) -> Epilogue:
    state = world.state
    living = party_fates(world.scenario.goal, state.over, world.party(), world.arrived, "Survived")
    others = (each for each in world.living if each.side != "party")
    living += others_fates(state.over, others, (), ())
    roll = [_fate(world, each, fate, alive=True) for each, fate in living]
    roll += [_fate(world, each.figure, each.fate, each.alive) for each in state.departed]
    tallies = [("Rounds", str(state.round)), ("Foes put down", str(party_kills(world)))]
    return Epilogue(heading(state.over, state.figures.values()), roll, tallies, has_secrets=True)


def _fate(world: World, figure: Figure, fate: str, alive: bool) -> Fate:
    if figure.side != "bystander":
        fate += f". {counted(kills_of(world, figure), 'kill')}"
    secret = ""
    if figure.dies_at is not None:
        secret = "Infected all along"
        if alive and (hours := figure.dies_at - world.state.hour) > 0:
            secret += f", with {counted(hours, 'hour')} to live"
    # What they found may no longer be true, since a cure can be secret.
    finders = [each for each in world.party() if alive and figure.id in each.knows_infected]
    learnt_by = {each.id: "Found to be infected" for each in finders}
    return Fate(counter(world, figure), fate, alive, secret, learnt_by)
