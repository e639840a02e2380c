"""The tools that change a figure where it stands, or the game as a whole."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from shamble.core.actions import Action, Choice
from shamble.core.errors import IllegalMoveError
from shamble.core.gm.forms import Field, changes, fill_in
from shamble.core.gm.levers import F, Levers
from shamble.core.gm.reading import amount, chosen, figure_of
from shamble.core.gm.tasks import Task
from shamble.core.gm.telling import name, subject, tell, tell_apart
from shamble.core.limits import LONGEST_PHRASE, LONGEST_TASK
from shamble.core.names import counted
from shamble.core.options import Option
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY, Over
from shamble.core.verbs import modifier_of, objections, typed

ENDINGS = (Choice("won", "The party wins"), Choice("lost", "The party loses"))
HOURS = Option("hours", 1, "ruling", "Hours", "", 0, 72)
DAYS = Option("days", 0, "ruling", "Days", "", 0, 30)


def skip(levers: Levers[Any, F], action: Action) -> Plan:
    figure = figure_of(levers, action.figure)
    who = name(levers, figure)

    def resolve(referee: Referee) -> None:
        tell(referee, f"The GM skips the turn of {who}.", levers.seen(figure))
        levers.skip(figure)

    done = not levers.yet_to_act(figure)
    return Plan(resolve, objections((done, f"No turn is left this round for {who}.")))


def game_fields(levers: Levers[Any, F]) -> Sequence[Field]:
    markers = levers.markers()
    return [*levers.game_fields(), *(markers.fields() if markers else ())]


def edit(levers: Levers[Any, F], action: Action) -> Plan:
    """A figure, or with `NOBODY` the game. What is told is read back from a trial on a copy."""
    what, seen = "the game", True
    if action.figure != NOBODY:
        figure = figure_of(levers, action.figure)
        what, seen = name(levers, figure), levers.seen(figure)
    before = {each.option.key: each.option.default for each in _form(levers, action.figure)}
    after, problems = fill_in(partial(_form, levers.copy(), action.figure), action.values)
    changed = [each for each in after if each.option.default != before.get(each.option.key)]

    def account(told: Iterable[Field]) -> str:
        notes = [each.account() for each in told]
        return " ".join([f"The GM changes {what}.", *notes]) if notes else ""

    def resolve(referee: Referee) -> None:
        fill_in(partial(_form, levers, action.figure), action.values)
        party = account(each for each in changed if seen and not each.secret)
        tell_apart(referee, account(changed) or f"The GM leaves {what} unchanged.", party)

    return Plan(resolve, problems, form=[each.option for each in after])


def _form(levers: Levers[Any, F], figure: int) -> Sequence[Field]:
    return game_fields(levers) if figure == NOBODY else levers.fields(figure_of(levers, figure))


def give(levers: Levers[Any, F], action: Action) -> Plan:
    figure = figure_of(levers, action.figure)
    thing = chosen(action, levers.gear(figure), "gear")

    def resolve(referee: Referee) -> None:
        levers.give(figure, thing.value)
        # What a stranger has in their pockets can't be seen.
        ours = levers.seen(figure) and levers.counter(figure).side in ("party", "friend")
        tell(referee, f"The GM gives {name(levers, figure)}: {thing.label}.", ours)

    return Plan(resolve, [])


def check(levers: Levers[Any, F], action: Action) -> Plan:
    figure = figure_of(levers, action.figure)
    test, modifier = chosen(action, levers.checks(figure), "check"), modifier_of(action)

    def resolve(referee: Referee) -> None:
        seen, who = levers.seen(figure), subject(levers, figure)
        tell(referee, f"The GM calls for a check from {name(levers, figure)}: {test.label}.", seen)
        passed = levers.check(figure, test.value, modifier, referee)
        tell(referee, f"{who} {'succeeds' if passed else 'fails'}.", seen, "plain")

    return Plan(resolve, [])


def task(levers: Levers[Any, F], action: Action) -> Plan:
    figure = figure_of(levers, action.figure)
    if not levers.can_work(figure):
        raise IllegalMoveError(f"{subject(levers, figure)} can't be given a long action.")
    text = typed(action.text, "A long action", LONGEST_PHRASE)
    rounds = amount(action, "A long action", LONGEST_TASK)

    def resolve(referee: Referee) -> None:
        levers.set_task(figure, Task(text, rounds))
        news = f"{subject(levers, figure)} will spend {counted(rounds, 'round')} on this: {text}."
        tell(referee, news, levers.seen(figure))

    return Plan(resolve, [])


def clock(levers: Levers[Any, F], action: Action) -> Plan:
    if not levers.keeps_time:
        raise IllegalMoveError("This game has no clock.")
    values = changes((HOURS, DAYS), action.values)
    hours = values.get(HOURS.key, HOURS.default) + 24 * values.get(DAYS.key, DAYS.default)
    reasons = objections((not hours, "The clock moves by an hour or more."))
    return Plan(lambda referee: levers.pass_hours(hours, referee), reasons)


def cure(levers: Levers[Any, F], action: Action) -> Plan:
    """It is told in the same words whether or not it was needed."""
    figure = figure_of(levers, action.figure)
    if not levers.curable(figure):
        raise IllegalMoveError(f"There is no cure for {name(levers, figure)}.")

    def resolve(referee: Referee) -> None:
        levers.cure(figure)
        tell(referee, f"{subject(levers, figure)} is given a cure.", levers.seen(figure), "good")

    return Plan(resolve, [])


def end(levers: Levers[Any, F], action: Action) -> Plan:
    if action.choice not in [each.value for each in ENDINGS]:
        raise IllegalMoveError("A game ends as won or as lost.")
    won = action.choice == "won"
    reason = f"The GM rules that the party has {action.choice}."

    def resolve(referee: Referee) -> None:
        levers.end(Over("won" if won else "lost", reason))
        tell(referee, reason)

    return Plan(resolve, [])
