"""Which letters are choices and which numbers are questions': "B. B. King" and "2 hours" are answers."""

import re

from appliance.cards.reading.documents.blocks import Line
from appliance.cards.reading.finding.marks import Mark, as_choice
from appliance.cards.reading.finding.wording import INITIALS, LETTER, asks
from appliance.cards.reading.found import Heading

_LOOK_AHEAD = 16  # lines, for the next number
_SURE = {  # ways to write a number that an answer's own text hardly has
    "n.", "n)", "n.)", "n).", "(n)", "[n]", "n]", "n\t", "#n", "#n.", "#n:", "#n)",
    "n.n.", "n.n)", "n.-", "n、",
}  # fmt: skip
_BARE_LABEL = re.compile(r"A([0-9]{1,3})(?:[.:)]?$|\s)")
_DECIMAL = re.compile(r"[0-9]+\.[0-9]{3,4}(?: ?[a-z%°]+)?")  # "3.142", or a key's "3.1966"
_MOST_CHOICES = 12


def settle(marks: list[Mark]) -> None:
    text = [mark for mark in marks if mark.kind != "media"]
    _answers_by_number(text)
    _lettered(text)
    _numbered(marks)
    _bulleted(text)
    _styled_headings(text)


def _answers_by_number(marks: list[Mark]) -> None:
    """ "A1" is a road, unless there is an "A2" as well, and a "Q1"."""
    found = [
        (mark, label) for mark in marks if mark.kind == "plain" and (label := _BARE_LABEL.match(mark.text))
    ]
    if {"1", "2"} <= {label[1] for _, label in found} and any(mark.kind == "question" for mark in marks):
        for mark, label in found:
            mark.kind, mark.number, mark.line = "answer", int(label[1]), mark.line.part(label.end())


def _lettered(marks: list[Mark]) -> None:
    at, lone = 0, []
    while at < len(marks):
        run = _letters_from(marks, at)
        before = marks[at - 1] if at else None
        is_open = before is not None and before.kind in ("plain", "number", "question")
        if (
            len(run) > 1
            and 2 * sum(asks(line.text) for _, _, line in run) > len(run)
            and not (is_open and "?" in marks[at - 1].text)
        ):
            for mark, number, line in run:
                mark.kind, mark.number, mark.line, mark.style = "question", number, line, "letter"
        elif len(run) > 1:
            for mark, number, line in run:
                as_choice(mark, number, line)
        elif run and run[0][1] == 1:
            lone.append(run[0])
        at += max(1, len(run))
    labelled = sum(each.kind == "answer" for each in marks if each.style in ("a.", "a)"))
    is_a_label = (
        2 * labelled > sum(asks(each.text) for each in marks if each.kind != "answer") or labelled > 3
    )
    if all(INITIALS.match(mark.whole.text) for mark, _, _ in lone):
        is_a_label = is_a_label and any(mark.style == "Q" for mark in marks)
    for mark, _, line in lone:
        # One "A. A. Milne" among answers that have no such label is a name.
        if mark.whole.text.startswith("A.") and not is_a_label:
            mark.make_plain()
        else:
            mark.kind, mark.line = "answer", line


def _letters_from(marks: list[Mark], start: int) -> list[tuple[Mark, int, Line]]:
    """The longest run that has each letter from "a" once. Two columns may give them out of order."""
    run: list[tuple[Mark, int, Line]] = []
    whole = 0
    for mark in marks[start : start + _MOST_CHOICES]:
        found = (
            LETTER.match(mark.whole.text) if mark.kind in ("plain", "answer") and not mark.line.role else None
        )
        number = ord(found["letter"].lower()) - ord("a") + 1 if found else 0
        if not found or (not run and number != 1) or number in (each for _, each, _ in run):
            break
        run.append((mark, number, mark.whole.part(found.end())))
        whole = len(run) if max(each for _, each, _ in run) == len(run) else whole
    return run[:whole]


def _numbered(marks: list[Mark]) -> None:
    last: Mark | None = None  # the latest question's number, since any heading
    had_choices = False
    for at, mark in enumerate(marks):
        if mark.kind in ("heading", "key"):
            last, had_choices = None, False
        elif mark.kind == "question" and mark.number:
            last = mark
        elif last and _runs_into_its_text(mark, last):
            mark.kind, mark.number, mark.style = "number", (last.number or 0) + 1, last.style
            mark.line, last = mark.whole.part(len(f"{mark.number}.")), mark
        elif mark.kind == "number":
            if run := _numbered_choices(marks, at, last, had_choices):
                had_choices = True
                for number, each in enumerate(run, 1):
                    as_choice(each, number, each.line)
            elif _counts(mark, last, marks[at + 1 : at + _LOOK_AHEAD]):
                last = mark
            else:
                mark.make_plain()


