import pytest

from pnp.scene import Glyphs, Group
from tests.support import colour_at, ink_box, picture, text_of


@pytest.mark.parametrize(
    ("layout", "edges"),
    [
        ("- {rect: black, box: [5, 1cm, 50%, 100% - 15]}", (5, 10, 35, 35)),
        ("- {rect: black, inset: [1, 2, 3, 4]}", (1, 2, 57, 36)),
        ("- {rect: black, width: 10, height: 50%}", (25, 10, 35, 30)),
        ("- {rect: black, at: [10, 25%], width: 4, height: 6}", (8, 7, 12, 13)),
        ("- {rect: black, width: 30, height: 10, rotate: 90}", (25, 5, 35, 35)),
        ("- circle: black", (10, 0, 50, 40)),
        ("- {path: M0 0H5V5Z M9 9h1v1h-1z, fill: black, box: [10, 10, 1, 1]}", (10, 10, 20, 20)),
        (
            "- {box: [10, 10, 20, 20], group: [{rect: black, box: [0, 0, 50%, 50%], bleed: true}]}",
            (7, 7, 20, 20),
        ),
        ("- {inset: 10, clip: rect, group: [{rect: black, inset: -9}]}", (10, 10, 50, 30)),
        ("- {gap: 2, row: [{rect: white, width: 10}, {rect: black}, {rect: white}]}", (12, 0, 35, 40)),
        ("- {gap: 2, row: [{for: n in range(3), rect: black, width: 10, height: 4}]}", (13, 18, 47, 22)),
        (
            "- {valign: bottom, stack: [{rect: black, height: 25%}, {if: false, rect: black}]}",
            (0, 30, 60, 40),
        ),
        ("- stack: [{text: x, size: 1cm, colour: white, height: auto}, {rect: black}]", (0, 10, 60, 40)),
        (
            '- {for: "x, y in [(5, 6), (20, 30)]", rect: black, box: ["{{ x }}", "{{ y }}", 1, 1]}',
            (5, 6, 21, 31),
        ),
        ('- {with: {a: 4, b: "{{ a * 2 }}"}, rect: black, inset: "{{ b }}"}', (8, 8, 52, 32)),
    ],
)
def test_elements_land_where_they_are_placed(sketch, layout, edges):
    assert ink_box(sketch(layout).page()) == pytest.approx(edges, abs=0.11)


def test_a_part_is_drawn_in_its_box_with_its_names(sketch):
    game = sketch(
        "- {use: part.yaml, box: [30, 0, 30, 40], with: {word: Hello}}",
        part_yaml='- text: "{{ word }} {{ name }}"',
    )
    assert text_of(game.page(), (30, 0, 30, 40)) == "Hello One"


def test_the_theme_names_colours_fonts_and_icons(sketch):
    theme = 'theme: {palette: {sea: "#0000ff", accent: sea}, fonts: {body: Marcellus}, icons: {dot: dot.svg}}'
    dot = '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="currentColor"/></svg>'
    game = sketch("[{icon: dot, colour: accent}, {text: A}]", more=theme, dot_svg=dot)
    assert colour_at(picture(game.page()), 30, 20) == (0, 0, 255)
    assert game.face().content.marks[1].font.name == "Marcellus-Regular"


