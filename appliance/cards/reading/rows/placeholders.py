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
_UNSURE = re.compile(  # as in "Paris (TBC)" and "1966?"
    r"\b(?:TB[CAD]|tb[cad]|TODO|FIXME)\b|\?\?|[(\[](?:\?|[Cc]heck|CHECK|[Vv]erify|[Cc]onfirm)|^\w+ ?\?$"
)


def placeholder_in(card: Card) -> str:
    """A remark about it, or ""."""
    bare = card.answer.strip(_MARKS).lower()
    if not bare or bare in _SPELLINGS or _UNSURE.search(card.answer):
        return f"its answer, {quoted(card.answer)}, may be a placeholder"
    texts = (card.question, *card.choices, *card.accepted, *card.clues)
    if found := next(filter(_SPELLINGS.__contains__, texts), ""):
        return f"{quoted(found)} may be a placeholder"
    return ""
