"""Sheets that are written like a document: all in one column, or with the answers apart."""

import re
from collections.abc import Mapping

from appliance.cards.reading.columns.guessing import LIST_MARK
from appliance.cards.reading.columns.headings import ROWS_SEARCHED, find_headings
from appliance.cards.reading.documents.blocks import Block, Budget, Grid, Line, lines_from
from appliance.cards.reading.finding.finder import find_quiz
from appliance.cards.reading.finding.wording import (
    ANSWER_LABEL,
    QUESTION_LABEL,
    key_heading,
    round_heading,
)
from appliance.cards.reading.found import Found
from appliance.cards.reading.limits import MAX_DOCUMENT_LINES
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.text import clean, quoted

UNNAMED_SHEET = re.compile(
    r"(?:sheet|tabelle|feuil|feuille|hoja|foglio|planilha|blad|лист) ?[0-9]*", re.IGNORECASE
)


def as_a_document(sheets: Mapping[str, Table]) -> Found | None:
    """None if they are ordinary tables."""
    tables = sheets.values()
    if sum(len(table.rows) for table in tables) > MAX_DOCUMENT_LINES:
        return None
    if any(find_headings(table.rows) is not None for table in tables):
        return None
    rows = [row for table in tables for row in table.rows][1:]  # a title may say "Quiz with answers"
    lone = [cells[0] for row in rows if len(cells := filled_cells(row)) == 1]
    has_a_key = any(
        key_heading(clean(title[:200])) for title in [*lone, *(sheets if len(sheets) > 1 else ())]
    )
    if not has_a_key and any(has_columns(table.rows) for table in tables):
        return None
    budget = Budget()
    found = find_quiz(
        [each for name in sheets for each in _blocks(name, sheets[name], len(sheets) > 1, budget)]
    )
    found.remarks += [warning for table in tables for warning in table.warnings]
    return found if found.has_answers or has_a_key else None


def has_columns(rows: list[Row]) -> bool:
    """Besides one that numbers or labels them."""
    top = [[cell.strip() for cell in filled_cells(row)] for row in rows[:ROWS_SEARCHED]]
    if start_with_labels(rows[:ROWS_SEARCHED]):
        top = [
            cells[1:] if _is_a_label(cells[0]) or cells[0].isdecimal() or round_heading(cells[0]) else cells
            for cells in top
            if cells
        ]
    return 2 * sum(len(cells) > 1 for cells in top) > min(2, len(rows))


def start_with_labels(rows: list[Row]) -> bool:
    """Or with nothing. Bare numbers may be answers, unless they count up."""
    left = min((at for row in rows for at, cell in enumerate(row.cells) if cell.strip()), default=0)
    firsts = [row.cells[left].strip() for row in rows if "".join(row.cells[left + 1 :]).strip()]
    count_up = [*dict.fromkeys(filter(str.isdecimal, firsts))][:3] in (["1", "2"], ["1", "2", "3"])
    labels = sum(not first or _is_a_label(first) or (count_up and first.isdecimal()) for first in firsts)
    return 3 * labels > 2 * len(firsts)


def _is_a_label(cell: str) -> bool:
    return any(label.fullmatch(cell) for label in (LIST_MARK, QUESTION_LABEL, ANSWER_LABEL))


def filled_cells(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell.strip()]


def _blocks(name: str, table: Table, is_one_of_several: bool, budget: Budget) -> list[Block]:
    of = f" of {quoted(name)}" * is_one_of_several
    rows = [
        [
            lines_from([(cell, "")], Line("", table.place(row.line) + of), budget)
            for at, cell in enumerate(row.cells)
            if at not in table.hidden_columns
        ]
        for row in table.rows
    ]
    heading = Line(clean(name), f"sheet {quoted(name)}", heading=1, gap=True)
    return [heading, Grid(rows)] if of and not UNNAMED_SHEET.fullmatch(name) else [Grid(rows)]
