"""Where each passage stands among a book's lists, tables and panels: for a PDF's tags, and for a web page."""

from collections.abc import Iterator, Sequence

from pnp.compose.book.passages import Passage
from pnp.compose.book.pictures import lone_picture
from pnp.model.book import Code, Contents, Figure, Heading, Inventory, Paragraph, TableCell
from pnp.scene import Tag

Path = tuple[Tag, ...]
_ROLES = {Code: "Code", Contents: "TOC", Figure: "Div", Inventory: "Div"}


def paths(passages: Sequence[Passage]) -> Iterator[Path]:
    """One for each passage. A tag's number is that of its first passage."""
    lists: list[tuple[int, Path]] = []  # those that are open: each one's number, and its item
    panel: Path = ()
    owner, row = None, 0
    levels = sorted({passage.block.level for passage in passages if isinstance(passage.block, Heading)})
    for at, passage in enumerate(passages):
        block = passage.block
        if (now := bundle_of(passage)) != owner:
            owner, panel = now, (Tag("Table" if isinstance(block, TableCell) else "BlockQuote", at),)
        if isinstance(block, TableCell):
            lists, row = [], at if block.column == 0 else row
            yield *panel, Tag("TR", row), Tag("TH" if block.header else "TD", at)
        elif isinstance(block, Paragraph):
            outer = () if block.callout is None else panel
            lists = _open_lists(
                lists if at == 0 or _panel_of(passages[at - 1]) == block.callout else [], block, at
            )
            is_figure = not (outer or block.depth) and lone_picture(passage.printed.spans)
            yield *outer, *(tag for _, item in lists for tag in item), Tag("Div" if is_figure else "P", at)
        else:
            lists = lists[: block.depth] if isinstance(block, Code) else []
            role = (
                f"H{levels.index(block.level) + 1}" if isinstance(block, Heading) else _ROLES.get(type(block))
            )
            yield (*(tag for _, item in lists for tag in item), Tag(role, at)) if role else ()


def bundle_of(passage: Passage) -> object:
    """What passages that are set as one have in common."""
    if isinstance(passage.block, TableCell):
        return passage.block.table
    return object() if (panel := _panel_of(passage)) is None else panel


def _panel_of(passage: Passage) -> int | None:
    return passage.block.callout if isinstance(passage.block, Paragraph) else None


def _open_lists(lists: list[tuple[int, Path]], block: Paragraph, at: int) -> list[tuple[int, Path]]:
    lists = lists[: block.depth]
    if block.bullet is None:
        return lists
    is_next = len(lists) == block.depth and bool(lists) and lists[-1][0] == block.bullet.list
    whole = lists[-1][1][0] if is_next else Tag("L", at)
    return [*lists[: block.depth - 1], (block.bullet.list, (whole, Tag("LI", at), Tag("LBody")))]
