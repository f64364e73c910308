"""One question as it is read from a file and kept in a pack."""

from hashlib import blake2b
from typing import NamedTuple

KINDS = ("main", "final", "prompt")
DIFFICULTIES = ("easy", "medium", "hard")
FORMS = ("estimate", "order", "connection", "odd")


class Card(NamedTuple):
    question: str
    answer: str
    wrong: tuple[str, ...] = ()
    category: str = ""
    difficulty: str = ""  # one of DIFFICULTIES, or unknown
    kind: str = "main"
    form: str = ""  # one of FORMS, or a plain question
    tolerance: str = ""  # how far out an estimate may be, in the answer's unit
    note: str = ""  # the "did you know" line, for marking

    @property
    def id(self) -> int:
        """The same for the same words in any file: duplicates and banned questions are known by it."""
        words = f"{self.question}\n{self.answer}".casefold()
        return int.from_bytes(blake2b(words.encode(), digest_size=7).digest())
