"""Raised and lowered text, written on one line, so that 10² doesn't become 102."""

import re

SHIFTS = {"sup": 1, "superscript": 1, "sub": -1, "subscript": -1}  # as HTML and Office name them
END = "\ufdd2"  # Unicode keeps these three for a program's own use
_UP, _DOWN = "\ufdd0", "\ufdd1"
_MARKED = re.compile(f"([{_UP}{_DOWN}])(?:[^{_UP}-{END}]|{END}\\1)*+{END}")  # neighbours are one run
_NO_MARKS = dict.fromkeys(map(ord, (_UP, _DOWN, END)))
_RAISED = str.maketrans("0123456789+-−–n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻ⁿ")
_ORDINALS = {"o": "º", "e": "ᵉ"}  # of Nº and XIXᵉ
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_ENDINGS = "st|nd|rd|th|er|re|me|de|es|ds|os|as|ro|do|to|vo|mo|no|ra|da|ta|tm|sm"  # of 2nd, 1er and Mme
_WORD = re.compile(rf"[^\W\d]{{3}}|^\W*(?:{_ENDINGS})\W*$", re.IGNORECASE)
_TERM = re.compile(r"[(+−–-]*\w(?:.*[\w)])?")  # without the spaces and punctuation round it


def shifted(text: str, way: int) -> str:
    """Raised if `way` is above 0, and lowered if it is below. A word, or an ordinal's ending, stays."""
    if not way or _WORD.search(text):
        return text
    if way > 0 and text in _ORDINALS:
        return _ORDINALS[text]
    small = text.translate(_RAISED if way > 0 else _LOWERED)
    if not re.search(r"[^\W\d⁰¹²³⁴-⁹ⁿ₀-₉]|\w[/.]\w", small):
        return small
    sign = "^" if way > 0 else "_"
    return _TERM.sub(lambda term: sign + as_one(term[0]), text)


def as_one(term: str) -> str:
    return term if re.fullmatch(r"[\w.]*|\([^()]*\)", term) else f"({term.strip()})"


def marked(text: str, way: int) -> str:
    """To be read both ways once its cell is whole: by `as_shown`, and by `as_typed`."""
    if not way or not (core := text.strip()):
        return text
    return text.replace(core, (_UP if way > 0 else _DOWN) + core + END, 1)


def as_shown(text: str) -> str:
    if END not in text:
        return text
    return as_typed(_MARKED.sub(lambda run: shifted(as_typed(run[0]), 1 if run[1] == _UP else -1), text))


def as_typed(text: str) -> str:
    return text.translate(_NO_MARKS)
