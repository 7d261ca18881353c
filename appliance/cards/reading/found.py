"""What a file's reader hands on: a table for each round, and the text that is in none."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from appliance.cards.reading.options import Field
from appliance.cards.reading.table import Row, Table
from appliance.core.words import few

Purpose = Literal["round", "tie-break", "break"]

_MOST_COLUMNS = 12  # of one field: more than a card can have


class Leftover(Struct, frozen=True):
    """Text that is in no card."""

    place: str  # as its author would look for it, such as "line 7" or "slide 3"
    text: str
    why: str = ""  # to follow "skipped:"
    round: int | None = None  # the round that it stood in, counted from 0


class Problem(Struct, frozen=True):
    """What must be mended before the night is as its author meant it."""

    words: str  # whole sentences
    round: int | None = None  # counted from 0
    question: int | None = None  # within that round, likewise


class Heading(Struct, frozen=True):
    title: str = ""
    number: int | None = None
    purpose: Purpose = "round"

    @property
    def label(self) -> str:
        return self.title or ("" if self.number is None else f"Round {self.number}")


class FoundRound(Struct):
    table: Table
    heading: Heading = Heading()
    intro: str = ""
    problem: str = ""  # to follow the round's name, such as "has ten questions and nine answers"
    leftovers: list[Leftover] = []


class Found(Struct):
    rounds: list[FoundRound]
    title: str = ""
    leftovers: list[Leftover] = []
    remarks: list[str] = []

    @property
    def has_answers(self) -> bool:
        tables = (each.table for each in self.rounds)
        return any(not table.fields or row.cells[1] for table in tables for row in table.rows)


class Entry(Struct):
    """A question from a file that has no columns. Its `answer` is written out, and is among any choices."""

    place: str
    question: str
    answer: str = ""
    accepted: list[str] = []
    choices: list[str] = []
    cells: dict[Field, str] = {}  # its other fields, as a spreadsheet would have them
    fault: str = ""
    stored: dict[str, str] | None = None  # as a row's
    remarks: tuple[str, ...] = ()  # what was left out of it


def table_of(entries: Sequence[Entry]) -> Table:
    single = sorted({field for entry in entries for field in entry.cells})
    accepted = min(_MOST_COLUMNS, max((len(entry.accepted) for entry in entries), default=0))
    choices = min(_MOST_COLUMNS, max((len(entry.choices) for entry in entries), default=0))
    fields: list[Field] = ["question", "answer", *single]
    fields.extend("accepted" for _ in range(accepted))
    fields.extend("choice" for _ in range(choices))
    rows = []
    for line, entry in enumerate(entries):
        cells = [entry.question, entry.answer, *(entry.cells.get(field, "") for field in single)]
        cells += (entry.accepted + [""] * accepted)[:accepted] + (entry.choices + [""] * choices)[:choices]
        rows.append(Row(line, cells, entry.fault, entry.stored))
    places = tuple(entry.place for entry in entries)
    warnings = tuple(
        f"{entry.place}: only the first {accepted} of its other right answers are kept."
        for entry in entries
        if len(entry.accepted) > accepted
    )
    for remark in dict.fromkeys(each for entry in entries for each in entry.remarks):
        warnings += (f"{remark}: {few([entry.place for entry in entries if remark in entry.remarks], 10)}.",)
    return Table(rows, "document", warnings, places=places, fields=tuple(fields), answers_from="text")
