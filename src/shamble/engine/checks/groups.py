"""A check that is called for a group, with a purpose."""

from typing import Any

from shamble.core.actions import Action, FormSlot
from shamble.core.limits import LONGEST_PHRASE
from shamble.core.names import capital
from shamble.core.options import Option
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.views import Report
from shamble.engine.checks.rolls import LEVELS, Test, titled
from shamble.engine.events import tell_all
from shamble.engine.gm.forms import changes
from shamble.engine.gm.telling import authority
from shamble.engine.state import F
from shamble.engine.verbs import modifier_of, objections
from shamble.engine.world import World

_LUCK = "luck"


def group_form(world: World[F, Any]) -> FormSlot:
    names = tuple(map(titled, dict.fromkeys([*world.checks.names(), _LUCK])))
    return FormSlot(
        [
            Option("purpose", "", "ruling", "What it is for", "", 0, LONGEST_PHRASE),
            Option("check", names[0], "ruling", "Attribute or skill", "", choices=names),
            Option("level", "normal", "ruling", "How hard", "", choices=tuple(LEVELS)),
            *(
                Option(str(each.id), each.side == "party", "ruling", each.name, "Who rolls")
                for each in _company(world)
            ),
        ],
        submit="Roll",
    )


def group_check(world: World[F, Any], action: Action, caller: str = "") -> Plan:
    """It decides nothing by itself: the table makes what it likes of the results."""
    fields = group_form(world).fields
    values = {each.key: each.default for each in fields} | changes(fields, action.values)
    name, purpose = values["check"], values["purpose"].rstrip(".")
    skill = "" if name == titled(_LUCK) and _LUCK not in world.checks.names() else name
    test = Test(skill, values["level"], modifier_of(action), can_be_hopeless=True)
    title = Test(name, test.level).title
    group = [each for each in _company(world) if values[str(each.id)]]
    checks = [(each, world.checks.check(each, test)) for each in group]

    def resolve(referee: Referee) -> None:
        call = f"{caller or authority(world)} calls for a check of {title}"
        tell_all(referee, Report(f"{call}: {purpose}." if purpose else f"{call}.", "news"))
        passed = 0
        for figure, check in checks:
            passed += (good := check.roll(referee))
            result = f"{figure.name} {'succeeds' if good else 'fails'}."
            tell_all(referee, Report(result, "good" if good else "plain"))
        if len(checks) > 1:
            tally = f"{capital(purpose) or title}: {passed} of {len(checks)} succeed."
            tell_all(referee, Report(tally, "news"))

    def preview() -> Preview:
        return Preview(title, [", ".join(f"{each.name} {check.odds}" for each, check in checks)])

    return Plan(resolve, objections((not group, "Choose someone to roll.")), preview, free=True)


def _company(world: World[F, Any]) -> list[F]:
    """The party, and those of its friends and followers that it can see."""
    allies = (each for each in world.others() if each.side == "friend" or each.following)
    return [*world.party(), *filter(world.seen, allies)]
