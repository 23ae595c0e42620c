import errno
import os
import signal
import stat
from pathlib import Path

import pytest

from harz_desktop.records.atomic import write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "games" / "old.harz"
    path.parent.mkdir()
    path.write_bytes(b"old")
    return path


def assert_fails_and_keeps(path, number):
    with pytest.raises(OSError) as caught:
        write_atomically(path, b"new" * 10_000)
    assert (caught.value.errno, caught.value.filename) == (number, str(path))
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


@posix
def test_space_that_runs_out_in_the_middle(old):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        assert_fails_and_keeps(old, errno.EFBIG)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_that_tells_only_at_the_end(old, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    assert_fails_and_keeps(old, errno.ENOSPC)


def test_a_file_that_another_program_holds(old, monkeypatch):
    monkeypatch.setattr(os, "replace", failing(errno.EACCES))
    monkeypatch.setattr("time.sleep", (pauses := []).append)
    assert_fails_and_keeps(old, errno.EACCES)
    assert 0.5 < sum(pauses) < 1


def test_a_file_that_a_scanner_holds_for_a_moment(old, monkeypatch):
    real, pauses = os.replace, []
    monkeypatch.setattr("time.sleep", pauses.append)
    monkeypatch.setattr(
        os, "replace", lambda *paths: (real if sum(pauses) > 0.2 else failing(errno.EACCES))(*paths)
    )
    write_atomically(old, b"new")
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"new", [old])


@posix
def test_a_read_only_folder(old, monkeypatch):
    old.parent.chmod(0o555)
    if os.geteuid() == 0:
        # Permissions mean nothing to root, so it gets the answer that others would.
        real = Path.open

        def refusing(path, mode="r", *args, **options):
            return (real if mode[0] == "r" else failing(errno.EACCES))(path, mode)

        monkeypatch.setattr(Path, "open", refusing)
    try:
        assert_fails_and_keeps(old, errno.EACCES)
    finally:
        old.parent.chmod(0o755)


def test_a_write_protected_file(old):
    old.chmod(0o444)
    assert_fails_and_keeps(old, errno.EACCES)


def test_a_folder_is_not_replaced(old):
    with pytest.raises(IsADirectoryError):
        write_atomically(old.parent, b"new")
    assert old.read_bytes() == b"old"


@posix
def test_a_link_and_the_permissions_stay(old, tmp_path):
    old.chmod(0o640)
    link = tmp_path / "link.harz"
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"new", 0o640)
    assert list(old.parent.iterdir()) == [old]


@posix
def test_the_longest_name(tmp_path):
    path = tmp_path / ("ü" * 125 + ".harz")
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
