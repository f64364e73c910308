"""How the marker does on real misspellings and on the built-in answers, and how long it takes."""

import csv
import statistics
import sys
import time
from collections import Counter
from importlib.resources import files
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from pi_app.api.shelf import Question
from pi_app.platform import languages
from pi_app.questions import marking
from pi_app.questions.marking.answer import read
from pi_app.questions.marking.forms import alternatives
from pi_app.questions.marking.language import load
from pi_app.questions.marking.slips import is_same_word, is_slip


def asked(answer, language="en", **more):
    return Question("", "", "", answer, language=language, **more)


def answers(language, with_choices=True):
    """Every answer and wrong choice of that language's packs, but for estimates and orderings."""
    found = set()
    for path in (languages.LOCALES / language / "packs").glob("*/[qf]*.csv"):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                if row.get("form") not in ("estimate", "order"):
                    found.add(row.get("shown") or row["answer"])
                    found.update(row.get(f"wrong{n}") for n in (1, 2, 3) if with_choices)
    assert found, f"{language} has no packs"
    return sorted(filter(None, found))


def confusions(language, with_choices=True):
    """The pairs of different answers of which one passes for the other, and how many pairs there are.

    A plural or another right spelling is the same answer. A slip changes a quarter of the letters and one
    more at most, so only pairs as near as that are marked.
    """
    rules, texts = load(language), answers(language, with_choices)
    forms = [(read(form, rules), text) for text in texts for form in alternatives(text)]
    wholes = [form.whole for form, _text in forms]
    found = set()
    for form, text in forms:
        near = process.extract(
            form.whole, wholes, scorer=OSA.distance, score_cutoff=1 + len(form.whole) // 4, limit=None
        )
        for other, typed in (forms[at] for _whole, _score, at in near):
            if other.equals(form) or not is_slip(other, form, rules):
                continue
            words = zip(other.words, form.words, strict=True)
            is_different = not all(is_same_word(one, two, rules) for one, two in words)
            if is_different and marking.mark(asked(text, language), typed) == "right":
                found.add((text, typed))
    return sorted(found), len(texts) * (len(texts) - 1)


def misspellings(lines, arrow):
    pairs = (line.strip().split(arrow) for line in lines if arrow in line and not line.startswith("#"))
    pairs = [(typed, true) for typed, true in pairs if true.isalpha() and typed.isalpha()]
    verdicts = Counter(marking.mark(asked(true), typed) for typed, true in pairs)
    return f"of {len(pairs):,}, " + ", ".join(
        f"{100 * n / len(pairs):.1f}% {v}" for v, n in verdicts.most_common()
    )


def hundred_answers_ms():
    """A hundred different slips and wrong answers to one question, none of them seen before."""
    texts, spans = answers("en"), []
    for at in range(1000, 3100, 100):
        true = texts[at]
        typed = [f"{true[: n % len(true)]}{chr(97 + n % 26)}{true[n % len(true) + 1 :]}" for n in range(50)]
        question = asked(true, wrong=texts[at + 51 : at + 54])
        began = time.perf_counter()
        for text in typed + texts[at + 1 : at + 51]:
            marking.mark(question, text)
        spans.append(1000 * (time.perf_counter() - began))
    return statistics.median(spans)


def main():
    print(f"Marking a hundred answers: {hundred_answers_ms():.1f} ms")
    lines = (files("codespell_lib") / "data" / "dictionary.txt").read_text(encoding="utf-8").splitlines()
    print("codespell's misspellings:", misspellings(lines, "->"))
    for path in sys.argv[1:]:  # lintian's data/spelling/corrections
        print(
            "lintian's misspellings:", misspellings(Path(path).read_text(encoding="utf-8").splitlines(), "||")
        )
    found, pairs = confusions("en")
    print(f"English answers that pass for each other: {len(found)} of {pairs:,} pairs", *found)


if __name__ == "__main__":
    main()
