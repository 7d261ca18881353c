"""What stands round a labelled answer: the rest of it, its card's other fields, or its question."""

from functools import reduce
from itertools import groupby, takewhile

from msgspec.structs import replace

from appliance.cards.reading.documents.blocks import Line
from appliance.cards.reading.finding.long_answers import is_a_list, wrapped_lines
from appliance.cards.reading.finding.marks import Mark
from appliance.cards.reading.finding.wording import FIELD_LABEL, asks
from appliance.cards.reading.found import Heading

_MOST_LINES = 12  # of one answer
_ASKING = ("number", "question")
_IN_TURN = (*_ASKING, "answer", "heading", "key")


def gathered(marks: list[Mark]) -> list[Mark]:
    """With each answer on one line, after its question."""
    _find_plural_labels(marks)
    sections = groupby(marks, lambda mark: mark.kind in ("heading", "key"))
    marks = [mark for _, section in sections for mark in _questions_first(list(section))]
    _note_fields(marks)
    kept: list[Mark] = []
    at = 0
    while at < len(marks):
        kept.append(mark := marks[at])
        at += 1
        if mark.kind == "answer" and not mark.line.role and len(kept) > 1:
            rest, between = _the_rest(kept[-2].text, mark, marks[at : at + _MOST_LINES])
            if rest:
                text = between.join(each.text for each in (mark, *rest) if each.text)
                mark.line = replace(mark.line, text=text, looks="")
                mark.whole = reduce(Line.then, (each.whole for each in rest), mark.whole)
                at += len(rest)
    return kept


def _find_plural_labels(marks: list[Mark]) -> None:
    """A bare "Answers:" starts no key if the questions before have their answers: it is this one's label."""
    for at, mark in enumerate(marks[:-1]):
        if mark.kind == "key" and mark.heading == Heading() and not mark.line.opens:
            before = [each.kind for each in marks[max(0, at - _MOST_LINES) : at] if each.kind in _IN_TURN]
            is_its_turn = len(before) > 2 and before[-1] in _ASKING and before[-2] == "answer"
            if is_its_turn and _may_go_on(marks[at + 1]):
                mark.kind, mark.line = "answer", mark.line.part(0, 0)


def _questions_first(marks: list[Mark]) -> list[Mark]:
    """Where every answer is straight above a question, and the first has none above it."""
    places = [at for at, mark in enumerate(marks) if mark.kind in ("answer", *_ASKING) or asks(mark.text)]
    pairs = [marks[at : at + 2] for at in places[::2]]
    if len(places) < 4 or len(places) % 2 or not all(_is_answer_first(*pair) for pair in pairs):
        return marks
    for at, (answer, question) in zip(places[::2], pairs, strict=True):
        question.line = replace(question.line, gap=answer.line.gap, opens=answer.line.opens)
        answer.line = replace(answer.line, gap=False, opens=False)
        marks[at : at + 2] = question, answer
    return marks


def _is_answer_first(answer: Mark, question: Mark) -> bool:
    is_asked = question.kind in _ASKING or (question.kind == "plain" and asks(question.text))
    return answer.kind == "answer" and bool(answer.text) and is_asked and not question.line.gap


def _note_fields(marks: list[Mark]) -> None:
    """Lines such as "Category: Books", where most questions have one under them. A rare one heads a round."""
    fields, is_inside = [], False
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        is_inside = mark.kind in _ASKING or (is_inside and not mark.line.gap)
        heads = mark.kind == "heading" and following and following.kind in _ASKING and not following.line.gap
        if is_inside and not heads and mark.kind in ("plain", "heading") and FIELD_LABEL.fullmatch(mark.text):
            fields.append(mark)
    if 2 * len(fields) > sum(mark.kind in _ASKING for mark in marks):
        for mark in fields:
            mark.kind = "note"


def _the_rest(question: str, answer: Mark, below: list[Mark]) -> tuple[list[Mark], str]:
    """The lines below that are part of it, and what joins them: it may be wrapped, or a list."""
    lines = list(takewhile(_may_go_on, below))
    after = below[len(lines) : len(lines) + 1]
    if not lines or any(mark.kind in ("answer", "choice") and not mark.line.gap for mark in after):
        return [], ""  # they are the next question
    texts = [mark.text for mark in (answer, *lines) if mark.text]
    if answer.text and (count := wrapped_lines(texts)):
        return lines[:count], " "
    is_wanted = is_a_list(question, texts) and not any(mark.number == 1 for mark in after)
    is_bulleted = not answer.text and all(mark.bullet for mark in lines)
    return (lines if (is_bulleted and len(lines) > 1) or is_wanted else []), ", "


def _may_go_on(mark: Mark) -> bool:
    line = mark.line
    return mark.kind == "plain" and not (line.gap or line.opens or line.heading or asks(line.text))
