import random
import re

import jinja2
import pytest

from pnp.expressions.library import FILTERS
from tests.support import picture, text_of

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


STATEMENTS = [
    "{% set a, b = 1, 2 %}{{ a + b }}",
    "{% set word | upper %}a{{ 1 }}{% endset %}{{ word }}",
    "{% set a = 1 %}{% for n in [5] %}{% set a = n %}{{ a }}{% endfor %} {{ a }}",
    "{% with a = 1, b = 2 %}{{ a }}{{ b }}{% endwith %} {{ a is defined }}",
    "{% if 0 %}a{% elif [] %}b{% elif 'x' %}c{% else %}d{% endif %}",
    "{% for n in range(9) if n is odd %}{{ loop.index }}/{{ loop.length }}={{ n }}{{ ' ' if not loop.last }}{% endfor %}",
    "{% for n in 'abc' %}{{ loop.cycle('x', 'y') }}{{ loop.previtem | default('-') }}{{ loop.revindex }}{% endfor %}",
    "{% for n in [] %}some{% else %}none{% endfor %}",
    "{% for k, v in {'b': 1, 'a': 2} | dictsort %}{{ k }}{{ v }}{% endfor %}",
    "{% for n in [[1, [2]], 3] recursive %}{{ loop(n) if n is iterable else n ~ loop.depth }}{% endfor %}",
    "{% macro m(a, b=a * 2) %}{{ a }}+{{ b }}{% endmacro %}{{ m(1) }} {{ m(b=5, a=4) }} {{ m(*[7, 8]) }}",
    "{% macro m(n) %}{{ n }}{{ m(n - 1) if n }}{% endmacro %}{{ m(3) }}",
    "{% macro m() %}{{ varargs | length }}{{ kwargs.x }}{% endmacro %}{{ m(1, 2, x=3) }}",
    "{% macro m() %}({{ caller(4) }}){% endmacro %}{% call(n) m() %}{{ n * n }}{% endcall %}",
    "{% filter upper %}a{{ 'b' }}{% endfilter %}",
    "a {#- note -#} b {%- if true -%} c {%- endif %} {% raw %}{{ d }}{% endraw %}",
    "{{ 1 < 2 < 2 }} {{ 'abcdef'[1:5:2] }} {{ 7 // 2 ** 2 }} {{ 3 not in (1, 2) }} {{ 0 or '' or 'z' }}",
    "{{ [{'n': 2}, {'n': 5}] | selectattr('n', 'gt', 2) | map(attribute='n') | sum }}",
]


@pytest.mark.parametrize("template", STATEMENTS)
def test_a_template_means_what_it_does_to_jinja(sketch, template):
    assert shown(sketch, template) == jinja2.Template(template).render()


@pytest.mark.parametrize(
    "template",
    [
        "{{ 'a ' ~ picture('page') ~ ' b' }}",
        "{{ ['a', picture('page'), 'b'] | join(' ') }}",
        "{% filter lower %}A {{ picture('page') }} B{% endfilter %}",
    ],
)
def test_a_picture_stays_in_its_line_through_what_joins_text(sketch, template):
    game = sketch("- rect: red", more="rules: rules.md", rules_md=f"# Play\n\n{template}")
    page = game.build().pages("rules")[-1]
    assert "a b" in text_of(page)
    assert max(count for count, colour in picture(page).getcolors(1 << 16) if colour == (255, 0, 0)) > 1500


def test_a_cell_is_never_an_expression(sketch):
    assert text_of(sketch('- text: "{{ name }}"', '[{name: "{{ 7*7 }}"}]').page()) == "{{ 7*7 }}"


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("{{ csot }}", 'did you mean "cost"?'),
        ("{{ facts.hnd }}", 'did you mean "hand"?'),
        ("{{ word + 1 }}", 'word is "no" at game.yaml:3, not a number'),
        ("{{ cost", "cannot be read"),
        ("{{ 1 / 0 }}", "divides by zero"),
        ("{{ item.__class__ }}", "has no column"),
        ("{{ ''.__class__ }}", "is not a part of this value"),
        ("{{ 'a'.ljust(9) }}", "is not a part of this value"),
        ("{{ 'a' | center(9) }}", "no filter"),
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


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("range(4 / 2) | list", "0, 1"),
        ("['a', 'b'][2 / 2] * (4 / 2)", "bb"),
        ("'%03d' | format(n)", "007"),
        ("'%s: %+.1f%%' | format(name, n / 2)", "One: +3.5%"),
        ("'%(a)s' | format(a=n)", "7"),
    ],
)
def test_whole_numbers_from_a_division_and_format(sketch, expression, printed):
    assert text_of(sketch(f'- text: "{{{{ {expression} }}}}"', "[{name: One, n: 7}]").page()) == printed


def test_no_fault_is_told_in_pythons_words(sketch):
    values = ["name", "item", "component", "2.5", "0", "'a'", "[]", "none", "{'a': 1}"]
    rng = random.Random(1)
    forms = [
        "%s + %s",
        "%s < %s",
        "%s in %s",
        "(%s)[%s]",
        "%s / %s",
        "range(%s, %s)",
        *(f"%s | {name}(%s)" for name in FILTERS),
    ]
    lines = (f'- text: "{{{{ {rng.choice(forms) % tuple(rng.choices(values, k=2))} }}}}"' for _ in range(400))
    messages = [one.message for one in sketch("\n".join(lines)).check() if one.code == "bad-expression"]
    python = re.compile(
        r"object|iterable|operand|argument|NoneType|Cell|View|Undefined|'(str|int|float|dict|list)'"
    )
    assert len(messages) > 200 and [text for text in messages if python.search(text)] == []


def test_a_cell_used_as_a_list_says_how_to_split_it(sketch):
    (finding,) = sketch("- text: 'A {% for x in name %}{% endfor %}'").check()
    assert "a cell is used as a list" in finding.message and 'split(",")' in finding.hint


def test_rounding_and_sums_come_out_as_on_paper(sketch):
    assert (
        shown(sketch, "{{ 1.1 | round(2, 'ceil') }} {{ 0.29 | round(2, 'floor') }} {{ 1.005 | round(2) }}")
        == "1.1 0.29 1.01"
    )
    game = sketch("""- text: '{{ component.sum("load") == 0.3 }}'""", "[{load: 0.1}, {load: 0.2}]")
    assert text_of(game.page()) == "True"
