"""Stunts: a player says what they try, who is caught and what it risks, and rolls."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, Generic

from shamble.board.layout import Level
from shamble.core.actions import (
    STUNT,
    Action,
    Candidate,
    Choice,
    FiguresSlot,
    Offer,
    PickSlot,
    Slot,
    TextSlot,
)
from shamble.core.conform import typed
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_STUNT
from shamble.core.names import capital, counted, quoted, shown
from shamble.core.odds import percent, previewed
from shamble.core.plans import Plan, Preview, do_nothing
from shamble.core.questions import Question
from shamble.core.referee import Referee
from shamble.core.views import Cue, Report
from shamble.engine import harm
from shamble.engine.attacks import Engagement
from shamble.engine.checks.rolls import LEVELS, Check, Test
from shamble.engine.checks.rules import Risk, risks_under
from shamble.engine.events import tell_all
from shamble.engine.menu import Menu
from shamble.engine.naming import names_of, subject
from shamble.engine.others import ENEMIES
from shamble.engine.state import F
from shamble.engine.vehicles.odds import KillOdds
from shamble.engine.verbs import objections
from shamble.engine.world import World

_TABLE_LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")
"""A table with no GM chooses among these. A GM can also call a stunt desperate."""
_HARM, _SHOVE, _REFUSE, _GO = "harm", "shove", "refuse", "go"
_EFFECTS = (
    Choice(_HARM, "Hurts them", "The game's own dice"),
    Choice(_SHOVE, "Shoves them", "Back, and they lose a turn"),
)
_MOST_CANDIDATES = 40
# Each tap on a figure asks for a new preview, so one takes only a part of the odds' budget.
_PARTS = 5
_EXAMPLES = (
    "I swing in and kick them flat",
    "I roll a blazing barrel at them",
    "I drop a shelf on their heads",
    "I vault the lot, swinging",
    "I trip them all with one rope",
)


class _Stunt(Generic[F]):
    def __init__(self, world: World[F, Any], figure: F, action: Action) -> None:
        self.world, self.figure, self.modifier = world, figure, action.modifier
        self.words = typed(action.text, "What a stunt is", LONGEST_STUNT)
        picks = _picks(action.values, _slots(world, figure))
        self.level: Level = picks["level"]
        self.hurts, self.risk = picks["effect"] == _HARM, risks_under(world.rules)[picks["risk"]]
        self.caught = [world.target(figure, each) for each in dict.fromkeys(action.figures)]
        self.stake: str = picks["risk"]

    def check(self, level: Level) -> Check:
        return self.world.checks.check(self.figure, Test("", level, self.modifier))

    def hit_on(self, victim: F) -> Engagement[F]:
        hit = harm.mishap(self.world, victim, self.figure)
        return harm.with_force(hit, "stunt", self.risk.damage)

    def objections(self) -> list[str]:
        world, figure, risk = self.world, self.figure, self.risk
        beyond = [each for each in self.caught if not _in_reach(world, figure, each, risk.reach)]
        reach = world.book.house.vocabulary.span(risk.reach)
        bar = world.book.bar_to_attacking(figure) if figure.statuses and self.caught else ""
        return objections(
            (figure in self.caught, f"{figure.name} can't be caught by their own stunt."),
            (beyond, f"A stunt catches only those in sight within {reach}."),
            (
                len(self.caught) > risk.catches,
                f"A stunt that risks {self.stake} catches {risk.catches} at most.",
            ),
            (bar, bar),
        )

    def preview(self) -> Preview:
        world, risk = self.world, self.risk
        gain, cost = self.stakes()
        if self.hurts and self.caught:
            odds = KillOdds(world, risk.hits)
            chances = [odds.of(self.hit_on(each)) for each in self.caught]
            average = " on average" * (len(set(chances)) > 1)
            gain += f". Kill {percent(sum(chances, Fraction(0)) / len(chances))}{average}"
        if risk.backfire and (death := KillOdds(world, risk.backfire).of(self.hit_on(self.figure))):
            cost += f". Death {percent(death)}"
        allies = [each for each in self.caught if not _is_foe(self.figure, each)]
        warning = f"It would hurt {names_of(allies)} too." if allies and self.hurts else ""
        title = f"{self.check(self.level).odds}: {_quoted(self.words)}"
        return Preview(title, [gain, cost], warning)

    def stakes(self) -> tuple[str, str]:
        """What success does, and what failure costs."""
        world, risk = self.world, self.risk
        who = names_of(self.caught) if self.caught else ""
        if not who:
            gain = "nobody is caught, and the table makes of it what it likes"
        elif self.hurts:
            gain = f"{_hits(world, risk.hits)} on {'each of ' * (len(self.caught) > 1)}{who}"
        else:
            back = world.book.house.vocabulary.span(risk.push)
            gain = f"it drives {who} back {back}, and a foe loses this round's turn"
        cost = "a loud noise"
        if risk.backfire:
            cost += f", and {_hits(world, risk.backfire)} on {self.figure.name}"
        return f"If it works: {gain}", f"If it fails: {cost}"

    def agree(self, referee: Referee) -> bool:
        """Have the GM set the odds, and let the player back out if they are worse than hoped."""
        figure, hoped = self.figure, self.level
        tell_all(referee, Report(f"{figure.name} tries a stunt: {_quoted(self.words)}", "news"))
        odds = [Choice(each, capital(each), self.check(each).odds) for each in LEVELS]
        text, lines = f"How hard is this? {_quoted(self.words)}", self.stakes()
        choices = (*odds, Choice(_REFUSE, "Refuse", "It costs no turn"))
        asking = Question("stunt odds", figure.id, text, choices, hoped, lines=lines, for_gm=True)
        ruling = referee.ask(asking)
        if ruling == _REFUSE:
            tell_all(referee, Report(f"The GM won't allow it, and {figure.name} can think again."))
            return False
        self.level = next(each for each in LEVELS if each == ruling)
        if LEVELS[self.level] >= LEVELS[hoped] or self._goes_on(referee):
            return True
        tell_all(referee, Report(f"{figure.name} thinks better of it."))
        return False

    def _goes_on(self, referee: Referee) -> bool:
        text = f"The GM calls it {self.level}: {self.check(self.level).odds}. Still go for it?"
        choices = Choice(_GO, "Go for it"), Choice("stop", "Think again", "It costs no turn")
        return referee.ask(Question("stunt", self.figure.id, text, choices, _GO)) == _GO

    def resolve(self, referee: Referee) -> None:
        world, figure, check = self.world, self.figure, self.check(self.level)
        odds = f"Chance {check.odds}"
        if not check.roll(referee):
            din = Cue("noise", [world.point_of(figure)])
            tell_all(referee, Report(f"{odds}: it goes wrong, and loudly.", "bad", cue=din))
            world.game.make_noise(world, figure, referee)
            harm.batter(
                world, self.hit_on(figure), self.risk.backfire, referee, "Killed by a stunt"
            )
            return
        tell_all(referee, Report(f"{odds}: {figure.name} pulls it off!", "good"))
        # Those at the back go first, to leave room for the rest.
        for victim in sorted(self.caught, key=partial(world.distance, figure), reverse=True):
            if victim.id not in world.figures:
                continue
            if self.hurts:
                harm.batter(world, self.hit_on(victim), self.risk.hits, referee, means="a stunt")
            else:
                self._shove(victim, referee)

    def _shove(self, victim: F, referee: Referee) -> None:
        world, who = self.world, subject(victim)
        moved = world.push(victim, self.figure, self.risk.push, referee)
        news = f"{who} is driven back" if moved else f"{who} has no room to give"
        if _is_foe(self.figure, victim) and world.yet_to_act(victim):
            world.excuse(victim)
            news += ", and loses a turn"
        tell_all(referee, Report(f"{news}."))


def stunt(world: World[F, Any], figure: F, action: Action) -> Plan:
    if figure.side != "party":
        raise IllegalMoveError("Only the party's figures try stunts.")
    tried = _Stunt(world, figure, action)

    def resolve(referee: Referee) -> None:
        tried.resolve(referee)
        world.levers.settle(referee)

    preview = partial(previewed, tried.preview, _PARTS * (len(tried.caught) + 1))
    plan = Plan(resolve, tried.objections(), preview, waivable=figure not in tried.caught)
    plan.agree = tried.agree
    return world.game.as_action(world, figure, plan)


def offers(menu: Menu[World[F, Any], F]) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    cost = world.game.as_action(world, figure, Plan(do_nothing, []))
    if figure.side != "party" or cost.objections:
        return
    example = _EXAMPLES[(world.state.round + figure.id) % len(_EXAMPLES)]
    words = TextSlot("What do you try?", LONGEST_STUNT, example=example)
    who = _who(world, figure)
    slots: tuple[Slot, ...] = (words, *_slots(world, figure), *([who] if who.candidates else []))
    yield Offer(menu.action(STUNT), "Stunt", "stunt", "Try anything", slots, previewed=True)


def _slots(world: World[F, Any], figure: F) -> list[PickSlot]:
    checks, table = world.checks, risks_under(world.rules)
    levels = [
        Choice(each, capital(each), checks.check(figure, Test(level=each)).odds)
        for each in _TABLE_LEVELS
    ]
    stakes = [Choice(name, capital(name), _stake(risk)) for name, risk in table.items()]
    return [
        PickSlot("effect", "If it works, it", list(_EFFECTS), _HARM),
        PickSlot("risk", "You risk", stakes, list(table)[(len(table) - 1) // 2]),
        PickSlot("level", "The table, or the GM, says that it is", levels, "normal"),
    ]


def _stake(risk: Risk) -> str:
    cost = f"take {risk.backfire}" if risk.backfire else "be heard"
    return f"Deal {counted(risk.hits, 'hit')} each, or {cost}"


def _who(world: World[F, Any], figure: F) -> FiguresSlot:
    """The nearest foes are likely, as many as any stunt can catch."""
    table = risks_under(world.rules).values()
    reach, fewest = max(each.reach for each in table), min(each.catches for each in table)
    others = (each for each in world.figures.values() if each is not figure)
    near = [each for each in others if _in_reach(world, figure, each, reach)]
    near = sorted(near, key=partial(world.distance, figure))[:_MOST_CANDIDATES]
    likely = [each for each in near if _is_foe(figure, each)][:fewest]
    candidates = [Candidate(each.id, likely=each in likely) for each in near]
    return FiguresSlot(candidates, max(each.catches for each in table), is_list=True)


def _picks(values: Mapping[str, Any], slots: Sequence[PickSlot]) -> dict[str, Any]:
    picks = {slot.key: values.get(slot.key, slot.default) for slot in slots}
    if strays := values.keys() - picks.keys():
        raise IllegalMoveError(f"A stunt has nothing called {shown(min(strays))}.")
    for slot in slots:
        if picks[slot.key] not in (known := [each.value for each in slot.choices]):
            raise IllegalMoveError(f"A stunt's {slot.key} is one of: {', '.join(known)}.")
    return picks


def _in_reach(world: World[F, Any], figure: F, other: F, reach: int) -> bool:
    return world.distance(figure, other) <= reach and world.sees(figure, other)


def _is_foe(figure: F, other: F) -> bool:
    return other.side in ENEMIES[figure.side]


def _hits(world: World[F, Any], count: int) -> str:
    return counted(count, *world.checks.hit)


def _quoted(words: str) -> str:
    return quoted(words if words.endswith((".", "!", "?")) else f"{words}.")
