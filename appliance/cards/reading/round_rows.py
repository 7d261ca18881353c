"""Where a spreadsheet's rounds begin: at a row that only names one, or by its column of rounds."""

import re
from collections.abc import Collection
from functools import lru_cache

from msgspec.structs import replace

from appliance.cards.reading.columns.layout import Layout
from appliance.cards.reading.finding.wording import asks, is_title_like, round_beside_title, round_heading
from appliance.cards.reading.found import Heading
from appliance.cards.reading.limits import MAX_CELL_LENGTH
from appliance.cards.reading.table import Row
from appliance.cards.reading.text import clean

_NUMBERED = re.compile(r"[0-9]{1,3}(?:$|[.:)] | [-–—] )")
_NO_TITLE = re.compile(r"\W*[0-9]{0,3}\W*")  # a dash, or the number of a row that is still blank
_LONGEST_ROUND_NUMBER = len("Round seventeen: ")
_MOST_WORDS = 3  # in a bare title. More may be a question that lacks its answer


def with_titles_joined(layout: Layout) -> Layout:
    """A round's number and its title, where a question and its answer should be, become one cell."""
    left, right = sorted(map(layout.fields.index, ("question", "answer")))
    titles = {
        at: found
        for at, row in enumerate(layout.rows[:-1])
        if right < len(row.cells) and len(row.cells[left]) <= _LONGEST_ROUND_NUMBER
        if (found := round_beside_title([cell for cell in row.cells if cell.strip()]))
        if row.cells[left].strip() and row.cells[right].strip()
    }
    if 2 * len(titles) > len(layout.rows) or all(each.number != 1 for each in titles.values()):
        return layout
    rows = [*layout.rows]
    for at, each in titles.items():
        rows[at] = replace(rows[at], cells=[*[""] * left, f"Round {each.number}: {each.title}"])
    return replace(layout, rows=rows)


def heading_rows(layout: Layout, cards: Collection[int]) -> dict[int, Heading]:
    """By line. A bare title counts only if the table starts with one, and has another."""
    lone = {row.line: text for row in layout.rows if row.line not in cards and (text := lone_cell(row))}
    named = {line: found for line, text in lone.items() if (found := round_heading(text, stands_out=True))}
    bare = {
        line: Heading(text)
        for line, text in lone.items()
        if is_title_like(text) and not asks(text) and len(text.split()) <= _MOST_WORDS
        if not _NO_TITLE.fullmatch(text)
    }
    return bare | named if len(bare | named) > 1 and layout.rows[0].line in bare else named


def heading_in_column(row: Row, column: int) -> Heading | None:
    """None for an empty cell, which goes with the one above, as when they are merged."""
    return _heading(row.cells[column][:MAX_CELL_LENGTH]) if column < len(row.cells) else None


def lone_cell(row: Row) -> str:
    filled = {cell for cell in row.cells if cell.strip()}
    return clean(filled.pop()[:MAX_CELL_LENGTH]) if len(filled) == 1 else ""


@lru_cache(maxsize=256)
def _heading(cell: str) -> Heading | None:
    if not (text := clean(cell)):
        return None
    return round_heading(f"Round {text}" if _NUMBERED.match(text) else text, stands_out=True) or Heading(text)
