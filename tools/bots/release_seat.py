"""Answers for a release's bots. It runs in that release's venv, and uses only its public API.

Each line of input is a JSON list: the names, the moves since the last line, a level and a seed.
With names, a new game begins. The answer is a line with the level's move.
"""

import sys

import msgspec

from harz_desktop.bots import choose
from harz_desktop.engine import Game, Move

if __name__ == "__main__":
    for line in sys.stdin.buffer:
        names, moves, level, seed = msgspec.json.decode(
            line, type=tuple[list[str], list[Move], str, int]
        )
        if names:
            game = Game(names)
        for move in moves:
            game.play(move)
        print(msgspec.json.encode(choose(game, level, seed)).decode(), flush=True)
