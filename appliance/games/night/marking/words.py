"""From text to the words that are compared: no case or accents, signs spelt out, numbers in digits."""

import re
import unicodedata
from functools import lru_cache

from appliance.games.night.marking.numerals import in_digits, is_numeral

Words = tuple[str, ...]

BREAKS = frozenset((",", "/"))  # all other punctuation is dropped, or becomes a comma
LIST_JOINS = frozenset((*BREAKS, "and"))
SMALL = frozenset(("the", "a", "an", "of", "in", "on", "at", "to", "by", "for", "from", "with", *LIST_JOINS))
_AFTER_A_LETTER = frozenset(("major", "minor", "flat", "sharp", "plus", "minus", *LIST_JOINS))

_BEFORE_FOLDING = str.maketrans({"º": "°", "˚": "°", "´": "'"} | {each: f" {each}" for each in "¼½¾⅓⅔⅕⅛"})
_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i"}
_SIGNS = {
    "&": "and",
    "♭": "flat",
    "♯": "sharp",
    "%": "percent",
    "°": "degrees",
    "£": "pounds",
    "$": "dollars",
    "€": "euros",
    "¥": "yen",
    "¢": "cents",
    "₹": "rupees",
    "√": "root",
    "∞": "infinity",
    "=": "equals",
    "<": "under",
    ">": "over",
    "@": "at",
}
_FOLDED = str.maketrans(
    _LETTERS | {"−": "-", "–": "-", "—": " - ", "⁄": "/", "×": " x "} | dict.fromkeys("'’‘`ʻʼ", "")
)
_SPELT_OUT = str.maketrans({sign: f" {word} " for sign, word in _SIGNS.items()})
_FEET = re.compile(r"(?<![\w'’‘])(\d{1,5})['’′](?![^\W\d]) ?(\d\d?\b)?")
_ACCENTS = re.compile("[\u0300-\u036f\u200b-\u200f\ufe0f]")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"<3+\s*$|[:;]-?[()dp]\s*$", ""),  # smileys
        (r"(?<![\d.,])[1-9]\d{0,2}([, ])\d{3}(?:\1\d{3})*(?!\d|,\d)", lambda n: n[0].replace(n[1], "")),
        (r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3}){2,}(?!\d)", lambda n: n[0].replace(".", "")),
        (r"(?<![\d.,])(\d+),(\d{1,2})(?![\d,.])", r"\1.\2"),
        (r"(?<![\w.,])\.(?=\d)|^,(?=\d)", "0."),
        (r"\b(\d{1,4})\.(\d\d?)\.(\d{1,4})\b", r"\1/\2/\3"),
        (r"\b(1\d|20)(\d\d) ?(?:-|to) ?(\d\d)\b(?!-)", r"\1\2 \1\3"),  # 1939-45
        (r"(?<!\S)-([£$€])", r"\1-"),
        (r"(?<=[a-z])!(?=[a-z]{2}\b)", "i"),
        (r"(?<=[a-z])\$(?=[a-z])", "s"),
        (r"(?<![\w*])([a-z])\*(?![\w*])", r"\1 star "),
        (r"\bww ?(?=(?:ii?|[12]|one|two)\b)", "world war "),
        (r"\bdouble[ -](?:oh?|0|zero)[ -]", "zero zero "),
        (r"(?<=[a-z]) ?#(?!\d)", " sharp "),
        (r"(?<=\w) \+ (?=\w)|(?<=[a-z]{3})\+(?=[a-z]{3})|(?<=\w) n (?=[a-z]{2})", " and "),
        (r"\+(?:ve\b)?", " plus "),
        (r"(?<![a-z\d])(a|b|ab|o|^0|rh) ?-(?:ve\b|(?! ?\w))", r"\1 minus "),
        (r"^- (?=\d)", "-"),
        (r"(?<=\d) - (?=\d)", " "),
        (r"(?<![α-ω])[α-ω](?![α-ω])", lambda letter: f" {unicodedata.name(letter[0]).split()[-1].lower()} "),
        (r"\bper ?cent(?:age)?\b", "percent"),
        (r"\b([ab])\.([cd])\b\.?(e\b)?|\b([ap])\.(m)\b", r"\1\2\3\4\5"),
        (r" -+ |[;:()\[\]|?!…]|\.{2,}", ","),
        (r"(?<=\d),(?=\d\d\b)", " "),
    )
]
_NEEDS_REWRITING = re.compile(r"[^a-z ]|\b(?:ww|double|per|n\b)")
# A minus sign counts only where it can't be a hyphen.
# The vowel signs of India's and South-East Asia's scripts are part of a word.
_WORD = re.compile(
    r"(?:(?<![^\s,])-)?\d+(?:\.\d+)?(?:(?:st|nd|rd|th|(?<=0)s)\b)?|(?:[^\W\d_]|[\u0900-\u0eff](?<!\d))+|[,/]"
)
_ONE_SPELLING = {
    "positive": "plus",
    "pos": "plus",
    "negative": "minus",
    "neg": "minus",
    "mt": "mount",
    "utd": "united",
    "jr": "junior",
    "jnr": "junior",
    "snr": "senior",
    "vs": "versus",
    "xmas": "christmas",
    "squared": "2",
    "teh": "the",
}


