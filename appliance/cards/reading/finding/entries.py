"""From a run's items to entries that can become cards."""

import re

from appliance.cards.reading.finding.choosing import chosen, singled_out
from appliance.cards.reading.finding.items import Item, Run
from appliance.cards.reading.finding.own_answers import Guess, is_answered, own_answers, without_points
from appliance.cards.reading.finding.pictures import place_pictures
from appliance.cards.reading.finding.trimming import trim
from appliance.cards.reading.finding.wording import ACCEPTED_LABEL, FIELD_LABEL, POINTS, asks
from appliance.cards.reading.found import Entry, Leftover
from appliance.cards.reading.options import Field
from appliance.cards.reading.rows.values import level_points
from appliance.cards.reading.text import clean, quoted

_ALSO_RIGHT = re.compile(
    r"\s[(\[](?:(?:also |we'll |we will )?(?:accept|allow)(?: also)?|or"
    r"|also)\b:?\s([^()\[\]]{1,200})[)\]]\.?$",
    re.IGNORECASE,
)
_REMARK = re.compile(  # after an answer, and no part of it
    r"((?i:true|false))(?: ?[-–—(,.:] ?)(\w.*)|(.{1,80}?) (?:[-–—] |\()([a-z]\S*(?: \S+){4,})"
)
_OFTEN_ALIKE = {"true", "false", "yes", "no"}
_ON_THE_ANSWER: dict[str, Field] = {
    "picture": "answer_picture",
    "audio": "answer_audio",
    "video": "answer_video",
}


def entries_of(run: Run, intro: str) -> tuple[list[Entry], list[Leftover]]:
    leftovers: list[Leftover] = []
    place_pictures(run)
    # Where a key was given, what merely looks like an answer is part of its question.
    guesses = {} if run.problem else own_answers(run.items)
    keys = [item.answer.text.strip("(). ") for item in run.items if item.choices and item.answer]
    by_label = len(keys) > 1 and all(len(key) == 1 for key in keys)
    entries = [_entry(item, guesses.get(item), intro, by_label, leftovers) for item in run.items]
    trim(entries)
    bare = [
        entry for entry in entries if re.fullmatch(r"\(?[A-Da-d][.)]?", entry.answer) and not entry.choices
    ]
    if len(bare) > 1 and 2 * len(bare) > len(entries):
        for entry in bare:
            entry.fault = (
                f"its answer, {quoted(entry.answer)}, seems to point at a choice, but none was found"
            )
    guessed = [entry for item, entry in zip(run.items, entries, strict=True) if item in guesses]
    if (
        len(guessed) > 2
        and len(alike := {entry.answer.lower() for entry in guessed}) == 1
        and not alike & _OFTEN_ALIKE
    ):
        for entry in guessed:
            entry.fault = f"{quoted(entry.answer)} is with every question, so it is hardly the answer"
    return entries, leftovers


def _entry(item: Item, guess: Guess | None, intro: str, by_label: bool, leftovers: list[Leftover]) -> Entry:
    _find_bare_choices(item)
    question = " ".join(without_points(mark.line).text for mark in item.lines)
    notes = [*item.notes]
    answer = item.answer.text if item.answer and is_answered(item) else ""
    if guess:
        question, answer, notes = guess.question, guess.answer.text, [*guess.notes, *notes]
    notes += [line.text for line in item.spoken if line.text not in (answer, *notes)]
    entry = Entry(
        item.first.line.place, clean(question), accepted=[each.strip("()[]") for each in item.accepted]
    )
    if points := POINTS.search(f"{item.text} {answer}"):
        entry.cells["points"], answer = points[1], POINTS.sub("", answer)
    if also := _ALSO_RIGHT.search(answer):
        answer, entry.accepted = answer[: also.start()], [*re.split(r" or |; ", also[1]), *entry.accepted]
    entry.answer, entry.accepted = (
        clean(answer),
        [ACCEPTED_LABEL.sub("", each).strip('"“” ') for each in entry.accepted],
    )
    if item.choices:
        _choose(entry, item, by_label)
    elif remarked := _REMARK.fullmatch(entry.answer):
        entry.answer, notes = (
            remarked[1] or remarked[3],
            [(remarked[2] or remarked[4]).removesuffix(")"), *notes],
        )
    entry.fault = entry.fault or item.fault
    if notes := [note for note in notes if not _is_a_field(entry, note)]:
        entry.cells["note"] = " ".join(notes)
    _attach(entry, item, leftovers)
    if not entry.question and item.media:
        entry.question = (
            intro if asks(intro) else "Who or what is this?" if "picture" in entry.cells else "What is this?"
        )
    return entry


def _is_a_field(entry: Entry, note: str) -> bool:
    """Such as "Difficulty: Easy", which is then put in its cell."""
    if not (found := FIELD_LABEL.fullmatch(note)):
        return False
    field: Field = "category" if found[1].lower() == "category" else "points"
    is_a_value = level_points(found[2]) or (found[1].lower() == "points" and found[2].isdecimal())
    if field == "category" or is_a_value:
        return entry.cells.setdefault(field, found[2]) == found[2]
    return False


def _find_bare_choices(item: Item) -> None:
    """Lines under a question are its choices, if its labelled answer is one of them."""
    end = next((at for at, mark in enumerate(item.lines, 1) if mark.text.endswith(("?", ":"))), 1)
    below = item.lines[end:]
    if (
        item.answer
        and not item.choices
        and len(below) > 1
        and item.answer.text in (mark.text for mark in below)
    ):
        item.lines, item.choices = item.lines[:end], below


def _choose(entry: Entry, item: Item, by_label: bool) -> None:
    marks = sorted(item.choices, key=lambda mark: mark.number or 0)
    entry.choices = [clean(mark.text) for mark in marks]
    starred = [*map(clean, singled_out(marks))]
    given = entry.answer
    right = (
        chosen(entry.choices, given, marks[0].style.strip("(#[").startswith("n"), by_label)
        if given
        else starred
    )
    entry.answer, *others = right or [""]
    entry.accepted += others
    if given and not right:
        entry.fault = f"its answer, {quoted(given)}, is not plainly one of its choices"
    elif given and any(mark.star for mark in marks) and {*starred} != {*right}:
        entry.fault = f"its star and its answer, {quoted(given)}, disagree"


def _attach(entry: Entry, item: Item, leftovers: list[Leftover]) -> None:
    for media, is_answers in ((item.media, False), (item.answer_media, True)):
        has_video = any(each.kind == "video" for each in media)
        for each in dict.fromkeys(media):
            field = _ON_THE_ANSWER[each.kind] if is_answers else each.kind
            if field in entry.cells or (has_video and each.kind != "video"):
                leftovers.append(
                    Leftover(entry.place, each.name, f"it is one {each.kind} more than its card can have")
                )
            else:
                entry.cells[field] = each.name
