"""The turns of those who have no player. Players move them, and say whom they attack.

Any of the party's figures can take these actions. The key `BY` names the figure that one is about,
if that isn't the party's own.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from shamble.core.actions import Action, Candidate, FiguresSlot, NumberSlot, Offer, Slot
from shamble.core.errors import IllegalMoveError
from shamble.core.names import capital, counted, with_article
from shamble.core.plans import Plan, Preview, refused
from shamble.core.referee import Referee
from shamble.core.views import Report
from shamble.engine.companion import groups, measuring, turns
from shamble.engine.companion.measuring import Table
from shamble.engine.events import tell_all
from shamble.engine.gm.foes import as_a_player
from shamble.engine.state import Figure

HORDE, GO_ON, BY = "horde", "go on", "by"

_OTHERS = {
    "friend": "{who} keeps up with the party, and attacks the nearest foe in sight.",
    "unmet friend": (
        "{who} attacks the nearest foe in sight. Once the party is in sight too, tap {who} at the "
        "top to say that they have joined."
    ),
    "hostile": "{who} attacks the nearest enemy in sight or, with none, closes in on the party.",
    "bystander": (
        "Each runs from any foe that is near. One who has been reached by the party follows it. "
        "Tap a civilian at the top to say that they have joined, or are safe."
    ),
}


def due(world: Table) -> Sequence[Figure]:
    return () if world.state.over or world.game.may_act(world) else world.guide.due()


def step(world: Table, figures: Sequence[Figure]) -> tuple[str, str]:
    """Its title and its rule."""
    first, guide = figures[0], world.guide
    if not first.living:
        return guide.horde_title(), guide.horde_step(figures)
    title = "Move the civilians" if first.side == "bystander" else f"Play {first.name}'s turn"
    is_unmet = first.side == "friend" and not first.following
    return title, _OTHERS["unmet friend" if is_unmet else first.side].format(who=first.name)


def is_ours(action: Action) -> bool:
    return action.verb in (HORDE, GO_ON) or BY in action.values


def offers(world: Table, player: Figure, figures: Sequence[Figure]) -> Iterator[Offer]:
    first = figures[0]
    if not first.living:
        for prey in world.guide.prey():
            if prey is player or prey.side != "party":
                yield from _horde_offers(world, player, prey, figures)
    elif first.side != "bystander":
        for offer in turns.offers(world, first, is_up=True):
            if not offer.free:
                values = offer.action.values | {BY: first.id}
                yield replace(offer, action=replace(offer.action, figure=player.id, values=values))
    hint = "Their turn is over" if first.living else "No more of them attack"
    yield Offer(Action(player.id, GO_ON), "Go on", "check", hint)


def _able(world: Table, zombies: Sequence[Figure], prey: Figure, verb: str) -> list[list[Figure]]:
    """The groups that could attack someone. In each, any that are on them already come first."""
    on, guide = world.notes.on, world.guide
    able = [each for each in zombies if guide.can_strike(each, verb)]
    able.sort(key=lambda each: (not world.in_contact(each, prey), each.id in on))
    return groups.grouped(world, able, by_prey=False)


def _horde_offers(
    world: Table, player: Figure, prey: Figure, zombies: Sequence[Figure]
) -> Iterator[Offer]:
    """For each way to attack, one offer for each count, and one for a kind's numbered zombies."""
    guide, values = world.guide, {} if prey is player else {BY: prey.id}
    for verb, label in guide.horde_attacks.items():
        sorts: dict[tuple[bool, str], list[Figure]] = {}
        for group in _able(world, zombies, prey, verb):
            sorts.setdefault((not groups.is_nameless(group[0]), group[0].kind), []).extend(group)
        for (is_numbered, kind), some in sorted(sorts.items()):
            first, slots = some[0], list[Slot]()
            foes = world.game.words.plural(kind)
            action = Action(player.id, HORDE, verb, values=values)
            if is_numbered and some[1:]:
                foes = f"a numbered {kind}"
                slots.append(FiguresSlot([Candidate(each.id, each.name) for each in some]))
            else:
                action = replace(action, figures=(first.id,))
                if (most := min(guide.at_once(zombies), len(some))) > 1:
                    usual = sum(world.in_contact(each, prey) for each in some)
                    slots.append(NumberSlot("How many", most, max(1, min(usual, most)), sides=0))
                else:
                    foes = first.name if is_numbered else with_article(kind)
            slots += measuring.picks_for(world, first, action, guide.reach(first))
            words = label.format(foes=capital(foes), prey=prey.name)
            yield Offer(action, words, "claw", "", tuple(slots), minor=prey is not player)


