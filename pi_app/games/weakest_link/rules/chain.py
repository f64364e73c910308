"""The money chain, as the host types it."""

import re

from pi_app.api.asks import whole_number
from pi_app.api.refusal import Refused
from pi_app.api.words import _

_MOST_STEPS = 12
_MOST_PER_STEP = 1_000_000
_GROUPED = re.compile("[0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2}")


def read_chain(text: str) -> list[int]:
    steps = _steps(text.replace("£", "").replace("€", ""))
    if not 1 <= len(steps) <= _MOST_STEPS:
        raise Refused(_("chain must have 1 to {most} steps", most=_MOST_STEPS))
    chain = [whole_number(step, "chain", 1, _MOST_PER_STEP) for step in steps]
    if chain != sorted(set(chain)):
        raise Refused(_("Each step of the chain must be worth more than the one before"))
    return chain


def _steps(text: str) -> list[str]:
    """A comma parts steps or thousands. Where it could be either, the chain has to climb."""
    words = [word.strip(",") for word in text.replace(";", " ").split() if word.strip(",")]
    whole = [word.replace(",", "") for word in words]
    if words[1:] and all(map(_GROUPED.fullmatch, words)) and sorted(whole, key=int) == whole:
        return whole
    steps: list[str] = []
    for part in re.findall("[^,]+", ",".join(words)):
        has_fallen = (
            len(steps) > 1 and all(map(_GROUPED.fullmatch, steps[-2:])) and int(steps[-1]) <= int(steps[-2])
        )
        if steps and len(part) == 3 and (part.startswith("0") or has_fallen):
            steps[-1] += part
        else:
            steps.append(part)
    return steps
