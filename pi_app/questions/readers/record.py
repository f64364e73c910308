"""Reads one JSON object as a question."""

from typing import Any

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.readers.entry import Ambiguous, Entry, Hints, name_the_columns, quoted
from pi_app.questions.readers.headings import Role, heading, squash
from pi_app.questions.readers.layout import Layout, find_layout
from pi_app.questions.readers.lettered import split_list
from pi_app.questions.readers.media import excerpt_of, is_media_file, named_in

_TEXT_KEYS = (
    *("text", "answertext", "optiontext", "questiontext", "answer", "antwort", "option", "choice"),
    *("content", "label", "value", "name", "title", "en", "de"),
)
_FLAG_KEYS = {
    "correct",
    "iscorrect",
    "right",
    "isright",
    "isanswer",
    "istrue",
    "richtig",
    "istrichtig",
    "korrekt",
}
_BODY_KEYS = ("markdown", "body", "content", "html")
_ID_KEYS = ("id", "key", "letter", "label", "value")


def scalar(value: Any) -> str:
    return str(value) if isinstance(value, str | bool) else ""


class Records:
    def __init__(self, hints: Hints) -> None:
        self._hints = hints
        self._layouts: dict[tuple[str, ...], Layout] = {}
        self._unanswered: tuple[str, list[str]] | None = None
        self._answered = False

    def is_one(self, node: dict[str, Any]) -> bool:
        layout, values = self._layout(node), list(node.values())
        if layout.question is None or isinstance(values[layout.question], list):
            return False
        question, key = values[layout.question], list(node)[layout.question]
        if isinstance(question, dict) and not (_text(question) and layout.has_answers):
            return False
        # A round has a title, and may say how many questions it has, without being a question.
        certain = heading(key).role is Role.QUESTION or bool(self._hints.question_column)
        if layout.answer is not None or (certain and layout.has_answers):
            return True
        others = [value for index, value in enumerate(values) if index != layout.option_list]
        return (layout.has_answers or (certain and " " in _text(question))) and not _holds_objects(others)

    def is_plain(self, node: dict[str, Any]) -> bool:
        """Whether its keys say all: no options or answer can be hiding under an unknown one."""
        try:
            layout, values = self._layout(node := _flattened(node)), list(node.values())
        except InputError:
            return True  # `entry` raises it again, with its place.
        if layout.question is None:
            return False
        listed = None if layout.option_list is None else values[layout.option_list]
        if layout.answer is None:
            return bool(_flagged(_items(listed))) or not (layout.unread or self._hints.question_column)
        answer = values[layout.answer]
        has_options = listed or layout.options or layout.wrong
        return bool(has_options or not (layout.unread and isinstance(answer, str)) or layout.media) or (
            len(layout.unread) < 2 and not isinstance(values[layout.unread[0]], list | dict)
        )

    def entry(self, node: dict[str, Any], where: str) -> Entry | None:
        try:
            node = _flattened(node)
            return self._read(node, where) if self.is_one(node) else None
        except InputError as error:
            raise InputError(f"{where}: {error}") from error

    def refuse_if_never_answered(self, rows: list[list[str]]) -> None:
        if self._unanswered and not self._answered and not (self._hints.answer_is or self._hints.kind):
            where, keys = self._unanswered
            raise Ambiguous(
                rows,
                _(
                    "{where}: does not say which answer is right. Its keys are {keys}. {advice} If the first "
                    "option is always right, use --answer-is first.",
                    where=where,
                    keys=", ".join(map(quoted, keys)),
                    advice=name_the_columns(),
                ),
            )

    def _layout(self, node: dict[str, Any]) -> Layout:
        keys = tuple(node)
        if keys not in self._layouts:
            if len(self._layouts) > 1000:
                self._layouts.clear()
            roles = {heading(key).role for key in keys[:100]}
            could_ask = len(keys) <= 100 and (
                self._hints.question_column or roles & {Role.QUESTION, Role.TEXT}
            )
            self._layouts[keys] = find_layout(keys, self._hints, by_place=False) if could_ask else Layout()
        return self._layouts[keys]

    def _read(self, node: dict[str, Any], where: str) -> Entry:
        layout, values = self._layout(node), list(node.values())

        def field(index: int | None) -> Any:
            return None if index is None else values[index]

        entry = Entry(
            where,
            _text(field(layout.question)),
            options=tuple(_text(field(index)) for index in layout.options),
            wrong=tuple(_text(item) for index in layout.wrong for item in _items(values[index])),
            category=_text(field(layout.category)),
            difficulty=_text(field(layout.difficulty)),
            kind=scalar(field(layout.kind)),
            first_number=layout.first_number,
            unread=len(layout.unread) > 1 or any(isinstance(values[i], list | dict) for i in layout.unread),
        )
        answers = [_text(item) for item in _items(field(layout.answer))]
        listed = field(layout.option_list)
        if layout.answer is not None and not listed and _flagged(_items(values[layout.answer])):
            listed, answers = values[layout.answer], []
        if listed:
            answers = _read_options(entry, listed, answers)
            plural = heading(list(node)[layout.option_list or 0]).role is Role.ANSWERS
            if plural and not answers and len(_items(listed)) == 1 and len(entry.options) < 2:
                answers, entry.options = [_text(_items(listed)[0])], ()
        pointers = entry.options and not entry.answer_is and all(len(answer) == 1 for answer in answers)
        entry.answer = ("," if pointers else " / ").join(filter(None, answers))
        entry.fault, entry.media = _fault(node, layout), _media(values, layout)
        entry.round, entry.seconds = scalar(field(layout.round)), scalar(field(layout.seconds))
        if entry.media or layout.answer_media is not None:
            entry.answer_media = named_in(field(layout.answer_media))
            entry.excerpt = excerpt_of(*(scalar(field(index)) for index in layout.excerpt))
        if entry.answer:
            self._answered = True
        elif not self._unanswered:
            self._unanswered = where, list(node)[:12]
        return entry


