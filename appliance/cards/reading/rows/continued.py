"""A question, an answer or a note that goes on in the rows below, as under a merged cell."""

from msgspec.structs import replace

from appliance.cards.reading.columns.layout import Layout
from appliance.cards.reading.finding.long_answers import as_one_answer
from appliance.cards.reading.finding.wording import round_heading
from appliance.cards.reading.round_rows import lone_cell
from appliance.cards.reading.rows.values import is_nothing
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.text import clean, is_question, quoted

_MOST_ROWS = 50
_FEWEST_WORDS = 4  # in the start of a question. Fewer may be a round's title


def with_rows_joined(table: Table, layout: Layout) -> Layout:
    """Each with a warning. Rows that could as well be choices, or lack a question, stay apart."""
    if table.fields or table.source == "json" or "answer" not in layout.fields:
        return layout
    joiner, rows, warnings = _Joiner(table, layout), [*layout.rows], []
    for start, group in reversed(joiner.groups().items()):
        if row := joiner.joined(group):
            rows[start : start + len(group)] = [row]
            warnings.append(joiner.warning(row, group[-1]))
    return replace(layout, rows=rows, warnings=(*layout.warnings, *reversed(warnings)))


class _Joiner:
    def __init__(self, table: Table, layout: Layout) -> None:
        self._table, self._layout = table, layout
        self._asked, self._given = layout.fields.index("question"), layout.fields.index("answer")
        self._notes = layout.columns("note")
        self._choices = layout.columns("choice") + layout.columns("wrong")

    def groups(self) -> dict[int, list[Row]]:
        """Of several rows, by where they start."""
        rows, groups, start = self._layout.rows, dict[int, list[Row]](), 0
        for at, row in enumerate(rows):
            question = _cell(row, self._asked)
            may_go_on = at and (not question or question[0].islower()) and at - start < _MOST_ROWS
            if may_go_on and self._goes_on(rows[start:at], row):
                groups[start] = rows[start : at + 1]
            else:
                start = at
        return groups

    def _goes_on(self, group: list[Row], row: Row) -> bool:
        top, above = group[0], group[-1]
        if _cell(row, self._asked) and not self._is_cut_short(group, row):
            return False
        height = 1 + (self._table.source == "text") * "".join(above.cells).count("\n")
        if row.line != above.line + height or row.fault or row.unread:
            return False
        may_differ = (self._asked, self._given, *self._notes)
        return (
            bool(_cell(top, self._asked))
            and all(
                at in may_differ or _cell(row, at) in ("", _cell(top, at)) for at in range(len(row.cells))
            )
            and not all(is_nothing(_cell(row, at)) for at in may_differ)
            and not round_heading(lone_cell(row), stands_out=True)
        )

    def _is_cut_short(self, group: list[Row], row: Row) -> bool:
        """Its question, of which `row` may have the rest."""
        text = " ".join(_texts(group, self._asked))
        has_ended = is_question(text) or text.endswith((".", "!")) or len(text.split()) < _FEWEST_WORDS
        is_another = _cell(row, self._given) and _texts(group, self._given)
        is_the_rest = text[:1].isupper() and _cell(row, self._asked).split()[0].islower()
        return is_the_rest and not (has_ended or is_another)

    def joined(self, group: list[Row]) -> Row | None:
        question, answers = " ".join(_texts(group, self._asked)), _texts(group, self._given)
        are_keys = len(answers) > 1 and any(_cell(group[0], at) for at in self._choices)
        if are_keys or not (answer := as_one_answer(question, answers)):
            return None
        cells = group[0].cells + [""] * (len(self._layout.fields) - len(group[0].cells))
        cells[self._asked], cells[self._given] = question, answer
        for at in self._notes:
            cells[at] = " ".join(_texts(group, at))
        return replace(group[0], cells=cells, stored=self._stored(group, cells))

    def _stored(self, group: list[Row], cells: list[str]) -> dict[str, str]:
        """A card that was printed from one of the rows alone keeps its code."""
        both = (self._asked, self._given)
        stored = {text: value for row in group for text, value in (row.stored or {}).items()}
        if alone := next((row for row in group if all(_cell(row, at) for at in both)), None):
            for at in both:
                text = clean(_cell(alone, at))
                stored[cells[at]] = stored.get(text, text)
        return stored

    def warning(self, row: Row, last: Row) -> str:
        return (
            f"{self._table.place(row.line)}: it goes on to {self._table.place(last.line)}, "
            f"and is read as one card, with the answer {quoted(row.cells[self._given])}."
        )


def _cell(row: Row, column: int) -> str:
    return row.cells[column].strip() if column < len(row.cells) else ""


def _texts(rows: list[Row], column: int) -> list[str]:
    return [text for row in rows if (text := clean(_cell(row, column)))]
