import pytest

from pi_app.platform.errors import InputError

TWO = [("Which river flows through Köln?", "Rhine"), ("How many legs has a crab?", "10")]
(Q1, _), (Q2, _) = TWO
CLEAN = f"Question,Answer\n{Q1},Rhine\n{Q2},10\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " ; "),
        CLEAN.replace(",", "|"),
        CLEAN.replace("\n", ",,\r\n\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("ö", "&ouml;"),
        CLEAN.replace("ö", "Ã¶"),
        CLEAN.replace("ö", "o\u0308").replace(" legs ", "\xa0legs  \u200b"),
        CLEAN.replace("Question,Answer", "Qeustion,Anwser"),
        CLEAN.replace("Question,Answer", "Q,A"),
        CLEAN.replace("Question,Answer", "Question?,Answer(s)"),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("Rhine", "\x1b[32mRhine\x1b[0m"),
        f'"Question,Answer"\n"""{Q1}"",Rhine"\n"{Q2},10"',
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Our quiz, spring edition\nQuestions, by Gran\n\n" + CLEAN,
        f"ANTWORT;Nr.;FRAGE\nRhine;1;{Q1}\n10;2;{Q2}\n;3;\n;4;",
        f"Question #,Question text,Lösung\n1,{Q1},Rhine\n2,{Q2},10",
        f"Question,Answer\n{Q1},Rhine\n\ufeffAnswer,Question\n10,{Q2}",
        f'"Question", "Answer"\n"Which river\nflows through Köln?", "Rhine"\n"{Q2}", "10"',
        f"{Q1},Rhine\n{Q2},10",
        f"Rhine\t{Q1}\n10\t{Q2}",
        f"1;{Q1};Rhine\n2;{Q2};10\n3;;\n4;;\n5;;\n6;;",
    ],
)
def test_a_sheet_reads_the_same_however_it_was_typed(pairs, text):
    assert pairs(text) == TWO


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_sheet_reads_the_same_however_it_was_saved(pairs, encoding):
    assert pairs(CLEAN.encode(encoding)) == TWO


@pytest.mark.parametrize("padding", ["", " "])
def test_colour_codes_do_not_make_a_sheet_pass_for_utf_16(pairs, padding):
    assert pairs(f"Frage,Antwort\n\x1b[32mWas ist süß?\x1b[0m,Honig\n{padding}") == [
        ("Was ist süß?", "Honig")
    ]


def test_lines_from_two_computers_keep_their_umlauts(pairs):
    data = "Frage;Antwort\nWas ist süß?;Honig\n".encode() + "Was ist größer?;„Groß“\n".encode("cp1252")
    assert pairs(data) == [("Was ist süß?", "Honig"), ("Was ist größer?", "„Groß“")]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ('"Emma" is by whom?', '"Emma" is by whom?'),
        ('"Who wrote ""Emma"", a novel?"', 'Who wrote "Emma", a novel?'),
        (r'"Who wrote \"Emma\", a novel?"', 'Who wrote "Emma", a novel?'),
        ('"Who wrote "Emma"?"', 'Who wrote "Emma"?'),
        ('"Who wrote Emma?', '"Who wrote Emma?'),
        ("Who says Cut&copy &amp; &nothing;?", "Who says Cut&copy & &nothing;?"),
    ],
)
def test_quotes_and_ampersands_survive(pairs, cell, shown):
    text = f'question,answer\n{cell},Austen\nHow wide is an LP?,12"\n'
    assert pairs(text) == [(shown, "Austen"), ("How wide is an LP?", '12"')]


def test_bad_rows_are_listed_with_place_and_reason(read):
    reading = read(CLEAN + f"No answer?,\n,Lonely\nIn 1066, who won?,William\nSum?,#REF!\n{'x' * 3000},y")
    assert len(reading.cards) == 2
    assert reading.skipped == [
        ("line 4", "has no answer"),
        ("line 5", "has no question"),
        ("line 6", "has 3 cells instead of 2; is a quote or a separator astray?"),
        ("line 7", "has the spreadsheet error #REF!"),
        ("line 8", "has a text of more than 2000 characters"),
    ]


