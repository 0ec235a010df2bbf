import pytest


@pytest.fixture
def harbour(harbour):
    harbour.is_imposed = False
    return harbour


def test_a_repeated_id_points_at_its_second_row(harbour):
    harbour.edit("cargo.csv", "saffron,", "pepper,")
    assert harbour.findings() == [("duplicate-id", "cargo.csv", 3)]


def test_all_findings_come_together_and_say_which_card_is_short(harbour):
    harbour.edit("cargo.csv", "Saffron,3", "Saffron,trois")
    assert list(map(str, harbour.check())) == [
        'cargo.csv:3: error[bad-quantity]: qty is "trois", not a whole number\n  hint: write 3',
        "game.yaml:14: error[count-mismatch]: Cargo cards should hold 20 cards; cargo.csv gives 17\n"
        '  hint: type "spice" has 6 of the 9 expected',
        'game.yaml:45: error[check-failed]: components.cargo.sum("cost") == 40 does not hold: it comes to 28 == 40\n'
        "  hint: The score track ends at 40.",
    ]


def test_a_wrong_mix_is_caught_when_the_total_is_right(harbour):
    harbour.edit("sea.txt", "~..~~~~", "~.~~~~~")
    (finding,) = harbour.check()
    assert (finding.code, finding.line) == ("count-mismatch", 22)
    assert 'terrain "land" has 6 of the 7 expected' in finding.message


def test_expecting_by_a_column_that_does_not_exist_is_caught(harbour):
    harbour.edit("game.yaml", "by: {type:", "by: {typ:")
    (finding,) = harbour.check()
    assert (finding.code, finding.line, finding.hint) == ("unknown-column", 15, 'did you mean "type"?')


@pytest.mark.parametrize("rule", ["components.cargo.total", "components.carg.total == 20"])
def test_a_rule_that_cannot_be_judged_does_not_pass(harbour, rule):
    harbour.edit("game.yaml", 'components.cargo.sum("cost") == 40', rule)
    assert harbour.findings() == [("check-failed", "game.yaml", 45)]


def test_a_component_with_nothing_in_it_is_caught(harbour):
    harbour.edit("game.yaml", "[{text: Write each landing here.}]", "[]")
    assert harbour.findings() == [("empty-component", "game.yaml", 36)]


def test_text_past_the_trim_is_caught(sketch):
    assert sketch("- {text: Hello, box: [55, 5, 30, 10]}").findings() == [("text-cut-off", "layout.yaml", 1)]


def test_a_blank_front_is_a_warning(sketch):
    assert sketch("- {if: false, rect: red}").findings() == [("blank-piece", "game.yaml", 3)]


def test_a_rule_for_each_item_names_the_one_that_fails(harbour):
    harbour.edit(
        "game.yaml", "checks:\n", "checks:\n  - {for: card in components.cargo.items, rule: card.cost < 4}\n"
    )
    (finding,) = harbour.check()
    assert finding.message == 'card.cost < 4 does not hold for card "cargo:saffron": it comes to 4 < 4'


def test_a_rule_with_no_case_cannot_pass(harbour):
    harbour.edit(
        "game.yaml",
        "checks:\n",
        "checks:\n  - {for: card in components.cargo.where(type='tea'), rule: card.cost < 4}\n",
    )
    assert harbour.findings() == [("check-failed", "game.yaml", 45)]


