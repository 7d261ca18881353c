"""Labels and lines to write on are no part of a card, and what only looks like one is."""

import pytest

from appliance.cards.reading.reader import read_bytes

CARDS = [
    ("What is the capital of Canada?", "Ottawa"),
    ("Who wrote Winnie-the-Pooh?", "A. A. Milne"),
    ("Name the longest river in Scotland.", "The Tay"),
    ("How many sides has a heptagon?", "7"),
]


def typed(form, cards=CARDS):
    return "".join(form.format(n=n, q=q, a=a) + "\n" for n, (q, a) in enumerate(cards, 1))


def pairs(text):
    reading = read_bytes(text.encode(), "quiz.txt")
    assert reading.warnings == ()
    return [(card.question, card.answer) for card in reading.deck.cards]


@pytest.mark.parametrize(
    "form",
    [
        "Q. {q} A. {a}", "Q) {q} A) {a}", "{n}. {q}\tA. {a}", "{n}. {q} Ans {a}", "{n}. {q} Answer {a}",
        "Q {q}\nA {a}", "Front: {q}\nBack: {a}\n", "❓ {q}\n💡 {a}", "{n}. {q}\nResponse: {a}",
        "{n}. {q} >!{a}!<", "{n}. {q}\nAnswer: >!{a}!<", "{n}. {q}\nAnswer(s): {a}",
        "{n}. {q}\n💡 Answer: {a}", "{n}. {q} 🔑 Answer: {a}",
        "{n}. {q}\nA {a}", "{n}. {q} (A) {a}", "(Q) {q} (A) {a}", "[Q{n}] {q}\n[A] {a}",
    ],
)  # fmt: skip
def test_a_label_on_every_card(form):
    assert pairs(typed(form)) == CARDS


@pytest.mark.parametrize("label", ["Anwser:", "Asnwer:", "Answr:", "Anser -", "Answer;", "Ans;"])
def test_one_mistyped_label(label):
    assert pairs(typed("{n}. {q}\nAnswer: {a}").replace("Answer: The", f"{label} The")) == CARDS


@pytest.mark.parametrize("slip", ["Qestion:", "Quesiton 2:"])
def test_one_mistyped_label_of_a_question(slip):
    assert pairs(typed("Q: {q}\nA: {a}").replace("Q: Who", f"{slip} Who")) == CARDS


def test_a_key_on_one_line_may_bracket_its_letters():
    cards = [CARDS[0], ("Which planet is red?", "Mars"), ("Who wrote Emma?", "Austen")]
    key = " ".join(f"{n}. (A) {answer}" for n, (_, answer) in enumerate(cards, 1))
    assert pairs(typed("{n}. {q}\n(A) {a}\n(B) Neither", cards) + f"\nAnswers\n{key}") == cards


def test_a_label_before_two_initials():
    cards = [("Who made Harry?", "J. K. Rowling"), ("Who made Aslan?", "C. S. Lewis")]
    cards += [("Who made the Eloi?", "H. G. Wells")]
    assert pairs(typed("{n}. {q}\nA. {a}", cards)) == cards


def test_a_questions_second_line_may_start_with_a():
    cards = [*CARDS, ("Which bird is this? A tall pink wader.", "Flamingo")]
    assert pairs(typed("Q: {q}\n\nA: {a}", cards).replace("this? ", "this?\n")) == cards


@pytest.mark.parametrize(
    ("heading", "category"), [("Rules", ""), ("HOUSE RULES", ""), ("Golf rules", "Golf rules")]
)
def test_the_nights_rules_name_no_round(heading, category):
    text = f"# Pub quiz\n\n## {heading}\n\nNo phones, please.\n\n" + typed("{n}. {q}\nAnswer: {a}")
    assert [card.category for card in read_bytes(text.encode(), "quiz.md").deck.cards] == [category] * 4


@pytest.mark.parametrize(
    "answers",
    [
        ["A Christmas Carol", "A Clockwork Orange", "A Passage to India"],
        ["A1 road", "A2 road", "A3 road"],
        ["Anser", "Anser anser", "Branta"],
        ["3.142", "42.195 km", "1.609"],
        ["1.609", "3.142", "4.184"],
    ],
)
def test_answers_that_look_labelled_or_numbered(answers):
    cards = list(zip(["What is first?", "What is next?", "What is last?"], answers, strict=True))
    assert pairs(typed("{n}. {q}\n{a}", cards)) == cards


@pytest.mark.parametrize("form", ["{n}. {q} {a}", "{n}. {q}\n{a}", "Q. {q}\nA. {a}"])
def test_a_round_of_initials_keeps_them(form):
    cards = [("Who wrote Pooh?", "A. A. Milne"), ("Who wrote Possession?", "A. S. Byatt")]
    cards += [("Who wrote A Shropshire Lad?", "A. E. Housman")]
    assert pairs(typed(form, cards)) == cards


@pytest.mark.parametrize("rule", ["\t________", " ..........", " ………", "\n.........."])
def test_a_line_to_write_on(rule):
    assert pairs(typed("{n}. {q}" + rule) + "\nAnswers\n" + typed("{n}. {a}")) == CARDS


def test_a_blank_to_fill_stays():
    cards = [("The Talented Mr. ______", "Ripley"), ("What comes next? 2, 4, ______", "6"), CARDS[0]]
    assert pairs(typed("{n}. {q}\nAnswer: {a}", cards)) == cards


def test_a_card_printed_with_its_line_to_write_on_keeps_its_code():
    text = typed("{n}. {q} ______") + "\nAnswers\n" + typed("{n}. {a}")
    table = "Question,Answer\n" + typed("{q} ______,{a}")
    codes = [[card.code for card in read_bytes(each.encode(), "q.txt").deck.cards] for each in (text, table)]
    assert codes[0] == codes[1]


@pytest.mark.parametrize("listed", ["Answers:\nOrville\nWilbur", "Answers\n- Orville\n- Wilbur"])
def test_one_question_with_several_answers_starts_no_key(listed):
    cards = [*CARDS[:2], ("Name the two Wright brothers.", "Orville, Wilbur"), *CARDS[2:]]
    text = typed("{n}. {q}\nAnswer: {a}", cards).replace("Answer: Orville, Wilbur", listed)
    assert pairs(text) == cards
