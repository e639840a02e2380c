"""Reloading: a race between the player's fingers and the GM's dice."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from shamble.games.western import horde
from shamble.games.western.rules import Rules
from shamble.games.western.state import Carried, Figure
from shamble.games.western.words import Moaned
from shamble.games.western.world import World
from shamble.kit import Choice, Preview, Referee, percent
from shamble.kit.attacks import Odds, by_identity, odds_after
from shamble.kit.engine import Did
from shamble.kit.grid import span
from shamble.kit.showing import Moan, Question, Race, counted

_SECOND = 1000


def reload(
    world: World, figure: Figure, bullets: int, referee: Referee, head_start: int = 0
) -> None:
    """`head_start` is the GM's modifier, in seconds. Only the party ever races in earnest."""
    ours = figure.side == "party"
    rules, gun = world.rules, figure.guns[0]
    if not ours:
        rules = replace(rules, reload_race="untimed")
    load = f"{counted(bullets, 'bullet')} into the {gun.name}"
    referee.tell(Did(figure, "{who} starts to load {thing}.", thing=load))
    rolled: tuple[int, ...] = ()
    while not _matched(rolled):
        rolled = _lumber(rolled, rules.gm_sides, figure.id, referee)
    # This stands unless a player is asked, so a bot's race is always untimed.
    seated = untimed_seated(rules, bullets, len(rolled), head_start)
    if rules.reload_race == "table":
        seated = _run_at_the_table(figure, bullets, seated, referee)
    else:
        times = _moan_times(rules, len(rolled), figure, referee)
        if head_start:
            times[1:] = [max(0, at + head_start * _SECOND) for at in times[1:]]
        moans = tuple(map(Moan, times, rolled))
        if rules.reload_race == "live" and not world.has_map:
            seated = _run_with_real_dice(figure, world.gun(gun).sides, bullets, moans, referee)
        elif rules.reload_race == "live":
            seated = _run_live(figure, world.gun(gun).sides, bullets, moans, seated, referee)
        for moan in moans if seated < bullets else _before_loaded(rules, moans, bullets):
            referee.tell(Moaned(figure, moan.face, moan is moans[-1]))

    figure.free_shot = seated == bullets and earns_free_shot(world, gun, bullets)
    gun.loaded += seated
    world.note("reload", figure, gun.name)
    wanted = counted(bullets, "bullet")
    if seated == bullets:
        prize = ", and has a free shot" if figure.free_shot else ""
        referee.tell(Did(figure, f"LOADED! {{who}} gets {wanted} in{prize}.", tone="good"))
        world.state.races_won += ours
    else:
        loaded = f"{seated} of {wanted}" if seated else "no bullets"
        words = "URGH! {who} gets {thing} in, and the nearest zombies take a turn."
        referee.tell(Did(figure, words, thing=loaded, tone="bad"))
        world.state.races_lost += ours
        horde.rouse_nearest(world, figure)
        if ours:
            _stir_unseen(world, referee)


def preview(world: World, figure: Figure, bullets: int, head_start: int) -> Preview:
    rules = world.rules
    chance = race_chance(rules, bullets, head_start)
    title = f"Load {counted(bullets, 'bullet')}: {percent(chance)} to win"
    prize = "LOADED earns a free shot"
    if not earns_free_shot(world, figure.guns[0], bullets):
        prize = f"No free shot: that takes {rules.free_shot_from} bullets, or filling an empty gun"
    threat = "URGH gives the nearest zombies a turn"
    seen = list(filter(world.seen, world.zombies()))
    if world.has_map and (nearest := world.nearest_to(figure, seen)):
        away = span(world, world.board.field(figure.cell)[nearest[0].cell])
        threat += f": {len(nearest)} in sight at {away}"
    lines = [prize, threat]
    if rules.reload_race != "untimed":
        pace = "second" if rules.seconds_per_die == 1 else f"{rules.seconds_per_die:g} seconds"
        lines.insert(0, f"That is if you seat a die every {pace}")
    return Preview(title, lines)


def bullets_to_load(rules: Rules, room: int) -> int:
    """As many as are more likely than not to go in."""
    return max(1, min(room, _most_likely_to_load(rules)))


@by_identity
def _most_likely_to_load(rules: Rules) -> int:
    counts = range(1, max(gun.holds for gun in rules.weapons.values()) + 1)
    return sum(2 * loaded_chance(rules, bullets) > 1 for bullets in counts)


def _stir_unseen(world: World, referee: Referee) -> None:
    """If all that URGH wakes are hidden, they go at once: a turn of their own would show them."""
    woken = world.state.horde
    if not any(world.seen(world.figures[each]) for each in woken):
        while woken and not world.state.over:
            horde.activate(world, world.figures[woken.pop(0)], referee)


def earns_free_shot(world: World, gun: Carried, bullets: int) -> bool:
    fills_an_empty_gun = bullets == world.gun(gun).holds
    return bullets >= world.rules.free_shot_from or fills_an_empty_gun


