"""What the columns hold in a file without headings, where the cells leave little doubt."""

import re

from appliance.cards.reading.options import Field
from appliance.cards.reading.rows.values import level_points, parse_points
from appliance.cards.reading.table import BadRow, Row
from appliance.cards.reading.text import fold, is_question
from appliance.core.cards import MAX_CHOICES

Columns = dict[int, list[str]]  # those that hold anything, by index

LIST_MARK = re.compile(r"\(?(?:[Qq#] ?)?[0-9]{1,3}[.):]+|[Qq#] ?[0-9]{1,3}|\(?[A-Za-z][.)]|[•·▪◦*-]")
_CLUE = re.compile(r"\b(?:this|these)\b", re.IGNORECASE)


def guess_fields(columns: Columns) -> dict[int, Field] | None:
    """None unless every column is accounted for."""
    if len(columns) == 2:
        return _guess_pair(columns)
    asking = [index for index, cells in columns.items() if _mostly_questions(cells)]
    if len(asking) != 1:
        return None
    question = asking[0]
    after = [index for index in columns if index > question]
    if not after:
        return None
    fields: dict[int, Field] = {
        question: "question",
        **(_guess_choices(columns, after) or {after[0]: "answer"}),
    }
    is_open = "choice" not in fields.values()
    if is_open and all(map(level_points, columns[after[0]])):
        return None
    answers_repeat = is_open and _repeats(columns[after[0]])
    # "Where, then?" split at its comma looks like a category and a question.
    are_fragments = any(cell[:1].islower() for cell in columns[question])
    for index, cells in columns.items():
        if index not in fields:
            field = _guess_extra(cells, leads=index < question and not (answers_repeat or are_fragments))
            if field is None or (field != "skip" and field in fields.values()):
                return None
            fields[index] = field
    return fields


def seem_swapped(rows: list[Row], question: int, answer: int, has_values: bool) -> bool:
    """Its "answers" are the longer, and come first, have values, or ask. A definition doesn't."""
    pairs = [
        (row.cells[question], row.cells[answer]) for row in rows if len(row.cells) > max(question, answer)
    ]
    longer = [
        (short, long) for short, long in pairs if len(long) > 1.5 * len(short) and len(long.split()) > 3
    ]
    asking = sum(
        bool(_CLUE.search(long)) or (is_question(long) and not is_question(short)) for short, long in longer
    )
    is_hinted = 3 * asking > len(pairs) or ((has_values or answer < question) and len(longer) > 1)
    return is_hinted and 3 * len(longer) >= 2 * len(pairs)


def _guess_pair(columns: Columns) -> dict[int, Field] | None:
    (left, first), (right, second) = columns.items()
    if _is_counter(first) or are_list_marks(second) or _take_turns(second):
        return None
    first_length, second_length = sum(map(len, first)), sum(map(len, second))
    if _mostly_questions(first):
        return {left: "question", right: "answer"}
    if _mostly_questions(second):  # unless it is a clue, and then "What is Mars?"
        return {left: "answer", right: "question"} if 2 * first_length < second_length else None
    are_sentences = 2 * sum(len(cell.split()) > 3 for cell in first) > len(first)
    is_asked = are_sentences and first_length > 2 * second_length  # "Name the largest planet"
    return {left: "question", right: "answer"} if is_asked else None


def _guess_choices(columns: Columns, after: list[int]) -> dict[int, Field] | None:
    """Choices with the answer before or after them: a letter, a number, or one of them again."""
    for count in range(min(len(after) - 1, MAX_CHOICES), 1, -1):
        labels = {*"abcdefgh"[:count], *map(str, range(count + 1))}
        for key, choices in ((after[count], after[:count]), (after[0], after[1 : count + 1])):
            rows = list(zip(*(map(fold, columns[index]) for index in (key, *choices)), strict=True))
            repeated = sum(row[0] in row[1:] for row in rows)
            # With two columns before it, a small number could as well be a level.
            labelled = sum(row[0] in labels and (count > 2 or row[0].isalpha()) for row in rows)
            if max(repeated, labelled) >= 0.8 * len(rows):
                return {key: "answer", **dict.fromkeys(choices, "choice")}
    return None


def _guess_extra(cells: list[str], *, leads: bool) -> Field | None:
    filled = [cell for cell in cells if cell]
    if _is_counter(cells):
        return "skip"
    if all(level_points(cell) for cell in filled):
        return "level"
    if all(map(_is_round_points, filled)):
        return "points"
    if any(re.fullmatch(r"[0-9.,]+|[a-h]", fold(cell)) for cell in filled):
        return None
    return "category" if _repeats(filled) or (leads and len(set(filled)) < len(filled)) else None


def _is_round_points(cell: str) -> bool:
    try:
        return (parse_points(cell) or 0) % 5 == 0
    except BadRow:
        return False


def _mostly_questions(cells: list[str]) -> bool:
    return 2 * sum(map(is_question, cells)) >= len(cells)


def _take_turns(cells: list[str]) -> bool:
    """Each question has its answer under it, so the other column holds something else."""
    return len(cells) > 3 and _mostly_questions(cells[::2]) and not any(map(is_question, cells[1::2]))


def _repeats(cells: list[str]) -> bool:
    return 2 * len(set(map(fold, cells))) <= len(cells)


def are_list_marks(cells: list[str]) -> bool:
    return 3 * sum(bool(LIST_MARK.fullmatch(cell)) for cell in cells) > 2 * len(cells)


def _is_counter(cells: list[str]) -> bool:
    if are_list_marks(cells):
        return True
    numbers = [fold(cell) for cell in cells]
    return any(numbers == [str(start + step) for step in range(len(cells))] for start in (0, 1))
