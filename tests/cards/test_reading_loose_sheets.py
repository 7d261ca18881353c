"""A sheet that isn't a plain table gives the same cards as a workbook, saved as text, or pasted."""

import csv
from io import StringIO

import pytest

from appliance.cards.reading.reader import read_bytes
from tests.cards.test_reading_workbooks import workbook

CARDS = [
    ("What is the capital of Canada?", "Ottawa"),
    ("Which planet, the fourth, is red?", "Mars"),
    ("Name the painter of Guernica.", "Picasso"),
    ("How many legs has a spider?", "8"),
    ("Who wrote Winnie-the-Pooh?", "A. A. Milne"),
    ("Where is the Louvre?", "Paris, France"),
]
SAVED_AS = [(",", "quiz.csv"), (";", "quiz.csv"), ("\t", "quiz.tsv"), ("\t", "quiz.txt")]


def laid_out(form, cards=CARDS):
    """In `form`, a slash parts a card's rows and a bar their cells."""
    return [
        [cell.format(n=n, q=q, a=a) for cell in row.split("|")]
        for n, (q, a) in enumerate(cards, 1)
        for row in form.split("/")
    ]


def readings(rows):
    yield read_bytes(workbook({"Quiz": rows}), "quiz.xlsx")
    for separator, name in SAVED_AS:
        csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
        yield read_bytes(text.getvalue().encode(), name)


def assert_all_give_the_cards(rows):
    for reading in readings(rows):
        assert [(card.question, card.answer) for card in reading.deck.cards] == CARDS


@pytest.mark.parametrize(
    "form",
    [
        "Q|{q}/A|{a}", "Q{n}|{q}/A{n}|{a}", "Question {n}|{q}/Answer|{a}", "Q.{n}|{q}/Ans.|{a}",
        "Frage|{q}/Antwort|{a}", "{n}|{q}/A|{a}", "{n}|{q}/|{a}", "{q}|/|{a}", "{q}|/Answer|{a}",
        "{q}/{a}", "Q: {q}/A: {a}", "{n}. {q}/{a}",
    ],
)  # fmt: skip
def test_each_answer_under_its_question(form):
    assert_all_give_the_cards(laid_out(form))


def test_the_answers_under_all_the_questions():
    assert_all_give_the_cards([*laid_out("{n}|{q}"), ["Answers", ""], *laid_out("{n}|{a}")])


def test_headings_over_a_column_of_labels():
    assert_all_give_the_cards([["Type", "Text"], *laid_out("Q|{q}/A|{a}")])


@pytest.mark.parametrize(
    ("form", "top"), [("{q}|{a}", []), ("{q}|{a}", [["Question", "Answer"]]), ("Q|{q}/A|{a}", [])]
)
def test_a_rounds_title_beside_its_number(form, top):
    rounds = [
        ["Round 1", "Films"],
        *laid_out(form, CARDS[:3]),
        ["Round 2", "Art"],
        *laid_out(form, CARDS[3:]),
    ]
    for reading in readings([*top, *rounds]):
        assert [(card.question, card.answer) for card in reading.deck.cards] == CARDS
        assert [card.category for card in reading.deck.cards] == ["Films"] * 3 + ["Art"] * 3


def test_cards_that_ask_for_a_rounds_name_stay_cards():
    cards = [("Round 1", "Heats"), ("Round 2", "Semi-final"), ("Round 3", "Final")]
    for reading in readings([["Question", "Answer"], *map(list, cards)]):
        assert [(card.question, card.answer) for card in reading.deck.cards] == cards


def test_numbers_before_their_questions_are_answers():
    cards = [("How many sides has a square?", "4"), ("How many days has a week?", "7"), CARDS[3]]
    for reading in readings(laid_out("{a}|{q}", cards)):
        assert [(card.question, card.answer) for card in reading.deck.cards] == cards


def test_a_list_that_is_only_named_csv_keeps_its_commas():
    text = "".join(f"Q: {q}\nA: {a}\n" for q, a in CARDS)
    assert [(card.question, card.answer) for card in read_bytes(text.encode(), "q.csv").deck.cards] == CARDS
