"""An import does not misread in silence: each line is in a question, listed as skipped, or decoration."""

import random
import re

import pytest

from pi_app.platform.errors import InputError
from pi_app.questions.card import Card
from pi_app.questions.options import needs_options
from tests.questions.test_typed import docx

# Every text has a word of its own, such as `q7x`, by which it is found again.
FORMS = {
    "aiken": "{q}\nA. {w}\nB. {a}\nANSWER: B\n",
    "aiken, spaced": "{q}\nA) {a}\nB) {w}\nANSWER: A\n\n",
    "labelled": "{n}. {q}\nAnswer: {a}\n",
    "q and a": "Q: {q}\nA: {a}\n\n",
    "next line": "{n}) {q}\n{a}\n\n",
    "inline": "{n}. {q} (Answer: {a})\n",
    "options in line": "{n}. {q} a) {w} b) {a}\nAnswer: b\n",
    "list": "{n}. {q}\n",
    "gift": "{q} {{={a} ~{w}}}\n\n",
    "triviaqa": "#Q {q}\n^ {a}\nA {w}\nB {a}\n\n",
    "bot": "[Zoo] {q}*{a}\n",
    "sheet": "{q};{a};{w}\n",
}
USUAL = "Who is {}?"
AWKWARD = [
    "12 inches make up which {}?",
    "1984: who wrote {}?",
    "F1 cars have which {}?",
    "Answers to {} are called:",
    "Round 2 of {} was won by:",
    "Name the {}.",
]
SLIPS = ["{}", "Who else is {}?", "Answer: {}", "D. {}", "99. {}", "> {}", "{} and more.", "a) {}"]
ROUNDS = 40


def quiz(form, dice):
    """The lines of a file, and its questions with their answers."""
    pairs = [(USUAL.format(f"q{n}x"), f"a{n}x") for n in range(8)]
    for n in dice.sample(range(8), 2):
        pairs[n] = dice.choice(AWKWARD).format(f"q{n}x"), f"a{n}x"
    text = "".join(FORMS[form].format(n=n, q=q, a=a, w=f"w{n}x") for n, (q, a) in enumerate(pairs, 1))
    if form == "list":
        text += "Answers\n" + "".join(f"{n}. {a}\n" for n, (_, a) in enumerate(pairs, 1))
    return ("Question;Answer;Wrong\n" * (form == "sheet") + text).split("\n"), pairs


def own_words(text):
    return set(re.findall(r"\b[qaws]\d+x\b", text))


