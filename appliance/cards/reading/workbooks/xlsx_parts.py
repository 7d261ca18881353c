"""The parts of an xlsx file, and whether they are safe to load."""

import io
import re
import zipfile
from xml.etree import ElementTree

from appliance.cards.reading.limits import MAX_BYTES, MAX_XML_TAGS, too_much_in_cells
from appliance.cards.reading.shifts import SHIFTS, marked
from appliance.cards.reading.workbooks.format_codes import GENERAL, built_in_code
from appliance.core.errors import Refusal

_STYLES = "xl/styles.xml"
_TEXT = re.compile(rb"<(?:\w+:)?si[\s/>]")
_TEXT_USED = re.compile(rb"""\st=["']s["'][^<>]*+>\s*+<(?:\w+:)?v>([0-9]{1,9})<""")
_SHIFTED = re.compile(  # part of a cell's text that is raised or lowered
    rb"""(vertAlign val=["'](superscript|subscript)["'] ?/>(?:<[^<>]{1,200}/>){0,9}</(?:\w+:)?rPr>"""
    rb"<(?:\w+:)?t(?: [^<>]{0,40})?>)([^<]++)(?=<)"
)


def sheet_parts(parts: dict[str, bytes]) -> dict[str, bytes]:
    """Each sheet's XML, by the sheet's name."""
    links = {link.get("Id"): link.get("Target", "") for link in _xml(parts, "xl/_rels/workbook.xml.rels")}
    sheets = {}
    for sheet in _xml(parts, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        target = next((links.get(value, "") for key, value in sheet.items() if key.endswith("}id")), "")
        path = target.lstrip("/") if target.startswith(("/", "xl/")) else f"xl/{target}"
        sheets[sheet.get("name", "")] = parts.get(path, b"")
    return sheets


def check_text(parts: dict[str, bytes], sheet: bytes) -> None:
    """A text is stored once, but calamine copies it into every cell that uses it."""
    lengths = [len(text) for text in _TEXT.split(parts.get("xl/sharedStrings.xml", b""))[1:]]
    if max(lengths, default=0) * sheet.count(b"v>") // 2 <= 2 * MAX_BYTES:
        return
    used = (int(found[1]) for found in _TEXT_USED.finditer(sheet))
    if sum(lengths[number] for number in used if number < len(lengths)) > 2 * MAX_BYTES:
        raise too_much_in_cells()


def formats(parts: dict[str, bytes]) -> dict[bytes, str]:
    """The number format of each style that changes how a value is shown, by the style's number."""
    styles = _xml(parts, _STYLES)
    custom = {
        each.get("numFmtId"): each.get("formatCode") for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    numbers = (style.get("numFmtId", "0") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    codes = (custom.get(number) or built_in_code(number) for number in numbers)
    return {b"%d" % style: code for style, code in enumerate(codes) if code not in (GENERAL, "@")}


def counts_from_1904(parts: dict[str, bytes]) -> bool:
    settings = _xml(parts, "xl/workbook.xml").iterfind("{*}workbookPr")
    return any(each.get("date1904") in ("1", "true") for each in settings)


def without_styles(parts: dict[str, bytes]) -> bytes:
    """The workbook for calamine, which would otherwise turn a date's number into a date, and lose some."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in parts.items():
            if path.lower() != _STYLES:
                archive.writestr(
                    path, _SHIFTED.sub(_with_marks, content) if b"vertAlign" in content else content
                )
    return file.getvalue()


def _with_marks(run: re.Match[bytes]) -> bytes:
    return run[1] + marked(run[3].decode(), SHIFTS[run[2].decode()]).encode()


def _xml(parts: dict[str, bytes], path: str) -> ElementTree.Element:
    if parts.get(path, b"").count(b"<") > MAX_XML_TAGS:
        raise Refusal("The workbook has too many styles or sheets. Save the questions as CSV.")
    try:
        return ElementTree.fromstring(parts.get(path, b"<none/>"))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Refusal(f"The workbook is damaged ({path}: {error}).") from error
