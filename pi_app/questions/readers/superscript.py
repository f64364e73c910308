"""Raised and lowered text in plain letters, so that a thousand written as a power does not become 103."""

_PLAIN = "0123456789+-−=()nx"
_RAISED = str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ")
_LOWERED = str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ")
_READS_THE_SAME = ("", "st", "nd", "rd", "th", "e", "er", "re", "ème", "®", "™", "°", "º", "ª")


def positioned(text: str, position: str | None) -> str:
    """`position` is `superscript` or `subscript`, as Office files say it. Any other leaves the text alone."""
    core = text.strip()
    if position not in ("superscript", "subscript") or core in _READS_THE_SAME:
        return text
    letters, sign = (_RAISED, "^") if position == "superscript" else (_LOWERED, "_")
    if set(core) <= set(_PLAIN):
        return text.translate(letters)
    return text.replace(core, sign + (core if len(core) == 1 else f"({core})"))
