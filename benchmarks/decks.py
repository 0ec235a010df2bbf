"""Seeded content for the benchmarks."""

import csv
import random
from itertools import accumulate
from pathlib import Path

_TYPES = ("Creature", "Spell", "Place", "Tool", "Event")
_ONSETS = (
    "",
    "b",
    "br",
    "c",
    "ch",
    "d",
    "f",
    "g",
    "h",
    "l",
    "m",
    "n",
    "p",
    "r",
    "s",
    "st",
    "t",
    "th",
    "v",
    "w",
)
_RIMES = ("a", "e", "i", "o", "u", "an", "er", "in", "or", "el", "ea", "ou", "ar", "es")


class Words:
    """3,000 made-up words, drawn by Zipf's law. As in a real language, the commonest are the shortest."""

    def __init__(self, seed: int = 1) -> None:
        self.chance, found = random.Random(seed), set()
        while len(found) < 3000:
            syllables = range(self.chance.choice((1, 2, 2, 2, 3, 3)))
            found.add("".join(self.chance.choice(_ONSETS) + self.chance.choice(_RIMES) for _ in syllables))
        self.words = sorted(sorted(found), key=lambda word: len(word) + 4 * self.chance.random())
        self.weights = list(accumulate(1 / rank for rank in range(1, len(self.words) + 1)))

    def text(self, least: int = 25, most: int = 45) -> str:
        words = self.chance.choices(self.words, cum_weights=self.weights, k=self.chance.randint(least, most))
        return " ".join(words).capitalize() + "."

    def name(self) -> str:
        return " ".join(self.chance.choices(self.words[500:], k=2)).title()


def write_deck(path: Path, count: int) -> Path:
    words, names = Words(), {}
    while len(names) < count:
        names[words.name()] = None
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = [
            (name, words.chance.randrange(10), words.chance.choice(_TYPES), words.text()) for name in names
        ]
        csv.writer(file).writerows([("name", "cost", "type", "text"), *rows])
    return path


def write_workbook(path: Path, count: int) -> Path:
    """With a number format in every row, and a bold run in every tenth."""
    from openpyxl import Workbook
    from openpyxl.cell.rich_text import CellRichText, TextBlock
    from openpyxl.cell.text import InlineFont

    words, book = Words(), Workbook()
    book.active.append(["Name", "Qty", "Cost", "Type", "Bonus", "Text"])
    for row in range(2, count + 2):
        text = (
            words.text() if row % 10 else CellRichText(TextBlock(InlineFont(b=True), "Now. "), words.text())
        )
        book.active.append([words.name(), 1, row % 10, words.chance.choice(_TYPES), row % 7 - 3, text])
        book.active.cell(row, 5).number_format = "+0;-0;0"
    book.save(path)
    return path


def write_photographs(folder: Path, count: int) -> Path:
    """Finished poker cards at 600 dpi, as JPEG files of about 700 KB, and a back."""
    from PIL import Image

    folder.mkdir()
    chance, size = random.Random(1), (1500, 2100)
    grain = Image.frombytes("L", (750, 1050), chance.randbytes(750 * 1050)).resize(size).convert("RGB")
    for name in (*(f"Card {number}" for number in range(count)), "back"):
        scene = Image.frombytes("RGB", (15, 21), chance.randbytes(15 * 21 * 3)).resize(size)
        Image.blend(scene, grain, 0.12).save(folder / f"{name}.jpg", quality=88, dpi=(600, 600))
    return folder


def write_board(folder: Path, rows: int) -> Path:
    """Of 100 cells a row."""
    chance = random.Random(1)
    board = "{kind: board, grid: {shape: hex, cell: 10mm}, map: map.txt, legend: {a: sea, b: land, c: wood}}"
    lines = ("".join(chance.choices("abc", k=100)) for _ in range(rows))
    return _game(folder, f"components: {{map: {board}}}", {"map.txt": "\n".join(lines)})


def write_book(folder: Path, chapters: int) -> Path:
    """Of about a page a chapter."""
    words = Words()
    texts = (
        f"# {words.name()}\n\n" + "\n\n".join(words.text(40, 80) for _ in range(13)) for _ in range(chapters)
    )
    described = "components: {pawn: {kind: tokens, items: [{value: 1}]}}\nrules: rules.md"
    return _game(folder, described, {"rules.md": "\n\n".join(texts)})


def _game(folder: Path, described: str, files: dict[str, str]) -> Path:
    folder.mkdir()
    for name, text in {"game.yaml": f"format: 1\n{described}\n", **files}.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder
