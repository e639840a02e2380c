"""Random moves through a page's own transport, which is the same call on the site or a server."""

import json

from benchmarks.table import command
from tests.serving import whole

_OPEN = """async (table) => {
  const { openSocket } = await import("/static/common/transport.js");
  const socket = openSocket(`/api/tables/${table}/socket?extra`);
  const waiting = [];
  let wake = () => {};
  socket.onmessage = ({ data }) => wake(waiting.push([data, performance.now()]));
  let sent = 0;
  window.extraSocket = {
    send(text) {
      sent = performance.now();
      socket.send(text);
    },
    async receive() {
      if (!waiting.length) await new Promise((resolve) => { wake = resolve; });
      const [text, time] = waiting.shift();
      return [text, (time - sent) / 1000];
    },
  };
}"""


class Mover:
    def __init__(self, page, table, random):
        self.page, self.random, self.seconds = page, random, 0
        page.evaluate(_OPEN, table)
        self.update = json.loads(self.recv())["update"]
        self._catch_up()

    def send(self, text):
        self.page.evaluate("(text) => extraSocket.send(text)", text)

    def recv(self):
        while True:
            text, self.seconds = self.page.evaluate("extraSocket.receive()")
            if json.loads(text)["kind"] != "members":
                return text

    def move(self):
        """Gives the seconds from sending it to hearing its result, as the page measures them."""
        assert self.update["waiting"] or self.update["question"], self.update["awaited"]
        request = command(self, self.update, self.random) | {"revision": self.update["revision"]}
        self.send(json.dumps(request))
        self._hear()
        seconds = self.seconds
        self._catch_up()
        return seconds

    def _catch_up(self):
        while self.update["busy"]:
            self._hear()

    def _hear(self):
        message = whole(json.loads(self.recv()), self.update)
        assert message["kind"] == "update", message
        self.update = message
