"""The sample files, as they are and as spreadsheets and people save them again."""

import csv
import io
import json
import unicodedata
from pathlib import Path

import pytest

from appliance.cards.reading.reader import read_bytes, read_deck

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
TEXT_SAMPLES = {  # encoding, separator, index of the headings
    "clues.csv": ("utf-8", ",", 0),
    "counts-from-zero.csv": ("utf-8", ",", 0),
    "four-columns-no-header.csv": ("utf-8", ";", None),
    "french-letters.csv": ("cp1252", ";", 0),
    "title-rows.csv": ("utf-8-sig", ",", 2),
    "two-columns-no-header.txt": ("utf-8", "\t", None),
}
WITH_HEADINGS = [name for name, (_, _, headings) in TEXT_SAMPLES.items() if headings is not None]


def rows_of(name):
    encoding, separator, headings = TEXT_SAMPLES[name]
    lines = (SAMPLES / name).read_text(encoding=encoding).splitlines()
    return list(csv.reader(lines, delimiter=separator))[headings:]


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def assert_same_cards(name, data):
    cards = read_bytes(data, name).deck.cards
    assert [[card.question, card.answer] for card in cards] == EXPECTED[name]["cards"]
    assert cards == read_deck(SAMPLES / name).deck.cards


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_gives_its_cards(name):
    reading = read_deck(SAMPLES / name)
    assert [[card.question, card.answer] for card in reading.deck.cards] == EXPECTED[name]["cards"]
    assert reading.deck.name == Path(name).stem
    assert not [warning for warning in reading.warnings if "not used" not in warning]


@pytest.mark.parametrize("name", TEXT_SAMPLES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_encodings_and_separators(name, encoding, separator):
    assert_same_cards(name, saved(rows_of(name), delimiter=separator).encode(encoding))


RESAVINGS = {
    "all quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "old Mac line ends": lambda rows: saved(rows, lineterminator="\r"),
    "no last line end": lambda rows: saved(rows).rstrip(),
    "spaces after separators": lambda rows: "\n".join(", ".join(row) for row in rows),
    "padded cells": lambda rows: saved([[f" {cell}\xa0" for cell in row] for row in rows]),
    "blank rows": lambda rows: saved([part for row in rows for part in (row, [], [""] * len(row), [" "])]),
    "title": lambda rows: saved([["Quiz night"], [], *rows]),
    "margins": lambda rows: saved([[], *(["", *row, ""] for row in rows)]),
    "declared separator": lambda rows: "sep=;\n" + saved(rows, delimiter=";"),
    "loose accents": lambda rows: unicodedata.normalize("NFD", saved(rows)),
    "code fence": lambda rows: f"```csv\n{saved(rows)}```\n",
}
HEADING_CHANGES = {
    "upper case": lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]],
    "lower case": lambda rows: [[cell.lower() for cell in rows[0]], *rows[1:]],
    "reversed columns": lambda rows: [row[::-1] for row in rows],
    "unknown column": lambda rows: [["Author", *rows[0]], *(["Sam", *row] for row in rows[1:])],
    "export details": lambda rows: [["Exported", "2024-01-02"], ["Round 1: what's new?"], *rows],
    "headings again": lambda rows: [*rows[:2], rows[0], *rows[2:]],
    "totals": lambda rows: [*rows, ["Total", *["3"] * (len(rows[0]) - 1)]],
}


@pytest.mark.parametrize("name", TEXT_SAMPLES)
@pytest.mark.parametrize("form", RESAVINGS)
def test_resaved_forms(name, form):
    assert_same_cards(name, RESAVINGS[form](rows_of(name)).encode())


@pytest.mark.parametrize("name", WITH_HEADINGS)
@pytest.mark.parametrize("change", HEADING_CHANGES)
def test_rearranged_tables(name, change):
    assert_same_cards(name, saved(HEADING_CHANGES[change](rows_of(name))).encode())


def test_the_same_questions_are_the_same_cards_in_any_format():
    for names in (
        ["opentdb-base64.json", "opentdb-url.json", "opentdb-entities.json"],
        ["kahoot-layout.xlsx", "counts-from-zero.csv"],
        ["title-rows.csv", "two-columns-no-header.txt"],
    ):
        assert len({read_deck(SAMPLES / name).deck.cards for name in names}) == 1
