"""The turn of one of the living at a real table: the game's own offers and verbs, without a map."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from shamble.core.actions import (
    Action,
    Candidate,
    FiguresSlot,
    Offer,
    PathSlot,
    PlaceSlot,
    Slot,
    SpotSlot,
)
from shamble.core.errors import IllegalMoveError
from shamble.core.names import capital
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee, SeededReferee
from shamble.core.saves import loaded, saved
from shamble.engine.companion import groups, measuring
from shamble.engine.companion.guide import Gait
from shamble.engine.companion.measuring import MOVED, SPREAD, Table
from shamble.engine.companion.space import Stated
from shamble.engine.events import Did
from shamble.engine.menu import Menu
from shamble.engine.state import Figure
from shamble.engine.verbs import objections

MOVE, ARRIVE, TAKE = "move", "reach safety", "take prize"
_ON_A_MAP = PlaceSlot, PathSlot, SpotSlot


def offers(world: Table, figure: Figure, is_up: bool) -> list[Offer]:
    """The game's are made as if everyone were at hand, and players say who really is."""
    game, guide = world.game, world.guide
    menu = Menu(world, figure, lambda _, action: plan(world, figure, action))
    with world.stating(Stated(figure.id, world.beside, is_offer=True)):
        if figure.side == "party":
            own = list(game.offers(world, figure.id))
        else:
            planner = partial(game.plan_for, world, figure)
            own = list(game.turn_offers(Menu(world, figure, lambda _, action: planner(action))))
    fitted = list(filter(None, (_fitted(world, figure, each) for each in own)))
    if not is_up:
        return [*fitted, *_goal_offers(world, figure)]
    moves = [_move_offer(world, figure, each) for each in guide.gaits(figure)]
    attacks = [each for each in fitted if guide.is_attack(figure, aimed(each))]
    rest = [each for each in fitted if each not in attacks]
    attacks = _guns_first(world, figure, attacks)
    return [*attacks, *moves, *guide.own_offers(menu), *rest, *_goal_offers(world, figure)]


def _guns_first(world: Table, figure: Figure, attacks: list[Offer]) -> list[Offer]:
    """A blow is always on offer, but is seldom wanted by one with a gun and no zombie on them."""
    ranged = [each for each in attacks if any(map(measuring.is_range, each.slots))]
    is_clear = bool(ranged) and not world.on(figure)
    blows = (replace(each, minor=each.minor or is_clear) for each in attacks if each not in ranged)
    return [*ranged, *blows]


def _move_offer(world: Table, figure: Figure, gait: Gait) -> Offer:
    action, hint = Action(figure.id, MOVE, gait.name), _hint(world, gait)
    return Offer(action, capital(gait.name), "move", hint, previewed=bool(gait.warning))


def _hint(world: Table, gait: Gait) -> str:
    return ". ".join(filter(None, (f"Up to {world.guide.span(gait.distance)}", gait.price)))


def aimed(offer: Offer) -> Action:
    """Its action, at the first figure that it could be done to."""
    slots = (slot for slot in offer.slots if isinstance(slot, FiguresSlot))
    first = tuple(each.figure for slot in slots for each in slot.candidates[:1])
    return replace(offer.action, figures=offer.action.figures or first)


def _fitted(world: Table, figure: Figure, offer: Offer) -> Offer | None:
    """None for one that means nothing without a map."""
    guide, slots = world.guide, list[Slot]()
    for slot in offer.slots:
        if isinstance(slot, FiguresSlot):
            slots.append(_by_groups(world, slot))
        elif not isinstance(slot, _ON_A_MAP):
            slots.append(slot)
        elif offer.action.verb in guide.thrown and (foes := world.enemies(figure.side)):
            slots.append(FiguresSlot(candidates(world, foes)))
        else:
            return None
    action = aimed(fitted := replace(offer, slots=tuple(slots), at=None))
    if offer.objection or not guide.is_attack(figure, action):
        return fitted
    picks = measuring.picks_for(world, figure, action, guide.bands(figure, action))
    spread = measuring.spread(guide.attacks_in(figure, action))
    return replace(fitted, slots=(*slots, *picks, *spread))


def _by_groups(world: Table, slot: FiguresSlot) -> FiguresSlot:
    figures = [world.figures[each.figure] for each in slot.candidates]
    if slot.is_list:
        enough = (each for group in groups.grouped(world, figures) for each in group[: slot.most])
        labels = {each.id: groups.label(world, [each]) for each in enough}
        kept = (each for each in slot.candidates if each.figure in labels)
        each_one = [replace(each, label=labels[each.figure]) for each in kept]
        return replace(slot, candidates=each_one)
    unlikely = {each.figure for each in slot.candidates if not each.likely}
    found = [replace(c, likely=c.figure not in unlikely) for c in candidates(world, figures)]
    return FiguresSlot(sorted(found, key=lambda each: not each.likely))


