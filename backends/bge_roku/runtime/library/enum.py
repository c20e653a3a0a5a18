"""`enum` at run time. The compiler turns each class's assignments into calls of `add_member`."""

from typing import Any

from bge_roku.runtime import native

__all__ = ["Enum", "Flag", "IntEnum", "IntFlag", "StrEnum", "auto", "unique"]

auto = None
unique = None


def add_member(cls: Any, name: str, value: Any) -> Any:
    if hasattr(cls, "_as_text") and not isinstance(value, str):
        if issubclass(cls, StrEnum):
            raise TypeError(f"{value!r} is not a string")
        value = str(value)
    member = None
    for earlier in cls._member_list_:
        if earlier._value_ == value and member is None:
            member = earlier
    if member is None:
        member = native.allocate(cls)
        member._become(name, value)
        if isinstance(value, tuple):
            member.__init__(*value)
        else:
            member.__init__(value)
        cls._member_list_.append(member)
    member._is_declared = True
    cls.__members__[name] = member
    return member


class Enum:
    _member_list_: list[Any] = []  # noqa: RUF012
    __members__: dict[str, Any] = {}  # noqa: RUF012

    def __new__(cls, value: Any) -> Any:
        for member in cls._member_list_:
            if member is value or member._value_ == value:
                return member
        found = cls._missing_(value)
        if found is None:
            raise ValueError(f"{value!r} is not a valid {cls.__name__}")
        return found

    def __init__(self, *values: Any) -> None:
        pass

    def _become(self, name: Any, value: Any) -> None:
        self._name_ = name
        self._value_ = value
        self._is_declared = False

    @classmethod
    def _missing_(cls, value: Any) -> Any:
        return None

    @property
    def name(self) -> Any:
        return self._name_

    @property
    def value(self) -> Any:
        return self._value_

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @classmethod
    def _listed(cls) -> list[Any]:
        return cls._member_list_

    @classmethod
    def __class_iter__(cls) -> Any:
        return iter(cls._listed())

    @classmethod
    def __class_reversed__(cls) -> Any:
        return reversed(cls._listed())

    @classmethod
    def __class_len__(cls) -> int:
        return len(cls._listed())

    @classmethod
    def __class_contains__(cls, member: Any) -> bool:
        if isinstance(member, Enum):
            return type(member) is cls
        return member in [known._value_ for known in cls._member_list_]

    @classmethod
    def __class_getitem__(cls, name: str) -> Any:
        return cls.__members__[name]


def _plain(thing: Any) -> Any:
    return thing._value_ if isinstance(thing, StandIn) else thing


class StandIn:
    """A member that acts as its value through its operators, as no int or str can be subclassed."""

    _value_: Any

    def __hash__(self) -> int:
        return hash(self._value_)

    def __int__(self) -> int:
        return int(self._value_)

    def __float__(self) -> float:
        return float(self._value_)

    def __eq__(self, other: Any) -> Any:
        return self._value_ == _plain(other)

    def __lt__(self, other: Any) -> Any:
        return self._value_ < _plain(other)

    def __le__(self, other: Any) -> Any:
        return self._value_ <= _plain(other)

    def __gt__(self, other: Any) -> Any:
        return self._value_ > _plain(other)

    def __ge__(self, other: Any) -> Any:
        return self._value_ >= _plain(other)

    def __add__(self, other: Any) -> Any:
        return self._value_ + _plain(other)

    def __mul__(self, other: Any) -> Any:
        return self._value_ * _plain(other)

    def __radd__(self, other: Any) -> Any:
        return other + self._value_

    def __rmul__(self, other: Any) -> Any:
        return other * self._value_


class StrMixin(StandIn):
    """What `str` is among an enum's bases."""

    def _as_text(self) -> str:
        return str(self._value_)

    def __len__(self) -> int:
        return len(self._value_)

    def __iter__(self) -> Any:
        return iter(self._value_)

    def __getitem__(self, key: Any) -> Any:
        return self._value_[key]

    def __contains__(self, part: Any) -> bool:
        return part in self._value_

    def __getattr__(self, name: str) -> Any:
        if not hasattr(self._as_text(), name):
            raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
        return getattr(self._as_text(), name)

    def __mod__(self, values: Any) -> Any:
        return self._value_ % values


class StrEnum(StrMixin, Enum):
    def __str__(self) -> str:
        return self._as_text()


