"""Reading each of a file's tables in turn, and asking about one that is unclear."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from appliance.cards.reading.columns.layout import Layout, find_layout
from appliance.cards.reading.doubts import Doubt, recast
from appliance.cards.reading.found import Found
from appliance.cards.reading.media_finder import MediaFinder
from appliance.cards.reading.options import Field, Options
from appliance.cards.reading.quiz import Quiz, add_table, new_quiz
from appliance.cards.reading.round_rows import with_titles_joined
from appliance.cards.reading.rows.assembly import assemble
from appliance.cards.reading.rows.continued import with_rows_joined
from appliance.cards.reading.rows.labels import without_labels
from appliance.cards.reading.table import Table
from appliance.cards.reading.text import clean, quoted

_EXAMPLES = 5


class Column(Struct, frozen=True):
    heading: str
    field: Field
    examples: tuple[str, ...]


def quiz_of(found: Found, options: Options, media: MediaFinder, is_for_a_deck: bool) -> Quiz:
    quiz = new_quiz(found)
    for each, own in zip(found.rounds, _options_of_each(found, options, media), strict=True):
        layout = find_layout(each.table, own)
        if layout.doubt:
            raise _about(
                each.table, _with_columns(layout.doubt, layout), own is not options and options.columns
            )
        if not each.table.fields and "answer" in layout.fields:
            layout = without_labels(with_titles_joined(layout))
        layout = with_rows_joined(each.table, layout)
        made = assemble(each.table, layout, own, media)
        if (
            is_for_a_deck
            and len(found.rounds) == 1
            and layout.headings
            and made.missing_picture
            and not made.cards
        ):
            raise Doubt(
                f"No card is usable ({made.missing_picture}). "
                "Pictures come in with their file, from a folder, a zip or a USB stick.",
                [recast("The questions need no pictures", layout.fields, layout.columns("picture"), "skip")],
            )
        add_table(quiz, each, layout, made, len(found.rounds))
    return quiz


def _options_of_each(found: Found, options: Options, media: MediaFinder) -> list[Options]:
    """An answer to a doubt about one table mustn't change the tables that were clear, or are unlike it."""
    plain = replace(options, columns=None, answers_from=None, first_line=None, split=None)
    if len(found.rounds) == 1 or plain == options:
        return [options] * len(found.rounds)
    doubtful = [_doubtful_shape(each.table, plain, media) for each in found.rounds]
    first = next(filter(None, doubtful), None)
    return [options if shape == first else plain for shape in doubtful]


def _doubtful_shape(table: Table, options: Options, media: MediaFinder) -> object:
    layout = find_layout(table, options)
    with suppress(Doubt):
        if not layout.doubt:
            assemble(table, layout, options, media)
            return None
    return layout.headings, layout.fields


def _about(table: Table, doubt: Doubt, is_the_second: object) -> Doubt:
    if not table.name:
        return doubt
    if is_the_second:
        return Doubt(
            f"Its tables differ, and {table.name} is unclear too. Head the columns Question and Answer."
        )
    return Doubt(f"{table.name}: {doubt.question}", doubt.remedies, doubt.details)


def columns_of(layout: Layout) -> tuple[Column, ...]:
    rows = [row.cells for row in layout.rows[:50] if len(row.cells) >= len(layout.fields)][:_EXAMPLES]
    headings = layout.headings or ("",) * len(layout.fields)
    return tuple(
        Column(clean(heading), field, tuple(clean(cells[index][:200]) for cells in rows))
        for index, (heading, field) in enumerate(zip(headings, layout.fields, strict=True))
    )


def _with_columns(doubt: Doubt, layout: Layout) -> Doubt:
    if doubt.remedies or len(layout.fields) < 2:
        return doubt
    lines = []
    for number, column in enumerate(columns_of(layout)[:20], 1):
        heading = f" {quoted(column.heading)}" if column.heading else ""
        lines.append(f"  column {number}{heading}: {', '.join(map(quoted, column.examples[:2]))}")
    advice = "Say what each holds, from the left, as in --columns skip,question,answer,wrong,wrong"
    return Doubt(doubt.question, details=[*lines, advice])
