"""Radiation, poison and the like, which lower attributes for a while."""

from shamble.games.czft.state import CON, DEX, INT, STR, Condition, Figure
from shamble.kit import Referee
from shamble.kit.engine import Did

CONDITIONS = {
    "radiation": (STR, CON),
    "under water": (STR, CON),
    "poison": (STR, CON, DEX, INT),
    "poison (STR)": (STR,),
    "poison (CON)": (CON,),
    "poison (DEX)": (DEX,),
    "poison (INT)": (INT,),
}


def afflict(figure: Figure, name: str, amount: int, until: int) -> None:
    """Lower attributes until a round has ended, in place of any earlier dose.

    Hit points stay as they were.
    """
    others = tuple(each for each in figure.conditions if each.name != name)
    dose = Condition(name, CONDITIONS[name], amount, until)
    figure.conditions = (*others, dose) if amount else others
    rescore(figure)


def recover(figure: Figure, round: int, referee: Referee) -> None:
    """End the conditions that last no longer than this round."""
    ended = [each for each in figure.conditions if each.until <= round]
    figure.conditions = tuple(each for each in figure.conditions if each.until > round)
    rescore(figure)
    for condition in ended:
        referee.tell(Did(figure, "{who} recovers from {thing}.", thing=condition.name, tone="good"))


def rescore(figure: Figure) -> None:
    figure.scores = tuple(
        max(1, score - sum(each.amount for each in figure.conditions if n in each.attributes))
        for n, score in enumerate(figure.profile.attributes)
    )
