"""Turns somebody's file into a picture or a sound for a pack. Never in the daemon: decoding is slow."""

from pathlib import Path

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.media.excerpt import Excerpt
from pi_app.questions.media.stored import name_of

PICTURES = (
    ".jpg",
    ".jpeg",
    ".jfif",
    ".png",
    ".webp",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".heic",
    ".heif",
    ".avif",
)
SOUNDS = (".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".flac", ".wav", ".aif", ".aiff")
MOST_FILE_MB = 200


def prepare(path: Path, into: Path, excerpt: Excerpt | None = None) -> str:
    """Returns its name in the folder `into`. An error does not name the file."""
    try:
        if path.stat().st_size > MOST_FILE_MB << 20:
            raise too_large()
        data, suffix = _made_small(path, excerpt)
        name = name_of(data, suffix)
        draft = into / f"{name}.part"
        draft.write_bytes(data)
        draft.replace(into / name)
    except OSError as error:
        raise InputError(_("cannot be read: {cause}", cause=error.strerror)) from error
    return name


def song_title(path: Path) -> str:
    try:
        from pi_app.questions.media import sounds
    except ImportError as error:
        raise _lacks(error) from error
    return sounds.title(path)


def too_large() -> InputError:
    return InputError(_("is over the limit of {most} MB for a picture or a sound", most=MOST_FILE_MB))


def _made_small(path: Path, excerpt: Excerpt | None) -> tuple[bytes, str]:
    try:
        if path.suffix.lower() in SOUNDS:
            from pi_app.questions.media import sounds

            return sounds.cut(path, excerpt)
        from pi_app.questions.media import pictures
    except ImportError as error:
        raise _lacks(error) from error
    return pictures.shrunk(path)


def _lacks(error: ImportError) -> InputError:
    return InputError(_("needs the Python package {name}, which is not installed", name=error.name))
