"""What a host typed with every card of a round, and is part of none: a label, or a line to write on."""

import re

from appliance.cards.reading.finding.wording import INITIALS
from appliance.cards.reading.found import Entry
from appliance.cards.reading.table import stored_after_rewording

# On a single answer, any of these may be its own, as in "A. A. Milne".
_LABEL = re.compile(
    r"(?:A[0-9]{1,3}[.:)]|A[.;:]|[Aa]\)(?!.*\b[Bb]\))|(?i:ans(?:wer)?[.:]?|(?:back|response) ?:)"
    r"|[💡🔑🅰]\ufe0f?) (?=\S)"
)
_FRONT = re.compile(r"(?:(?i:front) ?:|[❓❔]\ufe0f?) (?=\S)")
_BARE_Q, _BARE_A = re.compile(r"Q (?=\S)"), re.compile(r"A (?=\S)")
_TAKES_NO_A = re.compile(r"(?:The|An?) |[0-9.,]+$|(?!Eu|Ew|On[ec])[AEIO]")
_RULE = r"(?:_{4}|\.{6}|…{2})[_.… ]*"
_RULE_AFTER_QUESTION = re.compile(rf"(.*\?[\"'”’)]?) ?{_RULE}")
_RULE_AFTER_SENTENCE = re.compile(rf"(.*[^\W_][.!]) {_RULE}")
_FEWEST = 3  # cards, to show a habit


def trim(entries: list[Entry]) -> None:
    _drop_labels([entry for entry in entries if entry.answer and not entry.choices])
    _drop_rules(entries)


def _drop_labels(entries: list[Entry]) -> None:
    if len(entries) < _FEWEST or all(INITIALS.match(entry.answer) for entry in entries):
        return
    questions, answers = [entry.question for entry in entries], [entry.answer for entry in entries]
    asked, given = _without(_BARE_Q, questions), _without(_BARE_A, answers)
    if given and (asked or any(map(_TAKES_NO_A.match, given))):  # or it may be "A Christmas Carol"
        questions, answers = asked or questions, given
    else:
        questions, answers = _without(_FRONT, questions) or questions, _without(_LABEL, answers) or answers
    for entry, question, answer in zip(entries, questions, answers, strict=True):
        _reword(entry, question, answer)


def _without(label: re.Pattern[str], texts: list[str]) -> list[str]:
    """Nothing, unless they all start with it."""
    rests = [text[found.end() :] for text in texts if (found := label.match(text))]
    return rests if len(rests) == len(texts) else []


def _drop_rules(entries: list[Entry]) -> None:
    """After a full stop it may be a blank to fill, as in "The Talented Mr. ____"."""
    ruled = [_RULE_AFTER_QUESTION.fullmatch(entry.question) for entry in entries]
    if 2 * sum(map(bool, ruled)) < len(entries):
        return
    is_everywhere = all(entry.question.endswith(("____", "....", "……")) for entry in entries)
    for entry, sure in zip(entries, ruled, strict=True):
        if found := sure or (is_everywhere and _RULE_AFTER_SENTENCE.fullmatch(entry.question)):
            _reword(entry, found[1], entry.answer)


def _reword(entry: Entry, question: str, answer: str) -> None:
    for new, old in ((question, entry.question), (answer, entry.answer)):
        if new != old:
            entry.stored = stored_after_rewording(entry.stored, old, new)
    entry.question, entry.answer = question, answer
