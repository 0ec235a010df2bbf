"""Rulebooks and print guides: Markdown blocks into pages."""
