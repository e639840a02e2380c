"""Starts the `shamble` command in a fork of a process that has already imported it all."""

import multiprocessing
import os
import sys

from tests.serving import spawned


def launcher():
    """What to use in place of `spawned`, on this system."""
    if sys.platform != "linux":
        return spawned
    context, usual_path = multiprocessing.get_context("forkserver"), os.environ["PYTHONPATH"]
    context.set_forkserver_preload(["preloaded"])

    def launch(arguments, environment):
        # A test that adds a game or hides a package needs a Python that imports afresh.
        if environment["PYTHONPATH"] != usual_path:
            return spawned(arguments, environment)
        return Forked(context, arguments, environment)

    return launch


class Forked:
    """As much of `subprocess.Popen` as the tests of a server use."""

    def __init__(self, context, arguments, environment):
        reader, writer = context.Pipe(duplex=False)
        with reader, writer:
            self._process = context.Process(target=_run, args=(arguments, environment, writer))
            # A server that a failed test has left running must not keep pytest from ending.
            self._process.daemon = True
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise TimeoutError
        return self._process.exitcode


def _run(arguments, environment, output):
    from shamble.cli import main

    # A daemon may start no processes, and the lab must.
    multiprocessing.current_process().daemon = False
    os.dup2(output.fileno(), sys.stdout.fileno())
    output.close()
    sys.stdout = os.fdopen(sys.stdout.fileno(), "w", closefd=False)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["shamble", *arguments]
    main()
