"""A comparison's answer in a few numbers, and whether another bot's bears it out."""

from msgspec import Struct

from shamble.lab.statistics import Estimate

# Finding no difference counts as evidence once it rules out this much either way.
_SMALL = 0.05
# A bot that wins or loses all but this share of both versions' games has no room to show a change.
_ROOM = 0.05
# Fewer pairs than this can all go one way by chance.
_ENOUGH = 20


class Finding(Struct, kw_only=True):
    bot: str
    games: int
    """Of each version."""
    before: Estimate
    after: Estimate
    difference: Estimate
    altered: int | None
    """The pairs of games that went differently. None if that wasn't recorded."""

    @property
    def real(self) -> bool:
        return not self.difference.covers(0)

    @property
    def always(self) -> str:
        """What the bot does in nearly every game of both versions, "wins" or "loses", if either."""
        low, high = sorted((self.before.value, self.after.value))
        return "loses" if high <= _ROOM else "wins" if low >= 1 - _ROOM else ""


class Opinion(Finding, kw_only=True):
    """A second bot's finding, and what it means for the first's."""

    stands: bool | None
    """None if its games can't tell."""
    headline: str
    detail: str
    seconds: float
    stopped: str
    """Why its games ended early, if they did."""


def weighed(first: Finding, second: Finding, seconds: float, stopped: str) -> Opinion:
    stands, meaning = _judgement(first, second)
    headline = {
        True: f"The verdict stands with the {second.bot} bot.",
        False: f"The verdict doesn't stand with the {second.bot} bot.",
        None: f"The {second.bot} bot's games neither confirm the verdict nor overturn it.",
    }[stands]
    change, pairs = second.difference, f"{second.games:,} pair{'s' * (second.games != 1)}"
    detail = (
        f"Over {pairs} of games it wins {second.after.value:.1%}, against "
        f"{second.before.value:.1%}: a change of between {100 * change.low:+.1f} and "
        f"{100 * change.high:+.1f} wins in every 100. {meaning}"
    )
    numbers = {name: getattr(second, name) for name in Finding.__struct_fields__}
    return Opinion(
        **numbers, stands=stands, headline=headline, detail=detail, seconds=seconds, stopped=stopped
    )


def _judgement(first: Finding, second: Finding) -> tuple[bool | None, str]:
    """To find no difference is to disagree only if the first bot's difference is ruled out."""
    ours, theirs = first.difference, second.difference
    clash = theirs.low > ours.high or theirs.high < ours.low
    if second.real:
        way = "easier" if theirs.value > 0 else "harder"
        if not first.real:
            return False, f"It finds the game {way}, where the {first.bot} bot found no difference."
        if (ours.value > 0) != (theirs.value > 0):
            return False, f"It finds the game {way}, and the {first.bot} bot found the opposite."
        size = ", though by how much depends on who plays" * clash
        return True, f"Both bots find the game {way}{size}."
    if second.games < _ENOUGH:
        return None, "That is too few games to tell."
    if first.altered == second.altered == 0:
        return True, "The change never mattered to either bot."
    if (does := second.always) and (first.real or does != first.always):
        return None, f"It {does} nearly every game of both, which leaves a change no room to show."
    if first.real:
        if _rules_out(first, second):
            return False, f"That rules out as big a change as the {first.bot} bot found."
        return None, f"That allows both no change and the {first.bot} bot's. More games would tell."
    if max(-theirs.low, theirs.high) <= max(_SMALL, 1.5 * max(-ours.low, ours.high)):
        return True, "Neither bot finds a clear difference."
    return None, "It finds no clear difference either, but so few games could hide a big one."


def _rules_out(first: Finding, second: Finding) -> bool:
    """Whether the second's interval falls short of the least of the first's real difference.

    A bot that seldom wins has few wins to lose, so that least is scaled to the room that it has.
    """
    ours, theirs = first.before.value, second.before.value
    if first.difference.value < 0:
        return second.difference.low > first.difference.high * min(1, theirs / ours)
    return second.difference.high < first.difference.low * min(1, (1 - theirs) / (1 - ours))
