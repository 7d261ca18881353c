"""Other programs' exports, other workbooks, and a spreadsheet's rounds, parts and clues."""

import struct
from pathlib import Path

import pytest

from appliance.cards.deck_cards import in_its_shape
from appliance.cards.reading.doubts import Doubt
from appliance.cards.reading.options import Options, amended
from appliance.cards.reading.reader import read_bytes, read_deck
from appliance.cards.reading.workbooks.xls import check_area
from appliance.core.errors import Refusal
from tests.cards.test_reading_workbooks import workbook

QUIZZES = Path(__file__).parent / "quizzes"


def read(data, name="quiz.txt", **options):
    return read_bytes(data.encode() if isinstance(data, str) else data, name, Options(**options))


def cards(data, **options):
    return read(data, **options).deck.cards


def pairs(data, **options):
    return [(card.question, card.answer) for card in cards(data, **options)]


def filed(data, **options):
    return [(card.category, card.answer) for card in cards(data, **options)]


def test_gift():
    reading = read(
        r"""$CATEGORY: $course$/top/Space
::One::[html]<p>Which is <b>red</b>?</p>{~Venus#No =Mars#Yes ~%50%Pluto ####It is rust.}
::Two::The Moon goes round {=Earth =%100%the Earth =%50%us} once a month.

Pluto is a planet.{FALSE#No#Yes}

$CATEGORY: Sums
When did Apollo 11 land? {#
=%50%1970

=1969:1 # Near enough
}

Pick a number. {#1..3}

What is \{2 \+ 2\}\: a set? {=Yes \#1}

Match them. {=France -> Paris =Peru -> Lima}

Which is true? {~2 + 2 = 5 =2 + 2 \= 4}

Write an essay. {}

Just a remark."""
    )
    assert [(card.category, card.question, card.answer, card.accepted) for card in reading.deck.cards] == [
        ("Space", "Which is red?", "Mars", ()),
        ("Space", "The Moon goes round _____ once a month.", "Earth", ("the Earth",)),
        ("Space", "Pluto is a planet.", "False", ()),
        ("Sums", "When did Apollo 11 land?", "1969", ()),
        ("Sums", "Pick a number.", "1 to 3", ("1", "2", "3")),
        ("Sums", r"What is {2 \+ 2}: a set?", "Yes #1", ()),
        ("Sums", "Match them.", "France: Paris; Peru: Lima", ()),
    ]
    assert (reading.deck.cards[0].choices, reading.deck.cards[0].note) == (
        ("Venus", "Mars", "Pluto"),
        "It is rust.",
    )
    assert reading.warnings[:2] == (
        "Feedback on a single answer is left out: line 2, line 5.",
        "Feedback on a single answer is left out: line 8.",
    )
    assert sorted(warning.split()[1] for warning in reading.warnings[2:]) == ["20", "22", "24"]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('#html:true\nWho?\tAnn<img src="a.png"><img src="b.png">', "of a front or a back are read: line 2."),
        ("#html:true\nWho?[sound:a.mp3][sound:b.mp3]\tAnn", "of a front or a back are read: line 2."),
        ('Who? {=Ann<img src="a.png"> ~Bo}', "or in an answer, is left out: line 1."),
    ],
)
def test_media_that_a_card_has_no_room_for_is_named(text, warning):
    plain = "Where?\tRome" if "\t" in text else "Where? {=Rome}"
    assert read(f"{text}\n\n{plain}").warnings[0].endswith(warning)


def test_anki():
    text = (
        "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        "#tags column:6\n"
        'x1;Basic;Quiz::Science;What is 10<sup>2</sup>?;"100; a hundred";easy\n'
        "x2;Cloze;Default;{{c1::Lima::a city}} is in {{c2::Peru}}.;;\n"
    )
    assert pairs(text) == [
        ("What is 10²?", "100; a hundred"),
        ("_____ is in Peru.", "Lima"),
        ("Lima is in _____.", "Peru"),
    ]
    assert cards(text)[0].category == "Science"
    assert pairs("#separator:tab\n#html:false\nWhat does <b> do?\tBold") == [("What does <b> do?", "Bold")]


def test_quizlet():
    both = [("terse", "brief; curt"), ("arid", "dry"), ("vast", "huge")]
    assert pairs("terse\tbrief; curt;arid\tdry;vast\thuge") == both
    assert pairs("terse,brief, curt;arid,dry;vast,huge;")[0] == ("terse", "brief, curt")
    reading = read("terse\tbrief;curt;arid\tdry;vast\thuge")
    assert ([card.answer for card in reading.deck.cards], len(reading.warnings)) == (["huge"], 3)


def test_typed_rows():
    blooket = (
        '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,'
        '"Answer 3\n(Optional)",'
        '"Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n'
        "1,Two and two?,4,four,,20,,,typing\n2,One and one?,2,1,3,20,1\n"
    )
    quizizz = (
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Answer explanation\n"
        '"Text of the question\n\n(required)",Question Type,Text for option 1,,,The correct option,\n'
        "Two and two?,Fill-in-the-Blank,4,four,,,\n"
        "One and one?,Multiple Choice,2,1,3,1,Sums\nTea?,Poll,Yes,No,,,\n"
    )
    for text in (blooket, quizizz):
        assert [(card.answer, card.accepted, len(card.choices)) for card in cards(text)] == [
            ("4", ("four",), 0),
            ("2", (), 3),
        ]
    assert read(quizizz).warnings == ("line 7 skipped: a poll has no right answer.",)


