"""A digest follows what is seen, and not how the layout says it."""

import pytest

from pnp.scene.digest import digest

PLAIN = "- {rect: red, box: [5, 5, 20, 10]}\n- {text: Draw a card, box: [5, 20, 50, 10], size: 12}"


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        (
            "- {rect: red, box: [5, 5, 20, 10]}",
            "\n\n- {box: [5, 0, 20, 20], group: [{rect: '#f00', inset: [0, 5]}]}",
            True,
        ),
        ("rect: red, box: [5, 5, 20, 10]", "path: M5 5H25V15H5Z, fill: red", True),
        ("Draw a card", "'Draw <b></b>{{ \"a\" }} card'", True),
        ("20, 10]", "20.001, 10]", True),
        ("20, 10]", "20.1, 10]", False),
        ("red", "red 90%", False),
        ("red,", "red, opacity: 0.9,", False),
        ("red,", "red, stroke: black,", False),
        ("red,", "red, rotate: 1,", False),
        ("a card", "a cart", False),
        ("size: 12", "size: 12.25", False),
        ("size: 12", "size: 12, bold: true", False),
        ("size: 12", "size: 12, tracking: 0.01", False),
        ("size: 12", "size: 12, align: right", False),
    ],
)
def test_it_changes_only_with_the_print(sketch, old, new, same):
    before = digest(sketch(PLAIN).face())
    assert (digest(sketch(PLAIN.replace(old, new)).face()) == before) is same


@pytest.mark.parametrize("rules", ["# Hello\n\nA card game.", "# שלום\n\nזה משחק קלפים."])
def test_a_new_version_alone_does_not_change_the_rules(sketch, rules):
    games = (sketch(PLAIN, more=f"rules: rules.md\nversion: v{number}", rules_md=rules) for number in (1, 2))
    assert len({game.build().manifest["rules_digest"] for game in games}) == 1
