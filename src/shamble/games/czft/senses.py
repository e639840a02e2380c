"""Who has noticed whom: observation, stealth, noise and the alarm."""

from math import dist

from shamble.games.czft.attacks import murk
from shamble.games.czft.characters import has_gear
from shamble.games.czft.dice import D100
from shamble.games.czft.events import Checked
from shamble.games.czft.rolls import skill_check, skill_term
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import Figure
from shamble.games.czft.terrain import points
from shamble.games.czft.world import World
from shamble.kit import Modifier, Referee
from shamble.kit.attacks import total
from shamble.kit.engine import Did
from shamble.kit.showing import Point
from shamble.kit.tabletop import BASE

_COVER = ("light cover", "medium cover", "heavy cover")


def hindrances(rules: Rules, figure: Figure, cover: int) -> list[Modifier]:
    """Visibility and cover, which hinder looking and shooting alike."""
    clear = rules.visibility == "clear" or has_gear(rules, figure, "night vision")
    terms = [] if clear else murk(rules)
    if cover:
        terms.append((_COVER[cover - 1], rules.in_cover[cover - 1]))
    return terms


def surprised(world: World, target: Figure, attacker: Figure) -> bool:
    return not target.alert or world.is_behind(attacker, target)


def look_out(world: World, figure: Figure, referee: Referee) -> Figure | None:
    """The start of an activation, for one who has no player. Gives the nearest enemy it sees."""
    if not (figure.alert or world.state.free) and (seen := world.enemies_in_sight(figure)):
        easiest = max((_to_notice(world, figure, other) for other in seen), key=total)
        figure.alert = skill_check(figure, easiest, "observation", referee) >= 0
    if not figure.alert:
        return None
    if enemy := world.nearest_enemy(figure):
        figure.lure = enemy.at
    _raise_alarm(world, figure, referee)
    return enemy


def keep_watch(world: World, round: int, referee: Referee, late: Figure | None = None) -> None:
    """Out of combat, all who have noticed nobody look about them, with one die for each round.

    For a round that is past, they look only for the one who is `late` in making its move.
    """
    assert world.state.free
    faces = world.state.free.looks.setdefault(round, {})
    for figure in world.figures.values():
        if figure.alert or figure.side == "party":
            continue
        watched = [each for each in world.enemies(figure.side) if late is None or each is late]
        if not (seen := list(world.in_sight(figure, watched))):
            continue
        if figure.id not in faces:
            faces[figure.id] = referee.roll(D100, "observation", figure.id)
        easiest = max((_to_notice(world, figure, other) for other in seen), key=total)
        referee.tell(Checked(figure, easiest, faces[figure.id], "observation"))
        if faces[figure.id] <= total(easiest):
            figure.alert, figure.lure = True, seen[0].at


def _to_notice(world: World, figure: Figure, other: Figure) -> list[Modifier]:
    cover = world.terrain.cover(figure.at, other.at)
    terms = [skill_term(figure, "observation"), *hindrances(world.rules, figure, cover)]
    if other.sneaking:
        need = max(0, total(terms))
        terms.append(("halved by stealth", need // 2 - need))
    return terms


def _raise_alarm(world: World, figure: Figure, referee: Referee) -> None:
    woken = False
    for other in world.side(figure.side):
        if not other.alert and dist(figure.at, other.at) <= points(world.rules.alarm) + BASE:
            other.alert, other.lure, woken = True, figure.lure, True
    if woken and not figure.undead:
        referee.tell(Did(figure, "{who} raises the alarm.", tone="bad"))


def sneak(world: World, figure: Figure, modifier: int, referee: Referee) -> None:
    """After a move. The roll is made only while there could be someone to slip past."""
    figure.sneaking = False
    if figure.gait == "ran" or not figure.profile.skills.get("stealth"):
        return
    if (world.has_fog and figure.side == "party") or unwary(world, figure):
        terms = [skill_term(figure, "stealth"), ("GM", modifier)]
        figure.sneaking = skill_check(figure, terms, "stealth", referee) >= 0


def unwary(world: World, figure: Figure) -> bool:
    """Whether any enemy that it knows of has yet to notice anyone."""
    return any(not each.alert and world.knows(figure, each) for each in world.enemies(figure.side))


def make_noise(world: World, maker: Figure, at: Point, loud: bool) -> None:
    """Those who hear it learn the place, but not who is there."""
    for other in world.enemies(maker.side):
        if loud or dist(at, other.at) <= points(max(world.rules.walk, world.rules.run)) + 1 + BASE:
            other.lure = at
    if not loud:
        return
    maker.sneaking = False
    if maker.side == "party":
        world.note_gunfire(at)
    elif maker.side == "hostile":
        for comrade in world.side("hostile"):
            if not comrade.lure and comrade is not maker:
                comrade.lure = at
