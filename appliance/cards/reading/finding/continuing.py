"""Whether a line belongs to the item above it, or starts another."""

from appliance.cards.reading.documents.blocks import Line
from appliance.cards.reading.finding.items import Item
from appliance.cards.reading.finding.marks import Mark
from appliance.cards.reading.finding.separators import has_a_separator
from appliance.cards.reading.finding.wording import asks, is_title_like
from appliance.cards.reading.text import fold

_MOST_LINES = 30
_TERSE = 4  # words: fewer make no question


def goes_on(item: Item, mark: Mark, following: Mark | None) -> bool:
    """For a line with no label."""
    if item.answer or item.choices or item.spoken or mark.line.opens or len(item.lines) > _MOST_LINES:
        return False
    if not item.lines:
        return item.is_marked
    is_asking = asks(mark.text) or (following is not None and following.kind == "choice" and mark.line.gap)
    last = item.lines[-1].text
    if last.endswith(":"):
        is_a_title = (is_asking and not asks(item.text)) or len(last.split()) < _TERSE - 1
        return item.is_marked or not is_a_title
    if item.is_marked:
        is_whole = asks(item.text) and (mark.line.gap or has_a_separator(last) or not asks(last))
        return not (is_asking and is_whole)
    if item.first.line.opens:
        return not (is_asking and len(item.lines) == 1 and _is_a_title(item.head))
    return _leads_up_to(item, mark) if is_asking else _may_be_its_answer(item, mark)


def _leads_up_to(item: Item, mark: Mark) -> bool:
    """It is one sentence, such as "This man wrote Emma.", and the question follows without a gap."""
    is_a_sentence = len(item.lines) == 1 and item.head.endswith(".") and not asks(item.head)
    return is_a_sentence and item.first.line.gap and not mark.line.gap


def _may_be_its_answer(item: Item, mark: Mark) -> bool:
    lines, tail = item.lines, item.lines[0].line.tail
    if has_a_separator(item.head) or "?" in item.head[:tail]:
        return False
    if len(lines) > 1 and not asks(lines[-1].text) and not lines[-2].text.endswith(":"):
        return not mark.line.gap and len(mark.text.split()) < _TERSE
    return not (mark.line.gap and _is_a_title(item.head) and len(item.head.split()) < _TERSE)


def _is_a_title(text: str) -> bool:
    return is_title_like(text) and not asks(text)


def takes_answer(item: Item, mark: Mark) -> bool:
    if item.first.kind == "answer":  # "Answer 3", perhaps its question, and then "A: ..."
        return mark.number is None and item.answer is None and (bool(item.lines) or not mark.line.opens)
    return mark.number in (None, item.number) and not (item.answer and item.answer.text)


def is_its_number(mark: Mark) -> bool:
    """In "Answer 12", under the third question, 12 is the answer."""
    return (
        mark.style.isalpha()
        and (mark.number or 0) > 1
        and not (mark.line.opens or mark.line.heading or mark.line.gap)
    )


def is_past_choices(item: Item, mark: Mark) -> bool:
    return any(each.number == mark.number for each in item.choices)


def may_answer(item: Item, mark: Mark) -> bool:
    """After a label that has nothing on its line."""
    is_another = (
        mark.text.endswith("?")
        and not repeats(item, mark)
        and len(mark.text.split()) > 3
        and not mark.text.istitle()
    )
    return not (mark.line.opens or is_another)


def repeats(item: Item, mark: Mark) -> bool:
    return any(
        fold(each.text) == fold(mark.text) for each in item.lines if each is item.lines[0] or asks(each.text)
    )


def after_question(item: Item, line: Line) -> Line:
    return (
        line.part(len(item.head))
        if item.head and asks(item.head) and line.text.startswith(item.head)
        else line
    )
