"""Respelling a word as it sounds, so that "Chaikovsky" meets "Tchaikovsky".

Unlike Metaphone, it keeps the first vowel: that is all there is between Monet and Manet.
"""

import re
from functools import lru_cache

_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^[gkpm]n", "n"),
        (r"^p(?=[st])|^w(?=r)|(?<=m)[bn]$|(?<=[aeiou]g)ue$", ""),
        (r"^x", "z"),
        (r"eaux?", "o"),
        (r"hua", "wa"),
        (r"^mc", "mac"),
        (r"ph|(?<=[aeiou])ff?(?=$|sk)|(?<=[aeiou])v(?=$|sk)", "f"),
        (r"(?<=[aeiou])gh(?=t|$)", ""),
        (r"ch(?=[rln])|ck|que$|cq|kh", "k"),
        (r"t?z?sch|t?ch|sh|cz|[ts]i(?=on)", "C"),
        (r"s?c(?=[eiy])|t?z", "s"),
        (r"qu", "kw"),
        (r"[cq]", "k"),
        (r"x", "ks"),
        (r"d?g(?=[eiy])|dj", "j"),
        (r"(?<=[^aeiou])h|h(?![aeiouy])", ""),
        (r"(?<=[aeo])w(?![aeiou])", "u"),
        (r"(?<=[^aeiou])le$", "el"),
        (r"(?<=[aeiouy][^aeiouy])e(?=s?$)|(?<=[aeiouy][^aeiouy]{2})e$", ""),
        (r"(?<=[aeiouy].)(.*)[eo]u?r$", r"\1a"),
        (r"(?<=.)y", "i"),
        (r"e[aei]|ie", "i"),
        (r"o[ou]|u[ei]|eu", "u"),
        (r"o[ae]|au", "o"),
        (r"ae", "e"),
        (r"ai", "a"),
        (r"[eiu]r(?![aeiour])", "er"),
        (r"(.)\1+", r"\1"),
    )
]
_FIRST_SYLLABLE = re.compile("[^aeiou]*[aeiou]*")
_NEARLY = str.maketrans("Cwvj", "sffg")
_VOWELS = re.compile("[aeiou]+")


@lru_cache(maxsize=512)
def sound(word: str) -> str:
    """Vowels after the first are all alike, as most are when unstressed."""
    for pattern, replacement in _RULES:
        word = pattern.sub(replacement, word)
    first = _FIRST_SYLLABLE.match(word)
    assert first
    return first[0] + _VOWELS.sub("a", word[first.end() :])


@lru_cache(maxsize=512)
def consonants(word: str) -> str:
    return _VOWELS.sub("", sound(word)).translate(_NEARLY)
