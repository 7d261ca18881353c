"""A list such as "1. Who?<tab>Ann" is also a table. Cards that were printed from that keep their codes."""

from itertools import pairwise

from msgspec.structs import replace

from appliance.cards.reading.delimited import read_delimited
from appliance.cards.reading.found import Found
from appliance.cards.reading.table import Row
from appliance.cards.reading.text import clean
from appliance.core.errors import Refusal


def keep_codes_of_rows(found: Found, lines: list[str]) -> None:
    try:
        cells_at = {f"line {row.line}": row.cells for row in read_delimited(lines, None).rows}
    except Refusal:  # it is too large for a table, so no card came from one
        return
    for table in (each.table for each in found.rounds if each.table.fields):
        table.rows[:] = [_as_written(row, cells_at.get(table.place(row.line), [])) for row in table.rows]


def _as_written(row: Row, cells: list[str]) -> Row:
    question, answer = map(clean, row.cells[:2])
    for asked, given in pairwise(filter(None, map(clean, cells))):
        if question and answer and question in asked and answer in given:
            return replace(row, stored={question: asked, answer: given})
    return row
