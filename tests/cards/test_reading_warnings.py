"""Whatever a host typed is on a card, or is named; and so is whatever only holds a place."""

import json

import pytest

from appliance.cards.reading.reader import read_bytes
from tests.support.documents import sheet, word

KIM = "Who wrote Kim?,Kipling"


def read(data, name="quiz.csv"):
    reading = read_bytes(data.encode() if isinstance(data, str) else data, name)
    return reading.deck.cards, list(reading.warnings)


@pytest.mark.parametrize(
    "answer",
    ["TBC", "tba", "T.B.D.", "???", "?", "-", "…", "[answer]", "TODO", "To be confirmed", "N/A", "xxx",
     "Paris (TBC)", "Paris??", "Paris (check)", "1966?"],
)  # fmt: skip
def test_a_placeholder_is_kept_and_named(answer):
    cards, warnings = read(f"Question,Answer\n{KIM}\nWhich is it?,{answer}")
    assert cards[1].answer == answer
    assert warnings == [f'line 3: its answer, "{answer}", may be a placeholder.']


@pytest.mark.parametrize("answer", ["None", "X", "+", "Check", "Tbilisi", "Who Framed Roger Rabbit?", "-40"])
def test_a_real_answer_is_not_doubted(answer):
    assert read(f"Question,Answer\nWhat does TBC follow?,{answer}")[1] == []


@pytest.mark.parametrize("row", ["TBC,Ann,Bob", "Who?,Ann,TBC"])
def test_a_placeholder_for_a_question_or_a_choice(row):
    assert read(f"Question,Answer,Wrong\n{row}")[1] == ['line 2: "TBC" may be a placeholder.']


@pytest.mark.parametrize(
    "text",
    ["1. Who?\nAnswer: ???\n2. Why?\nAnswer: So", "1. Who?\n2. Why?\nAnswers\n1. ???\n2. So"],
)
def test_a_placeholder_in_a_document(text):
    cards, warnings = read(text, "quiz.txt")
    assert [card.answer for card in cards] == ["???", "So"]
    assert warnings == ['line 1: its answer, "???", may be a placeholder.']


@pytest.mark.parametrize(
    ("rows", "question", "answer"),
    [
        ("Name the three colours.,Red\n,Green\n,Blue", "Name the three colours.", "Red, Green, Blue"),
        ("Who were the Goons?,Spike\n,Harry\n,Peter", "Who were the Goons?", "Spike, Harry, Peter"),
        ("List some colours.,Red\n,Green\n,Blue", "List some colours.", "Red, Green, Blue"),
        ("Name both.,Ant\n,Dec", "Name both.", "Ant, Dec"),
        ("Which film?,The Return of\n,the King", "Which film?", "The Return of the King"),
        ("Which film?,\n,Jaws", "Which film?", "Jaws"),
        ("Which film of 1975 is,\nabout a shark?,Jaws", "Which film of 1975 is about a shark?", "Jaws"),
        ('"Name\nboth.",Ant\n,Dec', "Name both.", "Ant, Dec"),
    ],
)
def test_a_card_that_goes_on_in_the_rows_below(rows, question, answer):
    cards, (warning,) = read(f"Question,Answer\n{rows}\n{KIM}")
    assert [(card.question, card.answer) for card in cards] == [(question, answer), tuple(KIM.split(","))]
    assert warning.startswith(f"line 2: it goes on to line {2 + rows.count(chr(10))}")


def test_a_joined_card_keeps_the_code_that_its_first_row_was_printed_with():
    top = ["Question", "Answer", "Category", "Note"], ["Which two years?", 1914, "War", "The first."]
    (alone,), _ = read(sheet(*top))
    (whole,), _ = read(sheet(*top, ["", 1939, "War", "The second."], ["", "", "", "No third."]))
    assert (whole.answer, whole.note) == ("1914, 1939", "The first. The second. No third.")
    assert whole.code == alone.code


