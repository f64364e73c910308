"""Pictures and songs, from the files that people have to a pack and back."""

import io
import json
import shutil
import zlib
from contextlib import closing
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import openpyxl
import pytest
import soundfile
from openpyxl.drawing.image import Image as Drawn
from PIL import Image

from pi_app.api.shelf import Selection
from pi_app.cli import main
from pi_app.platform.errors import InputError
from pi_app.questions import built_in
from pi_app.questions.dealer import PackDealer
from pi_app.questions.media import stored
from pi_app.questions.pack import open_pack
from pi_app.questions.readers.entry import Hints
from pi_app.questions.readers.files import read_file

FIXTURES = Path(__file__).parent / "fixtures"
RED, BLUE = (254, 0, 0), (0, 0, 254)


def photo(colour=RED, size=(60, 40), form="JPEG", **more):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), form, **more)
    return file.getvalue()


def song(form="FLAC", title=None):
    """Its pitch is 300 Hz in the first second, 600 in the next, and so on."""
    times = np.arange(4 * 16_000) / 16_000
    with soundfile.SoundFile(file := io.BytesIO(), "w", 16_000, 1, format=form) as sound:
        if title:
            sound.title = title
        sound.write(0.5 * np.sin(2 * np.pi * 300 * (1 + times // 1) * times))
    return file.getvalue()


def zipped(files):
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def colour_of(reading, name):
    with Image.open(reading.media / name) as picture:
        return picture.getpixel((5, 5))


def cards_of(state, pack):
    with closing(open_pack(state / "packs", pack)) as opened:
        return [placed.card for placed in opened.cards()]


QUIZ = {
    "Quiz/Quiz.CSV": "Round,Question,Answer,Image,Audio,Excerpt,Answer image\n"
    "Faces,Who is this?,Grandma,photos\\OMA.jpg,,,blue\n"
    "Faces,Who is this?,Grandpa,Jürgen.png,,,\n"
    "Faces,Who is that?,Nobody,gone.jpg,,,\n"
    "Songs,Which song?,Beep,,beep.flac,0:02-0:03,\n",
    "Quiz/Photos/oma.JPG": photo(),
    normalize("NFD", "Quiz/jürgen.png"): photo(BLUE, form="PNG"),
    "Quiz/blue.webp": photo(BLUE, (40, 40), "WEBP"),
    "Quiz/beep.flac": song(title="Beep"),
    "__MACOSX/Quiz/._Quiz.CSV": b"\0\5\x16\7",
}


def test_a_zip_gives_each_question_its_media_and_lists_what_is_missing(read):
    reading = read(zipped(QUIZ), "quiz.zip")
    grandma, grandpa, beep = reading.cards
    assert [colour_of(reading, card.media) for card in (grandma, grandpa)] == [RED, BLUE]
    assert grandma.answer_media and [card.round for card in reading.cards] == ["Faces", "Faces", "Songs"]
    assert reading.skipped == [("line 4", "needs a picture or a sound: 'gone.jpg'")]
    samples, rate = soundfile.read(reading.media / beep.media)
    assert len(samples) / rate == pytest.approx(1, abs=0.3)
    assert np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples) == pytest.approx(900, abs=10)
    assert b"Beep" not in (reading.media / beep.media).read_bytes()


@pytest.mark.parametrize("code_page", ["utf-8", "cp850"])
def test_names_without_the_unicode_flag_are_read(read, code_page):
    name = "Bär.jpg".encode(code_page)
    stand_in = "x" * len(name)
    reading = read(zipped({stand_in: photo()}).replace(stand_in.encode(), name), "a.zip")
    assert [card.answer for card in reading.cards] == ["Bär"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.json", json.dumps([{"question": "Who is this?", "answer": "Oma", "image": "my_pic_1.jpg"}])),
        ("q.yaml", "- question: Who is this?\n  answer: Oma\n  picture: my_pic_1.jpg\n"),
        ("q.md", "1. Who is this?\n![Oma](my_pic_1.jpg)\nAnswer: Oma\n"),
        ("q.md", "1. Who is this? ![](my%5Fpic_1.jpg) Oma\n"),
        ("q.md", "1. Who is this?\n![](my_pic_1.jpg)\nOma\n"),
        ("q.tsv", 'question\tanswer\nWho is this? <img src="my_pic_1.jpg">\tOma\n'),
    ],
)
def test_any_form_can_name_a_file_beside_it(read, tmp_path, name, text):
    (tmp_path / "my_pic_1.jpg").write_bytes(photo())
    reading = read(text, name)
    (card,) = reading.cards
    assert (card[:2], colour_of(reading, card.media), reading.skipped) == (("Who is this?", "Oma"), RED, [])


def test_a_sheet_needs_no_questions_for_its_pictures(read):
    (card,) = read(zipped({"a.csv": "Picture,Answer\na.jpg,Oma\n", "a.jpg": photo()}), "a.zip").cards
    assert card[:2] == ("Who or what is this?", "Oma") and card.media


def test_pictures_in_a_workbook_go_with_their_rows(read):
    book = openpyxl.Workbook()
    for row in (("Question", "Answer"), ("Who?", "Red"), ("Why?", "So"), ("Who?", "Blue")):
        book.active.append(row)
    for colour, cell in ((BLUE, "C4"), (RED, "C2")):
        book.active.add_image(Drawn(io.BytesIO(photo(colour))), cell)
    book.save(file := io.BytesIO())
    reading = read(file.getvalue(), "a.xlsx")
    assert [card.media and colour_of(reading, card.media) for card in reading.cards] == [RED, "", BLUE]


def test_a_picture_in_a_word_file_goes_with_the_question_above_it(read):
    base = "http://schemas.openxmlformats.org"
    runs = ["<t>1. Who is this?</t>", '<drawing><blip r:embed="r1"/></drawing>', "<t>Answer: Oma</t>"]
    files = {
        "word/document.xml": f'<document xmlns="{base}/wordprocessingml/2006/main" '
        f'xmlns:r="{base}/officeDocument/2006/relationships"><body>'
        f"{''.join(f'<p><r>{run}</r></p>' for run in runs)}</body></document>",
        "word/_rels/document.xml.rels": '<links><link Id="r1" Target="media/image1.jpeg"/></links>',
        "word/media/image1.jpeg": photo(),
    }
    reading = read(zipped(files), "a.docx")
    assert [(*card[:2], colour_of(reading, card.media)) for card in reading.cards] == [
        ("Who is this?", "Oma", RED)
    ]


def test_a_bare_folder_takes_its_answers_from_names_and_tags(tmp_path):
    files = {
        "1 - Faces/02_Aunt_May.jpg": photo(),
        "1 - Faces/IMG_0042.jpg": photo(),
        "2 - Songs/track.ogg": song("OGG", "Blue Moon"),
        "2 - Songs/99 Luftballons.wav": song("WAV"),
    }
    ZipFile(io.BytesIO(zipped(files))).extractall(tmp_path)
    reading = read_file(tmp_path, Hints())
    assert [(card.round, card.answer) for card in reading.cards] == [
        ("Faces", "Aunt May"),
        ("Songs", "99 Luftballons"),
        ("Songs", "Blue Moon"),
    ]
    assert [where for where, _why in reading.skipped] == ["1 - Faces/IMG_0042.jpg"]


def test_a_photo_is_turned_upright_shrunk_and_stripped(read):
    exif = Image.Exif()
    exif.update({274: 6, 270: "Secret"})
    reading = read(zipped({"Oma.jpg": photo(size=(2000, 1000), exif=exif, comment="Secret")}), "a.zip")
    data = (reading.media / reading.cards[0].media).read_bytes()
    assert Image.open(io.BytesIO(data)).size == (500, 1000) and b"Secret" not in data


def huge_png():
    small = photo(form="PNG")
    header = b"IHDR" + (12_000).to_bytes(4) * 2 + small[24:29]
    return small[:12] + header + zlib.crc32(header).to_bytes(4) + small[33:]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("../out.jpg", photo, "leads out of the ZIP"),
        ("huge.png", huge_png, "megapixels"),
        ("zeros.wav", lambda: bytes(65 << 20), "unpacks to far more"),
        ("cut.jpg", lambda: photo(size=(600, 400))[:900], "is damaged"),
        ("list.mp3", lambda: b"#EXTM3U\n#EXTINF:1,\nother.ts\n", "is damaged"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_nothing_is_stored(tmp_path, capsys, name, content, cause):
    (tmp_path / "a.zip").write_bytes(zipped({"A good one.jpg": photo(), name: content()}))
    assert main(["questions", "import", str(tmp_path / "a.zip"), f"--state-dir={tmp_path}"]) == 2
    said = capsys.readouterr().err
    assert name in said and cause in said and not list(tmp_path.glob("packs/*"))


def test_a_sheet_cannot_reach_out_of_its_folder(tmp_path):
    (tmp_path / "private.jpg").write_bytes(photo())
    (quiz := tmp_path / "quiz").mkdir()
    (quiz / "link.jpg").symlink_to(tmp_path / "private.jpg")
    names = ("../private.jpg", tmp_path / "private.jpg", "link.jpg")
    (quiz / "q.csv").write_text("question,answer,image\n" + "".join(f"Who?,Me,{name}\n" for name in names))
    for path in (quiz, quiz / "q.csv"):
        with pytest.raises(InputError, match="no questions that can be used"):
            read_file(path, Hints())


def test_an_export_and_a_backup_give_the_same_quiz_on_an_empty_table(tmp_path):
    first, second, third = (tmp_path / name for name in "abc")
    (tmp_path / "quiz.zip").write_bytes(zipped(QUIZ))
    for state, *command in (
        (first, "questions", "import", tmp_path / "quiz.zip"),
        (first, "questions", "export", "quiz", tmp_path / "out.zip"),
        (second, "questions", "import", tmp_path / "out.zip", "--pack=quiz"),
        (first, "backup", tmp_path / "backup.zip"),
        (third, "restore", tmp_path / "backup.zip"),
    ):
        assert main([*map(str, command), f"--state-dir={state}"]) == 0
    for state in (second, third):
        assert cards_of(state, "quiz") == cards_of(first, "quiz")
        for card in cards_of(state, "quiz"):
            assert stored.name_of(stored.read(state / "packs", card.media), card.media[-4:]) == card.media


def test_a_stored_pack_with_media_opens(tmp_path):
    shutil.copy(FIXTURES / "album.pack", tmp_path)
    question = PackDealer(tmp_path, {}, lambda _: None).deal(Selection(("album",), in_order=True), "", 1)
    assert question.answer == "Grandma" and stored.read(tmp_path, question.answer_media)


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "pt"])
def test_the_built_in_rounds_have_choices_and_their_files_in_each_language(monkeypatch, language):
    monkeypatch.setattr(built_in, "language", lambda: language)
    pictures, tunes = ([p.card for p in built_in.built_in_cards(pack)] for pack in built_in.WITH_MEDIA)
    assert len(pictures) >= 200 and len(tunes) >= 30
    assert all(
        len({card.answer, *card.wrong}) == 4 and card.language == language for card in pictures + tunes
    )
    assert sorted(card.media for card in pictures + tunes) == sorted(p.name for p in built_in.MEDIA.iterdir())
