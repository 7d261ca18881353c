"""Moodle's GIFT: a question to a paragraph, with its answers in braces."""

import re
from collections.abc import Iterator

from appliance.cards.reading.exports.html_text import text_and_pictures
from appliance.cards.reading.found import Entry, Found, FoundRound, Heading, Leftover, table_of
from appliance.cards.reading.limits import MAX_CELL_LENGTH, MAX_ROWS, MAX_TABLES, too_many_cards
from appliance.cards.reading.text import clean
from appliance.core.errors import Refusal

_LONGEST = 20 * MAX_CELL_LENGTH
_ANSWERS = re.compile(r"(?<!\\)\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])", re.IGNORECASE)
# While a question is taken apart, an escaped character stands aside as a lone surrogate, which no text has.
_ESCAPED = re.compile(r"\\([~=#{}:n\\])")
_STANDS_ASIDE = 0xDC00
_BACK = {_STANDS_ASIDE + ord(mark): mark for mark in "~=#{}:\\"} | {_STANDS_ASIDE + ord("n"): " "}
_TITLE = re.compile(r"\s*::(.*?)::", re.DOTALL)
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?[0-9]{1,3}(?:[.,][0-9]{1,9})?)%")
_FEEDBACK = re.compile(r"#\s*[^\s#=~]")
_NUMBER = r"-?[0-9]{1,15}(?:[.,][0-9]{1,15})?"
_TRUTH = {"T": "True", "TRUE": "True", "F": "False", "FALSE": "False"}
_MOST_IN_A_RANGE = 12


def fits(sample: list[str], suffix: str) -> bool:
    if suffix == ".gift":
        return True
    text = "\n".join(line for line in sample if not line.startswith("//"))
    found = len(_ANSWERS.findall(text))
    return (
        found > 0
        and 2 * found >= text.count("{")
        and 2 * found >= text.count("?")
        and suffix not in (".csv", ".tsv")
    )


def read(lines: list[str]) -> Found:
    rounds: dict[str, list[Entry]] = {}
    category, leftovers = "", []
    for count, (number, text) in enumerate(_paragraphs(lines)):
        if count > MAX_ROWS:
            raise too_many_cards()
        if text.startswith("$CATEGORY:"):
            category = clean(
                text.removeprefix("$CATEGORY:")[:200]
                .replace("//", "\0")
                .rpartition("/")[2]
                .replace("\0", "/")
            )
        elif "{" in (text := _ESCAPED.sub(lambda found: chr(_STANDS_ASIDE + ord(found[1])), text)):
            rounds.setdefault(category, []).append(_entry(f"line {number}", text))
        else:
            leftovers.append(
                Leftover(f"line {number}", _words(text[:_LONGEST]), "it has no answers in braces")
            )
    if len(rounds) > MAX_TABLES:
        raise Refusal(f"It has more than {MAX_TABLES} categories.")
    return Found(
        [FoundRound(table_of(each), Heading(name)) for name, each in rounds.items()], leftovers=leftovers
    )


def _paragraphs(lines: list[str]) -> Iterator[tuple[int, str]]:
    """As Moodle parts them; and also where a question follows another without the blank line."""
    start, is_open, is_closed = 0, False, False
    held: list[str] = []
    for number, line in enumerate([*lines, "", ""], 1):
        if (text := line.strip()).startswith("//") or not (text or held):
            continue
        bare = _ESCAPED.sub("", text)
        starts = text.startswith(("::", "$CATEGORY:")) or (is_closed and "{" in bare)
        if held and (
            starts or held[0].startswith("$CATEGORY:") or not (text or (is_open and number <= len(lines)))
        ):
            yield start, "\n".join(held)
            held, is_open, is_closed = [], False, False
        if text:
            start = start if held else number
            held.append(text)
            if "{" in bare or "}" in bare:
                is_open = bare.rfind("{") > bare.rfind("}")
                is_closed = not is_open