def _runs_into_its_text(mark: Mark, last: Mark) -> bool:
    """ "6.2.25" after "5.Deuce", in a list that has no space after its numbers."""
    is_tight = last.whole.text == f"{last.number}.{last.text}" and not asks(last.text)
    return (
        is_tight
        and mark.kind in ("plain", "number")
        and bool(re.match(rf"{(last.number or 0) + 1}\.[0-9]", mark.whole.text))
    )


def _counts(mark: Mark, last: Mark | None, ahead: list[Mark]) -> bool:
    number = mark.number or 0
    alike = [each for each in ahead if each.kind == "number" and each.style == mark.style]
    follows = last is not None and number == (last.number or 0) + 1
    if not mark.text:  # a picture's number, or a slide's
        has_body = bool(ahead) and (
            ahead[0].kind == "media" or (ahead[0].kind == "plain" and not ahead[0].line.gap)
        )
        is_sure = mark.style in _SURE and (follows or number == 1) and (last is None or not last.text)
        return (
            (bool(ahead) and ahead[0].style == "within")
            or (has_body and (is_sure or (mark.line.opens and asks(ahead[0].text))))
            or (is_sure and bool(alike))
        )
    if last is not None and asks(last.text) and _DECIMAL.fullmatch(mark.whole.text):
        return any(each.number == number + 1 != (last.number or 0) + 1 for each in alike[:1])
    if mark.style in _SURE:
        return last is None or mark.style == last.style or follows or number == 1 or asks(mark.text)
    if not asks(mark.text) and any(each.number == number and asks(each.text) for each in alike[:1]):
        return False
    if last is not None and last.style == mark.style and follows:
        return True
    following = next((each for each in alike if each.number == number + 1), None)
    if following is None:
        is_alike = last is not None and (follows or last.style == mark.style) and mark.style != "n"
        return asks(mark.text) and (is_alike or (number == 1 and mark.style != "n"))
    return asks(mark.text) or (
        (number == 1 or last is None) and (following is ahead[0] or len(mark.text.split()) > 3)
    )


def _numbered_choices(marks: list[Mark], at: int, last: Mark | None, had_choices: bool) -> list[Mark]:
    first = marks[at]
    if first.number != 1 or not at or marks[at - 1].kind not in ("plain", "number", "question"):
        return []
    run: list[Mark] = []
    for each in marks[at : at + _MOST_CHOICES]:
        is_next = (each.kind, each.style, each.number, each.line.depth) == (
            "number",
            first.style,
            len(run) + 1,
            first.line.depth,
        )
        if not is_next or asks(each.text):
            break
        run.append(each)
    if len(run) < 2:
        return []
    after = marks[at + len(run) : at + len(run) + 1]
    is_answered = any(each.kind == "answer" for each in after) or any(
        each.star or each.text.endswith("*") for each in run
    )
    if last is None or (first.style == last.style and first.line.depth <= last.line.depth):
        return run if is_answered and asks(marks[at - 1].text) else []
    goes_on = any(each.number == (last.number or 0) + 1 and each.style == last.style for each in after)
    return run if is_answered or had_choices or goes_on else []


def _bulleted(marks: list[Mark]) -> None:
    """Two or more short bullets under a question are its choices."""
    at = 1
    while at < len(marks):
        before, end = marks[at - 1], at
        while end < len(marks) and _may_be_choice(marks[end], marks[at], before):
            end += 1
        if (
            end - at > 1
            and before.kind in ("plain", "number", "question")
            and (before.kind != "plain" or asks(before.text))
        ):
            for number, mark in enumerate(marks[at:end], 1):
                as_choice(mark, number, mark.line)
        at = end + 1


def _may_be_choice(mark: Mark, first: Mark, question: Mark) -> bool:
    is_under = not question.bullet or mark.line.depth > question.line.depth
    is_alike = mark.line.depth == first.line.depth
    return mark.kind == "plain" and bool(mark.bullet) and is_under and is_alike and "?" not in mark.text


def _styled_headings(marks: list[Mark]) -> None:
    """A heading's style may also be on a question, and a round's heading may have a number."""
    for at, mark in enumerate(marks):
        if not mark.line.heading or mark.kind not in ("plain", "number") or mark.line.opens:
            continue
        following = marks[at + 1 : at + 2]
        starts = any(each.kind in ("number", "question") and not each.line.heading for each in following)
        is_answered = any(each.kind in ("answer", "choice") for each in following)
        if starts or not (
            asks(mark.text) or is_answered or (mark.kind == "number" and len(mark.text.split()) > 4)
        ):
            mark.kind, mark.heading = "heading", Heading(mark.text.rstrip(":"), mark.number)
