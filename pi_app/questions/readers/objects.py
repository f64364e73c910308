"""Makes rows of JSON objects whose keys do not say enough, so that their values can."""

from collections.abc import Iterator
from typing import Any

from pi_app.questions.readers.columns import asks
from pi_app.questions.readers.delimited import Row
from pi_app.questions.readers.entry import MAX_OPTIONS
from pi_app.questions.readers.record import scalar

_SAMPLE = 200
_MOST_CELLS = 40


def rows(objects: list[dict[str, Any]]) -> Iterator[Row] | None:
    """The first has the keys. None if the objects hold more than a question could."""
    names: dict[str, dict[str, None]] = {}  # the cells of each key, which stay side by side
    for node in objects[:_SAMPLE]:
        if (cells := _cells(node)) is None:
            return None
        for key, name in cells:
            names.setdefault(key, {})[name] = None
    order = [(key, name) for key, inner in names.items() for name in inner]
    return _rows(objects, order) if 2 <= len(order) <= _MOST_CELLS else None


def _rows(objects: list[dict[str, Any]], order: list[tuple[str, str]]) -> Iterator[Row]:
    yield 0, [name for _key, name in order]
    for number, node in enumerate(objects, 1):
        cells = _cells(node) or {}
        yield number, [cells.get(place, "") for place in order]


def _cells(node: dict[str, Any]) -> dict[tuple[str, str], str] | None:
    """By key and heading."""
    found = {}
    for key, value in node.items():
        if not isinstance(value, list | dict):
            found[key, key] = scalar(value)
            continue
        items = list(value.values() if isinstance(value, dict) else value)
        if len(items) > MAX_OPTIONS:
            return None
        for place, item in enumerate(items):
            if isinstance(item, dict) and _is_option(item):
                text = max((part for part in item.values() if isinstance(part, str)), key=len)
                if any(part is True for part in item.values()):
                    found[f"{key} right", "correct answer"] = text
                item = text
            if isinstance(item, list | dict):
                return None
            found[key, f"{key} [{place}]"] = scalar(item)
    return found


def _is_option(item: dict[str, Any]) -> bool:
    """A text, with at most an id and a mark beside it."""
    texts = [part for part in item.values() if isinstance(part, str)]
    is_flat = len(item) <= 3 and all(isinstance(part, str | bool) for part in item.values())
    return is_flat and bool(texts) and sum(len(text) > 3 for text in texts) <= 1 and not any(map(asks, texts))
