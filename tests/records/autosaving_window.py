"""Stands for a window: autosaves one move after another, and prints the count after each."""

import sys
from pathlib import Path

from harz_desktop.engine import BidPremium
from harz_desktop.records import Record, save
from harz_desktop.records.autosave import Autosave
from harz_desktop.records.content import Origin

folder, name = Path(sys.argv[1]), sys.argv[2]
record, slot = Record([name, "Ben"]), Autosave(folder)
for count in range(1, 10_000):
    if count % 50 == 0:
        record.go_to(0)
    record.play(BidPremium(10 * (count % 50) + 10 * (count // 50 + 1)))
    slot.write(record, Origin(), edited=True)
    print(len(record.nodes), flush=True)
    save(record, folder.parent / f"{name}.harz")
