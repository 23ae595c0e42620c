import re

from harz_desktop.engine import BuyMine, Step
from harz_desktop.engine import changes as c
from harz_desktop.ui import settings
from harz_desktop.ui.session import Mode
from tests.support.sessions import played_up_to, record_before

PATIENCE = 60_000


def test_a_declining_computer_player_names_a_price_that_it_then_takes(qtbot, window):
    settings.BOT_PAUSE.set(0)
    record = played_up_to(record_before("sim_17", lambda node: node.step is Step.BUY_MINE))
    game = record.game
    seller = (game.decision.player + 1) % len(game.names)
    mine = next(m.id for m in game.state.mines.values() if m.player is not None)
    record.play(c.Edit((c.SetMineOwner(mine, seller), c.SetTreasury(game.operator, 5000))))
    record.controllers = ["easy" if seat == seller else "human" for seat in range(len(game.names))]
    window.files.start(record)
    session, hints = window.session, window.game_screen.hints
    session.play(BuyMine(mine, 1))
    qtbot.waitUntil(lambda: "declines, but would sell for" in hints.text(), timeout=PATIENCE)
    session.play(BuyMine(mine, int(re.search(r"sell for (\d+)", hints.text())[1])))
    qtbot.waitUntil(lambda: session.mode is Mode.PLAYING, timeout=PATIENCE)
    assert session.game.state.mines[mine].company == game.operator
