"""What a player is told of an action before committing to it."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from shamble.core.memos import by_identity
from shamble.core.names import counted, listed
from shamble.core.odds import percent
from shamble.core.plans import Preview
from shamble.engine.attacks import Attempt, Engagement
from shamble.engine.grid.moves import span
from shamble.engine.inventions.odds import expected, variants
from shamble.engine.others import ENEMIES
from shamble.games.western.bodies import Victim, legless
from shamble.games.western.combat import behind, shot_dice
from shamble.games.western.dynamite import blast_dice
from shamble.games.western.horde import nearest_to
from shamble.games.western.odds import chances, kill_odds, share_taken, shot_odds
from shamble.games.western.phrases import hit_table, working_of
from shamble.games.western.race import earns_free_shot, loaded_chance, race_chance
from shamble.games.western.rules import D6, Rules
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World

# The gun suggests no more bullets than give this chance of a kill.
GOOD_ENOUGH = 0.65


def kill_chance(world: World, figure: Figure, gun: Carried, bullets: int) -> Fraction:
    """On the plainest of zombies, with no inventions."""
    dice = max(1, bullets - world.rules.arm_penalty * figure.body.arms)
    return chances(world.hits, world.gun(gun).sides, dice, Victim())["kill"]


def label(world: World, shot: Engagement[Figure], bullets: int) -> str:
    """The chance of a kill or, on a zombie that is too sturdy for that, of a wound."""
    rules, sides = world.rules, world.rules.weapons[shot.weapon].sides
    victim = shot.target.as_victim(rules)

    def kills(shot: Engagement[Figure]) -> dict[str, Fraction]:
        return {"kill": kill_odds(world.hits, sides, shot_dice(rules, shot, bullets), victim)}

    if (kill := expected(shot, kills)["kill"]) or victim.living:
        return percent(kill)
    wound = shot_odds(rules, shot, bullets).get("wound")
    return f"wound {percent(wound)}" if wound else percent(kill)


def best_volley(world: World, shot: Engagement[Figure], loaded: int) -> tuple[int, float]:
    """Under inventions, how many bullets to fire, and the share of its life that they take."""
    rules, sides = world.rules, world.rules.weapons[shot.weapon].sides
    victim, taken = shot.target.as_victim(rules), 0.0
    ways = [(float(p), each) for p, each in variants(shot)] if shot.house.undecided else [(1, shot)]
    for bullets in range(1, loaded + 1):
        dice = ((chance, shot_dice(rules, each, bullets)) for chance, each in ways)
        taken = sum(chance * share_taken(world.hits, sides, n, victim) for chance, n in dice)
        if taken >= GOOD_ENOUGH:
            return bullets, taken
    return loaded, taken


def bullets_to_fire(world: World, figure: Figure, gun: Carried) -> int:
    enough = (n for n in range(1, gun.loaded) if kill_chance(world, figure, gun, n) >= GOOD_ENOUGH)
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
    sides, dice = world.gun(gun).sides, shot_dice(rules, shot, bullets)
    beyond = _in_line(world, figure, target) if rules.blow_through else []
    back = beyond[0].as_victim(rules) if beyond and not beyond[0].living else None
    odds = shot_odds(rules, shot, bullets, back)
    title = f"Kill {percent(odds['kill'])}"
    if "wound" in odds:
        title += f", wound {percent(odds['wound'])}"
    if not (target.living or legless(rules, target.body)):
        title += f", stop {percent(odds['stop'])}"
    away = span(world, world.distance(figure, target))
    left = max(0, gun.loaded - bullets)
    lines = [
        f"{gun.name.capitalize()}: {dice}d{sides} at {away}, leaving {left} loaded",
        hit_table(rules, sides, shot.house.headshots),
        *working_of(shot),
    ]
    if figure.body.arms and dice < bullets and not (shot.modifiers or shot.house.damage):
        lines.append(f"With an arm hit, {bullets} bullets roll {counted(dice, 'die', 'dice')}")
    if back:
        chance = percent(odds["kill_behind"])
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
    foes, dice = len(caught) - len(friends), blast_dice(world.rules, throw)
    noun = "foe" if any(each.side == "hostile" for each in caught) else "zombie"
    lines = [f"{dice}d6, for {figure.name} to deal out evenly", hit_table(world.rules, D6)]
    own = (line for each in caught for line in working_of(world.catching(throw, each)))
    return Preview(
        f"Dynamite: {counted(foes, noun)} in the blast",
        list(dict.fromkeys([*lines, *working_of(throw), *own])),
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
