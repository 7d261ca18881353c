"""Excel's workbooks from before 2007. xlrd gives their cells' formats, which calamine doesn't."""

import io
import struct
from itertools import pairwise
from typing import Any

import olefile
import xlrd

from appliance.cards.reading.archives import reading_with_a_library
from appliance.cards.reading.limits import MAX_SHEET_AREA, too_wide
from appliance.cards.reading.options import Options
from appliance.cards.reading.shifts import marked
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.workbooks.format_codes import GENERAL, built_in_code
from appliance.cards.reading.workbooks.sheets import SheetSizes, sheets_to_read, visible_rows
from appliance.cards.reading.workbooks.shown_rows import ShownRows
from appliance.core.errors import Refusal

_FIRST_OWN_FORMAT = 164
_CELL = struct.Struct("<4H")  # a record's kind and length, and then a cell's row and column
_ONE_CELL = {0x06, 0xD6, 0xFD, 0x201, 0x203, 0x204, 0x205, 0x206, 0x27E, 0x406}
_SEVERAL_CELLS = {0xBD, 0xBE}  # which end with their last column
_END_OF_SHEET = 0x0A


def read_xls(data: bytes, options: Options) -> dict[str, Table]:
    with reading_with_a_library():
        book = xlrd.open_workbook(
            file_contents=_records(data),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
        shown, size, sheets = ShownRows(options, bool(book.datemode)), SheetSizes(), {}
        codes = [_code(book, style.format_key) for style in book.xf_list]
        for name in sheets_to_read(dict.fromkeys(book.sheet_names(), True), options.sheet):
            sheet = book.sheet_by_name(name)
            if options.sheet or not sheet.visibility:
                sheets[name] = visible_rows(
                    size.filled(_row(sheet, index, codes, shown) for index in range(sheet.nrows)),
                    {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden},
                    frozenset(index for index, column in sheet.colinfo_map.items() if column.hidden),
                )
            book.unload_sheet(name)
    return sheets


def _records(data: bytes) -> bytes:
    """xlrd can find these too, but then follows a damaged file's sectors round in a circle for ever."""
    with olefile.OleFileIO(io.BytesIO(data)) as file:
        name = next(filter(file.exists, ("Workbook", "Book")), None)
        if name is None:
            raise Refusal(
                "It is an old Word or PowerPoint file, or one with a password. "
                "Save it as .docx, .pptx or .xlsx, without a password."
            )
        if max(file.get_size(name), file.root.size) > len(data):
            raise ValueError("it is cut short")
        records: bytes = file.openstream(name).read()
    if not records.startswith(b"\x09"):
        raise ValueError("it holds no workbook")
    check_area(records)
    return records


def check_area(records: bytes) -> None:
    """xlrd fills each row up to its last cell, so a small file could take all the memory."""
    widths: dict[int, int] = {}
    at = area = 0
    while at + _CELL.size <= len(records):
        kind, length, row, column = _CELL.unpack_from(records, at)
        at += 4 + length
        if kind == _END_OF_SHEET:
            widths.clear()
        elif kind in _ONE_CELL or kind in _SEVERAL_CELLS:
            width = 1 + (column if kind in _ONE_CELL else int.from_bytes(records[at - 2 : at], "little"))
            area += max(0, width - widths.get(row, 0))
            widths[row] = max(width, widths.get(row, 0))
            if area > MAX_SHEET_AREA:
                raise too_wide()


def _code(book: Any, number: int) -> str:
    own = book.format_map.get(number) if number >= _FIRST_OWN_FORMAT or 5 <= number <= 8 else None
    code: str = (own and own.format_str) or built_in_code(str(number))
    return GENERAL if code.casefold() in (GENERAL.casefold(), "@") else code


def _row(sheet: Any, index: int, codes: list[str], shown: ShownRows) -> Row:
    cells = sheet.row(index)
    formats = {at: codes[cell.xf_index] for at, cell in enumerate(cells) if cell.value != ""}
    values = [*map(_value, cells)]
    for at in formats:
        if runs := sheet.rich_text_runlist_map.get((index, at)):
            values[at] = _with_marks(str(values[at]), runs, sheet.book.font_list)
    return shown.row(index + 1, values, formats)


def _with_marks(text: str, runs: list[tuple[int, int]], fonts: list[Any]) -> str:
    """Each run is where a font starts. Its escapement is 1 if it is raised, and 2 if it is lowered."""
    return text[: runs[0][0]] + "".join(
        marked(text[start:end], {1: 1, 2: -1}.get(fonts[font].escapement, 0))
        for (start, font), (end, _) in pairwise([*runs, (len(text), 0)])
    )


def _value(cell: Any) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#N/A")
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