def test_clues_under_the_heading_answer():
    rows = [
        ("This planet has the widest rings of all", "What is Saturn?"),
        ("This city is on the Seine", "Paris"),
    ]
    with pytest.raises(Doubt) as asked:
        read("Answer;Question\n" + "\n".join(map(";".join, rows)))
    assert asked.value.remedies[0].options == {"columns": "question,answer"}
    for headings in ("question;answer", "answer;question"):
        assert pairs(f"{headings};air_date\n" + "\n".join(map(";".join, rows))) == rows
    assert pairs("Question;Answer\narid;very dry, like a desert") == [("arid", "very dry, like a desert")]


@pytest.mark.parametrize("suffix", [".xls", ".ods"])
def test_other_workbooks_read_as_an_xlsx_does(suffix):
    """LibreOffice saved both from the xlsx."""
    found = pairs((QUIZZES / f"formatted-cells{suffix}").read_bytes())
    xlsx = read_deck(QUIZZES.parent / "samples" / "formatted-cells.xlsx").deck.cards
    assert found == [(card.question, card.answer) for card in xlsx]


@pytest.mark.parametrize(
    "text",
    [
        "Round,Question,Answer\nBooks,Who?,Ann\n,Why?,So\nRound 2: Places,Where?,Rome",
        "Round 1: Books\nQuestion,Answer\nWho?,Ann\nWhy?,So\n\nRound 2: Places\nQuestion,Answer\nWhere?,Rome",
        "Round 1: Books\nNo,Question,Answer\n1,Who?,Ann\n2,Why?,So\nRound 2: Places\n1,Where?,Rome",
        "Question,Answer\nBooks,\nWho?,Ann\nWhy?,So\nPlaces,\nWhere?,Rome",
        workbook(
            {
                "1": [["Round 1 - Books"], ["Q", "A"], ["Who?", "Ann"], ["Why?", "So"]],
                "Places": [["Where?", "Rome"]],
            }
        ),
        workbook(
            {
                "Questions": [
                    ["Round 1: Books"],
                    [1, "Who?"],
                    [2, "Why?"],
                    ["Round 2: Places"],
                    [1, "Where?"],
                ],
                "Answers": [["Round 1"], [1, "Ann"], [2, "So"], ["Round 2"], [1, "Rome"]],
            }
        ),
    ],
    ids=["column", "rows", "rows among numbers", "bare rows", "sheets", "a sheet of answers"],
)
def test_a_spreadsheet_keeps_its_rounds(text):
    assert filed(text) == [("Books", "Ann"), ("Books", "So"), ("Places", "Rome")]
    assert read(text).warnings == ()


def test_an_answer_to_one_sheets_doubt_leaves_the_others_alone():
    data = workbook(
        {
            "Books": [["Answer", "Question"], ["Ann", "Who?"]],
            "Places": [["Question", "City"], ["Where?", "Rome"]],
        }
    )
    with pytest.raises(Doubt, match='"Places"') as asked:
        read(data)
    settled = read_bytes(data, "quiz", amended(Options(), asked.value.remedies[0].options))
    assert [card.answer for card in settled.deck.cards] == ["Ann", "Rome"]


@pytest.mark.parametrize(
    "text",
    [
        "Question,Artist,Title\nWhat is it?,Abba,Waterloo",
        "Question,Answer: Artist,Part: Title\nWhat is it?,Abba,Waterloo",
        "Question,Parts\nWhat is it?,Artist: Abba | Title: Waterloo",
    ],
)
def test_parts(text):
    (card,) = cards(text)
    assert [(part.label, part.answer) for part in in_its_shape(card).parts] == [
        ("Artist", "Abba"),
        ("Title", "Waterloo"),
    ]


def test_what_could_be_parts_is_not_taken_for_them():
    assert pairs("Question,Answer,Artist,Title\nWhich year?,1974,Abba,Waterloo") == [("Which year?", "1974")]
    with pytest.raises(Doubt) as asked:
        read("Question,Answer 1,Answer 2\nWho?,Ann,Bob")
    assert [each.options["columns"] for each in asked.value.remedies] == [
        "question,part,part",
        "question,answer,accepted",
    ]


def test_clues_and_notes():
    reading = read(
        "Question,Clue 1,Clue 2,Answer,Fun fact,Note\nWho?,Hard,Easy,Ann,A fact.,A note.\nWhy?,One,,So,,"
    )
    assert [(card.clues, card.note) for card in reading.deck.cards] == [(("Hard", "Easy"), "A fact. A note.")]
    assert reading.warnings == ("line 3 skipped: it has 1 clue, and a card takes 2 to 6.",)


def test_an_old_word_file_is_named_as_one():
    xls = (QUIZZES / "formatted-cells.xls").read_bytes()
    with pytest.raises(Refusal, match=r"Save it as \.docx"):
        read(xls.replace("Workbook".encode("utf-16-le"), "Document".encode("utf-16-le")))


def test_an_xls_that_would_fill_the_memory_is_refused_before_it_is_loaded():
    far_off = b"".join(struct.pack("<5H", 0x201, 6, row, 255, 0) for row in range(20_000))
    with pytest.raises(Refusal, match="4,000,000 cells"):
        check_area(far_off)
    check_area(far_off[:10_000])
