"""Web pages. Each is one file, with no script, that asks nothing of the network."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pnp import bundled
from pnp.text.typography import language_tag


def page_bytes(template: str, **values: object) -> bytes:
    pages = Environment(
        loader=FileSystemLoader(bundled.TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return pages.get_template(template).render(values).encode()


def language_name(language: str) -> str:
    """As its own speakers write it. Babel is slow to load, so it is not asked about the usual two."""
    if name := {"en": "English", "fr": "Français"}.get(language):
        return name
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(language_tag(language), sep="-").display_name or language
    except (UnknownLocaleError, ValueError):
        return language
    return name[:1].upper() + name[1:]
