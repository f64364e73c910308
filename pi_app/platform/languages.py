"""Loads the gettext catalogue that `api.words` translates with."""

import gettext
from pathlib import Path

from pi_app.api import words

LOCALES = Path(__file__).parents[1] / "locales"

_in_use = "en"


def use_language(code: str) -> None:
    global _in_use
    if code != _in_use:
        _in_use = code
        words.speak(gettext.translation("quizring", LOCALES, [code], fallback=True))