@pytest.mark.parametrize(
    ("rule", "cell", "words"),
    [
        ("{type: number}", "four", "not a number"),
        ("{type: whole}", "3.5", "not a whole number"),
        ("{min: 1}", "0", "under its least of 1"),
        ("{max: 4}", "5", "over its most of 4"),
        ("{choices: [1, 2, 4]}", "3", "not one of its choices"),
        ("{type: whole}", "", "is empty"),
    ],
)
def test_a_cell_is_held_to_its_columns_declaration(harbour, rule, cell, words):
    harbour.edit("game.yaml", "      total: 20\n", f"      total: 20\n      columns: {{cost: {rule}}}\n")
    assert harbour.findings() == []
    harbour.edit("cargo.csv", "spice,4,", f"spice,{cell},")
    finding = harbour.check()[0]
    assert (finding.code, finding.file, finding.line, finding.column) == ("bad-cell", "cargo.csv", 3, "cost")
    assert words in finding.message


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ("Shuffle the 21 cargo cards.", True),
        ("The **19** Cargo cards.", True),
        ("Shuffle the 20 cargo cards.", False),
        ("Keep the 3 cargo cards that you drew.", False),
        ("Deal 12 cargo cards.", False),
    ],
)
def test_only_a_typed_total_that_disagrees_is_a_warning(harbour, text, warned):
    harbour.edit("rules.md", "Choose a ship.", text)
    assert harbour.findings() == [("typed-count", "rules.md", 7)] * warned


def test_a_typed_total_in_a_translation_is_blamed_on_it(harbour):
    harbour.write(
        "locales/fr.po",
        'msgid "Cargo cards"\nmsgstr "Cartes fret"\n\nmsgid "Choose a ship."\nmsgstr "Battez les 21 cartes fret."\n',
    )
    assert ("typed-count", "locales/fr.po", 4) in harbour.findings()


@pytest.mark.parametrize(
    ("under", "options", "faint"),
    [
        ("rect: navy", "", True),
        ("rect: navy", ", colour: white", False),
        ("rect: navy", ", halo: white", False),
        ("rect: navy 10%", "", False),
        ("rect: white", ", colour: black 30%", True),
        ("rect: white", ", colour: gray", True),
        ("rect: white", ", colour: gray, size: 18", False),
        ("{circle: navy, box: [0, 0, 9, 9]}", "", False),
        ("rect: {linear: [navy, white]}", "", False),
    ],
)
def test_contrast_is_judged_on_a_flat_ground_only(sketch, under, options, faint):
    game = sketch(f"- {under}\n- {{text: Words, inset: 10{options}}}")
    assert game.findings() == [("low-contrast", "layout.yaml", 2)] * faint


def test_text_is_kept_inside_a_shaped_pieces_own_edge(island):
    island.write("ferry.yaml", "- {text: Ferry, box: [20, 2, 12, 5]}")  # in its rectangle, but off its cells
    assert ("text-cut-off", "ferry.yaml", 1) in island.findings()


def test_backs_may_differ_if_that_is_declared(harbour):
    harbour.edit("game.yaml", "size: poker", 'back: [{text: "{{ type }}", inset: 9}]')
    harbour.edit("game.yaml", "total: 20", "total: 20\n      same_backs: false")
    assert harbour.findings() == []


def test_an_acceptance_turns_one_warning_into_a_note(sketch):
    layout = "- {text: One, inset: 9, colour: yellow}\n- {text: Two, inset: 12, colour: yellow}"
    game = sketch(layout, more="accept: [{code: low-contrast, about: Two, why: It is a watermark.}]")
    first, second = game.check()
    assert (first.severity, second.severity, second.hint) == (
        "warning",
        "note",
        "accepted at game.yaml:4: It is a watermark.",
    )


@pytest.mark.parametrize(
    ("entry", "code"),
    [("{code: count-mismatch, why: Trust me.}", "bad-value"), ("{code: low-contrast}", "missing-key")],
)
def test_an_error_cannot_be_accepted_nor_a_warning_without_a_reason(sketch, entry, code):
    assert sketch("- rect: red", more=f"accept: [{entry}]").findings() == [(code, "game.yaml", 4)]


@pytest.mark.parametrize(("at", "is_faint"), [("10.3, 19", True), ("29, 5.3", True), ("10.3, 5.3", False)])
def test_a_rounded_panel_is_the_ground_up_to_its_sides_but_not_in_its_corners(sketch, at, is_faint):
    text = f"- {{text: I, box: [{at}, 3, 3], size: 7, colour: black}}"
    game = sketch(f"- {{rect: navy, box: [10, 5, 40, 30], radius: 12}}\n{text}")
    assert game.findings() == [("low-contrast", "layout.yaml", 2)] * is_faint
