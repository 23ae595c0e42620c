"""What the players choose before a game starts."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, get_type_hints

from msgspec import Struct
from msgspec.structs import force_setattr

from ..components.frozen import FrozenDict
from ..components.printed import Place
from .catalogue import FigureKind, catalogue, figure_keys, keys_with_synonyms
from .faults import Fault, bad_rule, check_number, quoted
from .keys import nearest_key, plain_key
from .limits import Limits, check_figure
from .map_keys import map_entry, written
from .own_map import PRINTED_MAP, OwnMap, checked_map

DERENBURG_FIGURE = FigureKind.FACTORY_BONUS.pattern.format(hex="B13")
_NO_FIGURES: Mapping[str, int] = FrozenDict()


class Switch(NamedTuple):
    """Declares a field of `HouseRules` a switch. Its words are in `wording.house_rules`."""

    place: Place = ()
    """Where it writes into the components: its own value, or else `writes`."""
    writes: int | None = None
    numbers: range | None = None
    """The values that it takes, if it is more than on or off."""
    figure: str | None = None
    """The key of a figure that it sets to its value."""


class HouseRules(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    repr_omit_defaults=True,
    forbid_unknown_fields=True,
    cache_hash=True,
):
    """The options of one game. The defaults are the rules of 2009/2011.

    Raises `BadHouseRule`, a `ValueError`, for rules with which no game could be played. Whatever
    only repeats the printed value is dropped, so equal rules compare equal.
    """

    second_edition_map: Annotated[bool, Switch()] = False
    """The All-Aboard Games map, on which Tanne (F7) costs 100 instead of 50."""
    quedlinburg_second_circle: Annotated[
        bool, Switch(("board", "hexes", "E20", "face", "stops", 0, "circles"), writes=2)
    ] = False
    """Quedlinburg's printed hex has a free circle beside QLB's home."""
    derenburg_bonus: Annotated[
        int | None,
        Switch(numbers=range(FigureKind.FACTORY_BONUS.most + 1), figure=DERENBURG_FIGURE),
    ] = None
    """The bonus of Derenburg's factory, instead of 70."""
    opening_premium: Annotated[
        int | None, Switch(("economy", "opening_premium"), numbers=range(2001))
    ] = None
    """No premium auction: the Dutch auction opens at this premium, in the order of the seats."""
    reactivate_markers: Annotated[bool, Switch(("economy", "reactivate_markers"))] = False
    """A railway's inactive markers turn active at the start of its station step."""
    mhe_fixed_price: Annotated[
        int | None,
        Switch(
            ("charters", "state_railway", "price_fixed"),
            writes=True,
            numbers=range(1, FigureKind.MHE_PRICE.most + 1),
            figure=FigureKind.MHE_PRICE.pattern,
        ),
    ] = None
    """MHE's shares cost this much all game long."""
    one_village_per_hex: Annotated[bool, Switch(("board", "one_village_per_hex"))] = False
    """A hex with two separate circles is blocked only when other railways fill both."""
    map: OwnMap = PRINTED_MAP
    """Changes to the map by key, such as `{"mine.12.hex": "E16"}`."""
    figures: Mapping[str, int] = _NO_FIGURES
    """Figures of the components by key, such as `{"train.2.price": 300}`."""

    def __post_init__(self) -> None:
        for name in FLAGS:
            if type(flag := getattr(self, name)) is not bool:
                raise bad_rule(Fault.NOT_TRUE_OR_FALSE, name, value=quoted(flag))
        numbers = {
            name: check_number(name, value, allowed[0], allowed[-1], Fault.BELOW_THE_LEAST)
            for name, allowed in NUMBERS.items()
            if (value := getattr(self, name)) is not None
        }
        if self.map is not PRINTED_MAP:
            force_setattr(self, "map", checked_map(self.map))
            self._check_switches_against_map()
        if numbers or self.map or self.figures is not _NO_FIGURES:
            self._settle(numbers, _checked(self.figures, self.second_edition_map, self.map))

    def _check_switches_against_map(self) -> None:
        for name, hex_id in (("quedlinburg_second_circle", "E20"), ("derenburg_bonus", "B13")):
            keys = [
                key for key in (f"hex.{hex_id}.face", f"hex.{hex_id}.removed") if key in self.map
            ]
            is_on = getattr(self, name) is not None and getattr(self, name) is not False
            has_stop = name == "derenburg_bonus" and DERENBURG_FIGURE in catalogue(False, self.map)
            if keys and is_on and not has_stop:
                raise bad_rule(Fault.SWITCH_NEEDS_THE_PRINTED_HEX, name, hex=hex_id)

    def _settle(self, numbers: dict[str, int], given: dict[str, int]) -> None:
        """Stores each number in its one place, drops the printed ones, and checks them together."""
        figures = catalogue(self.second_edition_map, self.map)
        for name, number in numbers.items():
            if (key := SWITCHES[name].figure) and (value := given.pop(key, number)) != number:
                facts = {"value": value, "nearest": number, "other_value": number}
                raise bad_rule(Fault.CONTRADICTS_THE_OTHER, key, other=name, **facts)
        if DERENBURG_FIGURE in given:
            numbers["derenburg_bonus"] = given.pop(DERENBURG_FIGURE)
        if "derenburg_bonus" in numbers and (
            numbers["derenburg_bonus"] == figures[DERENBURG_FIGURE].printed
        ):
            del numbers["derenburg_bonus"]
        for name in NUMBERS:
            force_setattr(self, name, numbers.get(name))
        changed = {
            key: given[key]
            for key, figure in figures.items()
            if given.get(key, figure.printed) != figure.printed
        }
        force_setattr(self, "figures", FrozenDict(changed) or _NO_FIGURES)
        Limits(changed | numbers, self.second_edition_map, self.map).check()


