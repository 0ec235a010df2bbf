"""For each code: a good game passes, one thing is broken, and that code comes at that line."""

import io

import pytest
from PIL import Image

import pnp
from pnp.diagnostics.codes import CODES
from pnp.impose import pieces

GAME, CARGO, RULES, CARD = "game.yaml", "cargo.csv", "rules.md", "card.yaml"
PO = "locales/fr.po"
LONG_RULE = "Choose a ship. Put it in the harbour of its colour."


def png(side):
    file = io.BytesIO()
    Image.new("RGB", (side, side), "teal").save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def good(harbour):
    """Harbour Race with a layout, a picture, a reference, a deal and a route of its own."""
    harbour.write(
        CARD,
        '- {text: "{{ name }} {{ text }}", box: [5, 5, 50, 30]}\n- {art: art/sea.png, box: [5, 40, 25, 25]}\n',
    )
    harbour.write("art/sea.png", png(300))
    harbour.write("rules.ttf", "not a font")
    harbour.edit(GAME, "size: poker", "layout: card.yaml")
    harbour.edit(
        GAME,
        "      by: {type: {spice: 9, silk: 11}}",
        "      by: {type: {spice: 9, silk: 11}}\n      deal: 5 * players",
    )
    harbour.edit(GAME, "    map: sea.txt", "    map: sea.txt\n    routes: [{via: r1c1 r1c3}]")
    harbour.edit(GAME, "    back: standard", "    back: standard\n    stands_on: sea")
    harbour.edit(
        GAME,
        "icon: ferry}",
        "icon: ferry, load: pepper}\n      - {name: Auk, colour: teal, icon: ferry}\n    expect: {columns: {load: {refers_to: cargo, optional: true}}}",
    )
    return harbour


def test_the_game_that_is_broken_below_has_no_finding(good):
    assert good.findings() == []


def edit(file, old, new):
    return lambda game: game.edit(file, old, new)


def write(file, content):
    return lambda game: game.write(file, content)


def drawn(body):
    def spoil(game):
        game.write("a.svg", f'<svg viewBox="0 0 9 9">{body}</svg>')
        game.edit(CARD, "art/sea.png", "a.svg")

    return spoil


