"""OpenDocument workbooks. They hold each cell's text as it is shown, which calamine doesn't give."""

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse

from appliance.cards.reading.limits import MAX_COLUMNS, MAX_LINE_LENGTH, MAX_XML_TAGS
from appliance.cards.reading.options import Options
from appliance.cards.reading.shifts import marked
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.workbooks.sheets import SheetSizes, sheets_to_read, visible_rows
from appliance.core.errors import Refusal

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_VALUES = ("string-value", "value", "date-value", "boolean-value")  # for a cell that a program left unshown


class _Sheet:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self.height = self.width = 0
        self.is_visible = True

    def add_column(self, column: Element) -> None:
        first, self.width = self.width, self.width + _repeats(column, "columns")
        if _is_hidden(column):
            self.hidden_columns.update(range(first, min(self.width, MAX_COLUMNS)))

    def add_row(self, row: Element, size: SheetSizes) -> None:
        first, self.height = self.height + 1, self.height + _repeats(row, "rows")
        cells, fault = _cells(row)
        if cells or fault:
            rows = size.filled(Row(line, cells, fault) for line in range(first, self.height + 1))
            self.rows += rows
            self.hidden_rows.update(each.line for each in rows if _is_hidden(row))


def read_ods(content: bytes, options: Options) -> dict[str, Table]:
    try:
        sheets = _sheets(content)
    except (ParseError, LookupError, ValueError, RecursionError) as error:
        raise Refusal(f"The workbook is damaged ({error}).") from error
    names = sheets_to_read({name: sheet.is_visible for name, sheet in sheets.items()}, options.sheet)
    chosen = {name: sheets[name] for name in names}
    return {
        name: visible_rows(sheet.rows, sheet.hidden_rows, frozenset(sheet.hidden_columns))
        for name, sheet in chosen.items()
    }


def _sheets(content: bytes) -> dict[str, _Sheet]:
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise ValueError("it declares entities")
    sheets = {}
    styles: dict[str | None, dict[str, str]] = {}
    sheet, size, held = _Sheet(), SheetSizes(), 0
    for event, element in iterparse(io.BytesIO(content), ("start", "end")):
        if event == "start":
            held += 1
            if held > MAX_XML_TAGS:
                raise Refusal("The workbook has too many styles, rows or shapes. Save the questions as CSV.")
        elif element.tag == f"{_TABLE}table-row":
            sheet.add_row(element, size)
            held -= sum(1 for _ in element.iter()) - 1
            element.clear()
        elif element.tag == f"{_TEXT}span":
            element.text = marked(
                element.text or "", _shift(styles.get(element.get(f"{_TEXT}style-name"), {}))
            )
        elif element.tag == f"{_TABLE}table-column":
            sheet.add_column(element)
        elif element.tag == f"{_STYLE}style":
            styles[element.get(f"{_STYLE}name")] = dict(pair for each in element for pair in each.items())
        elif element.tag == f"{_TABLE}table":
            sheet.is_visible = (
                styles.get(element.get(f"{_TABLE}style-name"), {}).get(f"{_TABLE}display") != "false"
            )
            sheets[element.get(f"{_TABLE}name", "")], sheet = sheet, _Sheet()
    return sheets


def _cells(row: Element) -> tuple[list[str], str]:
    """Up to the last that is filled; or why they can't be used."""
    cells: list[str] = []
    column = 0
    for cell in row:
        text, count = _shown(cell), _repeats(cell, "columns")
        if text.strip():
            if column + count > MAX_COLUMNS:
                return [], f"it has more than {MAX_COLUMNS} columns"
            cells += [""] * (column - len(cells)) + [text[:MAX_LINE_LENGTH]] * count
        column += count
    return cells, ""


def _shown(cell: Element) -> str:
    if cell.tag != f"{_TABLE}table-cell":  # it lies under a merged one
        return ""
    text = "\n".join("".join(_words(paragraph)) for paragraph in cell.iterfind(f"{_TEXT}p"))
    return text or next(filter(None, (cell.get(_OFFICE + name) for name in _VALUES)), "")


def _words(element: Element) -> Iterator[str]:
    yield _SPACES.get(element.tag) or element.text or ""
    for inner in element:
        yield from _words(inner)
        yield inner.tail or ""


def _shift(style: dict[str, str]) -> int:
    position = style.get(f"{_STYLE}text-position", "0")  # such as "super 58%" or "-33% 58%"
    return 0 if position.startswith("0") else -1 if position.startswith(("sub", "-")) else 1


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}-repeated", "1")))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"
