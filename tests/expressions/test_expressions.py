import pytest

from tests.support import text_of

ITEMS = '[{code: "007", cost: 2, half: "1,5", word: no, items: x, range: 3, tags: "a, b", Card Name: Oak, qty: 3}]'


def shown(sketch, template):
    return text_of(
        sketch(f"- text: |\n    {template}", ITEMS, "facts: {hand: 5, by: {2: pair}, on: true}").page()
    )


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ code }} {{ word }} {{ half }}", "007 no 1,5"),
        ("{{ cost == 2 }} {{ cost == '2' }} {{ cost in [1, 2] }} {{ cost < 10 }}", "True True True True"),
        (
            "{{ cost + 1 }} {{ cost * 3 }} {{ half * 2 }} {{ 7 % cost }} {{ cost / 4 }} {{ -cost }}",
            "3 6 3 1 0.5 -2",
        ),
        ("{{ item.items }} {{ card_name }} {{ item['Card Name'] }}", "x Oak Oak"),
        ("{{ range(range) | join('+') }} {{ max(cost, 1) }} {{ 2.5 | round }}", "0+1+2 2 3"),
        ("{{ tags.split(',') | join('/') | upper }}", "A/B"),
        ("{{ facts.hand - 1 }} {{ facts.by[cost] }} {{ facts.by[2] }} {{ facts.on }}", "4 pair pair True"),
        ("{{ component.total }} {{ component.sum('half') }} {{ component.count(cost=2) }}", "3 4.5 3"),
    ],
)
def test_cells_print_as_typed_and_compute_as_numbers(sketch, template, text):
    assert shown(sketch, template) == text


def test_a_cell_is_never_an_expression(sketch):
    assert text_of(sketch('- text: "{{ name }}"', '[{name: "{{ 7*7 }}"}]').page()) == "{{ 7*7 }}"


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("{{ csot }}", 'did you mean "cost"?'),
        ("{{ facts.hnd }}", 'did you mean "hand"?'),
        ("{{ word + 1 }}", 'word is "no" at game.yaml:3, not a number'),
        ("{{ cost", "cannot be read"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ item.__class__ }}", "has no column"),
        ("{{ ''.__class__ }}", "is not a part of this value"),
        ("{{ 'a'.ljust(9) }}", "is not a part of this value"),
        ("{{ 'a' | center(9) }}", "No filter named"),
        ("{{ component.sum }}", "not text or a number"),
        ("{% include 'game.yaml' %}", "fails"),
    ],
)
def test_a_bad_expression_is_a_finding_at_its_line(sketch, template, words):
    (finding,) = sketch(f"- rect: white\n- text: |\n    {template}", ITEMS, "facts: {hand: 5}").check()
    assert (finding.code, finding.file, finding.line) == ("bad-expression", "layout.yaml", 2)
    assert words in str(finding)


@pytest.mark.parametrize(
    "template",
    [
        "{{ 'a' * 10**9 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ range(10**9) | length }}",
        "{{ ([0] * 1000) * 10000 }}",
        "{% set r = range(1000) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}",
        "{% set s = 'ab' %}" + "{% set s = s ~ s %}" * 40,
        "{% set s = [0] %}" + "{% set s = [s, s] %}" * 40,
        "{% for n in range(9999) %}{{ 'a' * 9999 }}{% endfor %}",
        "{{ range(99999) | select('in', range(99999) | list) | list | length }}",
        "{% set r = range(99999) | list %}{% for a in r %}{{ '' if -1 in r }}{% endfor %}",
        "{% set r = range(99999) | list %}{% for a in r %}{{ '' if r | sort }}{% endfor %}",
        "{% set r = range(99999) | list %}{% for a in r %}{{ '' if r[1:] }}{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{{ ('a' * 9999) | replace('a', 'b' * 9999) }}",
    ],
)
def test_an_expression_cannot_exhaust_the_computer(sketch, template):
    assert sketch(f"- text: |\n    {template}").findings() == [("over-limit", "layout.yaml", 1)]


def test_cells_know_their_neighbours_across_gaps(harbour):
    rules = [
        "components.sea.cell(1, 6).neighbours | map(attribute='id') | list == ['r2c6', 'r1c5']",
        "components.sea.cell(2, 7).neighbour('north') is none",
        "components.sea.cell(1, 2).x - components.sea.cell(1, 1).x == 40",
    ]
    harbour.edit("game.yaml", "checks:\n", "checks:\n" + "".join(f"  - rule: {rule}\n" for rule in rules))
    assert harbour.findings() == []


def test_spreadsheet_falsehoods_are_false(sketch):
    layout = '- text: "{{ [a, b, c, d, e] | select | join }}"'
    assert text_of(sketch(layout, "[{a: no, b: FAUX, c: 0, d: '', e: yes}]").page()) == "yes"


def test_a_comma_that_may_mark_thousands_is_not_guessed(sketch):
    (finding,) = sketch('- text: "{{ cost * 2 }}"', '[{cost: "1,500"}]').check()
    assert "write 1500 or 1.5" in finding.message
