"""One bad card does not cost the evening: a draft prints it marked, and --only prints the others."""

import pytest
from click.testing import CliRunner

import pnp
from pnp.cli import main
from tests.support import Kit, part, picture, text_of

LONG = "Start here. " + "The wind turns and the tide runs out. " * 40
RED = (214, 0, 28)
CUT_OFF = (
    "size: poker\n    layout: [{text: '{{ type }}', box: ['{{ 9 if type == \"silk\" else -2 }}', 9, 40, 9]}]"
)
SUMMING = "  log:\n    layout: [{text: 'Of {{ components.cargo.total }}', inset: 9}]"
PICTURING = "  log:\n    layout: [{piece: 'cargo:saffron'}]"


def draft(game, **options):
    result = pnp.build(game.path, game.output, **{"format": "pdf", "draft": True, **options})
    return result, Kit(next(path.parent for path in result.files if path.name == "manifest.json"))


def cards(kit):
    """The words of each item's first front, and whether it is marked."""
    pages, found = kit.pages("cards"), {}
    for piece in kit.pieces("cards", "front"):
        if piece["item"] not in found:
            page, box = pages[piece["page"] - 1], piece["box_mm"]
            colours = {colour for _, colour in part(picture(page), box).getcolors(1 << 20)}
            found[piece["item"]] = (text_of(page, box), RED in colours)
    return found


@pytest.mark.parametrize(
    ("old", "new", "code", "shown"),
    [
        ("Gain 2", LONG, "text-overflow", "Start here. The wind turns"),
        (":anchor:", ":no-such:", "unknown-icon", "if you land first."),
        ("Gain 2", "Gain 𓀀 or 𓀁", "missing-glyph", "Gain ▯ or ▯"),
        ("Saffron", "Saffron ᠮᠣ", "unsupported-script", "Saffron ▯▯"),
    ],
)
def test_a_draft_prints_every_card_and_marks_the_spoilt_one(harbour, old, new, code, shown):
    harbour.edit("cargo.csv", old, new)
    result, kit = draft(harbour)
    assert result.findings == harbour.check()
    assert ({finding.code for finding in result.findings}, result.ok, result.printed["cargo"]) == (
        {code},
        False,
        20,
    )
    assert [path.name for path in kit.path.parent.iterdir()] == ["en-a4-draft"]
    printed = cards(kit)
    assert {name: is_marked for name, (_, is_marked) in printed.items()} == {
        "pepper": False,
        "saffron": True,
        "bolt": False,
    }
    assert shown in printed["saffron"][0]
    assert "This is a draft." in kit.text("guide")
    assert "cargo.csv:3:" in kit.text("guide")


def test_a_drafts_guide_names_a_row_that_could_not_be_read_and_a_wrong_count(harbour):
    harbour.edit("cargo.csv", "Saffron,3", "Saffron,many")
    harbour.write("locales/fr.po", "")
    _, kit = draft(harbour, lang="fr", ink="low")
    assert kit.path.name == "fr-a4-low-ink-draft"
    for words in ("Ceci est un brouillon.", "many", "should hold 20 cards"):
        assert words in kit.text("guide")


def test_a_draft_marks_a_row_whose_error_is_not_in_its_face(harbour):
    harbour.edit("cargo.csv", "bolt,", "pepper,")
    _, kit = draft(harbour)
    pages = kit.pages("cards")
    fronts = [(pages[piece["page"] - 1], piece["box_mm"]) for piece in kit.pieces("cards", "front")]
    assert any(
        "Bolt" in text_of(page, box)
        and RED in dict(map(reversed, part(picture(page), box).getcolors(1 << 20)))
        for page, box in fronts
    )


@pytest.mark.parametrize(
    ("setting", "marks"),
    [
        ("layout: [{text: '{{ name | uper }}'}]", [True, True, True]),
        (CUT_OFF, [True, True, False]),
        ("back: [{text: a}]", [False] * 3),
    ],
)
def test_a_draft_marks_the_fronts_that_a_layouts_error_spoils(harbour, setting, marks):
    harbour.edit("game.yaml", "size: poker", setting.replace("[{text: a}]", "[{icon: no-such}]"))
    assert [is_marked for _, is_marked in cards(draft(harbour)[1]).values()] == marks


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("facts.hand_size", "facts.hnad", ["Deal {{ facts.hnad }} of", "BOLT OF SILK 11"]),
        ("Choose a ship.", "Choose [a ship](#no).", ["Choose [a ship](#no).", "Deal 5 of"]),
        ("{% endfor %}", "", ["Choose a ship.", "{{ card.qty }}"]),
    ],
)
def test_a_drafts_rulebook_prints_its_bad_line_as_typed_and_keeps_the_rest(harbour, old, new, shown):
    harbour.edit("rules.md", old, new)
    text = draft(harbour)[1].text("rules")
    assert [words for words in (*shown, "Silk pays best.") if words not in text] == []


