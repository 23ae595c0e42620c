"""A dict that can be part of a frozen, hashable value."""

from typing import Any, NoReturn


class FrozenFigures(dict[str, int]):
    """It is a dict so that it compares, prints and encodes like the one that it was made of."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenFigures, (dict(self),)

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("House rules never change. Make new ones.")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


NO_FIGURES = FrozenFigures()
