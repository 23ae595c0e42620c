"""A page as SVG 1.1 that carries the letters of its font with it."""

import re
from base64 import b64encode
from io import BytesIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from ..drawing.text import font_file
from .options import MM
from .page import Page

_SVG = "http://www.w3.org/2000/svg"
_WEIGHTS = {"400": "Regular", "700": "Bold"}
_NUMBER = re.compile(r"-?\d+\.\d+(?:e-\d+)?")


def svg_of(page: Page, title: str) -> bytes:
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setTitle(title)
    generator.setResolution(72)
    generator.setSize(QSize(round(page.width), round(page.height)))
    generator.setViewBox(whole := QRectF(0, 0, page.width, page.height))
    with QPainter(generator) as painter:
        painter.fillRect(whole, Qt.GlobalColor.white)
        page.paint(painter)
    root = ElementTree.fromstring(bytes(buffer.data().data()))
    _tidy(root)
    root.set("width", f"{page.width / MM:g}mm")
    root.set("height", f"{page.height / MM:g}mm")
    # Otherwise browsers fit small letters to the pixels before they scale them.
    root.set("text-rendering", "geometricPrecision")
    _embed_fonts(root)
    ElementTree.register_namespace("", _SVG)
    return bytes(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True))


def _tidy(parent: Element) -> None:
    """Drops Qt's empty groups and needless digits, and an attribute that SVG 1.1 lacks."""
    for child in parent:
        _tidy(child)
        child.attrib.pop("vector-effect", None)
        child.tail = "\n"
        for name in {"d", "points"} & child.attrib.keys():
            child.set(name, _NUMBER.sub(lambda n: f"{float(n[0]):.2f}", child.attrib[name]))
        if parent.tag == f"{{{_SVG}}}clipPath":
            # Qt gives only the fill's rule, which viewers ignore here: a clip would lose its gaps.
            child.set("clip-rule", child.get("fill-rule", "nonzero"))
        if child.tag == f"{{{_SVG}}}g":
            child.attrib = {k: v for k, v in child.attrib.items() if not k.startswith("font-")}
    parent[:] = [child for child in parent if len(child) or child.tag != f"{{{_SVG}}}g"]


def _embed_fonts(root: Element) -> None:
    letters: dict[str, str] = {}
    for text in root.iter(f"{{{_SVG}}}text"):
        weight = text.attrib["font-weight"]
        letters[weight] = letters.get(weight, "") + (text.text or "")
        text.set("font-family", "Lato, sans-serif")
    style = Element(f"{{{_SVG}}}style", type="text/css")
    style.text = "\n".join(
        f"@font-face {{ font-family: Lato; font-weight: {weight}; "
        f"src: url(data:font/woff;base64,{_subset(_WEIGHTS[weight], used)}) format('woff'); }}"
        for weight, used in sorted(letters.items())
    )
    next(root.iter(f"{{{_SVG}}}defs")).insert(0, style)


def _subset(weight: str, letters: str) -> str:
    from fontTools import subset  # type: ignore[import-untyped]
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    font = TTFont(BytesIO(font_file(weight)), recalcTimestamp=False)
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=letters)
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(data := BytesIO())
    return b64encode(data.getvalue()).decode()
