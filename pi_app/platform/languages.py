"""Each language is a folder under `locales`. Nothing in one is read until it is needed."""

import gettext
import locale
import warnings
from functools import cache
from pathlib import Path
from typing import Any

from pi_app.api import words

LOCALES = Path(__file__).parents[1] / "locales"
ENGLISH = "en"

_DATA = "language.toml"
_in_use = ENGLISH


@cache
def codes() -> tuple[str, ...]:
    """English first."""
    return (ENGLISH, *sorted({path.parent.name for path in LOCALES.glob(f"*/{_DATA}")} - {ENGLISH}))


def names() -> dict[str, str]:
    """What each calls itself, by its code."""
    return {code: _data(code).get("name", code) for code in codes()}


def section(code: str, name: str) -> dict[str, Any]:
    """That table of its data file. What it leaves out is as in English."""
    return {**_data(ENGLISH)[name], **own_section(code, name)}


def own_section(code: str, name: str) -> dict[str, Any]:
    return dict(_data(code).get(name, {})) if code in codes() else {}


def in_any(name: str, key: str) -> list[Any]:
    """The items of that list in every language, since a file that is imported may be in any."""
    return [item for code in codes() for item in own_section(code, name).get(key, ())]


def use_language(code: str) -> None:
    global _in_use
    if code != _in_use:
        _in_use = code
        words.speak(catalogue(code), code, words.Formats(**section(code, "formats")))


def catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("quizring", LOCALES, [code], fallback=True)


def computers_language() -> str:
    """English, unless the computer is set to one of the others."""
    with warnings.catch_warnings(action="ignore"):  # `getlocale` gives no code on Windows.
        try:
            code = (locale.getdefaultlocale()[0] or "").partition("_")[0]
        except ValueError:
            code = ""
    return code if code in codes() else ENGLISH


@cache
def _data(code: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads((LOCALES / code / _DATA).read_text(encoding="utf-8"))
