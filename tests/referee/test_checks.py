import pytest

from pnp.impose import pieces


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
    assert (finding.code, finding.line, finding.hint) == ("count-mismatch", 15, 'did you mean "type"?')


@pytest.mark.parametrize("rule", ["components.cargo.total", "components.carg.total == 20"])
def test_a_rule_that_cannot_be_judged_does_not_pass(harbour, rule):
    harbour.edit("game.yaml", 'components.cargo.sum("cost") == 40', rule)
    assert harbour.findings() == [("check-failed", "game.yaml", 45)]


def test_a_component_with_nothing_in_it_is_caught(harbour):
    harbour.edit("game.yaml", "[{text: Write each landing here.}]", "[]")
    assert harbour.findings() == [("empty-component", "game.yaml", 36)]


def test_text_past_the_trim_is_caught(sketch):
    assert sketch("- {text: Hello, box: [55, 5, 30, 10]}").findings() == [("text-cut-off", "game.yaml", 3)]


@pytest.mark.parametrize("spoil", [lambda cuts: cuts[:-1], lambda cuts: cuts + cuts[-1:]])
def test_sheets_that_hold_a_piece_too_few_or_too_many_are_caught(sketch, monkeypatch, spoil):
    game, cuts_of = sketch("- rect: red", "[{name: One, qty: 3}]"), pieces.cuts_of
    monkeypatch.setattr(pieces, "cuts_of", lambda *arguments: spoil(cuts_of(*arguments)))
    assert game.findings() == [("print-mismatch", "game.yaml", 3)]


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