class IntEnum(StandIn, Enum):
    def __str__(self) -> str:
        return str(self._value_)

    def __format__(self, spec: str) -> str:
        return format(self._value_, spec)

    def __bool__(self) -> bool:
        return bool(self._value_)

    def __index__(self) -> int:
        return int(self._value_)

    def __round__(self, digits: int = 0) -> Any:
        return round(self._value_, digits)

    def __abs__(self) -> Any:
        return abs(self._value_)

    def __neg__(self) -> Any:
        return -self._value_

    def __pos__(self) -> Any:
        return +self._value_

    def __invert__(self) -> Any:
        return ~self._value_

    def __ne__(self, other: Any) -> Any:
        return self._value_ != _plain(other)

    def __sub__(self, other: Any) -> Any:
        return self._value_ - _plain(other)

    def __rsub__(self, other: Any) -> Any:
        return other - self._value_

    def __truediv__(self, other: Any) -> Any:
        return self._value_ / _plain(other)

    def __rtruediv__(self, other: Any) -> Any:
        return other / self._value_

    def __floordiv__(self, other: Any) -> Any:
        return self._value_ // _plain(other)

    def __rfloordiv__(self, other: Any) -> Any:
        return other // self._value_

    def __mod__(self, other: Any) -> Any:
        return self._value_ % _plain(other)

    def __rmod__(self, other: Any) -> Any:
        return other % self._value_

    def __pow__(self, other: Any) -> Any:
        return self._value_ ** _plain(other)

    def __rpow__(self, other: Any) -> Any:
        return other**self._value_

    def __lshift__(self, other: Any) -> Any:
        return self._value_ << _plain(other)

    def __rlshift__(self, other: Any) -> Any:
        return other << self._value_

    def __rshift__(self, other: Any) -> Any:
        return self._value_ >> _plain(other)

    def __rrshift__(self, other: Any) -> Any:
        return other >> self._value_

    def __and__(self, other: Any) -> Any:
        return self._value_ & _plain(other)

    def __rand__(self, other: Any) -> Any:
        return other & self._value_

    def __or__(self, other: Any) -> Any:
        return self._value_ | _plain(other)

    def __ror__(self, other: Any) -> Any:
        return other | self._value_

    def __xor__(self, other: Any) -> Any:
        return self._value_ ^ _plain(other)

    def __rxor__(self, other: Any) -> Any:
        return other ^ self._value_


class Flag(Enum):
    """A mix of members joins `_member_list_` when first made, so that `is` holds for it too."""

    @classmethod
    def _listed(cls) -> list[Any]:
        return [flag for flag in cls._member_list_ if flag._is_declared and flag._is_single()]

    def _is_single(self) -> bool:
        return bool(self._value_ > 0 and self._value_ & (self._value_ - 1) == 0)

    @classmethod
    def _all_bits(cls) -> int:
        bits = 0
        for flag in cls._member_list_:
            if flag._is_declared:
                bits |= flag._value_
        return bits

    @classmethod
    def _missing_(cls, value: Any) -> Any:
        if not isinstance(value, int):
            return None
        if value < 0:
            return cls(value & cls._all_bits())
        unknown = value & ~cls._all_bits()
        if unknown and not issubclass(cls, IntEnum):
            return None
        names = [flag._name_ for flag in cls._listed() if flag._value_ & value]
        if names and unknown:
            names.append(str(unknown))
        mix = native.allocate(cls)
        mix._become("|".join(names) or None, value)
        cls._member_list_.append(mix)
        return mix

    def __repr__(self) -> str:
        name = "" if self._name_ is None else "." + self._name_
        return f"<{type(self).__name__}{name}: {self._value_}>"

    def __str__(self) -> str:
        name = f"({self._value_})" if self._name_ is None else "." + self._name_
        return type(self).__name__ + name

    def __bool__(self) -> bool:
        return bool(self._value_)

    def __iter__(self) -> Any:
        return iter([flag for flag in self._listed() if flag._value_ & self._value_])

    def __len__(self) -> int:
        return len(list(self.__iter__()))

    def _bits_of(self, other: Any) -> int:
        if type(other) is type(self):
            return int(other._value_)
        if isinstance(self, IntEnum) and isinstance(_plain(other), int):
            return int(other)
        names = f"'{type(self).__name__}' and '{type(other).__name__}'"
        raise TypeError("unsupported operand type(s): " + names)

    def __contains__(self, other: Any) -> bool:
        return bool(self._bits_of(other) & ~self._value_ == 0)

    def __invert__(self) -> Any:
        return type(self)(self._all_bits() & ~self._value_)

    def __and__(self, other: Any) -> Any:
        return type(self)(self._value_ & self._bits_of(other))

    def __rand__(self, other: Any) -> Any:
        return type(self)(self._value_ & self._bits_of(other))

    def __or__(self, other: Any) -> Any:
        return type(self)(self._value_ | self._bits_of(other))

    def __ror__(self, other: Any) -> Any:
        return type(self)(self._value_ | self._bits_of(other))

    def __xor__(self, other: Any) -> Any:
        return type(self)(self._value_ ^ self._bits_of(other))

    def __rxor__(self, other: Any) -> Any:
        return type(self)(self._value_ ^ self._bits_of(other))


class IntFlag(Flag, IntEnum):
    def __str__(self) -> str:
        return str(self._value_)
