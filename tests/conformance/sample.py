"""A few scenarios of each game, for slow tests of what depends on the game alone."""

from shamble.core import catalogue


def _sample_of(game):
    """Its plainest scenario, its outbreak, and the one that uses most of the engine."""
    shelf = {name: each for name, each in catalogue.shelf().items() if each.game == game}

    def parts(name):
        each = shelf[name]
        return sum(map(len, (each.events, each.vehicles, each.things, each.others, each.waves)))

    chosen = {f"{game}/reference", f"{game}/outbreak", max(shelf, key=parts)}
    return [name for name in shelf if name in chosen]


SAMPLE = [name for game in catalogue.games() for name in _sample_of(game)]


def cases(first, *others):
    """Pairs every scenario with the first value, and those of the sample with the others too."""
    everywhere = [(name, first) for name in catalogue.shelf()]
    return everywhere + [(name, value) for name in SAMPLE for value in others]