def untimed_seated(rules: Rules, bullets: int, urgh_on: int, head_start: int = 0) -> int:
    """How many dice are seated before the GM's die of that number. A tie is URGH."""
    urgh_at = (urgh_on - 1) * _milliseconds(rules.seconds_per_moan) + head_start * _SECOND
    pace = _milliseconds(rules.seconds_per_die)
    if urgh_at <= 0:
        return 0
    return min(bullets, (urgh_at - 1) // pace) if pace else bullets


@cache
def urgh_odds(sides: int) -> Odds[int]:
    """The chance that URGH comes on each of the GM's dice."""

    def one_more(rolled: tuple[int, ...], referee: Referee) -> tuple[int, ...]:
        return rolled if _matched(rolled) else tuple(sorted(_lumber(rolled, sides, 0, referee)))

    start: tuple[int, ...] = ()
    odds: Odds[int] = defaultdict(Fraction)
    for rolled, chance in odds_after(sides + 1, one_more, start).items():
        odds[len(rolled)] += chance
    return dict(odds)


def loaded_chance(rules: Rules, bullets: int, head_start: int = 0) -> Fraction:
    """In an untimed race."""
    odds = urgh_odds(rules.gm_sides).items()
    won = (
        chance for die, chance in odds if untimed_seated(rules, bullets, die, head_start) == bullets
    )
    return sum(won, Fraction(0))


def race_chance(rules: Rules, bullets: int, head_start: int = 0) -> Fraction:
    """For a player who keeps the untimed pace. In a live race, the GM's pace varies."""
    if rules.reload_race != "live":
        return loaded_chance(rules, bullets, head_start)
    done_at = bullets * _milliseconds(rules.seconds_per_die) - head_start * _SECOND
    gap = _milliseconds(rules.seconds_per_moan)
    chance = Fraction(0)
    for die, urgh in urgh_odds(rules.gm_sides).items():
        ways = _pace_ways(rules.moan_jitter, die - 1)
        late = sum(count for per_cent, count in ways.items() if gap * per_cent // 100 > done_at)
        chance += urgh * Fraction(late, ways.total())
    return chance


@cache
def _pace_ways(spread: int, gaps: int) -> Counter[int]:
    """In how many ways so many gaps can add up to each length, in per cent of a usual gap."""
    if not gaps:
        return Counter([0])
    ways = Counter[int]()
    for so_far, count in _pace_ways(spread, gaps - 1).items():
        ways.update(dict.fromkeys(range(so_far + 100 - spread, so_far + 101 + spread), count))
    return ways


def _lumber(rolled: tuple[int, ...], sides: int, figure: int, referee: Referee) -> tuple[int, ...]:
    return *rolled, referee.roll(sides, "moan", figure)


def _matched(rolled: Sequence[int]) -> bool:
    return len(set(rolled)) < len(rolled)


def _milliseconds(seconds: float) -> int:
    return round(seconds * _SECOND)


def _moan_times(rules: Rules, dice: int, figure: Figure, referee: Referee) -> list[int]:
    """When each of the GM's dice lands."""
    spread, gap = rules.moan_jitter, _milliseconds(rules.seconds_per_moan)
    if rules.reload_race != "live":
        return [number * gap for number in range(dice)]
    times = [0]
    for _ in range(dice - 1):
        per_cent = 100 - spread + referee.roll(2 * spread + 1, "pace", figure.id) - 1
        times.append(times[-1] + gap * per_cent // 100)
    return times


def _run_live(
    figure: Figure, sides: int, bullets: int, moans: tuple[Moan, ...], usual: int, referee: Referee
) -> int:
    faces = tuple([referee.roll(sides, "bullet", figure.id) for _ in range(bullets)])
    race = Race(sides, faces, tuple([die % sides + 1 for die in range(bullets)]), moans)
    text = f"Turn and seat {counted(bullets, 'die', 'dice')} in order, before the GM rolls a match."
    return int(referee.ask(Question("race", figure.id, text, (), str(usual), race=race)))


def _run_with_real_dice(
    figure: Figure, sides: int, bullets: int, moans: tuple[Moan, ...], referee: Referee
) -> int:
    """The phone moans. It can't see the dice, so its race has one thing to seat: the last."""
    dice = counted(bullets, f"real d{sides}")
    text = f"Roll {dice}, turn and set down each in order, and then tap LOADED."
    race = Race(sides, (1,), (1,), moans)
    if int(referee.ask(Question("race", figure.id, text, (), "0", race=race))):
        return bullets
    if bullets == 1:
        return 0
    choices = tuple(Choice(str(count), str(count)) for count in range(bullets))
    text = "URGH! How many dice had you set down?"
    return int(referee.ask(Question("set down", figure.id, text, choices, "0")))


def _run_at_the_table(figure: Figure, bullets: int, usual: int, referee: Referee) -> int:
    choices = (
        Choice(str(bullets), "LOADED!", "Every die was set down first"),
        *(Choice(str(count), f"URGH! {count} set down") for count in range(bullets)),
    )
    text = f"Race the GM with {counted(bullets, 'real die', 'real dice')}. How did it end?"
    return int(referee.ask(Question("race", figure.id, text, choices, str(usual))))


def _before_loaded(rules: Rules, moans: Sequence[Moan], bullets: int) -> list[Moan]:
    """The GM's dice that had surely landed before LOADED. The rules don't time a live hand."""
    pace = 0 if rules.reload_race == "live" else _milliseconds(rules.seconds_per_die)
    return [moan for moan in moans[:-1] if moan.at <= bullets * pace]
