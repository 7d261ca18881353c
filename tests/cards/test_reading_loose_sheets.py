"""A sheet that isn't a plain table gives the same cards as a workbook, saved as text, or pasted."""

import csv
from io import StringIO

import pytest

from appliance.cards.reading.reader import read_bytes
from appliance.core.errors import Refusal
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


def files(rows):
    yield workbook({"Quiz": rows}), "quiz.xlsx"
    for separator, name in SAVED_AS:
        csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
        yield text.getvalue().encode(), name


def readings(rows):
    return [read_bytes(*file) for file in files(rows)]


def pairs(reading):
    return [(card.question, card.answer) for card in reading.deck.cards]


def assert_all_give_the_cards(rows, cards=CARDS):
    for reading in readings(rows):
        assert pairs(reading) == cards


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
        assert pairs(reading) == CARDS
        assert [card.category for card in reading.deck.cards] == ["Films"] * 3 + ["Art"] * 3


def test_a_title_beside_a_rounds_number_may_ask():
    rows = [["Question", "Answer"], ["Round 1", "Who am I?"], *laid_out("{q}|{a}")]
    assert_all_give_the_cards(rows)


@pytest.mark.parametrize(
    "cards",
    [
        [("Round 1", "Heats"), ("Round 2", "Semi-final"), ("Round 3", "Final")],
        [*CARDS, ("Round 12", "The last in boxing")],
    ],
)
def test_cards_that_ask_about_a_round_stay_cards(cards):
    assert_all_give_the_cards([["Question", "Answer"], *map(list, cards)], cards)


def test_numbers_before_their_questions_are_answers():
    cards = [("How many sides has a square?", "4"), ("How many days has a week?", "7"), CARDS[3]]
    assert_all_give_the_cards(laid_out("{a}|{q}", cards), cards)


@pytest.mark.parametrize("form", ["Q|{q}/A|{a}", "Q{n}|{q}/A{n}|{a}", "{n}|{q}/Answer|{a}"])
def test_a_first_answer_that_is_a_number_is_no_heading(form):
    cards = [CARDS[3], *CARDS[:3]]
    assert_all_give_the_cards(laid_out(form, cards), cards)


@pytest.mark.parametrize("label", ["Tie-breaker", "Bonus"])
@pytest.mark.parametrize(("asked", "given"), [("Q", "A"), ("{n}", "")])
def test_a_last_question_with_a_label_of_its_own(label, asked, given):
    last = ("How many bones has an adult?", "206")
    rows = laid_out(f"{asked}|{{q}}/{given}|{{a}}")
    assert_all_give_the_cards([*rows, [label, last[0]], [given, last[1]]], [*CARDS, last])


def test_a_label_with_no_answer_is_named():
    for reading in readings(laid_out("Q|{q}/A|{a}", [*CARDS[:2], ("Who is missing?", ""), *CARDS[2:]])):
        assert pairs(reading) == CARDS
        assert "answer" in reading.warnings[0]


@pytest.mark.parametrize("form", ["Front|{q}/Back|{a}", "Clue|{q}/Response|{a}"])
def test_unknown_labels_are_never_the_answers(form):
    for file in files(laid_out(form, [card for card in CARDS if card[0].endswith("?")])):
        with pytest.raises(Refusal, match="headings"):
            read_bytes(*file)


@pytest.mark.parametrize("form", ["Q: {q}|A: {a}", "{q}|Answer: {a}"])
def test_labels_in_the_cells_are_left_out_and_the_codes_kept(form):
    rows = [["Question", "Answer"], *laid_out(form)]
    assert_all_give_the_cards(rows)
    as_typed = readings([*rows, ["Who has no label?", "Nobody"]])[0].deck.cards[:-1]
    assert [card.code for card in readings(rows)[0].deck.cards] == [card.code for card in as_typed]


def test_a_title_that_mentions_answers_heads_no_key():
    assert_all_give_the_cards([["Quiz with answers", ""], *laid_out("{a}|{q}")])


@pytest.mark.parametrize(
    ("form", "cards"),
    [
        ("Q: {}\nA: {}\n", CARDS),
        ("Q: {} A: {}\n", [("How many metres make a kilometre?", "1,000"), CARDS[5]]),
    ],
)
def test_a_list_that_is_only_named_csv_keeps_its_commas(form, cards):
    assert pairs(read_bytes("".join(form.format(*card) for card in cards).encode(), "q.csv")) == cards
