"""A nickname, a formula or a wild spelling that no other rule knows may still show where it came from."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, Prefix

from appliance.games.night.marking import meanings
from appliance.games.night.marking.leftovers import is_telling, sort_of
from appliance.games.night.marking.numerals import is_numeral
from appliance.games.night.marking.sounds import consonants, sound
from appliance.games.night.marking.verdict import DIFFERENT, Verdict, best, probably, unlikely
from appliance.games.night.marking.words import Words, content
from appliance.lexicon import thing

_PET_ENDING = re.compile(r"(.)\1?(?:ie|y|o|a|s|ers?)$")  # Corrie, footy, Becks
_SHORT = "Could be short for it"


def compare(typed: Words, wanted: Words) -> Verdict:
    """Never sure that it is right."""
    given, meant = map(_its_own, (typed, wanted))
    if set(given) <= set(meant) or meanings.are_rivals(typed, wanted):
        return DIFFERENT
    clipped = (_as_clipped(given[0], word) for word in meant if len(given) == 1)
    return best((_as_a_code(given, meant, wanted), *clipped, _by_ear(content(typed), content(wanted))))


@lru_cache(maxsize=128)
def _its_own(name: Words) -> Words:
    return tuple(word for word in content(name) if not sort_of(word)) or content(name)


def _as_a_code(given: Words, meant: Words, wanted: Words) -> Verdict:
    letters = "".join(word for word in given if word.isalpha())
    is_a_code = 0 < len(letters) <= 5 and not any(len(word) > 2 and meanings.is_real(word) for word in given)
    if not is_a_code or len("".join(given)) < 2 or len("".join(meant)) < 5:
        return DIFFERENT
    names = (name for sense in meanings.senses(meant[:1]) for name in thing(sense).names)
    symbols = (meant[0][0], *(name for name in names if len(name) < 3))
    if "substance" in meanings.kinds(wanted) and letters.startswith(symbols):
        return probably("Could be its formula")
    initials = "".join(word[0] for word in content(wanted))
    if letters.removesuffix("fc") in (initials, initials[:-1]) or (initials[1:] and initials in letters):
        return probably("Could be its initials")
    return DIFFERENT


def _as_clipped(typed: str, word: str) -> Verdict:
    stems = [stem for stem in (typed, _PET_ENDING.sub(r"\1", typed)) if len(stem) > 2]
    if typed == word or is_numeral(typed) or is_numeral(word):
        return DIFFERENT
    if any(word.startswith(stem) for stem in stems):
        return unlikely(_SHORT) if meanings.senses((typed,)) else probably(_SHORT)
    is_its_end = any(word.endswith(stem) for stem in stems if len(stem) > 3) or (word[3:] and word in typed)
    return unlikely(_SHORT) if is_its_end or Prefix.similarity(typed, word) > 3 else DIFFERENT


def _by_ear(typed: Words, wanted: Words) -> Verdict:
    """With the spaces in other places: "Don Key Hotey"."""
    one, other = "".join(typed), "".join(wanted)
    if (
        len(other) < 5
        or not one.isalpha()
        or any(map(is_telling, (*typed, *wanted)))
        or meanings.senses(typed)
    ):
        return DIFFERENT
    if abs(len(one) - len(other)) > len(other) / 2:
        return DIFFERENT
    if consonants(one) == consonants(other) and len(consonants(other)) > 2:
        return probably("Sounds like it")
    is_near = OSA.distance(sound(one), sound(other)) <= len(sound(other)) * 0.4
    return unlikely("Sounds a little like it") if is_near and set(typed).isdisjoint(wanted) else DIFFERENT
