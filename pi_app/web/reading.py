"""Runs `quizring questions` on an upload, at low priority, so that a large file cannot disturb a clock."""

import asyncio
import json
import re
import sys
import time
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from pi_app.api.words import _, language
from pi_app.platform import processes
from pi_app.questions.naming import pack_id_from
from pi_app.questions.pack import unreserved
from pi_app.web import limits
from pi_app.web.limiter import keep_open
from pi_app.web.messages import Malformed

Report = dict[str, Any]

HINTS = (
    "question-column",
    "answer-column",
    "option-columns",
    "answer-is",
    "header-row",
    "sheet",
    "kind",
    "encoding",
)

_KEEP_ALIVE_S = 2
_OPTION_LETTERS = 200
_DIGEST = Path(__file__).with_name("digest.py")
_PROGRESS = re.compile(r"Questions (read|to store): ([0-9]+)")


def flags(action: str, options: dict[str, Any], state_dir: Path) -> list[str]:
    """The command's flags. Each is one word with its value, so a value can never be taken for a flag."""
    known = (*HINTS, "pack", "name") if action == "import" else HINTS
    for key, value in options.items():
        if key not in known:
            raise Malformed(f"the options are {', '.join(known)}")
        if not (isinstance(value, str) and len(value) <= _OPTION_LETTERS and value.isprintable()):
            raise Malformed(f"{key} must be one line of at most {_OPTION_LETTERS} characters")
    if "name" in options:
        options = dict(options)
        options["pack"] = unreserved(state_dir / "packs", pack_id_from(options.pop("name")))
        if not options["pack"]:
            raise Malformed(_("Give the pack a name with a letter or a digit in it"))
    return [f"--{key}={value}" for key, value in options.items() if value]


async def run(action: str, file: Path, state_dir: Path, flags: list[str]) -> AsyncGenerator[Report, None]:
    """Progress, and last of all a result or an error."""
    command = ["-m", "pi_app", "questions", action, str(file), "--json", f"--state-dir={state_dir}", *flags]
    command.append(f"--language={language()}")
    progress: Report = {"stage": "reading", "count": 0}
    notes: list[str] = []
    rows: list[list[str]] = []
    cause = _("The file could not be read")
    give_up_s = time.monotonic() + limits.READING_S
    with TemporaryFile() as output:
        async with python(command, DEVNULL, output) as reader:
            assert reader.stderr
            while not reader.stderr.at_eof():
                if time.monotonic() > give_up_s:
                    yield {"error": _("Reading the file took too long"), "is_ambiguous": False}
                    return
                line = await _line_soon(reader.stderr)
                if count := _PROGRESS.fullmatch(line):
                    give_up_s = time.monotonic() + limits.READING_S
                    progress = {
                        "stage": "reading" if count[1] == "read" else "storing",
                        "count": int(count[2]),
                    }
                elif line.startswith("Note: "):
                    notes.append(line.removeprefix("Note: "))
                elif line.startswith("Rows: "):
                    rows = json.loads(line.removeprefix("Rows: "))
                elif line.startswith("quizring"):
                    cause = line.partition(": ")[2]
                yield {"progress": progress}
            if await reader.wait():
                yield {
                    "error": cause,
                    "is_ambiguous": any(f"--{hint}" in cause for hint in HINTS),
                    "rows": rows,
                }
                return
        output.seek(0)
        async with python(["-I", str(_DIGEST)], output, PIPE) as digest:
            summary, _errors = await digest.communicate()
    yield {"result": json.loads(summary) | {"notes": notes}}


async def _line_soon(stream: asyncio.StreamReader) -> str:
    try:
        return (await asyncio.wait_for(stream.readline(), _KEEP_ALIVE_S)).decode(errors="replace").strip()
    except (TimeoutError, ValueError):  # no line yet, or one over the stream's limit
        return ""


async def outcome(words: list[str], client: asyncio.BaseTransport | None) -> tuple[str, str | None]:
    """What Python printed, and its errors if it failed. The client's connection stays open meanwhile."""
    async with python(words, DEVNULL, PIPE) as process:
        ended = asyncio.ensure_future(process.communicate())
        try:
            while not (await asyncio.wait([ended], timeout=_KEEP_ALIVE_S))[0]:
                keep_open(client)
        finally:
            ended.cancel()
    printed, said = (text.decode(errors="replace").strip() for text in ended.result())
    return printed, said if process.returncode else None


@asynccontextmanager
async def python(words: list[str], stdin: int | IO[bytes], stdout: int | IO[bytes]) -> AsyncIterator[Process]:
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-X", "utf8", *words, stdin=stdin, stdout=stdout, stderr=PIPE
    )
    try:
        processes.lower_priority(process.pid)
        yield process
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
