"""The pictures of an XLSX file: those that float over its cells, and those placed in a cell."""

from collections.abc import Iterator, Mapping

from pnp.read.tables.workbooks.package import Package, link_of

_POINT = 12_700  # in a drawing's units
_USUAL_HEIGHT = 15.0  # of a row, in points
_MOSTLY_BELOW = 2 / 3  # a picture that starts this far down a row belongs to the next


def floating(package: Package, sheet: str, heights: Mapping[int, float]) -> Iterator[tuple[int, int, str]]:
    """The row, column and part of each. One that is tied to no cell is on row 0."""
    for drawing in dict.fromkeys(name for name in package.links(sheet).values() if "/drawing" in name):
        links = package.links(drawing)
        for anchor in package.tree(drawing) if drawing.endswith(".xml") else ():
            row, column, down = (
                int(anchor.findtext(f".//{{*}}from/{{*}}{name}", "-1")) for name in ("row", "col", "rowOff")
            )
            row += 1 + (down / _POINT > _MOSTLY_BELOW * heights.get(row + 1, _USUAL_HEIGHT))
            for picture in anchor.iterfind(".//{*}pic/{*}blipFill/{*}blip"):
                if (part := links.get(link_of(picture, "embed"))) in package.names:
                    yield row, column + 1, part


def in_cells(package: Package) -> dict[str, str]:
    """Their parts, by the `vm` of a cell. Excel leads there through four lists."""
    metadata, listed = package.tree("xl/metadata.xml"), "xl/richData/richValueRel.xml"
    links = package.links(listed)
    parts = {str(at): links.get(link_of(link)) for at, link in enumerate(package.tree(listed))}
    values = enumerate(package.tree("xl/richData/rdrichvalue.xml"))
    shapes = enumerate(package.tree("xl/richData/rdrichvaluestructure.xml"))
    local = {str(at) for at, shape in shapes if shape.get("t") == "_localImage"}
    parts = {
        str(at): parts.get(value.findtext("{*}v", "")) for at, value in values if value.get("s") in local
    }
    blocks = enumerate(metadata.iterfind("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb"))
    parts = {str(at): parts.get(block.get("i", "")) for at, block in blocks}
    records = enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1)
    return {str(at): part for at, rc in records if (part := parts.get(rc.get("v", ""))) in package.names}
