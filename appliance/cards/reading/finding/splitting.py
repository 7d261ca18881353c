"""Giving each thing its own line: joining one that was wrapped, and parting one that holds several."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from appliance.cards.reading.documents.blocks import Line
from appliance.cards.reading.finding import wording
from appliance.cards.reading.finding.wording import ANSWER_LABEL, LETTER, NOTE_LABEL, NUMBER, QUESTION_LABEL

WRAPS_AT = 55  # characters, at the least
_ROUND_AND_QUESTION = re.compile(
    r"((?:round |r)[0-9]{1,2}\b(?:[^?]{0,60}?[,:|/·–—-])?|r[0-9]{1,2})\s*(?=(?:question|answer|q) ?[0-9])",
    re.IGNORECASE,
)
_ROUND_AND_LIST = re.compile(
    r"(?:round |r)[0-9]{1,2}\b[^?]{0,60}?[:–—-] (?=1[.)-].{1,200}\b2[.)-])", re.IGNORECASE
)
_LABEL_MAY_START = re.compile(r"(?<=[\s?|;])[(\[]?(?=[^\W\d])")
_SIGN_OF_AN_ANSWER = re.compile(r"\s?[💡🔑🎯📝✅👉]\ufe0f? ?(?=\w\w)")
# Not a key's "2. (A) Mars", nor the first of several choices.
_BRACKETED_A = re.compile(r"(?:(?<=\? )|(?<=[^\W\d]\. ))[(\[]A[)\]] (?!.*\b[B-H][)\]])")
_CHOICE = re.compile(r"(?:^|(?<=[\s?:,;]))\*?([(\[]?)([A-Ha-h])(\.?[)\]]|[.:](?=\s))")


def unwrapped(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    width = 0
    for line in lines:
        if joined and width >= WRAPS_AT and _runs_on(joined[-1], line):
            joined[-1] = joined[-1].then(line)
        else:
            joined.append(line)
        width = len(line.text)
    return joined


def _runs_on(last: Line, line: Line) -> bool:
    text = line.text
    if line.gap or line.media or line.role or last.role or last.heading or not text[:1].islower():
        return False
    is_marked = any(mark.match(text) for mark in (LETTER, NOTE_LABEL, NUMBER)) or has_answer_label(text)
    is_ended = (
        last.text[-1] in '.?!:)"”'
        or "?" in last.text
        or not ("?" in text or text[-1] in ".:" or len(text.split()) > 3)
    )
    return not (is_marked or is_ended or QUESTION_LABEL.match(text))


def has_answer_label(text: str) -> bool:
    return bool((label := ANSWER_LABEL.match(text)) and label["end"])


def pieces(line: Line) -> Iterator[Line]:
    if (sign := _SIGN_OF_AN_ANSWER.search(line.text)) and has_answer_label(line.text[sign.end() :]):
        yield from pieces(line.part(0, sign.start())) if sign.start() else ()
        line = next(_cut(line, [sign.end()])) if sign.start() else line.part(sign.end())
    text = line.text
    if line.role in ("answer", "note") or not text:
        yield line
        return
    starts = [0]
    if found := _ROUND_AND_QUESTION.match(text) or _ROUND_AND_LIST.match(text) or _tie_with_question(text):
        starts.append(found.end())
    elif key := not NUMBER.match(text) and wording.key_heading(text):
        starts += [key[1]] * (key[1] < len(text))
        yield from _cut(line, starts)
        return
    labels = list(_labels_within(text, starts[-1]))
    if not has_answer_label(text) or LETTER.match(text):
        starts += [at for at in _choices_within(text[: labels[0] if labels else None]) if at > starts[-1]]
    yield from _cut(line, [*starts, *labels])


def _tie_with_question(text: str) -> re.Match[str] | None:
    found = wording.TIE_LABEL.match(text)
    return found if found and found.end() < len(text) and not wording.key_heading(text) else None


def _cut(line: Line, starts: list[int]) -> Iterator[Line]:
    for start, end in pairwise([*starts, None]):
        assert start is not None
        piece = line.part(start, end)
        if end is not None:
            piece = piece.part(0, len(piece.text.rstrip(" \t|;,/–—-")))
        yield (
            replace(
                piece,
                gap=False,
                opens=False,
                heading=0,
                media=(),
                role="" if line.role == "question" else line.role,
            )
            if start
            else piece
        )


def _labels_within(text: str, start: int) -> Iterator[int]:
    """ "Answer:" counts anywhere. "A:" and "Answer -" only follow a sentence's end, a tab or a wide space."""
    if not re.search(r"[:：=–—.)\]-]", text):
        return
    own = QUESTION_LABEL.match(text, start) or NUMBER.match(text, start)
    start = (
        label.end()
        if (label := ANSWER_LABEL.match(text, own.end() if own else start)) and label["end"]
        else start
    )
    for place in _LABEL_MAY_START.finditer(text, (own.end() if own else start) + 1):
        at = place.start()
        if at < start:
            continue
        before = text[max(0, at - 4) : at]
        is_apart = (
            before.rstrip().endswith(tuple('?.!|;"”)–—-'))
            or "\t" in before
            or before.endswith("  ")
            or text[at] in "(["
        )
        if (
            (label := ANSWER_LABEL.match(text, at))
            and (end := (label["end"] or "").strip())
            and label.end() < len(text)
        ):
            is_word = label["word"].lower() not in ("a", "r", "key", "correct", "solution")
            is_first_choice = label["word"] in "aA" and re.search(rf"\s[bB]{re.escape(end)}", text[at:])
            is_sure = end in ":：=" and (
                is_apart
                or (label["word"][0].isupper() and (is_word or bool(own and own.re is QUESTION_LABEL)))
            )
            is_bracketed = _BRACKETED_A.match(text, at) and not wording.asks(text[label.end() :])
            if not is_first_choice and (
                is_sure
                or is_bracketed
                or (is_word and is_apart and not (end == "." and len(label["word"]) > 3))
            ):
                start = label.end()
                yield at
        elif is_apart and (note := NOTE_LABEL.match(text, at)) and not note[0].lower().startswith("did"):
            start = note.end()
            yield at


def _choices_within(text: str) -> list[int]:
    """Letters that run on from "a", or from the line's own, all written alike."""
    marks = list(_CHOICE.finditer(text))
    first = next((each for each in marks if each[2] in "aA" or each.start() == 0), None)
    if first is None:
        return []
    run = [first]
    for each in marks:
        is_alike = each.group(1, 3) == first.group(1, 3) and each.start() > run[-1].end()
        is_wide = text[: each.start()].endswith(("\t", "  ")) and first.start() == 0
        if is_alike and (ord(each[2]) == ord(run[-1][2]) + 1 or (is_wide and each[2] > run[-1][2])):
            run.append(each)
    if len(run) < 2 or (
        first[3] == "." and any(later.start() - each.end() < 2 for each, later in pairwise(run))
    ):
        return []
    is_apart = text[: run[1].start()].endswith(("\t", "  ")) or text[: first.start()].rstrip().endswith(
        ("?", ":")
    )
    return [each.start() for each in run] if first[3] != "." or len(run) > 2 or is_apart else []
