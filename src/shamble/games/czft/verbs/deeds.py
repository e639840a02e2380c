"""Aiming, reloading, first aid, waiting, and the rolls that take no time."""

from msgspec.structs import replace

from shamble.games.czft import first_aid, rolls
from shamble.games.czft.checks import check_for
from shamble.games.czft.setting import skills_of
from shamble.games.czft.state import ATTRIBUTES, Figure
from shamble.games.czft.tables import spelt
from shamble.games.czft.verbs.common import arm_of, busy_firing, commit, location_of, target_of
from shamble.games.czft.wording import summed, titled
from shamble.games.czft.world import World
from shamble.kit import Action, IllegalMoveError, Plan, Preview, Referee
from shamble.kit.engine import Did, changes, group_check, objections, refused
from shamble.kit.reading import Option, shown
from shamble.kit.showing import counted
from shamble.kit.tabletop import heading


def aim(world: World, figure: Figure, action: Action) -> Plan:
    target, rules = target_of(world, action), world.rules
    rounds = min(rules.aim_rounds, 1 + figure.aimed * (figure.aim_at == target.id))

    def resolve(referee: Referee) -> None:
        commit(world, figure)
        figure.aim_at, figure.aimed = target.id, rounds
        figure.facing = heading(figure.at, target.at)
        referee.tell(Did(figure, "{who} takes aim at {other}.", target))
        world.excuse(figure)

    def preview() -> Preview:
        gain = f"{rules.aim * rounds:+} to the next shot, after {counted(rounds, 'round')} of aim"
        return Preview(f"Aim at {target.name}", [gain])

    unseen = target is figure or not world.line_of_sight(figure.at, target.at)
    reasons = objections((unseen, f"{figure.name} can't see {target.name}."))
    return Plan(resolve, busy_firing(world, figure) + reasons, preview, waivable=True)


def reload(world: World, figure: Figure, action: Action) -> Plan:
    """`choice` is the calibre, for a weapon that takes two."""
    arm = arm_of(figure, action)
    weapon, calibre = world.weapons[arm.name], action.choice or arm.calibre
    if not calibre or calibre not in (arm.calibre, weapon.calibre, weapon.other_load):
        raise IllegalMoveError(f"The {arm.name} can't be loaded with {shown(calibre)}.")
    name, spent = figure.reloading or ("", 0)
    spent = 1 + spent * (name == arm.name)

    def resolve(referee: Referee) -> None:
        commit(world, figure)
        if spent < weapon.reload:
            figure.reloading = arm.name, spent
        else:
            arm.calibre = calibre
            arm.top_up(weapon)
            world.note("reload", figure, arm.name)
        deed = "{who} is loading the {thing}." if figure.reloading else "{who} reloads the {thing}."
        referee.tell(Did(figure, deed, thing=spelt(arm.name)))
        world.excuse(figure)

    reasons = busy_firing(world, figure)
    if calibre == arm.calibre and arm.loaded >= weapon.magazine:
        reasons.append(f"The {arm.name} is full.")
    elif not arm.spare and (calibre == arm.calibre or not arm.loaded):
        reasons.append(f"Nothing is left for the {arm.name}.")
    return Plan(resolve, reasons, waivable=True)


def treat(world: World, figure: Figure, action: Action) -> Plan:
    """`text` is the skill. With no location chosen, it is the worst."""
    patient, skill = target_of(world, action), action.text or first_aid.HEALING_SKILLS[0]
    if skill not in first_aid.HEALING_SKILLS:
        raise IllegalMoveError(f"{shown(skill)} isn't a skill that heals.")
    wounded = first_aid.treatable(patient)
    location = location_of(action) or next(iter(wounded), None)
    if location is None or location not in wounded:
        return refused(f"{patient.name} has no untreated wound there.")
    terms = [rolls.skill_term(figure, skill), ("GM", action.modifier)]

    def resolve(referee: Referee) -> None:
        commit(world, figure)
        first_aid.treat(world.rules, figure, patient, location, terms, referee)
        world.excuse(figure)

    def preview() -> Preview:
        restores = f"Restores {first_aid.healing(world.rules, skill)}, once for each wound"
        return Preview(f"Treat {patient.name}'s {location}", [summed(terms), restores])

    far = objections((not world.within_reach(figure, patient), f"{patient.name} is out of reach."))
    return Plan(resolve, busy_firing(world, figure) + far, preview, waivable=True)


def wait(world: World, figure: Figure, action: Action) -> Plan:
    """Out of combat, the `choice` of "round" ends the round for all, and any other is silent."""

    def resolve(referee: Referee) -> None:
        now, free = world.state.now, world.roaming()
        idle = action.choice == "round" if free else not (now.moved or now.shots or now.shifted)
        if figure.side == "party" and idle:
            referee.tell(Did(figure, "{who} waits."))
        commit(world, figure)
        world.excuse(figure)
        if free and idle:
            world.close_free_round()

    return Plan(resolve, [])


def as_action(world: World, figure: Figure, plan: Plan) -> Plan:
    def resolve(referee: Referee) -> None:
        commit(world, figure)
        world.excuse(figure)
        plan.resolve(referee)

    return replace(plan, resolve=resolve, objections=busy_firing(world, figure) + plan.objections)


def group_roll(world: World, figure: Figure, action: Action) -> Plan:
    """Any player can call for one, so that a table with no GM can."""
    return group_check(world, action, figure.name)


def roll_fields(world: World) -> list[Option]:
    what = (*ATTRIBUTES, *skills_of(world.rules))
    return [
        Option("what", what[0], "author", "Attribute or skill", "", choices=what),
        Option("difficulty", 0, "author", "Difficulty: added to the dice", "", -50, 50),
    ]


def roll(world: World, figure: Figure, action: Action) -> Plan:
    """An attribute roll or a skill check, for whatever the table has agreed that it decides."""
    values = changes(roll_fields(world), action.values)
    what, difficulty = values.get("what", ATTRIBUTES[0]), values.get("difficulty", 0)
    check = check_for(world.rules, figure, what, difficulty, action.modifier)

    def resolve(referee: Referee) -> None:
        referee.tell(Did(figure, "{who} succeeds." if check.roll(referee) else "{who} fails."))

    def preview() -> Preview:
        return Preview(f"{titled(what)}: {check.odds}", [check.working])

    return Plan(resolve, [], preview, free=True)
