"""Times imports and deals: `python -m tests.bench.questions [all]`.

Each import is a whole `quizring questions import` process, so its start-up and peak memory count. With
`all`, every form of file is imported.
"""

import csv
import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from pi_app.api.shelf import Selection
from pi_app.questions.dealer import PackDealer
from tests.bench.figures import report, tell

COUNT = 50_000
HEADER = ["Question", "Answer A", "Answer B", "Answer C", "Answer D", "Correct", "Category", "Difficulty"]


def rows(count):
    for n in range(count):
        question = f"Which café in the town numbered {n} is famous for the “longest” cake on its menu?"
        options = [f"The {name} {n}" for name in ("Golden Spoon", "Blue Door", "Old Mill", "Corner House")]
        yield [question, *options, "ABCD"[n % 4], f"Topic {n % 20}", ("easy", "medium", "hard")[n % 3]]


def write_csv(path, count):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows([HEADER, *rows(count)])


def write_xlsx(path, count):
    import openpyxl

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [HEADER, *rows(count)]:
        sheet.append(row)
    book.save(path)


def write_json(path, count):
    keys = ("question", "correct_answer", "incorrect_answers", "category", "difficulty", "type")
    results = [
        dict(zip(keys, (*row[:2], row[2:5], *row[6:], "multiple"), strict=True)) for row in rows(count)
    ]
    path.write_text(json.dumps({"results": results}, indent=2, ensure_ascii=False), encoding="utf-8")


def write_txt(path, count):
    blocks = ("#Q {0}\n^ {1}\nA {1}\nB {2}\nC {3}\nD {4}\n\n".format(*row) for row in rows(count))
    path.write_text("".join(blocks), encoding="utf-8")


def _write_each(path, count, form, head="", foot=""):
    blocks = (form.format(*row, n=n) for n, row in enumerate(rows(count), 1))
    path.write_text(head + "".join(blocks) + foot, encoding="utf-8")


def write_pub(path, count):
    _write_each(path, count, "{n}. {0}\n**Answer:** {1}\n\n")


def write_aiken(path, count):
    _write_each(path, count, "{0}\nA. {1}\nB. {2}\nC. {3}\nD. {4}\nANSWER: {5}\n\n")


def write_gift(path, count):
    _write_each(path, count, "::Q{n}:: {0} {{\n={1}\n~{2}\n~{3}\n~{4}\n}}\n\n")


def write_yaml(path, count):
    options = "".join(f"    - {{{n}}}\n" for n in range(1, 5))
    _write_each(path, count, "- question: {0}\n  options:\n" + options + "  correct: {5}\n")


def write_moodle(path, count):
    answers = "".join(
        f'<answer fraction="{100 * (n == 1)}"><text>{{{n}}}</text></answer>' for n in range(1, 5)
    )
    form = '<question type="multichoice"><questiontext><text>{0}</text></questiontext>' + answers
    _write_each(path, count, form + "</question>\n", "<quiz>", "</quiz>")


def write_docx(path, count):
    head = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>'
    form = (
        "<w:p><w:r><w:t>{n}. {0}</w:t></w:r></w:p><w:p><w:r><w:rPr><w:b/></w:rPr><w:t>{1}</w:t></w:r></w:p>"
    )
    _write_each(path, count, form, head, "</w:body></w:document>")
    body = path.read_bytes()
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", body)


def write_keys(path, count):
    path.write_text(json.dumps({f"key{n}": n for n in range(count * 10)}))


WRITERS = (write_csv, write_xlsx, write_json, write_txt, write_pub, write_aiken, write_gift, write_yaml)
WRITERS += (write_moodle, write_docx)
TOO_MANY = 100_001


def run_import(write, count, folder):
    """Its seconds and its peak memory, in words."""
    path = folder / f"{write.__name__.removeprefix('write_')}-{count}"
    # In a process of its own, as a child's peak memory starts from its parent's.
    writer = multiprocessing.Process(target=write, args=(path, count))
    writer.start()
    writer.join()
    command = [sys.executable, "-m", "pi_app", "questions", "import", path, "--state-dir", folder, "--json"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        result = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    assert (json.loads(result)["added"] if result else TOO_MANY) == count, result
    return f"{seconds:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"


def time_deals(folder, pack, count=5_000):
    dealer = PackDealer(folder / "packs", {}, lambda ledger: None)
    times_ms, place = [], ""
    for _ in range(count):
        start = time.perf_counter()
        place = dealer.deal(Selection((pack,)), place, 1).place
        times_ms.append((time.perf_counter() - start) * 1000)
    report("Dealing one of them", times_ms)


def main(every_form=None):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tell("Refusing JSON with a million keys", run_import(write_keys, TOO_MANY, folder))
        for write in WRITERS if every_form else (write_csv, write_json):
            form = write.__name__.removeprefix("write_").upper()
            tell(f"Importing 50,000 as {form}", run_import(write, COUNT, folder))
        time_deals(folder, f"csv-{COUNT}")


if __name__ == "__main__":
    main(*sys.argv[1:])
