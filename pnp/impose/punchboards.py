"""Tokens on boards for a shop to punch, each with its own bleed, and the lines of the die apart."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.geometry import Box, Outline, shift, transformed
from pnp.geometry.units import Size
from pnp.scene import Scene, moved

_BOARD = Size(210, 280)
_APART = 6.0  # between two die lines, and from one to the board's edge


class Token(NamedTuple):
    component: str
    item: str
    size: Size
    front: Scene  # with its bleed, as is its back
    back: Scene | None
    outline: Outline


class Punchboard(NamedTuple):
    size: Size
    tokens: list[tuple[Token, Box]]

    def side(self, is_back: bool, bleed: float) -> Scene:
        """It is turned over from left to right. The board has bleed too, which is blank."""
        marks = []
        for token, box in self.tokens:
            if scene := token.back if is_back else token.front:
                own, x = (scene.size.width - box.width) / 2, self.size.width - box.right if is_back else box.x
                marks.append(moved([scene.shown_in(scene.box)], bleed + x - own, bleed + box.y - own))
        return Scene.of(Size(*(side + 2 * bleed for side in self.size)), marks)

    def die_lines(self, bleed: float) -> Outline:
        placed = (
            transformed(token.outline, shift(bleed + box.x, bleed + box.y)) for token, box in self.tokens
        )
        return tuple(segment for outline in placed for segment in outline)


def punchboards(tokens: Sequence[Token], bleed: float) -> Iterator[Punchboard]:
    """In rows, the tallest first. All are of one size, which grows to hold the largest token."""
    gap = max(_APART, 2 * bleed)
    size = Size(*(max(_BOARD[axis], *(token.size[axis] + 2 * gap for token in tokens)) for axis in (0, 1)))
    board, x, y, height = Punchboard(size, []), gap, gap, 0.0
    for token in sorted(tokens, key=lambda token: -token.size.height):
        if x + token.size.width + gap > size.width + 1e-6:
            x, y, height = gap, y + height + gap, 0
        if y + token.size.height + gap > size.height + 1e-6:
            yield board
            board, x, y, height = Punchboard(size, []), gap, gap, 0
        board.tokens.append((token, Box(x, y, *token.size)))
        x, height = x + token.size.width + gap, max(height, token.size.height)
    yield board
