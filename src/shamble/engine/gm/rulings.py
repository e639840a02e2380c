"""The tools that change a figure where it stands, or the game as a whole."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf
from typing import Any

from msgspec.structs import replace

from shamble.board.geometry import CELL, squared_distance
from shamble.core.actions import Action, Choice
from shamble.core.conform import typed
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_NAME, LONGEST_PHRASE, LONGEST_TASK
from shamble.core.names import counted, plain
from shamble.core.options import Option
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY, Over
from shamble.core.saves import loaded, saved
from shamble.encounters.rules import TIMES
from shamble.engine.checks.locks import door_name
from shamble.engine.encounters import set_time
from shamble.engine.gm.forms import Field, changes, commas, fill_in
from shamble.engine.gm.reading import amount, chosen, figure_of
from shamble.engine.gm.telling import authority, tell, tell_apart
from shamble.engine.inventions import statuses
from shamble.engine.naming import name_of, subject
from shamble.engine.state import F
from shamble.engine.tasks import Task
from shamble.engine.verbs import modifier_of, namesakes, objections
from shamble.engine.world import World

ENDINGS = (Choice("won", "The party wins"), Choice("lost", "The party loses"))
HOURS = Option("hours", 1, "ruling", "Hours", "", 0, 72)
DAYS = Option("days", 0, "ruling", "Days", "", 0, 30)

# The party can read the sheets of these, and not those of strangers.
_KNOWN_SIDES = ("party", "friend")
_NEAR_A_DOOR = 2 * CELL


def skip(world: World[F, Any], action: Action) -> Plan:
    figure = figure_of(world, action.figure)
    who = name_of(figure)

    def resolve(referee: Referee) -> None:
        tell(referee, f"{authority(world)} skips the turn of {who}.", world.seen(figure))
        world.excuse(figure)

    done = not world.yet_to_act(figure)
    return Plan(resolve, objections((done, f"No turn is left this round for {who}.")))


def form_of(world: World[F, Any], figure: int) -> list[Field]:
    """What can be edited of a figure or, with `NOBODY`, of the game."""
    if figure == NOBODY:
        return list(_game_fields(world))
    edited = figure_of(world, figure)
    stranger = edited.side not in _KNOWN_SIDES
    fields = _figure_fields(world, edited)
    return [replace(each, secret=True) if each.private and stranger else each for each in fields]


def _game_fields(world: World[F, Any]) -> Iterator[Field]:
    def set_items(text: str) -> None:
        world.state.items = list(dict.fromkeys(commas(text, "A plot item")))

    yield from world.levers.game_fields()
    if world.state.items or world.scenario.things:
        yield Field("items", "Plot items, with commas", ", ".join(world.state.items), set_items)
    if contacts := world.state.contacts:
        time, change = contacts.pile.deck.setting.time, partial(set_time, world, contacts)
        yield Field("time", "Time of day", time, change, choices=TIMES)


def _figure_fields(world: World[F, Any], figure: F) -> Iterator[Field]:
    levers = world.levers
    goes_by_kind = figure.kind and not (figure.living or levers.names_zombies)

    def rename(name: str) -> None:
        if reasons := namesakes(world, figure, name):
            raise IllegalMoveError(reasons[0])
        figure.name = name

    least = 0 if goes_by_kind else 1
    yield Field("name", "Name", figure.name, rename, least=least, most=LONGEST_NAME)
    if goes_by_kind and (kinds := levers.zombie_kinds()):
        yield Field("kind", "Kind", figure.kind, partial(levers.set_kind, figure), choices=kinds)
    yield from levers.fields(figure)
    if figure.skills or (figure.living and not world.checks.has_own_skills):

        def set_skills(text: str) -> None:
            figure.skills = tuple(dict.fromkeys(map(plain, commas(text, "A skill"))))

        yield Field("skilled", "Skilled in, with commas", ", ".join(figure.skills), set_skills)
    yield from statuses.fields(world, figure)
    if figure.side in ("friend", "bystander"):
        yield Field.of(figure, "following", "Follows the party")
    if figure.task:
        label = "Busy with a long action"
        yield Field("busy", label, True, lambda _: setattr(figure, "task", None))


def edit(
    world: World[F, Any],
    action: Action,
    form: Callable[[World[F, Any], int], list[Field]] = form_of,
) -> Plan:
    """A figure, or with `NOBODY` the game. What is told is read back from a trial on a copy."""
    who, what, seen = authority(world), "the game", True
    if action.figure != NOBODY:
        figure = figure_of(world, action.figure)
        what, seen = name_of(figure), world.seen(figure)
    before = {each.key: each.value for each in form(world, action.figure)}
    trial = loaded(world.game, world.scenario, saved(world))
    after, problems = fill_in(partial(form, trial, action.figure), action.values)
    changed = [each for each in after if each.value != before.get(each.key)]

    def account(told: Iterable[Field]) -> str:
        notes = [each.account() for each in told]
        return " ".join([f"{who} changes {what}.", *notes]) if notes else ""

    def resolve(referee: Referee) -> None:
        fill_in(partial(form, world, action.figure), action.values)
        world.game.refit(world)
        party = account(each for each in changed if seen and not each.secret)
        tell_apart(referee, account(changed) or f"{who} leaves {what} unchanged.", party)

    return Plan(resolve, problems, form=[each.option for each in after])


def give(world: World[F, Any], action: Action) -> Plan:
    figure = figure_of(world, action.figure)
    thing = chosen(action, world.levers.gear(figure), "gear")

    def resolve(referee: Referee) -> None:
        world.levers.give(figure, thing.value)
        # What a stranger has in their pockets can't be seen.
        ours = world.seen(figure) and figure.side in _KNOWN_SIDES
        tell(referee, f"{authority(world)} gives {name_of(figure)}: {thing.label}.", ours)

    return Plan(resolve, [])


def check(world: World[F, Any], action: Action) -> Plan:
    figure = figure_of(world, action.figure)
    calls = dict(world.checks.calls(figure))
    call = chosen(action, list(calls), "check")
    test = world.checks.check(figure, replace(calls[call], modifier=modifier_of(action)))

    def resolve(referee: Referee) -> None:
        seen, who = world.seen(figure), subject(figure)
        asked = f"{name_of(figure)}: {call.label}"
        tell(referee, f"{authority(world)} calls for a check from {asked}.", seen)
        tell(referee, f"{who} {'succeeds' if test.roll(referee) else 'fails'}.", seen, "plain")

    return Plan(resolve, [], lambda: Preview(f"{call.label}: {test.odds}", [test.working]))


def lock(world: World[F, Any], action: Action) -> Plan:
    """Lock the door that is nearest to a spot or, if it is locked, unlock it."""
    gaps = [
        (squared_distance(action.spot, line.middle), number)
        for number, line in enumerate(world.board.doors)
        if action.spot
    ]
    gap, door = min(gaps, default=(inf, 0))
    if gap > _NEAR_A_DOOR**2 or door not in world.doors.can_be_locked():
        raise IllegalMoveError("There is no door there that has a lock.")
    locking = world.state.doors[door].state != "locked"

    def resolve(referee: Referee) -> None:
        world.set_door(door, "locked" if locking else "shut")
        deed = "locks" if locking else "unlocks"
        tell(referee, f"The GM {deed} {door_name(world.scenario.map.doors[door])}.")

    blocked = locking and world.in_doorway(door)
    return Plan(resolve, objections((blocked, "Someone is in the doorway.")))


def task(world: World[F, Any], action: Action) -> Plan:
    figure = figure_of(world, action.figure)
    if not figure.living:
        raise IllegalMoveError(f"{subject(figure)} can't be given a long action.")
    text = typed(action.text, "A long action", LONGEST_PHRASE)
    rounds = amount(action, "A long action", LONGEST_TASK)

    def resolve(referee: Referee) -> None:
        figure.task = Task(text, rounds)
        news = f"{subject(figure)} will spend {counted(rounds, 'round')} on this: {text}."
        tell(referee, news, world.seen(figure))

    return Plan(resolve, [])


def clock(world: World[F, Any], action: Action) -> Plan:
    if not world.levers.keeps_time:
        raise IllegalMoveError("This game has no clock.")
    values = changes((HOURS, DAYS), action.values)
    hours = values.get(HOURS.key, HOURS.default) + 24 * values.get(DAYS.key, DAYS.default)
    reasons = objections((not hours, "The clock moves by an hour or more."))
    return Plan(lambda referee: world.levers.pass_hours(hours, referee), reasons)


def cure(world: World[F, Any], action: Action) -> Plan:
    """It is told in the same words whether or not it was needed."""
    figure = figure_of(world, action.figure)
    if not world.levers.curable(figure):
        raise IllegalMoveError(f"There is no cure for {name_of(figure)}.")

    def resolve(referee: Referee) -> None:
        world.levers.cure(figure)
        tell(referee, f"{subject(figure)} is given a cure.", world.seen(figure), "good")

    return Plan(resolve, [])


def end(world: World[F, Any], action: Action) -> Plan:
    if action.choice not in [each.value for each in ENDINGS]:
        raise IllegalMoveError("A game ends as won or as lost.")
    won = action.choice == "won"
    reason = f"{authority(world)} rules that the party has {action.choice}."

    def resolve(referee: Referee) -> None:
        world.state.over = Over("won" if won else "lost", reason)
        tell(referee, reason)

    return Plan(resolve, [])