@pytest.mark.parametrize(
    "rows",
    [
        "1,What is the capital of France?,Paris,\n,,Rome,\n,,Oslo,",  # they may be choices
        "1,Who is in Schindler's List?,Paris,\n,,Rome,\n,,Oslo,",
        "1,Which city is on two continents?,Paris,\n,,Kipling,",
        "1,Name both.,Paris,\n2,,Kipling,",
        "1,Name both.,Paris,\n,,,\n,,Kipling,",
        "1,Where?,Paris,\n,,,\n,,,A note by itself.",
    ],
)
def test_rows_that_may_be_something_else_are_named(rows):
    (card,), warnings = read(f"No,Question,Answer,Note\n{rows}")
    assert (card.answer, card.note) == ("Paris", "")
    assert warnings[-1] == f"line {2 + rows.count(chr(10))} skipped: it has no question."


def test_a_rounds_title_in_the_answers_column_is_no_answer():
    cards, _ = read(f"Question,Answer\nName both.,Istanbul\n,Round 2\n{KIM}")
    assert [(card.answer, card.category) for card in cards] == [("Istanbul", ""), ("Kipling", "Round 2")]


@pytest.mark.parametrize("text", ["Question,Answer,Note\nWho?,Ann,{}", "Q: Who?\nA: Ann\nNote: {}"])
def test_a_long_note_is_cut_between_words_and_named(text):
    whole = "word " * 199 + "lasts"
    (card,), warnings = read(text.format(whole), "quiz")
    assert (card.note, warnings) == (whole, [])
    (card,), (warning,) = read(text.format(f"{whole} longer"), "quiz")
    assert card.note == "word " * 198 + "word…"
    assert warning.endswith('its note is longer than 1,000 characters, and is cut before "lasts longer".')


def test_words_in_a_column_that_is_not_read_are_named():
    _, warnings = read(
        sheet(["", "Question", "Answer", "Hint", "Source"], [1, "Who?", "Ann", "Tall", "", "Anne"])
    )
    assert warnings == ['Columns not used: "Hint", column 6 ("Anne"). --columns can say what they hold.']
    card = {"id": "7", "question": "Who?", "answer": "Ann", "hint": "Tall", "story": "Long"}
    assert read(json.dumps([card]))[1] == ['Keys not used: "hint", "story".']


def test_more_than_a_card_can_hold_is_named():
    gaps = " ".join(f"{{{{c{at}::word{at}}}}}" for at in range(1, 22))
    assert read(f"#separator:tab\n{gaps}\t", "anki.txt")[1] == [
        "part of line 2 skipped: only a note's first 20 gaps are read."
    ]
    answers = " ".join(f"=word{at}" for at in range(14))
    assert read(f"Which? {{{answers}}}", "quiz.gift")[1] == [
        "line 1: only the first 12 of its other right answers are kept."
    ]


def test_a_line_that_is_too_long_is_named():
    key = " ".join(f"{at}. " + "long " * 150 for at in (1, 2, 3))
    _, warnings = read(f"1. Who?\n2. Why?\n3. How?\nAnswers\n{key}", "quiz.txt")
    assert warnings == ["line 5: only its first 2,000 characters are read."]


def test_a_lone_answer_in_a_documents_table_is_no_rounds_title():
    cards, warnings = read(word([["Question", "Answer"], ["Who?", "Ann"], ["", "Bob"], ["Why?", "So"]]))
    assert [(card.answer, card.category) for card in cards] == [("Ann", ""), ("So", "")]
    assert [warning.partition("skipped: ")[2] for warning in warnings] == ["it has no question."]


def test_a_later_question_may_bring_a_new_key():
    items = [
        {"question": "Who?", "answer": "Ann"},
        7,
        {"question": "Why?", "category": "Life", "answer": "So"},
    ]
    cards, _ = read(json.dumps(items))
    assert [(card.question, card.answer, card.category) for card in cards] == [
        ("Who?", "Ann", ""),
        ("Why?", "So", "Life"),
    ]
