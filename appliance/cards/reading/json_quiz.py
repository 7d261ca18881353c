"""JSON from Open Trivia DB and The Trivia API, and any list of questions shaped like theirs."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate

from appliance.cards.reading.columns.headings import heading_fields, heading_key, is_alternative, is_of_no_use
from appliance.cards.reading.exports.open_trivia_db import decoder_of
from appliance.cards.reading.limits import (
    MAX_CARDS,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_NESTING,
    MAX_ROWS,
    too_many_cards,
)
from appliance.cards.reading.options import REPEATABLE
from appliance.cards.reading.table import BadRow, Row, Table
from appliance.cards.reading.text import fold, is_question, quoted
from appliance.core.errors import Refusal
from appliance.core.words import few

_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]])')
_FENCE = re.compile(r"^```\w*", re.MULTILINE)
_ESCAPE = re.compile(rb'\\[\\"]')
_NOT_A_MARK = bytes(range(256)).translate(None, b'"[]{},:')
_STRING = re.compile(rb'"[^"]*+"?')
_SPARE_COMMA = re.compile(r",\s*[\]}]")
_GAP = re.compile(r"\s*")
_LISTS = ("results", "questions", "cards", "data", "items", "quiz")
_FLAGS = ("correct", "isCorrect", "is_correct")
_ROUND_NAMES = ("name", "title", "category", "round")

_Column = tuple[str, int]  # a heading, and a place in its list
_Entry = dict[_Column, str]


def looks_like_json(text: str) -> bool:
    return bool(_START.match(text))


def fenced_json(text: str) -> str:
    """What is in a chat's ``` fences, on the same lines, if that is JSON. Otherwise nothing."""
    pieces = _FENCE.split(text) if "`" in text else []
    if len(pieces) < 2 or not all(map(looks_like_json, pieces[1::2])):
        return ""
    inside = "".join(pieces[1::2])
    if 2 * len(inside) < len(text) and not re.search(r'(?i)\?"|"question"', inside):
        return ""  # a quiz about programming, with some code in it
    return "".join(piece if at % 2 else "\n" * piece.count("\n") for at, piece in enumerate(pieces))


def read_json(text: str) -> Table:
    """A table with a column for each useful key, and for each place in a list of choices."""
    items = [item for document in _documents(text) for item in _questions(document)]
    if len(items) > MAX_ROWS:
        raise too_many_cards()
    blank: _Entry = {}  # with every column so far, in order
    rows: list[Row] = []
    earlier: list[tuple[_Entry, list[Row]]] = []  # the rows from before each new column
    for number, item in enumerate(items, 1):
        try:
            entry = _entry(item, blank)
        except BadRow as fault:
            rows.append(Row(number, [], str(fault)))
            continue
        if len(entry) > len(blank):
            if len(entry) > MAX_COLUMNS:
                raise Refusal(f"Its questions have more than {MAX_COLUMNS} different fields.")
            earlier.append((blank, rows))
            blank, rows = dict.fromkeys(sorted(entry), ""), []
            entry = blank | entry
        rows.append(Row(number, [*entry.values()]))
    headings = [Row(0, [heading for heading, _ in blank])] if blank else []
    widened = [_widened(row, columns, blank) for columns, narrow in earlier for row in narrow]
    return Table(headings + widened + rows, "json", _unused_keys(items))


def _unused_keys(items: list[object]) -> tuple[str, ...]:
    keys = set[str]().union(*(item for item in items if isinstance(item, dict)))
    unused = [quoted(key) for key in sorted(keys)[:MAX_COLUMNS] if not (_column(key) or is_of_no_use(key))]
    return (f"Keys not used: {few(unused, 10)}.",) if unused else ()


def _widened(row: Row, columns: _Entry, blank: _Entry) -> Row:
    """With the columns that only later questions have."""
    if row.fault:
        return row
    return Row(row.line, [*(blank | dict(zip(columns, row.cells, strict=True))).values()])


def _documents(text: str) -> Iterator[object]:
    """Several, if a host pasted one response after another: the APIs give 50 questions at a time."""
    _check_limits(text)
    # Numbers stay as written, so that an answer of 2.50 is not turned into 2.5.
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)
    position = 0
    while (gap := _GAP.match(text, position)) and gap.end() < len(text):
        try:
            document, position = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            found = quoted(text[error.pos : error.pos + 40].partition("\n")[0])
            comma = text.rfind(",", 0, error.pos + 1)  # Python 3.13 stops at it, and 3.11 after it
            is_spare = _SPARE_COMMA.match(text, comma) and not text[comma + 1 : error.pos].strip()
            why = "Delete the comma after the last item" if is_spare else error.msg
            raise Refusal(f"Its JSON is broken at {place}, before {found}: {why}.") from None
        yield document


def _check_limits(text: str) -> None:
    marks = _ESCAPE.sub(b"", text.encode(errors="replace")).translate(None, _NOT_A_MARK)
    if marks.count(b"{") + marks.count(b"[") > 10 * MAX_CARDS:  # each would take memory, question or not
        raise too_many_cards()
    if marks.count(b",") + marks.count(b":") > MAX_CELLS:
        raise Refusal(f"It has more than {MAX_CELLS:,} keys and values. Split it up.")
    # Once all else is gone, nearly every string is empty.
    brackets = _STRING.sub(b"", marks.translate(None, b",:").replace(b'""', b""))
    if max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0) > MAX_NESTING:
        raise Refusal(f"Its JSON is nested more than {MAX_NESTING} deep.")