def test_a_stray_comma_is_noticed_even_if_the_last_cell_is_empty(read):
    reading = read(
        f"question,answer,category\n{Q1},Rhine,\nIn 1066, who won?,William,\nIn 1815, who lost?,\n"
    )
    assert [where for where, _ in reading.skipped] == ["line 3", "line 4"]


def test_a_stray_comma_is_noticed_in_a_row_with_quotes(read):
    assert "cut in two" in read(CLEAN + 'In 1066, who won at "Hastings"?').skipped[0].why


def test_headings_in_another_language_are_not_asked_as_a_question(read):
    reading = read(CLEAN.replace("Question,Answer", "Pytanie,Odpowiedź"))
    assert [card[:2] for card in reading.cards] == TWO
    assert reading.skipped == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Question,Answer,Solution\n{Q1},Rhine,Elbe", "could be 'Answer' .* or 'Solution'.*--answer-column"),
        (f"{Q1},Rhine,Elbe\n{Q2},10,8", "does not say which column.*--question-column"),
        (f"Question,Category\n{Q1},Rivers\n{Q2},Animals", "does not say which column"),
        (f"Question,Text,Answer\n1,{Q1},Rhine", "only a number for a question"),
        ("Frage;Richtig;Falsch\nEis ist kalt;x;\nGras ist grün;x;\nWale fliegen;;x", "ticks"),
        ("France,Paris\nPeru,Lima", "does not say which column"),
        (f"Question,A,B\n{Q1},Rhine,Elbe", "no column that says which answer is right"),
        (f"Question,Left,Points,Middle,Correct\n{Q1},Rhine,5,Elbe,a", "seem to point at options"),
        ("Dear diary\nIt rained.", "no columns of questions"),
        ("Question,Answer\n", "no questions that can be used"),
        ("", "is empty"),
        ("<html><table>", "web page"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        (bytes(range(256)) * 4, "not text"),
    ],
)
def test_an_unclear_file_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_naming_the_columns_settles_an_unclear_file(pairs):
    rows = f"x,Elbe,Rhine,{Q1},b\ny,10,8,{Q2},a"
    assert pairs(rows, question_column="D", answer_column="5", option_columns=("B", "C")) == TWO
    named = {"question_column": "domanda", "answer_column": "giusta", "option_columns": ("uno", "due")}
    assert pairs("Quiz\nTema,Uno,Due,Domanda,Giusta\n" + rows, **named) == TWO
    assert pairs(f"Question,A,B\n{Q1},Rhine,Elbe\n{Q2},10,8", answer_is="first") == TWO
    assert pairs(f"Question,A,B\n{Q1},Rhine,Elbe\n{Q2},10,8", answer_column="A") == TWO


def test_a_column_that_is_not_there_is_named(read):
    with pytest.raises(InputError, match=r"no column Reply\. Its columns are 1 'Question', 2 'Answer'"):
        read(CLEAN, answer_column="Reply")


def test_a_column_of_prompts_needs_no_answers(read):
    (card,) = read('prompt\n"Who snores, and how loudly?"\n').cards
    assert (card.question, card.kind) == ("Who snores, and how loudly?", "prompt")


def test_letters_that_were_garbled_before_are_pointed_out(read):
    assert "garbled letters" in read(CLEAN.replace("ö", "\ufffd")).notes[0]


def test_files_past_the_limits_are_refused(read, monkeypatch):
    with pytest.raises(InputError, match="limit of 32 MB"):
        read(bytes(33 << 20))
    monkeypatch.setattr("pi_app.questions.readers.cards.MAX_QUESTIONS", 2)
    monkeypatch.setattr("pi_app.questions.readers.entry.MAX_QUESTIONS", 2)
    assert len(read(CLEAN).cards) == 2
    with pytest.raises(InputError, match="limit of 2 questions"):
        read(CLEAN + "One more?,Yes")
