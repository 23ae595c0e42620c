"""The number that is shown for a move is the one that `--before` takes."""

import csv
import io
from itertools import groupby

import pytest

from harz_desktop.cli.game_file import GameFile
from harz_desktop.cli.output import Failure
from harz_desktop.engine import EndGame
from harz_desktop.records import save
from harz_desktop.records.autosave import Autosave
from harz_desktop.records.content import Origin
from harz_desktop.records.node import START
from harz_desktop.wording.log import log_rows
from harz_desktop.wording.log_export import log_as_csv, log_as_text
from tests.support.files import encoded, export_before, fault_of, record_of
from tests.support.games import ALL_GAMES, PATHS, opened


def assert_numbers_lead_to_their_moves(file):
    record, actions = file.record, []
    for number, nodes in groupby(record.nodes, record.number_of):
        first = next(nodes)
        assert file.game(number).state == record.game_before(first).state
        actions.append(number)
    assert len(actions) == len(set(actions)) > 0


@pytest.mark.parametrize("name", ALL_GAMES)
def test_each_move_of_an_export_has_its_own_action_or_the_one_that_brought_it(name):
    assert_numbers_lead_to_their_moves(GameFile(PATHS[name]))


def test_moves_played_on_name_no_action_until_saving_numbers_all_anew(tmp_path):
    fields = export_before(300, "sim_17")
    fields["actions"].append({"type": "undo", "id": 310})
    (tmp_path / "game.json").write_bytes(encoded(fields))
    file = GameFile(tmp_path / "game.json")
    record, shown = file.record, []
    for fork in (record.current, 20):
        record.go_to(fork)
        record.play(EndGame())
        shown.append(record.number_of(record.current))
        with pytest.raises(Failure, match="no move"):
            file.game(shown[-1])
    assert shown == [311, 312]
    save(record, tmp_path / "game.harz")
    saved = GameFile(tmp_path / "game.harz")
    assert list(map(saved.record.number_of, record.nodes)) == list(range(1, len(record.nodes) + 1))
    assert_numbers_lead_to_their_moves(saved)


def test_an_import_keeps_its_numbers_and_warnings_through_its_autosave(tmp_path):
    fields = export_before(300, "sim_17")
    run = next(action for action in fields["actions"] if action["type"] == "run_routes")
    run["routes"] = []
    record = record_of(fields | {"actions": fields["actions"][: run["id"]]})
    assert record.current != run["id"]
    slot = Autosave(tmp_path)
    slot.write(record, Origin(), edited=True)
    slot.close()
    slot, found = Autosave.take_over(slot.path)
    resumed = slot.read()
    slot.close()
    assert resumed.record.numbering == record.numbering
    assert [found.moves] == [problem.move for problem in resumed.warnings] == [run["id"]]


def test_the_part_of_a_faulty_export_that_is_offered_has_its_numbers():
    fields = export_before(300, "sim_17")
    fields["actions"].append({"type": "pass", "id": 300, "entity": "nobody"})
    part, whole = fault_of(fields)[0].partial, opened("sim_17").record
    assert part.number_of(part.current) == whole.number_of(part.current) != part.current


def test_the_logs_give_the_exports_numbers():
    record = opened("sim_17").record
    rows = log_rows(record, record.current)
    _, *table = csv.reader(io.StringIO(log_as_csv(record).decode("utf-8-sig")))
    assert [int(row[0]) for row in table] == [record.number_of(row.node) for row in rows]
    assert record.number_of(START) == 0 and int(table[-1][0]) > record.current
    entries = {(row[0], row[-1]) for row in table}
    lines = [tuple(line.split(maxsplit=1)) for line in log_as_text(record).decode().splitlines()]
    numbered = [line for line in lines if line and line[0].isdigit()]
    assert entries >= set(numbered)
    assert [number for number, _ in numbered] == list(dict.fromkeys(row[0] for row in table))[1:]
