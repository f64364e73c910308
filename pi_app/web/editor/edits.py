"""A quiz as the editor sees it: a list of rounds' headings and questions, changed by edits.

An edit names its item by a key, so one that arrives twice does no harm, and two pages can share a quiz.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pi_app.api.shelf import DIFFICULTIES
from pi_app.questions.card import ASKS, FORMS, KINDS, Card
from pi_app.questions.media import stored
from pi_app.questions.readers.entry import MAX_OPTIONS, MAX_TEXT
from pi_app.web.messages import Malformed

Item = dict[str, Any]  # a `heading`, or any of a card's fields
Edit = dict[str, Any]  # a `title`; or a `key` with a new `item` (None removes it), a place `after`, or both

_KEY = re.compile(r"[a-z0-9-]{1,64}")
_LISTS = ("wrong", "accept")
_MOST_LISTED = max(MAX_OPTIONS, 200)
_PATTERNS = {
    "kind": "|".join(KINDS),
    "form": "|".join(FORMS),
    "ask": "|".join(ASKS),
    "difficulty": "|".join(DIFFICULTIES),
    "seconds": "[0-9]{1,4}",
    "tolerance": r"[0-9]{1,15}(\.[0-9]{1,9})?",
    "media": stored.NAME.pattern,
    "answer_media": r"[0-9a-f]{24}\.(?:jpg|png)",
}


@dataclass
class Quiz:
    title: str = ""
    order: list[str] = field(default_factory=list)
    items: dict[str, Item] = field(default_factory=dict)
    missing: set[str] = field(default_factory=set)  # pictures and sounds that are named, and are nowhere

    def apply(self, edits: Iterable[Edit]) -> None:
        for edit in edits:
            if "title" in edit:
                self.title = edit["title"]
            else:
                self._change(edit["key"], edit)

    def _change(self, key: str, edit: Edit) -> None:
        item, is_known = edit.get("item", self.items.get(key)), key in self.items
        if is_known and (item is None or "after" in edit):
            self.order.remove(key)
            del self.items[key]
        if item is None:
            return
        if key not in self.items:
            self.order.insert(self._place_after(edit.get("after")), key)
        self.items[key] = item

    def _place_after(self, key: str | None) -> int:
        """The empty key stands for the start, and one that has gone for the end."""
        if key in self.items:
            return self.order.index(key) + 1
        return 0 if key == "" else len(self.order)


def checked(edits: object) -> list[Edit]:
    """Raises `Malformed`."""
    if not (isinstance(edits, list) and all(isinstance(edit, dict) for edit in edits)):
        raise Malformed("edits must be a list of objects")
    for edit in edits:
        if edit.keys() == {"title"}:
            _check_text("title", edit["title"])
            continue
        if not (isinstance(key := edit.get("key"), str) and _KEY.fullmatch(key)):
            raise Malformed("key must be up to 64 small letters, digits and hyphens")
        if edit.keys() - {"key", "item", "after"}:
            raise Malformed("an edit has a title, or else key, item and after")
        _check_text("after", edit.get("after", ""))
        if edit.get("item") is not None:
            _check_item(edit["item"])
    return edits


def _check_item(item: object) -> None:
    if not (isinstance(item, dict) and (item.keys() == {"heading"} or item.keys() <= {*Card._fields})):
        raise Malformed(f"an item has a heading, or else any of {', '.join(Card._fields)}")
    for name, value in item.items():
        if name in _LISTS and not (isinstance(value, list) and len(value) <= _MOST_LISTED):
            raise Malformed(f"{name} must be a list of at most {_MOST_LISTED} texts")
        for text in value if name in _LISTS else [value]:
            _check_text(name, text)
        if value and name in _PATTERNS and not re.fullmatch(_PATTERNS[name], value):
            raise Malformed(f"{name} must match {_PATTERNS[name]}")


def _check_text(name: str, text: object) -> None:
    if not (isinstance(text, str) and len(text) <= MAX_TEXT):
        raise Malformed(f"{name} must be text of at most {MAX_TEXT} characters")
