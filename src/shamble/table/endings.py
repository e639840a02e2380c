"""Builds each person's view of a game's ending, which hides the survivors' secrets."""

from msgspec.structs import replace

from shamble.core.errors import IllegalMoveError
from shamble.core.ruleset import Over
from shamble.core.views import Fate
from shamble.table import history
from shamble.table.base import BaseTable, DraftRevision
from shamble.table.messages import Ending, Secret
from shamble.table.people import Person

_NO_SECRET = "Nothing to hide"


class Endings:
    """The public ending is worked out once, and each person's secrets are added to it."""

    def __init__(self, table: BaseTable, over: Over) -> None:
        self._table = table
        epilogue = table.ruleset.epilogue(table.world)
        log = history.not_undone(table)
        self._readers = history.sole_readers(log)
        self._unrevealed = _unrevealed(table)
        roll = [replace(each, secret=self._told(each), learnt_by={}) for each in epilogue.roll]
        self._public = Ending(
            over.result, over.reason, replace(epilogue, roll=roll), history.luck(table, log), []
        )

    def for_person(self, person: Person) -> Ending:
        secrets = []
        for fate in self._unrevealed:
            known, may = self._known(fate, person), _may_reveal(self._table, person, fate)
            if known or may:
                secrets.append(Secret(fate.counter.id, known, may))
        return replace(self._public, secrets=secrets)

    def _told(self, fate: Fate) -> str:
        if not fate.alive:
            return fate.secret
        revealed = fate.counter.id in self._table.snapshot.revealed
        return fate.secret or _NO_SECRET if revealed else ""

    def _known(self, fate: Fate, person: Person) -> str:
        if person.role == "gm":
            return fate.secret
        learnt = fate.learnt_by.items()
        return next((text for figure, text in learnt if self._readers.get(figure) == person.id), "")


def reveal(table: BaseTable, person: Person, figure: int) -> DraftRevision:
    if not isinstance(table.now.turn, Over):
        raise IllegalMoveError("Secrets are revealed when the game is over.")
    fate = next((each for each in _unrevealed(table) if each.counter.id == figure), None)
    if not (fate and _may_reveal(table, person, fate)):
        raise IllegalMoveError("Only that figure's player or the GM can reveal it, and only once.")
    snapshot = replace(table.snapshot, revealed=table.snapshot.revealed | {figure})
    truth = fate.secret or _NO_SECRET
    return DraftRevision(snapshot).preface(
        f"{person.name} reveals {fate.counter.name}'s secret. {truth}."
    )


def _unrevealed(table: BaseTable) -> list[Fate]:
    """Lists survivors with no secret too, since a shorter list would show who has one."""
    epilogue = table.ruleset.epilogue(table.world)
    living = (each for each in epilogue.roll if each.alive and epilogue.has_secrets)
    return [each for each in living if each.counter.id not in table.snapshot.revealed]


def _may_reveal(table: BaseTable, person: Person, fate: Fate) -> bool:
    participants, seat = table.participants, fate.counter.seat
    return person in (
        participants.gm,
        participants.chair if seat is None else participants.holder(seat),
    )
