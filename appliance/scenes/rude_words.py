"""Finding rude English words in what a guest typed. To refuse a real name is worse than to miss a dodge."""

import fnmatch
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from appliance import lexicon
from appliance.core.words import name_key

WORD = re.compile(r"""[^\s.,:;?&+/()'"“”‘’_–—−-]+""")

_ENDING = re.compile(r"(?<=\w)(?:n['’]t|['’](?:s|m|d|re|ve|ll)|[!]+)(?![\w!])", re.IGNORECASE)
_AS_LETTERS = str.maketrans("0134578@$!", "oieastbasi")
_LONGEST_RUN = 30  # letters, of words that are run together
_GESTURE = "🖕"
# Only these are looked for inside other words. The rest turn up by chance, as in Cockburn.
_STEMS = ("bitch", "cunt", "fuck", "nigger", "penis", "shit", "slut", "tits", "twat", "wank", "whore")
# On the list, but also somebody's name, an everyday word, or a word of another language.
_HARMLESS = """
    arian aryan asanchez bestial cipa cnut cowgirl cowgirls cum cuming cumming damn dick dink dinks dong
    doofus dopey drunk duche dummy enlargement erect facial fanny fart fat flange foobar fook frigg frigga
    fubar fuk gae gai gay gaylord gays gey god guido hebe heii hell hemp herp heshe hiv hoar hoare hoer
    homey honky hooch hookah hooker hootch hooter hooters hore hump hymen jerk junkie junky kill kinky knob
    kock kum kummer lech leich leitch len leper lesbians lesbos lez lmao loin loins lust lusty mams massa
    maxi moron murder mutha muther nad naked napalm nappy negro niggle nimrod ninny nob omg opiate opium
    oral orally organ ovary ovum paddy pastie pasty pawn pcp pee peyote playboy pms pollock poon poop pot
    potty prig pron prude punky puss queer queers quicky racy rectus reefer reich revue ritard rum rump
    sandbar scantily screw screwed scum seaman seamen seduce shi shiz shota sissy slave sleaze sleazy slope
    snatch sniper snuff sob souse soused spick steamy stoned strip stroke stupid suck sucked tard tawdry
    teat teets teez teste thrust thug tinkle titi toke toots tramp transsexual trashy tush ugly undies unwed
    uzi valium virgin vixen vodka vomit vulgar wad wang wedgie weed weenie weiner weirdo wench whiz willies
    willy womb woody woose xx xxx yury
"""
# Not on the list, which is American. The mild ones can also be innocent, so a name may have them.
_SLANG = """
    bollock bollocks bugger dago gyppo nonce paedo paedophile pikey poofter sodomy spastic todger wog wogs
"""
_MILD = """
    abo balls berk bint bonk bum chav cretin cripple git idiot imbecile loser midget mong nookie pansy
    pervert pillock plonker ponce poof prat randy scrubber slag slapper sod squaw tart yid
"""
_HARMLESS_PHRASES = re.compile(
    r"\b(van\W+dyke|de\W+cock|tit\W+for\W+tat|(blue|coal|great)\W+tits?|homo\W+(sapiens|erectus)"
    r"|maine\W+coons?|pussy\W+(cats?|willows?)|cock\W+(and|&)\W+bull|sex\W+(pistols|and\W+the))\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=256)
def rude_in(text: str) -> tuple[str, ...]:
    """The words that are rude, alone or run together with their neighbours."""
    words = words_of(_HARMLESS_PHRASES.sub("ok", text))
    keys, found = [_letters(word) for word in words], []
    for first, key in enumerate(keys):
        if _GESTURE in words[first] or _hides_one(key):
            found.append(words[first])
        for end in range(first + 1, len(keys) + 1):
            if len(run := "".join(keys[first:end])) > _LONGEST_RUN:
                break
            if _is_listed(run) and not _meet_by_chance(keys[first:end]):
                found += words[first:end]
    return tuple(found)


def words_of(text: str) -> list[str]:
    return [word for word in WORD.findall(_ENDING.sub("", text)) if word.strip("!")]


def word_key(word: str) -> str:
    """As the lexicon would spell it."""
    return "".join(c for c in unicodedata.normalize("NFKD", name_key(word)) if not unicodedata.combining(c))


def is_a_word(key: str) -> bool:
    return bool(set(lexicon.entry(key).tags) - {lexicon.RARE})


def may_offend(word: str) -> bool:
    """Stricter than for a name: it can be rude at all, or is no real word and holds one that is."""
    key = _letters(word)
    stems = {key.removesuffix(ending) for ending in ("", "s", "es", "ed", "ing")}
    if not stems.isdisjoint((*_listed(), *_HARMLESS.split(), *_MILD.split())):
        return True
    return not lexicon.entry(key).tags and any(rude in key for rude in _listed() if len(rude) > 3)


def _letters(word: str) -> str:
    key = word_key(word)
    return key if key.isdecimal() else re.sub(r"[^\w*]", "", key.translate(_AS_LETTERS))


def _is_listed(key: str) -> bool:
    """Also with its letters drawn out."""
    return not _listed().isdisjoint(re.sub(r"(.)\1{2,}", kept, key) for kept in (r"\g<0>", r"\1", r"\1\1"))


def _meet_by_chance(keys: list[str]) -> bool:
    """As short words and initials do, in “the pen is red” and “Ana L”. Letter by letter is no chance."""
    lengths = sorted(map(len, keys))
    if len(keys) == 1 or lengths[0] > 2 or lengths[1] == 1:
        return False
    words = (key for key in keys if len(key) > 1)
    return sum(lengths) < 4 or all(is_a_word(key) and re.search("[aeiouy]", key) for key in words)


def _hides_one(key: str) -> bool:
    """Behind stars, or among other words or padding. Yoshito and Harshit are only names."""
    if "*" in key.strip("*"):
        return bool(fnmatch.filter(_listed(), key.replace("*", "?")))
    splits = (key.partition(stem) for stem in _STEMS if stem in key and not lexicon.entry(key).tags)
    return any(_is_filler(before) and _is_filler(after) for before, _, after in splits)


def _is_filler(key: str) -> bool:
    is_padding = len(key) > 1 and len(set(key)) == 1
    return not key or is_padding or (len(key) > 2 and lexicon.COMMON in lexicon.entry(key).tags)


@cache
def _listed() -> frozenset[str]:
    from importlib.metadata import distribution

    # Its list alone: importing the package would build a filter that isn't used.
    listed = distribution("better-profanity").locate_file("better_profanity/profanity_wordlist.txt")
    lines = Path(str(listed)).read_text("utf-8").splitlines()
    return frozenset(map(_letters, lines + _SLANG.split())) - {"", *_HARMLESS.split()}
