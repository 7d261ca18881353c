"""Which column of a table holds what."""

from collections import Counter

from msgspec import Struct

from appliance.cards.reading.columns.alternatives import accepted_columns
from appliance.cards.reading.columns.first_row import SAMPLE_ROWS, find_body
from appliance.cards.reading.columns.guessing import guess_fields, seem_swapped
from appliance.cards.reading.columns.headings import heading_fields, heading_key
from appliance.cards.reading.columns.unused import unused_columns
from appliance.cards.reading.doubts import Doubt, Remedy, as_columns, recast
from appliance.cards.reading.options import REPEATABLE, Field, Options
from appliance.cards.reading.rows.shaped import LISTS, SHAPE_FIELDS
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.text import clean, quoted
from appliance.core.words import listed

_NEEDED: tuple[Field, ...] = ("question", "answer")
# Hidden to keep a secret, or to be tidy.
_READ_ANYWAY = (*_NEEDED, *SHAPE_FIELDS, "accepted", "code", "note", "part", "pronounce", "round", "skip")


class Layout(Struct, frozen=True):
    fields: tuple[Field, ...]  # for each column
    headings: tuple[str, ...]  # for each column, or empty
    rows: list[Row]  # those that should be questions
    warnings: tuple[str, ...] = ()
    doubt: Doubt | None = None  # why the fields are no more than a suggestion

    def columns(self, field: Field) -> list[int]:
        return [index for index, held in enumerate(self.fields) if held == field]


def find_layout(table: Table, options: Options) -> Layout:
    if table.fields:
        return Layout(table.fields, (), table.rows)
    body = find_body(table, options.first_line)
    headings, sample, warnings = body.headings, body.rows[:SAMPLE_ROWS], [*body.warnings]
    if options.columns:
        width = max(len(headings), 0 if headings else _usual_width(sample))
        fields = [*options.columns]
        fields.extend("skip" for _ in range(width - len(fields)))
        doubt = _fault(fields, (), "--columns names")
    elif headings:
        fields = _from_headings(headings, table.hidden_columns)
        warnings += unused_columns(table, fields, headings, body.rows)
        for index in accepted_columns(fields, headings, sample):
            fields[index] = "accepted"
        doubt = (
            _fault(fields, headings, "Its headings name")
            or _numbers_for_questions(fields, sample)
            or (None if options.answers_from == "text" else _labels_without_choices(fields, headings, sample))
            or _the_other_way_round(fields, sample)
            or _hidden_but_named(fields, headings, table.hidden_columns)
        )
    else:
        fields, doubt = _from_cells(table, sample)
    padded = headings + ("",) * (len(fields) - len(headings)) if headings else ()
    return Layout(tuple(fields), padded, body.rows, tuple(warnings), body.doubt or doubt)


def _from_headings(headings: tuple[str, ...], hidden: frozenset[int]) -> list[Field]:
    named = heading_fields(headings)
    shown = {field for index, field in enumerate(named) if index not in hidden}
    fields: list[Field] = []
    for index, field in enumerate(named):
        is_spare = field not in REPEATABLE and (
            (index in hidden and field in shown) or (field in fields and field not in _NEEDED)
        )
        fields.append("skip" if field is None or is_spare else field)
    return fields


def _from_cells(table: Table, rows: list[Row]) -> tuple[list[Field], Doubt | None]:
    width = _usual_width(rows)
    sample = [[clean(cell) for cell in row.cells] for row in rows if len(row.cells) == width]
    sample = [cells for cells in sample if sum(map(bool, cells)) > 1]
    columns = {index: list(cells) for index, cells in enumerate(zip(*sample, strict=True)) if any(cells)}
    worded = [row for row in rows if len("".join(row.cells).split()) > 1 or len(row.cells) > 1]
    if not columns or (len(worded) > 3 and 2 * sum(len(row.cells) > 1 for row in worded) <= len(worded)):
        hint = " If something else separates them, give --separator." if table.source == "text" else ""
        return ["question"], Doubt(
            f"Its rows don't have a question and an answer in columns of their own.{hint}"
        )
    shown = {index: cells for index, cells in columns.items() if index not in table.hidden_columns}
    columns = shown if len(shown) > 1 else columns
    guess = guess_fields(columns)
    fields = [(guess or {}).get(index, "skip") for index in range(width)]
    if guess:
        return fields, None
    if len(columns) != 2:
        return fields, Doubt("It has no headings, and its cells don't show which column is which.")
    remedies = []
    for question, answer in (list(columns), reversed(columns)):
        roles: dict[int, Field] = {question: "question", answer: "answer"}
        label = quoted(next(filter(None, columns[question])))
        remedies.append(as_columns(label, [roles.get(index, "skip") for index in range(width)]))
    return fields, Doubt("It has no headings. Which of these is a question?", remedies)


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths, key=lambda width: (widths[width], -width), default=1)


