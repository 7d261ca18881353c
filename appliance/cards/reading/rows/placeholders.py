"""What a host types until the real words are known. Any may be meant, so its card is kept."""

import re

from appliance.cards.reading.text import quoted
from appliance.core.cards import Card

_WORDS = """tbc|tba|tbd|t.b.c|t.b.a|t.b.d|todo|to do|to-do|fixme|to be confirmed|to be announced|to be decided
|to be determined|to come|to follow|to check|look up|look it up|fill in|pending|placeholder|n/a|xx|xxx|xxxx
|answer|answer here|insert answer|question here|insert question|not sure|no idea|don't know|don’t know|dunno
|unknown|undefined|null|à confirmer|folgt|por confirmar|??|???|????"""
_SPELLINGS = frozenset(
    spell(words.strip())
    for words in _WORDS.split("|")
    for spell in (str.lower, str.upper, str.capitalize, str.title)
)
_MARKS = " ?¿？.…_-–—*!()[]<>"
_UNSURE = re.compile(r"TB[CAD]\b|TODO|FIXME|\?\?| tb[cad]\b|\((?i:\?|tb[cad]|check|verify|confirm)")


def placeholder_in(card: Card) -> str:
    """A remark about it, or ""."""
    answer, bare = card.answer, card.answer.strip(_MARKS).lower()
    is_a_guess = answer.endswith("?") and " " not in bare  # as "1966?" is, and no title
    if not bare or bare in _SPELLINGS or is_a_guess or _UNSURE.search(answer):
        return f"its answer, {quoted(answer)}, may be a placeholder"
    found = _SPELLINGS.intersection((card.question, *card.choices, *card.accepted, *card.clues))
    return f"{quoted(min(found))} may be a placeholder" if found else ""
