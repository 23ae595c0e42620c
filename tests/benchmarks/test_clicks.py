"""The clicks and keys that the real four-player game needs, from its first bid to its end."""

from harz_desktop.records import Record
from harz_desktop.ui.window.main_window import MainWindow
from tests.support.dialog_driver import settle
from tests.support.games import needs_shared, opened
from tests.support.thrifty_player import ThriftyPlayer

MOST_CLICKS_AND_KEYS = 1025
"""On 18xx.games it took 1,060 moves."""


@needs_shared
def test_the_real_game_needs_fewer_clicks_and_keys_than_it_took_moves(qtbot):
    recorded = opened("real_4p").record
    window = MainWindow()
    window.showNormal()
    window.resize(1920, 1080)
    with qtbot.waitActive(window):
        window.activateWindow()
    window.files.start(Record(recorded.names, recorded.house_rules))
    player = ThriftyPlayer(qtbot, window.game_screen)
    try:
        player.play(recorded.path(recorded.line_end))
        game = window.session.game
    finally:
        window.close()
        window.deleteLater()
        settle()
    hands = player.hands
    print(f"\n{hands.clicks} clicks and {hands.keys} keys: {dict(player.spent.most_common())}")
    assert game.finished
    assert game.scores == recorded.game_at(recorded.line_end).scores
    assert hands.clicks + hands.keys <= MOST_CLICKS_AND_KEYS
