"""How a record and its fields are declared. Bytes, screens, TOML and checks all derive from this."""

import dataclasses
import os
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, Self, dataclass_transform

from dcformats.kinds import RECORD_TYPES, Ident, Kind, Many, Maybe, Nested


class Field:
    """One field of a record."""

    name: str
    key: str
    """Its name in text formats. Fields that never apply together may share one."""

    def __init__(
        self,
        kind: Kind,
        default: Any,
        label: str,
        help: str,
        only: tuple[str, ...],
        key: str,
        wording: Mapping[str, tuple[str, str]],
    ) -> None:
        self.kind, self.default, self.label, self.help = kind, default, label, help
        self.only, self.key, self.wording = only, key, wording

    def applies(self, variant: str | None) -> bool:
        """Whether records of this variant have the field. Where they do not, it keeps its default."""
        return not self.only or variant in self.only

    def words(self, variant: str | None) -> tuple[str, str]:
        """The label and the help line for records of this variant."""
        return self.wording.get(variant or "", (self.label, self.help))

    def initial(self) -> Any:
        return self.default() if callable(self.default) else self.default

    def __repr__(self) -> str:
        return f"<field {self.name}>"


def declare(
    kind: Kind,
    default: Any,
    label: str = "",
    help: str = "",
    *,
    only: tuple[str, ...] = (),
    key: str = "",
    wording: Mapping[str, tuple[str, str]] | None = None,
) -> Any:
    """Declare a field. A callable `default` is called for each new record. A field without a label is on no screen."""
    metadata = {Field: Field(kind, default, label, help, only, key, wording or {})}
    if callable(default):
        return dataclasses.field(default_factory=default, metadata=metadata)
    return dataclasses.field(default=default, metadata=metadata)


def new_id() -> str:
    return os.urandom(6).hex()


def identity() -> Any:
    """Declare the id by which saved games, triggers and translations know a record."""
    return declare(Ident(), new_id)


class Declared:
    """A dataclass of declared fields. Its methods are shared, because generating them would double the start-up."""

    FIELDS: ClassVar[dict[str, Field]] = {}
    VARIANT: ClassVar[str | None] = None
    """The field that decides which of the others apply, such as an object's type."""
    _DEFAULTS: ClassVar[dict[str, Any]]
    _MADE: ClassVar[tuple[Field, ...]]

    def __init_subclass__(cls) -> None:
        dataclasses.dataclass(cls, init=False, repr=False, eq=False, match_args=False, kw_only=True)
        cls.__replace__ = Declared.__replace__  # type: ignore[method-assign]
        cls.FIELDS = {}
        for entry in dataclasses.fields(cls):  # type: ignore[arg-type]
            field = cls.FIELDS[entry.name] = entry.metadata[Field]
            field.name, field.key = entry.name, field.key or entry.name
        cls._DEFAULTS = {name: field.default for name, field in cls.FIELDS.items()}
        cls._MADE = tuple(field for field in cls.FIELDS.values() if callable(field.default))
        RECORD_TYPES.setdefault(cls.__name__, cls)

    def __init__(self, **values: Any) -> None:
        self.__dict__.update(self._DEFAULTS)
        for field in self._MADE:
            if field.name not in values:
                values[field.name] = field.default()
        self._take(values)

    def _take(self, values: dict[str, Any]) -> None:
        if unknown := values.keys() - self.FIELDS.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(unknown)!r}")
        self.__dict__.update(values)

    @property
    def variant(self) -> str | None:
        return self.__dict__[self.VARIANT] if self.VARIANT else None

    def applicable(self) -> list[Field]:
        variant = self.variant
        return [field for field in self.FIELDS.values() if field.applies(variant)]

    def faults(self) -> Iterator[str]:
        """What is wrong between fields. Each field by itself is judged by its kind."""
        return iter(())

    def __replace__(self, /, **values: Any) -> Self:
        return changed(self, values)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        changed = (f"{name}={value!r:.400}" for name, value in vars(self).items() if value != self._DEFAULTS[name])
        return f"{type(self).__name__}({', '.join(changed)})"


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Record(Declared):
    """A record that never changes. `copy.replace` makes a changed one."""

    def _take(self, values: dict[str, Any]) -> None:
        super()._take({name: tuple(value) if type(value) is list else value for name, value in values.items()})

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed: use copy.replace(record, {name}=...)")

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))


@dataclass_transform(kw_only_default=True)
class MutableRecord(Declared):
    """A record that is changed in place. Its lists are lists, and what they hold never changes."""

    def _take(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            default = self._DEFAULTS.get(name)
            if default in (list, bytearray) and isinstance(value, tuple | bytes):
                values[name] = default(value)
        super()._take(values)

    def __setattr__(self, name: str, value: Any) -> None:
        self._take({name: value})

    def copy(self) -> Self:
        """An equal record that shares no list or map with this one."""
        own = {name: value.copy() for name, value in vars(self).items() if isinstance(value, list | bytearray)}
        return changed(self, own)


def changed[R: Declared](record: R, values: dict[str, Any]) -> R:
    """The record with these fields replaced. It is `copy.replace`, for callers that hold the names as data."""
    result = object.__new__(type(record))
    result.__dict__.update(record.__dict__)
    result._take(values)
    return result


def tidied[R: Declared](record: R) -> R:
    """The record with each field that does not apply to its variant back at its default."""
    variant = record.variant
    return changed(record, {name: field.default for name, field in record.FIELDS.items() if not field.applies(variant)})


def entries(kind: Kind, value: Any) -> tuple[Kind, Any]:
    """A field's value as a sequence of single values, with the kind of each."""
    if isinstance(kind, Many):
        return kind.each, value
    if isinstance(kind, Maybe):
        return kind.each, () if value is None else (value,)
    return kind, (value,)


def walk(record: Declared) -> Iterator[Declared]:
    """The record and every record inside it, outer ones first."""
    yield record
    for field in record.FIELDS.values():
        if isinstance(field.kind, Many | Maybe | Nested) and (value := getattr(record, field.name)):
            kind, children = entries(field.kind, value)
            if isinstance(kind, Nested):
                for child in children:
                    yield from walk(child)


def rewritten[R: Declared](record: R, change: Callable[[Declared, Field, Kind, Any], Any]) -> R:
    """The record with `change(owner, field, kind, value)` in place of each single value that applies, at any depth."""
    values = {}
    for field in record.applicable():
        old = getattr(record, field.name)
        kind, singles = entries(field.kind, old)
        if isinstance(kind, Nested):
            new = [rewritten(single, change) for single in singles]
        else:
            new = [change(record, field, kind, single) for single in singles]
        if new != list(singles):
            values[field.name] = new if isinstance(field.kind, Many) else new[0]
    return changed(record, values) if values else record


def renewed[R: Declared](record: R, make_id: Callable[[], str] = new_id) -> R:
    """A copy in which every record has a new id. References between them follow; those to the outside stay."""
    ids = {old: make_id() for inner in walk(record) if (old := vars(inner).get("id"))}
    copy = rewritten(record, lambda _owner, _field, kind, old: ids.get(old, old) if isinstance(kind, Ident) else old)
    return copy.copy() if isinstance(copy, MutableRecord) else copy
