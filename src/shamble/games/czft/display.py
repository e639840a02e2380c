"""How a firefight looks, what a tap on a figure tells, and what is counted at the end."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from shamble.games.czft import characters
from shamble.games.czft.attacks import Wound
from shamble.games.czft.characters import lame, modifier, profile_for, roll_attributes
from shamble.games.czft.movement import overloaded
from shamble.games.czft.rules import Rules
from shamble.games.czft.setting import look_of, names_for, roles_of
from shamble.games.czft.state import ATTRIBUTES, CON, STR, Figure
from shamble.games.czft.tables import Weapon, spelt
from shamble.games.czft.wording import kilos, skill_list, titled, weapon_line
from shamble.games.czft.world import World
from shamble.kit import Referee
from shamble.kit.engine import RESCUED, Display, one_of, rescues
from shamble.kit.showing import Body, Counter, Gauge, Hit, Part, Sheet, capital, counted

HITS, CRITICALS = "Attacks that hit", "Hits that were critical"

_VISIBILITY = {"clear": "", "poor": "Rain", "medium": "Twilight", "heavy": "Dark"}


class CzftDisplay(Display[World, Figure]):
    survived = "Came through"

    def counter(self, figure: Figure) -> Counter:
        counter = super().counter(figure)
        counter.facing = figure.facing
        return counter

    def look(self, figure: Figure) -> str:
        return look_of(self.world.rules, figure.profile.role, figure.profile.race)

    def weapon_icon(self, figure: Figure) -> str:
        armed = figure.arms and not figure.undead
        return self.world.weapons[figure.arms[0].name].icon if armed else ""

    def marks(self, figure: Figure) -> list[str]:
        gun = figure.arms[0] if figure.arms and not figure.undead else None
        states = {
            figure.stance: figure.stance != "standing",
            "still": not figure.alert,
            "aiming": figure.aim_at is not None,
            "pinned": figure.held_by is not None,
            "injured": any(part.left < part.full for part in figure.body.values()),
            "empty": gun and gun.calibre and not gun.loaded,
        }
        return [mark for mark in states if states[mark]]

    def sheet(self, figure: Figure, for_gm: bool) -> Sheet:
        return sheet(self.world.rules, self.world.weapons, figure)

    def intent(self, figure: Figure, for_gm: bool) -> tuple[str, None]:
        return " ".join(_notes(self.world, figure, for_gm)), None

    def clock(self) -> str:
        return ". ".join(filter(None, [_VISIBILITY[self.world.rules.visibility], super().clock()]))

    def fight_so_far(self) -> str:
        world = self.world
        return super().fight_so_far() if world.has_fog else f"{len(world.foes())} still up"

    def score(self, figure: Figure) -> str:
        return f", with {counted(figure.kills, 'kill')}" if figure.side == "party" else ""

    def tallies(self) -> dict[str, object]:
        state = self.world.state
        tallies: dict[str, object] = {
            "Rounds fired": state.ammunition,
            HITS: f"{state.hits} of {state.attacks}",
            "Kills": self.world.party_kills(),
        }
        if rescued := rescues(self.world):
            tallies[RESCUED] = rescued
        return tallies

    def measures(self) -> dict[str, tuple[int, int]]:
        state = self.world.state
        return {
            HITS: (state.hits, state.attacks),
            CRITICALS: (state.criticals, state.hits),
            "Kills": (self.world.party_kills(), 1),
        }


def _notes(world: World, figure: Figure, for_gm: bool) -> Iterator[str]:
    figures = world.figures
    if not figure.alert:
        yield "Has noticed nobody."
    if world.only_head_kills(figure):
        yield "Only a head wound stops it."
    if figure.gait:
        yield f"Last {figure.gait}{', stealthily' if figure.sneaking else ''}."
    if (mark := figures.get(figure.aim_at or 0)) and (for_gm or world.seen(mark)):
        yield f"Has aimed at {mark.name} for {counted(figure.aimed, 'round')}."
    if (holder := figures.get(figure.held_by or 0)) and (for_gm or world.seen(holder)):
        yield f"Held by {holder.name}."
    if figure.side == "party" and (leader := figures.get(figure.leader or 0)):
        yield f"Follows {leader.name} out of combat."
    if figure.task:
        yield f"Busy: {figure.task}."
    if figure.reloading:
        yield f"Partway through loading the {figure.reloading[0]}."
    if lame(figure):
        yield "Can only crawl."
    elif overloaded(world, figure):
        yield "Carries too much to run."


# Sheets


def body_of(figure: Figure, wounds: Sequence[Wound] = ()) -> Body:
    parts = [
        Part(location, max(0, part.left), part.full, part.armour, part.left <= 0)
        for location, part in figure.body.items()
    ]
    hits = [Hit(w.location, w.through, w.rolled - w.through, w.critical) for w in wounds]
    return Body(figure.name, parts, hits)


def sheet(rules: Rules, weapons: Mapping[str, Weapon], figure: Figure, note: str = "") -> Sheet:
    in_hand = figure.arms[:1]
    summary = ", ".join([calling(figure), *(spelt(arm.name) for arm in in_hand)])
    gauges = [Gauge("Loaded", a.loaded, weapons[a.name].magazine) for a in in_hand if a.calibre]
    facts = list(_facts(rules, weapons, figure))
    return Sheet(figure.name, summary, facts, note, gauges, body_of(figure))


def _facts(
    rules: Rules, weapons: Mapping[str, Weapon], figure: Figure
) -> Iterator[tuple[str, str]]:
    profile, scores = figure.profile, figure.scores
    for name, score in zip(ATTRIBUTES, scores, strict=True):
        yield name, f"{score} ({bonus:+})" if (bonus := modifier(rules, score)) else str(score)
    if figure.initiative:
        yield "Initiative", str(figure.initiative)
    for arm in figure.arms:
        rounds = f"; {arm.loaded} loaded, {arm.spare} spare" if arm.calibre else ""
        yield titled(arm.name), weapon_line(rules, weapons[arm.name], arm.calibre) + rounds
    if profile.armour:
        worn = (f"{name} (AV {rules.armour[name].value})" for name in profile.armour)
        yield "Armour", capital(", ".join(worn))
    if profile.gear:
        yield "Gear", capital(", ".join(profile.gear))
    yield "Skills", skill_list(profile.skills)
    for each in figure.conditions:
        lowered = ", ".join(ATTRIBUTES[number] for number in each.attributes)
        yield capital(each.name), f"-{each.amount} {lowered}, through round {each.until}"
    if figure.side == "party":
        head, torso, limb = (figure.body[at].full for at in ("head", "torso", "left arm"))
        yield "Hit points", f"Head {head}, torso {torso}, each limb {limb}"
        load = characters.load(rules, weapons, profile, figure.arms)
        most = characters.capacity(rules, scores)
        throw = characters.throwing_range(rules, scores[STR])
        yield "Load", f"{kilos(load)} of {most}. Throws {throw} m"


def roll_up(rules: Rules, referee: Referee) -> Sheet:
    """Rolled attributes, and a role of the theme to spend the points on."""
    role = one_of(roles_of(rules, "party") or ["rifleman"], referee, "role")
    name = one_of(names_for(rules, rules.roles[role].race), referee, "name")
    scores = roll_attributes(rules, rules.roles[role].race, referee)
    profile = profile_for(rules, role, scores)
    body = characters.body_for(rules, rules.hit_points, scores[CON], profile.armour)
    arms = characters.arms_for(rules, rules.weapons, profile)
    figure = Figure(
        id=0,
        side="party",
        name=name,
        at=(0, 0),
        profile=profile,
        scores=scores,
        body=body,
        arms=arms,
    )
    made = sheet(rules, rules.weapons, figure, calling(figure))
    return replace(made, summary=capital(", ".join(map(spelt, profile.weapons))))


def calling(figure: Figure) -> str:
    race, role = figure.profile.race, figure.profile.role
    return capital(role if race in ("human", role) else f"{race} {role}")
