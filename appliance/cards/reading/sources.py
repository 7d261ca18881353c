"""Which reader a file needs. It goes by content, because files are often misnamed."""

from pathlib import Path
from typing import BinaryIO

from appliance.cards.reading.archives import Archive, Unpacked
from appliance.cards.reading.bundles import quiz_in_zip
from appliance.cards.reading.finding.finder import find_quiz
from appliance.cards.reading.found import Found
from appliance.cards.reading.limits import MAX_BYTES, too_large
from appliance.cards.reading.options import Options
from appliance.cards.reading.table import Table
from appliance.cards.reading.text import decode
from appliance.cards.reading.text_files import quiz_in_text
from appliance.cards.reading.workbooks.sheet_pictures import picture_remarks
from appliance.cards.reading.workbooks.sheets import quiz_on_sheets
from appliance.core.errors import Refusal

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save the questions as .docx, .xlsx or CSV, or paste their text."
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"<?xml": "XML",
    b"<html": "a web page",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
}

Located = tuple[Found, Path | None]  # with the folder that its pictures and clips are in


def found_in(
    file: BinaryIO, name: str, options: Options, folder: Path | None, unpacked: Unpacked, in_zip: bool = False
) -> Located:
    start = file.read(len(_ZIP))
    if start != _ZIP:
        return _in_bytes(start + file.read(MAX_BYTES), name, options), folder
    archive = Archive(file, unpacked)
    if found := _in_office_file(archive, options):
        return found, archive.folder or folder
    if in_zip or "mimetype" in archive.sizes or any(each.endswith(".iwa") for each in archive.sizes):
        raise Refusal(f"It is from a program whose files the box can't read. {_SAVE_AS}")
    with (path := quiz_in_zip(archive, options.inside)).open("rb") as inner:
        return found_in(inner, path.name, options, path.parent, unpacked, in_zip=True)


def _in_workbook(
    archive: Archive, parts: dict[str, bytes], sheets: dict[str, Table], options: Options
) -> Found:
    found = quiz_on_sheets(sheets, options)
    found.remarks.extend(picture_remarks(archive.sizes, parts, sheets))
    return found


def _in_office_file(archive: Archive, options: Options) -> Found | None:
    """Each library is slow to import on a Pi."""
    if "xl/workbook.xml" in archive.sizes:
        from appliance.cards.reading.workbooks.xlsx import read_xlsx

        parts = archive.markup()
        return _in_workbook(archive, parts, read_xlsx(parts, options), options)
    if {"mimetype", "content.xml"} <= archive.sizes.keys():
        from appliance.cards.reading.workbooks.ods import read_ods

        parts = archive.read(["mimetype", "content.xml"])
        if b"spreadsheet" not in parts["mimetype"]:
            return None
        return _in_workbook(archive, parts, read_ods(parts["content.xml"], options), options)
    if any(name.startswith("word/document") for name in archive.sizes):
        from appliance.cards.reading.documents.word import read_word

        return find_quiz(read_word(archive))
    if "ppt/presentation.xml" in archive.sizes:
        from appliance.cards.reading.documents.slides import read_slides

        return find_quiz(read_slides(archive))
    return None


def _in_bytes(data: bytes, name: str, options: Options) -> Found:
    if len(data) > MAX_BYTES:
        raise too_large()
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Refusal(f"It is {kind}. {_SAVE_AS}")
    if data.startswith(_OLD_OFFICE):
        from appliance.cards.reading.workbooks.xls import read_xls

        return quiz_on_sheets(read_xls(data, options), options)
    text, remarks = decode(data, options.encoding)
    found = quiz_in_text(text, Path(name).suffix.lower(), options)
    found.remarks += remarks
    return found
