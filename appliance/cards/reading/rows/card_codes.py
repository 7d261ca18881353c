"""Giving each of a table's cards a code of its own."""

from appliance.cards.reading.doubts import Doubt, Remedy
from appliance.cards.reading.options import Options
from appliance.cards.reading.rows.identity import code_fault, is_rounded, made_code
from appliance.cards.reading.table import BadRow, Remarks, Table
from appliance.cards.reading.text import quoted
from appliance.core.cards import code_forms


class Repeat(BadRow):
    """An earlier row is the same card."""


class CardCodes:
    def __init__(self, table: Table, options: Options, remarks: Remarks) -> None:
        self._table, self._options, self._remarks = table, options, remarks
        self._line_of_content: dict[int, int] = {}
        self._line_of_code: dict[str, int] = {}

    def give(self, line: int, own: str, content: int) -> str:
        """`own` is the code in the file, if any, and `content` the card's fingerprint."""
        own = "" if self._options.ignore_codes else own
        doubt = self._doubt(own) if own else ""
        fault = doubt or (code_fault(own) if own else "")
        first = self._line_of_content.setdefault(content, line)
        # Two printed cards may well ask the same, each under its own code.
        if first != line and (fault or not own):
            raise Repeat(f"it repeats {self._table.place(first)}")
        if doubt and not self._options.mend_codes:
            raise Doubt(
                f"In {self._table.place(line)}, the code {quoted(own)} {doubt}. "
                "A scan can't find that card. Correct it, or should Buzzdeck make new codes?",
                [
                    Remedy("Only for such cards", {"mend_codes": True}),
                    Remedy("For every card", {"ignore_codes": True}),
                ],
            )
        code = made_code(content) if fault or not own else own
        if (taken := self._line_of_code.setdefault(code.upper(), line)) != line:
            raise BadRow(f"its code {code} is already that of {self._table.place(taken)}")
        if fault:
            self._remarks[line].append(f"its code, {quoted(own)}, {fault}, so it gets {code}")
        return code

    def _doubt(self, own: str) -> str:
        for form in reversed(code_forms(own.upper())):
            if form in self._line_of_code:
                return f"is already that of {self._table.place(self._line_of_code[form])}"
        return "was rounded by a spreadsheet" if is_rounded(own) else ""
