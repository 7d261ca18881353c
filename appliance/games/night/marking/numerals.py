"""Numbers in words, in digits and in Roman numerals."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TENS = "twenty|thirty|forty|fourty|fifty|sixty|seventy|eighty|ninety"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_PLACES = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"
SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_DECADES = {
    f"{word[:-1]}ies": f"{tens}0s" for tens, word in enumerate(_TENS.replace("fourty|", "").split("|"), 2)
}
NUMBER_WORDS = (*"|".join((_ONES, _TENS, _TEENS, _PLACES)).split("|"), "twelfth", *SCALES, *_DECADES)

_ANY = f"(?:zero|nought|twelfth|{_PLACES}|(?:{_TEENS}|{'|'.join(SCALES)})(?:th)?|{_TENS}|[a-z]+tieth|{_ONES})"
_RUN = re.compile(rf"\b{_ANY}(?: (?:and |point |oh? )?{_ANY})*\b")
_RUN_TOGETHER = re.compile(rf"\b({_TENS})({_ONES}|{_PLACES})\b")
_DECADE = re.compile(rf"\b(?:(1\d|20) )?({'|'.join(_DECADES)})\b")
_SCALED = re.compile(rf"(?<!\S)(-?\d{{1,15}}(?:\.\d{{1,9}})?) ({'|'.join(SCALES)})s?\b")
_AND_A_HALF = re.compile(rf"\b(\d{{1,9}}|{_ONES}|{_TEENS}) and (?:a )?half (?={'|'.join(SCALES)})")
_PARTS = re.compile(
    rf"\b(\d+|{_ONES}|{_TEENS}) ((?:{_TEENS}|hundred)th|twelfth|{_PLACES})s\b(?<!seconds)"
)  # three eighths
_NUMBER = re.compile(r"(-?\d{1,30}(?:\.\d{1,30})?)(?:st|nd|rd|th)?")
_ROMAN = re.compile(r"(?=.)m{0,3}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}


def in_digits(text: str) -> str:
    """The text is lower-case words with single spaces."""
    text = _RUN_TOGETHER.sub(r"\1 \2", text)
    text = re.sub(r"(\d |\bper |/ )second\b", r"\1seconds", text)
    text = _PARTS.sub(lambda found: f"{in_digits(found[1])} / {in_digits(found[2])[:-2]}", text)
    text = _AND_A_HALF.sub(lambda found: f"{in_digits(found[1])}.5 ", text)
    while (scaled := _SCALED.sub(_scaled, text)) != text:
        text = scaled
    text = _RUN.sub(lambda run: _spoken(run[0]), text)
    return _DECADE.sub(lambda decade: (decade[1] or "") + _DECADES[decade[2]], text)


def _scaled(found: re.Match[str]) -> str:
    return format((Decimal(found[1]) * SCALES[found[2]]).normalize(), "f")


def _spoken(run: str) -> str:
    from text_to_num import alpha2digit

    if (scale := run.rpartition(" ")[2]) in SCALES and (" point " in run or scale == "trillion"):
        return _SCALED.sub(_scaled, f"{_spoken(run.removesuffix(scale).strip() or 'one')} {scale}")
    digits: str = alpha2digit(re.sub(r"\boh?\b", "zero", run), "en", 0)
    # Years and codes are said in pieces: "nineteen oh five", "seven four seven".
    return digits.replace(" ", "") if re.fullmatch(r"\d\d? \d\d|\d(?: \d){2,}", digits) else digits


def number(word: str) -> Fraction | None:
    """Of a word in digits, which may be an ordinal."""
    found = _NUMBER.fullmatch(word)
    return Fraction(Decimal(found[1])) if found else None


def roman(word: str) -> int | None:
    if not _ROMAN.fullmatch(word):
        return None
    digits = [_ROMAN_DIGITS[letter] for letter in word]
    return sum(-one if one < after else one for one, after in zip(digits, [*digits[1:], 0], strict=True))


@lru_cache(maxsize=512)
def has_digits(word: str) -> bool:
    return word.lstrip("-")[:1].isdigit()


@lru_cache(maxsize=512)
def is_numeral(word: str) -> bool:
    """In digits, or such as follows a king's or a sequel's name."""
    return has_digits(word) or (not word.strip("ivx") and roman(word) is not None)
