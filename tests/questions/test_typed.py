"""Quizzes as hosts type them, and as teaching software exports them."""

import io
from zipfile import ZipFile

import pytest

from pi_app.platform.errors import InputError
from pi_app.questions.card import Card

OWL, JAM, DAY = "At night, which bird hoots?", "Name the fruit in marmalade.", "When did the Wall fall?"
THREE = [(OWL, "The owl"), (JAM, "Orange"), (DAY, "9. November 1989")]
TYPED = {
    "inline": "1. {0} {1}\n2. {2} - {3}\n3. {4} {5}",
    "inline, tab after the number": "1.\t{0} ({1})\n2.\t{2} (Answer: {3})\n3.\t{4} – {5}",
    "inline, bold": "1. {0} **{1}**\n1. {2} **{3}**\n1. {4} *{5}*",
    "next line": "Our quiz\n\n1) {0}\n{1}\n\n2) {2}\n{3}\n\n3) {4}\n{5}",
    "labelled": "Q1: {0}\nA1: {1}\nQ2 {2}\nAns. {3}\nQuestion 3\n{4}\nAnswer:\n{5}",
    "german": "Frage 1: {0}\nAntwort: {1}\nFrage 2: {2}\nLösung - {3}\nFrage 3: {4}\nAntwort: „{5}“",
    "q and a": "Q: {0}\nA: {1}\n\nQ. {2}\nA. {3}\n\nQuestion: {4}\nAnswer: {5}",
    "bold": "**1. {0}**\n**Answer:** {1}\n\n**2.** {2}\n   - __{3}__\n\n### 3. {4}\n> **{5}**",
    "unnumbered": "{0}\nAnswer: {1}\n\n{2}\nAnswer: {3}\n\n{4}\nAnswer: {5}",
    "wrapped": "1. At night,\nwhich bird hoots?\n{1}\n2. Name the fruit\nin marmalade.\nA: {3}\n3. {4}\n{5}",
    "list": "1. {0}\n2. {2}\n3. {4}\n\nANSWERS\n1. {1}\n2. {3}\n3. {5}",
    "list on a line": "1. {0}\n2. {2}\n3. {4}\nAnswers: 1. {1}, 2. {3}, 3. {5}",
    "list of rounds": "Round 1\n1. {0}\n2. {2}\nRound 2\n1. {4}\n"
    "Answers\nRound 1\n1. {1}\n2. {3}\nRound 2\n1. {5}",
    "list after a round": "# A\n1. {0}\n2. {2}\n## Answers\n1. {1}\n2. {3}\n# B\n1. {4}\n## Answers\n1. {5}",
    "asked again": "1. {0}\n2. {2}\n3. {4}\n\nAnswers\n1. {0} {1}\n2. {2}\n{3}\n3. {4} **{5}**",
    "ticked": "1. {0}\na) Rook\nb) **{1}**\n2. {2}\nA: {3} ✓\nB: Fig\n"
    "3. {4}\na. 1990\nb. {5}\nAnswer: b) {5}",
    "aiken": "{0}\nA. Rook\nB. {1}\nANSWER: B\n{2}\nA) {3}\nB) Fig\nANSWER: A\n\n"
    "{4}\nA. {5}\nB. 1990\nANSWER: A",
    "yaml": "# ours\nquestions:\n  - q: {0}\n    a: {1}\n  - q: >\n      {2}\n    a: '{3}'\n"
    "  - {{q: '{4}', a: {5}}}",
    "markdown table": "# Quiz\n\n| Question | Answer |\n|---|:-:|\n"
    "| {0} | {1} |\n| {2} | {3} |\n| {4} | {5} |",
    "french": "Question;Bonne réponse\n{0};{1}\n{2};{3}\n{4};{5}",
    "spanish": "Pregunta;Opción A;Opción B;Respuesta correcta\n{0};x;{1};B\n{2};{3};x;A\n{4};x;{5};B",
    "portuguese": "Questão;Resposta\n{0};{1}\n{2};{3}\n{4};{5}",
    "two languages": "Pregunta;Respuesta;Question;Answer\nx;y;{0};{1}\nx;y;{2};{3}\nx;y;{4};{5}",
    "quizizz": "Question Text;Question Type;Option 1;Option 2;Correct Answer\n"
    "{0};Multiple Choice;Rook;{1};2\n{2};Fill-in-the-Blank;{3};;\n{4};Fill-in-the-Blank;{5};;",
}


@pytest.mark.parametrize("form", TYPED)
def test_one_quiz_in_many_forms(pairs, form):
    assert pairs(TYPED[form].format(*(text for pair in THREE for text in pair))) == THREE


@pytest.mark.parametrize("between", [" ", "\n"])
def test_questions_pasted_with_no_numbers(pairs, between):
    assert pairs(f"{OWL}{between}Owl\nWho moos?{between}Cow") == [(OWL, "Owl"), ("Who moos?", "Cow")]


@pytest.mark.parametrize("title", ["Round 2: Farm", "## Farm", "**Runde 2 – Farm**", "Farm", "## 2. Farm"])
def test_rounds_become_categories(read, title):
    cards = read(f"Woods\n1. Who hoots?\nOwl\n2. Who howls?\nWolf\n\n{title}\n1. Who moos?\nCow").cards
    assert [(card.answer, card.category) for card in cards][1:] == [("Wolf", "Woods"), ("Cow", "Farm")]


def test_a_question_without_its_answer_is_named_and_shifts_no_other(read):
    reading = read("1. Who hoots?\n2. Who howls?\n3. Who moos?\n\n1. Owl\n3. Cow")
    assert [card.answer for card in reading.cards] == ["Owl", "Cow"]
    assert reading.skipped == [("line 2", "has no answer")]


