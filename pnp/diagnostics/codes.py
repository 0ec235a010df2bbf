"""The codes that readers and renderers report. Each of the referee's checks declares its own."""

from collections.abc import Iterable

from pnp.diagnostics.findings import Code, Finding, Severity

CODES: dict[str, Code] = {}


def declare(name: str, reason: str, severity: Severity = Severity.ERROR) -> Code:
    CODES[name] = Code(name, severity, " ".join(reason.split()))
    return CODES[name]


MISSING_FILE = declare("missing-file", "A file that the game names must be there, and readable.")
OUTSIDE_FOLDER = declare(
    "outside-folder", "A game reads only its own folder, so that it is whole when shared and safe to build."
)
BAD_ENCODING = declare(
    "bad-encoding", "A file must be text in the right encoding, or a sound XLSX or ODS workbook."
)
BAD_YAML = declare("bad-yaml", "The file is not YAML, or YAML reads it otherwise than was meant.")
NEWER_FORMAT = declare(
    "newer-format", "A game in a later format may mean things that this pnp would misread."
)
UNKNOWN_KEY = declare("unknown-key", "A misspelt key would be a setting silently lost.")
REPEATED_KEY = declare("repeated-key", "Of two values for one key, one would be silently lost.")
MISSING_KEY = declare("missing-key", "Some settings have no sensible default.")
BAD_VALUE = declare("bad-value", "Each setting takes one kind of value, such as a length or a colour.")
BAD_QUANTITY = declare("bad-quantity", "A quantity is a whole number of copies; a guess could lose a card.")
NOT_A_TABLE = declare(
    "not-a-table", "Items come from CSV, TSV, XLSX or ODS, or from a sound JSON or YAML list."
)
TABLE_HEADER = declare("table-header", "A table has one header row, which names each column once.")
TABLE_CELL = declare(
    "table-cell", "An error, or a formula that was never worked out, would print as a blank."
)
TABLE_DOUBT = declare(
    "table-doubt", "Where a row may or may not be an item, pnp says what it did with it.", Severity.WARNING
)
TABLE_GUESS = declare(
    "table-guess", "pnp says each choice that it makes in reading a table, even a safe one.", Severity.NOTE
)
TABLE_ROW = declare("table-row", "A row with a cell under no heading, or an open quote, would lose text.")
TABLE_QUANTITY = declare(
    "table-quantity", "Where the number of copies is unclear, pnp says what it printed.", Severity.WARNING
)
TABLE_READING = declare(
    "table-reading",
    "A game with no `reading` is read as it always was, and is told where a new one would be read otherwise.",
    Severity.WARNING,
)
CROWDED_OUT = declare(
    "crowded-out",
    "In a stack that is too full, an `optional` text or picture gives up its room to the others.",
    Severity.WARNING,
)
REPEATED_ID = declare(
    "repeated-id",
    "Reprints and figures follow an item by its id, so pnp gives the second item an id of its own.",
    Severity.WARNING,
)
TABLE_QUOTE = declare("table-quote", "A quote left open can swallow the rows after it.", Severity.WARNING)
TABLE_ENCODING = declare(
    "table-encoding",
    "A table that is not Unicode does not name its encoding, so a guess may print the wrong letters.",
    Severity.WARNING,
)
BAD_MAP = declare("bad-map", "A map has rows of equal length, known symbols, and one cell at each address.")
BROKEN_ROUTE = declare("broken-route", "A route runs from cell to cell, in straight lines between its turns.")
BAD_EXPRESSION = declare("bad-expression", "An expression must parse, and use only names that exist.")
BAD_ART = declare("bad-art", "A picture must be a sound file, in a format that pnp reads.")
BAD_FONT = declare("bad-font", "A font must be a sound TTF or OTF file that may be put in a PDF.")
MISSING_ART = declare(
    "missing-art",
    "A prototype still prints without its art, with a placeholder for each picture.",
    Severity.WARNING,
)
ART_NAME = declare(
    "art-name",
    "A picture is found in any letter case, or by the end of a path from another computer.",
    Severity.NOTE,
)
ART_RASTERISED = declare(
    "art-rasterised",
    "An SVG with something that pnp does not draw as vectors is printed as pixels.",
    Severity.NOTE,
)
BAD_CATALOGUE = declare("bad-catalogue", "A translation that cannot be read would print the wrong language.")
ART_DIFFERS = declare(
    "art-differs",
    "Where a picture may not print as a browser or its own editor shows it, pnp says what differs.",
    Severity.WARNING,
)
ART_REFERENCE = declare(
    "art-reference",
    "In an SVG, a paint or a part that is not there draws nothing, as in a browser.",
    Severity.NOTE,
)
ART_PROPORTIONS = declare(
    "art-proportions",
    "A finished card is never stretched, so one of other proportions does not fill its size.",
    Severity.WARNING,
)
ART_COLOUR = declare(
    "art-colour", "A colour that a picture lacks cannot be changed, so it prints as it is.", Severity.WARNING
)
STYLE_DOUBT = declare(
    "style-doubt",
    "A style, a colour or a font that is named inside a text, and is not there, is ignored.",
    Severity.WARNING,
)
FONT_FEATURE = declare(
    "font-feature", "Text prints without an OpenType feature that its font lacks.", Severity.NOTE
)
MASKED_TEXT = declare(
    "masked-text", "Text that a mask fades by half or more may not be read.", Severity.WARNING
)
CARD_SIZE = declare(
    "card-size", "Where finished cards do not all say one size, pnp says which it printed.", Severity.WARNING
)
LOW_RESOLUTION = declare(
    "low-resolution", "Under 150 dpi, a picture prints visibly coarse.", Severity.WARNING
)
UNKNOWN_ICON = declare("unknown-icon", "An icon's name must be in the theme or in the icon font.")
UNKNOWN_PIECE = declare("unknown-piece", "A piece that a layout, the rules or `--only` names must exist.")
MISSING_GLYPH = declare("missing-glyph", "A character that no font has would print as a blank.")
TEXT_OVERFLOW = declare("text-overflow", "Text that does not fit at its smallest size would be clipped.")
TOO_LARGE = declare("too-large", "Nothing is scaled to fit, so a piece must fit its page, and a row its box.")
OVER_LIMIT = declare("over-limit", "Limits keep a slip, or a stranger's game, from exhausting the computer.")
UNSUPPORTED_SCRIPT = declare(
    "unsupported-script",
    "pnp sets text in level lines, so a script that is written downwards would print as nonsense.",
)
BROKEN_LINK = declare(
    "broken-link", "A link in the rules must lead to one of their headings, or to a web address."
)
DEAD_LINK = declare(
    "dead-link", "A link to a file that is not in the book prints as its text alone.", Severity.WARNING
)
RULES_DOUBT = declare(
    "rules-doubt",
    "Where a rulebook's Markdown may not print as it was meant, pnp says what it did.",
    Severity.WARNING,
)
LEFT_OUT = declare(
    "left-out", "Front matter, and a comment that holds whole sections, are not printed.", Severity.NOTE
)
BAD_PLAYERS = declare(
    "bad-players", "A kit for a number of players must know which pieces they need, and have them."
)
UNKNOWN_LANGUAGE = declare("unknown-language", "A game is built only in the languages that it has.")
BAD_MANIFEST = declare(
    "bad-manifest",
    "A reprint is worked out from the manifest of a whole kit of the same game, or of a reprint.",
)
OTHER_DIGESTS = declare(
    "other-digests",
    "A manifest from another version of pnp shows which cells have changed, but not how pieces looked.",
    Severity.WARNING,
)
NO_SUCH_PRODUCT = declare(
    "no-such-product", "A print shop makes cards in some sizes only, and each with a back.", Severity.WARNING
)
CANNOT_DOWNLOAD = declare("cannot-download", "A table is replaced only by a whole copy of a shared sheet.")
CANNOT_WRITE = declare(
    "cannot-write", "pnp replaces only files that it wrote, and leaves the previous kit whole if it cannot."
)


def is_over_limit(findings: Iterable[Finding]) -> bool:
    """Then drawing stops, or each item would spend the whole allowance again."""
    return any(finding.code == OVER_LIMIT.name for finding in findings)


OUT_OF_GAMUT = declare(
    "out-of-gamut",
    "A press cannot print the brightest colours of a screen, so they come out duller.",
    Severity.NOTE,
)
