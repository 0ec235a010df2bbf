"""Parts, values for a whole game, layouts that a column chooses, and the numbers of pieces."""

import csv

import pytest
from click.testing import CliRunner

import pnp
from pnp import cli
from tests.support import Folder, colour_at, ink_box, part, picture, png, text_of

DISC = "parameters:\n  value:\n  unit: VP\ndraw: [{text: '{{ value }} {{ unit }}', inset: 5}]"
CARDS = "name,qty,kind,cost\nGull,2,bird,1\nCove,1,place,\nTern,3,bird,4\n"


@pytest.fixture
def deck(tmp_path):
    def make(options, more="", items="cards.csv", **files):
        game = Folder(tmp_path / "game")
        game.write(
            "game.yaml",
            f"format: 1\nreading: 2\n{more}\ncomponents:\n  cards:\n    kind: deck\n    box: false\n    items: {items}\n    {options}",
        )
        for name, content in {"cards_csv": CARDS, **files}.items():
            game.write(name.replace("_", "."), content)
        return game

    return make


def saying(template):
    return f"[{{text: '{template}', inset: 5}}]"


def texts(kit, side="front"):
    return [text_of(page, box) for page, box in kit.faces("cards", side)]


@pytest.mark.parametrize(
    ("given", "printed"),
    [
        ("with: {value: 3}", "3 VP"),
        ("with: {unit: coins, n: 2, value: '{{ n * 2 }}'}", "4 coins"),
        ("for: value in range(1)", "0 VP"),
    ],
)
def test_a_part_takes_its_parameters_and_their_defaults(sketch, given, printed):
    game = sketch(f"- {{use: disc.yaml, {given}}}", "[{name: A, unit: not this}]", disc_yaml=DISC)
    assert text_of(game.page()) == printed


@pytest.mark.parametrize(
    ("given", "code", "hint"),
    [
        ("{value: 3, unti: x}", "unknown-key", 'did you mean "unit"?'),
        ("{unit: x}", "missing-key", "add with: {value"),
    ],
)
def test_a_misspelt_or_missing_parameter_is_an_error(sketch, given, code, hint):
    (finding,) = sketch(f"- rect: red\n- {{use: disc.yaml, with: {given}}}", disc_yaml=DISC).check()
    assert (finding.code, finding.file, finding.line, finding.hint[: len(hint)]) == (
        code,
        "layout.yaml",
        2,
        hint,
    )


def test_a_game_names_values_for_all_its_layouts(deck):
    names = "with: {double: '{{ cost * 2 }}', label: '{{ name }} {{ double }}', mark: X}"
    game = deck(f"layout: {saying('{{ label if cost else mark }}')}\n    back: {saying('{{ mark }}')}", names)
    kit = game.build()
    assert (texts(kit), set(texts(kit, "back"))) == (["Gull 2"] * 2 + ["X"] + ["Tern 8"] * 3, {"X"})
    game.edit("game.yaml", "label if cost else mark", "label")
    (finding,) = game.check()
    assert (finding.code, finding.line, "cards.csv:3" in finding.message) == ("bad-expression", 3, True)


def test_a_column_chooses_the_layout_the_back_and_the_orientation(deck):
    options = "layout: '{{ kind }}.yaml'\n    back: '{{ kind }}.png'\n    orientation: '{{ \"landscape\" if kind == \"place\" }}'"
    place = "- {rect: blue, box: [0, 0, 100%, 9]}\n- {text: '{{ component.width }}', inset: 12}"
    game = deck(
        options,
        bird_yaml=saying("{{ component.width }}"),
        place_yaml=place,
        bird_png=png("red"),
        place_png=png("lime"),
    )
    assert game.findings() == []
    kit = game.build()
    assert texts(kit) == ["63.5"] * 2 + ["88.9"] + ["63.5"] * 3
    fronts, backs = (
        [part(picture(page), box) for page, box in kit.faces("cards", side)] for side in ("front", "back")
    )
    assert [colour_at(fronts[2], x, 44) for x in (4, 60)] == [(0, 0, 255), (255, 255, 255)]
    assert [colour_at(back, 30, 44) for back in backs[1:4]] == [(255, 0, 0), (0, 255, 0), (255, 0, 0)]


def test_a_layout_that_is_not_there_is_reported_at_the_row_that_chose_it(deck):
    assert deck("layout: '{{ kind }}.yaml'", bird_yaml=saying("a")).findings()[0] == (
        "missing-file",
        "cards.csv",
        3,
    )


