"""From a file's tables to its rounds of cards, with all that a host should look at."""

from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from appliance.cards.reading.columns.layout import Layout
from appliance.cards.reading.finding.wording import asks, is_title_like, round_heading
from appliance.cards.reading.found import Found, FoundRound, Heading, Leftover
from appliance.cards.reading.limits import MAX_CARDS, MAX_CELL_LENGTH, too_many_cards
from appliance.cards.reading.round_rows import heading_in_column, heading_rows, lone_cell
from appliance.cards.reading.rows.assembly import Assembled
from appliance.cards.reading.table import NO_ANSWER, Row
from appliance.cards.reading.text import clean
from appliance.core.cards import Card


class Unfinished(Struct, frozen=True):
    place: str
    fault: str  # to follow "skipped:"


class QuizRound(Struct):
    heading: Heading
    intro: str = ""
    problem: str = ""  # to follow its name
    cards: list[Card] = []
    unfinished: dict[int, Unfinished] = {}  # by their place in `cards`. A deck leaves these out
    leftovers: list[Leftover] = []


class Quiz(Struct):
    title: str = ""
    rounds: list[QuizRound] = []
    leftovers: list[Leftover] = []
    remarks: list[str] = []
    skipped: list[str] = []  # the leftovers, problems and unfinished cards, as a deck's warnings
    codes: dict[str, int] = {}  # the table that each came from

    def finished_cards(self) -> list[Card]:
        """Each with its round for a category, unless it has its own."""
        return [
            replace(card, category=label) if (label := part.heading.label) and not card.category else card
            for part in self.rounds
            for at, card in enumerate(part.cards)
            if at not in part.unfinished
        ]


def new_quiz(found: Found) -> Quiz:
    quiz = Quiz("", [], [*found.leftovers], [*found.remarks], [*map(_warning, found.leftovers)])
    _entitle(quiz, found.title)
    return quiz


def _entitle(quiz: Quiz, text: str) -> None:
    """A title that asks something is known by its capitals. Any other is a question that lacks its answer."""
    if asks(text) and not text.istitle() and "quiz" not in text.lower():
        quiz.leftovers.append(leftover := Leftover("The top line", text, "no answer was found for it"))
        quiz.skipped.append(_warning(leftover))
    else:
        quiz.title = text


def round_name(heading: Heading, place: int, rounds: int) -> str:
    """As its author knows it. `place` counts from 1."""
    if heading.number is not None:
        return f"Round {heading.number}"
    return f"The round “{heading.title}”" if heading.title else f"Round {place}" if rounds > 1 else "The quiz"


def add_table(quiz: Quiz, found: FoundRound, layout: Layout, made: Assembled, tables: int) -> None:
    """As one round, or as several where its rows or a column name them."""
    table, first = found.table, len(quiz.rounds)
    quiz.remarks += [
        each if table.name in each else f"{table.name}: {each}"
        for each in (*table.warnings, *layout.warnings)
    ]
    if found.problem:
        quiz.skipped.append(f"{round_name(found.heading, first + 1, tables)} {found.problem}.")
    starts = {} if table.fields else heading_rows(layout, made.cards)
    above = _heading_above(quiz, found, layout)
    part = QuizRound(
        above if starts or tables > 1 else found.heading,
        found.intro,
        found.problem,
        leftovers=[*found.leftovers],
    )
    quiz.rounds.append(part)
    named, column = {}, next(iter(layout.columns("round")), None)
    for row in layout.rows:
        heading = starts.get(row.line) or (None if column is None else heading_in_column(row, column))
        if heading and heading != part.heading:
            if heading not in named:
                named[heading] = QuizRound(heading)
                quiz.rounds.append(named[heading])
            part = named[heading]
        if row.line not in starts:
            _add_row(quiz, part, row, found, made, first)
    if named:
        _drop_empty_rounds(quiz, first)
    quiz.skipped += map(_warning, found.leftovers)
    if len(quiz.codes) > MAX_CARDS:
        raise too_many_cards()


def _drop_empty_rounds(quiz: Quiz, first: int) -> None:
    """A row that seemed to name one, above all the others, is the quiz's title."""
    top = next((part for part in quiz.rounds[first:] if part.cards or part.heading.label), None)
    empty = [part for part in quiz.rounds[first:] if not part.cards and part.heading.purpose != "break"]
    quiz.rounds[first:] = [
        part for part in quiz.rounds[first:] if part.cards or part.heading.purpose == "break"
    ]
    quiz.leftovers += (each for part in empty for each in part.leftovers)
    for part in empty:
        if part is top and not quiz.title and part.heading.number is None:
            _entitle(quiz, part.heading.title)
        elif part.heading.label:
            quiz.remarks.append(f"No question is under “{part.heading.label}”.")


def _add_row(quiz: Quiz, part: QuizRound, row: Row, found: FoundRound, made: Assembled, table: int) -> None:
    card, fault = made.cards.get(row.line), made.faults.get(row.line, "")
    if card and quiz.codes.setdefault(card.code.upper(), table) != table:
        card, fault = None, "an earlier round has the same card"
    if row.line in made.remarks:
        quiz.remarks.append(f"{found.table.place(row.line)}: {', and '.join(made.remarks[row.line])}.")
    if card:
        part.cards.append(card)
    elif fault:
        place = found.table.place(row.line)
        if not (found.problem and fault == NO_ANSWER and not made.cards):  # which says it for them all
            quiz.skipped.append(f"{place} skipped: {fault}.")
        begun = made.unfinished.get(row.line)
        if begun and begun.question:
            part.unfinished[len(part.cards)] = Unfinished(place, fault)
            part.cards.append(begun)
        cells = [text for cell in row.cells if (text := clean(cell[:MAX_CELL_LENGTH]))]
        is_all_there = row.line in made.all_there or (fault == NO_ANSWER and found.table.fields)
        if not (begun and begun.question and is_all_there):
            part.leftovers.append(Leftover(place, " | ".join(cells), fault))


def _heading_above(quiz: Quiz, found: FoundRound, layout: Layout) -> Heading:
    """Above its headings, a sheet may name its round, or the quiz."""
    heading, start = found.heading, layout.rows[0].line if layout.rows else 0
    for row in islice(found.table.rows, 0 if found.table.fields else 10):
        if row.line < start and (text := lone_cell(row)):
            if named := round_heading(text, stands_out=True):
                heading = Heading(named.title or heading.title, named.number, named.purpose)
            elif found.table.name and not heading.title and is_title_like(text):
                heading = replace(heading, title=text)
            elif not (found.table.name or quiz.title or text.startswith(("`", "Blooket"))):
                _entitle(quiz, text)
    return heading


def _warning(leftover: Leftover) -> str:
    return f"{leftover.place} skipped: {leftover.why}."
