import errno
import os
import stat
import sys

import pytest

from shamble.core import disk
from shamble.core.errors import InputError

fcntl = pytest.importorskip("fcntl")


def kind_of(descriptor):
    return "folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "file"


@pytest.fixture
def flushed(monkeypatch):
    """The flushes asked of a pretended macOS."""
    calls = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda file, how: calls.append((how, kind_of(file))))
    monkeypatch.setattr(os, "fsync", lambda file: calls.append(("plain", kind_of(file))))
    return calls


def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_macos_flushes_the_file_and_then_its_folder_in_full(tmp_path, flushed):
    disk.write_whole(tmp_path / "farm.toml", b"new")
    assert flushed == [("full", "file"), ("full", "folder")]


def test_a_disk_that_refuses_a_full_flush_gets_a_plain_one(tmp_path, flushed, monkeypatch):
    monkeypatch.setattr(fcntl, "fcntl", refuse)
    disk.write_whole(tmp_path / "farm.toml", b"new")
    assert flushed == [("plain", "file"), ("plain", "folder")]


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    (file := tmp_path / "farm.toml").write_bytes(b"old")
    monkeypatch.setattr(disk, "_sync", refuse)
    with pytest.raises(InputError, match=r"farm\.toml: can't be written: No space"):
        disk.write_whole(file, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_link_and_a_files_permissions_outlast_a_write(tmp_path):
    (file := tmp_path / "farm.toml").touch(0o600)
    (link := tmp_path / "link.toml").symlink_to(file)
    disk.write_whole(link, b"new")
    assert link.is_symlink()
    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (b"new", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        disk.write_whole(pipe, b"cards")
        assert reader.read() == b"cards"
