"""Dataclasses to JSON and back, by their annotations. A value that does not fit its annotation is refused.

A field that a save lacks takes its default, so adding one with a default needs no migration.
The configuration's values are checked here too.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

T = TypeVar("T")
Reader = Callable[[Any], Any]
# The JSON types that an annotation takes, each with its reader, or with None if JSON already has it right.
Fits = dict[type, Reader | None]

_ANYTHING: Fits = dict.fromkeys((NoneType, bool, int, float, str, list, dict))

_encoder = json.JSONEncoder(default=vars, separators=(",", ":"), check_circular=False)


def encode(value: object) -> str:
    return _encoder.encode(value)


def plain(value: object) -> Any:
    """As JSON data. It is several times quicker than `dataclasses.asdict`."""
    return json.loads(encode(value))


def decode(kind: type[T], text: str) -> T:
    """Raises ValueError if the text is not such a value."""
    value: T = _read(_fits(kind), json.loads(text))  # type: ignore[arg-type]
    return value


def revive(kind: type[T], data: Any) -> T:
    """Raises ValueError if the data is not such a value. The result may share its lists and dicts."""
    value: T = _read(_fits(kind), data)  # type: ignore[arg-type]
    return value


def _read(fits: Fits, data: Any) -> Any:
    if type(data) not in fits:
        raise ValueError(f"{data!r:.40} is not {' or '.join(kind.__name__ for kind in fits)}")
    read = fits[type(data)]
    return read(data) if read else data


@cache
def _fits(kind: Any) -> Fits:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return _ANYTHING
    if kind is float:
        return {float: None, int: None}
    if kind in (NoneType, bool, int, str):
        return {kind: None}
    if is_dataclass(kind):
        return {dict: _dataclass_reader(kind)}
    if is_typeddict(kind):  # a view, which the daemon has just made
        return {dict: None}
    if origin is Annotated:
        return dict.fromkeys(_fits(parts[0]), _range_reader(*parts))
    if origin in (Union, UnionType):
        return {given: read for part in parts for given, read in _fits(part).items()}
    if origin is Literal:
        return dict.fromkeys(map(type, parts), _literal_reader(parts))
    if origin in (list, Sequence):
        return {list: _list_reader(_fits(parts[0]))}
    if origin is tuple:
        return {list: _tuple_reader(parts)}
    if origin in (dict, Mapping) and parts[0] is str:
        return {dict: None if parts[1] is Any else _dict_reader(_fits(parts[1]))}
    raise NotImplementedError(f"{kind} cannot be saved as JSON")


def _range_reader(kind: Any, lowest: float, highest: float) -> Reader:
    """`Annotated[kind, lowest, highest]` limits a number, or the length of a list."""

    def read_within(data: Any) -> Any:
        if not lowest <= (len(data) if isinstance(data, list) else data) <= highest:
            raise ValueError(f"{data!r:.40} is outside {lowest} to {highest}")
        return float(data) if kind is float else _read(_fits(kind), data)

    return read_within


def _literal_reader(choices: tuple[Any, ...]) -> Reader:
    def read_choice(data: Any) -> Any:
        if data not in choices:
            raise ValueError(f"{data!r:.40} is not one of {choices}")
        return data

    return read_choice


def _list_reader(fits: Fits) -> Reader:
    as_they_are = {given for given, read in fits.items() if not read}

    def read_items(data: list[Any]) -> list[Any]:
        for item in data:
            if type(item) not in as_they_are:
                return [read(item) if (read := fits.get(type(item))) else _read(fits, item) for item in data]
        return data

    return read_items


def _tuple_reader(parts: tuple[Any, ...]) -> Reader:
    if parts[-1] is ...:
        read_items = _list_reader(_fits(parts[0]))
        return lambda data: tuple(read_items(data))
    each = [_fits(part) for part in parts]
    return lambda data: tuple(_read(fits, item) for fits, item in zip(each, data, strict=True))


def _dict_reader(fits: Fits) -> Reader:
    return lambda data: {key: _read(fits, value) for key, value in data.items()}


def _dataclass_reader(kind: Any) -> Reader:
    hints = get_type_hints(kind, include_extras=True)
    plan = [(field.name, _fits(hints[field.name])) for field in fields(kind)]

    def read_fields(data: dict[str, Any]) -> Any:
        values = {}  # keyed by the class's own strings, which a call matches far sooner than JSON's
        try:
            for name, fits in plan:
                if name in data:
                    read = fits[type(value := data[name])]
                    values[name] = read(value) if read else value
            if len(values) < len(data):
                raise ValueError(f"{kind.__name__} has no field {min(data.keys() - values.keys())!r:.40}")
            return kind(**values)
        except KeyError:
            raise ValueError(f"{kind.__name__}.{name} cannot be {data[name]!r:.40}") from None
        except TypeError as error:  # a field is missing
            raise ValueError(str(error)) from None

    return read_fields
