"""Holds the manual to the product."""

import re
import textwrap
from collections import Counter
from inspect import signature
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from PIL import Image

import pnp
from docs import catalogue
from pnp import cli
from pnp.expressions.library import FILTERS, FUNCTIONS
from pnp.geometry.units import PRESETS
from pnp.model.layout import ELEMENTS
from pnp.read.game import boards, components, expectations, item_lists, theme
from pnp.read.game import game_file as game
from pnp.read.game.boxes import GAME_BOX_KEYS, TUCK_PANELS
from pnp.read.game.fonts import FONT_KEYS
from pnp.read.game.layouts import STANDARD_LAYOUTS, keys_of
from pnp.read.game.roles import COLUMNS_KEYS
from pnp.read.rules import RULES_KEYS
from pnp.read.rules.fences import FENCES
from tests.support import Kit, picture

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def examples(name, language):
    return [
        found[2]
        for found in re.finditer(rf"^(`{{3,}}){language}\n(.*?)^\1$", page(name), re.DOTALL | re.MULTILINE)
    ]


def named(*pages):
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`[^`\n]+`", "".join(map(page, pages))))))


def test_the_catalogue_of_findings_is_up_to_date():
    assert page("docs/referee.md") == catalogue.rewritten()


def prose_of(name):
    return re.sub(r"^(`{3,}).*?^\1$|`[^`\n]+`", "", page(name), flags=re.DOTALL | re.MULTILINE)


PAGES = ["README.md", *(f"docs/{path.name}" for path in sorted(ROOT.glob("docs/*.md")))]
FLAGS = {
    flag
    for command in cli.main.commands.values()
    for option in command.params
    for flag in option.opts
    if flag[0] == "-"
}
KEYS = {  # by the pages that must document them
    ("game-format", "tables", "boards"): [
        *game.GAME_KEYS,
        *theme.THEME_KEYS,
        *boards.GRID_KEYS,
        *(key for kind in components.KEYS.values() for key in kind),
        *item_lists.FILE_KEYS,
        *item_lists.COMBINE_KEYS,
        *FONT_KEYS,
        *COLUMNS_KEYS,
        *STANDARD_LAYOUTS,
        *PRESETS,
        *FUNCTIONS,
        *FILTERS,
    ],
    ("layouts", "text", "boards"): [key for kind in ELEMENTS.values() for key in keys_of(kind)],
    ("referee",): [*expectations.EXPECT_KEYS, *expectations.COLUMN_KEYS],
    ("rulebooks",): [*RULES_KEYS, *(key for name, keys in FENCES.items() for key in (name, *keys))],
    ("cutting",): [*TUCK_PANELS, *GAME_BOX_KEYS],
    ("printing",): list(cli.main.commands),
    ("printing", "referee", "exports", "playtesting", "workbench"): FLAGS,
}


@pytest.mark.parametrize("pages", KEYS)
def test_every_command_option_and_key_is_documented(pages):
    assert set(KEYS[pages]) <= named(*(f"docs/{name}.md" for name in pages))


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose_of(name)):
        target = (ROOT / name).parent / (file or Path(name).name)
        assert target.exists(), file
        headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in (
            re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings
        ), anchor


@pytest.mark.parametrize("name", PAGES)
def test_each_documented_command_and_option_is_accepted(name):
    spans = re.findall(r"`([^`\n]+)`", page(name)) + "".join(examples(name, "sh")).splitlines()
    for command, rest in (found.groups() for span in spans if (found := re.match(r"pnp ([a-z]+)(.*)", span))):
        accepted = {flag for option in cli.main.commands[command].params for flag in option.opts}
        assert set(re.findall(r" (--?[a-z][a-z-]*)", rest.partition("#")[0])) <= accepted, rest
    assert set(re.findall(r"^--[a-z][a-z-]*", "\n".join(spans), re.MULTILINE)) <= FLAGS


@pytest.mark.parametrize("name", PAGES)
def test_each_key_in_a_table_of_options_is_accepted(name):
    tables = re.findall(r"^\| (?:Key|Option|Element|Block) \|.*\n((?:\|.*\n)+)", page(name), re.MULTILINE)
    firsts = (row.split("|")[1] for table in tables for row in table.splitlines())
    assert {key for cell in firsts for key in re.findall(r"`([\w-]+)", cell)} <= {
        *FLAGS,
        *(key for keys in KEYS.values() for key in keys),
    }


@pytest.mark.parametrize(
    "name",
    [
        "docs/layouts.md",
        "docs/text.md",
        "docs/art.md",
        "docs/boards.md",
        "docs/game-format.md",
        "docs/cutting.md",
        "docs/playtesting.md",
        "docs/coming-from.md",
    ],
)
def test_each_yaml_example_has_only_keys_and_values_that_are_accepted(harbour, name):
    theme = "format: 1\ntheme: {styles: {rule: {size: 8}}}\n"
    for text in examples(name, "yaml"):
        first = next(iter(yaml.safe_load(text)))
        if not isinstance(first, str) or first == "parameters":
            harbour.write("card.yaml", text)
            text = theme + "components: {cargo: {kind: deck, items: cargo.csv, layout: card.yaml}}"
        elif first not in game.GAME_KEYS:
            continue
        harbour.write("game.yaml", text if text.startswith("format") else f"format: 1\n{text}")
        assert [
            one
            for one in pnp.load(harbour.path).findings
            if one.code in ("unknown-key", "bad-value", "bad-yaml")
        ] == []


def test_the_readmes_game_gives_the_readmes_finding(harbour):
    harbour.write("cargo.csv", examples("README.md", "csv")[0])
    harbour.write("game.yaml", examples("README.md", "yaml")[0])
    assert harbour.findings() == []
    harbour.edit("cargo.csv", "Damask,11", "Damask,10")
    assert [f"{finding}\n" for finding in harbour.check()] == examples("README.md", "text")


@pytest.mark.parametrize("name", ["docs/boards.md", "docs/referee.md"])
def test_game_examples_build(harbour, name):
    harbour.write("game.yaml", "format: 1\n" + examples(name, "yaml")[0])
    assert (
        harbour.build().manifest["components"][0]["id"]
        in yaml.safe_load(examples(name, "yaml")[0])["components"]
    )


def test_the_layout_and_rulebook_examples_build(harbour):
    harbour.write("card.yaml", examples("docs/layouts.md", "yaml")[0])
    harbour.edit("game.yaml", "size: poker", "layout: card.yaml")
    harbour.write("rules.md", "\n".join(examples("docs/rulebooks.md", "markdown")))
    harbour.write("locales/fr.po", examples("docs/translation.md", "po")[0])
    assert "Distribuez 5 des 20 cartes." in harbour.build(lang="fr").text("rules")


def test_the_board_figure_example_builds(harbour):
    figure = textwrap.indent(
        next(one for one in examples("docs/boards.md", "yaml") if "piece: sea" in one), "  "
    )
    harbour.write("rules.md", f"```figure\nsize: 80x80\ndraw:\n{figure}```\n")
    page = picture(harbour.build().pages("rules")[1])
    assert (178, 34, 34) in {colour for _, colour in page.getcolors(100_000)}  # the Gull's firebrick


def test_the_finished_deck_example_builds(harbour):
    harbour.write("game.yaml", "format: 1\n" + examples("docs/art.md", "yaml")[0])
    (harbour.path / "art/birds").mkdir(parents=True)
    Image.new("RGB", (750, 1050), "teal").save(harbour.path / "art/birds/54x Gull.png")
    assert harbour.build().manifest["components"][0]["total"] == 54


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(examples("docs/python.md", "python")[0], {})
    assert (tmp_path / "build/minefield/fr-a4/minefield-rules-fr-a4.pdf").is_file()


def test_every_argument_of_the_python_api_is_documented():
    functions = [getattr(pnp, name) for name in pnp.__all__]
    assert {name for function in functions for name in signature(function).parameters} <= named(
        "docs/python.md"
    )


def test_the_readmes_spreadsheet_gives_the_kit_that_it_promises(tmp_path):
    (tmp_path / "cargo.csv").write_text(examples("README.md", "csv")[0], encoding="utf-8")
    result = pnp.build(tmp_path / "cargo.csv", tmp_path / "build")
    files = {file["role"]: file for file in Kit(result.files[0].parent).manifest["files"]}
    assert (result.findings, set(files)) == ((), {"cards", "box", "guide"})
    assert Counter(piece["side"] for piece in files["cards"]["pieces"]) == {"front": 20, "back": 20}


def test_the_readmes_spreadsheet_is_read_as_the_manual_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cargo.csv").write_text(examples("README.md", "csv")[0], encoding="utf-8")
    assert (
        examples("docs/tables.md", "text")[0] in CliRunner().invoke(cli.main, ["check", "cargo.csv"]).output
    )


def test_each_file_that_the_architecture_names_exists():
    names = set(re.findall(r"`([\w/]+(?:\.py|/))`", page("docs/architecture.md")))
    assert len(names) > 30
    assert [
        name
        for name in names
        if not any((ROOT / base / name).exists() for base in ("", "pnp", "pnp/read", "pnp/compose"))
    ] == []
