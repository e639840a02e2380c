"""What a player is told of an action before committing to it."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from shamble.core.memos import by_identity
from shamble.core.names import counted, listed
from shamble.core.odds import percent
from shamble.core.plans import Preview
from shamble.engine.attacks import Attempt, Engagement, working
from shamble.engine.grid.moves import span
from shamble.engine.others import ENEMIES
from shamble.games.western.bodies import legless
from shamble.games.western.combat import behind, shot_dice
from shamble.games.western.dynamite import blast_dice
from shamble.games.western.horde import nearest_to
from shamble.games.western.odds import chances, kill_behind, kill_odds
from shamble.games.western.phrases import hit_table
from shamble.games.western.race import earns_free_shot, loaded_chance, race_chance
from shamble.games.western.rules import D6, Rules
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World

# The gun suggests no more bullets than give this chance of a kill.
_GOOD_ENOUGH = Fraction(65, 100)


def kill_chance(world: World, figure: Figure, gun: Carried, bullets: int) -> Fraction:
    return chances(world.hits, world.gun(gun).sides, world.shot_dice(figure, bullets))["kill"]


def label(world: World, shot: Engagement[Figure], bullets: int) -> str:
    """The chance of a kill."""
    sides, target = world.rules.weapons[shot.weapon].sides, shot.target
    dice = shot_dice(world, shot, bullets)
    return percent(kill_odds(world.hits, sides, dice, target.body, target.living))


def bullets_to_fire(world: World, figure: Figure, gun: Carried) -> int:
    enough = (n for n in range(1, gun.loaded) if kill_chance(world, figure, gun, n) >= _GOOD_ENOUGH)
    return next(enough, gun.loaded)


def bullets_to_load(world: World, room: int) -> int:
    """As many as are more likely than not to go in."""
    return _loads_under(world.rules)(room)


@by_identity
def _loads_under(rules: Rules) -> Callable[[int], int]:
    @cache
    def most_likely(room: int) -> int:
        return next((n for n in range(room, 0, -1) if 2 * loaded_chance(rules, n) > 1), 1)

    return most_likely


def shooting(world: World, shot: Engagement[Figure], bullets: int) -> Preview:
    rules, figure, target, gun = world.rules, shot.attacker, shot.target, shot.attacker.guns[0]
    sides, dice = world.gun(gun).sides, shot_dice(world, shot, bullets)
    odds = chances(world.hits, sides, dice, target.body, target.living)
    title = f"Kill {percent(odds['kill'])}"
    if not (target.living or legless(rules, target.body)):
        title += f", stop {percent(odds['stop'])}"
    away = span(world, world.distance(figure, target))
    left = max(0, gun.loaded - bullets)
    lines = [
        f"{gun.name.capitalize()}: {dice}d{sides} at {away}, leaving {left} loaded",
        hit_table(rules, sides),
    ]
    if shot.modifiers:
        lines.append(f"Dice: {working(shot.modifiers, based=False)}")
    elif dice < bullets:
        lines.append(f"With an arm hit, {bullets} bullets roll {counted(dice, 'die', 'dice')}")
    if not rules.blow_through:
        return Preview(title, lines)
    beyond = _in_line(world, figure, target)
    if beyond and not beyond[0].living:
        chance = percent(kill_behind(world.hits, sides, dice))
        lines.append(f"Torso hits blow through: {chance} to kill the one behind")
    friends = [each.name for each in beyond if each.side not in ENEMIES[figure.side]]
    warning = f"A torso hit can blow through into {listed(friends)}!" if friends else ""
    return Preview(title, lines, warning)


def _in_line(world: World, shooter: Figure, target: Figure) -> list[Figure]:
    """Everyone in sight whom a bullet could reach by blowing through, however many times."""
    known, line = world.known_to("party"), [target]
    for victim in line:
        beyond = behind(world, shooter, victim.cell)
        line += [each for each in beyond if each.cell in known and each not in line]
    return line[1:]


def blast(world: World, throw: Attempt[Figure], centre: int) -> Preview:
    figure, known = throw.attacker, world.known_to("party")
    cells = world.blast_cells(centre, world.rules.dynamite_blast)
    caught = [known[cell] for cell in cells if cell in known]
    friends = [each.name for each in caught if each.side not in ENEMIES[figure.side]]
    foes, dice = len(caught) - len(friends), blast_dice(world, throw)
    noun = "foe" if any(each.side == "hostile" for each in caught) else "zombie"
    return Preview(
        f"Dynamite: {counted(foes, noun)} in the blast",
        [f"{dice}d6, for {figure.name} to deal out evenly", hit_table(world.rules, D6)],
        f"This will hit {listed(friends)}!" if friends else "",
        blast=[world.grid.centres[cell] for cell in cells],
    )


def reloading(world: World, figure: Figure, bullets: int, head_start: int) -> Preview:
    rules = world.rules
    chance = race_chance(rules, bullets, head_start)
    title = f"Load {counted(bullets, 'bullet')}: {percent(chance)} to win"
    prize = "LOADED earns a free shot"
    if not earns_free_shot(world, figure.guns[0], bullets):
        prize = f"No free shot: that takes {rules.free_shot_from} bullets, or filling an empty gun"
    threat = "URGH gives the nearest zombies a turn"
    if nearest := nearest_to(
        world, figure, [each for each in world.foes_in_sight() if not each.living]
    ):
        away = span(world, world.board.field(figure.cell)[nearest[0].cell])
        threat += f": {len(nearest)} in sight at {away}"
    lines = [prize, threat]
    if rules.reload_race != "untimed":
        pace = "second" if rules.seconds_per_die == 1 else f"{rules.seconds_per_die:g} seconds"
        lines.insert(0, f"That is if you seat a die every {pace}")
    return Preview(title, lines)
