"""Other names for the answer, which the card doesn't list: the collarbone is the clavicle."""

from functools import lru_cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from appliance.games.night.marking import meanings, namesakes, phrases, resemblance
from appliance.games.night.marking.numerals import is_numeral
from appliance.games.night.marking.question import Question
from appliance.games.night.marking.verdict import (
    DIFFERENT,
    REPEATS,
    Verdict,
    best,
    probably,
    right,
    unlikely,
    worst,
)
from appliance.games.night.marking.words import Words, name_of, singulars
from appliance.lexicon import thing

_ANOTHER_NAME = "Another name for it"


def compare(typed: Words, wanted: Words, question: Question) -> Verdict:
    if _differ_in_number(typed, wanted) or "stand for" in question.text or "stands for" in question.text:
        return DIFFERENT
    found = best(_as(sense, typed, wanted, question) for sense in meanings.senses(wanted))
    if found == DIFFERENT and meanings.is_a(typed, wanted, steps=4):
        found = unlikely("A kind of it")
    elif found == DIFFERENT and meanings.is_a(wanted, typed, steps=1):
        found = unlikely("Less exact than the answer")
    elif found == DIFFERENT and not (question.asks_a_spelling or question.asks_a_numeral):
        found = resemblance.compare(typed, wanted)
    return REPEATS if found != DIFFERENT and question.is_repeated(typed, wanted) else found


def _differ_in_number(typed: Words, wanted: Words) -> bool:
    """The lexicon can't tell Alien from Aliens. And one land's Charles I was another's Charles II."""
    name = typed[:-1] if is_numeral(typed[-1]) else typed
    is_another_king = is_numeral(wanted[-1]) and name == wanted[:-1]
    return is_another_king or not singulars(name_of(typed)).isdisjoint(singulars(name_of(wanted)))


@lru_cache(maxsize=128)
def _others(sense: str, wanted: Words) -> list[str]:
    return [name for name in thing(sense).names if name != name_of(wanted)]


def _as(sense: str, typed: Words, wanted: Words, question: Question) -> Verdict:
    meant, spelt = thing(sense), name_of(typed)
    if meant.kind == "person" and typed[-1] == wanted[-1] and 1 in (len(typed), len(wanted)):
        return DIFFERENT  # whether a surname is enough depends on who else has it
    others = _others(sense, wanted)
    nearest = [
        name for name, _, _ in process.extract(spelt, others, scorer=fuzz.ratio, limit=1, score_cutoff=70)
    ]
    initialled = [name for name in others if len(typed) == 1 and " " in name and name[0] == spelt[:1]]
    names = [tuple(name.split()) for name in dict.fromkeys((*nearest, *initialled))]
    matches = [(phrases.compare(typed, name, question, whole_only=True), name) for name in names]
    spelling, name = max(matches, key=lambda match: match[0].rank, default=(DIFFERENT, ()))
    if not spelling.right or (
        meanings.senses(typed) and sense not in meanings.senses(typed) and spelling.doubtful
    ):
        return DIFFERENT
    if len(typed) == len(name) and OSA.distance(spelt, name_of(wanted)) <= OSA.distance(spelt, name_of(name)):
        return DIFFERENT  # a slip for the card's own name, which was weighed as one
    both = meanings.senses(wanted), meanings.senses(name)
    usual = [each[:1] == (sense,) for each in both]
    is_only_a_meaning = question.asks_a_title and meant.kind != "message" and set(name).isdisjoint(wanted)
    if (is_only_a_meaning or not any(usual)) and not meant.unique:  # the film Twilight isn't called Dusk
        return unlikely("Can mean the same")
    if meanings.is_someone(sense) and len(both[1]) > 1:
        is_a_forename = len(name) == 1 and meanings.is_forename(name[0])
        return (unlikely if is_a_forename else probably)("Others have this name")
    is_plain = meant.unique or (all(usual) and min(map(len, both)) == 1)
    shares_words = not set(name).isdisjoint(wanted) and usual[1]
    is_sure = is_plain and spelling.surely_right and (shares_words or not question.asks_a_wording)
    if not (is_sure and usual[1] and (usual[0] or shares_words)):
        return probably(_ANOTHER_NAME)
    return worst((right(_ANOTHER_NAME), namesakes.taken_as(set(both[1]), wanted, question)))
