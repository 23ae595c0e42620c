"""Players' names on their way to the terminal."""

from harz_desktop.records import Record
from harz_desktop.records.harz_format import write_harz


def test_our_own_file_warns_if_it_is_not_unicode(harz, tmp_path):
    content = write_harz(Record(["Jörg", "Ben"])).decode().encode("cp1252")
    (tmp_path / "game.harz").write_bytes(content)
    result = harz("replay", tmp_path / "game.harz")
    assert result.status == 0
    assert "not Unicode, so these names have unreadable letters: J�rg." in result.err
