"""From bytes to text, and from a cell to words fit for a screen."""

import html
import re
import unicodedata
from functools import lru_cache

import chardet

from appliance.cards.reading.limits import MAX_BYTES, MAX_LINES
from appliance.core.errors import Refusal

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*[A-Za-z]"  # a terminal's colour codes
    r"|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_OTHER_SPACE = re.compile(r"[^\S\t\n]")
_GUESSWORK = 0.05  # the confidence in a file of only a few words
_CHECK_THE_ACCENTS = (
    'It has too few words to be sure of its encoding. If an accent is wrong, save it as "CSV UTF-8".'
)
_ACCENT = re.compile(r"[\u0300-\u036f]")
_ENTITY = re.compile(r"&#?\w{1,32};")
_character = lru_cache(maxsize=256)(html.unescape)


def decode(data: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """With a remark, if its encoding is little more than a guess."""
    guess = None if encoding else chardet.detect(data, max_bytes=MAX_BYTES)
    name, is_doubtful = (guess["encoding"], guess["confidence"] < _GUESSWORK) if guess else (encoding, False)
    if name is None:
        raise Refusal('It is not text. Save the questions as "CSV UTF-8", .xlsx or .docx.')
    try:
        return data.decode(name).removeprefix("\ufeff"), [_CHECK_THE_ACCENTS] * is_doubtful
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
