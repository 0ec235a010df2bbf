"""A game's folder, or its bare files, into a Game."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pnp.diagnostics.codes import NEWER_FORMAT, OVER_LIMIT, REPEATED_KEY
from pnp.diagnostics.findings import Finding, Place, Report
from pnp.model.game import Component, Fact, Game, Kind
from pnp.model.layout import Layout
from pnp.model.source import Source, slug
from pnp.options import FORMAT, GAME_FILE, NO_CORRECTIONS, READING, Corrections, is_bare
from pnp.read.catalogues import read_catalogues
from pnp.read.cell_records import with_stale_cells
from pnp.read.folder import TEMPLATES, Folder
from pnp.read.game.bare import implied_game, name_of
from pnp.read.game.boxes import read_game_box
from pnp.read.game.components import read_component, split
from pnp.read.game.expectations import read_acceptances, read_checks
from pnp.read.game.item_expressions import ItemExpressions
from pnp.read.game.item_lists import ItemReader
from pnp.read.game.layouts import LayoutReader, read_names
from pnp.read.game.theme import read_theme
from pnp.read.rules import read_rules
from pnp.read.tables.choices import Choices
from pnp.read.tables.quantities import MOST_PIECES
from pnp.read.tables.translated_columns import TranslatedColumns
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node, Scalar, YamlList, YamlMap, parse_yaml
from pnp.read.yaml.settings import Settings, Unsuitable, scalar, yaml_list, yaml_map

DETAILS = ("subtitle", "version", "players", "age", "duration", "credit")
_PARTS = (
    "theme",
    "facts",
    "with",
    "components",
    "checks",
    "accept",
    "rules",
    "cover",
    "box",
    "glossary",
    "notes",
)
GAME_KEYS = ("format", "reading", "id", "title", "language", *DETAILS, *_PARTS)


def read_game(path: Path, corrections: Corrections = NO_CORRECTIONS) -> Game:
    """Whatever cannot be read is left out, and is in the game's findings."""
    report = Report()
    bare = is_bare(path)
    folder = Folder.of(path)
    name = name_of(path if bare else folder.root)
    settings = Settings(Scalar("", Place(path.name if bare else GAME_FILE)), GAME_FILE, (), report)
    with report.catching():
        settings = _settings(implied_game(path, corrections, report) if bare else _game_file(folder), report)
    theme = read_theme(settings.optional("theme"), folder, report)
    layouts = LayoutReader(folder, theme, report)
    details = {key: _text(settings, key, report) for key in ("title", *DETAILS)}
    title = details.pop("title")
    title = title if title.text else Source(name, title.place)
    language = settings.get("language", values.language, "en")
    choices = Choices(settings.get("reading", values.whole(1, READING), None), bare=bare)
    columns = TranslatedColumns(language, {} if bare else read_catalogues(folder, report), choices.headings())
    facts = report.attempt(lambda: _facts(settings.mapping("facts"))) or {}
    reader = ItemReader(folder, choices, columns, ItemExpressions(facts), report)
    written = settings.mapping("components")
    findings_of: dict[str, list[Finding]] = {}
    declared = list(_components(written, layouts, reader, findings_of))
    shares = list(_shares(declared, written.entries, report))
    components = tuple(component for share in shares for component in share)
    if bare:  # its names are its file's, and it has nowhere to translate them
        columns.keep([title, *(component.name for component in declared)])
    rules = report.attempt(lambda: read_rules(settings.optional("rules"), layouts))
    return Game(
        id=settings.get("id", _file_name, _made_id(name)),
        folder=folder.root,
        title=title,
        language=language,
        details=details,
        theme=theme,
        facts=facts,
        names=report.attempt(lambda: read_names(settings.optional("with"), "with")) or (),
        components=components,
        checks=tuple(read_checks(settings.optional("checks"), layouts)),
        accepted=tuple(read_acceptances(settings.optional("accept"), report)),
        rules=rules,
        cover=report.attempt(lambda: _cover(settings.optional("cover"), layouts)) or (),
        box=report.attempt(lambda: read_game_box(settings, layouts)),
        glossary=report.attempt(lambda: _texts(settings, "glossary")) or (),
        notes=report.attempt(lambda: _texts(settings, "notes")) or (),
        catalogues=columns.catalogues if bare else with_stale_cells(columns.catalogues, folder, report),
        findings=tuple(dict.fromkeys(report)),
        whole=len(shares) == len(written.entries) and bool(shares or rules),
        findings_of=findings_of,
        checkout=folder.checkout,
        pasted=reader.pasted,
    )


class Heading(NamedTuple):
    id: str
    title: str
    players: str
    languages: list[str]


