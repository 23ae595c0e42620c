import os
from contextlib import nullcontext

import pytest

from harz_desktop.system.garbage import collect_if_due, collector_paused

# A test never opens a window on the user's screen unless asked to.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Tests expect English, whatever the developer speaks.
os.environ["LANGUAGE"] = "en"
# As in the program: on a busy machine, numpy's threads make the bots many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Keeps autosaves, settings and logs out of the user's folders."""
    monkeypatch.setenv("HARZ_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def no_collection_in_other_threads(request):
    """As in the program, a thread of the background service must never delete Qt's objects."""
    with collector_paused() if "qapp" in request.fixturenames else nullcontext():
        yield
        collect_if_due()


def pytest_collection_modifyitems(items):
    """The longest test starts first, so that the other cores do not sit idle at the end."""
    items.sort(key=lambda item: item.path.name != "test_whole_game.py")
