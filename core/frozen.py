"""Frozen dataclasses that are quick to define.

`dataclass(frozen=True)` compiles six methods for every class. The table needs a hundred such
classes, which made that the largest cost of starting. These classes share one set of methods.
"""

from collections.abc import Callable, Iterable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, NoReturn, dataclass_transform


class _Shape:
    """What the shared methods need to know of one class."""

    def __init__(self, cls: Any) -> None:
        known = fields(cls)
        self.positional = [it.name for it in known if not it.kw_only]
        self.defaults = {it.name: it.default for it in known}
        self.factories = {
            it.name: it.default_factory for it in known if it.default_factory is not MISSING
        }
        self.required = {it.name for it in known if it.default is MISSING} - set(self.factories)
        self.shown = [it.name for it in known if it.repr]
        compared = [it.name for it in known if it.compare]
        self.key: Callable[[object], object] = attrgetter(*compared) if compared else lambda _: ()


def _mark(classes: Iterable[type], *, frozen: bool) -> None:
    for it in classes:
        if options := vars(it).get("__dataclass_params__"):
            options.frozen = frozen


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """A subclass is a frozen dataclass: `replace`, `fields` and `match` all work on it."""

    _shape: ClassVar[_Shape]

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        super().__init_subclass__()
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` writes one, slowly
        _mark(cls.__mro__[1:], frozen=False)  # `dataclass` wants a class to agree with its bases
        dataclass(init=False, repr=False, eq=False, kw_only=kw_only)(cls)
        _mark(cls.__mro__, frozen=True)  # so that `dataclass(frozen=True)` can extend it
        cls._shape = _Shape(cls)

    def __init__(self, /, *values: object, **named: object) -> None:
        shape = self._shape
        given = dict(zip(shape.positional, values, strict=False), **named)
        is_each_once = len(given) == len(values) + len(named)
        if not (is_each_once and shape.required <= given.keys() <= shape.defaults.keys()):
            raise TypeError(f"{type(self).__name__} takes ({', '.join(shape.defaults)})")
        for name, make in shape.factories.items():
            if name not in given:
                given[name] = make()
        self.__dict__.update(shape.defaults | given)
        self.__post_init__()

    def __post_init__(self) -> None:
        """For a subclass to check its fields."""

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self._shape.key(self) == self._shape.key(other)

    def __hash__(self) -> int:
        return hash(self._shape.key(self))

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._shape.shown)
        return f"{type(self).__qualname__}({shown})"

    def _refuse(self, name: str, value: object = None) -> NoReturn:
        raise FrozenInstanceError(f"cannot change the field {name!r}")

    __setattr__ = __delattr__ = _refuse
