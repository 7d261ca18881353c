"""A document's table: as lines if it holds only questions and answers, or else as a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from msgspec.structs import replace

from appliance.cards.reading.columns.headings import heading_fields
from appliance.cards.reading.documents.blocks import Grid, Line, Role, is_blank
from appliance.cards.reading.finding.long_answers import as_one_answer
from appliance.cards.reading.finding.wording import (
    ANSWER_LABEL,
    LETTER,
    QUESTION_LABEL,
    asks,
    columns_of_rounds,
    round_beside_title,
    round_heading,
)
from appliance.cards.reading.options import Field
from appliance.cards.reading.table import Row, Table

Cell = list[Line]

_COUNTER = re.compile(r"[(#]?(?:q|question|no\.?)? ?([0-9]{1,3})[.):]?", re.IGNORECASE)
_EXTRA = re.compile(r"(?:tie[ -]?break(?:er)?|bonus):?", re.IGNORECASE)
_AS_LINES = {None, "skip", "question", "answer", "note", "round", "picture"}
_TOP_ROWS = 3  # that the headings may be in


def unfolded(grid: Grid) -> list[Line] | Table:
    rows = [[[line for line in cell if not is_blank(line)] for cell in row] for row in grid.rows]
    rows = [row for row in rows if any(row)]
    are_labelled = 2 * sum(map(_is_labelled, rows)) > len(rows)
    rows = [_tidied(row, are_labelled, at == 0) for at, row in enumerate(rows)]
    if len(rows) == 2 and len(rows[0]) > 3 and all(_COUNTER.fullmatch(_text(cell)) for cell in rows[0][1:]):
        # A row of numbers, over their answers.
        rows = [list(pair) for pair in zip_longest(*rows, fillvalue=[])]
    if rows and (starts := columns_of_rounds([*map(_text, rows[0])])):
        return _round_by_round(rows, starts)
    for at, row in enumerate(rows[:_TOP_ROWS]):
        if fields := _headings(row):
            if not {*fields} <= _AS_LINES and {"question", "answer"} <= {*fields}:
                return _table(rows, "picture" not in fields, at)
            above = [line for each in rows[:at] for line in _plain_row(each)]
            return [*above, *_headed(rows[at + 1 :], fields, [*map(_text, row)])]
    widths = [sum(bool(_text(cell)) and not _COUNTER.fullmatch(_text(cell)) for cell in row) for row in rows]
    is_wide = sum(width > 2 and not _is_labelled(row) for width, row in zip(widths, rows, strict=True))
    if (
        2 * is_wide > len(rows)
        and not _in_pairs(rows[0])
        and all(sum(asks(_text(cell)) for cell in row) < 2 for row in rows)
    ):
        return _table(rows, False, -1)
    return [line for row in rows for line in _plain_row(row)]


def _tidied(row: list[Cell], is_among_labelled: bool, is_top: bool) -> list[Cell]:
    """A label that has nothing after it, or a title in two cells, is no question or answer."""
    lines = [line for cell in row for line in cell]
    texts = [text for cell in row if (text := _text(cell))]
    if len(lines) != len(texts) or len(lines) > 2:
        return row
    label = replace(lines[0], text=f"{texts[0].rstrip(':')}:", looks="")
    if len(lines) == 1:
        return [[label]] if is_among_labelled and texts[0] in ("Q", "A") else row
    if asks(texts[1]):
        is_joined = bool(_EXTRA.fullmatch(texts[0]) or (is_among_labelled and round_beside_title(texts)))
    else:
        is_headings = (
            is_top and is_among_labelled and not (_is_labelled(row) or asks(texts[0]) or _headings(row))
        )
        is_joined = is_headings or bool(round_beside_title(texts))
    return [[label.then(lines[1])]] if is_joined else row


def _round_by_round(rows: list[list[Cell]], starts: list[int]) -> list[Line]:
    """Each has its own columns. Any before the first, such as one of numbers, are shared."""
    lines = []
    for start, end in pairwise([*starts, max(map(len, rows))]):
        lines.append(replace(rows[0][start][0], gap=True))
        for row in rows[1:]:
            if any(own := row[start:end]) and not _headings(own):
                lines += _plain_row([*row[: starts[0]], *own])
    return lines


def _text(cell: Cell) -> str:
    return "\n".join(line.text for line in cell if line.text)


def _headings(row: list[Cell]) -> list[Field | None]:
    texts = [*map(_text, row)]
    fields = heading_fields(texts)
    is_terse = all(len(text.split()) <= 4 and not text.endswith("?") for text in texts)
    known = sum(field is not None for field in fields)
    is_headed = {"question", "answer"} <= {*fields} or (is_terse and known == sum(map(bool, texts)) > 1)
    is_an_answer = known == 2 and "choice" in fields  # as in "A | 8"
    return fields if is_headed and not is_an_answer and {"question", "answer"} & {*fields} else []


def _table(rows: list[list[Cell]], adds_pictures: bool, headings: int) -> Table:
    width, made = max(map(len, rows)), []
    adds_pictures = adds_pictures and any(line.media for row in rows for cell in row for line in cell)
    for at, row in enumerate(rows):
        names = [[each.name for line in cell for each in line.media] for cell in row]
        cells = [
            _text(cell) or ("" if adds_pictures else "".join(own[:1]))
            for cell, own in zip(row, names, strict=True)
        ]
        if adds_pictures:
            picture = next((own[0] for own in names if own), "")
            cells += [*[""] * (width - len(cells)), "Picture" if at == headings else picture]
        made.append(Row(at, cells))
    places = tuple(next(line.place for cell in row for line in cell) for row in rows)
    return Table(
        made, "document", name=places[0].partition(" of ")[2] or f"the table at {places[0]}", places=places
    )


def _headed(rows: list[list[Cell]], fields: list[Field | None], headings: list[str]) -> Iterator[Line]:
    if fields.count("answer") > 1 and "question" not in fields:  # a key, in several columns
        yield from (line for row in rows for line in _plain_row(row))
        return
    asked = fields.index("question") if "question" in fields else None
    if asked is not None and all(
        _COUNTER.fullmatch(_text(row[asked])) for row in rows if len(row) > asked and any(row[1:])
    ):
        fields, asked = [None if at == asked else field for at, field in enumerate(fields)], None
    if asked is None and "picture" not in fields:
        yield Line(
            "Answers", next((line.place for row in rows for cell in row for line in cell), ""), gap=True
        )
    if asked is not None and "answer" in fields:
        rows = _with_answers_whole(rows, asked, fields.index("answer"))
    for row in rows:
        filled = {_text(cell) for cell in row if cell}
        if [*map(_text, row)] == headings:
            continue
        pairs = list(zip(fields, row, strict=False))
        lone = filled.pop() if len(filled) == 1 else ""
        held = {field for field, cell in pairs if cell}
        is_of_a_card = asks(lone) or (bool(asked) and "question" in held) or held == {"answer"}
        if lone and (round_heading(lone, True) or (asked is not None and not is_of_a_card)):
            yield replace(next(cell[0] for cell in row if cell), gap=True, heading=3)
        else:
            yield from _headed_row(pairs, asked is not None or "picture" in fields)


def _with_answers_whole(rows: list[list[Cell]], asked: int, given: int) -> list[list[Cell]]:
    """An answer may go on in the rows below, which have nothing else."""
    groups: list[list[list[Cell]]] = []
    for row in rows:
        is_lone = [at for at, cell in enumerate(row) if cell] == [given]
        if groups and is_lone and not round_heading(_text(row[given]), True):
            groups[-1].append(row)
        else:
            groups.append([row])
    whole = []
    for top, *below in groups:
        lines = [line for row in (top, *below) for cell in row[given : given + 1] for line in _as(cell, "")]
        is_plain = (
            below and max(asked, given) < len(top) and top[asked] and not any(each.media for each in lines)
        )
        if is_plain and (answer := as_one_answer(_text(top[asked]), [line.text for line in lines])):
            top[given], below = [replace(lines[0], text=answer)], []
        whole += [top, *below]
    return whole


def _headed_row(pairs: list[tuple[Field | None, Cell]], has_question: bool) -> Iterator[Line]:
    def lines(*wanted: Field | None) -> Cell:
        return [line for field, cell in pairs if field in wanted for line in cell]

    counters = (found[1] for line in lines("skip", None) if (found := _COUNTER.fullmatch(line.text)))
    number = next(counters, "")
    for line in lines("round")[:1]:
        is_named = round_heading(line.text, True)
        yield replace(
            line,
            text=line.text if is_named else f"Round{' ' if line.text[:1].isdigit() else ': '}{line.text}",
            looks="",
            heading=3,
        )
    if not has_question:
        yield from _numbered(number, _as(lines("answer"), ""))
    elif any(asked := lines("question", "picture")):
        yield from _numbered(number, [replace(asked[0], role="question"), *_continued(asked[1:])])
        yield from (replace(line, text="") for line in lines("skip", None) if line.media)
        yield from _as(lines("answer"), "answer")
    elif answer := lines("answer"):
        media = tuple(each for line in lines("skip", None) for each in line.media)
        yield from _numbered(number, [Line("", answer[0].place, role="question", media=media)])
        yield from _as(answer, "answer")
    yield from _as(lines("note"), "note")


def _plain_row(row: list[Cell]) -> Iterator[Line]:
    if _in_pairs(row):
        for label, cell in zip(row[::2], row[1::2], strict=False):
            yield from _numbered(_counter(label), cell) if cell else ()
        return
    cells = [cell for cell in row if cell]
    number = _counter(cells.pop(0)) if len(cells) > 1 and _counter(cells[0]) else ""
    worded = [cell for cell in cells if _text(cell)]
    if (
        len(cells) == 2 == len(worded)
        and not _is_labelled(row)
        and not all(asks(_text(cell)) or any(line.media for line in cell) for cell in cells)
    ):
        asked, given = (
            cells[::-1]
            if asks(_text(cells[1])) and len(_text(cells[1])) > 2 * len(_text(cells[0]))
            else cells
        )
        yield from _numbered(number, [replace(asked[0], role="question"), *_continued(asked[1:])])
        yield from _as(given, "answer")
    elif len(worded) > 1 and _is_labelled(row) and not number and len(worded[0][0].text) < 12:
        yield replace(worded[0][0], text=f"{worded[0][0].text.rstrip(':.)')}:", looks="").then(worded[1][0])
        yield from (line for cell in cells for line in cell if line not in (worded[0][0], worded[1][0]))
    elif (
        len(cells) == 2
        and not cells[0][0].text
        and not number
        and len(worded) == 1
        and not asks(_text(cells[1]))
    ):
        yield replace(cells[0][0], role="question", gap=True)  # a picture, beside its answer
        yield from _as(cells[1], "answer")
    else:
        yield from _numbered(number, [line for cell in cells for line in cell])


def _counter(cell: Cell) -> str:
    found = _COUNTER.fullmatch(_text(cell))
    return found[1] if found else ""


def _in_pairs(row: list[Cell]) -> bool:
    """Such as "1, Mercury, 6, Titan"."""
    return (
        len(row) > 3
        and len(row) % 2 == 0
        and all(_counter(cell) or not cell for cell in row[::2])
        and bool(row[0])
        and not (asks(_text(row[1])) and not asks(_text(row[3])))
    )


def _is_labelled(row: list[Cell]) -> bool:
    texts = [text for cell in row if (text := _text(cell)) and not _counter(cell)]
    return any(QUESTION_LABEL.fullmatch(text) or ANSWER_LABEL.fullmatch(text) for text in texts[:1]) or all(
        map(LETTER.match, texts)
    )


def _numbered(number: str, lines: Cell) -> Iterator[Line]:
    for at, line in enumerate(lines):
        is_bare = line.role == "question" and not line.text
        label = f"{number}." if number else "Q:" * is_bare
        yield replace(replace(line, text=label, looks="").then(line), gap=True) if at == 0 else line


def _continued(lines: Cell) -> Cell:
    return [replace(line, gap=False) for line in lines]


def _as(cell: Cell, role: Role) -> Cell:
    """The cell as one line."""
    media = tuple(each for line in cell for each in line.media)
    return (
        [replace(cell[0], text=" ".join(_text(cell).split()), looks="", role=role, media=media, heading=0)]
        if cell
        else []
    )
