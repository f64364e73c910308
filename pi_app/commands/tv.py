"""Show a running daemon's scoreboard, on the TV, in a window or in the terminal. The keys work in each."""

import argparse

from pi_app.commands import shared
from pi_app.platform import places, processes
from pi_app.render.link.lifetime import Lifetime
from pi_app.render.link.link import Link
from pi_app.render.link.size import read_size

NO_DISPLAY_STATUS = 3


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_places(parser)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--table", action="store_true", help="add the ring and every button, in a window")
    kind.add_argument("--terminal", action="store_true", help="play in this terminal, also over SSH")
    parser.add_argument("--window", action="store_true", help="on a desktop, do not fill the screen")
    parser.add_argument(
        "--size", type=_size, metavar="WxH", help="the picture's size; on a desktop, a window"
    )
    parser.add_argument(
        "--attached",
        action="store_true",
        help=f"leave with the parent process, and with status {NO_DISPLAY_STATUS} if there is no display",
    )


def run(args: argparse.Namespace) -> int:
    lifetime, link = Lifetime(args.attached), Link(places.socket_paths(shared.state_dir(args)))
    if args.terminal:
        processes.need_terminal()
        from pi_app.render.text.console import play

        play(link, lifetime, shared.config(args).times.restart_hold_s * 1000)
        return 0
    from pi_app.render.tv.toolkit import photos
    from pi_app.render.tv.window import Window, find_display

    photos.use_packs(shared.state_dir(args) / "packs")
    is_window = bool(args.window or args.table or args.size)
    while display := find_display(lifetime, args.size, is_window, args.table, waits=not args.attached):
        Window(display, link, lifetime, args.table).run()
    return 0 if lifetime.is_over else NO_DISPLAY_STATUS


def _size(text: str) -> tuple[int, int]:
    try:
        return read_size(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
