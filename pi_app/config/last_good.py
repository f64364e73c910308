"""Keeps the last configuration that had no mistake, for a box with no terminal to play on with."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pi_app.config.reader import LIMIT_BYTES, parse_config
from pi_app.config.schema import Config
from pi_app.platform.errors import InputError
from pi_app.platform.textfile import read_text

log = logging.getLogger(__name__)

KEPT = "last-good-config.toml"


class Reading(NamedTuple):
    config: Config
    mistake: str | None = None  # without the file's name, to be short enough for the TV


def read_and_keep(path: Path, state_dir: Path) -> Config:
    """Raises InputError, and then keeps nothing."""
    kept = _kept(state_dir)
    with suppress(OSError), path.open("rb") as file:
        if kept and file.read(LIMIT_BYTES + 1) == kept.encode():
            return parse_config(kept, path)  # the usual start, which has no encoding to find out
    text = read_text(path, LIMIT_BYTES)
    config = parse_config(text, path)
    if text != kept:
        _keep(text, state_dir)
    return config


def read_or_fall_back(path: Path, state_dir: Path) -> Reading:
    """The file; or with its mistake the last good one, or else the defaults."""
    try:
        return Reading(read_and_keep(path, state_dir))
    except InputError as error:
        mistake = str(error).removeprefix(f"{path}: ").removeprefix("is not TOML: ").replace("`", '"')
    try:
        return Reading(parse_config(_kept(state_dir), path), mistake)
    except InputError:
        return Reading(Config(), mistake)


def _kept(state_dir: Path) -> str:
    try:
        return (state_dir / KEPT).read_text(encoding="utf-8")
    except (OSError, ValueError):
        return ""


def _keep(text: str, state_dir: Path) -> None:
    draft = state_dir / f"{KEPT}.new"
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(state_dir / KEPT)
    except OSError as error:
        log.warning("%s cannot be written: %s", draft, error.strerror)
