"""The table as the players see it. Every figure on it is shown, as a miniature would be."""

from collections.abc import Iterator
from functools import partial

from shamble.core.endings import RESCUED, heading, others_fates, party_fates
from shamble.core.names import counted
from shamble.core.verdicts import headway, progress, reserves
from shamble.core.views import Counter, Epilogue, Fate, FigureView, Marker, View
from shamble.games.czft.characters import lame
from shamble.games.czft.movement import overloaded
from shamble.games.czft.outcome import arrived, intruders, kills
from shamble.games.czft.sheets import sheet
from shamble.games.czft.state import Figure
from shamble.games.czft.world import World

_VISIBILITY = {"clear": "", "poor": "Rain", "medium": "Twilight", "heavy": "Dark"}


def view(world: World) -> View:
    state, goal = world.state, world.scenario.goal
    markers = (
        [Marker("goal", state.prize, f"The {goal.prize}: stop beside it")] if state.prize else []
    )
    notes = [_VISIBILITY[world.rules.visibility]]
    if state.contacts:
        markers += state.contacts.markers()
        notes.append(state.contacts.clock())
    return View(
        round=f"Round {state.round}",
        clock=". ".join(filter(None, notes)),
        goal=goal.text,
        progress=_progress(world),
        figures=[_portrait(world, figure) for figure in state.figures.values()],
        markers=markers,
        doors=list(state.doors),
        goal_cells=(),
        sight="0",
        goal_area=world.exit.corners if world.exit else (),
    )


def counter(world: World, figure: Figure) -> Counter:
    gun = figure.arms[0] if figure.arms and not figure.undead else None
    states = {
        figure.stance: figure.stance != "standing",
        "still": not figure.alert,
        "aiming": figure.aim_at is not None,
        "pinned": figure.held_by is not None,
        "injured": any(part.left < part.full for part in figure.body.values()),
        "empty": gun and gun.calibre and not gun.loaded,
        "carrying": figure.id == world.state.carrier,
    }
    return Counter(
        figure.id,
        figure.name,
        world.rules.roles[figure.profile.role].look,
        figure.side,
        figure.at,
        figure.seat,
        world.weapons[gun.name].icon if gun else "",
        [mark for mark, shown in states.items() if shown],
        figure.facing,
        figure.photo,
    )


def _portrait(world: World, figure: Figure) -> FigureView:
    note = " ".join(_notes(world, figure))
    return FigureView(counter(world, figure), sheet(world.rules, world.weapons, figure, note))


def _notes(world: World, figure: Figure) -> Iterator[str]:
    figures = world.state.figures
    if not figure.alert:
        yield "Has noticed nobody."
    if figure.undead:
        yield "Only a head wound stops it."
    if figure.gait:
        yield f"Last {figure.gait}{', stealthily' if figure.sneaking else ''}."
    if mark := figures.get(figure.aim_at or 0):
        yield f"Has aimed at {mark.name} for {counted(figure.aimed, 'round')}."
    if holder := figures.get(figure.held_by or 0):
        yield f"Held by {holder.name}."
    if figure.task:
        yield f"Busy: {figure.task}."
    if figure.reloading:
        yield f"Partway through loading the {figure.reloading[0]}."
    if lame(figure):
        yield "Can only crawl."
    elif overloaded(world, figure):
        yield "Carries too much to run."


def _progress(world: World) -> str:
    goal, state = world.scenario.goal, world.state
    if carrier := state.figures.get(state.carrier or 0):
        made = f"{carrier.name} has the {goal.prize}"
    elif state.prize:
        made = f"Nobody has the {goal.prize}"
    elif goal.kind == "defeat":
        made = f"{len(world.enemies['party'])} still up"
    else:
        there = [arrived(world, figure) for figure in world.party]
        made = headway(goal, state, there, kills(world))
    notes = state.contacts.progress(goal, state.figures) if state.contacts else []
    notes += reserves(world.scenario, state)
    return progress(goal, state, made, intruders(world), *notes)


def epilogue(world: World) -> Epilogue:
    state, goal = world.state, world.scenario.goal

    def fate(figure: Figure, words: str, alive: bool) -> Fate:
        score = f", with {counted(figure.kills, 'kill')}" if figure.side == "party" else ""
        return Fate(counter(world, figure), words + score, alive)

    others = *world.sides["friend"], *world.sides["bystander"]
    living = party_fates(goal, state.over, world.party, partial(arrived, world), "Came through")
    living += others_fates(state.over, others, state.brought_out, state.dismissed)
    unnamed = state.rescued - len(state.brought_out)
    rescued = unnamed + sum(words == RESCUED for _, words in living)
    dead = *state.fallen, *state.lost
    roll = [fate(each, words, True) for each, words in living]
    roll += [fate(each.figure, f"Killed in round {each.round}", False) for each in dead]
    tallies = [
        ("Rounds", str(state.round)),
        ("Rounds fired", str(state.rounds_fired)),
        ("Attacks that hit", f"{state.hits} of {state.attacks}"),
        ("Kills", str(kills(world))),
    ]
    if rescued:
        tallies.append((RESCUED, str(rescued)))
    return Epilogue(heading(state.over, state.figures.values()), roll, tallies)
