"""Tables of four players, who make random moves through a real server's sockets."""

import asyncio
from contextlib import AsyncExitStack
from itertools import count
from time import perf_counter

import msgspec
from websockets.asyncio.client import connect

from benchmarks.common import without_races
from shamble.core.actions import Offer
from shamble.core.bots import fill_at_random
from tests.web.visiting import invitation

PLAYERS = 4

_command_ids = count()


def lay_table(server, scenario, **rules):
    """Gives a new table's id, and each player's key."""
    table = server.new_table(scenario, players=PLAYERS, rules=rules | without_races(scenario))
    path = "/api" + invitation(server, table)
    guests = ({"name": f"Player {seat}", "seats": [seat]} for seat in range(PLAYERS))
    return table, [server.fetch("POST", path, guest, key="")["key"] for guest in guests]


class Message(msgspec.Struct):
    """As much of a message as choosing a move takes. A real phone draws the rest on its own CPU."""

    kind: str
    update: "Message | None" = None
    you: int | None = None
    preview: dict | None = None
    revision: int | msgspec.UnsetType = msgspec.UNSET
    busy: bool | msgspec.UnsetType = msgspec.UNSET
    waiting: list[int] | msgspec.UnsetType = msgspec.UNSET
    offers: dict[int, list[msgspec.Raw]] | msgspec.UnsetType = msgspec.UNSET
    question: dict | msgspec.UnsetType | None = msgspec.UNSET
    ending: dict | msgspec.UnsetType | None = msgspec.UNSET
    awaited: dict | msgspec.UnsetType | None = msgspec.UNSET
    view: msgspec.Raw = msgspec.Raw()
    log: msgspec.Raw = msgspec.Raw()

    def is_unseen(self):
        """A step that changed nothing for all to see, such as a move to where one stands."""
        quiet = len(self.view) == len("{}") and bytes(self.log).endswith(b'"reports":[]}]')
        return quiet and self.waiting is self.awaited is self.busy is msgspec.UNSET

    def apply(self, changes):
        """A short offer is only the index of one that the figure had before."""
        for figure, offers in (changes.offers or {}).items():
            old = self.offers.get(figure)
            offers[:] = [old[int(bytes(each))] if len(each) < 9 else each for each in offers]
        for field in ("revision", "busy", "waiting", "offers", "question", "ending"):
            if (value := getattr(changes, field)) is not msgspec.UNSET:
                setattr(self, field, value)


_read_message = msgspec.json.Decoder(Message).decode
_read_offer = msgspec.json.Decoder(Offer).decode


class Phone:
    def __init__(self, socket):
        self.socket, self.update, self.person, self.bytes = socket, None, None, 0
        self.steps = 0
        """How many it has heard of that everyone hears of."""

    async def hear(self, *kinds):
        while True:
            text = await self.socket.recv(decode=False)
            self.bytes += len(text)
            message = _read_message(text)
            if message.kind == "welcome":
                self.update, self.person = message.update, message.you
            elif message.kind == "changes":
                self.update.apply(message)
                self.steps += not message.is_unseen()
            if message.kind in kinds:
                return message

    async def send(self, message):
        await self.socket.send(msgspec.json.encode(message), text=True)

    async def choose(self, random):
        """Any move that takes a turn, or None if the game isn't waiting for this player."""
        update = self.update
        if update.question:
            return {"kind": "answer", "value": update.question["default"]}
        figure = next((each for each in update.waiting if each in update.offers), None)
        if figure is None:
            return None
        offers = map(_read_offer, random.sample(update.offers[figure], len(update.offers[figure])))
        action = fill_at_random(next(o for o in offers if not (o.objection or o.free)), random)
        if action.path:
            await self.send({"kind": "preview", "action": action})
            preview = (await self.hear("preview")).preview
            action = (preview and preview["instead"]) or action
        return {"kind": "act", "action": action}


class Party:
    """`acknowledged` gains the table and the receipt of each move that the server confirms."""

    def __init__(self, server, table, keys, random):
        self.server, self.table, self.keys, self.random = server, table, keys, random
        self.acknowledged, self.phones, self.bytes = [], [], 0
        self._sockets = AsyncExitStack()

    async def sit(self):
        for key in self.keys:
            url = self.server.socket_url(self.table, key)
            opening = connect(url, proxy=None, max_size=None, max_queue=None, ping_interval=None)
            self.phones.append(Phone(await self._sockets.enter_async_context(opening)))
            await self.phones[-1].hear("welcome")
        # Any step that was due was taken before the second phone's welcome.
        while self.phones[0].update.busy:
            await self.phones[0].hear("changes")
        self.phones[0].steps = 0
        await self._catch_up(self.phones[0])

    async def leave(self):
        self.phones = []
        await self._sockets.aclose()

    async def move(self):
        """Gives the seconds to its confirmation, once all four have seen what follows."""
        while True:
            if self.phones[0].update.ending:
                await self._play_again()
            for phone in self.phones:
                if command := await phone.choose(self.random):
                    break
            else:
                # Nobody is left alive to play.
                await self._play_again()
                continue
            command_id, sent = str(next(_command_ids)), perf_counter()
            await phone.send(command | {"id": command_id, "revision": phone.update.revision})
            if (await phone.hear("done", "refused")).kind == "done":
                seconds = perf_counter() - sent
                self.acknowledged.append((self.table, f"{phone.person} {command_id}"))
                await self._catch_up(phone)
                return seconds

    async def _catch_up(self, leader):
        while leader.update.busy:
            await leader.hear("changes")
        for phone in self.phones:
            while phone.steps < leader.steps:
                await phone.hear("changes")
            self.bytes, phone.bytes = self.bytes + phone.bytes, 0

    async def _play_again(self):
        await self.leave()
        path = f"/api/tables/{self.table}/again"
        self.table = (await asyncio.to_thread(self.server.fetch, "POST", path))["id"]
        await self.sit()


def lost(store, parties):
    """How many acknowledged moves the database lacks."""
    moves = [move for party in parties for move in party.acknowledged]
    stored = {table: store.receipts(table) for table in {table for table, _ in moves}}
    return sum(receipt not in stored[table] for table, receipt in moves)
