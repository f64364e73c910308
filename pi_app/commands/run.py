"""Run the daemon: the buttons, the ring, the sound and the game. `quizring tv` shows its scoreboard."""

import argparse
import logging
from dataclasses import replace

from pi_app.commands import shared
from pi_app.config import Config
from pi_app.platform import monotonic
from pi_app.runtime import appliance
from pi_app.runtime.daemon import Daemon
from pi_app.runtime.lock import only_daemon
from pi_app.runtime.parts import Parts

log = logging.getLogger(__name__)

# The unit turns this into a power-off, so that the daemon itself needs no privilege.
SHUT_DOWN_STATUS = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add_daemon_flags(parser)
    parser.add_argument(
        "--service",
        action="store_true",
        help="play on past a mistake in the configuration,"
        f" and exit with status {SHUT_DOWN_STATUS} when the menu shuts down",
    )


def add_daemon_flags(parser: argparse.ArgumentParser) -> None:
    shared.add_places(parser)
    parser.add_argument("--mock", action="store_true", help="use mock pins, even on a Pi")
    parser.add_argument("--lan", action="store_true", help="let phones on the network in")
    parser.add_argument("--port", type=shared.port, metavar="N", help="the port for phones")
    parser.add_argument("--no-phones", action="store_true", help="serve no pages at all")


def run(args: argparse.Namespace) -> int:
    with only_daemon(shared.state_dir(args)):
        daemon = build(args, args.service)
        daemon.run()
    return SHUT_DOWN_STATUS if args.service and daemon.runtime.table.wants_shut_down else 0


def build(args: argparse.Namespace, is_service: bool = False) -> Daemon:
    config, mistake = _read_config(args, is_service)
    config = _with_flags(config, args)
    daemon = Daemon(Parts(config, shared.state_dir(args), monotonic.now_ms))
    daemon.runtime.faults.set("config", mistake)
    daemon.stop_on_signals()
    if is_service:
        appliance.add_service_features(daemon)
    daemon.serve_handsets()
    if config.phones.enabled:
        daemon.serve_phones()
    where = "mock pins: play with the keys or the on-screen table" if daemon.runtime.parts.mock else "GPIO"
    log.info("Ready, on %s", where)
    return daemon


def _read_config(args: argparse.Namespace, is_service: bool) -> tuple[Config, str | None]:
    """A mistake stops a command run by hand. The service falls back instead, and shows it on the TV."""
    if not (path := shared.config_path(args)):
        return Config(), None
    from pi_app.config import last_good

    if is_service:
        return last_good.read_or_fall_back(path, shared.state_dir(args))
    return last_good.read_and_keep(path, shared.state_dir(args)), None


def _with_flags(config: Config, args: argparse.Namespace) -> Config:
    phones = config.phones
    is_on = (phones.enabled or args.lan or bool(args.port)) and not args.no_phones
    return replace(
        config,
        pins=replace(config.pins, backend="mock") if args.mock else config.pins,
        phones=replace(phones, enabled=is_on, lan=phones.lan or args.lan, port=args.port or phones.port),
    )
