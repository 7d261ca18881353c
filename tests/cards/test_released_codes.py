"""Printed cards go on scanning. The codes in released-codes.json are those that commit 0a42249 gave."""

import json
import re
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from appliance.cards.reading.options import Options
from appliance.cards.reading.reader import read_bytes
from appliance.cards.shelf import Shelf
from tests.cards.test_reading_workbooks import workbook

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "released-codes.json").read_text(encoding="utf-8"))
HEAD = ["Question", "Answer"]
SHOWN = {
    "10<sup>-1</sup>": "10⁻¹",
    "10<sup>−2</sup>": "10⁻²",
    "10<sup>&#8722;3</sup>": "10⁻³",
    "10⁻⁴ or 10<sup>-5</sup>": "10⁻⁴ or 10⁻⁵",
    "2<sup>x</sup> + 2<sup>y</sup>": "2^x + 2^y",
    "2<sup>a</sup>": "2^a",
    "2<sup>x-1</sup>": "2^(x-1)",
    "2<sup>n+1</sup>": "2ⁿ⁺¹",
    "9<sup>1/2</sup>": "9^(1/2)",
    "e<sup>iπ</sup>": "e^iπ",
    "1<sup>st </sup>or 2<sup>n</sup><sup>d</sup>": "1st or 2nd",
    "N<sup>o</sup> 5": "Nº 5",
    "H<sub>2</sub>O": "H₂O",
    "a<sub>n</sub>": "a_n",
}


def sheet(rows):
    """Its texts may have <sup> and <sub>, and one that starts with # is an error."""

    def runs(cell):
        pieces = re.split(r"&lt;(su[pb])&gt;(.*?)&lt;/su[pb]&gt;", cell[1].replace("&amp;#", "&#"))
        ways = {"sup": "superscript", "sub": "subscript"}
        run = '<r>{}<t xml:space="preserve">{}</t></r>'.format
        rest = (
            run(f'<rPr><vertAlign val="{ways[way]}"/></rPr>', text) + (after and run("", after))
            for way, text, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
        )
        return run("", pieces[0]) + "".join(rest)

    file = BytesIO()
    with zipfile.ZipFile(BytesIO(workbook({"Quiz": rows}))) as plain, zipfile.ZipFile(file, "w") as rich:
        for name in plain.namelist():
            xml = plain.read(name).decode()
            xml = re.sub(r't="inlineStr"><is><t>(#.*?)</t></is>', r't="e"><f>Z1</f><v>\1</v>', xml)
            rich.writestr(name, re.sub("<t>(.*?)</t>", runs, xml))
    return file.getvalue()


def listed(line):
    rows = [(1, "Who wrote Emma?", "Austen"), (2, "Where is Rome?", "Italy"), (3, "Is it red?", "No")]
    return "\n".join(line.format(*row) for row in rows).encode()


FILES = {
    "raised.xlsx": sheet([HEAD, *([f"What is {text}?", text] for text in SHOWN)]),
    "choices.xlsx": sheet(
        [
            [*HEAD, "A", "B", "C"],
            ["A tenth?", "B", "A. 10<sup>-2</sup>", "B. 10<sup>-1</sup>", "C. 10<sup>x</sup>"],
            ["Least?", "C", "A. 1", "B. 2", "C. 2<sup>-1</sup>"],
            ["A hundred?", "A", "10<sup>2</sup>", "102", "20"],
        ]
    ),
    "wrong.xlsx": sheet([[*HEAD, "Wrong answers"], ["A tenth?", "0.1", "10<sup>-2</sup>\n10<sup>x</sup>"]]),
    "times.xlsx": sheet([HEAD, ["Lap?", (83.4 / 86_400, "mm:ss.0")], ["When?", (45_000.123456, "d mmm")]]),
    "codes.xlsx": sheet(
        [
            [*HEAD, "Code"],
            ["Who?", "Ann", (12345, "0000000")],
            ["Where?", "Rome", (1234, "#,##0")],
            ["When?", "Now", (5012345678900, "0.00E+00")],
        ]
    ),
    "errors.xlsx": sheet([[*HEAD, "Points", "Wrong 1", "Wrong 2"], ["Who?", "Ann", "#REF!", "Bo", "#N/A"]]),
    "numbered.txt": listed("{}. {}\t{}"),
    "dashes.txt": listed("{}) {} - {} (of course)"),
    "bullets.txt": listed("- {1}|{2}"),
    "labelled.csv": listed("Q: {1},A: {2}"),
    "categories.txt": listed("{}. {}\t{}\tAnything"),
    "anki.txt": b"#separator:tab\n#html:true\n" + listed("{1}&nbsp;\t<b>{2}</b>"),
    "charset.csv": 'Question,Answer\nWho typed <meta charset="koi8-r">?,Zoë'.encode(),
    "jeopardy.csv": b'Show Number\tQuestion\tAnswer\n1\tHe made \\"Jaws\\" in 1975\tSpielberg',
    **{path.name: path.read_bytes() for path in (HERE / "samples").iterdir() if path.name in RELEASED},
}


@pytest.mark.parametrize("name", FILES)
def test_a_card_that_the_release_printed_scans_as_that_card(name):
    deck, shelf = read_bytes(FILES[name], name).deck, Shelf(None)
    shelf.add(deck)
    assert tuple(shelf.find(code) for code in RELEASED[name].split()) == deck.cards


@pytest.mark.parametrize("word", ["Piñata", "Città"])
def test_a_file_too_short_to_show_its_encoding_says_so_and_keeps_its_codes_once_told(word):
    data, name = f"Question,Answer\nWhat?,{word}".encode("cp1252"), f"{word}.csv"
    assert "too few words to be sure of its encoding" in read_bytes(data, name).warnings[0]
    told = read_bytes(data, name, Options(encoding="cp1252"))
    assert ([card.code for card in told.deck.cards], list(told.warnings)) == ([RELEASED[name]], [])


def test_raised_and_lowered_text_stays_apart():
    assert [card.answer for card in read_bytes(FILES["raised.xlsx"], "q.xlsx").deck.cards] == [
        *SHOWN.values()
    ]


def test_a_spreadsheet_error_is_named():
    assert read_bytes(FILES["errors.xlsx"], "q.xlsx").warnings == (
        "Cells with a spreadsheet error are read as empty: C2 (#REF!), E2 (#N/A).",
    )
