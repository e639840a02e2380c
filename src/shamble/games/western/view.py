"""What the party can see, during the game and at its end."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from shamble.core.endings import heading, others_fates, party_fates
from shamble.core.grid.moves import span
from shamble.core.names import capital, counted
from shamble.core.others import LOOKS, intent_of
from shamble.core.verdicts import headway, progress, reserves
from shamble.core.views import Counter, Epilogue, Fate, FigureView, Marker, View
from shamble.encounters.grid_scene import contact_markers
from shamble.games.western.bodies import legless, stamina
from shamble.games.western.horde import prey_of
from shamble.games.western.outcome import kills_of, party_kills, quarry
from shamble.games.western.rules import DYNAMITE
from shamble.games.western.sheets import character_sheet, zombie_sheet
from shamble.games.western.state import Figure
from shamble.games.western.world import World

_MOST_INJURIES = 3


def view(world: World, all_seeing: bool = False) -> View:
    state = world.state
    sight = world.board_mask() if all_seeing or state.over else world.sight("party")
    seen = [figure for figure in state.figures.values() if sight >> figure.cell & 1]
    people = [figure for figure in seen if figure.side != "zombie"]
    return View(
        round=f"Round {state.round}",
        clock=state.contacts.clock() if state.contacts else "",
        goal=world.scenario.goal.text,
        progress=_progress(world),
        figures=[_portrait(world, figure, people) for figure in seen],
        markers=list(_markers(world, sight)),
        doors=[door.state for door in state.doors],
        goal_cells=world.goal_cells,
        sight=f"{sight:x}",
    )


def epilogue(world: World) -> Epilogue:
    state = world.state

    def fate(figure: Figure, words: str, alive: bool) -> Fate:
        kills = f". {counted(kills_of(world, figure), 'kill')}" if figure.side == "party" else ""
        return Fate(counter(world, figure), words + kills, alive)

    living = party_fates(world.scenario.goal, state.over, world.party(), world.arrived, "Survived")
    living += others_fates(state.over, world.others(), state.rescued, state.dismissed)
    roll = [fate(each, words, True) for each, words in living]
    for each, round in (*state.fallen, *state.lost, *state.lost_unseen):
        if each.side != "hostile":
            roll.append(fate(each, f"Killed in round {round}", False))
    tallies = [
        ("Rounds", str(state.round)),
        ("Foes put down", str(party_kills(world))),
        ("Reload races won", f"{state.races_won} of {state.races_won + state.races_lost}"),
    ]
    return Epilogue(heading(state.over, state.figures.values()), roll, tallies)


def counter(world: World, figure: Figure) -> Counter:
    return Counter(
        id=figure.id,
        name=figure.name or capital(figure.kind),
        look=LOOKS.get(figure.side, "cowboy") if figure.living else world.kind(figure).look,
        side=figure.side,
        at=world.grid.centres[figure.cell],
        seat=figure.seat,
        weapon=world.gun(figure.guns[0]).icon if figure.guns else "",
        marks=_marks(world, figure),
        photo=figure.photo,
    )


def _marks(world: World, figure: Figure) -> list[str]:
    body = figure.body
    stopped = not any(world.speeds(figure)) if figure.living else legless(world.rules, body)
    conditions = (
        ("crawling" if stopped else "limping", body.legs),
        ("maimed", body.arms),
        ("prone", figure.prone),
        ("empty", figure.guns and not figure.guns[0].loaded),
    )
    quarters = body.damage * (_MOST_INJURIES + 1) // stamina(world.rules)
    injuries = min(_MOST_INJURIES, max(1, quarters)) if body.damage else 0
    return ["injured"] * injuries + [mark for mark, applies in conditions if applies]


def _portrait(world: World, figure: Figure, known: Sequence[Figure]) -> FigureView:
    """A zombie is said to be after the nearest of the `known`, so as to point at nobody hidden."""
    drawn = counter(world, figure)
    if figure.living:
        sheet = character_sheet(world.rules, figure, *world.speeds(figure))
        return FigureView(
            drawn, sheet if figure.side == "party" else replace(sheet, note=intent_of(figure))
        )
    heading_for, intent = None, "It can't get at anyone."
    if legless(world.rules, figure.body):
        intent = "It can't move or lunge, but claws anyone who comes next to it."
    elif found := prey_of(world, figure, known):
        steps, prey = found
        heading_for = world.grid.centres[prey.cell]
        intent = f"After {prey.name}: the nearest survivor, {span(world, steps)} away on foot."
    return FigureView(drawn, zombie_sheet(world, figure, intent), heading_for)


def _markers(world: World, sight: int) -> Iterator[Marker]:
    centres = world.grid.centres
    if contacts := world.state.contacts:
        yield from contact_markers(world, contacts, sight)
    for loot in world.state.loot:
        weapon, at = loot.weapon, centres[loot.cell]
        if weapon.name == DYNAMITE:
            yield Marker("loot", at, "A stick of dynamite", DYNAMITE)
        else:
            gun = world.gun(weapon)
            label = f"{weapon.name.capitalize()}: range {gun.range}, {weapon.loaded} loaded"
            yield Marker("loot", at, label, gun.icon)
    if world.scenario.goal.kind == "defeat":
        for zombie in quarry(world):
            if not sight >> zombie.cell & 1:
                yield Marker("goal", centres[zombie.cell], "A legless zombie was left here")


def _progress(world: World) -> str:
    goal, state = world.scenario.goal, world.state
    so_far = headway(goal, state, list(map(world.arrived, world.party())), party_kills(world))
    notes = state.contacts.progress(goal, state.figures) if state.contacts else []
    if state.rescued:
        notes.append(f"{len(state.rescued)} rescued")
    notes += reserves(world.scenario, state)
    return progress(goal, state, so_far, len(world.intruders()), *notes)