def read_heading(path: Path) -> Heading:
    """Without the work of reading the components. Faults are left for `read_game` to report."""
    folder, quiet = Folder.of(path), Report()
    name = name_of(path if is_bare(path) else folder.root)
    with quiet.catching():
        node = Scalar("", Place("")) if is_bare(path) else _game_file(folder)
        settings = Settings(node, "", GAME_KEYS, quiet)
        title, players = (_text(settings, key, quiet).text for key in ("title", "players"))
        translated = sorted(po.stem for po in folder.root.glob("locales/[!.]*.po"))
        languages = dict.fromkeys([settings.get("language", values.language, "en"), *translated])
        return Heading(settings.get("id", _file_name, _made_id(name)), title or name, players, [*languages])
    return Heading(_made_id(name), name, "", [])


def blank_game(language: str) -> Game:
    """For a page that belongs to no game."""
    name = Source("pnp", Place(GAME_FILE))
    theme = read_theme(Scalar("", name.place), TEMPLATES, Report())
    return Game(
        name.text, TEMPLATES.root, name, language, {}, theme, {}, (), (), (), None, (), (), {}, (), True
    )


def _game_file(folder: Folder) -> Node:
    return parse_yaml(Place(GAME_FILE), folder.read_text(GAME_FILE, Place(GAME_FILE)))


def _settings(node: Node, report: Report) -> Settings:
    # The format is read first: a later one may have keys that are unknown here.
    early = Settings(node, GAME_FILE, yaml_map(node, GAME_FILE).entries, report)
    if (version := early.require("format", values.whole(1, 1000), str(FORMAT))) > FORMAT:
        message = f"this game is in format {version}, and this pnp reads format {FORMAT}"
        raise NEWER_FORMAT.fault(early.nodes["format"].place, message, "upgrade pnp")
    settings = Settings(node, GAME_FILE, GAME_KEYS, report)
    if not settings.mapping("components").entries:
        settings.nodes.pop("components", None)
    if "rules" not in settings.nodes:
        settings.node("components", "{cards: {kind: deck, items: cards.csv}}")
    return settings


def _text(settings: Settings, key: str, report: Report) -> Source:
    return report.attempt(lambda: settings.text(key)) or Source("", settings.place)


def _made_id(name: str) -> str:
    """Like a slug, but with its hyphens and underscores as they were, and hyphens for the rest."""
    words = (slug(word).replace("_", "-") for word in name.split("_"))
    return "_".join(filter(None, words))[:64].strip("-_") or "game"


def _file_name(value: object) -> str:
    if (name := values.word(value)) != _made_id(name):
        raise Unsuitable(f"an id that suits a file name, such as {_made_id(name)}")
    return name


def _facts(mapping: YamlMap) -> dict[str, Fact]:
    return {name: _fact(node) for name, node in mapping.entries.items()}


def _fact(node: Node) -> Fact:
    if isinstance(node, YamlMap):
        return _facts(node)
    if isinstance(node, YamlList):
        return tuple(map(_fact, node.entries))
    return node.text == "true" if node.plain and node.text in ("true", "false") else node.source


def _components(
    written: YamlMap, layouts: LayoutReader, reader: ItemReader, findings_of: dict[str, list[Finding]]
) -> Iterator[Component]:
    """In the order written. The boards are read first, since other pieces may be cut to their cells."""
    found: dict[str, Component] = {}
    pieces = 0
    for name, node in sorted(written.pairs(), key=lambda pair: not _is_board(pair[1])):
        grids = {part.id: part.board.grid for part in found.values() if part.board}
        with layouts.report.catching():
            before = len(layouts.report)
            component = read_component(name, node, layouts, reader, grids)
            findings_of[component.id] = layouts.report[before:]
            pieces += 0 if component.kind in (Kind.BOARD, Kind.SUPPLY) else component.total
            if pieces > MOST_PIECES:
                message = f"{component.id} takes the game past the limit of {MOST_PIECES:,} pieces"
                layouts.report.add(OVER_LIMIT.at(component.place, message, "lower its quantities"))
                break
            found[component.id] = component
    return (found[name] for name in written.entries if name in found)


def _shares(declared: list[Component], entries: dict[str, Node], report: Report) -> Iterator[list[Component]]:
    taken = set(entries)
    for component in declared:
        with report.catching():
            parts = split(component, entries[component.id])
            if twice := next((part.id for part in parts if part.split_from and part.id in taken), None):
                message = f"split makes a second component {twice}"
                raise REPEATED_KEY.fault(component.place, message, "rename one")
            taken |= {part.id for part in parts}
            yield parts


def _is_board(node: Node) -> bool:
    return isinstance(node, YamlMap) and "grid" in node.entries


def _texts(settings: Settings, key: str) -> tuple[Source, ...]:
    entries = (scalar(entry, f"an entry of {key}") for entry in yaml_list(settings.optional(key), key))
    return tuple(entry.source for entry in entries if entry.text)


def _cover(node: Node, layouts: LayoutReader) -> Layout:
    return () if isinstance(node, Scalar) and node.text == "none" else layouts.layout(node, "cover")
