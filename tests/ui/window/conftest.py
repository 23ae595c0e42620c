import pytest

from harz_desktop.engine import BidPremium
from harz_desktop.records import Record, save


@pytest.fixture
def saved(tmp_path):
    record = Record(["Ada", "Ben", "Cleo"])
    record.play(BidPremium(20))
    save(record, tmp_path / "game.harz")
    return tmp_path / "game.harz"
