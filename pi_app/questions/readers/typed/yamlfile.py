"""Parses YAML into the values that JSON gives. Scalars stay text, so `No` and `007` are kept as typed."""

import re
from collections.abc import Iterator
from sys import intern
from typing import Any

from pi_app.api.words import _, figure
from pi_app.platform.errors import InputError
from pi_app.questions.readers.entry import MAX_OPTIONS, MAX_QUESTIONS, quoted, too_many
from pi_app.questions.readers.headings import Role, heading
from pi_app.questions.readers.jsonfile import MAX_DEPTH, object_of, too_deep

_MAX_VALUES = 1_000_000
_OPENING = re.compile(r"""(?:\s*+(?:[#%].*+|---))*+\s*+(?:- +\{?)?["']?[\w -]+["']?:\s""")
_INNER_KEY = re.compile(r"""^(?: *- +\{?| +)["']?(\w[\w -]*)["']?:\s""", re.MULTILINE)
_KEY_OF_A_LIST = re.compile(r"""[?"']:[ \t]*\n *- """)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


def is_yaml(text: str) -> bool:
    listing = len(_KEY_OF_A_LIST.findall(text, 0, 20_000))
    if listing > 2 and listing * 6 > text.count("\n", 0, 20_000) and not re.search(r"^\d", text[:2000], re.M):
        return True
    return bool(_OPENING.match(text, 0, 20_000) and _question_key(text))


def _question_key(text: str) -> str:
    keys = _INNER_KEY.findall(text, 0, 20_000)
    return next((key for key in keys if heading(key).role in (Role.QUESTION, Role.TEXT)), "")


def parse(text: str) -> Any:
    import yaml

    if heading(key := _question_key(text)).role is Role.QUESTION and text.count(f" {key}:") > MAX_QUESTIONS:
        raise too_many()
    if text.count("\n") + text.count(",") > _MAX_VALUES:
        raise InputError(
            _(
                "is over the limit of {most} YAML values. Split it into smaller files.",
                most=figure(_MAX_VALUES),
            )
        )
    try:
        # `load` would build a tree of nodes first, at several times the memory.
        documents = _built(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        raise InputError(
            _("line {line}: is not valid YAML: {problem}", line=mark.line + 1 if mark else 1, problem=problem)
        ) from error
    return documents[0] if len(documents) == 1 else documents


def _built(events: Iterator[Any]) -> list[Any]:
    from yaml import AliasEvent, CollectionEndEvent, CollectionStartEvent, MappingEndEvent, ScalarEvent

    values: list[Any] = []
    outer: list[tuple[list[Any], str | None]] = []
    anchored: dict[str, Any] = {}
    value: Any
    for event in events:
        if isinstance(event, ScalarEvent):
            value, anchor = event.value, event.anchor
            if len(value) < 12:
                value = intern(value) if event.style else _WORDS.get(value, intern(value))
        elif isinstance(event, CollectionStartEvent):
            outer.append((values, event.anchor))
            values = []
            if len(outer) > MAX_DEPTH:
                raise too_deep()
            continue
        elif isinstance(event, CollectionEndEvent):
            value, (values, anchor) = values, outer.pop()
            if isinstance(event, MappingEndEvent):
                value = object_of(list(zip(map(str, value[::2]), value[1::2], strict=True)))
        elif isinstance(event, AliasEvent):
            value, anchor = _copy(anchored, str(event.anchor)), None
        else:
            continue
        if anchor:
            anchored[anchor] = value
        values.append(value)
    return values


def _copy(anchored: dict[str, Any], name: str) -> Any:
    """Aliases of anything bigger than a list of options could unpack hugely."""
    value = anchored.get(name, {})
    if not isinstance(value, list | dict):
        return value
    if isinstance(value, list) and len(value) <= MAX_OPTIONS and not {list, dict} & set(map(type, value)):
        return list(value)
    raise InputError(
        _("has the alias {name}, which is neither a text nor a list of options", name=quoted(name))
    )
