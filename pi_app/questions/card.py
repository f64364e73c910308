"""One question as it is read from a file and kept in a pack."""

from hashlib import blake2b
from typing import NamedTuple

KINDS = ("main", "final", "prompt")
FORMS = ("estimate", "order", "connection", "odd")
# It makes no sense without its options; it is never given any; it can be asked with them or without.
ASKS = ("choices", "type", "either")


class Card(NamedTuple):
    question: str
    answer: str
    wrong: tuple[str, ...] = ()
    category: str = ""
    difficulty: str = ""  # easy, medium, hard, or unknown
    kind: str = "main"
    form: str = ""  # one of FORMS, or a plain question
    tolerance: str = ""  # how far out an estimate may be, in the answer's unit
    note: str = ""  # the "did you know" line, for marking
    shown: str = ""  # the answer as it is said, unless that can be worked out
    accept: tuple[str, ...] = ()  # further right answers
    ask: str = ""  # one of ASKS; if the file does not say, the words decide when it is stored
    language: str = ""
    round: str = ""  # its title, in a quiz that is played as it was written
    seconds: str = ""  # its own time limit there
    media: str = ""  # the stored name of its picture or sound
    answer_media: str = ""  # that of a picture which is shown with the answer

    @property
    def id(self) -> int:
        """The same for the same words in any file: duplicates and banned questions are known by it."""
        words = f"{self.question}\n{self.answer}".casefold() + self.media
        return int.from_bytes(blake2b(words.encode(), digest_size=7).digest())


class Placed(NamedTuple):
    """A card with the import that brought it, its stack's suit and its pile. It keeps all three for good."""

    id: int
    batch: str
    suit: str
    pile: int
    card: Card
