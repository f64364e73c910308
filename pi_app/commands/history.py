"""List past matches, or export one as CSV or JSON."""

import argparse
from pathlib import Path
from typing import Any

from pi_app.commands import export, shared
from pi_app.platform.errors import InputError
from pi_app.store import history


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "match", nargs="?", metavar="MATCH", help="the number of a match to export, or `last`"
    )
    export.add_flags(parser)
    shared.add_places(parser)


def run(args: argparse.Namespace) -> int:
    state_dir = shared.state_dir(args)
    form = export.form(args)
    if args.match is None:
        matches = history.summaries(state_dir)
        text = (
            export.as_json(matches)
            if form == "json"
            else export.as_csv(matches)
            if form
            else _listing(matches)
        )
    else:
        match = history.export(state_dir, _number(args.match, state_dir))
        if form != "json" and not match["rows"]:
            raise InputError(
                f"Match {match['id']} has no finished round or roll yet. --json shows how it stands"
            )
        text = export.as_json(match) if form == "json" else export.as_csv(match["rows"])
    export.write(text, args, state_dir)
    return 0


def _number(text: str, state_dir: Path) -> int:
    if text == "last" and (matches := history.summaries(state_dir)):
        return int(matches[-1]["id"])
    if not (text.isascii() and text.isdigit() and len(text) < 12):
        raise InputError(f"There is no match {text!r}. `quizring history` lists them by number")
    return int(text)


def _listing(matches: list[dict[str, Any]]) -> str:
    lines = [
        f"{match['id']:>4}  {match['began_utc'][:16]} UTC  {match['game']:<12}  "
        f"{', '.join(match['players'])}: {match['outcome'] or 'unfinished'}\n"
        for match in matches
    ]
    return "".join(lines) or "No match has been played yet.\n"