@pytest.mark.parametrize("form", FORMS)
def test_an_awkward_question_is_read_like_any_other(pairs, form):
    dice = random.Random(1)
    for _ in range(ROUNDS // 2):
        lines, expected = quiz(form, dice)
        assert pairs("\n".join(lines)) == expected, lines


@pytest.mark.parametrize("form", FORMS)
def test_every_line_is_in_a_question_or_listed(read, form):
    dice, checked = random.Random(2), 0
    for _ in range(ROUNDS):
        lines, _ = quiz(form, dice)
        for n in range(dice.randint(1, 3)):
            at = dice.randrange(1, len(lines))  # The first line may be a title.
            lines[at : at + dice.randrange(2)] = [dice.choice(SLIPS).format(f"s{n}x")] * dice.randrange(2)
        try:
            reading = read("\n".join(lines))
        except InputError:
            continue
        checked += 1
        accounted = own_words(str(reading.cards))
        listed = {int(where.removeprefix("line ")) for where, _ in reading.skipped}
        listed |= set(map(int, re.findall(r"line (\d+)", str(reading.notes))))
        is_in_skipped = False
        for number, line in enumerate(lines, 1):
            words = own_words(line)
            # A skipped question is listed by its first line, and reaches to the next stored question.
            is_stored_question = any(word[0] == "q" for word in words & accounted)
            is_in_skipped = number in listed or (is_in_skipped and not is_stored_question)
            if is_in_skipped:
                accounted |= {word.replace("q", "a") for word in words}  # Its answer may stand in a list.
            assert words <= accounted or is_in_skipped, f"{line} in {lines}"
    assert checked > ROUNDS / 2


def test_a_missing_answer_line_gives_no_question_the_next_ones_answer(read):
    reading = read("Name the hummer.\nA. Bee\nB. Cow\nName the mooer.\nA. Bee\nB. Cow\nANSWER: B")
    assert reading.cards == [Card("Name the mooer.", "Cow", ("Bee",))]
    assert reading.skipped == [("line 1", "has no answer")]


def test_a_title_is_decoration_and_other_loose_lines_are_listed(read):
    reading = read(
        "Our quiz\n\n1. Who hums? Bee\nWho barks? Dog\n2. Who moos? Cow\nSource: Gran\n\nGood night"
    )
    assert [card.answer for card in reading.cards] == ["Bee", "Cow"]
    assert [where for where, _ in reading.skipped] == ["line 4", "line 8"]


@pytest.mark.parametrize(
    "text",
    [
        "question,answer,image\nName this.,Owl,owl\nWho moos?,Cow,",
        "Question;Answer;Image Link\nName this.;Owl;https://example.org/1\nWho moos?;Cow;none",
        "Question;Answer;Track\nName this tune.;Owl;owl.mp3\nWho moos?;Cow;",
        '[{"q": "Name it.", "a": "Owl", "audio": "owl"}, {"q": "Who moos?", "a": "Cow", "audio": null}]',
        '[{"q": {"text": "Name it.", "image_url": "x"}, "a": "Owl"}, {"q": "Who moos?", "a": "Cow"}]',
        "- title: Hmm\n  image: a.jpg\n  answer: Owl\n- question: Who moos?\n  answer: Cow",
        "- title: Birds\n  markdown: Who hoots?\n  answer: Owl\n- question: Who moos?\n  answer: Cow",
        "1. Who is this?\n![](owl.png)\nOwl\n2. Who moos?\nCow",
        "Who is this? [sound:owl.mp3]\tOwl\nWho moos?\tCow",
        'Which hoots? {=<img src\\="a.png"> ~Cow}\n\nWho moos? {=Cow}',
    ],
)
def test_a_question_that_cannot_be_shown_whole_is_skipped(read, text):
    reading = read(text)
    assert [card[:2] for card in reading.cards] == [("Who moos?", "Cow")]
    assert re.search("picture or a sound|only a title", reading.skipped[0].why)


@pytest.mark.parametrize(
    "text",
    [
        "1. Who hums? a) Ant b) Bee c) Cow\nAnswer: b",
        "1. Who hums? (A) Ant, (B) Bee or (C) Cow Answer: B",
        "1. Who hums?\nA. Ant  B. Bee  C. Cow\nAnswer: B",
        "1. Who hums?\na) Ant b) Bee ✓\nc) Cow",
        "1. Who hums? a) Ant b) Bee c) Cow\nAnswers\n1. b",
        "Question;Answer\nWho hums? a) Ant b) Bee c) Cow;b",
    ],
)
def test_options_may_share_a_line(read, text):
    assert read(text).cards == [Card("Who hums?", "Bee", ("Ant", "Cow"))]


@pytest.mark.parametrize(
    "text",
    [
        "Who hums?\nA. Bee\nB. Fly\nC. Both A and B\nANSWER: C",
        "Question;A;B;C;Correct\nWho hums?;Bee;Fly;Both A and B;Both A and B",
        "Who hums? {~Bee ~Fly =Both (a) and (b)}",
    ],
)
def test_an_option_that_names_others_is_spelt_out(read, text):
    (card,) = read(text).cards
    assert card == Card("Who hums?", "Both Bee and Fly", ("Bee", "Fly")) and needs_options(card)


def test_letters_that_are_answers_stay_and_letters_in_no_order_are_skipped(read):
    assert read("Which groups?\nA. B\nB. O\nC. A and B\nANSWER: C").cards[0].answer == "A and B"
    reading = read("Question;Answer;Wrong 1;Wrong 2\nWho hums?;Both A and B;Bee;Fly\nWho moos?;Cow;Bee;Fly")
    assert [where for where, _ in reading.skipped] == ["line 2"]


def test_gift_without_signs_with_powers_and_with_wildcards(pairs):
    assert pairs("Capital of France? {Paris}") == [("Capital of France?", "Paris")]
    text = "Avogadro? {#6.02e23:1e21}\n\nIs 10<sup>3</sup> of H<sub>2</sub>O 2<sup>k+1</sup>? {=*No* =2*3}"
    assert pairs(text) == [("Avogadro?", "6.02e23 (± 1e21)"), ("Is 10³ of H₂O 2^(k+1)?", "No / 2*3")]


def test_moodle_keeps_units_and_hides_wildcards(read):
    def question(kind, answer, more=""):
        asked = "<questiontext><text>What?</text></questiontext>"
        return f'<question type="{kind}">{asked}<answer fraction="100">{answer}</answer>{more}</question>'

    unit = "<unit><multiplier>{}</multiplier><unit_name>{}</unit_name></unit>"
    units = f"<units>{unit.format(100, 'cm')}{unit.format(1, 'm')}</units>"
    height = question("numerical", "<text>330</text><tolerance>1e1</tolerance>", units)
    cards = read(f"<quiz>{height}{question('shortanswer', '<text>*Eiffel*</text>')}</quiz>").cards
    assert [(card.answer, card.tolerance) for card in cards] == [("330 m", "10"), ("Eiffel", "")]


def test_word_keeps_powers_and_lists_pictures_and_a_stray_table(read):
    def run(text):
        return f"<w:r><w:t>{text}</w:t></w:r>"

    raised = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>3</w:t></w:r>'
    picture = '<w:r><w:drawing><a:blip xmlns:a="a"/></w:drawing></w:r>'
    lines = [run("1. What is 10") + raised + run("? 1000"), run("2. Who is this?"), picture]
    table = f"<w:tbl><w:tr><w:tc><w:p>{run('Who moos? Cow')}</w:p></w:tc></w:tr></w:tbl>"
    reading = read(docx("".join(f"<w:p>{line}</w:p>" for line in lines) + table))
    assert reading.cards == [Card("What is 10³?", "1000")]
    assert [where for where, _ in reading.skipped] == ["line 2", "row 1"]


def test_a_chat_bots_file(read):
    reading = read("[Sums] What is 2*3?*6*six\n[Zoo] Who hums?*Bee\nWho moos?")
    assert reading.cards == [Card("What is 2*3?", "6 / six", (), "Sums"), Card("Who hums?", "Bee", (), "Zoo")]
    assert reading.skipped == [("line 3", "has no answer")]
