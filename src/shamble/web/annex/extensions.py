"""The way from a room in an annex to a page, whose socket is the server's."""

from shamble.web.annex.link import Link
from shamble.web.lines import Line, encoded


class Switchboard:
    """The server's lines to the pages of one annex, by number."""

    def __init__(self) -> None:
        self.lines: dict[int, Line] = {}

    def pulse(self) -> None:
        """A sign of life, from an annex that has nothing else to say."""

    def send(self, number: int, message: bytes) -> None:
        if line := self.lines.get(number):
            line.send(message)

    def end(self, number: int, code: int, reason: str) -> None:
        if line := self.lines.get(number):
            line.end(code, reason)


class Extension(Line):
    """What stands for one of those lines in the annex."""

    def __init__(self, link: Link[Switchboard], number: int, person: int) -> None:
        super().__init__(person)
        self._link, self._number = link, number

    def send(self, message: object) -> None:
        self._link.tell(Switchboard.send, self._number, encoded(message))

    def end(self, code: int, reason: str = "") -> None:
        self._link.tell(Switchboard.end, self._number, code, reason)
        super().end(code, reason)
