"""The one text engine: fonts, inline markup, typography, line breaking and translation."""
