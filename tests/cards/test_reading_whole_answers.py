"""Layouts in which a card could come out plausible, but with part of it wrong or missing."""

import io
from pathlib import Path

import docx
import pptx
import pytest
from lxml import etree

from appliance.cards.reading.options import Options
from appliance.cards.reading.reader import read_bytes
from appliance.core.errors import Refusal
from tests.support.documents import saved, sheet, slide, slides, word

EMMA, KIM = ("Who wrote Emma?", "Austen"), ("Who wrote Kim?", "Kipling")
OSLO, BERN = ("Where is Oslo?", "Norway"), ("Where is Bern?", "Switzerland")
TWO_ROUNDS = [("Round 1", *EMMA), ("Round 1", *KIM), ("Round 2", *OSLO), ("Round 2", *BERN)]
ASKED = (
    "Round 1\n1. Who wrote Emma?\n2. Who wrote Kim?\nRound 2\n1. Where is Oslo?\n2. Where is Bern?\nAnswers"
)
MATH = "http://schemas.openxmlformats.org/officeDocument/2006/math"


def cards(data, name="quiz.txt", options=None):
    return read_bytes(data.encode() if isinstance(data, str) else data, name, options or Options()).deck.cards


def pairs(*file):
    return [(card.question, card.answer) for card in cards(*file)]


def filed(*file):
    return [(card.category, card.question, card.answer) for card in cards(*file)]


@pytest.mark.parametrize(
    "text",
    [
        "1a. Who wrote Emma? Austen\n1b. Who wrote Kim? Kipling",
        "Q1a) Who wrote Emma?\nA: Austen\nQ1b) Who wrote Kim?\nA: Kipling",
        "1(a) Who wrote Emma?\n1(b) Who wrote Kim?\n\nAnswers\n1a. Austen\n1b. Kipling",
        "9️⃣ Who wrote Emma?\n✅ Austen\n🔟 Who wrote Kim?\n✅ Kipling",
        "Round 1\tTheme: Books\n1. Who wrote Emma?\tAusten\n2. Who wrote Kim?\tKipling",
        "A: Austen\nQ: Who wrote Emma?\n\nA: Kipling\nQ: Who wrote Kim?",
        "1. Who wrote Emma?\nPage 1 of 2\nAnswer: Austen\n2. Who wrote Kim?\nAnswer: Kipling",
        "> 1. Who wrote Emma?\n> Austen\n>\n> 2. Who wrote Kim?\n> Kipling",
        "1. Who wrote Emma?\nAnswer: Austen\n- 1815\n- At 39\n2. Who wrote Kim?\nAnswer: Kipling\nBye\nSue",
        "1. Who wrote Emma? Austen\n2. Which is longer? Emma or Kim\n3. Who wrote Kim? Kipling",
        'Sure!\n```json\n{"Who wrote Emma?": "Austen", "Who wrote Kim?": "Kipling"}\n```',
    ],
)
def test_only_the_question_and_its_answer_are_on_the_card(text):
    assert pairs(text) == [EMMA, KIM]


@pytest.mark.parametrize(
    ("written", "answer"),
    [
        ("Answer: Red, green\nand blue", "Red, green and blue"),
        ("Answer: Red,\nGreen, Blue", "Red, Green, Blue"),
        ("Answer: Red\nGreen\nBlue", "Red, Green, Blue"),
        ("Answer:\n- Red\n- Green\n- Blue", "Red, Green, Blue"),
    ],
)
def test_an_answer_on_several_lines(written, answer):
    text = f"1. Name the three colours.\n{written}\n2. Who wrote Kim?\nAnswer: Kipling"
    assert pairs(text) == [("Name the three colours.", answer), KIM]


def test_a_keys_answer_on_two_lines():
    assert (
        pairs("1. Which film?\n2. Who?\nAnswers\n1. The Return of\nthe King\n2. Ann")[0][1]
        == "The Return of the King"
    )


def test_a_hint_is_no_answer():
    assert pairs("1. Who?\nHint: a woman\nAnn\n2. Where?\nOslo\n3. Why?\nHint: so") == [
        ("Who? Hint: a woman", "Ann"),
        ("Where?", "Oslo"),
    ]


def test_fields_under_each_question():
    text = "Q: Who?\nCategory: Books\nDifficulty: Easy\nA: Ann\n\nQ: Why?\nA: So\nPoints: 3\nCategory: Life"
    assert [(card.question, card.answer, card.category, card.points, card.note) for card in cards(text)] == [
        ("Who?", "Ann", "Books", 5, ""),
        ("Why?", "So", "Life", 3, ""),
    ]


def test_rounds_side_by_side():
    key = [["", "Round 1", "Round 2"], ["1", "Austen", "Norway"], ["2", "Kipling", "Switzerland"]]
    assert filed(word(*ASKED.split("\n"), key)) == TWO_ROUNDS
    for rows in (
        "1. Austen\t1. Norway\n2.\tKipling\t2.\tSwitzerland",
        "1\tAusten\tNorway\n2\tKipling\tSwitzerland",
    ):
        assert filed(f"{ASKED}\nRound 1\tRound 2\n{rows}") == TWO_ROUNDS
    headings = ["No", "Question", "Answer"]
    rows = ["Round 1", "", "", "Round 2"], headings * 2, [1, *EMMA, 1, *OSLO], [2, *KIM, 2, *BERN]
    assert filed(sheet(*rows)) == TWO_ROUNDS
    assert filed(sheet(*rows), "quiz", Options(columns=("skip", "question", "answer"))) == TWO_ROUNDS


