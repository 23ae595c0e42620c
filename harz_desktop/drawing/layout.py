"""Chooses how fully each sign of a hex is written, and where it stands."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from ..engine.components import RANK, Colour, Stop
from .content import HexContent
from .free_space import FreeSpace, HexArea, SignRequest
from .geometry import RADIUS, Box, Point, moved
from .shapes import guide_lines, shapes_of
from .signs.base import Group, Sign
from .signs.mines import MineSign, Multiplier, equipment_forms, wider_mine_signs
from .signs.names import OverhangingSign, name_forms
from .signs.places import (
    EllipsisSign,
    Factory,
    Mountain,
    Padlock,
    PhaseValue,
    Pips,
    ReservedTile,
    TextSign,
    TileNumber,
    Value,
)
from .text import Text

FIGURES = frozenset({"value", "mine", "multiplier", "equipment", "factory", "cost", "lock", "tile"})
"""The topics of the signs that hold a figure, which nothing may hide."""
FRAME_WIDTH = 3.4
_SMALLEST_SIZE = 6
_MARGIN = 1.0
_NARROW = 0.78
_ROW_SPACINGS = [(-0.4, 0), *product(range(10, 60, 6), (0, -1, 1))]
"""The gap and the alignment of two rows of values, best first. Track may pass between them."""
_BARE_VALUE = 22
"""The width that is left for a value between the spokes of the fullest tile."""

_N, _NE, _SE, _S, _SW, _NW = (0, -36), (30, -20), (30, 20), (0, 38), (-30, 20), (-30, -20)
_WISHES: dict[str, tuple[Point, ...]] = {
    "value": (_N, _NE, _NW, _S, _SE, _SW),
    "mine": ((0, -32),),
    "multiplier": ((0, -24),),
    "equipment": ((0, -24),),
    "factory": (_S, _N, _SW, _SE, _NW, _NE),
    "name": ((0, 16), (0, -18), _SW, _SE),
    "cost": (_N, _NW, _NE, _SW, _SE, _S),
    "corner": (_NW, _NE, _SW, _SE, _N, _S),
    "tile": (_S, _SE, _SW, _N),
    "pips": ((0, 46), (0, -46)),
    "id": ((0, -46), (0, 46)),
}

Form = tuple[Sign, ...]
"""One way to show something."""


class PlacedSign(NamedTuple):
    """A sign with its place in a hex. `topic` says what it shows, such as "value" or "name"."""

    topic: str
    sign: Sign
    centre: Point

    @property
    def boxes(self) -> list[Box]:
        """What it covers, about the centre of its hex."""
        return [moved(box, self.centre) for box in self.sign.footprint]


class _Wish(NamedTuple):
    """Something that a hex should show, the forms that it can take, and where it should stand."""

    topic: str
    forms: Sequence[Form]
    """The forms, best first. The first that fits replaces what the topic had so far."""
    near: tuple[Point, ...]


def layout_of(content: HexContent, text_size: int) -> tuple[PlacedSign, ...]:
    """Returns the signs of a hex. Where room is short, the less important ones shrink or stay away.

    Three dots stand for a figure that stays away. If the content asks for every figure, its text
    gets smaller instead.
    """
    return _layout(content._replace(tokens=()), text_size) if text_size else ()


@lru_cache(maxsize=8192)
def _layout(content: HexContent, text_size: int) -> tuple[PlacedSign, ...]:
    shapes = shapes_of(content.face)
    guides = guide_lines(content.face, content.guide.exits) if content.guide else ()
    inset = FRAME_WIDTH if content.face.framed else _MARGIN
    space = FreeSpace(
        HexArea(inset, content.borders, content.lent_corners, text_size),
        [*shapes.lines, *shapes.stops, *guides],
    )
    for size in range(text_size, _SMALLEST_SIZE - 1, -1):
        wishes = [wish for wish in _wishes(content, size) if wish.forms]
        placed = _place_wishes(wishes, space)
        granted = {each.topic for each in placed}
        lost = [wish for wish in wishes if wish.topic in FIGURES - granted]
        if not lost:
            break
        if not content.every_figure:
            wishes.insert(
                wishes.index(lost[0]), _Wish("more", [(EllipsisSign(),)], _WISHES["corner"])
            )
            return _place_wishes(wishes, space)
    return placed


def _place_wishes(wishes: Sequence[_Wish], space: FreeSpace) -> tuple[PlacedSign, ...]:
    """Places the best form of each wish for which the earlier wishes have left room."""

    def arrange(chosen: dict[str, tuple[Form, _Wish]]) -> tuple[PlacedSign, ...] | None:
        signs = [(wish, sign) for form, wish in chosen.values() for sign in form]
        centres = space.pack(
            [SignRequest.of(sign.footprint, w.near, w.topic, sign.overhang) for w, sign in signs]
        )
        if centres is None:
            return None
        return tuple(
            PlacedSign(w.topic, sign, at) for (w, sign), at in zip(signs, centres, strict=True)
        )

    if (best := arrange({wish.topic: (wish.forms[0], wish) for wish in wishes})) is not None:
        return best
    chosen: dict[str, tuple[Form, _Wish]] = {}
    placed: tuple[PlacedSign, ...] = ()
    for wish in wishes:
        for form in wish.forms:
            if wish.topic in chosen and chosen[wish.topic][0] == form:
                break
            if attempt := arrange(chosen | {wish.topic: (form, wish)}):
                chosen[wish.topic], placed = (form, wish), attempt
                break
    return placed


def _wishes(content: HexContent, size: int) -> Iterator[_Wish]:
    """Yields what a hex should show, most important first: bare facts, then fuller forms."""

    def wish(topic: str, *signs: Sign, near: str = "corner") -> _Wish:
        return _Wish(topic, [(sign,) for sign in signs], _WISHES.get(topic) or _WISHES[near])

    face = content.face
    values = _value_forms(content, size)
    cost = _cost_forms(content.cost, size) if content.cost else []

    yield _Wish("value", values.least, _WISHES["value"])
    if content.mine:
        yield (mine := wish("mine", MineSign(content.mine, size)))
        # If it found no place beside the value, then as far out as it may go.
        yield mine._replace(near=((0, -2 * RADIUS),))
    if content.laid and content.numbered:
        numbers = (TileNumber(Text(content.laid, size, squeeze=each)) for each in (1, _NARROW))
        yield wish("tile", *numbers)
    if content.factory:
        bonus = Text(f"+{content.factory}", size)
        yield wish("factory", Factory(bonus), TextSign(bonus, "factory"))
    yield wish("cost", *cost[-1:])
    if content.locked_until:
        yield wish("lock", Padlock(Text(content.locked_until, size)), near="cost")
    if content.reserved_tile:
        yield wish("reserved", ReservedTile(content.reserved_tile[1]))
    if content.pips and face.colour is not Colour.WHITE:
        yield wish("pips", Pips(face.colour))
    if face.label:
        yield wish("label", TextSign(Text(face.label, size), "frame"))
    if content.mine:
        if content.mine.multiplier is not None:
            yield wish("multiplier", Multiplier(content.mine.multiplier, size, _NARROW))
        yield _Wish("equipment", equipment_forms(content.mine, size), _WISHES["equipment"])
    yield _Wish("value", values.plain, _WISHES["value"])
    if content.name:
        yield wish("name", *name_forms(content.name, size, face.framed, face.colour))
    if content.mine:
        yield wish("mine", *wider_mine_signs(content.mine, size))
        if content.mine.multiplier is not None:
            yield wish("multiplier", Multiplier(content.mine.multiplier, size))
    yield wish("cost", *cost)
    yield _Wish("value", values.best, _WISHES["value"])
    if content.reserved_tile:
        design, colour = content.reserved_tile
        yield wish("reserved", Group((ReservedTile(colour), TextSign(Text(design, size, False)))))
    if content.labelled:
        yield wish("id", TextSign(Text(content.id, size, False), "faint_ink"))


class _ValueForms(NamedTuple):
    """The ways to show values, by what they may displace. Each list has its best way first."""

    least: Sequence[Form]
    """These come before all other signs."""
    plain: Sequence[Form]
    """These come after the other figures, and before the name."""
    best: Sequence[Form]
    """These take what room is left."""


def _value_forms(content: HexContent, size: int) -> _ValueForms:
    """Combines the forms of a hex's stops. Stops of equal value share one sign."""
    stops = {stop.values: stop for stop in content.face.stops if stop.circles or any(stop.values)}
    each_stop = [_forms_of_stop(stop, content, size) for stop in stops.values()]
    if not each_stop:
        return _ValueForms((), (), ())
    return _ValueForms(
        *(
            [tuple(chain(*forms)) for forms in product(*ways)]
            for ways in zip(*each_stop, strict=True)
        )
    )


