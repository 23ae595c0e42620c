"""Where the program's own data lies."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
TILES = _ROOT / "tiles"
