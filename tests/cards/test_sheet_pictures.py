from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.drawing.image import Image as Placed
from PIL import Image

from appliance.cards.reading.options import Options
from appliance.cards.reading.reader import read_bytes
from tests.cards.test_reading_workbooks import zipped

ROWS = [["Flags"], ["Question", "Answer"], ["Whose flag is this?", "Peru"], ["And this?", "Chad"]]
LEFT_OUT = "Pictures on a sheet are left out. Name their files in a Picture column."


def with_pictures_at(*places):
    book = Workbook()
    for row in ROWS:
        book.active.append(row)
    for place in places:
        Image.new("RGB", (200, 200)).save(picture := BytesIO(), "PNG")
        book.active.add_image(Placed(picture), place)
    book.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("places", "is_told"), [((), False), (("C1",), False), (("C3",), True), (("C3", "C4"), True)]
)
def test_a_picture_beside_a_question_is_named_and_a_logo_is_not(places, is_told):
    read = read_bytes(with_pictures_at(*places), "flags.xlsx", Options())
    assert (len(read.deck.cards), list(read.warnings)) == (2, [LEFT_OUT] * is_told)


def test_a_picture_in_an_ods_is_named():
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in ROWS)
    spaces = (f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("table", "text"))
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "content.xml": f'<table:table {" ".join(spaces)} table:name="Flags">{rows}</table:table>',
        "Pictures/1.png": "",
    }
    assert list(read_bytes(zipped(parts), "flags.ods", Options()).warnings) == [LEFT_OUT]