def _forms_of_stop(stop: Stop, content: HexContent, size: int) -> _ValueForms:
    """Returns the ways to show a stop's values: all, or the present one with an ellipsis."""

    def standing_or_hanging(sign: Sign) -> list[Form]:
        return [(sign,), (OverhangingSign(Group((sign,)), content.face.colour),)]

    latest = content.latest or Colour.YELLOW
    figure = Text(str(stop.value(latest)), size)
    if len(stop.values) == 1:
        bare = standing_or_hanging(TextSign(figure.squeezed_to(_BARE_VALUE)))
        return _ValueForms(bare, [(Value(figure),)], ())
    now = content.latest and min(RANK[latest], len(stop.values))
    cells = tuple(
        PhaseValue(Text(str(value), size, bold=rank == now), list(Colour)[rank], rank == now)
        for rank, value in enumerate(stop.values, start=1)
    )
    pairs = tuple(Group(cells[start : start + 2], gap=-0.4) for start in range(0, len(cells), 2))
    together: list[Form] = [(Group(cells, gap=-0.4),)]
    together += [(Group(pairs, True, gap, align),) for gap, align in _ROW_SPACINGS]
    if content.every_figure:
        return _ValueForms([cells, pairs], [pairs], together)
    shortened = figure._replace(words=f"{figure.words}…")
    bare = standing_or_hanging(TextSign(shortened.squeezed_to(_BARE_VALUE + size)))
    bare += standing_or_hanging(TextSign(figure.squeezed_to(_BARE_VALUE)))
    return _ValueForms(bare, [(Value(shortened),)], [*together, pairs])


def _cost_forms(cost: int, size: int) -> list[Sign]:
    figure = TextSign(Text(str(cost), size), "cost")
    mountain = Mountain(size * 0.5 + 4)
    return [Group((mountain, figure), stacked=True), Group((mountain, figure)), figure]
