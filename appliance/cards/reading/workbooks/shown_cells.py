"""A workbook's cell as the spreadsheet shows it."""

import re
from datetime import timedelta

from appliance.cards.reading.workbooks.format_codes import (
    GENERAL,
    UnknownFormat,
    number_section,
    text_section,
)
from appliance.cards.reading.workbooks.shown_moments import OutOfRange, date_of, show_moment
from appliance.cards.reading.workbooks.shown_numbers import general, show_number

_LARGEST = 1e308  # that can be typed into a cell


def show(number: float, code: str, from_1904: bool = False) -> str:
    """Raises UnknownFormat or OutOfRange, and never guesses."""
    if not abs(number) < _LARGEST:
        raise OutOfRange
    if code == GENERAL:
        return general(number)
    section, minus = number_section(code, number)
    if not section.is_known:
        raise UnknownFormat
    if section.is_moment:
        return show_moment(number, section, from_1904)
    return show_number(number, section, minus)


def show_text(text: str, code: str) -> str:
    if text and (section := text_section(code)):
        return "".join(text if token.symbol == "@" else token.text for token in section.tokens)
    return text


def unformatted(number: float, code: str, from_1904: bool) -> str:
    """The value that a card's code is made from. Printed cards depend on every detail: never change it."""
    section = number_section(code, number)[0]
    if not section.is_moment:
        return f"{number * 100:.15g}%" if section.has("%") else f"{number:.15g}"
    if section.has("[h]", "[hh]", "[m]", "[mm]", "[s]", "[ss]"):
        return str(timedelta(milliseconds=round(number * 86_400_000)))
    if number % 1 or not number:
        text = show(number, "hh:mm:ss.000" if 0 <= number < 1 else "yyyy-mm-dd hh:mm:ss.000", from_1904)
        return f"{text}000".removesuffix(".000000")
    return str(date_of(int(number), from_1904))


def is_moment(code: str) -> bool:
    try:
        return number_section(code, 1)[0].is_moment
    except UnknownFormat:
        return False


def in_place_of(code: str, other: str) -> str:
    """Another format for a cell. One for dates leaves the time of day to the cell's own."""
    if not is_moment(code) or "h" in other.lower():
        return other
    symbols = "".join(token.symbol for token in number_section(code, 1)[0].tokens)
    time = "h:mm:ss" if "s" in symbols else "h:mm" if "h" in symbols else ""
    return f"{other} {time}".strip() if re.search("[yd]|mmm", symbols) else time or other