def french(*texts):
    return write(PO, ('msgid "{}"\nmsgstr "{}"\n\n' * (len(texts) // 2)).format(*texts))


def recode(encoding, name):
    return lambda game: game.write(
        CARGO, (game.path / CARGO).read_text().replace("Saffron", name).encode(encoding)
    )


def with_a_keyword(game):
    game.write(GAME, (game.path / GAME).read_text() + "theme: {keywords: {port: {bold: true}}}")
    french("port", "havre", "Sell it in **any** port.", "Vendez-le dans **tout** port.")(game)


CASES = {
    "bad-players": (edit(GAME, "layout: card.yaml", "layout: card.yaml\n    needed: 9"), GAME, 12),
    "crowded-cell": (edit(GAME, "stands_on: sea", "stands_on: sea\n    per_cell: 9"), GAME, 30),
    "cut-by-seam": (
        edit(GAME, "    map: sea.txt", "    map: sea.txt\n    over: [{rect: red 9%, whole: true}]"),
        GAME,
        22,
    ),
    "players-mismatch": (edit(GAME, "deal: 5 * players", "players: {2: 19}"), GAME, 16),
    "art-colour": (
        lambda game: [
            drawn('<rect width="9" height="9"/>')(game),
            game.edit(CARD, "a.svg", "a.svg, recolour: {red: blue}"),
        ],
        "a.svg",
        1,
    ),
    "font-feature": (edit(CARD, "box: [5, 5,", "font: Marcellus, features: onum, box: [5, 5,"), CARD, 1),
    "keyword-mismatch": (with_a_keyword, PO, 4),
    "masked-text": (edit(CARD, "box: [5, 5,", "mask: art/sea.png, box: [5, 5,"), CARD, 1),
    "unfilled-placeholder": (edit(CARGO, "**any**", "{{ type }}"), CARGO, 2),
    "style-doubt": (edit(CARGO, "**any**", "<font color=sae>any</font>"), CARGO, 2),
    "bad-art": (write("art/sea.png", "words"), "art/sea.png", 1),
    "bad-catalogue": (write("locales/fr.po", 'msgid "a"\nmsgstr "b'), "locales/fr.po", 2),
    "bad-cell": (edit(GAME, "deal: 5 * players", "columns: {cost: {max: 3}}"), CARGO, 3),
    "bad-encoding": (write(RULES, b"a\n\xe9"), RULES, 2),
    "bad-expression": (edit(RULES, "hand_size", "hand"), RULES, 3),
    "bad-map": (edit("sea.txt", "~.~~..~", "~.~x..~"), "sea.txt", 3),
    "bad-quantity": (edit(CARGO, "Saffron,3", "Saffron,some"), CARGO, 3),
    "bad-value": (edit(CARD, "[5, 40, 25, 25]", "[5, 40]"), CARD, 2),
    "bad-yaml": (edit(GAME, "title: Harbour Race", "title: Race: Harbour"), GAME, 2),
    "blank-piece": (edit(GAME, "name: Logbook", "layout: []"), GAME, 44),
    "broken-link": (edit(RULES, "Choose a ship.", "See [ships](#ships)."), RULES, 7),
    "broken-route": (edit(GAME, "r1c1 r1c3", "r1c1 r2c3"), GAME, 22),
    "check-failed": (edit(CARGO, "spice,4", "spice,5"), GAME, 50),
    "count-mismatch": (edit(CARGO, "Saffron,3", "Saffron,4"), GAME, 14),
    "duplicate-card": (
        edit(CARGO, "pepper,Pepper,6,", "again,Pepper,1,spice,1,Sell it in **any** port.\npepper,Pepper,5,"),
        CARGO,
        3,
    ),
    "crowded-out": (
        lambda game: [
            game.write(
                CARD, "- stack: [{art: art/sea.png, height: 80, optional: true}, {text: '{{ text }}'}]"
            ),
            game.edit(CARGO, "Gain 2", "Gain 2 " * 60),
        ],
        CARD,
        1,
    ),
    "repeated-id": (
        lambda game: [
            game.edit(GAME, "format: 1", "format: 1\nreading: 2"),
            game.edit(CARGO, "bolt,", "pepper,"),
        ],
        CARGO,
        4,
    ),
    "table-reading": (edit(CARGO, "cost,text\n", "cost,text\nid,Titre,Prix\n"), CARGO, 2),
    "duplicate-id": (edit(CARGO, "bolt,", "pepper,"), CARGO, 4),
    "empty-component": (edit(GAME, "[{text: Write each landing here.}]", "[]"), GAME, 41),
    "english-guide": (edit(GAME, "language: en", "language: nl"), GAME, 2),
    "glossary-mismatch": (
        lambda game: [
            game.edit(GAME, "language: en", "glossary: [ship]"),
            french("ship", "navire", "Choose a ship.", "Prenez un bateau.")(game),
        ],
        PO,
        4,
    ),
    "stale-translation": (french("Choose one ship.", "Prenez un navire."), PO, 1),
    "translation-mismatch": (french("Choose a ship.", "Prenez 2 navires."), PO, 1),
    "unsupported-script": (edit(CARGO, "Saffron", "ᠮᠣᠩ"), CARGO, 3),
    "short-translation": (
        lambda game: [game.edit(RULES, "Choose a ship.", LONG_RULE), french(LONG_RULE, "Choisissez.")(game)],
        PO,
        1,
    ),
    "unused-translation": (french("Weigh the anchor", "Levez l'ancre"), PO, 1),
    "low-contrast": (edit(CARD, "50, 30]", "50, 30], colour: gold"), CARD, 1),
    "hidden-text": (edit(CARD, "50, 30]}", "50, 30]}\n- {rect: white}"), CARD, 1),
    "not-a-table": (write(CARGO, "%PDF-1.7"), CARGO, 1),
    "low-resolution": (write("art/sea.png", png(140)), CARD, 2),
    "marked-back": (edit(GAME, "name: Cargo cards", 'back: [{text: "{{ type }}", inset: 9}]'), CARGO, 2),
    "missing-file": (edit(GAME, "cargo.csv", "carg.csv"), GAME, 12),
    "missing-art": (edit(CARD, "sea.png", "see.png"), CARD, 2),
    "art-name": (edit(CARD, "sea.png", "Sea.PNG"), CARD, 2),
    "bad-font": (edit(GAME, "language: en", "theme: {fonts: {body: rules.ttf}}"), "rules.ttf", 1),
    "table-cell": (edit(CARGO, "spice,4", "spice,#REF!"), CARGO, 3),
    "table-doubt": (edit(CARGO, "bolt,", ",Cloth,,,,\nbolt,"), CARGO, 4),
    "table-guess": (edit(CARGO, "id,name", "Cargo\nid,name"), CARGO, 1),
    "missing-glyph": (edit(CARGO, "Saffron", "𓀀"), CARGO, 3),
    "missing-key": (edit(GAME, "    kind: deck\n", ""), GAME, 9),
    "missing-translation": (write("locales/fr.po", ""), GAME, 2),
    "near-the-edge": (edit(CARD, "[5, 5, 50", "[2, 5, 50"), CARD, 1),
    "newer-format": (edit(GAME, "format: 1", "format: 2"), GAME, 1),
    "outside-folder": (edit(CARD, "art/sea.png", "../sea.png"), CARD, 2),
    "over-limit": (edit(CARGO, "Saffron,3", "Saffron,300000"), CARGO, 3),
    "piece-overhangs": (edit(GAME, "name: Coins", "size: 41mm"), GAME, 25),
    "repeated-key": (edit(GAME, "language: en", "title: Again"), GAME, 3),
    "short-deal": (edit(GAME, "players: 2-4", "players: 2-5"), GAME, 16),
    "similar-columns": (edit(GAME, "name: Auk, colour", "name: Auk, color"), GAME, 39),
    "table-encoding": (recode("cp850", "Fenêtre"), CARGO, 3),
    "table-header": (edit(CARGO, "type,cost", "type,type"), CARGO, 1),
    "table-quantity": (edit(CARGO, "Saffron,3", "Saffron,"), CARGO, 3),
    "table-quote": (
        lambda game: [game.edit(CARGO, "Gain 2", '"Gain 2'), game.edit(CARGO, "storm.", 'storm."')],
        CARGO,
        3,
    ),
    "table-row": (edit(CARGO, "Gain 2", "Gain, 2"), CARGO, 3),
    "text-cut-off": (edit(CARD, "[5, 5, 50", "[45, 5, 50"), CARD, 1),
    "text-overflow": (edit(CARGO, "Gain 2", "Gain 2 " * 99), CARGO, 3),
    "too-large": (edit(GAME, "name: Logbook", "size: 300x300"), GAME, 41),
    "typed-count": (edit(RULES, "{{ components.cargo.total }} cards", "21 cargo cards"), RULES, 3),
    "unknown-column": (edit(GAME, "{load: {refers", "{lod: {refers"), GAME, 40),
    "unknown-icon": (edit(CARGO, ":anchor:", ":ancor:"), CARGO, 3),
    "unknown-item": (edit(GAME, "load: pepper", "load: peper"), GAME, 38),
    "unknown-key": (edit(GAME, "players:", "player:"), GAME, 4),
    "unknown-piece": (edit(RULES, "cargo:pepper", "cargo:tea"), RULES, 23),
    "unused-acceptance": (
        edit(GAME, "language: en", "accept: [{code: unused-art, why: It is the logo.}]"),
        GAME,
        3,
    ),
    "art-rasterised": (
        lambda game: [
            game.write("a.svg", '<svg viewBox="0 0 9 9"><text y="8">A</text></svg>'),
            game.edit(CARD, "art/sea.png", "a.svg"),
        ],
        "a.svg",
        1,
    ),
    "dead-link": (write(RULES, "See [the errata](errata.md)."), RULES, 1),
    "rules-doubt": (write(RULES, "Deal.\n\n<!-- Shuffle."), RULES, 3),
    "left-out": (write(RULES, "Deal.\n\n{# Later:\n\n# Storms\n#}"), RULES, 3),
    "art-differs": (drawn("<flowRoot>Lost</flowRoot>"), "a.svg", 1),
    "art-reference": (drawn('<use href="#lost"/>'), "a.svg", 1),
    "art-proportions": (edit(CARD, "[5, 40, 25, 25]", "[5, 40, 25, 12], finished: true"), CARD, 2),
    "card-size": (
        edit(GAME, "components:", "components:\n  more: {kind: deck, items: art}"),
        "art/sea.png",
        1,
    ),
    "unused-art": (write("art/lost.png", png(9)), "art/lost.png", 1),
}
ELSEWHERE = {
    "untranslatable",
    "out-of-gamut",
    "odd-value",
    "word-in-numbers",
    "numbering-gap",
    "unknown-name",
    "back-in-margin",
    "bad-manifest",
    "other-digests",
    "no-such-product",
    "cannot-download",
    "cannot-write",
    "print-mismatch",
    "unknown-language",
}  # no edit of a game causes these


def test_no_code_is_left_out():
    assert {*CASES, *ELSEWHERE} == set(CODES)


@pytest.mark.parametrize("code", CASES)
def test_one_break_gives_its_code_at_its_line(good, code):
    spoil, file, line = CASES[code]
    spoil(good)
    assert (code, file, line) in good.findings()


@pytest.mark.parametrize("spoil", [lambda cuts: cuts[:-1], lambda cuts: cuts + cuts[-1:]])
def test_sheets_that_hold_a_piece_too_few_or_too_many(good, monkeypatch, spoil):
    cutouts_of = pieces.cutouts_of
    monkeypatch.setattr(pieces, "cutouts_of", lambda *arguments: spoil(cutouts_of(*arguments)))
    assert good.findings()[0] == ("print-mismatch", CARGO, 4)


def test_a_language_that_the_game_lacks(good):
    (finding,) = pnp.build(good.path, good.output, lang="de").findings
    assert (finding.code, finding.file, finding.line) == ("unknown-language", GAME, 2)


def test_a_file_in_the_way(good):
    good.write("../build/harbour/en-a4/manifest.json", "mine")
    (finding,) = pnp.build(good.path, good.output, format="pdf").findings
    assert (finding.code, finding.file) == ("cannot-write", str(good.output / "harbour/en-a4/manifest.json"))


@pytest.mark.parametrize(("down", "codes"), [(1, []), (2, ["back-in-margin"])])
def test_an_offset_that_takes_backs_into_the_margin(good, down, codes):
    result = pnp.build(good.path, good.output, format="pdf", paper="letter", back_offset=(0, down))
    assert [finding.code for finding in result.findings if finding.line == 8] == codes
