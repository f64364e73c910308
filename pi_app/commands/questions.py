"""Check, import, fetch, list, remove and export question packs."""

import argparse
import io
import json
import sys
from pathlib import Path

from pi_app.api.words import _
from pi_app.commands.shared import add_places, config, state_dir
from pi_app.platform import languages
from pi_app.platform.errors import InputError
from pi_app.platform.languages import use_language
from pi_app.questions import export, store
from pi_app.questions.amendments import Amendments
from pi_app.questions.built_in import BUILT_IN, SECOND_IDS
from pi_app.questions.card import KINDS
from pi_app.questions.media.excerpt import read_excerpt
from pi_app.questions.media.preparing import prepare
from pi_app.questions.naming import pack_id_from
from pi_app.questions.pack import pack_ids, unreserved
from pi_app.questions.readers.entry import ANSWER_FORMS, Ambiguous, Hints, Reading
from pi_app.questions.readers.files import read_file
from pi_app.store import history

_PREVIEW = 5


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    check = actions.add_parser("check", help="show how a file would be read, and store nothing")
    load = actions.add_parser("import", help="add a file's questions to a pack")
    fetch = actions.add_parser("fetch", help="download Open Trivia DB into a pack")
    listing = actions.add_parser("list", help="list the packs")
    remove = actions.add_parser("remove", help="delete a pack")
    save = actions.add_parser("export", help="write a pack as a sheet")
    media = actions.add_parser("media", help="make a picture or a song small, as a pack keeps it")
    media.add_argument("file", type=Path, metavar="FILE")
    media.add_argument("folder", type=Path, metavar="FOLDER", help="where to put it")
    media.add_argument("--excerpt", default="", metavar="FROM-TO", help="of a song, such as 0:45-1:05")
    media.add_argument("--language", help="of what is said about the file")
    for action, act in (
        (media, _media),
        (check, _check),
        (load, _import),
        (fetch, _fetch),
        (listing, _list),
        (remove, _remove),
        (save, _export),
    ):
        action.set_defaults(act=act)
        add_places(action)
    media.set_defaults(json=False)
    for action in (check, load, listing):
        action.add_argument("--json", action="store_true", help="print the result as JSON")
    for action in (check, load):
        action.add_argument(
            "file", type=Path, metavar="FILE", help="a sheet, a typed quiz, an export, a ZIP or a folder"
        )
        action.add_argument("--language", choices=languages.codes(), help="of what is said about the file")
        _add_hints(action)
    fetch.add_argument("source", choices=("opentdb",))
    fetch.add_argument("--pack", default="opentdb", metavar="ID", help="the pack to add to")
    fetch.add_argument("--url", metavar="URL", help="another server with the same API")
    load.add_argument("--pack", metavar="ID", help="the pack to add to (default: named after the file)")
    load.add_argument("--replace", action="store_true", help="drop the pack's questions that the file lacks")
    for action in (remove, save):
        action.add_argument("pack", metavar="PACK")
    save.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help=".csv, .xlsx or .zip (default: print CSV)"
    )


