"""A row's choices, and which of them are right."""

from contextlib import suppress

from msgspec.structs import replace

from appliance.cards.reading.rows.answers import Style, right_choices
from appliance.cards.reading.rows.lettered import without_letters
from appliance.cards.reading.rows.parsing import ParsedRow
from appliance.cards.reading.table import BadRow
from appliance.core.cards import MAX_CHOICES

_FIRST_BY_DESIGN = 3  # in a document, fewer may all be the first choice by chance


def remove_letters(parsed_rows: list[ParsedRow]) -> None:
    """Among rows without letters, "A. Lincoln" is a name, unless the answer is "Lincoln"."""
    offering = [parsed for parsed in parsed_rows if any(parsed.keyed.choices)]
    lettered = [(parsed, texts) for parsed in offering if (texts := without_letters(parsed.keyed.choices))]
    for parsed, texts in lettered:
        if 2 * len(lettered) > len(offering) or parsed.keyed.key in texts:
            stored, pairs = parsed.stored or {}, zip(texts, parsed.keyed.choices, strict=True)
            parsed.stored = stored | {text: stored.get(choice, choice) for text, choice in pairs}
            parsed.keyed = replace(parsed.keyed, choices=texts)


def solve(parsed: ParsedRow, style: Style) -> tuple[list[str], list[str]]:
    """The right answers, and all the choices in the file's order."""
    keyed = parsed.keyed
    if parsed.shaped or (not keyed.choices and not parsed.wrong):
        return [keyed.key], []
    picked = right_choices(keyed, style) if keyed.choices and style != "apart" else []
    offered = dict.fromkeys(("" if picked else keyed.key, *keyed.choices, *parsed.wrong))
    choices = [*filter(None, offered)]
    if len(choices) > MAX_CHOICES:
        raise BadRow(f"it has {len(choices)} choices, and the screen has room for {MAX_CHOICES}")
    return picked or [keyed.key], choices if len(choices) > 1 else []


def is_always_first(parsed_rows: list[ParsedRow], style: Style, is_a_document: bool) -> bool:
    """The right choice is, so the order would give it away."""
    firsts = 0
    for parsed in parsed_rows:
        with suppress(BadRow):
            right, choices = solve(parsed, style)
            if choices and right[0] != choices[0]:
                return False
            firsts += bool(choices)
    return not is_a_document or firsts >= _FIRST_BY_DESIGN