@pytest.mark.parametrize(
    ("layout", "code", "words"),
    [
        ("- rcet: red", "unknown-key", 'did you mean "rect"?'),
        ("- {text: a, color: red}", "unknown-key", 'did you mean "colour"?'),
        ("- rect: acent", "bad-value", 'did you mean "accent"?'),
        ("- {rect: red, box: [1, 2, 3]}", "bad-value", "[x, y, width, height]"),
        ('- {rect: red, inset: "{{ name }}"}', "bad-value", 'inset cannot be "One"'),
        ("- {text: a, size: 4}", "bad-value", "5 or more"),
        ("- {text: a, font: Arial}", "bad-value", "Fira Sans"),
        ("- path: M0 0 L", "bad-value", "path data"),
        ("- use: layout.yaml", "bad-value", "ends up using itself"),
        ("- row: [{for: n in range(11), icon: anchor, width: 6}]", "too-large", "66.0 mm"),
        ("- {clip: rect, group: [{text: Hello there, box: [50, 4, 60, 9]}]}", "text-overflow", "clip"),
        ("- text: {{ name }}", "bad-yaml", "starts with {{"),
        ('- text: "{{ item }}"', "bad-expression", "item.name"),
        ("- icon: ancor", "unknown-icon", 'did you mean "anchor"?'),
        ("- art: nothing.svg", "missing-art", "nothing.svg"),
        ("- art: ../outside.svg", "outside-folder", "outside the game's folder"),
        ("- piece: pag", "unknown-piece", 'did you mean "page"?'),
        ("- piece: page", "unknown-piece", "picturing itself"),
        ("- {for: n in 3, rect: red}", "bad-expression", "range(n)"),
        (
            "- {for: a in range(999), group: [{for: b in range(999), if: false, rect: red}]}",
            "over-limit",
            "100,000",
        ),
    ],
)
def test_a_bad_layout_is_a_finding_at_its_line(sketch, layout, code, words):
    (finding,) = sketch(f"- rect: white\n{layout}").check()
    assert (finding.code, finding.file, finding.line) == (code, "layout.yaml", 2)
    assert words in str(finding)


def test_the_standard_card_shows_every_column(harbour):
    harbour.write("cargo.csv", "Nom;Coût;Texte;Rareté;Quantité\nÉpée;3;Frappe.;rare;1\n")
    kit = type(harbour)(harbour.path / "cargo.csv").build()
    assert (
        text_of(kit.pages("cards")[0], kit.pieces("cards", "front")[0]["box_mm"])
        == "3 Épée Frappe. Rareté rare"
    )


def test_text_too_small_to_print_in_a_figure_is_drawn_as_outlines(sketch):
    def sizes(group, scale=1):
        scale *= group.transform.scale
        own = [mark.size * scale for mark in group.marks if isinstance(mark, Glyphs)]
        return own + [size for mark in group.marks if isinstance(mark, Group) for size in sizes(mark, scale)]

    card = "  card: {kind: deck, size: 60x40, items: [{n: 1}], layout: [{text: A, size: 20}, {text: b, size: 8}]}"
    assert sizes(sketch("- {piece: card, width: 30}", more=card).face().content) == pytest.approx(
        [10 * 25.4 / 72]
    )


def test_the_standard_token_shows_every_column(harbour):
    harbour.edit("game.yaml", "- {value: 1, qty: 8}", "- {title: Coin, value: 7}")
    kit = harbour.build()
    coins = [piece for piece in kit.pieces("tokens", "front") if piece["component"] == "coins"]
    assert [text_of(kit.pages("tokens")[0], piece["box_mm"]) for piece in coins] == ["Coin 7", "5", "5", "5"]


@pytest.mark.parametrize("size", ["square", "88x63mm", "mini-us", "tarot"])
def test_the_standard_card_holds_a_picture_and_many_columns_at_any_size(harbour, size):
    harbour.write("a.svg", '<svg viewBox="0 0 1 2"><rect width="1" height="2"/></svg>')
    harbour.write(
        "cargo.csv", "name,qty,cost,type,text,image,HP,VP,Speed\nOx,20,2,beast,Pulls a cart.,a.svg,3,1,2\n"
    )
    harbour.edit("game.yaml", "size: poker", f"size: {size}")
    harbour.edit("game.yaml", "spice: 9, silk: 11", "beast: 20")
    harbour.edit("rules.md", "cargo:pepper", "cargo")
    assert "Pullsacart.HP3VP1Speed2" in harbour.build().text("cards").replace(" ", "")


def test_the_standard_board_has_room_for_many_terrains(sketch):
    names = ["water", "forest", "mountain", "desert", "swamp", "village", "lava", "ice"]
    cells = ", ".join(
        f"{{row: {n // 4 + 1}, column: {n % 4 + 1}, terrain: {name}}}" for n, name in enumerate(names)
    )
    game = sketch(
        "- rect: red", more=f"  land: {{kind: board, grid: {{shape: hex, cell: 20}}, items: [{cells}]}}"
    )
    assert " ".join(names) in game.build().text("board-full")
