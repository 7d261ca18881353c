"""Grouping lines into items, and items into runs."""

from msgspec.structs import replace

from appliance.cards.reading.finding.choosing import chosen
from appliance.cards.reading.finding.continuing import (
    after_question,
    goes_on,
    is_its_number,
    is_past_choices,
    may_answer,
    repeats,
    takes_answer,
)
from appliance.cards.reading.finding.items import Item, Run
from appliance.cards.reading.finding.marks import Mark
from appliance.cards.reading.finding.wording import asks
from appliance.cards.reading.found import Heading
from appliance.cards.reading.text import fold


def runs_of(marks: list[Mark]) -> list[Run]:
    grouper = _Grouper()
    for at, mark in enumerate(marks):
        grouper.add(mark, marks[at + 1] if at + 1 < len(marks) else None)
    return [run for run in grouper.runs if run.start or run.items or run.asides or run.table]


class _Grouper:
    def __init__(self) -> None:
        self.runs = [Run()]
        self._item: Item | None = None
        self._heading: Mark | None = None
        self._titles: set[str] = set()
        self._last_number: int | None = None

    def add(self, mark: Mark, following: Mark | None) -> None:
        if mark.kind in ("heading", "key"):
            self._add_heading(mark)
        elif mark.kind == "table":
            self._start_table(mark)
        elif mark.kind in ("number", "question"):
            self._add_numbered(mark)
        elif mark.kind == "answer":
            self._add_answer(mark)
        elif mark.kind == "plain":
            self._add_plain(mark, following)
        elif mark.kind == "media":
            self._add_media(mark)
        elif (
            (item := self._item) is None
            or mark.kind == "aside"
            or (mark.kind == "choice" and is_past_choices(item, mark))
        ):
            self._add_aside(mark)
        elif mark.kind == "choice":
            item.choices.append(mark)
        elif mark.kind == "spoken":
            item.spoken.append(mark.line)
        else:
            (item.notes if mark.kind == "note" else item.accepted).append(mark.text)

    def _add_heading(self, mark: Mark) -> None:
        last, heading = self._heading, mark.heading
        is_running = mark.line.opens or (mark.line.heading and mark.kind == "heading")
        if last and is_running and last.kind == mark.kind and _is_the_same(last.heading, heading):
            return  # as on every slide, or in every row
        if last and last is self.runs[-1].start and _completes(mark, self.runs[-1]):
            last.heading = replace(last.heading, title=heading.title)
            self._titles |= _names(heading)
            return
        if mark.kind == "key" and heading == Heading() and not (self.runs[-1].items or self.runs[-1].table):
            mark.heading = (
                self.runs[-1].heading if self.runs[-1].heading.number else heading
            )  # "Round 2", "Answers"
        is_known = bool(self._titles & _names(heading)) if mark.kind == "heading" else True
        after_key = self.runs[-1].under_key
        self._start(Run(mark, mark.kind == "key" or (after_key and is_known)))
        self._heading = mark
        if not self.runs[-1].under_key:
            self._titles |= _names(heading)

    def _start(self, run: Run) -> None:
        self.runs.append(run)
        self._item = self._last_number = None

    def _start_table(self, mark: Mark) -> None:
        if self.runs[-1].items or self.runs[-1].table:
            self._start(Run())
        self.runs[-1].table = mark.table
        self._start(Run())

    def _begin(self, mark: Mark) -> Item:
        run, last = self.runs[-1], self._last_number
        restarts = mark.number is not None and last is not None and mark.number < last
        if run.under_key and restarts and mark.number not in (1, *(each.number for each in run.items[:60])):
            restarts = False  # a key in columns
        is_asking = (
            asks(mark.text) if mark.kind != "plain" else mark.text.endswith("?") and not mark.text.istitle()
        )
        if (
            run.under_key
            and run.items
            and is_asking
            and not (run.items[-1].is_marked or asks(run.items[0].head))
        ):
            self._start(run := Run())
        if run.items and (
            restarts or (run.lists_answers != (mark.kind == "answer") and mark.kind != "plain")
        ):
            self._start(run := Run(under_key=run.under_key))
        self._last_number = self._last_number if mark.number is None else mark.number
        run.items.append(item := Item(mark, [mark] if mark.text else []))
        self._item = item
        return item

    def _add_numbered(self, mark: Mark) -> None:
        item = self._item
        is_bare = (
            item is not None
            and item.is_marked
            and not (item.lines or item.media or item.answer or item.choices or item.spoken)
        )
        if item and is_bare and mark.number in (None, item.number) and not mark.line.opens:
            item.lines += [mark] * bool(mark.text)  # "Question 3", over "Q: ..."
        elif (
            item
            and item.answer
            and not item.answer.text
            and mark.number == item.number
            and (mark.number is not None or repeats(item, mark))
            and not mark.line.opens
            and not mark.line.gap
        ):
            self._add_plain(mark, None)
        else:
            self._begin(mark)

    def _add_answer(self, mark: Mark) -> None:
        item = self._item
        if item and takes_answer(item, mark):
            item.answer = mark.line
        elif item and item.first.kind != "answer" and not item.answer and is_its_number(mark):
            item.answer = mark.whole.part(mark.whole.text.index(str(mark.number)))
        elif item and item.answer and mark.number is None and mark.line.role == "spoken":
            item.spoken.append(mark.line)
        elif mark.number is None and not self.runs[-1].under_key and not mark.line.opens:
            self._add_aside(mark)
        else:
            self._begin(mark)

    def _add_plain(self, mark: Mark, following: Mark | None) -> None:
        item, heading = self._item, self._heading
        if (
            mark.line.opens
            and heading
            and fold(mark.text) == fold(heading.heading.title)
            and following
            and not following.line.opens
        ):
            following.line = replace(following.line, opens=following.kind != "media")
            return
        if (
            self.runs[-1].under_key
            and fold(mark.text.rstrip(":")) in self._titles
            and following
            and (following.number or mark.line.gap or mark.line.looks)
        ):
            mark.kind, mark.heading = "heading", Heading(mark.text.rstrip(":"))
            self._add_heading(mark)
        elif item and item.answer and not item.answer.text and may_answer(item, mark):
            if not repeats(item, mark):
                item.answer = after_question(item, mark.line)
        elif item and item.answer and repeats(item, mark) and mark.line.place == item.answer.place:
            return  # under its answer, on the answer's slide
        elif (
            item
            and item.choices
            and not item.answer
            and chosen([each.text for each in item.choices], mark.text)
        ):
            item.answer = mark.line
        elif item and goes_on(item, mark, following):
            item.lines.append(mark)
            item.is_media_within = bool(item.media)
        else:
            self._begin(mark)

    def _add_media(self, mark: Mark) -> None:
        item = self._item
        if item is None or mark.line.opens:
            if mark.line.opens:
                self._begin(mark).media += mark.line.media
            else:
                self._add_aside(mark)
        elif item.answer and (mark.style or mark.line.place == item.answer.place != item.first.line.place):
            is_on_its_line = item.first.line.place == mark.line.place and item.answer.role != "answer"
            (item.media if is_on_its_line else item.answer_media).extend(mark.line.media)
        elif mark.line.place == item.first.line.place or mark.style:
            item.media += mark.line.media
            item.is_media_within = True
        else:
            (item.later_media if item.answer else item.media).extend(mark.line.media)

    def _add_aside(self, mark: Mark) -> None:
        self.runs[-1].asides.append((len(self.runs[-1].items), mark))
        if mark.line.opens:
            self._item = None


def _names(heading: Heading) -> set[str]:
    return {fold(heading.title), str(heading.number or "")} - {""}


def _completes(mark: Mark, run: Run) -> bool:
    """It is the title under a bare "Round 2"."""
    is_bare = run.heading.number is not None and not (
        run.heading.title or run.items or run.table or run.under_key
    )
    return is_bare and mark.kind == "heading" and mark.heading == Heading(mark.heading.title)


def _is_the_same(one: Heading, other: Heading) -> bool:
    if one.number is not None and one.number == other.number:
        return not (one.title and other.title) or one.title == other.title
    return one == other
