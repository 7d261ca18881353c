"""Whether a text is JSON, some program's export, a table, or a quiz as a person writes one."""

import re
from collections import Counter
from itertools import islice

from appliance.cards.reading.columns.headings import find_headings
from appliance.cards.reading.columns.layout import find_layout
from appliance.cards.reading.delimited import as_pasted, first_rows, likeliest_separator, read_delimited
from appliance.cards.reading.documents.plain_text import looks_like_markdown, read_text
from appliance.cards.reading.exports.registry import TEXT_EXPORTS
from appliance.cards.reading.finding.finder import find_quiz
from appliance.cards.reading.finding.wording import ANSWER_LABEL, NUMBER, QUESTION_LABEL, asks, key_heading
from appliance.cards.reading.found import Found, FoundRound
from appliance.cards.reading.json_quiz import fenced_json, looks_like_json, read_json
from appliance.cards.reading.limits import MAX_CELL_LENGTH
from appliance.cards.reading.listed_rows import keep_codes_of_rows
from appliance.cards.reading.options import Options
from appliance.cards.reading.table import Row, Table
from appliance.cards.reading.text import lines_of, visible
from appliance.cards.reading.workbooks.loose_sheets import (
    as_a_document,
    filled_cells,
    has_columns,
    start_with_labels,
)

_SAMPLE_LINES = 200
_DASHES = (" - ", " – ", " — ", " = ")
_SECOND_CHOICE = re.compile(r"[*(\[ ]*[bB][.)\]]\s")
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*---)[|: -]+")
_DECORATED = re.compile(r"#{2,3} \w|={3,} ?\w")  # as a heading
_QUOTING = re.compile("^(?:> ?)+")
_BULLET = re.compile(r"[•·▪◦*-](?:\s|$)")
_ANSWER_FOLLOWS = re.compile(r"\?\s+[\w(\[]")
_LABEL_WITHIN = re.compile(r"[?.]\s+\(?(?:answer|ans|a) ?[:=]", re.IGNORECASE)


def quiz_in_text(text: str, suffix: str, options: Options) -> Found:
    if fenced := fenced_json(text):
        return Found([FoundRound(read_json(fenced))], remarks=["Only what is between its ``` lines is read."])
    if looks_like_json(text) or suffix in (".json", ".jsonl"):
        return Found([FoundRound(read_json(text))])
    lines = _unquoted(lines_of(text))
    if not (options.columns or options.separator or options.first_line):
        filled = (
            visible(line[: 10 * MAX_CELL_LENGTH]).strip()
            for line in lines
            if line.strip() and not line.startswith("```")
        )
        sample = list(islice(filled, _SAMPLE_LINES))
        for export in TEXT_EXPORTS:
            if export.fits(sample, suffix):
                return export.read(lines)
        separator = likeliest_separator(lines)
        rows = first_rows(lines, separator)
        if sample and not _is_table(rows, separator, sample, suffix):
            is_markdown = suffix in (".md", ".markdown") or looks_like_markdown(sample)
            is_a_loose_sheet = suffix == ".csv" and not has_columns(rows)
            found = find_quiz(read_text(as_pasted(lines) if is_a_loose_sheet else lines, is_markdown))
            # Where nothing is answered, the table's reader can say which option may help.
            if found.has_answers or (found.rounds and suffix not in (".csv", ".tsv") and not _is_wide(rows)):
                keep_codes_of_rows(found, lines)
                return found
    table = read_delimited(lines, options.separator)
    is_labelled = not options.columns and start_with_labels(table.rows[:_SAMPLE_LINES])
    return (as_a_document({"": table}) if is_labelled else None) or Found([FoundRound(table)])


def _unquoted(lines: list[str]) -> list[str]:
    """Without the ">" that a forwarded e-mail has before each line."""
    sample = [line for line in lines[:_SAMPLE_LINES] if line.strip()]
    is_quoted = 4 * sum(line.startswith(">") for line in sample) > 3 * len(sample)
    return [_QUOTING.sub("", line) for line in lines] if is_quoted else lines