def candidates(world: Table, figures: Iterable[Figure]) -> list[Candidate]:
    """One for each group that any of these is in."""
    wanted = {each.id for each in figures}
    return [
        Candidate(group[0].id, groups.label(world, group))
        for group in groups.grouped(world, world.figures.values())
        if any(each.id in wanted for each in group)
    ]


def _goal_offers(world: Table, figure: Figure) -> Iterator[Offer]:
    if figure.side != "party":
        return
    if world.state.prize is not None:
        label = f"Pick up the {world.prize.name}"
        yield Offer(Action(figure.id, TAKE), label, "take", "When next to it", free=True)
    if _may_arrive(world, figure):
        minor, hint = world.scenario.goal.kind == "reach", "When at the way out"
        yield Offer(Action(figure.id, ARRIVE), "Reach safety", "flag", hint, free=True, minor=minor)


def _may_arrive(world: Table, figure: Figure) -> bool:
    kind = world.scenario.goal.kind
    counts = kind == "reach" or (kind == "bring" and world.prize.bearer() is figure)
    return counts and not world.arrived(figure)


def plan(world: Table, figure: Figure, action: Action) -> Plan:
    """For one of the party, it also objects if it isn't that figure's turn."""
    guide = world.guide
    if own := _own_plan(world, figure, action) or guide.own_plan(figure, action):
        if figure.side == "party" and not (own.free or world.game.is_up(world, figure)):
            own.objections.insert(0, f"It isn't {figure.name}'s turn.")
        return own
    if action.path or action.spot is not None or action.place is not None:
        raise IllegalMoveError("There is no map in this game.")
    if guide.is_attack(figure, action):
        return _attack(world, figure, action)
    stated = Stated(figure.id, world.beside)
    return measuring.holding(world, stated, partial(_games_plan, world, figure, action))


def _games_plan(world: Table, figure: Figure, action: Action) -> Plan:
    if figure.side == "party":
        return world.game.plan(world, action)
    return world.game.plan_for(world, figure, action)


def _own_plan(world: Table, figure: Figure, action: Action) -> Plan | None:
    def arrive(referee: Referee) -> None:
        world.notes.arrived.append(figure.id)
        referee.tell(Did(figure, "{who} reaches safety.", tone="good"))

    if action.verb == MOVE:
        gait = _gait(world, figure, action.choice)
        preview = Preview(_hint(world, gait), warning=gait.warning)
        return Plan(partial(_move, figure, gait), [], lambda: preview)
    if action.verb == ARRIVE and figure.side == "party":
        reasons = objections((not _may_arrive(world, figure), "That would change nothing."))
        return Plan(arrive, reasons, free=True)
    if action.verb == TAKE and figure.side == "party":
        reasons = objections((world.state.prize is None, "There is nothing to pick up."))
        return Plan(partial(world.prize.take, figure), reasons, free=True)
    return None


def _gait(world: Table, figure: Figure, name: str) -> Gait:
    for gait in world.guide.gaits(figure):
        if name in (gait.name, ""):
            return gait
    raise IllegalMoveError(f"{figure.name} can't make that move now.")


def _move(figure: Figure, gait: Gait, referee: Referee) -> None:
    referee.tell(Did(figure, "{who} {thing}s.", thing=gait.name))
    gait.spend(referee)


def _attack(world: Table, figure: Figure, action: Action) -> Plan:
    guide = world.guide
    target = world.only_target(figure, action, "Choose one target.")
    stated, picks = measuring.read(world, figure, action, guide.bands(figure, action))
    declared = _declared(world, figure, target, measuring.without_picks(action, picks))

    def planned(table: Table) -> Plan:
        make = partial(_games_plan, table, table.figures[figure.id], declared)
        return measuring.holding(table, stated, make)

    def prepare(table: Table, referee: Referee) -> None:
        mover = table.figures[figure.id]
        if picks.get(MOVED):
            _move(mover, _gait(table, mover, picks[MOVED]), referee)
        table.guide.record(table.figures[target.id], picks)

    def resolve(referee: Referee) -> None:
        prepare(world, referee)
        planned(world).resolve(referee)

    if not (picks.get(MOVED) or guide.needs_record(target, picks)):
        return planned(world)
    # A plan may change nothing, so what must come before the attack is tried on a copy.
    trial = loaded(world.game, world.scenario, saved(world))
    prepare(trial, SeededReferee(0))
    return replace(planned(trial), resolve=resolve)


def _declared(world: Table, figure: Figure, target: Figure, action: Action) -> Action:
    """The action as a map would have sent it."""
    values = dict(action.values)
    spread = str(values.pop(SPREAD, 1))
    action = replace(action, values=values)
    if action.verb in world.guide.thrown:
        place = world.place_of(target)
        where = {"place": place} if isinstance(place, int) else {"spot": place}
        return replace(action, figures=(), **where)
    most = world.guide.attacks_in(figure, action)
    if spread not in map(str, range(1, most + 1)):
        raise IllegalMoveError(f"It can be shared among 1 to {most} targets.")
    targets = groups.group_of(world, target)[: int(spread)]
    return replace(action, figures=tuple(targets[n % len(targets)].id for n in range(most)))
