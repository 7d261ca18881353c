import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest

from appliance.cards.reading.reader import read_bytes
from appliance.core.errors import Refusal

ENCODINGS = {
    "entities": html.escape,
    "legacy url": quote_plus,
    "url": lambda text: quote(text, safe=""),
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
}


def read(document):
    text = document if isinstance(document, str) else json.dumps(document)
    return read_bytes(text.encode(), "quiz.json")


def open_trivia(question, answer, wrong, encode=html.escape):
    fields = {"type": "multiple", "difficulty": "medium", "category": "Science: Computers"}
    fields |= {"question": question, "correct_answer": answer}
    item = {key: encode(value) for key, value in fields.items()}
    return {"response_code": 0, "results": [{**item, "incorrect_answers": [encode(text) for text in wrong]}]}


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("question", ['Is "C++" 100% é & &amp; fine?', "1+1=?", "What is %20 in a URL?"])
def test_open_trivia_in_each_encoding(encoding, question):
    (card,) = read(open_trivia(question, "C++", ["Java", "50%25"], ENCODINGS[encoding])).deck.cards
    assert (card.question, card.answer, card.points) == (question, "C++", 10)
    assert (sorted(card.choices), card.category) == (["50%25", "C++", "Java"], "Science: Computers")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_encoding_shows_without_type_and_difficulty(encoding):
    (item,) = open_trivia("Who is it?", "Ann", ["Bob"], ENCODINGS[encoding])["results"]
    del item["type"], item["difficulty"]
    assert read([item]).deck.cards[0].question == "Who is it?"


def test_responses_pasted_together():
    responses = [
        open_trivia(f"Is it {name}?", "True", ["False"], encode) for name, encode in ENCODINGS.items()
    ]
    for document in (responses, "\n".join(map(json.dumps, responses))):
        cards = read(document).deck.cards
        assert [card.question for card in cards] == [f"Is it {name}?" for name in ENCODINGS]
        assert {card.choices for card in cards} == {("True", "False")}


def test_both_versions_of_the_trivia_api():
    shared = {"id": "622a1c", "correctAnswer": "1", "incorrectAnswers": ["2", "3", "4\xa0"], "tags": ["film"]}
    shared |= {"difficulty": "hard", "regions": [], "isNiche": False}
    first = {**shared, "category": "Film & TV", "question": "How many?", "type": "Multiple Choice"}
    second = {**shared, "category": "film_and_tv", "question": {"text": "How many?"}, "type": "text_choice"}
    assert read([first]) == read([second])
    (card,) = read([second]).deck.cards
    assert (card.answer, sorted(card.choices), card.points) == ("1", ["1", "2", "3", "4"], 15)
    assert card.code.startswith("BZ")


def test_a_home_made_list_with_numbered_answers():
    questions = [
        {"question": "Where?", "answers": ["Oslo", "Rome"], "correctIndex": 0},
        {"question": "How much?", "answers": [1, 2.5], "correctIndex": 1},
    ]
    assert [card.answer for card in read({"questions": questions}).deck.cards] == ["Oslo", "2.5"]


def test_bad_questions_are_named_by_number():
    good = {"question": "Who\ud800?", "correctAnswer": "Ann", "incorrectAnswers": ["Bob"]}
    pictures = {**good, "correctAnswer": [{"url": "a.png"}]}
    (damaged,) = open_trivia("Who is it?", "Ann", ["Bob"], ENCODINGS["base64"])["results"]
    items = [7, good, {**good, "question": None}, pictures, {**damaged, "correct_answer": "!"}, {"id": 1}]
    reading = read(items)
    assert [card.question for card in reading.deck.cards] == ["Who?"]
    assert [warning.split(":")[0] for warning in reading.warnings] == [
        f"question {number} skipped" for number in (1, 3, 4, 5, 6)
    ]


BAD_FILES = {
    "broken at line 2": '[\n{"question": }]',
    "response_code": '{"response_code": 5, "results": []}',
    "nested more than 20": "[" * 100_000,
    "empty": "[]",
    "not a list of questions": "12",
    "no usable questions": '{"name": "buzzdeck"}',
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_bad_files_are_refused(message):
    with pytest.raises(Refusal, match=message):
        read(BAD_FILES[message])


def test_brackets_in_text_are_not_nesting():
    assert read([{"question": '\\"' + "[" * 50, "answer": "x"}]).deck.cards[0].answer == "x"


@pytest.mark.parametrize("text", ["[" * 99, '"[' * 99, "\\", '\\"' + "{" * 99, ""])
def test_brackets_in_a_text_are_no_nesting_and_hide_none(text):
    card = {"note": text, "question": "Why?", "answer": "So"}
    assert len(read_bytes(json.dumps([card]).encode(), "quiz.json").deck.cards) == 1
    with pytest.raises(Refusal, match="nested more than"):
        read_bytes(json.dumps([card | {"more": json.loads("[" * 99 + "]" * 99)}]).encode(), "quiz.json")


@pytest.mark.parametrize("key", ["", "rounds", "categories"])
def test_questions_in_rounds(key):
    parts = [
        {"name": "Books", "questions": [{"q": "Who wrote Emma?", "a": "Austen"}]},
        {"category": "Places", "questions": [{"q": "Where is Rome?", "a": "Italy"}]},
    ]
    cards = read({"title": "Quiz", key: parts} if key else parts).deck.cards
    assert [(card.category, card.answer) for card in cards] == [("Books", "Austen"), ("Places", "Italy")]


@pytest.mark.parametrize("named", [{}, {"correctAnswer": "Rome"}])
@pytest.mark.parametrize(("key", "flag"), [("answers", "correct"), ("options", "isCorrect")])
def test_choices_that_say_which_is_right(key, flag, named):
    choices = [{"text": text, flag: text == "Rome"} for text in ("Oslo", "Rome", "Bern")]
    (card,) = read([{"question": "Where is the Forum?", key: choices, **named}]).deck.cards
    assert (card.answer, card.choices) == ("Rome", ("Oslo", "Rome", "Bern"))
