"""What the players choose before a game starts."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import force_setattr

from .catalogue import catalogue
from .faults import Fault, bad_rule
from .frozen import NO_FIGURES, FrozenFigures
from .keys import figure_keys, nearest_key, plain
from .kinds import Kind
from .limits import Limits, check_figure, check_number, shown

FLAGS = ("second_edition_map", "quedlinburg_second_circle", "reactivate_markers")
NUMBERS = {
    "derenburg_bonus": range(Kind.FACTORY_BONUS.most + 1),
    "opening_premium": range(2001),
    "mhe_fixed_price": range(1, Kind.MHE_PRICE.most + 1),
}
DERENBURG_FIGURE = Kind.FACTORY_BONUS.pattern.format(hex="B13")
_FIGURE_OF_SWITCH = {"derenburg_bonus": DERENBURG_FIGURE, "mhe_fixed_price": Kind.MHE_PRICE.pattern}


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

    second_edition_map: bool = False
    """The All-Aboard Games map, on which Tanne (F7) costs 100 instead of 50."""
    quedlinburg_second_circle: bool = False
    """Quedlinburg's printed hex has a free circle beside QLB's home."""
    derenburg_bonus: int | None = None
    """The bonus of Derenburg's factory, instead of 70."""
    opening_premium: int | None = None
    """No premium auction: the Dutch auction opens at this premium, in the order of the seats."""
    reactivate_markers: bool = False
    """A railway's inactive markers turn active at the start of its station step."""
    mhe_fixed_price: int | None = None
    """MHE's shares cost this much all game long."""
    figures: Mapping[str, int] = NO_FIGURES
    """Figures of the components by key, such as `{"train.2.price": 300}`."""

    def __post_init__(self) -> None:
        for name in FLAGS:
            if type(flag := getattr(self, name)) is not bool:
                raise bad_rule(Fault.NOT_TRUE_OR_FALSE, name, value=shown(flag))
        numbers = {
            name: check_number(name, value, allowed[0], allowed[-1], Fault.BELOW_THE_LEAST)
            for name, allowed in NUMBERS.items()
            if (value := getattr(self, name)) is not None
        }
        if numbers or self.figures is not NO_FIGURES:
            self._settle(numbers, _checked(self.figures, self.second_edition_map))

    def _settle(self, numbers: dict[str, int], given: dict[str, int]) -> None:
        """Say each thing in one way only, and check it all together."""
        figures = catalogue(self.second_edition_map)
        for name, key in _FIGURE_OF_SWITCH.items():
            if name in numbers and (value := given.pop(key, numbers[name])) != numbers[name]:
                facts = {"value": value, "nearest": numbers[name], "other_value": numbers[name]}
                raise bad_rule(Fault.CONTRADICTS_THE_OTHER, key, other=name, **facts)
        if DERENBURG_FIGURE in given:
            numbers["derenburg_bonus"] = given.pop(DERENBURG_FIGURE)
        if numbers.get("derenburg_bonus") == figures[DERENBURG_FIGURE].printed:
            del numbers["derenburg_bonus"]
        for name in NUMBERS:
            force_setattr(self, name, numbers.get(name))
        changed = {
            key: given[key]
            for key, figure in figures.items()
            if given.get(key, figure.printed) != figure.printed
        }
        force_setattr(self, "figures", FrozenFigures(changed) or NO_FIGURES)
        Limits(changed | numbers, self.second_edition_map).check()


def _checked(typed: Mapping[str, int], second_edition_map: bool) -> dict[str, int]:
    if not isinstance(typed, Mapping):
        raise TypeError("The figures must be a mapping, such as {'train.2.price': 300}.")
    figures, given = catalogue(second_edition_map), {}
    for name, value in typed.items():
        if (key := figure_keys().get(plain(str(name)))) is None:
            raise bad_rule(Fault.UNKNOWN_KEY, str(name), nearest=nearest_key(str(name), figures))
        if key in given:
            raise bad_rule(Fault.GIVEN_TWICE, key)
        given[key] = check_figure(key, figures[key], value)
    return given


def changes(rules: HouseRules) -> dict[str, int]:
    """All that differs from the rules of 2009/2011, by key: the switches, then the figures."""
    switches = {name: getattr(rules, name) for name in rules.__struct_fields__[:-1]}
    on = {name: value for name, value in switches.items() if not (value is None or value is False)}
    return on | dict(rules.figures)


def suggested_number(name: str) -> int:
    """Where to start from for a switch that takes a number: the figure of 2009/2011, or 0."""
    key = _FIGURE_OF_SWITCH.get(name)
    return (catalogue()[key].printed if key else None) or 0


def rules_of(entries: Mapping[str, object]) -> HouseRules:
    """The reverse of `changes`."""
    switches = {key: value for key, value in entries.items() if key in FLAGS or key in NUMBERS}
    figures = {key: value for key, value in entries.items() if key not in switches}
    return HouseRules(**switches, figures=figures)  # type: ignore[arg-type]
