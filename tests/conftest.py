import os

import pytest

# A test never opens a window on the user's screen unless asked to.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Tests expect English, whatever the developer speaks.
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Keeps autosaves, settings and logs out of the user's folders."""
    monkeypatch.setenv("HARZ_DATA_DIR", str(tmp_path / "data"))


def pytest_collection_modifyitems(items):
    """The longest test starts first, so that the other cores do not sit idle at the end."""
    items.sort(key=lambda item: item.path.name != "test_whole_game.py")