def test_a_sheet_with_each_answer_under_its_question():
    assert pairs(sheet(["Q1", EMMA[0]], ["A1", EMMA[1]], ["Q2", KIM[0]], ["A2", KIM[1]])) == [EMMA, KIM]


def test_a_dash_in_an_unused_cell_is_nothing():
    text = "No,Question,Answer,Accept,A,B,C,D,Note\n-,,,,,,,,\n"
    text += "1,Cold?,Yes,N/A,Yes,No,-,-,-\n2,Plus?,+,,-,+,x,/,\n3,,,,,,,,"
    assert [(card.choices, card.accepted, card.category, card.note) for card in cards(text, "quiz.csv")] == [
        (("Yes", "No"), (), "", ""),
        (("-", "+", "x", "/"), (), "", ""),
    ]


def test_a_slides_counter_is_no_answer():
    quiz = [EMMA, KIM, ("What is an eighth?", "1/8")]
    assert pairs(slides(*(slide(q, f"{a}\n{at}/3") for at, (q, a) in enumerate(quiz, 1)))) == quiz


def test_a_spare_comma_in_json_is_named():
    with pytest.raises(Refusal, match="Delete the comma after the last item"):
        cards('[{"question": "Who?", "answer": "Ann"},\n]')


def test_markdown_keeps_a_sum():
    text = "1. What is 2*3*4?\nAnswer: ~~25~~ 24\n2. What is 10<sup>2</sup>?\nAnswer: 100"
    assert pairs(text, "quiz.md") == [("What is 2*3*4?", "24"), ("What is 10²?", "100")]


def math(inside):
    return f'<oMath xmlns="{MATH}">{inside.replace("[", "<r><t>").replace("]", "</t></r>")}</oMath>'


def test_equations_and_symbols_in_word():
    written = {
        "1 1/2": math("[1]<f><num>[1]</num><den>[2]</den></f>"),
        "(1+2)³": math("<sSup><e><d><e>[1+2]</e></d></e><sup>[3]</sup></sSup>"),
        "√(80+1)": math("<rad><deg/><e>[80+1]</e></rad>"),
        "π": f'<w:r {docx.oxml.ns.nsdecls("w")}><w:sym w:font="Symbol" w:char="F070"/></w:r>',
    }
    document = docx.Document()
    for xml in written.values():
        document.add_paragraph("Q: Work out ")._p.append(docx.oxml.parse_xml(xml))
        document.add_paragraph("A: 9")
    assert pairs(saved(document)) == [(f"Work out {each}", "9") for each in written]


def test_an_equation_on_a_slide():
    show = pptx.Presentation(io.BytesIO(slides(slide("What is half?", "Answer: "))))
    box = show.slides[0].placeholders[1]
    half = math("<f><num>[1]</num><den>[2]</den></f>")
    box.text_frame.paragraphs[0]._p.append(
        etree.fromstring(f'<m xmlns="http://schemas.microsoft.com/office/drawing/2010/main">{half}</m>')
    )
    forms = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
    either = etree.SubElement(box.element.getparent(), f"{forms}AlternateContent")
    etree.SubElement(either, f"{forms}Choice").append(box.element)
    assert pairs(saved(show)) == [("What is half?", "1/2")]


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_raised_and_lowered_digits_as_libreoffice_saves_them(suffix):
    data = (Path(__file__).parent / "quizzes" / f"raised-digits.{suffix}").read_bytes()
    assert pairs(data) == [("What is 5²?", "25"), ("What is water?", "H₂O")]


@pytest.mark.parametrize(
    "text",
    [
        "1. Name the colours.\nAnswer: Red,\ngreen,\nblue\n2. Who wrote Kim?\nAnswer: Kipling",
        "1. Name the colours.\n2. Who wrote Kim?\nAnswers\n1. Red,\ngreen,\nblue\n2. Kipling",
        "1. Name the colours.\n2. Who wrote Kim?\nAnswers\n1. Red\ngreen\nblue\n2. Kipling",
        "Question|Answer\n---|---\nName the colours.|Red\n| |green\n| |blue\nWho wrote Kim?|Kipling",
    ],
)
def test_an_answer_on_three_lines(text):
    assert pairs(text) == [("Name the colours.", "Red, green, blue"), KIM]


@pytest.mark.parametrize(
    "card", [("Where are the Andes?", "South America"), ("Who were the authors?", "Ann and Bob")]
)
def test_short_lines_under_a_whole_answer_are_no_list(card):
    assert pairs("Q: {}\nA: {}\nMusic Round\nTen points each\nQ: Who?\nA: Ann".format(*card))[0] == card


def test_markdown_keeps_powers_and_brackets():
    assert pairs("1. Is (2+1)*3*(4+1) big?\nAnswer: 2**3 or 3**2", "quiz.md") == [
        ("Is (2+1)*3*(4+1) big?", "2**3 or 3**2")
    ]


def test_code_in_a_question_is_not_the_quiz():
    text = "1. Who wrote Emma?\nAnswer: Austen\n2. What is in this?\n```\n[[1], [2]]\n```\nAnswer: Lists"
    assert pairs(text, "quiz.md") == [EMMA, ("What is in this? [[1], [2]]", "Lists")]
