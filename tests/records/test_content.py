import gzip

import pytest
from msgspec import json
from msgspec.structs import replace

from harz_desktop.engine import BidPremium
from harz_desktop.records import Record
from harz_desktop.records.content import content_in, content_of
from harz_desktop.records.files import has_comments
from harz_desktop.records.harz_format import _File, write_harz
from harz_desktop.records.marks import Ring
from harz_desktop.records.node import START
from harz_desktop.records.seats import WaitForPremium

PLACE = {"seconds", "version", "autosave", "current", "line_end", "next_id"}


def test_the_content_follows_each_part_of_a_file():
    record = Record(["Ada", "Ben"])
    changes = [
        lambda: record.rename(["Ada", "Cleo"]),
        lambda: setattr(record, "controllers", ["human", "easy"]),
        lambda: setattr(record, "colours", (1, 0)),
        lambda: setattr(record, "fair_play", True),
        lambda: record.set_clock(True),
        lambda: record.play(BidPremium(0)),
        lambda: setattr(record, "orders", (WaitForPremium(0, 20),)),
        lambda: record.set_marks(START, (Ring("G12"),)),
        lambda: record.nodes.update({1: replace(record.nodes[1], note="Cheap")}),
    ]
    for change in changes:
        before = content_of(record)
        change()
        assert before != content_of(record) == content_in(write_harz(record))
    # A new field of the format needs a change above.
    assert set(json.decode(content_of(record))) == set(_File.__struct_fields__) - PLACE


def test_looking_through_a_game_does_not_write_it_out_again():
    record = Record(["Ada", "Ben"])
    record.play(BidPremium(0))
    content = content_of(record)
    record.undo()
    assert content_of(record) is content


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("comment", ["", '// 6" wide\n', "# mine\n", "/* mine */"])
def test_comments_are_found_outside_strings_only(tmp_path, comment, encoding):
    text = write_harz(Record(["Ada \\", 'Ben "#1" // /*'])).decode()
    path = tmp_path / "game.harz.gz"
    assert not has_comments(path)
    path.write_bytes(gzip.compress(text.replace('"moves"', f'{comment}"moves"').encode(encoding)))
    assert has_comments(path) == bool(comment)
