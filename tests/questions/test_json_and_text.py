import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest

from pi_app.platform.errors import InputError
from pi_app.questions.card import Card

Q = 'What is "1 + 1" in Zoë\'s café?'


@pytest.mark.parametrize(
    "encode", [html.escape, quote, quote_plus, lambda text: base64.b64encode(text.encode()).decode()]
)
def test_open_trivia_db_reads_alike_in_every_encoding(read, encode):
    fields = {"category": "Art & Sums", "difficulty": "hard", "question": Q, "correct_answer": "100% two "}
    record = {key: encode(text) for key, text in fields.items()} | {"incorrect_answers": [encode("C++")]}
    reading = read({"response_code": 0, "results": [record]})
    assert reading.cards == [Card(Q, "100% two", ("C++",), "Art & Sums", "hard")]


def test_plain_text_is_not_mistaken_for_an_encoding(pairs):
    plain = [("Hamburgs", "Elbe"), ("2+2+2?", "6"), ("What is 100%20 in a URL?", "True")]
    assert pairs([{"q": question, "a": answer} for question, answer in plain]) == plain


@pytest.mark.parametrize(
    "document",
    [
        [{"question": {"text": Q}, "correctAnswer": "Two", "incorrectAnswers": ["Six"], "tags": ["x"]}],
        {
            "title": "Our quiz",
            "rounds": [{"title": "Round one", "questions": [{"text": Q, "answer": "Two"}]}],
        },
        {"sums": {"q1": {"Frage": Q, "Antwort": "Two"}}},
        {"question": Q, "answer": "Two"},
        {Q: "Two"},
        [[Q, "Two"]],
        {"values": [["Answer", "Question"], ["Two", Q]]},
        {"questions": [Q], "answers": ["Two"]},
        [{"question": Q, "answers": ["Two"]}],
        [{"question": Q, "options": ["Two", "Six"], "answerIndex": 0}],
        [{"question": Q, "choices": ["Six", "Two"], "correct": [2]}],
        [{"question": Q, "A": "Six", "B": "Two", "answer": "B"}],
        [{"question": Q, "answer_1": "Six", "answer_2": "Two", "right_answer": "answer_2"}],
        [{"question": Q, "answers": {"b": "Two", "a": "Six"}, "correctAnswer": "b"}],
        [{"question": Q, "answers": {"2": "Two", "1": "Six"}, "correctAnswer": 2}],
        [{"question": Q, "answers": {"Six": False, "Two": True}}],
        [{"question": Q, "answers": {"correct": "Two", "wrong": ["Six"]}}],
        [{"text": Q, "answers": [{"text": "Six", "isCorrect": False}, {"text": "Two", "isCorrect": True}]}],
        [
            {
                "question": Q,
                "options": [{"id": "x7", "text": "Two"}, {"id": "x8", "text": "Six"}],
                "answer": "x7",
            }
        ],
        [{"question": {"question": Q, "answer": "Two"}}],
        {"title": "Our quiz", "options": {"shuffle": True}, "items": [{"question": Q, "answer": "Two"}]},
        [{"category": "Sums", "question": [{"question": Q, "answer": "Two"}]}],
    ],
)
def test_questions_are_found_however_they_are_nested(pairs, document):
    assert pairs(document) == [(Q, "Two")]


def test_json_lines_and_json_numbers(pairs):
    text = '{"question": "Squares?", "answer": 64.0}\n{"q": "Wet?", "answer": true}\n{"q": "Nil?", "a": 0}'
    assert pairs(text) == [("Squares?", "64"), ("Wet?", "True"), ("Nil?", "0")]


def test_comments_and_trailing_commas_are_forgiven(pairs):
    text = '// Ours\n[{"q": "Is \\" // or ,] code?", /* "a": "No", */ "a": "Yes",}, // more to come\n]'
    assert pairs(text) == [('Is " // or ,] code?', "Yes")]


def test_a_small_number_is_an_answer_if_there_is_nothing_to_point_at(pairs):
    assert pairs([{"question": Q, "answer": 2, "author": "Gran"}]) == [(Q, "2")]


def test_bad_records_are_listed_by_their_path(read):
    items = [{"question": Q, "answer": "Two"}, {"question": Q, "answer": None}, {"answer": "Two"}, None]
    assert read({"items": items}).skipped == [
        ("items[1]", "has no answer"),
        ("items[2]", "has no question"),
        ("items[3]", "has no question"),
    ]


def test_unknown_keys_can_be_named(read, pairs):
    document = [{"pytanie": Q, "lewa": "Six", "prawa": "Two"}]
    with pytest.raises(InputError, match=r"'pytanie', 'lewa'.*--question-column"):
        read(document)
    assert pairs(document, question_column="pytanie", answer_column="prawa") == [(Q, "Two")]
    assert pairs(document, question_column="1", answer_column="3") == [(Q, "Two")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps([{"question": Q, "options": ["Six", "Two", "Ten"], "answer": 1}]), "from 0 or from 1"),
        (json.dumps([{"question": Q, "answers": ["Six", "Two"]}]), "does not say which answer is right"),
        ('[{"question": "A?", "answer": "a", "question": "B?", "answer": "b"}]', "'question' twice"),
        ('[\n{"question": "A?", "answer": "a"},\n{"quest', "line 3, column 2: is not valid JSON"),
        ('{"response_code": 1, "results": []}', "has no questions"),
        ("[" * 100_000, "nested more than 40"),
        ('{"a":' * 60 + "1" + "}" * 60, "nested more than 40"),
        ("[" + "[]," * 1_500_000, "limit of 4,000,000 JSON values"),
    ],
    ids=lambda text: text[:30],
)
def test_unclear_or_broken_json_is_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_opentriviaqa_text(read):
    reading = read(
        "\r\n#Q Who said this?\r\n\r\nA line\nof verse\n^ A poet\nA A cook\nB A poet\n\n"
        "#Q No answer here?\nA One\nB Two\n\n"
        "#Q Which letter is first?\n^ A\nA B\nB A\n\nWhere is my mark?\n^ Lost\n"
    )
    assert reading.cards == [
        Card("Who said this? A line of verse", "A poet", ("A cook",)),
        Card("Which letter is first?", "A", ("B",)),
    ]
    assert reading.skipped == [
        ("line 10", "has no answer"),
        ("line 19", "'Where is my mark?' is not part of any question"),
        ("line 20", "has an answer with no #Q line before it"),
    ]
