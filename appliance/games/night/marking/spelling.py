"""Whether one word is another: the same, shortened, misspelt, or a different word that is spelt like it."""

from functools import lru_cache

from rapidfuzz.distance import OSA, Indel, Prefix

from appliance.games.night.marking import meanings
from appliance.games.night.marking.numerals import has_digits, is_numeral, number, roman
from appliance.games.night.marking.question import Question
from appliance.games.night.marking.sounds import consonants, sound
from appliance.games.night.marking.verdict import SAME, Verdict, probably, right, unlikely, wrong
from appliance.games.night.marking.words import singulars
from appliance.lexicon import entry

SLIP, LIKELY_SLIP = right("A slip in the spelling"), probably("Misspelt, if it is meant")
NEAR = unlikely("Spelt a little like it")
ANOTHER_WORD = wrong("A different word or name")
_PERHAPS_ANOTHER = unlikely("A different word, or a slip")
_SOUNDS_LIKE = probably("Another word that sounds the same")

_SHORT_FORMS = (
    "st saint, st street, dr doctor, mr mister, ft fort, rd road, ave avenue, sq square, sgt sergeant, "
    "capt captain, lt lieutenant, gen general, prof professor, rev reverend, pres president, sr senior, "
    "v versus, bros brothers, co company, ltd limited, dept department, govt government, intl international, "
    "pt part, vol volume, ep episode, no number, n north, s south, e east, w west, n northern, rep republic, "
    "dem democratic, is islands, maj major, min minor, u you, r are, n and, ok okay, 2 to, 2 too, 4 for"
)
_PAIRED = {frozenset(pair.split()) for pair in _SHORT_FORMS.split(", ")}
_ENDINGS = ("", "e", "s", "ing", "ed", "er", "ers", "y", "ic", "al", "ism", "ist", "ian", "n", "ion", "ar")
_KEYS = {
    key: (row, column + row / 2)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, key in enumerate(keys)
}


@lru_cache(maxsize=1024)
def likeness(typed: str, wanted: str, question: Question) -> Verdict | None:
    """None if they have nothing to do with each other."""
    if typed == wanted:
        return SAME
    if frozenset((typed, wanted)) in _PAIRED:
        return right("A short form")
    if has_digits(typed) or has_digits(wanted):
        one, other = (number(word) if has_digits(word) else roman(word) for word in (typed, wanted))
        return right("The same number") if one is not None and one == other else None
    if question.asks_a_numeral and roman(wanted):
        return None
    if (is_numeral(typed) and is_numeral(wanted)) or min(len(typed), len(wanted)) < 2:
        return None
    if Indel.normalized_similarity(typed, wanted) < 0.4:
        return None
    # A rare word is more likely a slip, unless it is of the answer's kind.
    is_a_word = meanings.is_real(typed) or bool(meanings.kinds((typed,)) & meanings.kinds((wanted,)))
    is_a_word = is_a_word or (question.asks_a_title and bool(entry(typed).tags))
    found = _as_a_plural(typed, wanted, question) or (_as_another_word if is_a_word else _as_a_slip)(
        typed, wanted
    )
    return (
        unlikely("The spelling was asked for")
        if found and found.right and question.asks_a_spelling
        else found
    )


def _as_a_plural(typed: str, wanted: str, question: Question) -> Verdict | None:
    if singulars(typed).isdisjoint(singulars(wanted)):
        return None
    return probably("Singular for plural") if question.asks_a_title else right("Singular or plural")


def _as_a_slip(typed: str, wanted: str) -> Verdict | None:
    edits, size = OSA.distance(typed, wanted), len(wanted)
    found = _by_letters(typed, wanted, edits)
    if found != SLIP and size > 3 and typed.isascii():
        by_sound = _by_sound(typed, wanted, edits)
        found = by_sound if by_sound and (not found or by_sound.rank > found.rank) else found
    if not (found and found.right):
        return found
    sounds_right = sound(typed) == sound(wanted)
    for other in entry(wanted).look_alikes:
        if (to_other := OSA.distance(typed, other)) < edits and not sounds_right:
            return unlikely(f"Nearer to “{other}”")
        is_as_near = to_other <= edits and (not sounds_right or sound(typed) == sound(other))
        if is_as_near or (edits == 1 and _is_a_blend(typed, wanted, other)):
            found = probably(f"Could be “{other}”")
    if entry(typed).tags and not sounds_right:
        is_likely = _share_a_stem(typed, wanted) or (edits == 1 and (size < 8 or len(typed) != size))
        return (probably if is_likely else unlikely)("A slip, or a rare word")
    return found


def _is_a_blend(typed: str, wanted: str, other: str) -> bool:
    """Whether its one wrong letter comes from another of its class, as the F of "fibia" does from fibula."""
    apart = OSA.distance(typed, other)
    is_nearer = apart < OSA.distance(wanted, other) and apart <= 1 + (sound(typed) != sound(wanted))
    return is_nearer and len(typed) >= len(wanted) and meanings.are_of_one_class(wanted, other)


