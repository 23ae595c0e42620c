"""Whatever the editor allows can be played to the end, saved, worded and handed to the bots."""

import random

import pytest

from harz_desktop.bots import LEVELS, choose
from harz_desktop.engine.assets.finances import equipment_of
from harz_desktop.engine.changes import Edit, SetCash
from harz_desktop.engine.edits.validation import faults
from harz_desktop.records import Record
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.wording.log import log_rows
from harz_desktop.wording.words import Words
from tests.engine.test_random_games import (
    MOST_MOVES,
    Ledger,
    check_mines,
    check_shares_and_cash,
    check_tiles_and_markers,
)
from tests.support.edits import random_edit
from tests.support.games import OWN_PATHS, opened
from tests.support.random_play import random_move

NAMES = ["Ada", "Ben", "Cleo", "Dora", "Emil"]


def edited_record(seed):
    """Bursts of edits between stretches of play. Ends after an edit, and before the game does."""
    rng, record = random.Random(seed), Record(NAMES[: 2 + seed % 4])
    words = Words(record.names)
    for _ in range(6):
        for _ in range(rng.choice((0, 3, 25, 60))):
            game = record.game
            game.play(move := random_move(game.decision, rng))
            if not game.finished:
                record.play(move)
        for _ in range(25):
            game = record.game
            edit = random_edit(game, rng)
            if refusal := game.check(edit):
                assert words.refusal(refusal).endswith(".")
            elif game.play(edit) and not game.finished:
                record.play(edit)
                check_position(game)
    return record


def check_position(game):
    assert not list(faults(game))
    check_shares_and_cash(game)
    check_mines(game)
    check_tiles_and_markers(game)
    assert game.decision.may_pass or game.decision.choices


def ledger_of(game):
    ledger = Ledger()
    ledger.cards, ledger.diesels = game.state.cards_gone, game.state.diesels_gone
    for name in game.state.companies.keys() & game.components.railways:
        ledger.pieces.update(piece for piece, _ in equipment_of(game, name))
    return ledger


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_from_an_edited_position_reaches_the_end(seed):
    record = edited_record(seed)
    assert sum(isinstance(node.move, Edit) for node in record.nodes.values()) > 20
    game, rng = record.game, random.Random(seed)
    assert read_game(write_harz(record)).game.state == game.state
    assert all(row.text for row in log_rows(record, record.current))
    ledger = ledger_of(game)
    for count in range(MOST_MOVES):
        ledger.follow(game.play(random_move(game.decision, rng)))
        if game.finished:
            break
        if count % 10 == 0:
            check_position(game)
    ledger.check(game)
    assert game.finished


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(4))
def test_the_bots_play_on_from_an_edited_position(level, seed):
    game = edited_record(seed).game
    for _ in range(40):
        if not game.finished:
            move = choose(game, level, seed)
            assert game.check(move) is None
            game.play(move)


@pytest.mark.parametrize("name", OWN_PATHS)
def test_a_played_position_is_possible_and_an_idle_edit_leaves_it_alone(name):
    record = opened(name).record
    for node in record.path(record.line_end)[:-1:3]:
        game = record.game_at(node.id)
        before = game.state
        assert not list(faults(game))
        game.play(Edit((SetCash(0, before.players[0].cash),)))
        assert game.state == before
