"""The colours of the window and of its board: light or dark, and for colour-blind eyes."""

from dataclasses import dataclass, replace

from ..drawing import LIGHT, Style


@dataclass
class Colours:
    window: str = "#f3f1ea"
    card: str = "#ffffff"
    line: str = "#d6d1c2"
    ink: str = "#22262b"
    muted: str = "#6b685e"
    accent: str = "#1d5c4d"
    accent_hover: str = "#27735f"
    accent_tint: str = "#e2efe9"
    on_accent: str = "#ffffff"
    gain: str = "#12713a"
    loss: str = "#b3261e"
    loss_tint: str = "#fcebe8"
    warning_tint: str = "#fdf0d5"
    link: str = "#1560bd"
    seats: tuple[str, ...] = ("#1f6fb2", "#c2571a", "#6f4aa8", "#2b8547", "#b03570")
    board: Style = LIGHT


_DARK = Colours(
    window="#1f2327",
    card="#2a2f34",
    line="#4a5158",
    ink="#e9e7e1",
    muted="#a9ada9",
    accent="#6fcdb1",
    accent_hover="#8bdcc4",
    accent_tint="#27443d",
    on_accent="#0e201b",
    gain="#7ad698",
    loss="#ff968c",
    loss_tint="#45302f",
    warning_tint="#4b3c1a",
    link="#8bbcff",
    seats=("#6cb2f0", "#f59a5c", "#b99af0", "#6fcf8d", "#f088b8"),
    # The board stays a printed board, on a dark table and in softer light.
    board=replace(
        LIGHT,
        paper="#16191c",
        plate="#f1efe9",
        tiles=("#c9c3ae", "#dcc05a", "#7fb37a", "#b98c60", "#a5abaf"),
        highland="#b8ae8c",
        grid="#77705c",
        faint_ink="#4f4a3b",
        veil="#5510141c",
    ),
)

# From the palettes of Okabe and Ito and of Paul Tol. Tiles also differ in lightness.
_SAFE_TILES = ("#f5e356", "#6fc3d6", "#c4803f", "#c2c2c8")
_SAFE_LINES = ("#d55e00", "#0050b0", "#aa3377", "#000000", "#009e73", "#8a6d00")
_SAFE_COMPANIES = (
    ("HBE", "#d55e00"),
    ("GHE", "#004488"),
    ("NWE", "#009e73"),
    ("SHE", "#f0e442"),
    ("KEZ", "#1a1a1a"),
    ("WBE", "#cc79a7"),
    ("QLB", "#88ccee"),
    ("HW", "#663300"),
    ("U", "#882255"),
    ("CO", "#44aa99"),
    ("SN", "#ffccbb"),
    ("MO", "#5544cc"),
)


def colours(dark: bool, colour_blind: bool) -> Colours:
    plain = _DARK if dark else Colours()
    if not colour_blind:
        return plain
    lines = zip(LIGHT.trains, _SAFE_LINES, strict=True)
    board = replace(
        plain.board,
        tiles=(plain.board.tiles[0], *_SAFE_TILES),
        company_colours=_SAFE_COMPANIES,
        trains=tuple(line._replace(colour=colour) for line, colour in lines),
        diesel=LIGHT.diesel._replace(colour="#5544cc"),
        gain="#0062a3",
        loss="#b84a00",
    )
    if dark:
        seats = ("#56b4e9", "#e69f00", "#e9e7e1", "#2fc99f", "#cc79a7")
        return replace(plain, board=board, gain="#7cc6f2", loss="#ffab5e", seats=seats)
    seats = ("#0072b2", "#c25200", "#22262b", "#00805d", "#aa3377")
    return replace(plain, board=board, gain="#0062a3", loss="#a84300", seats=seats)
