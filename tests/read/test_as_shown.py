"""A workbook prints as its sheet shows it."""

import datetime
import io
import zipfile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Drawn
from openpyxl.styles import Font
from PIL import Image

import pnp
from tests.support import Folder, built, colour_at, findings_of, picture, png, text_of
from tests.workbooks import ods, ods_row, with_parts, xlsx

HEADER = ["Name", "Qty", "Text"]


def load(tmp_path, content, name="deck.xlsx"):
    Folder(tmp_path).write(name, content)
    return pnp.load(tmp_path / name)


def texts(game):
    return [item.fields["Text"].printed.text for item in game.components[0].items]


def styled(rows, **cells):
    def change(book):
        for address, settings in cells.items():
            for key, value in settings.items():
                setattr(book["Cards"][address], key, value)

    return xlsx(change, Cards=[HEADER, *rows])


def card_colours(game):
    """In the middle of each card's picture."""
    faces = built(game, game.folder / "build").faces("cards")
    return [colour_at(picture(page), x + 32, y + 40) for page, (x, y, _, _) in faces]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (7, "000", "007"),
        (0.25, "0%", "25%"),
        (2 / 3, "# ?/?", "2/3"),
        (2.5, "# ?/?", "2 1/2"),
        (0.25, "?/8", "2/8"),
        (3, '0" VP"', "3 VP"),
        (3, 'General" VP"', "3 VP"),
        (2.5, '"$"#,##0.00', "$2.50"),
        (1234.567, "#,##0.00\\ [$€-40C]", "1,234.57 €"),
        (2.5, "0", "3"),
        (-3, "[Red]0", "-3"),
        (-3, "0;(0)", "(3)"),
        (0, '0;-0;"none"', "none"),
        (0, "0;;", ""),
        (1, '[=1]0" coin";0" coins"', "1 coin"),
        (12_000, '0,"k"', "12k"),
        (465, "0-0-0", "4-6-5"),
        (datetime.date(2026, 2, 3), "m/d", "2/3"),
        (datetime.date(2026, 7, 14), "mmmm d, yyyy", "July 14, 2026"),
        (datetime.time(0, 1, 30), "m:ss", "1:30"),
    ],
)
def test_a_number_prints_in_its_format(tmp_path, value, code, shown):
    game = load(tmp_path, styled([["Oar", 1, value]], C2={"number_format": code}))
    assert (texts(game), findings_of(game)) == ([shown], [])


def test_an_expression_keeps_the_number_and_a_quantity_its_count(sketch):
    content = styled([["Oar", 2, 0.25]], B2={"number_format": '0" copies"'}, C2={"number_format": "0%"})
    game = sketch('- text: "{{ text }} is {{ text * 8 }} in 8"', "t.xlsx", "reading: 2", t_xlsx=content)
    assert (text_of(game.page()), pnp.check(game.path).printed) == ("25% is 2 in 8", {"page": 2})


def test_runs_keep_their_emphasis_and_lose_what_is_struck_out(tmp_path):
    runs = CellRichText(
        TextBlock(InlineFont(b=True), "Deal "),
        TextBlock(InlineFont(strike=True), "3"),
        "2 ",
        TextBlock(InlineFont(i=True), "wounds"),
    )
    game = load(tmp_path, styled([["Oar", 1, runs], ["Net", 1, "Haul."]], C3={"font": Font(b=True)}))
    assert texts(game) == ["<b>Deal</b> 2 <i>wounds</i>", "<b>Haul.</b>"]
    assert (game.components[0].items[0].fields["Text"].text, findings_of(game)) == (
        "Deal 2 wounds",
        [("table-guess", 2)],
    )


def test_a_column_that_is_all_bold_is_not_printed_so(tmp_path):
    bold = {f"C{row}": {"font": Font(b=True)} for row in (2, 3, 4)}
    assert texts(load(tmp_path, styled([[name, 1, "Go."] for name in "ABC"], **bold))) == ["Go."] * 3


@pytest.mark.parametrize(("struck", "left", "code"), [("ABC", 1, "table-guess"), ("A", 2, "table-doubt")])
def test_a_row_is_left_out_only_if_all_of_it_is_struck_out(tmp_path, struck, left, code):
    cells = {f"{column}2": {"font": Font(strike=True)} for column in struck}
    game = load(tmp_path, styled([["Oar", 1, "Row."], ["Net", 1, "Haul."]], **cells))
    assert (game.components[0].total, findings_of(game)) == (left, [(code, 2)])


