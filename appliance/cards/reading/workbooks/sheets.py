"""Which sheets and rows of a workbook are read, whatever its format."""

from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from appliance.cards.reading.columns.headings import ROWS_SEARCHED, find_headings
from appliance.cards.reading.columns.layout import find_layout
from appliance.cards.reading.finding.wording import round_heading
from appliance.cards.reading.found import Found, FoundRound, Heading
from appliance.cards.reading.limits import (
    MAX_BYTES,
    MAX_CELL_LENGTH,
    MAX_ROWS,
    MAX_SHEET_AREA,
    MAX_TABLES,
    too_many_cards,
    too_much_in_cells,
    too_wide,
)
from appliance.cards.reading.options import Options
from appliance.cards.reading.shifts import END, as_shown, as_typed
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.text import clean, is_question, quoted
from appliance.cards.reading.workbooks.loose_sheets import (
    UNNAMED_SHEET,
    as_a_document,
    filled_cells,
    has_columns,
)
from appliance.core.errors import Refusal
from appliance.core.words import few


class SheetSizes:
    """The limits are for all of a workbook's sheets together."""

    def __init__(self) -> None:
        self._rows = self._cells = self._characters = 0

    def filled(self, rows: Iterable[Row]) -> list[Row]:
        kept = []
        for row in rows:
            self._cells += len(row.cells)
            self._characters += sum(map(len, row.cells))
            if self._cells > MAX_SHEET_AREA:
                raise too_wide()
            if self._characters > 2 * MAX_BYTES:
                raise too_much_in_cells()
            if (text := "".join(row.cells)).strip() or row.fault:
                kept.append(_with_shifts_shown(row) if END in text else row)
                self._rows += 1
                if self._rows > MAX_ROWS:
                    raise too_many_cards()
        return kept


def _with_shifts_shown(row: Row) -> Row:
    """Its card's code is made from the text as it was typed, like that of any formatted cell."""
    stored = row.stored or {}
    # A cell may list several choices.
    texts = (clean(each) for cell in row.cells if END in cell for each in (cell, *_entries(cell)))
    typed = {text: text for text in texts if END in text} | stored
    return replace(
        row,
        cells=[*map(as_shown, row.cells)],
        stored={clean(as_shown(text)): clean(as_typed(value)) for text, value in typed.items()},
    )


def _entries(cell: str) -> list[str]:
    return [entry for mark in "\n|;,/" if mark in cell for entry in cell[:MAX_CELL_LENGTH].split(mark)]


def sheets_to_read(is_visible: Mapping[str, bool], wanted: str | None) -> list[str]:
    if len(is_visible) > MAX_TABLES:
        raise Refusal(f"It has more than {MAX_TABLES} sheets.")
    if wanted is None:
        return [name for name in is_visible if is_visible[name]]
    if found := [name for name in is_visible if name.casefold() == wanted.casefold()]:
        return found
    names = ", ".join(map(quoted, is_visible))
    raise Refusal(f"It has no sheet called {quoted(wanted)}. Its sheets are {names}.")


def visible_rows(rows: list[Row], hidden: Collection[int], hidden_columns: frozenset[int]) -> Table:
    top = [row for row in rows[:ROWS_SEARCHED] if row.line not in hidden]
    if find_headings(top) is None and (index := find_headings(rows)) is not None:
        hidden = set(hidden) - {rows[index].line}  # hidden headings still say what the columns hold
    left_out = [str(row.line) for row in rows if row.line in hidden]
    notes = (f"Hidden rows are left out: {few(left_out, 10)}.",) if left_out else ()
    return Table([row for row in rows if row.line not in hidden], "workbook", notes, hidden_columns)


def quiz_on_sheets(sheets: Mapping[str, Table], options: Options) -> Found:
    """Each sheet of questions is a round."""
    sheets = {name: table for name, table in sheets.items() if table.rows}
    if not options.columns and (found := as_a_document(sheets)):
        return found
    likely = [name for name, table in sheets.items() if _holds_questions(table)] or list(sheets)
    # Without headings, a round that has no question marks looks like any other table.
    if not any(find_headings(sheets[name].rows) is not None for name in likely):
        likely = [name for name, table in sheets.items() if name in likely or has_columns(table.rows)]
    unused = ", ".join(quoted(name) for name in sheets if name not in likely)
    remarks = [f"Sheets not used: {unused}. --sheet NAME reads one."] if unused else []
    if len(likely) == 1:
        return Found([FoundRound(sheets[likely[0]])], remarks=remarks)
    rounds = [FoundRound(replace(sheets[name], name=quoted(name)), _heading(name)) for name in likely]
    return Found(rounds, remarks=remarks)


def _heading(name: str) -> Heading:
    name = clean(name)
    return round_heading(name, stands_out=True) or Heading("" if UNNAMED_SHEET.fullmatch(name) else name)


def _holds_questions(table: Table) -> bool:
    top = [filled_cells(row) for row in table.rows[:ROWS_SEARCHED]]
    asking = sum(len(cells) > 1 and any(map(is_question, cells)) for cells in top)
    if find_headings(table.rows) is not None or 2 * asking >= len(top):
        return True
    return has_columns(table.rows) and find_layout(table, Options()).doubt is None
