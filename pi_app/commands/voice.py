"""List the voices, fetch one for Piper, or remove one. A running Quizring notices by itself."""

import argparse
from pathlib import Path

from pi_app.commands import shared
from pi_app.devices.sound.voice import espeak, fetch, piper
from pi_app.platform import languages
from pi_app.platform.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_places(parser)
    parser.add_argument("job", nargs="?", choices=("list", "fetch", "remove"), default="list")
    parser.add_argument(
        "name",
        nargs="?",
        metavar="VOICE",
        help="a language's code, such as en, or Piper's name for it; by default the configured language",
    )
    parser.add_argument(
        "--from", dest="source", type=Path, metavar="DIR", help=f"a folder, instead of {fetch.HUB}"
    )
    parser.add_argument("--revision", help="of the hub, in place of the one that the voice is pinned to")


def run(args: argparse.Namespace) -> int:
    folder = shared.state_dir(args) / piper.FOLDER
    if args.job != "list":
        name = args.name or shared.config(args).display.language
        name = languages.own_section(name, "voice").get("piper", name)
        if args.job == "remove":
            fetch.remove(name, folder)
        elif fetch.hub_folder(name).partition("/")[0] not in languages.codes():
            known = ", ".join(languages.codes())
            raise InputError(f"{name} is in a language that Quizring does not speak. It has: {known}")
        elif args.source:
            fetch.from_folder(name, args.source, folder)
        else:
            revision, licence = fetch.terms(name)
            revision = args.revision or revision
            print(f"Fetching {name} from {fetch.HUB} at {revision}. Licence: {licence}", flush=True)
            fetch.from_hub(name, folder, revision)
    for code, language in languages.names().items():
        print(f"{language}: {_speaker(folder, code)}")
    return 0


def _speaker(folder: Path, language: str) -> str:
    names = [model.stem for model in piper.models(folder, language)]
    if names and piper.is_installed():
        return f"Piper, as {names[0]}" + "".join(f"; {name} is not used" for name in names[1:])
    remedy = (
        f"for {names[0]}, {piper.HOW_TO_INSTALL}"
        if names
        else f"`quizring voice fetch {language}` gets Piper's"
    )
    return f"{'espeak-ng' if espeak.program() else 'no voice'}; {remedy}"
