"""Dents and wrecks, and the blows that a vehicle takes for its riders."""

from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import Action, Candidate, FiguresSlot, Offer
from shamble.core.inventions.model import Manner
from shamble.core.names import counted
from shamble.core.odds import percent
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.views import Cue, Die, Report
from shamble.engine import harm
from shamble.engine.attacks import Attacked, Engagement
from shamble.engine.events import tell_all
from shamble.engine.goals import judge
from shamble.engine.state import F, P
from shamble.engine.vehicles.garage import unseat
from shamble.engine.vehicles.kinds import D6
from shamble.engine.vehicles.model import Vehicle
from shamble.engine.vehicles.showing import counter_of
from shamble.engine.world import World


def shield_of(world: World[F, P], target: F, manner: Manner) -> Vehicle[P] | None:
    """The vehicle that would take an attack in a rider's place."""
    if vehicle := world.garage.carrying(target):
        stops_bullets = world.garage.kind(vehicle).armoured
        return vehicle if manner == "strike" or (manner == "shot" and stops_bullets) else None
    return None


def deflected(world: World[F, Any], attack: Engagement[F], referee: Referee) -> bool:
    """Whether an attack meets a vehicle, or players have told its result.

    If so it has been resolved, and the game rolls nothing.
    """
    attacker, target = attack.attacker, attack.target
    if not world.has_map:
        return world.told(attack, referee) is not None
    if not (target.statuses and (vehicle := shield_of(world, target, attack.manner))):
        return False
    referee.tell(Attacked(attack))
    if roll_for_dent(world, vehicle, attacker, referee):
        tell_of_dents(world, vehicle, referee)
    elif attacker.living:
        tell_all(referee, Report(f"{vehicle.subject} stops the attack."))
    else:
        tell_all(referee, Report(crowd=(f"batters {vehicle.title}", f"batter {vehicle.title}")))
    return True


def shielded(world: World[F, Any], foe: F, action: Action, plan: Plan) -> Plan:
    """For a foe that is moved by hand: the odds of hurting a rider give way to those of a dent."""
    target = world.figures.get(action.figures[0]) if action.figures else None
    if target is None or plan.objections or not (preview := _dent_preview(world, foe, target)):
        return plan
    return replace(plan, preview=lambda: preview, label=lambda: preview.title)


def with_dent_odds(world: World[F, Any], foe: F, offer: Offer) -> Offer:
    """The same for the odds that such a foe's offer shows on the map."""

    def relabelled(each: Candidate) -> Candidate:
        preview = each.label and _dent_preview(world, foe, world.figures[each.figure])
        return replace(each, label=preview.title) if preview else each

    slots = (
        replace(slot, candidates=list(map(relabelled, slot.candidates)))
        if isinstance(slot, FiguresSlot)
        else slot
        for slot in offer.slots
    )
    return replace(offer, slots=tuple(slots)) if world.state.vehicles else offer


def _dent_preview(world: World[F, Any], foe: F, target: F) -> Preview | None:
    manner: Manner = "strike" if world.touches(foe, world.place_of(target)) else "shot"
    if (vehicle := shield_of(world, target, manner)) is None:
        return None
    odds = percent(Fraction(world.garage.kind(vehicle).dented_on, D6))
    return Preview(f"Dent {odds}", [f"{vehicle.subject} takes the attack for {target.name}"])


def roll_for_dent(world: World[F, P], vehicle: Vehicle[P], roller: F, referee: Referee) -> bool:
    need, face = world.garage.kind(vehicle).dented_on, referee.roll(D6, "dent", roller.id)
    dented, ours = face <= need, roller.id in vehicle.riders
    vehicle.dents += dented
    words = "a 1" if need == 1 else f"{need} or less"
    result, good = "dented" if dented else "holds", dented != ours
    tell_all(referee, Report(die=Die(D6, face, "Dent", f"Dented on {words}", result, ours, good)))
    return dented


def tell_of_dents(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    """It has just been dented. If that was once too often, it crashes."""
    world.note_progress()
    if (left := world.garage.kind(vehicle).hull - vehicle.dents) > 0:
        text = f"{vehicle.subject} is dented. It will be wrecked by {counted(left, 'more dent')}."
        tell_all(referee, Report(text, "bad"))
    else:
        crash(world, vehicle, referee)


def crash_hit(world: World[F, P], vehicle: Vehicle[P], rider: F) -> Engagement[F]:
    damage = world.garage.kind(vehicle).crash_damage
    return harm.with_force(harm.mishap(world, rider), "crash", damage)


def crash(world: World[F, P], vehicle: Vehicle[P], referee: Referee) -> None:
    """Wreck it. Its riders are thrown out where they are, and each is hurt."""
    kind, riders = world.garage.kind(vehicle), world.garage.riders(vehicle)
    vehicle.dents, vehicle.wrecked = kind.hull, True
    counter = counter_of(world, vehicle)
    text = f"{vehicle.subject} is wrecked!"
    tell_all(referee, Report(text, "bad", cue=Cue("wreck", [counter.at], counter)))
    for rider in riders:
        unseat(vehicle, rider)
    cause = f"Killed in the wreck of {vehicle.title}"
    for rider in riders:
        harm.batter(world, crash_hit(world, vehicle, rider), kind.crash, referee, cause)
    judge(world)
