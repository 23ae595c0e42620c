"""What the pages of the whole board and of a part have in common."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from ..analysis.summaries import ranking
from ..drawing import BoardScene
from ..drawing.geometry import polygon
from ..drawing.marks import MarksOverlay
from ..drawing.part_scene import PartScene
from ..drawing.players import badges
from ..drawing.routes import paint_lane, train_sign
from ..drawing.signs.mines import PlayerTagSign
from ..drawing.signs.places import Tag
from ..drawing.style import Style
from ..drawing.text import Text
from ..engine.assets.finances import net_worth
from ..records.marks import hexes_of
from ..wording.house_rules import house_rule_summary
from ..wording.terms import money, piece_name, round_title
from .captions import actor_of, moment_of
from .changes import changes_between, changes_note
from .legend import LegendEntry, entry_block, entry_width
from .options import LONGEST_TITLE, PrintOptions
from .page import style_of
from .subject import PrintedRun, Subject, printable
from .typeset import Block, gap, grid, paragraph, stack, text_size_for

translate = QCoreApplication.translate

Note = Callable[[float, int, float], Block]
"""A function that makes a note for a scale, a size of text and a width."""


class PageCaptions(NamedTuple):
    """The captions and notes of one page of the board, and the hexes that it marks as changed."""

    moment: str
    actor: str = ""
    changed: tuple[str, ...] = ()
    notes: Note | None = None
    aside: Note | None = None
    """One that may be too long for a corner of the map."""


def captions_of(subject: Subject, options: PrintOptions) -> PageCaptions:
    sheet = PageCaptions(moment_of(subject), actor_of(subject))
    if options.routes and subject.last_run:
        sheet = sheet._replace(notes=partial(_run_key, subject.last_run, style_of(options)))
    if subject.game and (since := subject.since):
        changes = changes_between(since.game, subject.game, subject.part)
        title = translate("Print", "Nothing here has changed since move {number} ({round}).")
        if any(changes):
            title = translate("Print", "Dashes mark the changes since move {number} ({round}).")
        then = round_title(since.game.state.turn, since.game.state.round)
        title = title.format(number=since.move, round=then)
        sheet = sheet._replace(changed=changes.hexes, aside=partial(changes_note, title, changes))
    return sheet


def scene_of(
    subject: Subject,
    options: PrintOptions,
    text_size: int,
    changed: Collection[str] = (),
    bounds: QRectF | None = None,
) -> BoardScene:
    """Builds the scene to print. With `bounds`, it is cropped to the subject's part."""
    scene = PartScene(subject.components, style_of(options), paper=True)
    scene.every_figure, scene.tile_numbers_wanted = True, options.tile_numbers
    scene.set_text_size(text_size)
    if subject.game:
        scene.show_position(subject.game, subject.names)
    if options.routes and subject.last_run:
        scene.show_routes(subject.last_run.routes, subject.last_run.sizes)
    scene.show_changed(*changed)
    marks = subject.marks
    if subject.part and bounds:
        hexes = {hex.id for hex in subject.part.hexes(subject.components)}
        scene.crop(hexes, bounds)
        marks = tuple(mark for mark in marks if hexes.intersection(hexes_of(mark)))
    MarksOverlay(scene).show(marks)
    return scene


def heading(words: str, size: int, width: float) -> Block:
    return stack([paragraph(words, size + 1, width, bold=True), gap(size * 0.35)])


def rules_note(subject: Subject, most: int, size: int, width: float) -> list[Block]:
    """Returns a list of at most so many house rules, or nothing if there are none."""
    lines = [printable(line, LONGEST_TITLE) for line in house_rule_summary(subject.rules, most)]
    title = heading(translate("Print", "House rules"), size, width)
    return [stack([title, *(paragraph(line, size, width) for line in lines)], 1)] * bool(lines)


def standings(
    subject: Subject, style: Style, scale: float, size: int, width: float, columns: int = 1
) -> Block:
    """Lists the players by net worth, each with the tag that stands on their mines."""
    game = subject.game
    assert game
    players, cell = badges(game, subject.names), width / columns
    rows = []
    for seat, place in ranking(game).items():
        initials = PlayerTagSign(players[seat], text_size_for(scale))
        worth = money(net_worth(game, seat)).replace(" ", "\N{NO-BREAK SPACE}")
        words = f"{place}.\N{NO-BREAK SPACE}{subject.names[seat]} · {worth}"
        rows.append(
            entry_block(
                LegendEntry(words, partial(initials.paint, style=style), 12), scale, size, cell
            )
        )
    title = heading(translate("Print", "Standings by net worth"), size, width)
    return stack([title, stack(grid(rows, cell, width), size * 0.35)])


def _run_key(run: PrintedRun, style: Style, scale: float, size: int, width: float) -> Block:
    def sample(train: int | None, painter: QPainter) -> None:
        paint_lane(painter, style, train, polygon([(-16, 0), (16, 0)]), 6.5)
        sign = Text(train_sign(run.sizes, train), text_size_for(scale))
        Tag(sign, style.route(train).colour).paint(painter, style)

    title = translate("Print", "Last run: {railway}, {revenue}")
    if run.planned:
        title = translate("Print", "Best run with this plan: {railway}, {revenue}")
    longest = max((entry_width(piece_name(p), scale, size) for p in run.trains.values()), default=0)
    cell = max(width / 4, longest + size)
    keys = [
        entry_block(LegendEntry(piece_name(piece), partial(sample, train), 16), scale, size, cell)
        for train, piece in run.trains.items()
    ]
    words = title.format(railway=run.railway, revenue=money(run.revenue))
    return stack([heading(words, size, width), *grid(keys, cell, width)])
