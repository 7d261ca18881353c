"""From bytes to text, and from a cell to words fit for a screen."""

import html
import re
import unicodedata
from functools import lru_cache

from appliance.cards.reading.limits import MAX_BYTES, MAX_LINES
from appliance.core.errors import Refusal

SHIFTS = {"sup": 1, "superscript": 1, "sub": -1, "subscript": -1}  # as HTML and Office name them
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*[A-Za-z]"  # a terminal's colour codes
    r"|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_OTHER_SPACE = re.compile(r"[^\S\t\n]")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_ENTITY = re.compile(r"&#?\w{1,32};")
_RAISED = str.maketrans(dict(zip("0123456789+-−nxy", [*"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ", "^x", "^y"], strict=True)))
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_character = lru_cache(maxsize=256)(html.unescape)


def decode(data: bytes, encoding: str | None) -> str:
    import chardet  # which a workbook doesn't need

    name = encoding or chardet.detect(data, max_bytes=MAX_BYTES)["encoding"]
    if name is None:
        raise Refusal('It is not text. Save the questions as "CSV UTF-8", .xlsx or .docx.')
    try:
        return data.decode(name).removeprefix("\ufeff")
    except UnicodeError:
        raise Refusal(
            f'It is not text in {name}. Save it as "CSV UTF-8", or name its encoding: --encoding cp1251.'
        ) from None
    except (LookupError, ValueError):
        raise Refusal(f"There is no encoding called {quoted(name)}.") from None


def clean(cell: str) -> str:
    """One line of text, with single spaces, composed accents and no control characters."""
    if not cell.isprintable() or not cell.isascii():
        cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))
    return " ".join(cell.split())


def clean_all(cells: list[str]) -> list[str]:
    """`clean` for a row. Most need no more than trimming, which one look at the whole row shows."""
    text = "|".join(cells)
    if text.isprintable() and "  " not in text and unicodedata.is_normalized("NFC", text):
        return list(map(str.strip, cells))
    return list(map(clean, cells))


def visible(text: str) -> str:
    """`clean`, but with its tabs and runs of spaces, which may part a question from its answer."""
    if text.isascii() and text.isprintable():
        return text
    return _OTHER_SPACE.sub(" ", unicodedata.normalize("NFC", _INVISIBLE.sub("", text)))


def shifted(text: str, way: int) -> str:
    """Raised if `way` is above 0, and lowered if it is below, so that 10² doesn't become 102."""
    is_a_word = way and re.search(r"[^\W\d]{2}", text)  # such as the "nd" of "2nd"
    return text.translate(_RAISED if way > 0 else _LOWERED) if way and not is_a_word else text


def lines_of(text: str) -> list[str]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise Refusal(f"It has more than {MAX_LINES:,} lines.")
    return text.split("\n")


def fold(cell: str) -> str:
    """A keyword, whatever its case, accents, width or full stop."""
    if not cell.isascii():
        cell = _ACCENT.sub("", unicodedata.normalize("NFKD", cell))
    return clean(cell).casefold().rstrip(".")


def quoted(cell: str) -> str:
    """A cell as a message cites it."""
    text = clean(cell[:200])
    return f'"{text[:39]}…"' if len(text) > 40 else f'"{text}"'


def unescape(cell: str) -> str:
    # Only entities with their semicolon: `html.unescape` alone makes "Q&notes" into "Q¬es".
    return _ENTITY.sub(lambda entity: _character(entity[0]), cell) if "&" in cell else cell


def is_question(cell: str) -> bool:
    return cell.rstrip(" \t\xa0\"'”»)").endswith(("?", "？", "؟"))
