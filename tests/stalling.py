"""Stops the tests' servers for moments at random, as a busy machine would, to bring out races."""

import random
from contextlib import contextmanager, suppress
from threading import Event, Thread
from unittest.mock import patch

import psutil

from tests.serving import Server

_LONGEST_STALL_S = 0.3
_LONGEST_RUN_S = 0.03


@contextmanager
def stalling():
    servers, done, start = [], Event(), Server.start

    def start_and_note(server):
        start(server)
        servers.append(psutil.Process(server.process.pid))

    def signal_each(send):
        for server in servers:
            with suppress(psutil.NoSuchProcess):
                send(server)

    def stall():
        while not done.wait(random.uniform(0, _LONGEST_RUN_S)):
            signal_each(psutil.Process.suspend)
            # Most stalls are brief, so that the tests still finish in time.
            done.wait(_LONGEST_STALL_S * random.random() ** 4)
            signal_each(psutil.Process.resume)

    thread = Thread(target=stall)
    thread.start()
    try:
        with patch.object(Server, "start", start_and_note):
            yield
    finally:
        done.set()
        thread.join()
