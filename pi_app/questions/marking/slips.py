"""Whether a misspelt answer can only have meant the true one."""

from rapidfuzz.distance import OSA

from pi_app.questions.marking.answer import Answer
from pi_app.questions.marking.language import Language

_SHORTEST = 4  # below this, any change makes another word
_ONE_SLIP_FROM, _TWO_SLIPS_FROM = 6, 9
_MOST_SLIPPED_WORDS = 2


def is_slip(given: Answer, truth: Answer, rules: Language) -> bool:
    if len(given.words) != len(truth.words) or given.exact != truth.exact:
        return False
    words = zip(given.words, truth.words, given.spelt_out, truth.spelt_out, strict=True)
    changed = [four for four in words if four[0] != four[1] and four[2] != four[3]]
    return len(changed) <= _MOST_SLIPPED_WORDS and all(
        is_same_word(typed, true, rules)
        or (typed == spelt and _is_word_slip(typed, true, rules))
        or (true != true_spelt and not rules.knows(typed) and _is_word_slip(spelt, true_spelt, rules))
        for typed, true, spelt, true_spelt in changed
    )


def is_same_word(typed: str, true: str, rules: Language) -> bool:
    """Its plural, or its other right spelling."""
    one, many = sorted((typed, true), key=len)
    if OSA.distance(one, many) > 3:
        return False
    return _is_plural(one, many, rules) or rules.respelt(typed) == rules.respelt(true)


def _is_word_slip(typed: str, true: str, rules: Language) -> bool:
    slips = OSA.distance(typed, true)
    if len(true) < _SHORTEST or slips > 1 + len(true) // 4 or not typed.isascii() or rules.knows(typed):
        return False
    sounds = (rules.sound(typed), rules.sound(true))
    if sounds[0] == sounds[1]:
        return slips == 1 or len(true) >= _ONE_SLIP_FROM
    if sounds[0][0] != sounds[1][0] or rules.knows_as_rare(typed):
        return False
    if slips == 1:
        return len(true) >= _ONE_SLIP_FROM or sorted(typed) == sorted(true)
    return slips == 2 and len(true) >= _TWO_SLIPS_FROM and OSA.distance(*sounds) == 1


def _is_plural(one: str, many: str, rules: Language) -> bool:
    """Not if the longer is a name: Williams is no plural of William."""
    is_plural = any(
        one.endswith(end) and many == one.removesuffix(end) + plural for end, plural in rules.plurals
    )
    return is_plural and len(one) >= rules.shortest_singular and not rules.knows_as_name(many)