def _by_letters(typed: str, wanted: str, edits: int) -> Verdict | None:
    size = len(wanted)
    if size < 4:
        doubled = len(typed) > size > 2 and set(typed) == set(wanted)
        is_likely = doubled or (size == 3 and _is_a_fumble(typed, wanted))
        return None if edits > 1 else LIKELY_SLIP if is_likely else NEAR
    if edits == 1:
        telling = typed[0] != wanted[0] or size < 6
        is_in_doubt = (telling and not _is_a_fumble(typed, wanted)) or _may_be_another_name(typed, wanted)
        return LIKELY_SLIP if is_in_doubt else SLIP
    # Only the lexicon can say that no other name is as near.
    if edits <= (size + 1) // 4 and typed[0] == wanted[0] and entry(wanted).tags:
        return SLIP
    if (edits <= size / 3 and typed[0] == wanted[0]) or edits <= size / 5 or sorted(typed) == sorted(wanted):
        return LIKELY_SLIP
    return NEAR if edits <= max(size, len(typed)) / 2 or Prefix.similarity(typed, wanted) > 3 else None


def _may_be_another_name(typed: str, wanted: str) -> bool:
    """Very short names are often one letter apart, as Pepe and Pelé are, and the lexicon has few of them."""
    is_a_name = meanings.is_name(wanted) or not meanings.is_common(wanted)
    return is_a_name and len(typed) == len(wanted) < 5 and sorted(typed) != sorted(wanted)


def _by_sound(typed: str, wanted: str, edits: int) -> Verdict | None:
    one, other = sound(typed), sound(wanted)
    if one == other:
        return SLIP if len(other) > 3 or edits == 1 else LIKELY_SLIP
    apart = OSA.distance(one, other)
    if apart <= len(other) // 4 or (consonants(typed) == consonants(wanted) and len(consonants(wanted)) > 2):
        return probably("Sounds like it")
    return NEAR if apart <= len(other) / 2.5 else None


def _as_another_word(typed: str, wanted: str) -> Verdict | None:
    """What was typed is a word in its own right, so it may be meant, or be the phone's correction."""
    edits, alike = OSA.distance(typed, wanted), sound(typed) == sound(wanted)
    if edits <= 2 and len(wanted) > 3 and meanings.are_synonyms((typed,), (wanted,)):
        return right("Another spelling")
    shared = meanings.kinds((typed,)) & meanings.kinds((wanted,))
    if alike:  # Austin for Austen, but not sulphite for sulphate
        are_two = shared - {"person", "location"} or all(map(meanings.is_a_surname, (typed, wanted)))
        return _PERHAPS_ANOTHER if are_two else _SOUNDS_LIKE
    if _share_a_stem(typed, wanted):
        named = not (meanings.is_common(typed) and meanings.is_common(wanted))
        return _PERHAPS_ANOTHER if named and shared else probably("Another form of the word")
    if edits > max(1, min(len(typed), len(wanted)) // 3):
        by_sound = consonants(typed) == consonants(wanted) and len(consonants(wanted)) > 2
        return NEAR if by_sound and not meanings.are_rivals((typed,), (wanted,)) else None
    if wanted in entry(typed).look_alikes or meanings.are_rivals((typed,), (wanted,)):
        return _PERHAPS_ANOTHER if _is_a_fumble(typed, wanted) and len(wanted) > 4 else ANOTHER_WORD
    if not shared and len(wanted) > 3 and typed[0] == wanted[0] and set(typed) == set(wanted) and edits == 1:
        return probably("A slip, or a different word")
    return _PERHAPS_ANOTHER


def _share_a_stem(one: str, other: str) -> bool:
    def stems(word: str) -> set[str]:
        cut = {word.removesuffix(ending) for ending in _ENDINGS}
        return {
            stem for each in cut for stem in (each, each[:-1] * (each[-2:-1] == each[-1:])) if len(stem) > 3
        }

    return not stems(one).isdisjoint(stems(other))


def _is_a_fumble(typed: str, wanted: str) -> bool:
    """One slip of a thumb: a letter dropped, doubled or swapped, or the key beside it."""
    if OSA.distance(typed, wanted) != 1:
        return False
    at = Prefix.similarity(typed, wanted)
    if len(typed) < len(wanted):
        return at > 0
    if len(typed) > len(wanted):
        return any(_are_neighbours(typed[at], each) for each in wanted[max(0, at - 1) : at + 1])
    return sorted(typed) == sorted(wanted) or _are_neighbours(typed[at], wanted[at])


def _are_neighbours(one: str, other: str) -> bool:
    if one not in _KEYS or other not in _KEYS:
        return False
    return all(abs(here - there) <= 1 for here, there in zip(_KEYS[one], _KEYS[other], strict=True))
