"""Whatever a GM puts in a form is refused, or else is stored, told and shown as it was given."""

import pytest

from shamble.core.actions import Action
from shamble.core.ruleset import NOBODY
from tests.conformance.test_every_game import copy_of
from tests.conformance.test_master import SCENARIOS, Evening

OUTBREAKS = [name for name in SCENARIOS if name.endswith("/outbreak")]


def one_of_each_side(name):
    """A game with contacts, and the ids of the game itself and of a figure of every side."""
    evening = Evening(name, 0)
    spot = evening.master.view(evening.world).figures[0].counter.at
    [add] = [each for each in evening.master.tools(evening.world) if each.action.verb == "add"]
    for kind in add.slots[0].choices:
        assert evening.rule(Action(NOBODY, "add", kind.value, spot=spot))
    counters = [each.counter for each in evening.master.view(evening.world).figures]
    sides = {each.side: each.id for each in reversed(counters)}
    assert len(sides) == 5
    assert evening.rule(Action(sides["party"], "task", text="Dig", number=9))
    return evening, [NOBODY, *sides.values()]


def form_of(evening, figure):
    master, world = evening.master, evening.world
    tools = master.tools(world) if figure == NOBODY else master.tools_for(world, figure)
    edits = (offer for offer in tools if offer.action.verb == "edit")
    return {each.key: each for offer in edits for each in offer.slots[0].fields}


def other_values(option):
    if isinstance(option.default, bool):
        return [not option.default]
    if isinstance(option.default, int):
        values = {option.least, option.most}
    else:
        values = {*option.choices} or {"axe" if option.key == "put_away" else "rope"}
    return sorted(values - {option.default})


def as_told(option):
    value = {"True": "yes", "False": "no", "": "none"}.get(str(option.default), option.default)
    return f"{option.label}: {value}."


def try_edit(evening, figure, values):
    """Makes the edit if it is allowed, checks it, and says whether it was."""
    before, action = form_of(evening, figure), Action(figure, "edit", values=values)
    promised = {each.key: each.default for each in evening.master.plan(evening.world, action).form}
    evening.told.clear()
    if not evening.rule(action):
        return False
    told = evening.told[0].text
    evening.open(copy_of(evening.ruleset, evening.world))
    # A figure whose head is set to 0 has no form left.
    for key, option in form_of(evening, figure).items():
        assert option.default == promised[key] == values.get(key, option.default), values
        changed = key not in before or before[key].default != option.default
        assert key == "open_ended" or (f" {as_told(option)}" in told) == changed, (values, told)
    return True


@pytest.mark.parametrize("name", OUTBREAKS)
def test_every_field_stores_and_tells_what_it_is_given(name):
    evening, figures = one_of_each_side(name)
    start, refused = evening.world, []
    for figure in figures:
        evening.open(start)
        for option in form_of(evening, figure).values():
            for value in other_values(option):
                evening.open(copy_of(evening.ruleset, start))
                if not try_edit(evening, figure, {option.key: value}):
                    refused.append(value)
    assert set(refused) <= {"bare hands"}


@pytest.mark.parametrize("name", OUTBREAKS)
def test_no_number_past_its_limits_is_taken(name):
    evening, figures = one_of_each_side(name)
    for figure in figures[:3]:
        for option in form_of(evening, figure).values():
            if type(option.default) is int:
                for value in (option.least - 1, option.most + 1, option.least + 0.5):
                    assert not evening.rule(Action(figure, "edit", values={option.key: value}))


@pytest.mark.parametrize("name", OUTBREAKS)
def test_fields_that_are_changed_together_all_hold(name):
    evening, figures = one_of_each_side(name)
    random, taken = evening.random, 0
    for _ in range(80):
        figure = random.choice(figures)
        if options := [each for each in form_of(evening, figure).values() if other_values(each)]:
            chosen = random.sample(options, min(4, len(options)))
            values = {each.key: random.choice(other_values(each)) for each in chosen}
            taken += try_edit(evening, figure, values)
    assert taken >= 20
