"""Lines that have no label and are no question: titles, rounds' headings, and remarks."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low

from appliance.cards.reading.finding.items import Item, Run
from appliance.cards.reading.finding.marks import Mark
from appliance.cards.reading.finding.separators import has_a_separator
from appliance.cards.reading.finding.wording import asks, is_title_like, round_heading
from appliance.cards.reading.found import Heading
from appliance.cards.reading.text import fold

_FEWEST_IN_A_ROUND = 3
_RULES = re.compile(
    r"(?:\w+ ){0,2}(?:rules|instructions|housekeeping)|how (?:it works|to play)", re.IGNORECASE
)
_THE_NIGHTS_RULES = re.compile(  # and not a round on "Golf rules"
    r"(?:the )?(?:(?:quiz|house|ground) )?(?:rules|instructions)|housekeeping|how (?:it works|to play)",
    re.IGNORECASE,
)
_A_ROUND = re.compile(r"round|bonus|final|jackpot", re.IGNORECASE)


def name_strays(runs: list[Run], marks: list[Mark]) -> None:
    """Changes each one's kind, so that the lines can be grouped again."""
    items = [item for run in runs if not run.under_key for item in run.items]
    marked = sum(item.is_marked for item in items) + _FEWEST_IN_A_ROUND * sum(bool(run.table) for run in runs)
    asking = sum(asks(item.text) for item in items)
    strays = set()
    for run in runs:
        if _is_no_round(run, are_marked=marked > 1, others_ask=asking > 1):
            for mark in (
                mark for item in run.items for mark in (item.first, *item.lines) if mark.kind != "media"
            ):
                mark.make_plain()
                strays.add(id(mark))
        else:
            strays.update(map(id, _strays(run)))
    titles = {fold(mark.heading.title) for mark in marks if mark.kind == "heading"}
    text = [mark for mark in marks if mark.kind not in ("media", "spoken")]
    at = 0
    while at < len(text):
        end = at
        while end < len(text) and id(text[end]) in strays:
            end += 1
        if end > at:
            _name(text[at:end], text[at - 1] if at else None, text[end] if end < len(text) else None, titles)
        at = end + 1
    for mark, below in pairwise(text):
        is_rules = mark.kind == "heading" and _THE_NIGHTS_RULES.fullmatch(mark.heading.title.rstrip(":"))
        if is_rules and below.kind == "aside" and not mark.heading.number:
            mark.kind = "aside"  # it heads them, and not the questions that follow


def _is_no_round(run: Run, are_marked: bool, others_ask: bool) -> bool:
    """Such as the lines under the title, which may pair up by chance, but are unlike the quiz's questions."""
    items, heading = run.items, run.heading
    if run.under_key or any(item.answer or item.choices or item.media or item.spoken for item in items):
        return False
    asking = sum(asks(item.text) for item in items)
    if any(
        _RULES.fullmatch(title.rstrip(":")) for title in (heading.title, *(item.head for item in items[:3]))
    ):
        return 2 * asking < len(items)
    if any(item.is_marked for item in items) or heading.purpose == "tie-break" or heading.number:
        return False
    answered = sum(has_a_separator(item.head) or len(item.lines) == 2 for item in items)
    if max(asking, answered) >= _FEWEST_IN_A_ROUND:
        return False
    is_a_round = bool(asking) and _A_ROUND.search(heading.title) is not None
    return (are_marked and not is_a_round) or (others_ask and not asking)


def _name(block: list[Mark], before: Mark | None, after: Mark | None, titles: set[str]) -> None:
    """One of them may head what follows. At the very top, one may also be the quiz's title."""
    for mark in block:
        mark.kind = "aside"
    leads = after is not None and after.kind in ("plain", "number", "question", "table", "answer")
    is_under_heading = before is not None and before.kind in ("heading", "key")
    fit = [mark for mark in block if _could_head(mark, block, before, after)]
    heads = [
        mark
        for mark in fit
        if mark.line.gap or mark.line.looks or mark.text.isupper() or fold(mark.text) in titles
    ] or fit
    if before is not None and is_under_heading:
        if (
            fit[:1] == block[:1]
            and before.kind == "heading"
            and before.heading.number
            and not before.heading.title
        ):
            block[0].kind, block[0].heading = "heading", Heading(block[0].text.rstrip(":"))
            return
        is_title = before.heading.number is None and before.line.heading < 2
        heads = [
            mark
            for mark in heads
            if before.kind == "key"
            or mark.line.opens
            or (is_title and bool(mark.line.gap or mark.line.looks or mark.text.isupper()))
        ]
    chosen = [*(heads[-1:] if leads else ()), *(fit[:1] if before is None and fit[:1] == block[:1] else ())]
    for mark in chosen:
        title = mark.text.rstrip(":").strip("[]")
        mark.kind, mark.heading = "heading", round_heading(title, stands_out=True) or Heading(title)
        titles.add(fold(mark.heading.title))


