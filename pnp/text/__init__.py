"""The one text engine: fonts, inline markup, typography, shaping and line breaking."""
