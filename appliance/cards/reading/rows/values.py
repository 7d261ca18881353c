"""The cells that aren't plain text: points, levels, Bonus flags and lists."""

import ast
import json
import re
import warnings
from functools import lru_cache

from appliance.cards.reading.table import BadRow
from appliance.cards.reading.text import fold, quoted
from appliance.core.cards import MAX_POINTS

_LEVELS = {
    5: "easy casual facile leicht einfach facil makkelijk debutant beginner",
    10: "medium serious normal moderate intermediate moyen moyenne mittel medio media gemiddeld",
    15: "hard hardcore difficult difficile schwer schwierig dificil moeilijk expert advanced",
}
_POINTS_OF_LEVEL = {word: points for points, words in _LEVELS.items() for word in words.split()}
_NOTHING = {"", "-", "–", "—", "n/a", "none", "null"}
_YES = {"yes", "y", "true", "1", "1.0", "x", "bonus", "✓", "✔", "oui", "vrai", "ja", "wahr", "si", "sim"}
_NO = {"no", "n", "false", "0", "0.0", "non", "faux", "nein", "nee", "falsch", "nao", "falso", *_NOTHING}
_POINTS = re.compile(r"[$€£]? ?([0-9][0-9.,' e+]{0,20}?) ?(?:[$€£]|p|pts?|points?|punkte|p[uo]ntos)?")
_THOUSANDS = re.compile(r"[0-9]{1,3}([,' ][0-9]{3})+")


def level_points(cell: str) -> int | None:
    return _POINTS_OF_LEVEL.get(fold(cell))


def is_nothing(cell: str) -> bool:
    return fold(cell) in _NOTHING


@lru_cache(maxsize=1024)
def parse_points(cell: str) -> int | None:
    """A whole number, such as "10", "$1,000" or "10 pts", or a level's name."""
    text = fold(cell)
    if text in _NOTHING or text in _POINTS_OF_LEVEL or text == "bonus":
        return _POINTS_OF_LEVEL.get(text)
    digits = found[1] if (found := _POINTS.fullmatch(text)) else ""
    if re.fullmatch(r"[0-9]{1,3}\.[0-9]{3}", digits):
        raise BadRow(f"its points, {quoted(cell)}, could have a decimal point or a thousands mark")
    try:
        number = float(
            re.sub("[,' ]", "", digits) if _THOUSANDS.fullmatch(digits) else digits.replace(",", ".")
        )
    except ValueError:
        number = 0.0
    if not (1 <= number <= MAX_POINTS and number.is_integer()):
        raise BadRow(
            f"its points, {quoted(cell)}, are not a level or a whole number from 1 to {MAX_POINTS:,}"
        )
    return int(number)


def parse_flag(cell: str, column: str) -> bool:
    text = fold(cell)
    if text not in _YES and text not in _NO:
        raise BadRow(f"its {column} cell, {quoted(cell)}, is not yes or no")
    return text in _YES


def parse_list(cell: str, split: str | None) -> list[str]:
    """The entries of a cell that lists several: a line each, or as JSON or Python writes a list.

    Real answers contain commas, slashes and bars, so only the host can say to split on one.
    """
    cell = cell.strip()
    if cell.startswith("[") and cell.endswith("]") and cell.count("[") < 10:
        for parse in (json.loads, _python_literal):
            try:
                entries = parse(cell)
            except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
                continue
            if isinstance(entries, list):
                return [str(entry) for entry in entries]
    return cell.split(split or "\n")


def _python_literal(cell: str) -> object:
    with warnings.catch_warnings(action="ignore"):  # about backslashes in the host's text
        return ast.literal_eval(cell)
