"""Long actions: whatever the GM says that a figure spends its next turns on."""

from msgspec import Struct

from shamble.core.events import Ruled
from shamble.core.referee import Referee
from shamble.core.views import Report


class Task(Struct, frozen=True):
    text: str
    rounds: int
    done: int = 0

    def __str__(self) -> str:
        return f"{self.text} ({self.done} of {self.rounds} rounds)"


def work_on(task: Task, who: str, seen: bool, referee: Referee) -> Task | None:
    """Put a turn into a task, and give what is left of it."""
    task = Task(task.text, task.rounds, task.done + 1)
    finished = task.done >= task.rounds
    report = Report(f"{who} has finished: {task.text}." if finished else f"{who} is busy: {task}.")
    referee.tell(Ruled(report, report if seen else None))
    return None if finished else task
