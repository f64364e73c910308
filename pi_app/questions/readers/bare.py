"""Makes questions of a folder with no sheet: each file's name, or a song's title tag, is its answer."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from pi_app.api.words import _
from pi_app.questions.media.preparing import song_title
from pi_app.questions.readers.entry import Entry
from pi_app.questions.readers.sources import Source, is_media, is_sound

_NUMBERING = re.compile(r"(?:0\d{1,2}[\s._)-]+|\d{1,3}(?: ?[._)]| - ) *)(?=\D)")
_FROM_A_CAMERA = re.compile(
    r"(?:img|dsc[nf]?|pxl|p(?=\d{5})|image|photo|track|screenshot|whatsapp image)(?:[\W\d_]|at|wa)*",
    re.IGNORECASE,
)


def entries(source: Source) -> Iterator[Entry]:
    """Folders within it are its rounds."""
    members = sorted(filter(is_media, source.members), key=_as_people_count)
    has_rounds = len({PurePosixPath(member).parent for member in members}) > 1
    for member in members:
        path, answer = PurePosixPath(member), ""
        if is_sound(member):
            with source.opened(member) as file:
                answer = song_title(file).strip()
        answer = _words(path.stem) if not answer or _FROM_A_CAMERA.fullmatch(answer) else answer
        title = _words(path.parent.name) * has_rounds
        fault = _("has a name that is no answer") if _FROM_A_CAMERA.fullmatch(answer) else ""
        yield Entry(member, "", answer, category=title, round=title, fault=fault, media=(member,))


def _words(name: str) -> str:
    numbering = _NUMBERING.match(name)
    return name[numbering.end() if numbering else 0 :].replace("_", " ").strip()


def _as_people_count(member: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), member.casefold())
