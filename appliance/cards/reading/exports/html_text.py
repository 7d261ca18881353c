"""The text and the media in a field that holds HTML."""

import re
from html.parser import HTMLParser
from urllib.parse import unquote

from appliance.cards.reading.limits import MAX_CELL_LENGTH
from appliance.cards.reading.shifts import SHIFTS, shifted

_LONGEST = 20 * MAX_CELL_LENGTH  # markup can be far longer than its text
_EMPHASIS = re.compile("</?(?:b|i|u|em|strong)>")
_BREAKING = {"br", "div", "p", "li", "tr", "td", "th", "hr", "h1", "h2", "h3"}


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.pictures: list[str] = []
        self._inside = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._inside = tag
        self.pieces.append(" " * (tag in _BREAKING))
        if tag == "img" and (source := dict(attrs).get("src")):
            self.pictures.append(unquote(source))

    def handle_endtag(self, tag: str) -> None:
        self._inside = ""
        self.pieces.append(" " * (tag in _BREAKING))

    def handle_data(self, data: str) -> None:
        if self._inside not in ("style", "script"):
            self.pieces.append(shifted(data, SHIFTS.get(self._inside, 0)))


def text_and_pictures(html: str) -> tuple[str, list[str]]:
    """What can't be parsed stays as it is."""
    if len(html) > _LONGEST or not ("<" in html or "&" in html) or html.count("<") > 2 * html.count(">") + 9:
        return html, []
    if "<" not in (bare := _EMPHASIS.sub("", html)) and "&" not in bare:  # as most are, and parsing is slow
        return bare, []
    parser = _Text()
    try:
        parser.feed(html)
        parser.close()
    except AssertionError:  # its way to refuse an unknown <![ section
        return html, []
    return "".join(parser.pieces), parser.pictures
