"""Bites: the secret dice, the hours that pass, and rising from the dead."""

from shamble.games.z3e.attacks import Attack
from shamble.games.z3e.events import Bitten, HoursPassed, SecretRolled
from shamble.games.z3e.rolls import D6, INJURED, Wound
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import DAY, World
from shamble.kit import Referee
from shamble.kit.engine import Did

INFECTION, HOURS_TO_LIVE = "infection", "hours to live"
RISEN = "Died of a bite, and rose,"


def infects(attack: Attack, result: Wound, target: Figure, referee: Referee) -> bool | None:
    """The secret die, or None if this wound calls for none."""
    if result is not INJURED or attack.infect_on is None:
        return None
    face = referee.roll(D6, INFECTION, target.id)
    referee.tell(SecretRolled(face, attack.infect_on))
    return face == attack.infect_on


def bitten(world: World, victim: Figure, infected: bool, referee: Referee) -> None:
    # The hours are rolled either way, or the run of later dice would give the secret away.
    state, dice = world.state, range(world.rules.infection_dice)
    hours = sum(referee.roll(D6, HOURS_TO_LIVE, victim.id) for _ in dice)
    victim.bites.append(state.hour)
    if infected and victim.dies_at is None:
        victim.dies_at = state.hour + hours
        state.infections += victim.side == "party"
    referee.tell(Bitten(victim, None if victim.dies_at is None else victim.dies_at - state.hour))


def cure(world: World, patient: Figure, openly: bool = True) -> None:
    """Unless it is done openly, everyone goes on believing what they did."""
    patient.dies_at = None
    if openly:
        patient.bites.clear()
        for each in world.living:
            if patient.id in each.knows_infected:
                each.knows_infected.remove(patient.id)


def pass_hours(world: World, hours: int, text: str, referee: Referee) -> None:
    state = world.state
    new_day = (state.hour + hours) // DAY > state.hour // DAY
    state.hour += hours
    referee.tell(HoursPassed(hours, text, new_day))
    for figure in list(world.living):
        if new_day:
            figure.checks_today = figure.failed_today = 0
        if figure.dies_at is not None and figure.dies_at <= state.hour:
            _turn(world, figure, referee)


def _turn(world: World, figure: Figure, referee: Referee) -> None:
    """An infection runs its course."""
    figure.dies_at = None
    words = "{who} was infected, and dies. Then {who} gets up again."
    referee.tell(Did(figure, words, tone="bad", cue="fall"))
    world.cast.die(figure, referee, RISEN)
