"""xlsx workbooks."""

import io

from msgspec.structs import replace
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from appliance.cards.reading.options import Options
from appliance.cards.reading.table import Table
from appliance.cards.reading.workbooks import xlsx_parts
from appliance.cards.reading.workbooks.sheets import SheetSizes, sheets_to_read, visible_rows
from appliance.cards.reading.workbooks.shown_rows import ShownRows
from appliance.cards.reading.workbooks.xlsx_sheet import error_warnings, survey
from appliance.core.errors import Refusal


def read_xlsx(parts: dict[str, bytes], options: Options) -> dict[str, Table]:
    xml_of = xlsx_parts.sheet_parts(parts)
    format_of_style = xlsx_parts.formats(parts)
    shown = ShownRows(options, xlsx_parts.counts_from_1904(parts))
    sheets, size = {}, SheetSizes()
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(xlsx_parts.without_styles(parts))) as workbook:
            listed = {
                sheet.name: sheet.visible == SheetVisibleEnum.Visible
                for sheet in workbook.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
            }
            for name in sheets_to_read(listed, options.sheet):
                xml = xml_of.get(name, b"")
                found = survey(name, xml, format_of_style)
                xlsx_parts.check_text(parts, xml)
                sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
                values = sheet.to_python(skip_empty_area=False)
                rows = (
                    shown.row(line, cells, found.formats.get(line)) for line, cells in enumerate(values, 1)
                )
                table = visible_rows(size.filled(rows), found.hidden_rows, found.hidden_columns)
                sheets[name] = replace(table, warnings=table.warnings + error_warnings(xml))
    except (CalamineError, OverflowError, ValueError) as error:
        raise Refusal(f"The workbook is damaged ({error}).") from error
    return sheets
