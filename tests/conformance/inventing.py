"""Random sets of inventions, made as a person makes them: by picking from the form's menus."""

from contextlib import suppress

import msgspec

from shamble.core.errors import InputError
from shamble.core.inventions.drafting import Menu, drafted
from shamble.core.inventions.model import ATTACK_TRIGGERS, Effects, Rule
from shamble.core.options import amend


def random_inventions(rules, random, count=6, about_attacks=False):
    """Changes that the game accepts. With `about_attacks`, they bear on one attack's odds."""
    changes = {}
    for change in (*_statuses(rules, random), *_traits(rules, random)):
        with suppress(InputError):
            rules, changes = amend(rules, change), changes | change
    while len(rules.when) < count:
        rule = _rule(rules, random, f"Rule {len(rules.when)}", about_attacks)
        change = {f"when.{rule.name}": msgspec.json.decode(msgspec.json.encode(rule))}
        with suppress(InputError):
            rules, changes = amend(rules, change), changes | change
    return changes


def _statuses(rules, random):
    step = rules.vocabulary.step
    effects = {
        "move": random.choice((0, 0, 1, 2)),
        "pace": random.choice((0, 50, 200)),
        "to_hit": step * random.choice((-2, 2)),
        "damage": random.choice((-2, 2)),
        "to_be_hit": step * random.choice((-2, 2)),
        "armour": random.choice((-2, 2)),
        "cannot_attack": True,
        "loses_turn": True,
        "harm": 1,
        "counts": True,
    }
    for name in ("red", "green", "blue"):
        yield {f"statuses.{name}": {"name": name}}
        for key in random.sample(list(effects), 2):
            yield {f"statuses.{name}.{key}": effects[key]}


def _traits(rules, random):
    foe = f"{rules.aliases.get('kinds', 'kinds')}.{rules.usual_foe()}"
    traits = {"wounds": 2, "headshots": False, "speed": 3, "armour": 1, "range": 4, "size": "huge"}
    for key in random.sample(list(traits), 2):
        yield {f"{foe}.{key}": traits[key]}
    step = rules.vocabulary.step
    traits = {"to_hit": step, "damage": 1, "blast": 2, "silent": True, "ammunition": 2}
    traits["status"] = "red"
    for weapon, row in rules.weapon_rows().items():
        # A trait that stands for one of the game's own keys is no invention.
        key = random.choice([each for each in traits if each not in row.aliases])
        yield {f"{rules.aliases.get('weapons', 'weapons')}.{weapon}.{key}": traits[key]}


def _rule(rules, random, name, about_attacks):
    def pick(picks):
        return random.choice(picks).rule if picks else rule

    rule = Rule(name=name, on="attack", then=Effects())
    openings = drafted(rules, rule).opening.picks
    rule = pick([p for p in openings if p.rule.on in ATTACK_TRIGGERS or not about_attacks])
    for _ in range(random.choice((0, 0, 1, 2))):
        rule = pick(drafted(rules, rule).more_conditions)
    if random.random() < 0.3:
        rule = pick([p for p in drafted(rules, rule).more_conditions if p.rule.conditions.die])
    for _ in range(random.randint(1, 2)):
        # The odds are for two figures alone, with no newcomer to get between them.
        effects = drafted(rules, rule).more_effects
        rule = pick([p for p in effects if not (about_attacks and p.rule.then.foes)])
    for _ in range(3):
        draft = drafted(rules, rule)
        words = (each for phrase in (*draft.conditions, *draft.effects) for each in phrase.words)
        if menus := [each for each in words if isinstance(each, Menu)]:
            rule = pick(random.choice(menus).picks)
    return rule