def test_one_orientation_turns_the_whole_deck(deck):
    assert deck("orientation: landscape").build().manifest["components"][0]["size_mm"] == [88.9, 63.5]


@pytest.mark.parametrize(("dpi", "unit"), [("", 25.4 / 300), ("dpi: 600", 25.4 / 600)])
def test_px_is_at_the_components_dpi(deck, dpi, unit):
    game = deck(
        f"size: 1500x1200px\n    layout: [{{rect: red, box: [300px, 150px, 100% - 600px, 10]}}]\n    {dpi}"
    )
    assert game.face().size == pytest.approx((1500 * unit, 1200 * unit))
    assert ink_box(game.page()) == pytest.approx(
        (300 * unit, 150 * unit, 1200 * unit, 150 * unit + 10), abs=0.15
    )


NUMBERED = f"""layout: {saying('{{ "%02d/%s" | format(number, component.total) }} {{ name }} {{ copy }}')}"""


def test_pieces_are_numbered_and_exported_one_by_one(deck, tmp_path):
    game = deck(NUMBERED)
    assert texts(game.build()) == [
        "01/6 Gull 1",
        "02/6 Gull 2",
        "03/6 Cove 1",
        "04/6 Tern 1",
        "05/6 Tern 2",
        "06/6 Tern 3",
    ]
    assert (
        CliRunner().invoke(cli.main, ["export", str(game.path), "--to", "svg", "-o", str(tmp_path)]).exit_code
        == 0
    )
    rows = list(
        csv.DictReader(
            (folder := tmp_path / "game/en-svg").joinpath("quantities.csv").read_text().splitlines()
        )
    )
    assert [(row["item"], row["qty"]) for row in rows] == [("gull", "1")] * 2 + [("cove", "1")] + [
        ("tern", "1")
    ] * 3
    assert "05/6 Tern 2" in (folder / rows[4]["front"]).read_text()


def test_copies_that_look_the_same_stay_one_file(deck, tmp_path):
    game = deck(f"layout: {saying('{{ name }}{{ copy > 2 }}')}")
    CliRunner().invoke(cli.main, ["export", str(game.path), "--to", "svg", "-o", str(tmp_path)])
    rows = csv.DictReader((tmp_path / "game/en-svg/quantities.csv").read_text().splitlines())
    assert [(row["item"], row["qty"]) for row in rows] == [
        ("gull", "2"),
        ("cove", "1"),
        ("tern", "2"),
        ("tern", "1"),
    ]


def test_an_items_digest_covers_all_its_copies(deck):
    game = deck(f"layout: {saying('{{ name }} {{ facts.last if copy == 3 }}')}", "facts: {last: A}")
    manifest = game.build().path / "manifest.json"
    game.edit("game.yaml", "last: A", "last: B")
    assert texts(game.build(changed_since=manifest)) == ["Tern", "Tern", "Tern B"]


def test_a_column_called_copy_wins(deck):
    assert (
        texts(deck(f"layout: {saying('{{ copy }}')}", cards_csv="name,qty,copy\nA,2,words").build())
        == ["words"] * 2
    )


@pytest.mark.parametrize(
    ("items", "table", "total"),
    [
        ("{file: cards.csv, quantity: '{{ qty * facts.sets if cost else 0 }}'}", CARDS, 10),
        (
            "{file: cards.csv, quantity: '{{ 4 if kind == \"bird\" else 1 }}'}",
            "name,kind\nA,bird\nB,place",
            5,
        ),
        ("cards.csv", "name,qty,cost\nA,{{ facts.sets * cost }},3\nB,1,1", 7),
        ("[{name: A, qty: '{{ facts.sets / 2 + 1 }}'}]", "", 2),
        (
            "{combine: [cards.csv, [{side: a}, {side: b}]], quantity: '{{ qty if side == \"a\" else 1 }}'}",
            CARDS,
            9,
        ),
    ],
)
def test_a_quantity_may_be_an_expression(deck, items, table, total):
    result = pnp.check(deck("", "facts: {sets: 2}", items, cards_csv=table).path)
    assert (result.printed, [one for one in result.findings if one.severity != "note"]) == (
        {"cards": total},
        [],
    )


def test_a_quantity_that_is_no_whole_number_is_reported_at_its_row(deck):
    game = deck("", "", "{file: cards.csv, quantity: '{{ qty / 2 }}'}")
    assert game.findings() == [("bad-quantity", "cards.csv", 3), ("bad-quantity", "cards.csv", 4)]
