"""Check the configuration and print what it comes to, or print a commented example to start from."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

import pi_app.config
from pi_app.commands import shared
from pi_app.platform import places


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_places(parser)
    parser.add_argument("--example", action="store_true", help="print the commented example")
    parser.add_argument("--path", action="store_true", help="print where the file is looked for")


def run(args: argparse.Namespace) -> int:
    if args.example:
        print(Path(pi_app.config.__file__).with_name("example.toml").read_text(encoding="utf-8"), end="")
    elif args.path:
        print(args.config or places.default_config())
    else:
        for section, values in asdict(shared.config(args)).items():
            print(f"[{section}]")
            for key, value in values.items():
                print(f"{key} = {json.dumps(False if value is None else value, ensure_ascii=False)}")
    return 0
