"""From a file's name, or any words, to a pack's id, and from an id to a title."""

import re
import unicodedata

from pi_app.api.words import N_, _, language
from pi_app.platform import languages
from pi_app.questions.built_in import SECOND_IDS, language_of

_TITLES = {
    "starter": N_("General knowledge"),
    "pub": N_("Pub quiz"),
    "kids": N_("For children"),
    "branding": N_("About brands"),
    "pictures": N_("Flags and pictures"),
    "tunes": N_("Name that tune"),
}


def title_of(pack_id: str, is_own: bool) -> str:
    spoken = language_of(pack_id)
    if is_own or not spoken:
        return pack_id.replace("-", " ").capitalize()
    title = _(_TITLES[SECOND_IDS.get(pack_id, pack_id).partition("-")[0]])
    return title if spoken == language() else f"{title} ({languages.names()[spoken]})"


def pack_id_from(name: str) -> str:
    """Empty if the name has nothing to spell an id with."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    # Only for want of any Latin letter, so that a file keeps the pack that it has always gone into.
    if not re.search("[a-z]", plain):
        from anyascii import anyascii

        plain = "".join(anyascii(sign) if sign.isalpha() else sign for sign in name).lower()
    return re.sub("[^a-z0-9]+", "-", plain).strip("-")[:40]
