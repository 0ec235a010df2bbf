"""Layouts, boards and rulebooks into Scenes."""
