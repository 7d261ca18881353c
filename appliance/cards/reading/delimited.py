"""CSV, TSV and two-column text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from appliance.cards.reading.columns.headings import find_headings, heading_fields
from appliance.cards.reading.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_LINE_LENGTH,
    MAX_ROWS,
    too_many_cards,
)
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.text import is_question
from appliance.core.errors import Refusal

# In order of preference: the later a separator, the likelier it is to be part of a sentence.
_SEPARATORS = ("\t", ";", "|", "::", ",", " - ", " – ", " — ", " = ")
_SAMPLE_ROWS = 200
_MAX_LINES_IN_A_ROW = 50  # a quote still open after that was never closed


def read_delimited(lines: list[str], separator: str | None) -> Table:
    if separator in ('"', "\n", "\r", " "):
        raise Refusal("--separator can't be a quotation mark, a line end or a lone space.")
    if declared := re.fullmatch(r'"?sep=(.)"?', lines[0], re.IGNORECASE):  # Excel's convention
        separator, lines = separator or declared[1], ["", *lines[1:]]
    separator = separator or likeliest_separator(lines)
    rows, cells = [], 0
    for row in _rows(lines, separator):
        rows.append(row)
        cells += len(row.cells) - row.cells.count("")
        if len(rows) > MAX_ROWS:
            raise too_many_cards()
        if cells > MAX_CELLS:
            raise Refusal(f"It has more than {MAX_CELLS:,} filled cells. Split it up.")
    return Table(rows, "text")


def as_pasted(lines: list[str]) -> list[str]:
    """A sheet that was saved as CSV, with tabs for separators and without its quotes. Other text stays."""
    if not (separator := next((each for each in ";," if _is_padded(first_rows(lines, each))), "")):
        separator = next((each for each in ",;" if _widths(first_rows(lines, each)) == {1}), "")
    if not separator:
        return lines
    pasted = ["" if not line.strip(',;" ') else line for line in lines]
    for row in _rows(lines, separator):
        if not row.fault:
            own = "\t".join(row.cells).rstrip().split("\n")
            pasted[row.line - 1 : row.line - 1 + len(own)] = own
    return pasted


def _is_padded(rows: list[Row]) -> bool:
    """With empty cells, to one width. Typed lines may each have a comma by chance."""
    return len(_widths(rows)) == 1 and any("" in row.cells for row in rows)


def _widths(rows: list[Row]) -> set[int]:
    return {len(row.cells) for row in rows}


def likeliest_separator(lines: list[str]) -> str:
    return max(_SEPARATORS, key=lambda candidate: _fitness(lines, candidate))


def first_rows(lines: list[str], separator: str) -> list[Row]:
    return list(islice(_rows(lines[: 50 * _SAMPLE_ROWS], separator), _SAMPLE_ROWS))


def _fitness(lines: list[str], separator: str) -> tuple[int, float, int]:
    """Known headings decide; then splitting most rows alike; then leaving questions whole."""
    rows = first_rows(lines, separator)
    index = find_headings(rows)
    known = 0 if index is None else sum(field is not None for field in heading_fields(rows[index].cells))
    split = [row.cells for row in rows if len(row.cells) > 1]
    alike = max(Counter(map(len, split)).values(), default=0) / max(len(rows), 1)
    return known, min(alike, 0.6), sum(any(map(is_question, cells)) for cells in split)


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    quoted_row = _QuotedRows(separator).read if len(separator) == 1 else None
    index = 0
    while index < len(lines):
        line, length = lines[index], 1
        try:
            if len(line) > MAX_LINE_LENGTH:
                raise csv.Error(f"it is longer than {MAX_LINE_LENGTH:,} characters")
            if quoted_row and '"' in line:
                cells, length = quoted_row(lines, index)
            else:
                cells = line.split(separator)
            if len(cells) > MAX_COLUMNS:
                if "".join(cells[MAX_COLUMNS:]).strip():
                    raise csv.Error(f"it has more than {MAX_COLUMNS} columns")
                del cells[MAX_COLUMNS:]
            if "".join(cells).strip():
                yield Row(index + 1, cells)
        except csv.Error as error:
            yield Row(index + 1, [], str(error))
        index += length


class _QuotedRows:
    """One csv reader that can start a row at any line, and so carry on after a bad one."""

    def __init__(self, separator: str) -> None:
        self._separator = separator
        self._lines: list[str] = []
        self._next = self._end = 0
        # Strict, because a lenient reader lets one stray quote swallow the rows after it.
        self._reader = csv.reader(
            iter(self._feed, None), delimiter=separator, skipinitialspace=True, strict=True
        )

    def read(self, lines: list[str], start: int) -> tuple[list[str], int]:
        """The row's cells, and how many lines it takes."""
        self._lines, self._next, self._end = lines, start, min(start + _MAX_LINES_IN_A_ROW, len(lines))
        try:
            return next(self._reader), self._next - start
        except csv.Error:
            return _hand_typed_row(lines[start], self._separator), 1

    def _feed(self) -> str:
        if self._next == self._end:
            raise csv.Error
        self._next += 1
        return self._lines[self._next - 1] + "\n"


def _hand_typed_row(line: str, separator: str) -> list[str]:
    """Cells such as `"Jaws" was directed by whom?`, whose quotes are part of the text."""
    cells = []
    pending: list[str] = []
    quotes = 0
    for piece in line.split(separator):
        pending.append(piece)
        quotes += piece.count('"')
        if quotes % 2 == 0 or not pending[0].lstrip().startswith('"'):
            cell = separator.join(pending).strip()
            is_wrapped = len(cell) > 1 and cell[0] == cell[-1] == '"'
            cells.append(cell[1:-1].replace('""', '"') if is_wrapped else cell)
            pending, quotes = [], 0
    if pending:
        raise csv.Error("a quotation mark is never closed")
    return cells