def _could_head(mark: Mark, block: list[Mark], before: Mark | None, after: Mark | None) -> bool:
    line = mark.line
    restarts = after is not None and after.number == 1
    stands_out = (
        line.gap
        or bool(line.looks)
        or mark.text.isupper()
        or restarts
        or before is None
        or before.kind == "heading"
    )
    is_subtitle = line.place == block[0].line.place and mark is not block[0] and block[0].line.opens
    return (
        is_title_like(mark.text)
        and stands_out
        and not is_subtitle
        and (not asks(mark.text) or bool(line.heading) or len(mark.text.split()) < 4)
    )


def _strays(run: Run) -> list[Mark]:
    marked = [item for item in run.items if item.is_marked]
    if run.under_key and not marked:
        return _after_the_list([mark for item in run.items for mark in item.lines])
    if 2 * len(marked) >= len(run.items) or len(marked) > 1:
        first, last = (run.items.index(marked[0]), run.items.index(marked[-1])) if marked else (0, 0)
        whole = [
            item
            for at, item in enumerate(run.items)
            if not item.is_marked and not _belongs_among_numbered(item, at < first, at > last)
        ]
    else:
        asking = 2 * sum(asks(item.text) for item in run.items) >= len(run.items)
        first = next((at for at, item in enumerate(run.items) if asks(item.text)), 0)
        heads = Counter(item.head for item in run.items if len(item.head.split()) > 3)
        whole = [
            item
            for at, item in enumerate(run.items)
            if not (item.is_marked or heads[item.head] > 1 or _may_be_question(item, asking, at < first))
        ]
    strays = {id(item) for item in whole}
    kept = [item for item in run.items if id(item) not in strays]
    return [*(mark for item in whole for mark in item.lines), *_surplus(kept)]


def _after_the_list(answers: list[Mark]) -> list[Mark]:
    """A line or two that a gap sets apart from answers that have none between them."""
    gaps = [at for at, mark in enumerate(answers) if at and mark.line.gap]
    is_apart = len(gaps) in (1, 2) and gaps[0] > 2 and len(answers) - gaps[0] < 3
    return answers[gaps[0] :] if is_apart else []


def _belongs_among_numbered(item: Item, leads: bool, trails: bool) -> bool:
    if item.answer or item.choices:
        return True
    if leads:
        return asks(item.head) and has_a_separator(item.head) and not item.head.endswith((".", "!"))
    return asks(item.text) and not (trails and item.first.line.gap and not item.first.line.opens)


def _may_be_question(item: Item, others_ask: bool, leads: bool) -> bool:
    if item.answer or item.choices or asks(item.text):
        return not (item.first.line.heading == 1 and item.first.line.opens and leads)
    words, is_answered = len(item.head.split()), len(item.lines) > 1 or bool(item.spoken)
    if item.first.line.heading:
        return False
    if has_a_separator(item.head) or item.first.line.tail:
        return not (
            others_ask
            and leads
            and is_title_like(item.head)
            and (len(item.head) < 40 or "quiz" in item.head.lower())
        )
    if is_answered:
        return (
            words > 3
            and not (
                leads
                and others_ask
                and (item.head.endswith("!") or "quiz" in item.text.lower() or item.text.endswith((".", "!")))
            )
        ) or (bool(item.media) and not leads)
    return (words > 4 and not others_ask and not is_title_like(item.head)) or (
        others_ask and not leads and words > 5 and not item.first.line.gap
    )


def _surplus(items: list[Item]) -> list[Mark]:
    """Lines under an item that has more than the others do, where they stand apart from it."""
    open_items = [item for item in items if not (item.answer or item.choices or item.first.line.opens)]
    if len(open_items) < 2:
        return [
            mark
            for item in open_items
            for at, each in enumerate(item.lines)
            if at > 1 and each.line.gap
            for mark in item.lines[at:]
        ]
    usual = max(1, median_low(len(item.lines) for item in open_items))
    gaps = [mark.line.gap for item in open_items for mark in item.lines[1:usual]]
    are_inline = 2 * sum(has_a_separator(item.head) for item in open_items) >= len(open_items)
    surplus = []
    for item in open_items:
        for at, mark in enumerate(item.lines[usual:], usual):
            above = item.lines[at - 1].text
            is_ended = usual > 1 or has_a_separator(above) or bool(item.lines[at - 1].line.tail)
            is_heading = (
                is_title_like(mark.text)
                and (bool(mark.line.looks) or mark.text.isupper())
                and (is_ended or (are_inline and "?" not in above))
            )
            is_last = item is items[-1] and (is_ended or above.endswith(("?", ".")))
            if (
                not above.endswith(":")
                and not asks(mark.text)
                and ((mark.line.gap and (is_ended or not any(gaps))) or is_heading or is_last)
            ):
                surplus += item.lines[at:]
                break
    return surplus
