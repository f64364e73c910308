"""Reads the TOML file against `schema`. A mistake names the file, the key and the fix."""

import os
import tomllib
from dataclasses import fields, replace
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from pi_app.config.schema import Config
from pi_app.engine.match.codec import revive
from pi_app.platform import languages
from pi_app.platform.errors import InputError
from pi_app.platform.textfile import read_text

LIMIT_BYTES = 64 * 1024
SPI_PINS = (7, 8, 9, 10, 11)

_SECTIONS = get_type_hints(Config)


class _Mistake(Exception):
    pass


def read_config(path: Path) -> Config:
    return parse_config(read_text(path, LIMIT_BYTES), path)


def parse_config(text: str, path: Path) -> Config:
    """No-break spaces, which come with lines copied from a web page, count as spaces."""
    try:
        tables = tomllib.loads(text.replace("\u00a0", " "))
    except (ValueError, RecursionError) as error:
        raise InputError(
            f'{path}: is not TOML: {error}. Write `key = value`, with text in "straight quotes"'
        ) from None
    try:
        config = Config(**{name: _section(name, table) for name, table in tables.items()})
        _check_pins(config)
        _check_ring(config)
        config = _with_known_language(config)
    except _Mistake as mistake:
        raise InputError(f"{path}: {mistake}") from None
    if not config.sound.folder:
        return config
    folder = path.resolve().parent / os.path.expanduser(config.sound.folder)
    return replace(config, sound=replace(config.sound, folder=str(folder)))


def _section(name: str, table: object) -> Any:
    if name not in _SECTIONS or not isinstance(table, dict):
        raise _Mistake(f"`{name}` is not a section. {_suggestion(name, list(_SECTIONS))}")
    hints = get_type_hints(_SECTIONS[name], include_extras=True)
    for key in table:
        if key not in hints:
            raise _Mistake(f"{name}.{key} is not a key. {_suggestion(key, list(hints))}")
    return _SECTIONS[name](
        **{key: _value(f"{name}.{key}", hints[key], value) for key, value in table.items()}
    )


def _suggestion(key: str, known: list[str]) -> str:
    from difflib import get_close_matches  # not at the top, since only a mistake needs it

    homes = [
        f"[{name}]" for name, section in _SECTIONS.items() if any(f.name == key for f in fields(section))
    ]
    if homes:
        return f"Move it under {' or '.join(homes)}"
    if close := get_close_matches(key.lower(), known, 1):
        return f"Did you mean `{close[0]}`?"
    return f"Remove it, or use one of: {', '.join(known)}"


def _value(key: str, hint: Any, value: Any) -> Any:
    parts = get_args(hint)
    if NoneType in parts:  # TOML has no null, so `false` stands for it.
        return None if value is False else _value(key, parts[0], value)
    if get_origin(hint) is Literal:
        value = next((choice for choice in parts if choice.lower() == str(value).lower()), value)
    if isinstance(value, list) and parts and get_origin(parts[0]) is tuple:
        for item in value:  # so that the message names the item that is wrong
            _value(key, get_args(parts[0])[0], item)
    try:
        return revive(hint, value)
    except ValueError:
        raise _Mistake(f"{key} is {repr(value)[:60]}. Make it {_in_words(hint)}") from None


def _in_words(hint: Any) -> str:
    """What a key with this annotation accepts."""
    if get_origin(hint) is Literal:
        return "one of " + ", ".join(f'"{choice}"' for choice in get_args(hint))
    if get_origin(hint) is not Annotated:
        return "true or false" if hint is bool else 'text in "quotes"'
    kind, lowest, highest = get_args(hint)
    if get_origin(kind) is tuple:
        return f"a [list] of {highest} at most"
    return f"{'a whole number' if kind is int else 'a number'} from {lowest} to {highest}"


def _require(holds: bool, key: str, value: object, wanted: str) -> None:
    if not holds:
        raise _Mistake(f"{key} is {repr(value)[:60]}. Make it {wanted}")


def _with_known_language(config: Config) -> Config:
    given, known = config.display.language, languages.codes()
    wanted = "one of " + ", ".join(f'"{code}"' for code in known)
    _require(given.lower() in known, "display.language", given, wanted)
    return replace(config, display=replace(config.display, language=given.lower()))


def _check_pins(config: Config) -> None:
    uses = dict.fromkeys(SPI_PINS, "the ring's SPI bus") if config.ring.driver == "spi" else {}
    pins = config.pins.buttons | ({"led": config.pins.led} if config.ring.driver == "led" else {})
    for name, pin in pins.items():
        key = f"pins.podiums (podium {name[-1]})" if name.startswith("podium") else f"pins.{name}"
        if pin in uses:
            raise _Mistake(
                f"GPIO {pin} is used twice, by {uses[pin]} and by {key}. Give each a pin of its own"
            )
        if pin in (2, 3) and config.pins.wired_to != "ground" and name != "led":
            raise _Mistake(
                f"{key} is GPIO {pin}, which is always pulled up. Use another pin, or wire it to ground"
            )
        uses[pin] = key


def _check_ring(config: Config) -> None:
    ring = config.ring
    _require(ring.offset < ring.leds, "ring.offset", ring.offset, f"less than ring.leds ({ring.leds})")
    # Each LED draws 1 mA while dark, so less than this leaves nothing to light it with.
    _require(
        ring.max_ma >= 2 * ring.leds, "ring.max_ma", ring.max_ma, f"at least {2 * ring.leds} for this ring"
    )
    if ring.driver == "pico" and not config.pico.enabled:
        raise _Mistake('ring.driver is "pico", but there is no Pico. Set pico.enabled = true')
