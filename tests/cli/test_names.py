"""Players' names on their way to the terminal."""

from harz_desktop.records import Record
from harz_desktop.records.harz_format import write_harz


def test_our_own_file_warns_if_it_is_not_unicode(harz, tmp_path):
    content = write_harz(Record(["Jörg", "Ben"])).decode().encode("cp1252")
    (tmp_path / "game.harz").write_bytes(content)
    result = harz("replay", tmp_path / "game.harz")
    assert result.status == 0
    assert "not Unicode, so these names have unreadable letters: J�rg." in result.err


def test_a_table_keeps_a_joined_emoji_whole_and_its_columns_straight(harz, tmp_path):
    family = "👨\u200d👩\u200d👧"
    (tmp_path / "game.harz").write_bytes(write_harz(Record([family, "李", "Cleo"])))
    rows = harz("replay", tmp_path / "game.harz").out.splitlines()[1:]
    assert rows == [f"  1.  {name}  1400 M" for name in (f"{family}  ", "李  ", "Cleo")]
