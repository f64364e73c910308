"""Parses and checks a phone's messages. Only these types reach the table."""

import json
from typing import Any, NamedTuple

from pi_app.api.asks import Command
from pi_app.web.limits import COMMAND_WORDS, ID_LETTERS

_LONGEST_AFTER_MS = 1e12


class Malformed(Exception):
    pass


class Do(NamedTuple):
    id: str
    step: int
    command: Command
    after_ms: float | None = None  # of a buzz: since the phone showed the race
    round_trip_ms: float = 0  # filled in by the server


class Pair(NamedTuple):
    on: bool


class Games:
    """Asks for the games and their options."""


class Ping(NamedTuple):
    """Answered by the web thread, so it wakes nothing else."""

    is_timed: bool = False


class Echo(NamedTuple):
    """The answer to a timed ping's pong."""

    number: int


Message = Do | Pair | Games


def read_message(text: str | bytes) -> Message | Ping | Echo:
    fields = read_object(text)
    match fields.get("type"):
        case "do":
            return _read_do(fields)
        case "pair" if isinstance(fields.get("on"), bool):
            return Pair(fields["on"])
        case "pair":
            raise Malformed("on must be true or false")
        case "games":
            return Games()
        case "ping":
            return Ping(fields.get("timed") is True)
        case "echo" if type(fields.get("number")) is int:
            return Echo(fields["number"])
        case "echo":
            raise Malformed("number must be the whole number from the pong")
    raise Malformed("type must be do, pair, games, ping or echo")


def read_object(text: str | bytes) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise Malformed("this is not JSON") from None
    if not isinstance(fields, dict):
        raise Malformed("this is not a JSON object")
    return fields


def _read_do(fields: dict[str, Any]) -> Do:
    command_id, step, command = fields.get("id"), fields.get("step"), fields.get("command")
    if not (isinstance(command_id, str) and 0 < len(command_id) <= ID_LETTERS):
        raise Malformed(f"id must be text of 1 to {ID_LETTERS} characters")
    if type(step) is not int:
        raise Malformed("step must be the whole number from the view that was acted on")
    is_words = isinstance(command, list) and all(isinstance(word, str) for word in command)
    if not (is_words and command and len(command) <= COMMAND_WORDS):
        raise Malformed(f"command must be a list of 1 to {COMMAND_WORDS} strings")
    after_ms = fields.get("after_ms")
    if after_ms is not None and not (type(after_ms) in (int, float) and 0 <= after_ms < _LONGEST_AFTER_MS):
        raise Malformed("after_ms must be a number of milliseconds, from 0")
    return Do(command_id, step, tuple(command), after_ms)
