"""Makes Shamble's fresh seeds the same in every run of a test, so that its dice repeat.

Shamble takes them from `secrets`. All of a test's processes share one count of what has been
drawn, kept in files, so that a restarted server doesn't give out the same ids again.
"""

import os
import random
from hashlib import sha256, shake_256
from pathlib import Path

FOLDER = "SHAMBLE_TEST_SEEDS"


def begin(test):
    """From now on, draws depend only on this name and on how many have gone before."""
    # A running server must never read half a name.
    draft = Path(os.environ[FOLDER], "draft")
    draft.write_text(sha256(test.encode()).hexdigest(), "ascii")
    draft.replace(draft.with_name("test"))


def _drawn(size):
    if FOLDER not in os.environ:
        return os.urandom(size)
    test = Path(os.environ[FOLDER], "test").read_text("ascii")
    # Each size has its own count, so that making a key or an id doesn't change the dice.
    with Path(os.environ[FOLDER], f"{test}-{size}").open("ab", buffering=0) as count:
        count.write(b".")
        return shake_256(f"{test} {size} {count.tell()}".encode()).digest(size)


def install():
    random._urandom = _drawn
