"""A setter's file of answers to try on the marker."""

from pathlib import Path

from msgspec import Struct

from appliance.cards.reading.delimited import read_delimited
from appliance.cards.reading.limits import MAX_BYTES, MAX_CELL_LENGTH, too_large
from appliance.cards.reading.table import Row
from appliance.cards.reading.text import clean, decode, fold, lines_of, quoted
from appliance.core.errors import Refusal

_NEEDED = ("question", "answer", "typed")
_LABELS = dict.fromkeys(("yes", "y", "true", "right", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "wrong", "0"), False
)
_TITLE_ROWS = 10  # that may come before the headings


class Trial(Struct, frozen=True):
    question: str
    answer: str
    typed: str
    kind: str = ""
    right: bool | None = None  # what a fair host would say


def read_trials(path: Path) -> list[Trial]:
    """No row is skipped, since the results are given in the rows' order."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Can't read {path}: {error.strerror or error}.") from error
    try:
        return _trials(data)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from refusal


def _trials(data: bytes) -> list[Trial]:
    if len(data) > MAX_BYTES:
        raise too_large()
    if data.startswith(b"PK\x03\x04"):
        raise Refusal("It is a workbook. Save it as CSV.")
    rows = read_delimited(lines_of(decode(data, None)[0] if data else ""), None).rows
    for place, row in enumerate(rows[:_TITLE_ROWS]):
        headings = list(map(fold, row.cells))
        if set(_NEEDED) <= set(headings):
            if twice := [name for name in _NEEDED if headings.count(name) > 1]:
                raise Refusal(f"It has two columns headed {twice[0]}.")
            return [_trial(each, headings) for each in rows[place + 1 :]]
    raise Refusal("It needs columns headed question, answer and typed.")


def _trial(row: Row, headings: list[str]) -> Trial:
    cells = dict(zip(headings, map(clean, row.cells), strict=False))
    label = fold(cells.get("right", ""))
    if row.fault:
        problem = row.fault
    elif "".join(row.cells[len(headings) :]).strip():
        problem = 'there are more cells than headings. Put "quotes" round text that has a comma'
    elif not cells.get("answer"):
        problem = "there is no answer"
    elif any(len(cells.get(name, "")) > MAX_CELL_LENGTH for name in _NEEDED):
        problem = f"a cell has more than {MAX_CELL_LENGTH:,} characters"
    elif label and label not in _LABELS:
        problem = f"`right` is {quoted(label)}, and must be yes or no"
    else:
        question, answer, typed = (cells.get(name, "") for name in _NEEDED)
        return Trial(question, answer, typed, cells.get("kind", ""), _LABELS.get(label))
    raise Refusal(f"In line {row.line}, {problem}.")
