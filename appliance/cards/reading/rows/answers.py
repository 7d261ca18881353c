"""Which choice an answer cell means: it may repeat the choice, give its letter, or count from 0 or 1."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from appliance.cards.reading.columns.headings import choice_label
from appliance.cards.reading.doubts import Doubt, Remedy, recast
from appliance.cards.reading.options import AnswersFrom, Field
from appliance.cards.reading.rows.lettered import letter_and_text
from appliance.cards.reading.table import BadRow, Table
from appliance.cards.reading.text import fold, quoted

Style = AnswersFrom | Literal["apart"]  # apart: the choice columns hold only the wrong answers

_STYLES: tuple[AnswersFrom, ...] = ("text", "letter", "1", "0")
_DESCRIPTIONS = {
    "text": "as the answer itself",
    "letter": "as a choice's letter",
    "1": "counting from 1",
    "0": "counting from 0",
}
_LETTERS = "abcdefgh"
_DECISIVE = 4  # how many times more rows must speak for one style than for its rival
_MOSTLY = 0.8


class Keyed(Struct, frozen=True, gc=False):
    line: int
    key: str  # the answer cell
    choices: list[str]  # by position, with "" for an empty cell


def find_style(
    rows: Sequence[Keyed], told: AnswersFrom | None, table: Table, fields: Sequence[Field]
) -> Style:
    """One style for the whole file. Asks if two styles fit and disagree, or if none fits well."""
    rows = [row for row in rows if row.key and any(row.choices)]
    if not rows or (told and told != "text"):
        return told or "text"
    # An answer that repeats a choice of several letters is no label, and that is quicker to see.
    labelled = sum(
        not (len(row.key) > 3 and row.key in row.choices) and bool(_labels(row.key)) for row in rows
    )
    keys = {row.key for row in rows} if labelled and not told else set()
    styles = [style for style in _STYLES if style == "text" or any(_may_point(key, style) for key in keys)]
    picks = {style: [_pick(row, style) for row in rows] for style in styles}
    fits = {style: sum(map(bool, picked)) for style, picked in picks.items()}
    best = max(fits, key=fits.__getitem__)
    if 2 * fits[best] <= len(rows) and (told or 2 * labelled <= len(rows)):
        if 4 * fits["text"] > len(rows):
            return "text"
        if told:
            return "apart"
        raise _not_among_choices(rows[picks["text"].index(())], table, fields)
    for rival in picks:
        if rival != best and fits[rival] and not _outweighs(picks[best], picks[rival], rival):
            raise _doubt(rows, {best: picks[best], rival: picks[rival]}, table)
    if best in ("0", "1") and fits[best] < _MOSTLY * len(rows):
        raise _perhaps_counting(rows, best, picks[best], table)
    return best


def is_label(key: str) -> bool:
    return bool(_labels(key))


def right_choices(row: Keyed, style: AnswersFrom) -> list[str]:
    """The choices that are right. Empty for an open question among multiple-choice ones."""
    if not any(row.choices):
        positions = () if style == "text" else _positions(row.key, style)
        if positions and all(0 <= at < len(row.choices) for at in positions):
            raise BadRow(f"its answer, {quoted(row.key)}, points at a choice, but it has none")
        return []
    if positions := _pick(row, style):
        return [row.choices[position] for position in positions]
    if not is_label(row.key) and (positions := _pick(row, "text")):  # spelled out, where others give a label
        return [row.choices[positions[0]]]
    how = "" if style == "text" else f" ({_DESCRIPTIONS[style]})"
    raise BadRow(f"its answer, {quoted(row.key)}, is none of its choices{how}")


def _may_point(key: str, style: AnswersFrom) -> bool:
    return min(_positions(key, style), default=-1) >= 0


def _pick(row: Keyed, style: AnswersFrom) -> tuple[int, ...]:
    """The positions that the key means in this style. Empty if it makes no sense in it."""
    key, choices = row.key, row.choices
    if style == "text":
        return _pick_by_text(key, choices)
    positions = _positions(key, style)
    for position in positions:
        if not (0 <= position < len(choices) and choices[position]):
            return ()
    return positions


def _pick_by_text(key: str, choices: list[str]) -> tuple[int, ...]:
    if key in choices:
        return (choices.index(key),)
    folded = [*map(str.casefold, choices)]
    if key.casefold() in folded:
        return (folded.index(key.casefold()),)
    if found := letter_and_text(key):  # "B) Paris"
        position, text = found
        if folded[position : position + 1] == [text.casefold()]:
            return (position,)
    return ()


@lru_cache(maxsize=1024)
def _positions(key: str, style: AnswersFrom) -> tuple[int, ...]:
    return tuple(_position(label, style) for label in _labels(key))


def _position(label: str, style: AnswersFrom) -> int:
    if style == "letter":
        return _LETTERS.find(label)
    return int(label) - int(style) if label.isdigit() else -1


@lru_cache(maxsize=1024)
def _labels(key: str) -> tuple[str, ...]:
    """("b",) for "B)" or "Option B", and ("1", "3") for Kahoot's "1,3". Empty for anything else."""
    if len(key) > 30:
        return ()
    labels = []
    for part in re.split("[,;]", fold(key)):
        part = part.strip(" ()")
        if re.fullmatch(r"[0-9](\.0+)?(e\+?00?)?|[a-h]", part):
            labels.append(part[0])
        elif re.fullmatch(r"[^\W\d]+[ _]?\w", part) and (label := choice_label(part)):
            labels.append(label)
        else:
            return ()
    return tuple(labels)


