"""Finds what each column is for from its cells: the questions, the options, and what names the right one.

What the headings or the user have said stands. Nothing is guessed that could make a wrong option the answer.
"""

from dataclasses import replace
from statistics import fmean

from pi_app.questions.readers.cards import DIFFICULTIES
from pi_app.questions.readers.columns import Column, columns_of
from pi_app.questions.readers.layout import Layout

_SENTENCE = 12  # characters: a question without a question mark is at least this long
_UNLIKE = 2.5  # a column this many times as long as its neighbour holds something else


def completed(layout: Layout, rows: list[list[str]], free: set[int] | None = None) -> Layout:
    """`free` are the columns whose headings say nothing. The answer stays None if it cannot be told."""
    everything = columns_of(rows)
    left = [column for column in everything if free is None or column.at in free]
    left = [
        c for c in left if c.at not in (layout.question, layout.answer, *layout.options) and not c.is_links
    ]
    if layout.question is None:
        if not (question := _question(left)):
            return layout
        layout = replace(layout, question=question.at)
        left.remove(question)
    left = [column for column in left if not (column.counts_up and column.at < (layout.question or 0))]
    if level := next((column for column in left if _is_difficulty(column)), None):
        layout = replace(layout, difficulty=level.at)
        left.remove(level)
    layout = _with_answer(layout, everything, left)
    left = [
        column for column in left if column.at not in (layout.answer, layout.option_list, *layout.options)
    ]
    topics = (c.at for c in left if c.repeats and not c.is_numbers and c.length > 2 and c.filled > 0.8)
    return replace(
        layout,
        category=next(topics, None) if layout.category is None else layout.category,
        unread=tuple(column.at for column in everything if column in left or column.is_links),
    )


def with_options_only(layout: Layout, rows: list[list[str]]) -> Layout:
    """For a user who says that the first option is the right one."""
    after = [column for column in columns_of(rows) if column.at > (layout.question or 0)]
    options = layout.options or tuple(column.at for column in next(iter(_groups(after)), []))
    return replace(layout, answer=None, options=options) if options else layout


def _question(columns: list[Column]) -> Column | None:
    """The one that asks most. Failing that the first with sentences, or a flash card's front."""
    worded = [c for c in columns if c.filled > 0.5 and not c.is_numbers and not c.pointers]
    worded = [c for c in worded if not c.repeats] or worded
    if not worded:
        return None
    best = max(worded, key=lambda column: column.asking * min(column.length, 60))
    if best.asking >= 0.3:
        return best
    if len(worded) == 2 and worded[1].length >= 2 * _SENTENCE and len(columns) == 2:
        return worded[0]
    return next(
        (c for c in worded if c.length >= _SENTENCE and c.length >= 0.3 * max(o.length for o in worded)), None
    )


def _is_difficulty(column: Column) -> bool:
    return fmean(text.lower() in DIFFICULTIES for text in column.texts) > 0.7


def _with_answer(layout: Layout, everything: list[Column], left: list[Column]) -> Layout:
    keys = left if layout.answer is None else [column for column in everything if column.at == layout.answer]
    named = [column for column in everything if column.at in layout.options]
    by_text, by_place = [], []
    for key in keys:
        for options in [named] if named else _groups([column for column in left if column is not key]):
            if _names_by_text(key, options):
                by_text.append((key, options))
            elif _names_by_place(key, options, is_known=layout.answer is not None):
                by_place.append((key, options))
    by_text.sort(key=lambda pair: -pair[0].share_among(pair[1]))
    if found := by_text[:1] or _likeliest(by_place):
        key, options = found[0]
        return replace(
            layout, answer=key.at, options=layout.options or tuple(column.at for column in options)
        )
    for listed in (column for column in left if column.parts and not named):
        others = [key for key in keys if key is not listed]
        by_text = [(key, listed.parts) for key in others if _names_by_text(key, listed.parts)]
        by_place = [(key, listed.parts) for key in others if _names_by_place(key, listed.parts, False)]
        if found := by_text[:1] or _likeliest(by_place):
            return replace(layout, answer=found[0][0].at, option_list=listed.at)
        if len(listed.parts) > 2:
            return layout
    if layout.answer is None and not named and (answer := _lone_answer(left, layout.question or 0)):
        return replace(layout, answer=answer.at)
    return layout


def _groups(columns: list[Column]) -> list[list[Column]]:
    """Neighbours that are alike enough to be one question's options."""
    groups: list[list[Column]] = []
    for column in columns:
        last = groups[-1][-1] if groups else None
        if last and last.at + 1 == column.at and _are_alike(last, column):
            groups[-1].append(column)
        else:
            groups.append([column])
    return [group for group in groups if len(group) > 1]


def _are_alike(one: Column, other: Column) -> bool:
    is_as_long = max(one.length, other.length) <= _UNLIKE * min(one.length, other.length) + 2
    # A third or fourth option may be rare, and so seem to repeat.
    is_as_varied = one.repeats == other.repeats or other.filled < 0.5
    return is_as_long and is_as_varied and (one.is_numbers == other.is_numbers or other.filled < 0.5)


def _names_by_text(key: Column, options: list[Column]) -> bool:
    is_among = key.share_among(options) >= 0.8 and not any(column.pointers for column in options)
    return is_among and (not key.pointers or all(column.is_numbers for column in options))


def _names_by_place(key: Column, options: list[Column], is_known: bool) -> bool:
    if not key.pointers or any(column.pointers for column in options):
        return False
    highest = fmean(max(pointer.numbers) + pointer.lettered <= len(options) for pointer in key.pointers)
    return highest >= 0.9 and (
        is_known or not (key.is_sorted or (key.counts_up and len(key.cells) > len(options)))
    )


def _likeliest(pairs: list[tuple[Column, list[Column]]]) -> list[tuple[Column, list[Column]]]:
    """Of several columns that could name the right option: letters, or else the one that names them all."""
    lettered = [(key, options) for key, options in pairs if key.pointers[0].lettered]
    whole = [
        (key, options) for key, options in pairs if len({p.numbers[0] for p in key.pointers}) == len(options)
    ]
    return next((found for found in (pairs, lettered, whole) if len(found) == 1), [])


def _lone_answer(left: list[Column], question: int) -> Column | None:
    """Beside it may be a category, points or a long explanation, but nothing that could be an option."""
    filled = [column for column in left if column.filled > 0.5]
    varied = [column for column in filled if not column.repeats]
    if len(filled) == 1 and not varied:  # true or false, or small numbers, but not a category
        return filled[0] if filled[0].length <= 6 and len(set(filled[0].texts)) > 1 else None
    after = [column for column in varied if column.at > question] or varied
    worded = [column for column in after if not column.is_numbers]
    if not after or (worded and worded[0] is not after[0]):
        return None
    first, usual = after[0], [column for column in left if column.filled > 0.2]
    is_rivalled = any(
        _are_alike(first, other) or other.length < first.length for other in worded if other is not first
    )
    return None if is_rivalled or any(first in group for group in _groups(usual)) else first
