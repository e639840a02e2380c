"""The table as the players see it. Nothing on it is hidden."""

from collections.abc import Iterator
from functools import partial

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import RADIUS
from shamble.core.endings import heading, others_fates, party_fates
from shamble.core.names import capital, counted
from shamble.core.others import LOOKS, intent_of
from shamble.core.verdicts import headway, progress, reserves
from shamble.core.views import Counter, Epilogue, Fate, FigureView, Marker, View
from shamble.games.skirmish.hints import hint
from shamble.games.skirmish.horde import prey_of
from shamble.games.skirmish.mission import open_sites
from shamble.games.skirmish.outcome import arrived, intruders, kills
from shamble.games.skirmish.sheets import bystander_sheet, soldier_sheet, zombie_sheet
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World

_BELOW_THE_NAME = 130


def view(world: World) -> View:
    state = world.state
    return View(
        round=f"Round {state.round}",
        clock=state.contacts.clock() if state.contacts else "",
        goal=world.scenario.goal.text,
        progress=_progress(world),
        figures=[_portrait(world, figure) for figure in state.figures.values()],
        markers=list(_markers(world)),
        doors=list(state.doors),
        goal_cells=(),
        sight="0",
        goal_area=world.exit.corners if world.exit else (),
        hint=hint(world),
    )


def counter(world: World, figure: Figure) -> Counter:
    states = {
        "pinned": figure.slowed,
        "fired": figure.shots,
        "carrying": figure.id == world.state.carrier,
        "climbing": figure.climbed,
    }
    marks = [mark for mark, shown in states.items() if shown]
    name, look = figure.name, LOOKS.get(figure.side, "soldier")
    if figure.side == "zombie":
        name, look = name or capital(figure.kind), world.kind(figure).look
    icon = world.weapon(figure).icon if figure.weapon else ""
    return Counter(
        figure.id, name, look, figure.side, figure.at, figure.seat, icon, marks, photo=figure.photo
    )


def epilogue(world: World) -> Epilogue:
    state, goal = world.state, world.scenario.goal

    def fate(figure: Figure, words: str, alive: bool) -> Fate:
        down = f". {counted(figure.kills, 'foe')} down" if figure.side == "party" else ""
        return Fate(counter(world, figure), words + down, alive)

    safe = partial(arrived, world)
    living = party_fates(goal, state.over, world.soldiers, safe, "Still standing")
    living += others_fates(state.over, world.others, state.rescued, state.dismissed)
    dead = *state.fallen, *state.lost
    roll = [fate(each, words, True) for each, words in living]
    roll += [fate(each.figure, f"Fell in round {each.round}", False) for each in dead]
    tallies = [
        ("Rounds", str(state.round)),
        ("Foes down", str(kills(world))),
        ("Drawn by gunfire", str(state.drawn_count)),
    ]
    return Epilogue(heading(state.over, state.figures.values()), roll, tallies)


def _portrait(world: World, figure: Figure) -> FigureView:
    if figure.side == "zombie":
        intent, lure = _zombie_intent(world, figure)
        return FigureView(counter(world, figure), zombie_sheet(world, figure, intent), lure)
    sheet = soldier_sheet if figure.weapon else bystander_sheet
    return FigureView(counter(world, figure), sheet(world.rules, figure, _note(world, figure)))


def _note(world: World, person: Figure) -> str:
    if person.side != "party":
        return intent_of(person)
    if world.zombies_touching(person.at):
        return "In a zombie's grip, and can only fight."
    return f"Carrying the {world.scenario.goal.prize}." if person.id == world.state.carrier else ""


def _zombie_intent(world: World, zombie: Figure) -> tuple[str, Point | None]:
    if prey := prey_of(world, zombie):
        noun = "person" if prey.allegiance else "soldier"
        return f"After {prey.name}: the nearest {noun} that it can see.", prey.at
    if world.state.gunfire is None:
        return "It sees nobody and has heard no gunfire, so it stays put.", None
    return "It sees nobody, so it heads for the last gunfire.", world.state.gunfire


def _markers(world: World) -> Iterator[Marker]:
    if world.state.contacts:
        yield from world.state.contacts.markers()
    unsearched = open_sites(world)
    for number, site in enumerate(world.sites):
        # A building's name is painted across its middle.
        x, y = site.zone.middle
        at = site.zone.nearest((x, y + _BELOW_THE_NAME), RADIUS)
        if number in unsearched:
            yield Marker("search", at, f"{capital(site.name)}: go in, then search")
        elif site.zone in world.state.searched:
            yield Marker("searched", at, f"{capital(site.name)}: searched")
    if world.state.dropped:
        yield Marker("goal", world.state.dropped, f"The {world.scenario.goal.prize}: touch it")


def _progress(world: World) -> str:
    goal, state = world.scenario.goal, world.state
    if goal.kind != "bring":
        there = [arrived(world, soldier) for soldier in world.soldiers]
        made = headway(goal, state, there, kills(world))
    elif state.carrier is not None:
        made = f"{state.figures[state.carrier].name} has the {goal.prize}"
    elif state.dropped:
        made = f"The {goal.prize} is on the ground"
    else:
        made = f"{counted(len(open_sites(world)), 'place')} to search"
    notes = state.contacts.progress(goal, state.figures) if state.contacts else []
    if world.horde_mode:
        notes.append("Horde mode!")
    if state.rescued:
        notes.append(f"{len(state.rescued)} rescued")
    notes += reserves(world.scenario, state)
    return progress(goal, state, made, intruders(world), *notes)