SWITCHES: dict[str, Switch] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(HouseRules, include_extras=True).items()
    if name not in ("map", "figures")
}
FLAGS = [name for name, switch in SWITCHES.items() if not switch.numbers]
NUMBERS = {name: switch.numbers for name, switch in SWITCHES.items() if switch.numbers}


def _checked(typed: Mapping[str, int], second_edition_map: bool, own_map: OwnMap) -> dict[str, int]:
    if not isinstance(typed, Mapping):
        raise TypeError("The figures must be a mapping, such as {'train.2.price': 300}.")
    figures, given = catalogue(second_edition_map, own_map), {}
    for name, value in typed.items():
        if (key := figure_keys(own_map).get(plain_key(str(name)))) is None:
            nearest = nearest_key(str(name), keys_with_synonyms(own_map))
            raise bad_rule(Fault.UNKNOWN_KEY, str(name), nearest=nearest)
        if key in given:
            raise bad_rule(Fault.GIVEN_TWICE, key)
        given[key] = check_figure(key, figures[key], value)
    return given


def changes(rules: HouseRules) -> dict[str, Any]:
    """Returns all that differs from the rules of 2009/2011, by key and as files write it.

    The switches come first, then the map, then the figures.
    """
    switches = {name: getattr(rules, name) for name in SWITCHES}
    on = {name: value for name, value in switches.items() if not (value is None or value is False)}
    own_map: dict[str, Any] = written(rules.map)
    return on | own_map | dict(rules.figures)


def suggested_number(name: str) -> int:
    """Returns a first value for a switch that takes a number: the printed one, or 0."""
    key = SWITCHES[name].figure
    return (catalogue()[key].printed if key else None) or 0


def rules_of(entries: Mapping[str, object]) -> HouseRules:
    """The reverse of `changes`."""
    switches = {key: value for key, value in entries.items() if key in SWITCHES}
    own_map = {key: value for key, value in entries.items() if map_entry(key)}
    figures = {k: value for k, value in entries.items() if k not in switches and k not in own_map}
    return HouseRules(**switches, map=own_map, figures=figures)  # type: ignore[arg-type]


def without_lost_figures(entries: Mapping[str, object]) -> dict[str, object]:
    """Drops the figures that the entries' own map no longer has, such as a removed hex's cost."""
    own_map = checked_map({key: value for key, value in entries.items() if map_entry(key)})
    kept = {*SWITCHES, *own_map, *catalogue(False, own_map)}
    return {key: value for key, value in entries.items() if key in kept}
