"""A row's cells, parsed: everything about a card that needs no look at the other rows."""

import re
from collections import Counter
from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

from appliance.cards.reading.columns.answer_columns import check_not_run_together, choice_columns
from appliance.cards.reading.columns.headings import heading_key, part_label
from appliance.cards.reading.columns.layout import Layout
from appliance.cards.reading.limits import MAX_CELL_LENGTH
from appliance.cards.reading.options import Field, Options
from appliance.cards.reading.rows.answers import Keyed, is_label
from appliance.cards.reading.rows.notes import note_in
from appliance.cards.reading.rows.shaped import SHAPE_FIELDS, shaped
from appliance.cards.reading.rows.values import is_nothing, parse_flag, parse_list, parse_points
from appliance.cards.reading.table import BadRow, Remarks, Row, Table
from appliance.cards.reading.text import clean, clean_all, fold, is_question, quoted, unescape
from appliance.core.card_media import MEDIA_KEYS
from appliance.core.cards import FEWEST_CLUES, MAX_CHOICES, MOST_CLUES, Card
from appliance.core.words import counted

_SINGLE: tuple[Field, ...] = ("question", "answer", "points", "level", "category", "bonus", "code", "picture")
_LENIENT: tuple[Field, ...] = ("skip", "note", "pronounce", "round")  # no row is lost for these
_QUOTE_IT = "Put quotation marks around a text that contains the separator"
_FORMULA_ERROR = re.compile(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|ERROR!)")


class ParsedRow(Struct, gc=False):
    question: str
    keyed: Keyed
    wrong: list[str]
    accepted: list[str]
    points: int | None
    note: str
    shaped: str
    level: str
    bonus: bool
    category: str
    code: str
    picture: str
    stored: dict[str, str] | None  # what the file holds, by the text that the card shows for it
    media: dict[str, str] | None = None  # the cells for its clips and its answer's picture, by their field
    clues: tuple[str, ...] = ()
    pronounce: str = ""


