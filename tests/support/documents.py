"""Word and PowerPoint files, made as a host would."""

import io
import re
import zipfile

import docx
import openpyxl
import pptx
from PIL import Image
from pptx.util import Cm

_LAYOUTS = {"title": 0, "content": 1, "section": 2, "blank": 6}


def picture(colour):
    Image.new("RGB", (40, 30), colour).save(file := io.BytesIO(), "PNG")
    return io.BytesIO(file.getvalue())


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def _write(paragraph, text):
    """*Stars* make bold, and <red> is a picture."""
    for at, piece in enumerate(text.split("*")):
        for place, words in enumerate(re.split(r"<(\w+)>", piece)):
            run = paragraph.add_run()
            if place % 2:
                run.add_picture(picture(words))
            else:
                run.text, run.font.bold = words, at % 2 == 1 or None


def word(*blocks):
    """A block is a text, (style, text), or a table's rows."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(len(block), len(block[0]))
            for row, texts in zip(table.rows, block, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    _write(cell.paragraphs[0], text)
        else:
            style, text = block if isinstance(block, tuple) else (None, block)
            _write(document.add_paragraph(style=style), text)
    return saved(document)


def slide(title="", body="", layout="content", notes="", colour="", clip=None):
    return title, body, layout, notes, colour, clip


def slides(*described):
    show = pptx.Presentation()
    for title, body, layout, notes, colour, clip in described:
        made = show.slides.add_slide(show.slide_layouts[_LAYOUTS[layout]])
        boxes = list(made.placeholders) or [made.shapes.add_textbox(0, Cm(at), Cm(9), Cm(2)) for at in (1, 5)]
        for box, text in zip(boxes, (title, body), strict=False):
            for at, line in enumerate(text.split("\n")):
                _write(box.text_frame.add_paragraph() if at else box.text_frame.paragraphs[0], line)
        if notes:
            made.notes_slide.notes_text_frame.text = notes
        if colour:
            made.shapes.add_picture(picture(colour), Cm(9), Cm(9))
        if clip:
            made.shapes.add_movie(str(clip), 0, Cm(9), Cm(4), Cm(3), mime_type="video/mp4")
    return saved(show)


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def sheet(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return saved(book)
