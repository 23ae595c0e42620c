import errno
import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import pypdfium2 as pdfium
import pytest
from fontTools.ttLib import TTFont
from PySide6.QtGui import QImage, QPageSize
from PySide6.QtPrintSupport import QPrinter

from harz_desktop.printing import export as exporting
from harz_desktop.printing.devices import Cancelled, print_pages
from harz_desktop.printing.export import export, targets_of
from harz_desktop.printing.options import SUFFIXES, PrintOptions, PrintoutKind
from harz_desktop.printing.page import Page
from harz_desktop.printing.pages import pages_of
from harz_desktop.printing.subject import Subject
from tests.printing.reading import MARKUP, awkward, millimetres, pixels, subject, text_of

SVG = "{http://www.w3.org/2000/svg}"
BLANK = [Page(100, 200, lambda painter: None)] * 3


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def test_a_late_board_is_a_small_pdf(folder):
    (path,) = export(
        pages_of(subject("sim_05"), PrintOptions(routes=True)), folder / "a.PDF", MARKUP
    )
    assert path.stat().st_size < 500_000
    assert pdfium.PdfDocument(path.read_bytes()).get_metadata_value("Title") == MARKUP


def test_an_svg_has_real_text_and_just_the_letters_that_it_needs(folder):
    pages = pages_of(awkward(subject("sim_05", 0.5)), PrintOptions())
    (path,) = export(pages, folder / "a.svg", MARKUP)
    root = ElementTree.parse(path).getroot()
    assert [root.get(name) for name in ("version", "width", "height")] == ["1.1", "297mm", "210mm"]
    assert root.find(f"{SVG}title").text == MARKUP
    assert not list(root.iter(f"{SVG}image"))
    assert any(text.text.startswith(MARKUP) for text in root.iter(f"{SVG}text"))
    faces = re.findall(r"font-weight: (\d+);.*?base64,(.*?)\)", root.find(f".//{SVG}style").text)
    assert [weight for weight, _ in faces] == ["400", "700"]
    for weight, data in faces:
        used = "".join(t.text for t in root.iter(f"{SVG}text") if t.get("font-weight") == weight)
        held = set(map(chr, TTFont(BytesIO(b64decode(data))).getBestCmap()))
        assert set(used) <= held
        assert "ñ" not in held


def test_a_png_has_the_resolution_that_was_asked_for(folder):
    (path,) = export(pages_of(Subject(), PrintOptions()), folder / "a.png", dpi=100)
    image = QImage(str(path))
    assert (image.width(), image.height(), image.dotsPerMeterX()) == (1169, 827, 3937)
    assert image.pixelColor(0, 0).name() == "#ffffff"


def test_several_pages_go_to_numbered_files_unless_it_is_a_pdf(folder):
    assert [p.name for p in export(BLANK, folder / "a.svg")] == ["a-1.svg", "a-2.svg", "a-3.svg"]
    assert [p.name for p in export(BLANK, folder / "a.pdf")] == ["a.pdf"]
    assert len(list(folder.iterdir())) == 4
    assert targets_of(folder / "a.b.png", 10)[0].name == "a.b-01.png"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_cancelled_job_changes_nothing(folder, suffix):
    old, told = targets_of(folder / f"a{suffix}", 3)[0], []
    old.write_text("old")

    def progress(done):
        told.append(done)
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        export(BLANK, folder / f"a{suffix}", progress=progress, replace=[old])
    assert (told, list(folder.iterdir()), old.read_text()) == ([1, 2], [old], "old")


def test_a_numbered_file_that_turns_up_during_the_work_stays(folder):
    late = folder / "a-2.png"
    with pytest.raises(FileExistsError):
        export(BLANK, folder / "a.png", progress=lambda done: late.write_text("late"))
    assert (list(folder.iterdir()), late.read_text()) == ([late], "late")


def test_a_disk_that_fills_up_leaves_no_part_of_the_job(folder, monkeypatch):
    def write(path, data):
        if path.name == "a-3.png":
            raise OSError(errno.ENOSPC, "full")
        path.write_bytes(data)

    monkeypatch.setattr(exporting, "write_atomically", write)
    with pytest.raises(OSError, match="full"):
        export(BLANK, folder / "a.png")
    assert not list(folder.iterdir())


def test_a_bad_place_is_found_before_any_work(folder):
    (folder / "a-2.svg").mkdir()
    for name, fault in (("a.svg", IsADirectoryError), ("none/a.pdf", FileNotFoundError)):
        with pytest.raises(fault):
            export(BLANK, folder / name, progress=pytest.fail)


def test_a_printer_gets_every_page_turned_to_its_paper(folder):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(folder / "a.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    pages = pages_of(Subject(), PrintOptions((PrintoutKind.POSTER,)))
    assert print_pages(pages, printer, lambda done: None)
    pdf = pdfium.PdfDocument((folder / "a.pdf").read_bytes())
    assert [millimetres(page) for page in pdf] == [(210, 297)] * 5
    pdf[4].set_rotation(90)
    assert "Sheet 4 of 4" in text_of(pdf[4])
    (direct,) = export(pages[4:], folder / "b.pdf")
    wanted = pixels(pdfium.PdfDocument(direct.read_bytes())[0], 72)
    assert abs(pixels(pdf[4], 72) - wanted).mean() < 3