def _outweighs(best: list[tuple[int, ...]], rival: list[tuple[int, ...]], rival_style: AnswersFrom) -> bool:
    pairs = list(zip(best, rival, strict=True))
    if not any(ours and theirs and ours != theirs for ours, theirs in pairs):
        return True
    only_best = sum(bool(ours) and not theirs for ours, theirs in pairs)
    only_rival = sum(bool(theirs) and not ours for ours, theirs in pairs)
    if rival_style == "text" and 4 * only_best < len(pairs):
        return False  # a typo or two in a sums quiz must not turn its answers into positions
    return only_best > _DECISIVE * only_rival


def _doubt(rows: list[Keyed], picks: dict[AnswersFrom, list[tuple[int, ...]]], table: Table) -> Doubt:
    (one, first), (other, second) = picks.items()
    row, ours, theirs = next(
        (row, ours, theirs)
        for row, ours, theirs in zip(rows, first, second, strict=True)
        if ours and theirs and ours != theirs
    )
    return Doubt(
        f"In {table.place(row.line)}, which choice does the answer {quoted(row.key)} mean?",
        [
            Remedy(f"{quoted(row.choices[picked[0]])}, {_DESCRIPTIONS[style]}", {"answers_from": style})
            for style, picked in ((one, ours), (other, theirs))
        ],
    )


def _perhaps_counting(
    rows: list[Keyed], style: AnswersFrom, picks: list[tuple[int, ...]], table: Table
) -> Doubt:
    row, picked = next((row, picked) for row, picked in zip(rows, picks, strict=True) if picked)
    return Doubt(
        f"Only some of its answers could be a choice's number. "
        f"In {table.place(row.line)}, what does {quoted(row.key)} mean?",
        [
            Remedy(f"{quoted(row.choices[picked[0]])}, {_DESCRIPTIONS[style]}", {"answers_from": style}),
            Remedy(f"{quoted(row.key)}, {_DESCRIPTIONS['text']}", {"answers_from": "text"}),
        ],
    )


def _not_among_choices(row: Keyed, table: Table, fields: Sequence[Field]) -> Doubt:
    columns = [index for index, field in enumerate(fields) if field == "choice"]
    other = next(filter(None, row.choices))
    return Doubt(
        f"Its answers are not among its choices. In {table.place(row.line)}, "
        f"the answer is {quoted(row.key)}. What is {quoted(other)}?",
        [
            Remedy("A wrong answer", {"answers_from": "text"}),
            recast("Another right answer", fields, columns, "accepted"),
            recast("Neither, so leave such columns out", fields, columns, "skip"),
        ],
    )