def folded(text: str) -> str:
    if text.isascii():
        return text.lower().translate(_FOLDED)
    text = unicodedata.normalize("NFKD", text.translate(_BEFORE_FOLDING)).casefold()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", text)).translate(_FOLDED)


@lru_cache(maxsize=512)
def words_of(text: str) -> Words:
    plain = folded(_FEET.sub(lambda size: f"{size[1]} ft {size[2] + ' in' if size[2] else ''} ", text))
    for pattern, replacement in _REWRITES if _NEEDS_REWRITING.search(plain) else ():
        if pattern.search(plain):  # far quicker than a `sub` that finds nothing
            plain = pattern.sub(replacement, plain)
    found = in_digits(" ".join(_WORD.findall(plain.translate(_SPELT_OUT)))).split()
    return trimmed(tuple(_ONE_SPELLING.get(word, word) for word in found)) or tuple(folded(text).split())


def trimmed(words: Words) -> Words:
    kept = [place for place, word in enumerate(words) if word not in BREAKS]
    return words[kept[0] : kept[-1] + 1] if kept else ()


def is_small(words: Words, place: int) -> bool:
    """Whether the word only joins others. The A of "vitamin A" and of "A minor" doesn't."""
    if words[place] == "a":
        return place + 1 < len(words) and words[place + 1] not in _AFTER_A_LETTER
    return words[place] in SMALL


@lru_cache(maxsize=256)
def content(words: Words) -> Words:
    return tuple(word for place, word in enumerate(words) if not is_small(words, place)) or words


@lru_cache(maxsize=512)
def name_of(words: Words) -> str:
    """As the lexicon lists it."""
    words = words[1:] if len(words) > 1 and words[0] in ("the", "a", "an") and is_small(words, 0) else words
    return " ".join(word for word in words if word not in BREAKS)


def split(words: Words, at: frozenset[str]) -> list[Words]:
    parts: list[list[str]] = [[]]
    for word in words:
        if word in at:
            parts.append([])
        else:
            parts[-1].append(word)
    return [tuple(part) for part in parts if part]


@lru_cache(maxsize=1024)
def singulars(word: str) -> frozenset[str]:
    """The word, and whatever it could be the plural of."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("i", "us"), ("ae", "a"))
    stems = {word.removesuffix(plural) + one for plural, one in endings if word.endswith(plural)}
    return frozenset((word, *(stem for stem in stems if len(stem) > 2 and not word.endswith("ss"))))


def spelling_of(text: str) -> str:
    """The same for answers that a host would rule on as one."""
    name = name_of(words_of(text))
    return name if any(map(is_numeral, name.split())) else name.replace(" ", "")