def _fault(fields: list[Field], headings: tuple[str, ...], subject: str) -> Doubt | None:
    held = {*fields, *(["answer"] if {*LISTS, "part"}.intersection(fields) else [])}
    if missing := [field for field in _NEEDED if field not in held]:
        named = zip(headings, heading_fields(headings), strict=True)
        unknown = [index for index, (heading, field) in enumerate(named) if heading.strip() and not field]
        remedies = [recast(quoted(headings[index]), fields, [index], missing[0]) for index in unknown]
        choices = [index for index, field in enumerate(fields) if field == "choice"]
        if (
            missing == ["answer"]
            and len(choices) > 1
            and heading_key(headings[choices[0]] if headings else "") == "answer1"
        ):
            remedies.append(
                recast("Each numbered answer is a part, and earns the points", fields, choices, "part")
            )
            remedies.append(
                as_columns(
                    "Any numbered answer is right",
                    [
                        "answer" if index == choices[0] else "accepted" if index in choices else field
                        for index, field in enumerate(fields)
                    ],
                )
            )
        if remedies and len(missing) == 1:
            return Doubt(f"{subject} no {missing[0]} column. Which one holds the {missing[0]}?", remedies)
        return Doubt(f"{subject} no {missing[0]} column.")
    for field, count in Counter(fields).items():
        if count > 1 and field not in REPEATABLE:
            if not headings:
                return Doubt(f"{subject} {count} {field} columns.")
            rivals = {index for index, held in enumerate(fields) if held == field}
            remedies = [
                recast(f"Column {index + 1}, {quoted(headings[index])}", fields, rivals - {index}, "skip")
                for index in sorted(rivals)
            ]
            return Doubt(f"{subject} {count} {field} columns. Which one should be read?", remedies)
    return None


def _hidden_but_named(fields: list[Field], headings: tuple[str, ...], hidden: frozenset[int]) -> Doubt | None:
    columns = [at for at, field in enumerate(fields) if at in hidden and field not in _READ_ANYWAY]
    if not columns:
        return None
    return Doubt(
        f"Should its hidden columns be read? They are {listed(quoted(headings[at]) for at in columns)}.",
        [recast("Leave them out", fields, columns, "skip"), as_columns("Read them", fields)],
    )


def _numbers_for_questions(fields: list[Field], rows: list[Row]) -> Doubt | None:
    column = fields.index("question")
    cells = [row.cells[column].strip() for row in rows if len(row.cells) > column]
    is_numbering = len(fields) > 2 and cells and all(cell.isdigit() for cell in cells)
    return Doubt("Its question column holds only numbers.") if is_numbering else None


def _the_other_way_round(fields: list[Field], rows: list[Row]) -> Doubt | None:
    """As in Jeopardy, where what is read out is called the answer."""
    if "answer" not in fields or "choice" in fields or "wrong" in fields:
        return None
    asked, given = fields.index("question"), fields.index("answer")
    if not seem_swapped(rows, asked, given, "points" in fields and "category" in fields):
        return None
    first = next(row.cells for row in rows if len(row.cells) > max(asked, given))
    swapped = [*fields]
    swapped[asked], swapped[given] = "answer", "question"
    remedies = [as_columns(quoted(first[given]), swapped), as_columns(quoted(first[asked]), fields)]
    return Doubt("Its answers look like questions. Which of these is read out?", remedies)


def _labels_without_choices(fields: list[Field], headings: tuple[str, ...], rows: list[Row]) -> Doubt | None:
    """Answers such as "B", beside columns that may be the choices under headings we don't know."""
    if "answer" not in fields:
        return None
    column = fields.index("answer")
    keys = {row.cells[column].strip().upper() for row in rows if len(row.cells) > column} - {""}
    named = zip(headings, heading_fields(headings), strict=True)
    unknown = [index for index, (heading, field) in enumerate(named) if heading.strip() and not field]
    are_letters = keys <= set("ABCDEF") and (len(unknown) > 1 or len(keys) > 2)
    are_numbers = len(unknown) > 1 and keys <= set(map(str, range(len(unknown) + 1)))
    if not keys or "choice" in fields or "wrong" in fields or not (are_letters or are_numbers):
        return None
    remedies = [Remedy("They are the answers themselves", {"answers_from": "text"})]
    if len(unknown) > 1:
        label = f"The choices are {listed(quoted(headings[index]) for index in unknown)}"
        remedies.append(recast(label, fields, unknown, "choice"))
    return Doubt(
        "Its answers seem to point at choices, but no column is headed as one. What are they?", remedies
    )
