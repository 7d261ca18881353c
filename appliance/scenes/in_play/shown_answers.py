"""How much of a team's doubtful answer may go on the TV, with no host's say.

A list of rude words is easy to dodge. So the box must also know each word that the card doesn't have.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from appliance import lexicon
from appliance.scenes.rude_words import WORD, is_a_word, may_offend, rude_in, word_key, words_of

HIDDEN = "•••"

_NUMBER = re.compile(r"[#£$€]?\d+(?:st|nd|rd|th|s|%|°)?")
_JOINING = ("a", "an", "and", "in", "not", "of", "or", "the")
_DRAWING = re.compile(r"[^\w\s•“”]{3,}")  # of punctuation


def fit_to_show(text: str, own: Iterable[str]) -> str:
    """With each word hidden unless it is known to be safe. `own` are the card's texts, whose words are."""
    from rapidfuzz.distance import OSA

    owned = {word_key(word) for each in own for word in words_of(each)}

    def is_a_slip(key: str) -> bool:
        return key.isalnum() and any(OSA.distance(key, each) <= len(each) // 3 for each in owned)

    others = [word for word in words_of(text) if word_key(word) not in (*owned, *_JOINING)]
    added = [word for word in others if not (_NUMBER.fullmatch(word) or is_a_slip(word_key(word)))]
    unsafe = set() if _are_safe(list(map(word_key, added))) else set(added)
    unsafe.update(word for word in others if word in rude_in(text) or may_offend(word))
    unsafe.update(
        word for pair in pairwise(words_of(text)) if rude_in("".join(pair)) for word in pair if word in added
    )
    shown = WORD.sub(lambda word: HIDDEN if unsafe.intersection(words_of(word[0])) else word[0], text)
    return _DRAWING.sub("…", shown)


def _are_safe(keys: list[str]) -> bool:
    """One known word, or the name of a person or a place. Any other two words can make an insult."""
    if len(keys) == 1:
        return is_a_word(keys[0])
    return any(lexicon.thing(sense).unique for sense in lexicon.entry(" ".join(keys)).senses)
