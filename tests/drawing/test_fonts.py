"""What we draw does not depend on the fonts of the machine, nor on its settings for them."""

import os
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PySide6.QtGui import QFont, QRawFont
from wcwidth import iter_graphemes

import harz_desktop
from harz_desktop.drawing import window_font
from harz_desktop.drawing.text import font_file, letters_of
from harz_desktop.system.data_files import RESOURCES

DOCSTRING = re.compile(r'^ *""".*?"""', re.DOTALL | re.MULTILINE)
DRAW = """
from hashlib import sha256
from PySide6.QtGui import QFont, QFontMetricsF
from PySide6.QtWidgets import QApplication, QLabel
from harz_desktop.drawing import window_font
from harz_desktop.printing.board_page import board_pages
from harz_desktop.printing.devices import image_of
from harz_desktop.printing.options import PrintOptions
from harz_desktop.printing.subject import Subject

app = QApplication([])
app.setFont(window_font(13))
label = QLabel("Königshütte <b>earns</b> <i>120 M <b>now</b></i>")
for image in (image_of(board_pages(Subject(), PrintOptions())[0], 100), label.grab().toImage()):
    print(sha256(image.constBits()).hexdigest())
print(QFontMetricsF(QFont("Lato", 10)).horizontalAdvance("Königshütte"))
"""


def drawn_with(folder, hinting):
    settings = folder / "fonts.conf"
    settings.write_text(
        f"<fontconfig><dir>{folder}</dir><cachedir>{folder}</cachedir><match target='pattern'>"
        f"<edit name='hintstyle'><const>{hinting}</const></edit></match></fontconfig>"
    )
    variables = os.environ | {"FONTCONFIG_FILE": str(settings), "QT_QPA_PLATFORM": "offscreen"}
    return subprocess.check_output([sys.executable, "-c", DRAW], env=variables).split()


@pytest.mark.skipif(sys.platform != "linux", reason="installs fonts through fontconfig")
def test_another_lato_and_full_hinting_change_no_pixel(tmp_path):
    *bare, width = drawn_with(tmp_path, "hintslight")
    for weight in ("Regular", "Bold", "Italic", "BoldItalic"):
        rival = TTFont(BytesIO(font_file(weight)))
        rival["head"].unitsPerEm, rival["head"].fontRevision = 1600, 9
        rival.save(tmp_path / f"{weight}.ttf")
    *rivalled, rivals_width = drawn_with(tmp_path, "hintfull")
    assert float(rivals_width) > 1.2 * float(width)
    assert rivalled == bare


@pytest.mark.parametrize("weight", ["Regular", "Bold"])
def test_the_font_in_use_is_that_of_the_package(qapp, weight):
    font = window_font(13)
    font.setWeight(QFont.Weight.Bold if weight == "Bold" else QFont.Weight.Normal)
    widths = TTFont(BytesIO(font_file(weight))).getTableData("hmtx")
    assert QRawFont.fromFont(font).fontTable("hmtx").data() == widths


def test_no_letter_of_our_texts_has_to_come_from_another_font():
    package, showing = Path(harz_desktop.__file__).parent, ("wording", "drawing", "printing", "ui")
    sources = [path for layer in showing for path in (package / layer).rglob("*.py")]
    sources += [path for kind in ("md", "ts", "json") for path in RESOURCES.rglob(f"*.{kind}")]
    known = {"\n", "\t", *map(chr, TTFont(BytesIO(font_file("Regular"))).getBestCmap())}
    strangers = {path: set(DOCSTRING.sub("", path.read_text("utf-8"))) - known for path in sources}
    assert {name: letters for name, letters in strangers.items() if letters} == {}


def test_the_short_way_splits_letters_as_the_library_does():
    for words in (f"a{chr(code)}{chr(code)}ü" for code in range(0x2300)):
        assert letters_of(words) == list(iter_graphemes(words))
