"""What players at a real table are shown, and told to put on it."""

from collections.abc import Iterator

from msgspec.structs import replace

from shamble.core.names import capital, counted, listed, with_article
from shamble.core.referee import Referee
from shamble.core.views import Arrival, CompanionView, FigureView, FoeGroup, Report, View
from shamble.engine import views
from shamble.engine.companion import groups, opposition
from shamble.engine.companion.measuring import Table
from shamble.engine.companion.scenarios import OWN_GOAL
from shamble.engine.companion.space import Whence
from shamble.engine.events import tell_all
from shamble.engine.state import Figure

_DEGREES_AN_HOUR = 30


def view(world: Table, for_gm: bool = False) -> View:
    horde = groups.grouped(world, world.zombies())
    stand_ins = {each.id: group[0].id for group in horde for each in group}
    order = list(dict.fromkeys(stand_ins.get(each, each) for each in world.guide.order()))
    counts = [_counted(world, each) for each in horde]
    up = [] if world.state.over else _up(world)
    about = up[0].id if len(up) == 1 else None
    return View(
        round=f"Round {world.state.round}",
        clock=world.guide.clock(),
        goal=world.scenario.goal.text,
        progress=views.progress(world, with_headway=_has_headway(world)),
        figures=[_portrait(world, each, for_gm) for each in world.figures.values()],
        markers=[],
        doors=[],
        goal_cells=(),
        sight="0",
        companion=CompanionView(*_step(world, up), counts, list(_box(world)), order, about),
    )


def _counted(world: Table, group: list[Figure]) -> FoeGroup:
    first, label = group[0], groups.label(world, group)
    marker, wounds = groups.marker(world, first), groups.wounds(world, first)
    return FoeGroup(first.id, len(group), label, marker, wounds)


def _has_headway(world: Table) -> bool:
    """Players who bring a scenario of their own may have no way out to make for."""
    return world.scenario.goal != OWN_GOAL or bool(world.notes.arrived)


def _portrait(world: Table, figure: Figure, for_gm: bool) -> FigureView:
    """What a zombie is heading for, and which way anyone faces, can be seen on the table."""
    portrait = world.display.portrait(figure, for_gm)
    portrait.counter.facing = portrait.heading_for = None
    if not figure.living:
        portrait.sheet.note = groups.marker(world, figure)
    return portrait


def _up(world: Table) -> list[Figure]:
    """Those of the party who may act, or only the one who has begun to."""
    up = [world.figures[each] for each in world.game.may_act(world)]
    return [each for each in up if world.guide.has_begun(each)][:1] or up


def _step(world: Table, up: list[Figure]) -> tuple[str, str]:
    if over := world.state.over:
        return "The game is over", over.reason
    if up:
        title = f"{up[0].name}'s turn" if len(up) == 1 else "The party's turn"
        order = f"{listed([each.name for each in up])} act in any order. " if up[1:] else ""
        return title, order + world.guide.party_step(up)
    if due := opposition.due(world):
        return opposition.step(world, due)
    return f"Round {world.state.round}", ""


def _box(world: Table) -> Iterator[str]:
    if not (contacts := world.state.contacts):
        return
    deck, words = contacts.pile.deck, world.game.words
    standing = {"zombies": world.zombies(), "civilians": world.side("bystander")}
    nouns = {"zombies": (words.foe, words.foes), "civilians": ("civilian", "civilians")}
    for kind, card in {card.kind: card for card in deck.cards if card.kind in nouns}.items():
        if (owned := deck.owned(card)) is not None:
            yield counted(max(0, owned - len(standing[kind])), *nouns[kind])


def retold(world: Table, report: Report | None) -> Report | None:
    """With nothing for a map to act out. A horde's part is told one zombie at a time."""
    if report is None:
        return None
    one = capital(with_article(world.game.words.foe))
    text = report.text or (f"{one} {report.crowd[0]}." if report.crowd else "")
    report = replace(report, text=text, cue=None, crowd=None)
    return report if text or report.die or report.body or report.turned else None


def keep_up(world: Table, referee: Referee) -> None:
    """As a step ends, say which markers and which miniatures the table now needs."""
    groups.renumber(world, referee)
    parties: dict[Whence | None, list[Figure]] = {}
    for figure in (each for each in world.newcomers if each.id in world.figures):
        parties.setdefault(world.whence.get(world.place_of(figure)), []).append(figure)
    for whence, figures in parties.items():
        people = [each for each in figures if each.living]
        zombies = groups.grouped(world, (each for each in figures if not each.living), False)
        for group in filter(None, (*zombies, people)):
            tell_all(referee, _arriving(world, group, whence))
    world.newcomers.clear()
    world.whence.clear()


def _arriving(world: Table, group: list[Figure], whence: Whence | None) -> Report:
    first, is_one = group[0], len(group) == 1
    if groups.is_nameless(first):
        who = groups.headcount(world, group)
        name = first.kind if is_one else world.game.words.plural(first.kind)
    else:
        who, name = listed([each.name for each in group]), first.name if is_one else "people"
    text, arrival = f"Put {who} on the table", Arrival(len(group), name)
    if whence and not whence.distance:
        text += f", next to {whence.of}"
    elif whence:
        text += f", {whence.distance} from {whence.of}, at {whence.hour} o'clock"
        degrees = whence.hour * _DEGREES_AN_HOUR % 360
        arrival = replace(arrival, distance=whence.distance, degrees=degrees)
    return Report(f"{text}.", "news", arrival=arrival)
