"""The roll that is called when the game is over, and with it the secrets."""

from shamble.core.names import counted
from shamble.core.views import Epilogue, Fate
from shamble.games.z3e.outcome import party_kills
from shamble.games.z3e.portraits import counter
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World


def epilogue(world: World) -> Epilogue:
    roll = [_fate(world, each, "Survived", alive=True) for each in world.party()]
    roll += [
        _fate(world, each, "Rescued" if each.following else "Survived", alive=True)
        for each in world.living
        if each.side == "friend" or each.following
    ]
    roll += [_fate(world, each.figure, each.fate, each.alive) for each in world.state.departed]
    tallies = [("Rounds", str(world.state.round)), ("Foes put down", str(party_kills(world)))]
    return Epilogue(roll, tallies)


def _fate(world: World, figure: Figure, fate: str, alive: bool) -> Fate:
    if figure.side != "bystander":
        fate += f". {counted(figure.kills, 'kill')}"
    secret = ""
    if figure.dies_at is not None:
        secret = "Infected all along"
        if alive and (hours := figure.dies_at - world.state.hour) > 0:
            secret += f", with {counted(hours, 'hour')} to live"
    return Fate(counter(world, figure), fate, alive, secret)
