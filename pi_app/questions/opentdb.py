"""Downloads Open Trivia DB, by the rules at https://opentdb.com/api_config.php, and can carry on later."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

from pi_app.platform.errors import InputError
from pi_app.questions.readers import jsonfile
from pi_app.questions.readers.cards import collect
from pi_app.questions.readers.entry import MAX_QUESTIONS, Hints, Reading, too_many

ADDRESS = "https://opentdb.com"
CREDIT = (
    "Questions from Open Trivia DB (https://opentdb.com), under CC BY-SA 4.0 "
    "(https://creativecommons.org/licenses/by-sa/4.0/)."
)
CARRY_ON = "What has arrived is kept: run the command again to carry on."

_GAP_S = 5.2  # it allows one request in five seconds
_MOST_AT_ONCE = 50
_TRIES = 5
_REPLY_BYTES = 1 << 20
_SUCCESS, _NO_RESULTS, _NO_TOKEN, _TOKEN_EMPTY, _TOO_SOON = 0, 1, 3, 4, 5


@dataclass
class _Draft:
    token: str = ""
    served: int = 0  # to this token, of the category under way
    finished: list[str] = field(default_factory=list)
    results: dict[str, Any] = field(default_factory=dict)  # by their words, as a new token brings repeats


class Download:
    def __init__(self, address: str, draft: Path, sleep: Callable[[float], None] = time.sleep) -> None:
        self._address, self._path, self._sleep = address.rstrip("/"), draft, sleep
        self._has_asked = False
        self._draft = _Draft()
        with suppress(OSError, ValueError, TypeError):
            self._draft = _Draft(**json.loads(draft.read_bytes()))

    def run(self, progress: Callable[[int, int], None]) -> Reading:
        """`progress` is told how many have arrived, and of how many."""
        try:
            listed = self._get("api_count_global.php")["categories"].items()
            sizes = {category: int(counts["total_num_of_verified_questions"]) for category, counts in listed}
            if sum(sizes.values()) > MAX_QUESTIONS:
                raise too_many()
            for category, size in sizes.items():
                if category not in self._draft.finished:
                    self._category(category, size, lambda got: progress(got, sum(sizes.values())))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise self._stopped("its reply is not Open Trivia DB's") from error
        reading = Reading()
        collect(
            jsonfile.entries(list(self._draft.results.values()), Hints()), Hints(), reading, lambda _: None
        )
        return reading

    def _category(self, category: str, size: int, progress: Callable[[int], None]) -> None:
        draft, most, tokens = self._draft, _MOST_AT_ONCE, 0
        while (amount := min(most, size - draft.served)) > 0:
            progress(len(draft.results))
            if not draft.token:
                if (tokens := tokens + 1) > _TRIES:
                    raise self._stopped("it does not accept its own tokens")
                draft.token, draft.served = self._get("api_token.php", command="request")["token"], 0
                continue
            reply = self._get(
                "api.php", amount=amount, category=category, token=draft.token, encode="url3986"
            )
            code = reply["response_code"]
            if code == _SUCCESS:
                draft.results |= {
                    f"{row['question']} {row['correct_answer']}": row for row in reply["results"]
                }
                draft.served += amount
                self._save()
            elif code in (_NO_RESULTS, _TOKEN_EMPTY):
                most = amount // 2  # it gives nothing at all if asked for more than are left
            elif code == _NO_TOKEN:
                draft.token, draft.served, most = "", 0, _MOST_AT_ONCE
            else:
                raise self._stopped(f"it answered with response code {code}")
        draft.finished.append(category)
        draft.served = 0
        self._save()
        progress(len(draft.results))

    def _get(self, page: str, **query: object) -> Any:
        cause = ""
        for attempt in range(1, _TRIES + 1):
            self._sleep(_GAP_S * attempt * self._has_asked)
            self._has_asked = True
            try:
                with urlopen(f"{self._address}/{page}?{urlencode(query)}", timeout=30) as response:
                    reply = json.loads(response.read(_REPLY_BYTES))
            except (OSError, HTTPException) as error:
                cause = str(getattr(error, "reason", error))
                if isinstance(error, HTTPError):
                    error.close()
                    if error.code != 429 and error.code < 500:
                        break
                continue
            if reply.get("response_code") != _TOO_SOON:
                return reply
            cause = "too many requests come from this network"
        raise self._stopped(cause)

    def _stopped(self, cause: str) -> InputError:
        return InputError(f"{self._address}: {cause}. {CARRY_ON}")

    def _save(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            part = self._path.with_suffix(".part")
            part.write_text(json.dumps(asdict(self._draft)))
            part.replace(self._path)
        except OSError as error:
            raise InputError(f"{self._path}: cannot be written: {error.strerror}") from error