def _media(values: list[Any], layout: Layout) -> tuple[str, ...]:
    assert layout.question is not None
    media = [values[index] for index in layout.media]
    if isinstance(question := values[layout.question], dict):
        media += [value for key, value in question.items() if heading(key).role is Role.MEDIA]
    return named_in([*media, *filter(is_media_file, (values[index] for index in layout.unread))])


def _fault(node: dict[str, Any], layout: Layout) -> str:
    """Says so if the question needs something in the record that cannot be shown."""
    assert layout.question is not None
    keys = list(node)
    body = next((key for key in _BODY_KEYS if node.get(key)), None)
    if body and squash(keys[layout.question]) in ("title", "titel"):
        return _(
            "has only a title, and its question may be under {key} (see --question-column)", key=quoted(body)
        )
    return ""


def _read_options(entry: Entry, listed: Any, answers: list[str]) -> list[str]:
    """Fill in the options. Returns the answers, as text if the options' own marks or ids settle them."""
    if isinstance(listed, str):
        entry.options, entry.unread = split_list(listed, "".join(answers)), True
        return answers
    if isinstance(listed, dict) and all(isinstance(value, bool) for value in listed.values()):
        listed = [{"text": text, "correct": right} for text, right in listed.items()]
    items = list(listed.values()) if isinstance(listed, dict) else _items(listed)
    entry.options = tuple(map(_text, items))
    if not answers and (flagged := _flagged(items)):
        chosen = [entry.options[place] for place in flagged]
    else:
        ids = [squash(key) for key in (listed if isinstance(listed, dict) else map(_id, items))]
        wanted = [squash(answer) for answer in answers]
        if not wanted or not all(key and key in ids for key in wanted):
            return answers
        chosen = [entry.options[ids.index(key)] for key in wanted]
        # Numbers from 1 as ids do not rule out an answer that counts from 0, so the whole file is asked.
        if ids == [str(number + 1) for number in range(len(ids))]:
            entry.first_number = 1
            return answers
    entry.answer_is = "text"
    if len(chosen) > 1:
        entry.options = ()
    return chosen


def _flattened(node: dict[str, Any]) -> dict[str, Any]:
    """Lifts `"answers": {"correct": ..., "wrong": [...]}` to where the question is."""
    for key, value in node.items():
        if isinstance(value, dict) and heading(key).role in (Role.ANSWER, Role.ANSWERS, Role.OPTIONS):
            roles = [heading(inner).role for inner, item in value.items() if not isinstance(item, bool)]
            if Role.ANSWER in roles and len(roles) > 1:
                return {**{other: item for other, item in node.items() if other != key}, **value}
    return node


def _flagged(items: list[Any]) -> list[int]:
    return [
        place
        for place, item in enumerate(items)
        if isinstance(item, dict)
        and any(
            squash(k) in _FLAG_KEYS and scalar(v).lower() in ("true", "1", "yes") for k, v in item.items()
        )
    ]


def _text(value: Any) -> str:
    if isinstance(value, dict):
        if "text" in value:
            return scalar(value["text"])
        texts = {squash(key): item for key, item in value.items() if isinstance(item, str)}
        return next((texts[key] for key in _TEXT_KEYS if key in texts), "")
    return scalar(value)


def _id(item: Any) -> str:
    return next((scalar(item[key]) for key in _ID_KEYS if key in item), "") if isinstance(item, dict) else ""


def _items(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def _holds_objects(values: list[Any]) -> bool:
    return any(isinstance(value, list) and any(isinstance(item, dict) for item in value) for value in values)
