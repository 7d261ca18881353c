"""The four encodings of Open Trivia DB's texts."""

import base64
import re
from collections.abc import Callable
from urllib.parse import unquote_plus

from appliance.cards.reading.text import unescape

_URL_ENCODED = re.compile(r"(?=.*(%[0-9A-F]{2}|[A-Za-z]\+[A-Za-z]))[A-Za-z0-9_.~+%!*'()-]+")
_KEYWORDS = {"multiple", "boolean", "easy", "medium", "hard"}
_BASE64_KEYWORDS = {base64.b64encode(word.encode()).decode() for word in _KEYWORDS}


def decoder_of(item: dict[str, object]) -> Callable[[str], str]:
    """A response doesn't say which of the four encodings was asked for, but each shows."""
    question = str(item.get("question")).strip()
    keywords = {str(item.get("type")).strip(), str(item.get("difficulty")).strip()}
    if keywords & _BASE64_KEYWORDS or (not keywords & _KEYWORDS and _is_base64(question)):
        return _from_base64
    if " " not in question and _URL_ENCODED.fullmatch(question):
        return _from_url
    return unescape


def _from_url(text: str) -> str:
    # Serves both URL encodings, since RFC 3986's writes a real plus as %2B.
    return unquote_plus(text, errors="strict")


def _from_base64(text: str) -> str:
    return base64.b64decode(text.strip(), validate=True).decode()


def _is_base64(question: str) -> bool:
    try:
        return " " in _from_base64(question)
    except ValueError:
        return False
