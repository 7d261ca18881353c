"""An equation from Word's or PowerPoint's editor, as one line. Its bare digits would make 1/2 into 12."""

import re
from typing import Any

from appliance.cards.reading.shifts import as_one, shifted

M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"


def equation(element: Any) -> str:
    def part(name: str) -> str:
        return "".join(map(equation, element.iterfind(M + name)))

    def sign(name: str, usual: str) -> str:
        found = element.find(f"*/{M}{name}")
        return usual if found is None else str(found.get(f"{M}val", usual))

    match str(element.tag).removeprefix(M):
        case "t":
            return str(element.text or "")
        case "f":  # the space is for a whole number before it
            return f" {as_one(part('num'))}/{as_one(part('den'))}"
        case "rad":
            return f"{_raised(part('deg'))}√{as_one(part('e'))}"
        case "d":
            inside = sign("sepChr", "|").join(map(equation, element.iterfind(f"{M}e")))
            return sign("begChr", "(") + inside + sign("endChr", ")")
        case "nary":
            return f"{sign('chr', '∫')}{part('sub')}{_raised(part('sup'))} {part('e')}"
        case "sSup" | "sSub" | "sSubSup":
            return part("e") + shifted(part("sub"), -1) + _raised(part("sup"))
        case _:
            return "".join(map(equation, element))


def _raised(text: str) -> str:
    return shifted(text, 1) if re.fullmatch("[0-9n+−-]*", text) else f"^{as_one(text)}"
