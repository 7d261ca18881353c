"""Naming the columns whose words are in no card."""

from appliance.cards.reading.columns.guessing import LIST_MARK
from appliance.cards.reading.columns.headings import heading_fields, is_of_no_use
from appliance.cards.reading.options import Field
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.text import quoted


def unused_columns(
    table: Table, fields: list[Field], headings: tuple[str, ...], rows: list[Row]
) -> list[str]:
    """A warning, if there are any."""
    names, unused = heading_fields(headings), []
    # In a text, a row that is wider than its headings has a fault of its own.
    width = len(headings) if table.source == "text" else max((len(row.cells) for row in rows), default=0)
    for at in range(max(width, len(headings))):
        heading = headings[at].strip() if at < len(headings) else ""
        if heading and fields[at] == "skip" and not is_of_no_use(heading):
            unused += [quoted(heading)] if names[at] != "skip" or _first_words(rows, at) else []
        elif not heading and (words := _first_words(rows, at)):
            unused.append(f"column {at + 1} ({quoted(words)})")
    return [f"Columns not used: {', '.join(unused)}. --columns can say what they hold."] if unused else []


def _first_words(rows: list[Row], column: int) -> str:
    """Not a row's number, a title on a row of its own, or the mark of a typed row."""
    for row in rows:
        text = row.cells[column].strip() if column < len(row.cells) and not row.is_typed else ""
        is_a_number = not column and (text.isdecimal() or LIST_MARK.fullmatch(text))
        if text and not is_a_number and sum(bool(cell.strip()) for cell in row.cells) > 1:
            return text
    return ""