def run(args: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # questions have any letter, in any locale
    args.act(args)
    return 0


def _add_hints(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "when the file is ambiguous", "A COLUMN is a heading, a letter, a number from 1, or a JSON key."
    )
    group.add_argument("--question-column", default="", metavar="COLUMN")
    group.add_argument("--answer-column", default="", metavar="COLUMN")
    group.add_argument("--option-columns", default="", metavar="COLUMN,COLUMN,...")
    group.add_argument("--answer-is", choices=ANSWER_FORMS, help="how the right option is given")
    group.add_argument("--header-row", type=int, metavar="N", help="the row of headings, or 0 for none")
    group.add_argument("--sheet", default="", metavar="NAME", help="read only this sheet of a workbook")
    group.add_argument("--kind", choices=KINDS, help="take every question as this kind")
    group.add_argument("--encoding", default="", metavar="NAME", help="the text's code page, such as cp1250")


def _read(args: argparse.Namespace) -> Reading:
    hints = Hints(
        args.question_column.strip(),
        args.answer_column.strip(),
        tuple(filter(None, map(str.strip, args.option_columns.split(",")))),
        args.answer_is or "",
        args.header_row,
        args.sheet,
        args.kind or "",
        args.encoding.strip(),
    )
    use_language(args.language or _tables_language(args))
    try:
        reading = read_file(args.file, hints, lambda count: _say(f"Questions read: {count}"))
    except Ambiguous as doubt:
        if args.json:
            _say(f"Rows: {json.dumps(doubt.rows)}")
        raise
    for note in reading.notes:
        _say(f"Note: {note}")
    if reading.spellings and not (hints.encoding or args.json):
        for encoding, words in reading.spellings[1:]:
            _say(f"    --encoding {encoding:<10}  {words}")
    return reading


def _tables_language(args: argparse.Namespace) -> str:
    """Scripts go on getting English, and a faulty configuration need not stop an import."""
    try:
        return "en" if args.json else config(args).display.language
    except InputError:
        return "en"


def _check(args: argparse.Namespace) -> None:
    reading = _read(args)
    if args.json:
        questions = [{"question": card.question, "answer": card.answer} for card in reading.cards]
        print(json.dumps({"questions": questions, **_findings(reading)}))
        return
    for card in reading.cards[:_PREVIEW]:
        print(f"{card.question}\n    {card.answer}")
    _print_skipped(reading)
    print(f"Questions: {len(reading.cards)}. Skipped: {len(reading.skipped)}. Nothing was stored.")


def _import(args: argparse.Namespace) -> None:
    pack_id = unreserved(_folder(args), _id_from(args.file)) if args.pack is None else args.pack
    store.check_id(pack_id)
    reading = _read(args)
    _say(f"Questions to store: {len(reading.cards)}")
    result = store.import_cards(
        _folder(args), pack_id, reading.cards, replace=args.replace, media=reading.media
    )
    for second, first in SECOND_IDS.items():
        if first == pack_id:
            note = _("Your pack is called {pack}, so the built-in one is {other}.", pack=first, other=second)
            reading.notes.append(note)
            _say(f"Note: {note}")
    if args.json:
        updated = [
            {"question": new.question, "answer": new.answer, "was": old.answer} for old, new in result.updated
        ]
        counts = result._asdict() | {"updated": updated}
        print(json.dumps({"pack": pack_id, **counts, **_findings(reading), "notes": reading.notes}))
        return
    _print_skipped(reading)
    for old, new in result.updated:
        change = "its options or details" if old.id == new.id else f"{new.answer}, in place of {old.answer}"
        print(f"Updated {new.question}\n    {change}")
    updated_count = f"{len(result.updated)} updated, " if result.updated else ""
    removed = f", {result.removed} removed" if args.replace else ""
    print(
        f"Pack {pack_id}: {result.total} in all, {result.added} added, {updated_count}"
        f"{result.duplicates} there already{removed}, {len(reading.skipped)} skipped."
    )


def _findings(reading: Reading) -> dict[str, object]:
    found: dict[str, object] = {"skipped": [row._asdict() for row in reading.skipped]}
    if reading.spellings:
        found["encodings"] = [spelling._asdict() for spelling in reading.spellings]
    return found


def _fetch(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from pi_app.questions import opentdb

    store.check_id(args.pack)
    if args.url and not args.url.startswith(("http://", "https://")):
        raise InputError("--url must begin with http:// or https://")
    draft = _folder(args) / "opentdb.download"
    _say(f"{opentdb.CREDIT}\nIt allows one request in five seconds, so this takes over ten minutes.")
    try:
        with tqdm(unit=" questions") as bar:

            def show(count: int, total: int) -> None:
                bar.total = total
                bar.update(count - bar.n)

            reading = opentdb.Download(args.url or opentdb.ADDRESS, draft).run(show)
    except KeyboardInterrupt:
        _say(opentdb.CARRY_ON)
        raise
    result = store.import_cards(_folder(args), args.pack, reading.cards, credit=opentdb.CREDIT)
    draft.unlink(missing_ok=True)
    _print_skipped(reading)
    print(
        f"Pack {args.pack}: {result.total} in all, {result.added} added, "
        f"{len(reading.too_long)} too long for the TV."
    )


def _list(args: argparse.Namespace) -> None:
    packs, credits = [], []
    for pack_id in pack_ids(_folder(args)):
        try:
            with store.opened(_folder(args), pack_id) as pack:
                counts = pack.counts()
                credits += [f"{pack_id}: {credit}" for credit in pack.credits()]
            packs.append({"pack": pack_id, **{kind: counts.get(kind, 0) for kind in KINDS}})
        except InputError as error:
            _say(f"Note: {error}")
    if args.json:
        print(json.dumps({"packs": packs, "credits": credits}))
        return
    width = max((len(str(pack["pack"])) for pack in packs), default=4)
    for row in [("pack", "questions", "finals", "prompts"), *(pack.values() for pack in packs)]:
        print("{:<{width}} {:>10} {:>8} {:>8}".format(*row, width=width))
    for credit in credits:
        print(credit)


def _media(args: argparse.Namespace) -> None:
    use_language(args.language or _tables_language(args))
    try:
        print(prepare(args.file, args.folder, read_excerpt(args.excerpt)))
    except InputError as error:
        raise InputError(f"{args.file.name}: {error}") from error


def _remove(args: argparse.Namespace) -> None:
    store.remove_pack(_folder(args), args.pack)
    print(f"Pack {args.pack} is {'the built-in one again' if args.pack in BUILT_IN else 'removed'}.")


def _export(args: argparse.Namespace) -> None:
    amendments = Amendments.read(history.ledger(state_dir(args)))
    with store.opened(_folder(args), args.pack) as pack:
        for credit in pack.credits():
            _say(f"Note: pass this on with the file. {credit}")
        if args.file:
            export.write_file(pack, args.file, amendments, _folder(args))
        else:
            export.write_csv(pack, sys.stdout, amendments)


def _folder(args: argparse.Namespace) -> Path:
    return state_dir(args) / "packs"


def _id_from(path: Path) -> str:
    pack_id = pack_id_from(path.stem or path.resolve().name)
    if not pack_id:
        raise InputError(f"{path.name} gives no name for a pack: choose one with --pack")
    return pack_id


def _print_skipped(reading: Reading) -> None:
    for where, why in reading.skipped:
        print(f"Skipped {where}: {why}")


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
