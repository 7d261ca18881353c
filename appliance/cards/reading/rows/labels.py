"""A "Q:" or an "Answer:" that was typed into every cell of its column."""

import re

from msgspec.structs import replace

from appliance.cards.reading.columns.layout import Layout
from appliance.cards.reading.options import Field
from appliance.cards.reading.table import Row, stored_after_rewording
from appliance.cards.reading.text import clean

_FEWEST = 3  # cards, to show a habit
_LABELS: dict[Field, re.Pattern[str]] = {
    "question": re.compile(r"\s*(?:q|question) ?[0-9]{0,3}: +(?=\S)", re.IGNORECASE),
    "answer": re.compile(r"\s*(?:a|ans|answer) ?[0-9]{0,3}: +(?=\S)", re.IGNORECASE),
}


def without_labels(layout: Layout) -> Layout:
    rows, asked, given = layout.rows, layout.fields.index("question"), layout.fields.index("answer")
    has_choices = layout.columns("choice") or layout.columns("wrong")  # "A: Venice" may then be one
    for column in (asked,) if has_choices else (asked, given):
        label = _LABELS[layout.fields[column]]
        cards = (row for row in rows if max(asked, given) < len(row.cells))
        texts = (row.cells[column] for row in cards if row.cells[asked].strip() and row.cells[given].strip())
        if len(rows) >= _FEWEST and all(map(label.match, texts)):
            rows = [_without(label, row, column) for row in rows]
    return replace(layout, rows=rows)


def _without(label: re.Pattern[str], row: Row, column: int) -> Row:
    if column >= len(row.cells) or not (found := label.match(row.cells[column])):
        return row
    cells = [*row.cells]
    cells[column] = cells[column][found.end() :]
    stored = stored_after_rewording(row.stored, clean(row.cells[column]), clean(cells[column]))
    return replace(row, cells=cells, stored=stored)
