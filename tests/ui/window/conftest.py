import errno

import pytest

from harz_desktop.engine import BidPremium
from harz_desktop.records import Record, save


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr("os.fsync", refuse)


@pytest.fixture
def saved(tmp_path):
    record = Record(["Ada", "Ben", "Cleo"])
    record.play(BidPremium(20))
    save(record, tmp_path / "game.harz")
    return tmp_path / "game.harz"