def test_numbered_questions_in_two_bare_columns_are_still_a_sheet(pairs):
    assert pairs("1. Who hoots?,Owl\n2. Who moos?,Cow") == [("1. Who hoots?", "Owl"), ("2. Who moos?", "Cow")]


@pytest.mark.parametrize(
    "text",
    [
        "Dear all\nThanks for coming\nWhat a night it was, and what a crowd\nSee you\nWho knew, eh\nLove\nMo",
        "At night, which bird hoots?\nOn a farm, who moos?\nIn a wood, who howls?",
        "Soup\n1. Chop the onions, finely\nUse a sharp knife\n2. Fry them, gently\nDo not burn them",
    ],
)
def test_prose_is_refused(read, text):
    with pytest.raises(InputError, match="prose"):
        read(text)


def test_gift(read):
    reading = read(
        "// ours\n$CATEGORY: $course$/top/Sums\n\n::One:: Is 1+1\\=2? {T#well done}\n\n"
        "[html]<p>Who <b>hoots</b>\\: which?</p>{\n=Owl#yes\n~%-50%Cow#no\n####general\n}\n\n"
        "Two and {=two =2} make four.\n\nWhen was Hastings? {#1066:5}\n\nPick a digit {#1..9}\n\n"
        "Which are even? {~%50%2 ~%50%4 ~%-100%5}\n\nMatch {=a -> b =c -> d}\n\nWrite an essay {}\n"
    )
    assert reading.cards[1] == Card("Who hoots: which?", "Owl", ("Cow",), "Sums")
    assert [card.answer for card in reading.cards] == ["True", "Owl", "two / 2", "1066", "1–9", "2 / 4"]
    assert [reading.cards[n].question for n in (0, 2)] == ["Is 1+1=2?", "Two and _____ make four."]
    assert (reading.cards[3].form, reading.cards[3].tolerance) == ("estimate", "5")
    assert [where for where, _ in reading.skipped] == ["line 20", "line 22"]


def test_moodle_xml(read):
    def question(kind, text, **answers):
        given = "".join(f'<answer fraction="{n}"><text>{word}</text></answer>' for word, n in answers.items())
        asked = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
        return f'<question type="{kind}">{asked}{given}</question>'

    questions = [
        '<question type="category"><category><text>$course$/AC//DC</text></category></question>',
        question("multichoice", "<p>Café&nbsp;or</p><p>bar?</p>", Bar=0, Café=100),
        question("truefalse", "Is 1 &lt; 2?", true=100, false=0),
        question("shortanswer", "Who hoots?", Owl=100, Bird=50),
        question("multichoice", 'Who is this? <img src="a.png">', Al=100, Bo=0),
        question("essay", "Discuss."),
    ]
    text = f'<?xml version="1.0" encoding="UTF-16"?>\n<!-- ours -->\n<quiz>{"".join(questions)}</quiz>'
    reading = read(text.encode("utf-16"))
    assert reading.cards[0] == Card("Café or bar?", "Café", ("Bar",), "AC/DC")
    assert [card[:2] for card in reading.cards[1:]] == [("Is 1 < 2?", "True"), ("Who hoots?", "Owl")]
    assert [where for where, _ in reading.skipped] == ["question 4", "question 5"]
    with pytest.raises(InputError, match="not valid XML"):
        read(text[:-20])


def test_yaml_keeps_what_was_typed_and_does_not_unpack(read, pairs):
    assert pairs("- question: Is it?\n  answer: No\n- question: Bond?\n  answer: 007") == [
        ("Is it?", "No"),
        ("Bond?", "007"),
    ]
    with pytest.raises(InputError, match="alias 'b'"):
        read("- question: &a [x, y]\n  more: &b [*a, *a]\n  most: [*b, *b]")


def docx(body):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", f"<w:document {space}><w:body>{body}</w:body></w:document>")
        archive.writestr(
            "word/numbering.xml",
            f'<w:numbering {space}><w:abstractNum w:abstractNumId="7"><w:lvl w:ilvl="0">'
            '<w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>'
            '<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num></w:numbering>',
        )
    return file.getvalue()


def test_word_with_its_own_numbering_or_a_table(read, pairs):
    def run(text, bold=False):
        return f"<w:r>{'<w:rPr><w:b/></w:rPr>' * bold}<w:t>{text}</w:t></w:r>"

    listed = '<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>'
    items = [f"{listed}{run(q[:3])}{run(q[3:])}{run(' ' + a, True)}</w:p>" for q, a in THREE]
    cards = read(docx(f"<w:p>{run('Round 1: Mixed')}</w:p>{''.join(items)}")).cards
    assert cards == [Card(*pair, category="Mixed", round="Mixed") for pair in THREE]
    rows = ["".join(f"<w:tc><w:p>{run(cell)}</w:p></w:tc>" for cell in pair) for pair in THREE]
    assert pairs(docx(f"<w:tbl><w:tr>{'</w:tr><w:tr>'.join(rows)}</w:tr></w:tbl>")) == THREE


def test_a_code_page_is_named_and_never_guessed(read, pairs):
    data = "question;answer\nWhich river runs through Warsaw?;Wisła".encode("cp1250")
    assert (pairs(data)[0][1], pairs(data, encoding="cp1250")[0][1]) == ("Wis³a", "Wisła")
    for encoding, cause in (("klingon", "no encoding"), ("zip", "no encoding"), ("utf-8", "not in the")):
        with pytest.raises(InputError, match=cause):
            read(data, encoding=encoding)


def test_the_import_names_what_is_too_long_for_the_tv(read):
    (note,) = read(f"1. Who hoots? Owl\n2. Who {'really ' * 50}moos? Cow").notes
    assert note.startswith("line 2: 'Who really") and "too long for the TV" in note
