"""Show or export the league, or count two names as one person."""

import argparse
import json
import time
from contextlib import closing, suppress
from pathlib import Path

from pi_app.api.refusal import Refused
from pi_app.api.view import Record
from pi_app.commands import export, shared
from pi_app.engine.match.codec import encode
from pi_app.engine.match.saved import Changes
from pi_app.engine.people.league import League
from pi_app.engine.people.person import People
from pi_app.engine.people.stored import read_people_and_home
from pi_app.platform import local_socket, places
from pi_app.platform.errors import InputError
from pi_app.runtime.lock import AlreadyRunning, only_daemon
from pi_app.store import results
from pi_app.store.database import Database

_PATIENCE_S = 10.0


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--merge",
        nargs=2,
        metavar=("NAME", "INTO"),
        help="count NAME as INTO; the same name twice parts them again",
    )
    export.add_flags(parser)
    shared.add_places(parser)


def run(args: argparse.Namespace) -> int:
    state_dir, form = shared.state_dir(args), export.form(args)
    league = _read(state_dir)
    if args.merge:
        try:
            league.merge(*args.merge)
        except Refused as refusal:
            raise InputError(str(refusal)) from None
        _store(league, args.merge, state_dir)
    players, records = league.standings.players, league.standings.records
    if form == "json":
        text = export.as_json({"players": players, "records": records})
    else:
        text = export.as_csv(players) if form else _listing(players, records)
    export.write(text, args, state_dir)
    return 0


def _read(state_dir: Path) -> League:
    past = results.read(state_dir)
    people, _home = read_people_and_home(past.settings)
    league = League(past.settings.get("merged"), People(people))
    league.take_stored(past.results)
    return league


def _store(league: League, names: list[str], state_dir: Path) -> None:
    """Save the merge. If a daemon is running it must be the only writer, so the merge is sent to it."""
    with suppress(AlreadyRunning), only_daemon(state_dir), closing(Database(state_dir)) as database:
        database.write(Changes(settings={"merged": encode(league.merged)}))
        return
    screen = None
    with suppress(OSError):
        screen = local_socket.connect(places.socket_paths(state_dir), _PATIENCE_S)
    if not screen:
        raise InputError("The running Quizring cannot be reached. Merge the names on the host's phone")
    with screen:
        screen.sendall(json.dumps({"merge": names}).encode() + b"\n")
        give_up_s = time.monotonic() + _PATIENCE_S
        while _read(state_dir).merged != league.merged:
            if time.monotonic() > give_up_s:
                raise InputError("The running Quizring has not saved the merge. Try again")
            time.sleep(0.1)


def _listing(players: list[Record], records: list[Record]) -> str:
    lines = [f"{player['won']:>4} {player['played']:>7}  {player['name']}" for player in players]
    lines[:0] = [" Won  Played"] if players else ["Nobody with a name has finished a match yet."]
    for record in records:
        holders = f" ({', '.join(record['names'])})" if record["names"] else ""
        lines.append(f"{record['label']}: {record['shown']}{holders}")
    return "\n".join(lines) + "\n"