def _questions(document: object) -> list[object]:
    if isinstance(document, list):
        if document and _is_round(document[0]):
            return [item for part in document for item in _in_round(part)]
        return [item for part in document for item in (_questions(part) if _is_response(part) else [part])]
    if not isinstance(document, dict):
        raise Refusal("Its JSON is not a list of questions.")
    if not document.get("results") and (code := document.get("response_code", "0")) != "0":
        raise Refusal(f"Open Trivia DB sent an error (response_code {quoted(str(code))}). Download it again.")
    for key, value in document.items():
        if fold(key) in _LISTS and isinstance(value, list):
            return _questions(value)
    for key, value in document.items():
        if fold(key) in ("rounds", "categories") and isinstance(value, list) and any(map(_is_round, value)):
            return [item for part in value for item in _in_round(part)]
    is_flat = all(not isinstance(value, list | dict) for value in document.values())
    if is_flat and "question" not in heading_fields([*document][:MAX_COLUMNS]) and _are_asked([*document]):
        return [{"question": question, "answer": answer} for question, answer in document.items()]
    return [document]


def _is_round(part: object) -> bool:
    return isinstance(part, dict) and isinstance(part.get("questions"), list)


def _in_round(part: object) -> list[object]:
    """Its questions, each with the round's name."""
    if not (isinstance(part, dict) and _is_round(part)):
        return [part]
    name = next((part[key] for key in _ROUND_NAMES if isinstance(part.get(key), str)), "")
    named = {"round": name} if name else {}
    return [named | item if isinstance(item, dict) else item for item in part["questions"]]


def _are_asked(keys: list[str]) -> bool:
    """Questions, with their answers for values, and not the names of one question's fields."""
    return 2 * sum(is_question(key) or len(key.split()) > 2 for key in keys) > len(keys)


def _is_response(part: object) -> bool:
    return isinstance(part, list) or (isinstance(part, dict) and "results" in part)


def _entry(item: object, blank: _Entry) -> _Entry:
    if not isinstance(item, dict):
        raise BadRow("it is not an object with a question and an answer")
    decode = decoder_of(item) if "correct_answer" in item else str
    entry = blank.copy()
    try:
        for key, value in item.items():
            if isinstance(value, str):
                if column := _column(key):
                    entry[column] = decode(value)
            else:
                for column, part in _spread(key, value, item):
                    entry[column] = decode(part if isinstance(part, str) else _text(key, part))
    except ValueError:
        raise BadRow("its encoded text is damaged") from None
    if not any(entry.values()):
        raise BadRow("it has no question")
    if "correctAnswer" in item and (category := entry.get(("category", 0))):
        entry["category", 0] = _category_name(category)
    return entry


def _spread(key: str, value: object, item: dict[str, object]) -> Iterable[tuple[_Column, object]]:
    if isinstance(value, dict) and "text" not in value:  # {"A": ..., "B": ...}
        value = [value[label] for label in sorted(value)]
    if isinstance(value, list):
        is_nested = value and isinstance(value[0], dict)
        if is_nested and not _names_its_answer(item, key) and (flagged := _flagged(key, value)):
            return flagged
        return zip(_list_columns(key, len(value)), value, strict=False)
    return [(column, value)] if (column := _column(key)) else []


def _names_its_answer(item: dict[str, object], choices_key: str) -> bool:
    return "answer" in heading_fields([key for key in item if key != choices_key][:MAX_COLUMNS])


def _flagged(key: str, choices: list[object]) -> list[tuple[_Column, object]]:
    """Where each choice says whether it is right, as in {"text": "Rome", "correct": true}."""
    flags = [
        next((each[flag] for flag in _FLAGS if flag in each), None) if isinstance(each, dict) else None
        for each in choices
    ]
    columns = _list_columns(key, len(choices))
    if not (columns and columns[0][0] == "choice" and any(flag is True for flag in flags)):
        return []
    right = [each for each, flag in zip(choices, flags, strict=True) if flag is True]
    if len(right) > 1:
        raise BadRow("more than one of its choices is marked as correct")
    return [*zip(columns, choices, strict=True), (("answer", 0), right[0])]


@lru_cache(maxsize=1024)
def _column(key: str) -> _Column | None:
    return (heading, 0) if (heading := _heading(key, is_list=False)) else None


@lru_cache(maxsize=1024)
def _list_columns(key: str, length: int) -> tuple[_Column, ...]:
    if not (heading := _heading(key, is_list=True)):
        return ()
    if length > MAX_COLUMNS // 4:
        raise BadRow(f"{quoted(key)} has {length:,} entries")
    return tuple((heading, place) for place in range(length))


def _heading(key: str, is_list: bool) -> str | None:
    """The heading that a key's column gets, or None if it is of no use."""
    name, field = heading_key(key), heading_fields([key])[0]
    if is_list and name == "answers":
        return "choice"
    if field in (None, "skip") or (is_list and field not in (*REPEATABLE, "question", "answer")):
        return None
    if is_list and field in ("question", "answer"):
        raise BadRow(f"{quoted(key)} is not text")
    return field if is_list and not is_alternative(key) else name


def _text(key: str, value: object) -> str:
    if isinstance(value, dict):  # The Trivia API's version 2 wraps a question as {"text": ...}
        value = value.get("text", value)
    if isinstance(value, list | dict):
        raise BadRow(f"{quoted(key)} is not text")
    return "" if value is None else str(value)


@lru_cache(maxsize=64)
def _category_name(slug: str) -> str:
    """The Trivia API's version 2 says "film_and_tv" where version 1 says "Film & TV"."""
    if not re.fullmatch("[a-z_]+", slug):
        return slug
    return " ".join({"and": "&", "tv": "TV"}.get(word, word.title()) for word in slug.split("_"))
