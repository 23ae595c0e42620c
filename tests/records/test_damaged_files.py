import gc
import gzip
import json
import tracemalloc
from unittest.mock import ANY, Mock

import pytest

from harz_desktop.records import BadRecord, load, parsing
from harz_desktop.records.files import read_game
from harz_desktop.records.problems import Cause, Problem
from harz_desktop.records.unpacking import MAX_BYTES
from harz_desktop.wording.problems import describe_problem
from tests.support.files import encoded, export_before, fault_of, harz_before

both_formats = pytest.mark.parametrize(
    "content", [harz_before(30), encoded(export_before(30))], ids=["harz", "export"]
)


@both_formats
def test_a_file_cut_anywhere_gives_the_moves_so_far(content):
    whole, counts = list(read_game(content).record.nodes.values()), []
    for length in range(1, len(content.rstrip()), 13):
        error, words = fault_of(content[:length])
        assert error.problem.cause is Cause.TRUNCATED
        kept = [node.move for node in error.partial.nodes.values()] if error.partial else []
        assert kept == [node.move for node in whole[: len(kept)]]
        assert (f"up to move {error.problem.move}." in words) == bool(kept)
        counts.append(len(kept))
    assert counts == sorted(counts)
    assert counts[-1] >= len(whole) - 1


def test_a_cut_zip_and_a_tail_of_zeros_give_the_moves_so_far():
    content = harz_before(200)
    zipped = gzip.compress(content)
    for damaged in (zipped[: len(zipped) // 2], content[: len(content) // 2] + bytes(4096)):
        error, _ = fault_of(damaged)
        assert error.problem.cause is Cause.TRUNCATED
        assert error.partial.current == error.problem.move > 30


def test_a_zip_with_a_wrong_checksum_is_not_trusted():
    zipped = gzip.compress(harz_before(30))
    assert fault_of(zipped[:-8] + bytes(4) + zipped[-4:])[0].problem.cause is Cause.BAD_ZIP


def test_a_typing_mistake_is_named_by_its_line():
    lines = harz_before(30).split(b"\n")
    lines[20] = lines[20].replace(b":", b"=", 1)
    error, words = fault_of(b"\n".join(lines))
    assert "line 21, column 10" in words
    assert error.partial.current == json.loads(lines[19].rstrip(b","))["id"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_place_of_a_mistake_counts_letters_and_comments(line_end):
    text = '```json\n# mine\n{ /* a\nb */\n\t"Jörg": x}'.replace("\n", line_end)
    assert "line 5, column 10" in fault_of(text.encode())[1]


@pytest.mark.parametrize(
    "end", ["", '"a\\', '"\\u00', '"\\ud83d\\ud', "tr", "-", "1.", "1 /* a", "[{"]
)
def test_a_commented_file_may_be_cut_within_any_value(end):
    error, _ = fault_of(b"// mine\n" + encoded(export_before(5))[:-1] + b', "x": ' + end.encode())
    assert (error.problem.cause, error.partial.current) == (Cause.TRUNCATED, 4)


@pytest.mark.parametrize("sign", [b"/", b"`", b"``"])
def test_half_a_comment_sign_is_a_mistake(sign):
    content = harz_before(5).replace(b'"line_end"', sign + b'"line_end"')
    assert fault_of(content)[0].problem.cause is Cause.BAD_JSON


@pytest.mark.parametrize("field", ["message", "description"])
def test_a_download_that_stopped_at_a_hash_sign_is_explained(field):
    fields = export_before(5)
    fields["actions"].append({"type": "message", "id": 5, field: 'a \\"b" #1'})
    error, words = fault_of(encoded(fields).partition(b"#")[0])
    assert (error.problem.cause, error.partial.current) == (Cause.TRUNCATED, 4)
    assert "up to move 4. Download on 18xx.games stops at a #" in words and "Copy" in words


@pytest.mark.parametrize(
    "content",
    [
        harz_before(5).partition(b"Player 2")[0],
        encoded(export_before(5))[:-1],
        gzip.compress(b'{"description": "League game ')[:-4],
    ],
    ids=["our own file", "outside a text", "zipped"],
)
def test_other_cuts_are_not_blamed_on_the_site(content):
    assert fault_of(content)[0].problem == Problem(Cause.TRUNCATED, ANY)


@pytest.mark.parametrize("again", [b'"current": 1,', b'"Current": 1,'])
def test_a_field_given_twice_is_not_guessed(again):
    error, words = fault_of(harz_before(30).replace(b'"line_end"', again + b'"line_end"'))
    assert error.problem.cause is Cause.FIELD_TWICE
    assert "current" in words


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", Cause.EMPTY),
        (b"\xef\xbb\xbf \r\n", Cause.EMPTY),
        (b"[1, 2]", Cause.NOT_A_GAME),
        (b"{}", Cause.NOT_A_GAME),
        (b"\x89PNG\r\n\x1a\n\0\0", Cause.NOT_A_GAME),
        (b"<!DOCTYPE html>", Cause.NOT_A_GAME),
        (b'{"title": "1830", "players": [', Cause.OTHER_GAME),
        (b'{"format": "harz", "version": 4, "mov', Cause.NEWER_FORMAT),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_no_game_gets_its_cause(content, cause):
    assert fault_of(content)[0].problem.cause is cause


@both_formats
@pytest.mark.parametrize("digits", [4301, 5000])
def test_a_number_too_long_for_python_is_named_by_its_start(content, digits):
    number = b"-123456789".ljust(digits + 1, b"0")
    error, _ = fault_of(b'{"fits": %b, "extra": %b, %b' % (b"7" * 4300, number, content[1:]))
    assert error.problem == Problem(Cause.BAD_NUMBER, facts={"value": "123456789…"})


def test_a_missing_file_and_a_folder(tmp_path):
    for path, cause in ((tmp_path / "none.harz", Cause.NO_FILE), (tmp_path, Cause.UNREADABLE)):
        with pytest.raises(BadRecord) as caught:
            load(path)
        assert caught.value.problem.cause is cause


def test_the_size_limit_is_exact_also_once_unzipped():
    largest = harz_before(5).ljust(MAX_BYTES)
    assert read_game(largest).record.nodes
    for content in (largest + b" ", gzip.compress(largest + b" ", 1)):
        error, words = fault_of(content)
        assert error.problem.cause is Cause.TOO_LARGE
        assert "50 MB" in words


@pytest.mark.parametrize("zipped", [False, True])
def test_a_huge_file_is_not_read_to_its_end(tmp_path, zipped):
    with (tmp_path / "huge").open("wb") as file:
        if zipped:
            file.write(gzip.compress(bytes(10**6)) * 2000)
        else:
            file.truncate(4 * MAX_BYTES)
    tracemalloc.start()
    try:
        with pytest.raises(BadRecord) as caught:
            load(tmp_path / "huge")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert caught.value.problem.cause is Cause.TOO_LARGE
    assert peak < (2 * MAX_BYTES if zipped else 10**6)


@pytest.mark.parametrize("value", [b"{},", b"[],", b"0,", b'"",'])
def test_a_flood_of_values_is_refused_before_it_takes_memory(value):
    content = b'{"format": "harz", "moves": [%b0]}' % (value * 4_000_000)
    tracemalloc.start()
    error, words = fault_of(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert error.problem.cause is Cause.TOO_MANY_VALUES and "millions of values" in words
    assert peak < 3 * len(content)


@pytest.mark.parametrize(
    "harmless", ["", '"a": "[{,\\",[{"', '/* " [{, */', '// " [{,\n', '# " [{,\n']
)
@pytest.mark.parametrize(("limit", "count"), [("MAX_LISTS_AND_OBJECTS", 4), ("MAX_COMMAS", 2)])
def test_the_limits_on_values_are_exact_and_skip_texts_and_comments(
    monkeypatch, harmless, limit, count
):
    text = '{"b": [{' + harmless + "}, [], 0]}"
    monkeypatch.setattr(parsing, limit, count)
    assert parsing.parse(text)[0]["b"][1:] == [[], 0]
    monkeypatch.setattr(parsing, limit, count - 1)
    assert fault_of(text.encode())[0].problem.cause is Cause.TOO_MANY_VALUES


@pytest.mark.parametrize("kind", ["harz", "export"])
def test_a_game_of_the_largest_size_is_within_the_limits_on_values(kind):
    game = export_before(1000)
    compact = json.dumps(game, separators=(",", ":")).encode()
    content = harz_before(1000) if kind == "harz" else compact
    times = MAX_BYTES / len(content)
    assert times * content.count(b",") < parsing.MAX_COMMAS
    assert times * (content.count(b"[") + content.count(b"{")) < parsing.MAX_LISTS_AND_OBJECTS


def test_a_file_that_exhausts_the_memory_is_told_as_unreadable(tmp_path, monkeypatch):
    (path := tmp_path / "game.harz").write_bytes(harz_before(5))
    monkeypatch.setattr("msgspec.json.decode", Mock(side_effect=MemoryError))
    with pytest.raises(BadRecord) as caught:
        load(path)
    assert caught.value.problem.cause is Cause.UNREADABLE


def nested(depth):
    """An export with this depth in a field that nobody reads."""
    inner = b"[" * (depth - 1) + b"]" * (depth - 1)
    return b'{"extra": ' + inner + b", " + encoded(export_before(5))[1:]


def test_the_depth_limit_is_exact():
    assert read_game(nested(100)).record.nodes
    for content in (nested(101), nested(10**5), b"[" * 10**5, b'// "\n' + nested(10**5)):
        assert fault_of(content)[0].problem.cause is Cause.TOO_DEEP


def test_brackets_in_a_text_are_no_depth():
    fields = export_before(5) | {"description": '\\"' + "[{" * 200}
    assert read_game(encoded(fields)).record.nodes


@pytest.mark.parametrize("cause", sorted(set(Cause) - {Cause.ILLEGAL_MOVE, Cause.WAIVED}))
def test_every_cause_is_one_short_line_whatever_the_file_held(cause):
    names = "detail megabytes depth version name value parent number current line_end title count"
    names += " price recorded line column company kilobytes key names"
    facts = dict.fromkeys(names.split(), "{x}\n\x1b" * 500)
    facts |= {"fault": "unknown_key", "nearest": "bid_step"}
    words = describe_problem(Problem(cause, 7, facts=facts))
    assert words.isprintable() and len(words) < 400
    assert "move 7" in words.lower()


@pytest.mark.parametrize("bad", [0, 199, 200, 333])
def test_the_moves_before_a_malformed_action_are_kept_wherever_it_is(bad):
    export = export_before(400)
    actions = export["actions"]
    before = read_game(encoded(export | {"actions": actions[:bad]})).record
    damaged = [*actions[:bad], actions[bad] | {"rotation": "left"}, *actions[bad + 1 :]]
    error, _ = fault_of(encoded(export | {"actions": damaged}))
    assert (error.problem.cause, error.problem.move) == (Cause.MALFORMED, actions[bad]["id"])
    assert error.partial.nodes == before.nodes


def test_a_refused_file_leaves_no_memory_taken_and_the_collector_on():
    fields = b"".join(b'"k%d": 1,' % number for number in range(50_000))
    content = harz_before(30).replace(b'"line_end"', fields + b'"line_end"')
    tracemalloc.start()
    assert fault_of(content)[0].problem.cause is Cause.MALFORMED
    assert gc.isenabled()
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 2_500_000