def _is_table(rows: list[Row], separator: str, sample: list[str], suffix: str) -> bool:
    """Columns come first, unless the separator is only punctuation, or the lines have labels of their own."""
    is_named_one = suffix in (".csv", ".tsv")
    if is_named_one and any(row.fault for row in rows[:2]):
        return True
    if any(
        _MARKDOWN_RULE.fullmatch(line) or (_DECORATED.match(line) and not is_named_one) for line in sample
    ):
        return False
    widths = Counter(len(row.cells) for row in rows if len(filled_cells(row)) > 1)
    width, alike = widths.most_common(1)[0] if widths else (0, 0)
    if (index := find_headings(rows)) is not None:
        return separator not in _DASHES or 2 * alike > len(rows) or index == 0 == len(rows) - 1
    split = [row for row in rows if len(row.cells) > 1]
    if separator in (",", ";", "|") and 2 * len(split) > len(rows) and start_with_labels(split):
        return True
    is_punctuation = separator in (",", *_DASHES)
    if 2 * (alike if is_punctuation and not is_named_one else widths.total()) < len(rows) or not alike:
        return False
    has_a_key = any(map(key_heading, sample[1:]))  # a title may say "Quiz with answers"
    if has_a_key or 4 * sum(map(_is_labelled, sample)) >= len(sample):
        return False
    if separator in _DASHES and width == 2 and alike < len(rows):
        return False
    has_titles = len(rows) - widths.total() > 1 and separator == "\t" and not is_named_one
    if has_titles and width <= 3 and 2 * sum(map(_is_listed, sample)) > len(sample):
        return False  # a list pasted from Word
    return _has_sound_columns(rows, is_punctuation and not is_named_one, is_named_one or width > 3)


def _is_wide(rows: list[Row]) -> bool:
    """It has clear columns for a question, an answer and more."""
    layout = find_layout(Table(rows, "text"), Options())
    return not layout.doubt and len(set(layout.fields) - {"skip"}) > 2


def _has_sound_columns(rows: list[Row], may_be_sentences: bool, may_be_numbered: bool) -> bool:
    run_on = sum(any(map(_ANSWER_FOLLOWS.search, row.cells)) for row in rows)
    if may_be_sentences and 2 * run_on > len(rows):
        return False
    layout = find_layout(Table(rows, "text"), Options())
    column = 0 if layout.doubt else layout.fields.index("question")
    asked = [row.cells[column].strip() for row in rows if len(row.cells) > column]
    if layout.doubt:
        is_prose = may_be_sentences and 4 * sum(len(row.cells) == 1 for row in rows) > len(rows)
        return may_be_numbered or not (is_prose or 3 * sum(map(_is_listed, asked)) >= len(rows))
    counts_up = "1 2 3" in " ".join(text.partition(" ")[0] for text in asked[:9])
    return may_be_numbered or not (counts_up or 2 * sum(map(_is_listed, asked)) > len(asked))


def _is_labelled(line: str) -> bool:
    answer, question = ANSWER_LABEL.match(line), QUESTION_LABEL.match(line)
    is_an_answer = bool((answer and answer["end"]) or _SECOND_CHOICE.match(line)) and not asks(line)
    return is_an_answer or bool((question and question["end"]) or _LABEL_WITHIN.search(line))


def _is_listed(text: str) -> bool:
    """A bare number may begin a question, as in "10 Downing Street is where?"."""
    number = NUMBER.match(text)
    is_counted = number and (
        number["start"]
        or number["end"]
        or not text[number.end() :]
        or asks(text[number.end() :].partition("?")[0])
    )
    label = QUESTION_LABEL.match(text)
    return bool(is_counted or _BULLET.match(text) or (label and label["number"]))
