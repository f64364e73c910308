"""Flags that several commands take."""

import argparse
import os
from pathlib import Path

from pi_app.config import Config
from pi_app.platform import places


def add_places(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help="where matches and packs are kept")
    parser.add_argument("--config", type=Path, metavar="FILE", help="the TOML configuration")


def state_dir(args: argparse.Namespace) -> Path:
    chosen: Path = args.state_dir or places.default_state_dir()
    return chosen.resolve()


def config_path(args: argparse.Namespace) -> Path | None:
    """None if no file was named and there is none in the usual place."""
    path: Path = args.config or places.default_config()
    return path if args.config or os.path.exists(path) else None


def config(args: argparse.Namespace) -> Config:
    return read(path) if (path := config_path(args)) else Config()


def read(path: Path) -> Config:
    from pi_app.config.reader import read_config

    return read_config(path)


def port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= 65_535):
        raise argparse.ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)


def backup_summary(names: list[str]) -> str:
    packs = sum(name.startswith("packs/") for name in names)
    return f"the matches and settings, {packs} pack(s) and {len(names) - packs - 1} file(s) of the shelf"
