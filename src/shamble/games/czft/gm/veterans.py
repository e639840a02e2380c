"""Characters kept from one game for the next, with their wounds and what they have left."""

from shamble.core.errors import InputError
from shamble.core.ruleset import Character
from shamble.engine.gm import records
from shamble.engine.gm.veterans import Veterans
from shamble.games.czft.checks import rescore
from shamble.games.czft.refitting import resize, set_hit_points
from shamble.games.czft.sheets import calling
from shamble.games.czft.state import ATTRIBUTES, LOCATIONS, Arm, Figure, Part, Profile
from shamble.games.czft.tables import Location, Weapon
from shamble.games.czft.world import World

VERSION = 1


class Veteran(records.Record):
    profile: Profile
    body: dict[Location, Part]
    arms: list[Arm]
    built: dict[str, Weapon]


class CzftVeterans(Veterans[World, Figure]):
    def keep(self, figure: Figure) -> Character:
        carried, arsenal = {arm.name for arm in figure.arms}, self.world.state.arsenal
        built = {name: weapon for name, weapon in arsenal.items() if name in carried}
        record = Veteran(VERSION, figure.profile, figure.body, figure.arms, built)
        return records.kept(figure.name, calling(figure), record)

    def restore(self, figure: Figure, character: Character) -> None:
        world, veteran = self.world, records.read(character, Veteran, VERSION)
        rules, profile = world.rules, veteran.profile
        if set(veteran.body) != set(LOCATIONS) or len(profile.attributes) != len(ATTRIBUTES):
            raise InputError(f"{character.name}'s record is damaged")
        new = {name: each for name, each in veteran.built.items() if name not in world.weapons}
        calibres = [arm.calibre for arm in veteran.arms] + [each.calibre for each in new.values()]
        for names, known in (
            ([profile.role], rules.roles),
            ([profile.race], rules.races),
            ([*profile.weapons, *(arm.name for arm in veteran.arms)], {**world.weapons, **new}),
            (calibres, rules.calibres),
            (profile.armour, rules.armour),
            (profile.gear, rules.gear),
        ):
            if missing := [name for name in names if name and name not in known]:
                raise InputError(f"{character.name} needs {missing[0]!r}, which these rules lack")
        world.stock(new)
        figure.name, figure.profile, figure.fresh = character.name, profile, False
        figure.body, figure.arms = veteran.body, veteran.arms
        rescore(figure)
        resize(world, figure)
        # These rules may give fewer hit points than the ones that it was wounded under.
        for part in (figure.body["head"], figure.body["torso"]):
            part.left = max(1, part.left)

    def has_joined(self, friend: Figure) -> bool:
        return True

    def carry_world(self, earlier: World) -> None:
        world, built = self.world, earlier.state.arsenal.items()
        world.stock({name: weapon for name, weapon in built if name not in world.weapons})
        # The character editor can set this apart from the house rules.
        if earlier.state.hit_points != earlier.rules.hit_points:
            set_hit_points(world, earlier.state.hit_points)