def test_a_draft_exits_1_and_leaves_the_last_good_kit(harbour):
    good = harbour.build().text("cards")
    harbour.edit("cargo.csv", "Gain 2", LONG)
    run = CliRunner().invoke(main, ["build", str(harbour.path), "-o", str(harbour.output), "--draft"])
    assert (run.exit_code, "1 error, wrote 1 kit" in run.stdout) == (1, True)
    assert Kit(harbour.output / "harbour/en-a4").text("cards") == good
    assert "A4 · Draft" in (harbour.output / "index.html").read_text(encoding="utf-8")


def test_once_it_is_mended_a_reprint_from_the_draft_holds_that_card_alone(harbour):
    harbour.edit("cargo.csv", ":anchor:", ":no-such:")
    _, kit = draft(harbour)
    harbour.edit("cargo.csv", ":no-such:", ":anchor:")
    assert list(cards(harbour.build(changed_since=kit.path))) == ["saffron"]


def test_a_draft_of_a_sound_game_has_no_mark(harbour):
    result, kit = draft(harbour)
    assert (result.findings, kit.manifest["draft"], "This is a draft" in kit.text("guide")) == (
        (),
        True,
        False,
    )
    assert not any(is_marked for _, is_marked in cards(kit).values())


@pytest.mark.parametrize(
    "edit", [("game.yaml", "components:", "components: ["), ("cargo.csv", "Saffron,3", "Saffron,999999")]
)
def test_a_game_that_cannot_be_drawn_has_no_draft(harbour, edit):
    harbour.edit(*edit)
    result = pnp.build(harbour.path, harbour.output, draft=True)
    assert (result.ok, result.files, harbour.output.exists()) == (False, (), False)


@pytest.mark.parametrize(
    ("edits", "stops", "passes"),
    [
        (
            [("cargo.csv", "Gain 2", LONG)],
            ["cargo", "cargo:saffron"],
            ["cargo:bolt", "cargo:pepper", "coins", "sea:A1"],
        ),
        ([("cargo.csv", "Pepper,", ":no-such:,")], ["cargo:pepper"], ["cargo:saffron"]),
        ([("cargo.csv", "Saffron,3", "Saffron,many")], ["cargo"], ["cargo:bolt", "ships"]),
        ([("cargo.csv", "Saffron,3", "Saffron,2")], ["cargo"], ["cargo:saffron", "coins"]),
        ([("rules.md", "facts.hand_size", "facts.hnad")], [], ["cargo", "sea"]),
        ([("game.yaml", "value: 5,", "value: ':no-such:',")], ["coins"], ["cargo", "coins:item"]),
        ([("game.yaml", "size: poker", "size: poker\n    colur: red")], ["cargo:bolt"], ["coins"]),
        ([("game.yaml", "size: poker", CUT_OFF)], ["cargo:pepper", "cargo:saffron"], ["cargo:bolt"]),
        ([("game.yaml", "  log:", PICTURING), ("cargo.csv", "Gain 2", LONG)], ["log"], ["coins"]),
        ([("game.yaml", "map: sea.txt", "map: sea.txt\n    over: [{icon: no-such}]")], ["sea:A1"], ["cargo"]),
        ([("game.yaml", "  log:", PICTURING), ("game.yaml", "size: poker", CUT_OFF)], ["log"], ["coins"]),
        (
            [
                ("game.yaml", "  log:", PICTURING),
                ("game.yaml", "size: poker", "layout: [{text: a, sise: 9}]"),
            ],
            ["log"],
            ["coins"],
        ),
        (
            [
                ("game.yaml", "size: poker", "layout: &card [{text: a, size: big}]"),
                ("game.yaml", "  log:", "  log:\n    layout: *card"),
            ],
            ["log"],
            ["coins"],
        ),
        ([("game.yaml", "  log:", SUMMING), ("cargo.csv", "Saffron,3", "Saffron,many")], ["log"], ["coins"]),
        ([("game.yaml", "{value: 1, qty: 8}", "value: 1\n        qty: some")], ["coins"], ["cargo"]),
        ([("game.yaml", "players: 2-4", "theme: {palette: {ink: nope}}")], ["coins"], []),
    ],
)
def test_only_is_stopped_by_errors_in_what_it_prints_and_warns_of_the_others(harbour, edits, stops, passes):
    for edit in edits:
        harbour.edit(*edit)
    errors = {(one.code, one.file, one.line) for one in harbour.check() if one.severity == "error"}
    assert errors
    for name in (*stops, *passes):
        result = pnp.build(harbour.path, harbour.output, format="pdf", only=name)
        assert (result.ok, bool(result.files)) == (name in passes,) * 2, name
        assert errors <= {(one.code, one.file, one.line) for one in result.findings}
