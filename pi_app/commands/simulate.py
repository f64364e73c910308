"""Play a script on mock pins. Standard output carries only the lines of `show`."""

import argparse
import io
import os
import random
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from pi_app.commands import shared
from pi_app.config import Config
from pi_app.platform import textfile
from pi_app.platform.errors import InputError
from pi_app.runtime.daemon import fresh_seed
from pi_app.runtime.lock import only_daemon
from pi_app.simulate.rigs import RealRig, Rig, VirtualRig
from pi_app.simulate.script import Player

LINE_LIMIT = 16 * 1024
FILE_LIMIT = 64 * 1024 * 1024


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "script", nargs="?", default="-", help="a file, or - for standard input (the default)"
    )
    shared.add_places(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same dice, tiles and questions every time")
    parser.add_argument(
        "--home", action="store_true", help="open on the home screen, as a table with a TV does"
    )
    parser.add_argument("--realtime", action="store_true", help="run the real daemon, and really wait")
    parser.add_argument(
        "--port", type=shared.port, metavar="N", help="with --realtime, serve phones on loopback"
    )


def run(args: argparse.Namespace) -> int:
    if args.port and not args.realtime:
        raise InputError("--port needs --realtime")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    stop = _Stop()
    with ExitStack() as stack, suppress(EOFError):
        state_dir = (args.state_dir or Path(stack.enter_context(tempfile.TemporaryDirectory()))).resolve()
        stack.enter_context(only_daemon(state_dir))
        stop.rig = rig = _rig(args, state_dir)
        stack.callback(rig.close)
        rig.opens_home = args.home
        rig.show_screen()
        player = Player(rig, lambda line: print(line, flush=True))
        for number, line in enumerate(stop.guard(_lines(args.script)), 1):
            try:
                if len(line) > LINE_LIMIT:
                    raise InputError(f"it is over the limit of {LINE_LIMIT} characters")
                player.play(line)
            except InputError as error:
                raise InputError(f"line {number}: {error}") from None
    return 0


def _rig(args: argparse.Namespace, state_dir: Path) -> Rig:
    config = shared.read(args.config) if args.config else Config()
    seeds = random.Random(args.seed)
    new_seed = fresh_seed if args.seed is None else lambda: seeds.getrandbits(48)
    if not args.realtime:
        return VirtualRig(config, state_dir, new_seed)
    phones = replace(config.phones, lan=False, port=args.port or config.phones.port)
    return RealRig(replace(config, phones=phones), state_dir, new_seed, with_phones=bool(args.port))


def _lines(script: str) -> Iterator[str]:
    if script == "-":
        yield from _arriving(sys.stdin.buffer)
    elif Path(script).exists() and not (Path(script).is_file() or Path(script).is_dir()):
        with open(script, "rb") as pipe:
            yield from _arriving(pipe)
    else:
        yield from io.StringIO(textfile.read_text(Path(script), FILE_LIMIT))


def _arriving(stream: BinaryIO) -> Iterator[str]:
    while data := stream.readline(4 * LINE_LIMIT + 4):
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            data += stream.read(FILE_LIMIT)  # UTF-16 cannot be split at bytes
        yield from map(_ungarbled, io.StringIO(textfile.decode(data)))


def _ungarbled(line: str) -> str:
    """Repair a wrongly decoded line, since one line can be too short to detect its encoding."""
    if line.isascii():
        return line
    from ftfy import fix_encoding

    return fix_encoding(line)


class _Stop:
    """SIGTERM ends the script between lines, so that it never leaves one half done."""

    def __init__(self) -> None:
        self.rig: Rig | None = None
        self._is_asked = self._is_reading = False
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._ask)

    def guard(self, lines: Iterator[str]) -> Iterator[str]:
        while True:
            self._is_reading = True
            line = None if self._is_asked else next(lines, None)
            self._is_reading = False
            if line is None:
                return
            yield line

    def _ask(self, *_: object) -> None:
        self._is_asked = True
        if self.rig:
            self.rig.is_stopping = True
        if self._is_reading:
            self._is_reading = False
            raise EOFError
