"""Makes XLSX and ODS files."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl

_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def xlsx(change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods_row(*cells, repeats=1):
    """A cell that starts with < is written as it is."""

    def cell(value):
        if isinstance(value, str):
            text = f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
            return value if value.startswith("<") else text
        return f'<table:table-cell office:value-type="float" office:value="{value}"><text:p>{value}</text:p></table:table-cell>'

    rest = '<table:table-cell table:number-columns-repeated="1020"/>'
    return f'<table:table-row table:number-rows-repeated="{repeats}">{"".join(map(cell, cells))}{rest}</table:table-row>'


def ods(*rows, styles=""):
    table = f'<table:table table:name="Cards">{"".join(rows)}</table:table>'
    body = f"<office:automatic-styles>{styles}</office:automatic-styles><office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", '<manifest:manifest xmlns:manifest="m"/>')
        archive.writestr(
            "content.xml",
            f'<office:document-content {_SPACES} xmlns:calcext="c">{body}</office:document-content>',
            zipfile.ZIP_DEFLATED,
        )
    return file.getvalue()


def with_parts(content, parts):
    """A workbook with these parts added or replaced."""
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name, part in ({name: old.read(name) for name in old.namelist()} | parts).items():
            new.writestr(name, part)
    return file.getvalue()
