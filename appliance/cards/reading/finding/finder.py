"""The quiz in a document, whichever program wrote it.

1. Tables become lines (`grids`), and each line gets a mark for what it is (`splitting`, `marks`,
   `sequences`, `around_answers`, `slide_roles`).
2. Lines are grouped into items and runs (`grouping`); and again, without the titles and remarks (`strays`).
3. Answers come from a question's repeat (`repeats`), from a key (`keys`), or from beside it (`own_answers`).
4. Each run that is left is a round (`entries`), and any other text is a leftover (`unread`).
"""

import re
from itertools import groupby

from appliance.cards.reading.documents.blocks import LONGEST_LINE, Block, Grid, Line
from appliance.cards.reading.finding.around_answers import gathered
from appliance.cards.reading.finding.entries import entries_of
from appliance.cards.reading.finding.grids import unfolded
from appliance.cards.reading.finding.grouping import runs_of
from appliance.cards.reading.finding.items import Run
from appliance.cards.reading.finding.keys import pair_keys
from appliance.cards.reading.finding.marks import Mark, marked
from appliance.cards.reading.finding.repeats import merge_repeats
from appliance.cards.reading.finding.sequences import settle
from appliance.cards.reading.finding.slide_roles import name_slides
from appliance.cards.reading.finding.strays import name_strays
from appliance.cards.reading.finding.unread import unread
from appliance.cards.reading.finding.wording import asks, in_words
from appliance.cards.reading.found import Entry, Found, FoundRound, Heading, Leftover, table_of
from appliance.cards.reading.limits import MAX_TABLES
from appliance.cards.reading.table import Table
from appliance.core.errors import Refusal

_NAMES_A_QUIZ = re.compile(r"quiz|trivia|night", re.IGNORECASE)
_LONGEST_INTRO = 120
_FEWEST_IN_A_NOTE = 5  # words


def find_quiz(blocks: list[Block]) -> Found:
    marks = _marks(blocks)
    settle(marks)
    marks = gathered(marks)
    name_slides(marks)
    name_strays(runs_of(marks), marks)
    runs = runs_of(marks)
    if len(runs) > 2 * MAX_TABLES:
        raise Refusal(f"It has more than {MAX_TABLES} rounds. Split it up.")
    merge_repeats(runs)
    found = Found([])
    runs = _without_title(pair_keys(runs), found)
    for run in _joined(runs):
        _add_round(run, found)
    found.leftovers += unread(marks, found)
    cut = dict.fromkeys(mark.line.place for mark in marks if mark.line.is_cut)
    found.remarks += (f"{place}: only its first {LONGEST_LINE:,} characters are read." for place in cut)
    return found


def _marks(blocks: list[Block]) -> list[Mark]:
    flat: list[Line | Table] = []
    for block in blocks:
        made = unfolded(block) if isinstance(block, Grid) else [block]
        flat += [made] if isinstance(made, Table) else made
    marks = []
    for _, group in groupby(flat, type):
        held = list(group)
        marks += marked([each for each in held if isinstance(each, Line)])
        blank = Line("", "")
        marks += [Mark("table", blank, blank, table=each) for each in held if isinstance(each, Table)]
    return marks


def _without_title(runs: list[Run], found: Found) -> list[Run]:
    """The first heading is the quiz's, unless it is a round's like those after it."""
    first = next((run for run in runs if run.start), None)
    if not first or not first.start or any(run.items for run in runs[: runs.index(first)]):
        return runs
    heading, line = first.heading, first.start.line
    if heading.number is not None or heading.purpose != "round" or heading.title.lower().endswith("round"):
        return runs
    is_alone = not any(
        run.start and run.items and run.heading.purpose == "round" for run in runs if run is not first
    )
    if (
        not (first.items or first.table)
        or _NAMES_A_QUIZ.search(heading.title)
        or (is_alone and line.heading <= 2 and not first.table)
    ):
        found.title = first.start.whole.text
        first.start = None
    return runs


def _joined(runs: list[Run]) -> list[Run]:
    """A heading with nothing under it heads the next run; numbers that run on past a key are one round."""
    joined: list[Run] = []
    for run in runs:
        last = joined[-1] if joined else None
        if (
            last
            and last.start
            and not (last.items or last.table or run.heading.title)
            and last.heading.purpose == run.heading.purpose == "round"
            and not (last.heading.number and run.start)
        ):
            last.start.heading = Heading(last.heading.title, last.heading.number or run.heading.number)
            run.start, run.asides = last.start, [*last.asides, *run.asides]
            joined[-1] = run
        elif (
            last
            and last.items
            and run.items
            and not (run.start or run.problem or last.problem)
            and (run.items[0].number or 0) > (last.items[-1].number or 0)
        ):
            last.asides += [(count + len(last.items), mark) for count, mark in run.asides]
            last.items += run.items
        else:
            joined.append(run)
    return joined


def _add_round(run: Run, found: Found) -> None:
    opening = [mark for count, mark in run.asides if count == 0 and mark.kind in ("aside", "note")]
    intro = " ".join(mark.text for mark in opening)
    if len(intro) > _LONGEST_INTRO or not (run.start and (run.items or run.table)) or "? " in intro:
        intro, opening = "", []
    noted = {id(mark) for mark in (*opening, *_as_notes(run))}
    entries, leftovers = entries_of(run, intro or run.heading.title)
    leftovers += [_leftover(mark) for _, mark in run.asides if id(mark) not in noted]
    if entries and not run.problem and not any(_is_a_question(entry) for entry in entries):
        leftovers += [Leftover(entry.place, entry.question, "it is part of no question") for entry in entries]
        entries = []
    if run.table or entries or run.heading.purpose == "break":
        problem = run.problem or _lacking(entries)
        found.rounds.append(
            FoundRound(run.table or table_of(entries), run.heading, intro, problem, leftovers)
        )
        return
    if run.start:
        leftovers.insert(0, Leftover(run.start.line.place, run.start.whole.text, "no question is under it"))
    found.leftovers += leftovers


def _as_notes(run: Run) -> list[Mark]:
    """Sentences straight after an answer are about it."""
    noted = []
    for count, mark in run.asides:
        is_remark = mark.kind == "aside" and not mark.line.gap and len(mark.text.split()) >= _FEWEST_IN_A_NOTE
        if is_remark and 0 < count <= len(run.items) and (item := run.items[count - 1]).answer:
            item.notes.append(mark.text)
            noted.append(mark)
    return noted


def _is_a_question(entry: Entry) -> bool:
    return bool(entry.answer or entry.choices or entry.cells or asks(entry.question))


def _lacking(entries: list[Entry]) -> str:
    if entries and not any(entry.answer or entry.fault for entry in entries):
        return f"has {in_words(len(entries), 'question')}, and no answers were found for it"
    return ""


def _leftover(mark: Mark) -> Leftover:
    if mark.kind == "media":
        return Leftover(
            mark.line.place,
            ", ".join(each.name for each in mark.line.media),
            "it is a picture or a clip with no question",
        )
    why = "it is an answer that has no question" if mark.kind == "answer" else "it is part of no question"
    return Leftover(mark.line.place, mark.whole.text, why)
