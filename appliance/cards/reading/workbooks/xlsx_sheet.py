"""What calamine leaves untold about a sheet: whether it is safe to load, what is hidden, and the formats."""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from appliance.cards.reading.limits import MAX_COLUMNS, MAX_SHEET_AREA
from appliance.core.errors import Refusal
from appliance.core.words import few

# The groups: "row" or nothing for a cell, the place's letters and digits, the style, hidden, and empty.
_ROW_OR_CELL = re.compile(
    rb"""<(?:\w++:)?+(?:c|(row))(?=[\s/>])(?:\s++(?:
        r\s*+=\s*+["']([A-Za-z]*+)0*([0-9]{1,12})[0-9]*+["'] | s=["']([0-9]{1,9})["']
        | (hidden=["'](?:1|true)|ht=["']0(?:\.0+)?)["'] | [^\s<>=]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+')
    ))*[^<>/]*+(/>|></)?""",
    re.VERBOSE,
)
_ERROR = re.compile(  # its place, and the error, which may follow a formula
    rb"""<(?:\w++:)?+c(?=[^<>]*\st=["']e["'])[^<>]*?\sr=["']([A-Z]{1,3}[0-9]{1,7})["'][^<>]*+>"""
    rb"(?:\s*+<(?:\w++:)?+f\b[^<>]*+>(?:[^<]*+</(?:\w++:)?+f>)?)?\s*+<(?:\w++:)?+v>(#[!-;?-Z_]{1,20})<"
)
_COLUMNS = re.compile(rb"<(?:\w+:)?col\s[^<>]*")
_SETTING = re.compile(rb"""\s(min|max|hidden|width)=["']([^"']*)""")


class Survey(Struct, frozen=True):
    """Rows count from 1, as a spreadsheet's do, and columns from 0."""

    hidden_rows: set[int]
    hidden_columns: frozenset[int]
    formats: dict[int, dict[int, str]]  # by row and column, for the filled cells that have one


def survey(name: str, sheet: bytes, format_of_style: Mapping[bytes, str]) -> Survey:
    hidden_rows: set[int] = set()
    formats: dict[int, dict[int, str]] = {}
    row = column = width = height = 0
    row_digits = b""
    for tag in _ROW_OR_CELL.finditer(sheet):
        is_row, letters, digits, style, hidden, empty = tag.groups()
        # A row or a cell that doesn't give its place follows the one before.
        if is_row:
            row, row_digits, column = int(digits) if digits else row + 1, digits, 0
            if hidden:
                hidden_rows.add(row)
            continue
        column = _column_number(letters) if letters else column + 1
        if empty:
            continue
        line = row if digits == row_digits or not digits else int(digits)
        if column > width:
            width = column
        if line > height:
            height = line
        if format_of_style and (code := format_of_style.get(style or b"0")):
            formats.setdefault(line, {})[column - 1] = code
    # calamine allocates the whole rectangle, so one stray far-off value would abort the program.
    if width * height > MAX_SHEET_AREA:
        raise Refusal(
            f'The values of sheet "{name}" reach row {height:,} and column {width:,}, '
            f"which spans more than {MAX_SHEET_AREA:,} cells. Delete the far-off ones."
        )
    return Survey(hidden_rows, _hidden_columns(sheet), formats)


def error_warnings(sheet: bytes) -> tuple[str, ...]:
    """calamine gives such a cell as an empty one."""
    cells = _ERROR.findall(sheet) if b">#" in sheet else []
    named = [f"{place.decode()} ({error.decode()})" for place, error in cells]
    return (f"Cells with a spreadsheet error are read as empty: {few(named, 10)}.",) if named else ()


def column_name(index: int) -> str:
    first, last = divmod(index, 26)
    return (column_name(first - 1) if first else "") + chr(ord("A") + last)


def _hidden_columns(sheet: bytes) -> frozenset[int]:
    hidden: set[int] = set()
    for tag in _COLUMNS.finditer(sheet, 0, max(0, sheet.find(b"sheetData"))):
        settings = dict(_SETTING.findall(tag[0]))
        if settings.get(b"hidden") in (b"1", b"true") or settings.get(b"width") == b"0":
            first, last = (int(settings.get(end, 0)) for end in (b"min", b"max"))
            hidden.update(range(max(first, 1) - 1, min(last, MAX_COLUMNS)))
    return frozenset(hidden)


@lru_cache(maxsize=1024)
def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters[:7].upper():
        number = number * 26 + letter - ord("A") + 1
    return number
