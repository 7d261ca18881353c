"""What every kind of file is turned into before its meaning is worked out."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from msgspec import Struct

from appliance.cards.reading.options import AnswersFrom, Field
from appliance.core.errors import Refusal

NO_ANSWER = "it has no answer"

Remarks = defaultdict[int, list[str]]  # by line: what a host should know of a row that is kept


class Row(Struct, frozen=True, gc=False):
    line: int
    cells: list[str]  # as written
    fault: str = ""  # why the row can't be used
    stored: dict[str, str] | None = None  # a formatted cell's value, by the text that it shows
    unread: tuple[tuple[int, Callable[[], Exception]], ...] = ()  # what to raise if that column is used
    is_typed: bool = False  # its columns of choices hold right answers


def stored_after_rewording(stored: dict[str, str] | None, old: str, new: str) -> dict[str, str]:
    """A card's code still comes from the words as typed, so that a printed one goes on scanning."""
    stored = stored or {}
    return stored | {new: stored.get(old, old)}


class Table(Struct, frozen=True):
    rows: list[Row]  # without the blank ones
    source: Literal["text", "workbook", "json", "document"]
    warnings: tuple[str, ...] = ()
    hidden_columns: frozenset[int] = frozenset()
    name: str = ""  # where the file has several
    places: tuple[str, ...] = ()  # by line, if those aren't the file's own
    fields: tuple[Field, ...] = ()  # if its reader knows them. It then has no headings
    answers_from: AnswersFrom | None = None  # likewise

    def place(self, line: int) -> str:
        """A row as its author would look for it."""
        if self.places:
            return self.places[line]
        unit = {"text": "line", "json": "question"}.get(self.source, "row")
        return f"{unit} {line} of {self.name}" if self.name else f"{unit} {line}"


class BadRow(Exception):
    """One row can't become a card. The message says why, to follow "line 7 skipped:"."""


@contextmanager
def as_a_bad_row() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        why = str(refusal).removesuffix(".")
        raise BadRow(why[0].lower() + why[1:]) from refusal
