"""Positions to print, and what a PDF reader finds on their pages."""

import re
from functools import cache
from math import hypot

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from harz_desktop.printing.devices import pdf_of
from harz_desktop.printing.options import MM, PrintOptions
from harz_desktop.printing.pages import pages_of
from harz_desktop.printing.subject import subject_of
from tests.support.games import opened

MARKUP = '<b>&"Ö'
LONG = "Maximiliane-Friederike von Blankenburg zu Wernigerode-Tanne."
WIDE = "W" * 60


@cache
def subject(name, share=1.0):
    """A game after this share of its moves."""
    record = opened(name).record
    line = record.path(record.line_end)
    last = line[round(share * (len(line) - 1))].id
    return subject_of(record.game_at(last), record, last, name)


def awkward(plain):
    names = (MARKUP, LONG, WIDE, "M" * 60, "Ö" * 60)[: len(plain.names)]
    return plain._replace(names=names, title=WIDE)


def printed(subject, *kinds, **options):
    pages = pages_of(subject, PrintOptions(kinds, **options))
    return pdfium.PdfDocument(pdf_of(pages, "", lambda done: None))


def text_of(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)


def millimetres(page):
    return tuple(round(length / MM) for length in page.get_size())


def objects(page, kind):
    return list(page.get_objects([kind]))


def texts(page):
    """Each word with its size in points and its bounds."""
    found, whole, matrix = [], page.get_textpage(), raw.FS_MATRIX()
    letters = "".join(chr(raw.FPDFText_GetUnicode(whole, n)) for n in range(whole.count_chars()))
    for word in re.finditer(r"\S+", letters):
        raw.FPDFText_GetMatrix(whole, word.start(), matrix)
        size = raw.FPDFText_GetFontSize(whole, word.start()) * hypot(matrix.c, matrix.d)
        first, last = whole.get_charbox(word.start()), whole.get_charbox(word.end() - 1)
        found.append((word[0], size, (*first[:2], *last[2:])))
    return found


def pixels(page, dpi):
    """Rows of red, green and blue."""
    return np.array(page.render(dpi / 72, rev_byteorder=True).to_numpy()[..., :3], dtype=int)
