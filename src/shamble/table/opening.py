"""What is said while a game is being set up."""

from msgspec.structs import replace

from shamble.core.events import Ruled
from shamble.core.referee import Event, SeededReferee
from shamble.core.views import Report


class OpeningReferee(SeededReferee):
    """Collects the reports made during setup, such as the card for a contact in sight."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.reports: list[Report] = []

    def tell(self, event: Event) -> None:
        if isinstance(event, Ruled) and event.party:
            self.reports.append(replace(event.party, cue=None))
