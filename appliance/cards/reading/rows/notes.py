"""A row's note. No card is lost for it, but whatever is left out of it is named."""

from appliance.cards.reading.limits import MAX_CELL_LENGTH
from appliance.cards.reading.table import Row
from appliance.cards.reading.text import clean, quoted

_LONGEST_WORD = 40


def note_in(row: Row, columns: list[int]) -> tuple[str, str]:
    """The note, and a remark if it isn't whole."""
    unread = {column for column, _ in row.unread}.intersection(columns)
    note = clean(" ".join(row.cells[at] for at in columns if at < len(row.cells) and at not in unread))
    if len(note) > MAX_CELL_LENGTH:
        space = note.rfind(" ", MAX_CELL_LENGTH - _LONGEST_WORD, MAX_CELL_LENGTH)
        end = space if space > 0 else MAX_CELL_LENGTH - 1
        why = (
            f"its note is longer than {MAX_CELL_LENGTH:,} characters, and is cut before {quoted(note[end:])}"
        )
        return f"{note[:end]}…", why
    if unread:
        return note, "its note's number or date is left out, as its format is unclear. Retype it as text"
    return note, ""
