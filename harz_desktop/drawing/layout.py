"""Chooses how fully each sign of a hex is written, and where it stands."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine.components import RANK, Colour, Stop
from .content import HexContent
from .free_space import FreeSpace, Ground, Request
from .geometry import RADIUS, Box, Point, moved
from .shapes import guide_lines, shapes_of
from .signs.base import Group, Sign
from .signs.mines import Tub, equipment_forms, roomy_tubs
from .signs.names import Hanging, name_forms
from .signs.places import Factory, Mountain, Padlock, Pips, ReservedTile, Value, Words
from .text import Text

FRAME_WIDTH = 3.4
_MARGIN = 1.0
_BARE_VALUE = 22
"""The width that is left for a value between the spokes of the fullest tile."""

_N, _NE, _SE, _S, _SW, _NW = (0, -36), (30, -20), (30, 20), (0, 38), (-30, 20), (-30, -20)
_WISHES: dict[str, tuple[Point, ...]] = {
    "value": (_N, _NE, _NW, _S, _SE, _SW),
    "mine": ((0, -32),),
    "equipment": ((0, -24),),
    "factory": (_S, _N, _SW, _SE, _NW, _NE),
    "name": ((0, 16), (0, -18), _SW, _SE),
    "cost": (_N, _NW, _NE, _SW, _SE, _S),
    "corner": (_NW, _NE, _SW, _SE, _N, _S),
    "pips": ((0, 46), (0, -46)),
    "id": ((0, -46), (0, 46)),
}

Form = tuple[Sign, ...]
"""One way to show something."""


class Placed(NamedTuple):
    topic: str
    sign: Sign
    centre: Point

    @property
    def boxes(self) -> list[Box]:
        """What it covers, about the centre of its hex."""
        return [moved(box, self.centre) for box in self.sign.footprint]


class _Wish(NamedTuple):
    topic: str
    forms: Sequence[Form]
    """Best first. The first that fits replaces what an earlier wish on the topic got."""
    near: tuple[Point, ...]


def layout_of(content: HexContent, text_size: int) -> tuple[Placed, ...]:
    """The signs of a hex. Where room is short, the less important ones shrink or stay away."""
    return _layout(content._replace(tokens=()), text_size) if text_size else ()


@lru_cache(maxsize=8192)
def _layout(content: HexContent, text_size: int) -> tuple[Placed, ...]:
    shapes = shapes_of(content.face)
    guides = guide_lines(content.face, content.guide.exits) if content.guide else ()
    inset = FRAME_WIDTH if content.face.framed else _MARGIN
    space = FreeSpace(
        Ground(inset, content.borders, content.lent, text_size),
        [*shapes.lines, *shapes.stops, *guides],
    )
    wishes = [wish for wish in _wishes(content, text_size) if wish.forms]

    def arrange(chosen: dict[str, tuple[Form, _Wish]]) -> tuple[Placed, ...] | None:
        signs = [(wish, sign) for form, wish in chosen.values() for sign in form]
        centres = space.pack(
            [Request.of(sign.footprint, w.near, w.topic, sign.overhang) for w, sign in signs]
        )
        if centres is None:
            return None
        return tuple(
            Placed(w.topic, sign, at) for (w, sign), at in zip(signs, centres, strict=True)
        )

    if (best := arrange({wish.topic: (wish.forms[0], wish) for wish in wishes})) is not None:
        return best
    chosen: dict[str, tuple[Form, _Wish]] = {}
    placed: tuple[Placed, ...] = ()
    for wish in wishes:
        for form in wish.forms:
            if wish.topic in chosen and chosen[wish.topic][0] == form:
                break
            if attempt := arrange(chosen | {wish.topic: (form, wish)}):
                chosen[wish.topic], placed = (form, wish), attempt
                break
    return placed


def _wishes(content: HexContent, size: int) -> Iterator[_Wish]:
    """What a hex would show, most important first: the bare facts, then their fuller forms."""

    def wish(topic: str, *signs: Sign, near: str = "corner") -> _Wish:
        return _Wish(topic, [(sign,) for sign in signs], _WISHES.get(topic) or _WISHES[near])

    face = content.face
    # Stops of equal value share one sign.
    stops = list({stop.values: stop for stop in face.stops if any(stop.values)}.values())
    values = [_value_forms(stop, content.latest, size) for stop in stops]
    cost = _cost_forms(content.cost, size) if content.cost else []

    if values:
        bare = tuple(forms[-1] for forms in values)
        hanging = tuple(Hanging(Group((sign,)), face.colour) for sign in bare)
        yield _Wish("value", [bare, hanging], _WISHES["value"])
    if content.mine:
        yield (mine := wish("mine", Tub(content.mine, size)))
        # If it found no place beside the value, then as far out as it may go.
        yield mine._replace(near=((0, -2 * RADIUS),))
    if content.factory:
        bonus = Text(f"+{content.factory}", size)
        yield wish("factory", Factory(bonus), Words(bonus, "factory"))
    yield wish("cost", *cost[-1:])
    if content.locked_until:
        yield wish("lock", Padlock(Text(content.locked_until, size)), near="cost")
    if content.reserved_tile:
        yield wish("reserved", ReservedTile(content.reserved_tile[1]))
    if content.pips and face.colour is not Colour.WHITE:
        yield wish("pips", Pips(face.colour))
    if face.label:
        yield wish("label", Words(Text(face.label, size), "frame"))
    if values:
        yield _Wish("value", [tuple(forms[-2] for forms in values)], _WISHES["value"])
    if content.mine:
        yield _Wish("equipment", equipment_forms(content.mine, size), _WISHES["equipment"])
    if content.name:
        yield wish("name", *name_forms(content.name, size, face.framed, face.colour))
    if content.mine:
        yield wish("mine", *roomy_tubs(content.mine, size))
    yield wish("cost", *cost)
    if len(values) == 1:
        yield wish("value", *values[0])
    if content.reserved_tile:
        design, colour = content.reserved_tile
        yield wish("reserved", Group((ReservedTile(colour), Words(Text(design, size, False)))))
    if content.labelled:
        yield wish("id", Words(Text(content.id, size, False), "faint_ink"))


def _value_forms(stop: Stop, latest: Colour, size: int) -> list[Sign]:
    figure = Text(str(stop.value(latest)), size)
    if len(stop.values) == 1:
        return [Value(figure), Words(figure.squeezed_to(_BARE_VALUE))]
    now = min(RANK[latest], len(stop.values)) - 1
    cells = tuple(
        Value(Text(str(value), size, index == now), list(Colour)[index + 1], index == now)
        for index, value in enumerate(stop.values)
    )
    forms: list[Sign] = [Group(cells, gap=-0.4)]
    if cells[2:]:
        rows = Group(cells[:2], gap=-0.4), Group(cells[2:], gap=-0.4)
        forms.append(Group(rows, stacked=True, gap=-0.4))
    if cells[now + 1 :]:
        forms.append(Group(cells[now : now + 2], gap=-0.4))
    return [*forms, cells[now], Words(figure.squeezed_to(_BARE_VALUE))]


def _cost_forms(cost: int, size: int) -> list[Sign]:
    figure = Words(Text(str(cost), size), "cost")
    mountain = Mountain(size * 0.5 + 4)
    return [Group((mountain, figure), stacked=True), Group((mountain, figure)), figure]
