"""Whether several lines, or several rows' cells, are one answer: it may be wrapped, or a list."""

import re
from itertools import pairwise, starmap, takewhile

from appliance.cards.reading.finding.wording import NUMBER_WORDS

_FOR = r"(?:name|give|which|what)(?: me| the| all| any)*"
_FOR_TWO = re.compile(rf"\b(?:both|{_FOR} (?:two|2))\b")
_FOR_MORE = re.compile(
    rf"(?:\b{_FOR} (?:three|four|five|six|seven|eight|[3-8]|all)"
    r"|(?:^|[.:,] |you |please )list|\b(?:who|what|which)(?: \w+)? (?:are|were) the|\bname the \w+s)\b"
)
_SHORT = 4  # words, in an item of a list


def as_one_answer(question: str, texts: list[str]) -> str:
    """Empty if they may be something else, such as choices."""
    are_cut = [*starmap(_is_cut_between, pairwise(texts))]
    if not texts or not (all(are_cut) or _asks_for_several(question, texts)):
        return ""
    rest = (f" {text}" if is_cut else f", {text}" for is_cut, text in zip(are_cut, texts[1:], strict=True))
    return texts[0] + "".join(rest)


def wrapped_lines(texts: list[str]) -> int:
    """How many lines after the first go on with its answer."""
    return len([*takewhile(bool, starmap(_is_cut_between, pairwise(texts)))])


def is_a_list(question: str, texts: list[str]) -> bool:
    """For lines, among which a sentence would be a note."""
    are_terse = all(len(text.split()) <= _SHORT and text[-1:] not in ".!:," for text in texts[1:])
    return len(texts) > 1 and are_terse and _asks_for_several(question, texts)


def _asks_for_several(question: str, texts: list[str]) -> bool:
    """For just so many, or plainly for a list, which the first text isn't by itself."""
    if re.search(r", | and | & | / ", texts[0]):
        return False
    question, count = question.lower(), len(texts)
    if count == 2:
        return bool(_FOR_TWO.search(question))
    spellings = {str(count), *NUMBER_WORDS[count - 1 : count]}
    return bool(_FOR_MORE.search(question) or spellings.intersection(question.split()))


def _is_cut_between(start: str, rest: str) -> bool:
    return bool(re.search(r"(?:,| (?:and|or|of|the|&))$", start) or re.match("(?:and|or|of|&) ", rest))
