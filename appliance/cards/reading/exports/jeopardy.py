"""Jeopardy's clues. In most public files, the column headed Answer is what is read out."""

from msgspec.structs import replace

from appliance.cards.reading.columns.first_row import SAMPLE_ROWS
from appliance.cards.reading.columns.headings import heading_fields, heading_key
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.text import clean

_ITS_OWN_HEADINGS = {"cluevalue", "airdate", "dailydouble", "dailydoublevalue", "shownumber"}


def mended(table: Table, index: int) -> Table:
    headings, body = table.rows[index].cells, table.rows[index + 1 :]
    fields = heading_fields(headings)
    if _ITS_OWN_HEADINGS.isdisjoint(map(heading_key, headings)) or "answer" not in fields:
        return table
    asked, given = fields.index("question"), fields.index("answer")
    sample = [row.cells for row in body[:SAMPLE_ROWS] if len(row.cells) > max(asked, given)]
    warnings, headings = table.warnings, [*headings]
    if 3 * sum(len(cells[given]) > len(cells[asked]) for cells in sample) > 2 * len(sample):
        headings[asked], headings[given] = headings[given], headings[asked]
        warnings += ("As in Jeopardy, its Answer column is read out, and its Question column is the answer.",)
    value = fields.index("points") if "points" in fields else -1
    rows = [_plain(row, value) for row in body]
    return replace(
        table,
        rows=[*table.rows[:index], replace(table.rows[index], cells=headings), *rows],
        warnings=warnings,
    )


def _plain(row: Row, value: int) -> Row:
    """The final clue has no value, and quotation marks come with backslashes."""
    cells = [
        "" if at == value and not cell.strip(" $0.,") else cell.replace('\\"', '"').replace("\\'", "'")
        for at, cell in enumerate(row.cells)
    ]
    written = {clean(new): clean(old) for new, old in zip(cells, row.cells, strict=True) if "\\" in old}
    return replace(row, cells=cells, stored=written | (row.stored or {}) or None)