def _entry(place: str, text: str) -> Entry:
    if len(text) > _LONGEST:
        return Entry(place, "", fault=f"it is longer than {_LONGEST:,} characters")
    title = _TITLE.match(text)
    before, _, rest = text[title.end() if title else 0 :].partition("{")
    answers, closed, after = rest.partition("}")
    is_html = not ((form := _FORMAT.match(before)) and form[1] == "plain")
    asked = f"{before}_____{after}" if after.strip() else before
    entry = Entry(place, _words(asked, is_html) or _words(title[1] if title else ""))
    pictures = text_and_pictures(asked.translate(_BACK))[1] if is_html else []
    if pictures:
        entry.cells["picture"] = pictures[0]
    answers, _, feedback = answers.partition("####")
    entry.cells["note"] = _words(feedback, is_html)
    left_out = {
        "Feedback on a single answer": _FEEDBACK.search(answers.lstrip()[1:]),
        "A picture after the first, or in an answer,": len(pictures) > 1 or (is_html and "<img" in rest),
    }
    entry.remarks = tuple(f"{what} is left out" for what, is_there in left_out.items() if is_there)
    if not closed or "{" in rest:
        entry.fault = "it has more than one gap" if closed and "{" in after else "its braces are never closed"
    elif answers.lstrip().startswith("#"):
        _read_number(entry, answers.lstrip()[1:])
    elif truth := _TRUTH.get(answers.partition("#")[0].strip().upper()):
        entry.answer, entry.choices = truth, ["True", "False"]
    elif "->" in answers and "~" not in answers and "=" in answers:
        pairs = [each.partition("->") for each in answers.split("=")[1:]]
        _read_pairs(entry, [(_words(left, is_html), _words(right, is_html)) for left, _, right in pairs])
    else:
        _read_options(entry, answers, is_html)
    return entry


def _options(answers: str) -> Iterator[tuple[float, str]]:
    """Each with the percentage that it earns."""
    first, *rest = re.split("([=~])", answers)
    for mark, text in [*[("=", first)] * bool(first.strip()), *zip(rest[::2], rest[1::2], strict=True)]:
        weight = _WEIGHT.match(text)
        share = float(weight[1].replace(",", ".")) if weight else 100 * (mark == "=")
        yield share, text[weight.end() if weight else 0 :].partition("#")[0]


def _read_options(entry: Entry, answers: str, is_html: bool) -> None:
    options = [(share, words) for share, text in _options(answers) if (words := _words(text, is_html))]
    best = max((share for share, _ in options), default=0)
    right = [text for share, text in options if share == best > 0]
    if "~" in answers:
        entry.choices = [text for _, text in options]
    # Moodle too would take what follows it for another right choice.
    if "~" in answers and len(right) > 1 and re.search(r"\S ?= |\S=", answers):
        entry.fault = "an = in one of its choices needs a backslash before it"
    elif right:
        entry.answer, *entry.accepted = right


def _read_pairs(entry: Entry, pairs: list[tuple[str, str]]) -> None:
    if any(":" in left for left, _ in pairs):
        entry.fault = "one of the things to match has a colon in it"
    entry.cells["parts"] = "\n".join(f"{left}: {right}" for left, right in pairs if left)


def _read_number(entry: Entry, answers: str) -> None:
    text = next((text for share, text in _options(answers) if share == 100), "").strip()
    if found := re.fullmatch(rf"({_NUMBER})\s*\.\.\s*({_NUMBER})", text):
        entry.answer = f"{found[1]} to {found[2]}"
        if found[1].isdigit() and found[2].isdigit() and int(found[2]) - int(found[1]) < _MOST_IN_A_RANGE:
            entry.accepted = [str(number) for number in range(int(found[1]), int(found[2]) + 1)]
    elif found := re.fullmatch(rf"({_NUMBER})(?:\s*:\s*({_NUMBER}))?", text):
        entry.answer = found[1]
        if found[2] and found[2].strip("0.,"):
            entry.cells["note"] = f"Allow {found[2]} either way. {entry.cells['note']}"
    else:
        entry.fault = "its answer is not a number"


def _words(text: str, is_html: bool = True) -> str:
    form = _FORMAT.match(text)
    text = text[form.end() if form else 0 :].translate(_BACK)
    if form and form[1] == "markdown":
        text = re.sub(r"(\*\*|\*|`)(\S[^*`]{0,200}?)\1", r"\2", text)
    return clean(text_and_pictures(text)[0] if is_html else text)
