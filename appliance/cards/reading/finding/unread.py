"""The last check, which doesn't depend on how a line was taken: nothing that a host wrote goes unseen."""

import re

from appliance.cards.reading.finding.marks import Mark
from appliance.cards.reading.found import Found, Leftover

_WORD = re.compile(r"\w{2,}")
_LABELS = {"accept", "accepted", "allow", "also", "answer", "ans", "choice", "correct", "option", "and", "or"}
_POINTS = {"mark", "marks", "category", "difficulty", "level", "point", "points", "pt", "pts"}


def unread(marks: list[Mark], found: Found) -> list[Leftover]:
    """Each line with a word that is in no card, title or leftover."""
    texts = [found.title, *(each.text for each in found.leftovers)]
    for part in found.rounds:
        texts += [part.heading.title, part.intro, *(each.text for each in part.leftovers)]
        texts += (cell for row in part.table.rows for cell in row.cells)
        texts += (typed for row in part.table.rows for typed in (row.stored or {}).values())  # trimmed
    seen = {*_LABELS, *_POINTS, *_WORD.findall(" ".join(texts).casefold())}
    return [
        Leftover(mark.line.place, mark.whole.text, "some of it is in no card")
        for mark in marks
        if any(
            word not in seen and not word[0].isdigit() for word in _WORD.findall(_content(mark).casefold())
        )
    ]


def _content(mark: Mark) -> str:
    return mark.heading.title if mark.kind in ("heading", "key") else mark.text
