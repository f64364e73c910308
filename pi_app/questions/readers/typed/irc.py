"""Reads the files of chat quiz bots: `[Topic] Question?*Answer*Another answer`, one to a line."""

import re
from collections.abc import Iterator

from pi_app.api.words import _
from pi_app.questions.readers.entry import Entry

_STARRED = re.compile(r"[^*].*\?\*[^*\s].*(?<!\*)")
_TOPIC = re.compile(r"\[([^\]]*)\]\s*")


def is_irc(text: str) -> bool:
    asking = [line.strip() for line in text[:20_000].split("\n") if "?" in line]
    return sum(bool(_STARRED.fullmatch(line[:500])) for line in asking) * 2 > len(asking)


def entries(text: str) -> Iterator[Entry]:
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not any(map(str.isalnum, line)) or (line.startswith(("#", "//")) and "*" not in line):
            continue
        topic = _TOPIC.match(line)
        line = line[topic.end() :] if topic else line
        # A question may have a star of its own, as in a sum.
        question, _star, answers = line.replace("?*", "?\n", 1).partition("\n" if "?*" in line else "*")
        answer = " / ".join(filter(str.strip, answers.split("*")))
        yield Entry(_("line {line}", line=number), question, answer, category=topic[1] if topic else "")
