import os
import subprocess
import sys

from tests.support.games import PATHS

LIST_ALL_CHOICES = """
import sys
from harz_desktop.records import load
record = load(sys.argv[1])
for node in record.nodes.values():
    print(record.game_at(node.parent).decision.choices)
"""


def test_choices_come_in_the_same_order_in_every_process():
    def listing(hash_seed):
        command = [sys.executable, "-c", LIST_ALL_CHOICES, PATHS["sim_28"]]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})

    assert listing("1").splitlines() == listing("2").splitlines()
