"""What a tap on a figure tells."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from shamble.core.names import capital
from shamble.core.referee import Referee
from shamble.core.views import Body, Gauge, Hit, Part, Sheet
from shamble.games.czft import characters
from shamble.games.czft.attacks import Wound
from shamble.games.czft.characters import NAMES, modifier, profile_for, roll_attributes
from shamble.games.czft.rules import Rules
from shamble.games.czft.setting import roles_of
from shamble.games.czft.state import ATTRIBUTES, CON, STR, Figure
from shamble.games.czft.tables import Weapon
from shamble.games.czft.wording import kilos, skill_list, spelt, titled, weapon_line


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
    roles = roles_of(rules, "party") or ["rifleman"]
    name = NAMES[referee.roll(len(NAMES), "name", 0) - 1]
    role = roles[referee.roll(len(roles), "role", 0) - 1]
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
