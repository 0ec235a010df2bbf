"""A book's tags: the tree of its parts in reading order, and the stretches of page that each part has."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pnp.scene import Tag
from pnp.write.pdf.objects import File, hex_text

# What these hold is further tags. Whatever else they paint is a ground or a rule.
CONTAINERS = frozenset(("Table", "TR", "L", "LI", "LBody", "BlockQuote", "TOC", "Div"))


@dataclass
class _Part:
    parts: dict[Tag, "_Part"] = field(default_factory=dict)
    stretches: list[tuple[int, int]] = field(default_factory=list)  # each one's page, and its number there


class Structure:
    def __init__(self) -> None:
        self._root = _Part()
        self.pages: list[list[_Part]] = []  # the part that has each stretch

    def opening(self, path: tuple[Tag, ...]) -> str:
        """The operator that starts a stretch of the last page."""
        part, page = self._root, self.pages[-1]
        for tag in path:
            part = part.parts.setdefault(tag, _Part())
        part.stretches.append((len(self.pages) - 1, len(page)))
        page.append(part)
        return f"/{path[-1].role} <</MCID {len(page) - 1}>> BDC"

    def write(self, file: File) -> None:
        references: dict[int, str] = {}

        def written(tag: Tag, part: _Part, parent: str) -> str:
            reference, write = file.reserve()
            references[id(part)] = reference
            inner = sorted(part.parts.items(), key=lambda pair: pair[0].number)
            kids = (*stretches(part), *(written(*pair, reference) for pair in inner))
            more = f"/Alt {hex_text(tag.description)}" if tag.description else ""
            more += "/A << /O /Table /Scope /Column >>" if tag.role == "TH" else ""
            write(f"<< /Type /StructElem /S /{tag.role} /P {parent} /K [{' '.join(kids)}] {more} >>".encode())
            return reference

        def stretches(part: _Part) -> Iterator[str]:
            return (f"<< /Type /MCR /Pg {file.page_at(page)} /MCID {at} >>" for page, at in part.stretches)

        root, write_root = file.reserve_structure()
        document = written(Tag("Document"), self._root, root)
        owners = (" ".join(references[id(part)] for part in page) for page in self.pages)
        tree = " ".join(f"{number} [{parts}]" for number, parts in enumerate(owners))
        ends = f"/ParentTree << /Nums [{tree}] >> /ParentTreeNextKey {len(self.pages)}"
        write_root(f"<< /Type /StructTreeRoot /K {document} {ends} >>".encode())