def test_a_layout_can_use_a_hidden_column(sketch):
    content = xlsx(
        lambda book: setattr(book["A"].column_dimensions["C"], "hidden", True), A=[HEADER, ["Oar", 1, "Row."]]
    )
    assert text_of(sketch('- text: "{{ text }}"', "t.xlsx", "reading: 2", t_xlsx=content).page()) == "Row."


def test_each_pasted_picture_goes_on_the_card_of_its_row(tmp_path):
    def paste(book):
        for colour, cell in (("blue", "D3"), ("red", "D2"), ("lime", "D9")):
            book["Cards"].add_image(Drawn(io.BytesIO(png(colour))), cell)

    game = load(tmp_path, xlsx(paste, Cards=[HEADER, ["Oar", 1, "Row."], ["Net", 1, "Haul."]]))
    assert (card_colours(game), findings_of(game)) == ([(255, 0, 0), (0, 0, 255)], [("table-doubt", 9)])


def test_a_doubt_about_a_picture_that_is_pasted_twice_is_at_both_rows(tmp_path):
    first, second = (Image.new("RGB", (900, 900), colour) for colour in ("red", "blue"))
    first.save(animated := io.BytesIO(), "PNG", save_all=True, append_images=[second])

    def paste(book):
        for cell in ("D2", "D3"):
            book["Cards"].add_image(Drawn(io.BytesIO(animated.getvalue())), cell)

    game = load(tmp_path, xlsx(paste, Cards=[HEADER, ["Oar", 1, "Row."], ["Net", 1, "Haul."]]))
    assert [one.line for one in pnp.check(game).findings if "several frames" in one.message] == [2, 3]


def test_a_picture_that_excel_has_placed_in_a_cell(tmp_path):
    content = xlsx(Cards=[[*HEADER, "Art"], ["Oar", 1, "Row.", "#VALUE!"]])
    sheet = zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml")
    relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts = {
        "xl/worksheets/sheet1.xml": sheet.replace(b't="e"', b't="e" vm="1"'),
        "xl/metadata.xml": '<metadata><futureMetadata name="XLRICHVALUE"><bk><extLst><ext><rvb i="0"/></ext></extLst></bk>'
        '</futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>0</v><v>5</v></rv></rvData>',
        "xl/richData/rdrichvaluestructure.xml": '<rvStructures><s t="_localImage"/></rvStructures>',
        "xl/richData/richValueRel.xml": f'<richValueRels xmlns:r="{relations}"><rel r:id="rId1"/></richValueRels>',
        "xl/richData/_rels/richValueRel.xml.rels": '<Relationships><Relationship Id="rId1" Target="../media/image1.png"/></Relationships>',
        "xl/media/image1.png": png("red"),
    }
    game = load(tmp_path, with_parts(content, parts))
    assert (card_colours(game), findings_of(game)) == ([(255, 0, 0)], [])


STYLES = "".join(
    f'<style:style style:name="{name}"><style:text-properties {setting}/></style:style>'
    for name, setting in (
        ("bold", 'fo:font-weight="bold"'),
        ("gone", 'style:text-line-through-style="solid"'),
    )
)


@pytest.mark.parametrize(
    ("value", "inside", "shown"),
    [
        ('"percentage" office:value="0.25"', "25 %", "25 %"),
        ('"float" office:value="1.5"', "1,5", "1,5"),
        ('"float" office:value="12345"', "###", "12345"),
        ('"float" office:value="0"', "", ""),
        ('"boolean" office:boolean-value="true"', "TRUE", "TRUE"),
        ('"string"', "Go<text:tab/>far<text:line-break/>away", "Go\tfar\naway"),
        (
            '"string"',
            'Deal <text:span text:style-name="gone">3</text:span><text:span text:style-name="bold">2</text:span>',
            "Deal <b>2</b>",
        ),
    ],
)
def test_an_ods_cell_prints_as_it_is_shown(tmp_path, value, inside, shown):
    cell = f"<table:table-cell office:value-type={value}><text:p>{inside}</text:p></table:table-cell>"
    assert texts(
        load(tmp_path, ods(ods_row(*HEADER), ods_row("Oar", 1, cell), styles=STYLES), "deck.ods")
    ) == [shown]


def test_an_ods_sheets_picture_and_hidden_column(tmp_path):
    columns = '<table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>'
    frame = '<table:table-cell><draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame></table:table-cell>'
    content = ods(columns, ods_row(*HEADER), ods_row("Oar", 1, "Secret.", frame))
    game = load(tmp_path, with_parts(content, {"Pictures/a.png": png("red")}), "deck.ods")
    assert card_colours(game) == [(255, 0, 0)]
    assert ['"Text" is hidden' in finding.message for finding in game.findings] == [True]
