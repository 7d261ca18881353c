"""How the things that words name are related, as far as the lexicon knows."""

from collections.abc import Callable
from functools import lru_cache

from appliance.games.night.marking.words import Words, name_of, singulars
from appliance.lexicon import COMMON, FORENAME, PROPER, Thing, entry, thing

_USUAL_SENSES = 3


@lru_cache(maxsize=512)
def senses(words: Words) -> tuple[str, ...]:
    """A plural has its singular's."""
    found = entry(name := name_of(words))
    if found.senses or not (found.tags or " " in name):
        return found.senses
    return next(filter(None, (entry(form).senses for form in sorted(singulars(name)))), ())


def is_real(word: str) -> bool:
    """A word or a name that a team might well have meant."""
    return not set(entry(word).tags).isdisjoint((COMMON, PROPER, FORENAME))


def is_common(word: str) -> bool:
    return COMMON in entry(word).tags


def is_forename(word: str) -> bool:
    return FORENAME in entry(word).tags and (len(word) > 2 or word in ("al", "ed", "jo"))


def is_name(word: str) -> bool:
    return not set(entry(word).tags).isdisjoint((PROPER, FORENAME))


def is_a_surname(word: str) -> bool:
    """Of someone famous, in its usual sense."""
    return any(map(is_someone, entry(word).senses[:1]))


def is_someone(sense: str) -> bool:
    return thing(sense).kind == "person" and thing(sense).unique


@lru_cache(maxsize=256)
def kinds(words: Words) -> frozenset[str]:
    return frozenset(thing(sense).kind for sense in senses(words)[:_USUAL_SENSES])


def are_synonyms(one: Words, other: Words) -> bool:
    return not set(senses(one)).isdisjoint(senses(other))


def are_rivals(one: Words, other: Words) -> bool:
    """Two of a class, as Sydney and Canberra are."""
    return not (_near_classes(one).isdisjoint(_near_classes(other)) or are_related(one, other))


@lru_cache(maxsize=256)
def _near_classes(words: Words) -> frozenset[str]:
    return frozenset(each for sense in senses(words) for each in _above(sense, _classes, 2))


def are_of_one_class(one: str, other: str) -> bool:
    """In their usual senses."""
    first, second = (
        {each for sense in senses((word,))[:1] for each in thing(sense).classes} for word in (one, other)
    )
    return not first.isdisjoint(second)


def are_related(one: Words, other: Words) -> bool:
    pairs = ((one, other), (other, one))
    return are_synonyms(one, other) or any(is_a(*pair) or is_in(*pair) for pair in pairs)


def is_a(one: Words, group: Words, steps: int = 6) -> bool:
    """As a salmon is a fish."""
    return bool(senses(group)) and any(sense_is_a(sense, group, steps) for sense in senses(one))


def sense_is_a(sense: str, group: Words, steps: int) -> bool:
    return not _above(sense, _classes, steps).isdisjoint(senses(group))


def is_in(one: Words, whole: Words) -> bool:
    """As Paris is in France. Only for its usual sense, since there is a Paris in Texas too."""
    return bool(senses(whole)) and any(sense_is_in(sense, whole) for sense in senses(one)[:1])


def sense_is_in(sense: str, whole: Words) -> bool:
    return not _above(sense, _wholes, 3).isdisjoint(senses(whole))


def _classes(each: Thing) -> tuple[str, ...]:
    return each.classes


def _wholes(each: Thing) -> tuple[str, ...]:
    return each.wholes


@lru_cache(maxsize=512)
def _above(sense: str, links: Callable[[Thing], tuple[str, ...]], steps: int) -> frozenset[str]:
    next_up = links(thing(sense)) if steps else ()
    return frozenset(next_up).union(*(_above(each, links, steps - 1) for each in next_up))