class RowParser:
    def __init__(self, table: Table, layout: Layout, options: Options, remarks: Remarks) -> None:
        self._layout, self._remarks = layout, remarks
        self._width = len(layout.fields)
        self._lenient = [at for at, field in enumerate(layout.fields) if field in _LENIENT]
        self._is_text = table.source == "text"
        self._has_lists = table.source != "json" and not table.fields  # theirs are in columns already
        self._split = options.split
        # An absent field reads the empty cell that `_used_cells` puts after the last column.
        self._singles = itemgetter(*[(layout.columns(field) or [self._width])[0] for field in _SINGLE])
        self._media = {
            field: column
            for column, field in enumerate(layout.fields)
            if field in MEDIA_KEYS and field != "picture"
        }
        self._notes = layout.columns("note")
        self._shape_columns = {field: at for at, field in enumerate(layout.fields) if field in SHAPE_FIELDS}
        self._parts = {
            part_label(layout.headings[at]) if layout.headings else f"Part {number}": at
            for number, at in enumerate(layout.columns("part"), 1)
        }
        self._pronounce = layout.columns("pronounce")
        self._clues = layout.columns("clue")
        self._choices = choice_columns(layout)
        self._wrong = layout.columns("wrong")
        self._accepted = layout.columns("accepted")
        for columns in (self._choices, self._wrong, self._accepted):
            if len(columns) == 1 and self._has_lists and not self._split:
                check_not_run_together(layout, columns[0])
        self._headings = [clean(heading).casefold() for heading in layout.headings]
        self._question_heading = self._headings[layout.fields.index("question")] if self._headings else None
        # An answer of "Answer 2" names a column, so nothing is left to count.
        self._letter_of_heading = {
            self._headings[column]: letter
            for column, letter in zip(self._choices, "ABCDEFGH", strict=False)
            if column < len(self._headings) and re.fullmatch(r"\D+\d", self._headings[column])
        }
        widths = Counter(len(row.cells) for row in layout.rows)
        self._usual_width = max(self._width, max(widths, key=widths.__getitem__, default=0))
        # Open Trivia DB's responses are often saved as CSV with their HTML entities left in.
        keys = [heading_key(heading) for heading in layout.headings]
        self._has_entities = self._has_lists and any(key.startswith("incorrectanswers") for key in keys)

    def parse(self, row: Row) -> ParsedRow | None:
        """None for a row with nothing in it for us: a template's numbered blank, or the headings again."""
        if row.fault:
            raise BadRow(row.fault)
        raw = self._used_cells(row)
        cells = clean_all(raw)
        question, answer, points, level, category, bonus, code, picture = self._singles(cells)
        if self._is_text and len(row.cells) > self._width:
            self._check_extra_cells(row, question)
        is_blank = not any(cells) and is_nothing(self._note_in(row))
        if is_blank or (question.casefold() == self._question_heading and self._repeats_headings(cells)):
            return None
        if row.unread:
            self._check_formats(row)
        keys = ""
        if question and (self._shape_columns or self._parts):
            question, answer, keys = self._shaped(question, answer, raw)
        choices = self._entries(self._choices, raw, cells) if self._choices else []
        accepted = self._entries(self._accepted, raw, cells) if self._accepted else []
        answer, accepted, choices = (
            _typed(answer, accepted, choices) if row.is_typed else (answer, accepted, choices)
        )
        if not question or not answer or "#" in (question[0], answer[0]):
            _check_text("question", question)
            _check_text("answer", answer)
        if question == answer:
            raise BadRow("its question and its answer are the same")
        if answer[-1] == "?" and self._is_text:
            self._check_question_is_whole(question, raw)
        if self._letter_of_heading and choices and answer not in choices:
            answer = self._letter_of_heading.get(answer.casefold(), answer)
        return ParsedRow(
            question,
            Keyed(row.line, answer, choices),
            self._entries(self._wrong, raw, cells) if self._wrong else [],
            accepted,
            parse_points(points if not row.stored or points.isdigit() else row.stored.get(points, points)),
            self._note_in(row) if self._notes else "",
            keys,
            level,
            _is_bonus(bonus, points, level),
            category,
            code if not row.stored or code.isdigit() else row.stored.get(code, code),  # not 1,234
            picture,
            row.stored,
            {field: cells[column] for field, column in self._media.items()} if self._media else None,
            self._clues_in(cells) if self._clues else (),
            self._pronounce_in(row) if self._pronounce else "",
        )

    def unfinished(self, row: Row) -> tuple[Card, dict[str, str]]:
        """What a host can mend of a row that makes no card, and its cells for media."""
        cells = [clean(cell[:MAX_CELL_LENGTH]) for cell in row.cells[: self._width]]
        cells += [""] * (self._width + 1 - len(cells))
        question, *_, category, _, _, picture = self._singles(cells)
        choices = tuple(dict.fromkeys(filter(None, (cells[at] for at in self._choices))))
        card = Card(
            question=question,
            choices=choices if 2 <= len(choices) <= MAX_CHOICES else (),
            accepted=tuple(filter(None, (cells[at] for at in self._accepted))),
            category=category,
            note=self._note_in(row),
        )
        return card, {"picture": picture} | {field: cells[at] for field, at in self._media.items()}

    def _clues_in(self, cells: list[str]) -> tuple[str, ...]:
        clues = tuple(filter(None, (cells[at] for at in self._clues)))
        if clues and not FEWEST_CLUES <= len(clues) <= MOST_CLUES:
            raise BadRow(
                f"it has {counted(len(clues), 'clue')}, and a card takes {FEWEST_CLUES} to {MOST_CLUES}"
            )
        return clues

    def _pronounce_in(self, row: Row) -> str:
        at = self._pronounce[0]
        return row.cells[at] if at < len(row.cells) else ""

    def _note_in(self, row: Row) -> str:
        note, remark = note_in(row, self._notes)
        if remark and remark not in self._remarks[row.line]:
            self._remarks[row.line].append(remark)
        return note

    def _shaped(self, question: str, answer: str, raw: list[str]) -> tuple[str, str, str]:
        parts = {label: clean(raw[at]) for label, at in self._parts.items()}
        found = shaped(question, answer, {field: raw[at] for field, at in self._shape_columns.items()}, parts)
        if found.keys and any(raw[column].strip() for column in (*self._choices, *self._wrong)):
            raise BadRow("a list, an order or a nearest number has no choices")
        return found

    def _used_cells(self, row: Row) -> list[str]:
        """One for each column, blank where it is skipped or a note, and a blank one more."""
        raw = row.cells[: self._width]
        raw += [""] * (self._width + 1 - len(raw))
        for index in self._lenient:
            raw[index] = ""
        if len("".join(raw)) > MAX_CELL_LENGTH:
            self._check_lengths(raw)
        return [unescape(cell) for cell in raw] if self._has_entities else raw

    def _check_formats(self, row: Row) -> None:
        for column, trouble in row.unread:
            if column < self._width and column not in self._lenient:
                raise trouble()

    def _check_extra_cells(self, row: Row, question: str) -> None:
        """A separator left unquoted inside a text moves every cell after it along."""
        is_cut_short = len(row.cells) > self._usual_width and question and not is_question(question)
        if is_cut_short or "".join(row.cells[self._width :]).strip():
            raise BadRow(f"it has {len(row.cells)} cells where {self._width} are expected. {_QUOTE_IT}")

    def _check_question_is_whole(self, question: str, raw: list[str]) -> None:
        rest = raw[(self._layout.columns("answer") or [self._width])[0]]
        if not is_question(question) and rest[:1] == " " and rest[1:2].islower():
            raise BadRow(f"its question seems to run on into its answer, {quoted(rest)}. {_QUOTE_IT}")

    def _check_lengths(self, raw: list[str]) -> None:
        for field, cell in zip(self._layout.fields, raw, strict=False):
            if len(cell) > MAX_CELL_LENGTH:
                raise BadRow(f"its {field} is longer than {MAX_CELL_LENGTH:,} characters")

    def _repeats_headings(self, cells: list[str]) -> bool:
        pairs = zip(self._layout.fields, cells, self._headings, strict=False)
        return all(field in _LENIENT or cell.casefold() == heading for field, cell, heading in pairs)

    def _entries(self, columns: list[int], raw: list[str], cells: list[str]) -> list[str]:
        if len(columns) == 1 and self._has_lists:
            return [clean(entry) for entry in parse_list(raw[columns[0]], self._split)]
        return [cells[index] for index in columns]


@lru_cache(maxsize=1024)
def _is_bonus(flag: str, points: str, level: str) -> bool:
    return parse_flag(flag, "Bonus") or "bonus" in (points.casefold(), level.casefold())


def _typed(key: str, accepted: list[str], choices: list[str]) -> tuple[str, list[str], list[str]]:
    """Beside choices, a key such as "1" or "1,2" only points at them."""
    given = [*filter(None, choices)]
    answer, *others = given if given and (not key or is_label(key)) else [key, *given]
    return answer, others + accepted, []


def is_totals(row: Row) -> bool:
    first = next((cell for cell in row.cells if cell.strip()), "")
    return fold(first).rstrip(":") in ("total", "totals", "grand total", "sum", "summe")


def _check_text(field: Field, text: str) -> None:
    if not text:
        raise BadRow(f"it has no {field}")
    if text[0] == "#" and _FORMULA_ERROR.fullmatch(text):
        raise BadRow(f"its {field} is the spreadsheet error {text}")
