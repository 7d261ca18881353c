"""Anki's "Notes in Plain Text" and "Cards in Plain Text"."""

import re
from itertools import takewhile

from appliance.cards.reading.columns.guessing import are_list_marks
from appliance.cards.reading.columns.headings import heading_fields
from appliance.cards.reading.delimited import read_delimited
from appliance.cards.reading.exports.html_text import text_and_pictures
from appliance.cards.reading.found import Entry, Found, FoundRound, table_of
from appliance.cards.reading.limits import MAX_CELL_LENGTH
from appliance.cards.reading.options import Field
from appliance.cards.reading.table import Row
from appliance.cards.reading.text import clean

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:tags|deck|notetype|guid) column):(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c([0-9]{1,3})::([^{}]{0,500}?)(?:::[^{}]{0,200})?\}\}")
_MARKUP = re.compile(r"\w</(?:b|i|u|div|span)>|&nbsp;|\S<br ?/?>\S|\{\{c1::|\[sound:|<img src=")
_SOUND = re.compile(r"\[sound:([^\[\]]{1,200})\]")
_MOST_GAPS = 20


def fits(sample: list[str], suffix: str) -> bool:
    """Before 2022 an export had no settings, and only its HTML shows what it is."""
    if not sample or _SETTING.match(sample[0]):
        return bool(sample)
    is_tabbed = suffix not in (".csv", ".tsv") and all("\t" in line for line in sample)
    has_headings = "question" in heading_fields(sample[0].split("\t"))
    is_tabbed = is_tabbed and not are_list_marks([line.partition("\t")[0] for line in sample])
    return (
        is_tabbed
        and not has_headings
        and 4 * sum(bool(_MARKUP.search(line)) for line in sample) > len(sample)
    )


def read(lines: list[str]) -> Found:
    top = list(takewhile(lambda line: not line.strip() or _SETTING.match(line.lstrip()), lines))
    settings = {
        found[1].lower(): found[2].strip() for line in top if (found := _SETTING.match(line.lstrip()))
    }
    named = settings.get("separator", "")
    separator = _SEPARATORS.get(named.lower(), named if len(named) == 1 else None)
    columns = {
        name.removesuffix(" column"): int(value) - 1
        for name, value in settings.items()
        if name.endswith(" column") and re.fullmatch("[1-9][0-9]?", value)
    }
    rows = read_delimited([""] * len(top) + lines[len(top) :], separator).rows
    is_html = settings.get("html", "true").lower() == "true"
    return Found([FoundRound(table_of([each for row in rows for each in _entries(row, columns, is_html)]))])


def _entries(row: Row, columns: dict[str, int], is_html: bool) -> list[Entry]:
    front, back, *more = [cell for at, cell in enumerate(row.cells) if at not in columns.values()] + ["", ""]
    cells: dict[Field, str] = {}
    if 0 <= columns.get("deck", -1) < len(row.cells) and (deck := row.cells[columns["deck"]]) != "Default":
        cells["category"] = deck.rpartition("::")[2]
    written = front, back
    front, front_has_more = _side(front, is_html, cells, "picture", "audio")
    back, back_has_more = _side(back, is_html, cells, "answer_picture", "answer_audio")
    has_more = front_has_more or back_has_more or (is_html and any("<img" in each for each in more))
    remarks = ("Only the first picture and sound of a front or a back are read",) * has_more
    notes = [text_and_pictures(each)[0] if is_html else each for each in more]
    place = f"line {row.line}"
    if len(front) > 2 * MAX_CELL_LENGTH or not (
        gaps := sorted({int(gap[1]) for gap in _CLOZE.finditer(front)})
    ):
        # An export of cards, and not of notes, starts each back with its front.
        back = back.strip().removeprefix(front.strip()) if len(front.split()) > 2 else back
        if not front.strip() and cells.keys() & {"picture", "audio"}:
            front = "What is this?"
        cells["note"] = " ".join(notes)
        entry = Entry(place, front, back, cells=cells, fault=row.fault, remarks=remarks)
        if (front, back) != written:  # a card that was printed with its HTML keeps its code
            entry.stored = {clean(front): clean(written[0]), clean(back): clean(written[1])}
        return [entry]
    cells["note"] = " ".join([back, *notes])
    entries = [
        Entry(place, *_with_gap(front, gap), cells=cells, remarks=remarks) for gap in gaps[:_MOST_GAPS]
    ]
    if len(gaps) > _MOST_GAPS:
        entries.append(Entry(f"part of {place}", "", fault=f"only a note's first {_MOST_GAPS} gaps are read"))
    return entries


def _side(
    field: str, is_html: bool, cells: dict[Field, str], picture: Field, audio: Field
) -> tuple[str, bool]:
    """Its text, and whether it has more media than a card takes."""
    text, pictures = text_and_pictures(field) if is_html else (field, [])
    if pictures:
        cells[picture] = pictures[0]
    if sound := _SOUND.search(text):
        cells[audio] = sound[1]
    text, sounds = _SOUND.subn("", text)
    return text, len(pictures) > 1 or sounds > 1


def _with_gap(text: str, number: int) -> tuple[str, str]:
    hidden = [gap[2] for gap in _CLOZE.finditer(text) if int(gap[1]) == number]
    return _CLOZE.sub(lambda gap: "_____" if int(gap[1]) == number else gap[2], text), ", ".join(hidden)