def plan(world: Table, player: Figure, action: Action) -> Plan:
    if not (figures := due(world)):
        return refused("It is the party's turn.")
    if action.verb == GO_ON:
        return Plan(partial(finish, world), [])
    number = action.values.get(BY, player.id)
    if (other := world.figures.get(number) if isinstance(number, int) else None) is None:
        raise IllegalMoveError("There is no such figure.")
    if action.verb == HORDE:
        return _horde(world, other, action, figures)
    if other is not figures[0] or not other.living:
        return refused(f"It isn't the turn of {groups.definite_name(other)}.")
    values = {key: value for key, value in action.values.items() if key != BY}
    action = replace(action, figure=other.id, values=values)
    if (own := turns.plan(world, other, action)).free:
        raise IllegalMoveError("That isn't something to do in their turn.")
    return replace(own, resolve=partial(as_a_player, world, other, action, own))


def _horde(world: Table, prey: Figure, action: Action, zombies: Sequence[Figure]) -> Plan:
    guide = world.guide
    if zombies[0].living or prey not in guide.prey() or action.choice not in guide.horde_attacks:
        raise IllegalMoveError("There is no such attack to make now.")
    found = _able(world, zombies, prey, action.choice)
    named = (g for g in found if not action.figures or action.figures[0] in [f.id for f in g])
    if (group := next(named, None)) is None:
        raise IllegalMoveError("None of those is left to attack in this turn.")
    most = min(len(group), guide.at_once(zombies))
    if not 1 <= (count := action.number or 1) <= most:
        raise IllegalMoveError(f"Only {most} of those can still attack in this turn.")
    attackers = group[:count]
    stated, _ = measuring.read(world, attackers[0], action, guide.reach(attackers[0]))
    title = f"{capital(groups.headcount(world, attackers))} on {prey.name}"

    def strike(zombie: Figure) -> Plan:
        make = partial(guide.strike, zombie, prey, action.choice)
        return measuring.holding(world, replace(stated, actor=zombie.id), make)

    def resolve(referee: Referee) -> None:
        tell_all(referee, Report(f"{title}.", "news"))
        for zombie in attackers:
            if prey.id in world.figures and zombie.id in world.figures and not world.state.over:
                world.part(zombie)
                if stated.range <= world.beside:
                    world.close_on(zombie, prey)
                blow = strike(zombie)
                world.excuse(zombie)
                blow.resolve(referee)

    def preview() -> Preview:
        if not (first.preview and (one := first.preview()).title):
            return Preview(title)
        each = f"The first of {counted(count, 'attack')}: " if count > 1 else ""
        lines = [each + one.title, *one.lines, *guide.crowding(count, prey)]
        return replace(one, title=title, lines=lines)

    first = strike(attackers[0])
    return Plan(resolve, first.objections, preview)


def finish(world: Table, referee: Referee) -> None:
    """End the turn of those that are due."""
    figures, guide = due(world), world.guide
    if figures[0].side == "bystander":
        tell_all(referee, Report("The civilians move."))
        while (figures := due(world)) and figures[0].side == "bystander":
            world.levers.end_turn(figures[0], referee)
    elif figures[0].living:
        tell_all(referee, Report(f"{figures[0].name}'s turn is over."))
        world.levers.end_turn(figures[0], referee)
    else:
        tell_all(referee, Report(f"The {world.game.words.foes} have moved."))
        for zombie in figures[: guide.at_once(figures)]:
            if not guide.holds:
                world.part(zombie)
            guide.held_back(zombie)
            world.excuse(zombie)
