"""The parts of an XLSX file, and the links between them."""

import posixpath
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile


class Package:
    def __init__(self, archive: ZipFile) -> None:
        self.read = archive.read
        self.names = frozenset(archive.namelist())

    def tree(self, name: str) -> Element:
        """An empty one, for a part that the file does not have."""
        return fromstring(self.read(name)) if name in self.names else Element("")

    def links(self, name: str) -> dict[str, str]:
        """The names of the parts that this one leads to, by the id of each link."""
        folder, file = posixpath.split(name)
        targets = (
            (link.get("Id", ""), link.get("Target", "")) for link in self.tree(f"{folder}/_rels/{file}.rels")
        )
        return {
            key: posixpath.normpath(posixpath.join(folder, target)).lstrip("/") for key, target in targets
        }


def link_of(element: Element | None, attribute: str = "id") -> str:
    attributes = element.items() if element is not None else ()
    return next((value for key, value in attributes if key.endswith(f"}}{attribute}")), "")
